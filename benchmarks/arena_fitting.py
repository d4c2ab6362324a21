"""What the fits share: many games on all cores, and how a deck's worth depends on each price."""

from multiprocessing import get_context
from pathlib import Path

import numpy as np
from arena_samples import play

from engine.arena.design.price_list import PRICES
from engine.arena.design.prices import bargain
from engine.rng import Rng

NUDGE = 0.0001

_jobs = []


def _do(number):
    return _jobs[-1](number)


def on_all_cores(job, count):
    """job(0), job(1), and so on. The workers are forked, so a job may be a closure over many decks."""
    _jobs.append(job)
    with get_context("fork").Pool() as pool:
        return pool.map(_do, range(count), 1 + count // 500)


def league(decks, games_a_deck, level, rng):
    """Random pairs play from both seats. Rows of: the first deck's number, the second's, and 1 if it won."""
    pairs = np.array([rng.shuffled(range(len(decks))) for _ in range(games_a_deck // 2)]).reshape(-1, 2)
    pairs = np.vstack([pairs, pairs[:, ::-1]])
    return np.column_stack([pairs, first_wins(decks, pairs, level, [rng.fork().state for _ in pairs])])


def first_wins(decks, pairs, level, seeds):
    return on_all_cores(
        lambda n: play([decks[d] for d in pairs[n]], level, Rng(seeds[n])).winner == 0, len(pairs)
    )


class Asked(dict):
    """A price list that notes which entries are looked up."""

    def __getitem__(self, name):
        self.names.add(name)
        return super().__getitem__(name)

    def get(self, name, default):
        self.names.add(name)
        return super().get(name, default)

    def entries(self, cards):
        self.names = set()
        for card in cards:
            bargain(card, self)
        return self.names


def entries_of(decks):
    """Every price and factor that bears on these decks, listed or not."""
    return Asked(PRICES).entries(card for deck in decks for card in deck)


def deck_bargains(decks, prices):
    return np.array(on_all_cores(lambda n: sum(bargain(card, prices) for card in decks[n]), len(decks)))


def slopes(decks, prices, names):
    """For each deck and name, what the deck's bargain gains for each point of that price."""
    asked, columns = Asked(prices), {name: column for column, name in enumerate(names)}
    prices = dict.fromkeys(names, 1.0) | prices

    def row(number):
        gains = np.zeros(len(names), np.float32)
        for card in decks[number]:
            before = bargain(card, prices)
            for name in asked.entries([card]) & columns.keys():
                price = prices[name]
                prices[name] += NUDGE
                gains[columns[name]] += (bargain(card, prices) - before) / NUDGE
                prices[name] = price
        return gains

    return np.array(on_all_cores(row, len(decks)))


def table(name, values):
    entries = "".join(f'    "{key}": {value:.3f},\n' for key, value in values.items())
    return f"{name}: dict[str, float] = {{\n{entries}}}\n"


def rewrite(module, source):
    """Replace what follows the docstring of one of the engine's modules."""
    path = Path(__file__).parents[1] / "engine/arena/design" / module
    docstring, end, _ = path.read_text().partition('"""\n\n')
    path.write_text(docstring + end + source)
