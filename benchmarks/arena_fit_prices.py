"""Fit Arena's price list to simulated games, and write engine/arena/price_list.py.

    python benchmarks/compiled.py arena_fit_prices.py [--rounds N] [--games N] [--level N] [--write]

Decks of deliberately mispriced cards meet. A deck's log odds of winning are taken to be proportional
to its cards' appraisals less their budgets, and Gauss-Newton finds the prices that best explain the
results. The cards change with the prices, so each round forges new decks, and fits all the games so far.
"""

import argparse
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from arena_samples import bare, play, random_concepts

from engine.arena.cards import Card, Creature
from engine.arena.forge import forge
from engine.arena.price_list import PRICES
from engine.arena.prices import bargain
from engine.rng import Rng

# The fit finds only ratios. This card, on budget by definition, sets how lethal the game is.
ANCHOR = Card("Anchor", 5, creature=Creature("Anchor", attack=7, defense=1, health=8, speed=5))
FIXED = ("budget", "budget per mana")
GAMES_A_DECK = 20
# Standard deviations of a logarithm: how far a price is trusted to move, and a factor or curve to leave 1.
TRUST, FACTOR_TRUST, CURVE_TRUST = 0.4, 0.35, 0.2
SIGNIFICANT = 2.0
"""A factor is listed only if it is this many standard errors from 1."""

decks = []


def mispriced(concept, rng):
    card = forge(concept, rng, 0.82 + 0.38 * rng.fraction())
    if body := card.creature:
        attack, health = (max(1, round(n * (0.8 + 0.4 * rng.fraction()))) for n in (body.attack, body.health))
        card = replace(card, creature=replace(body, attack=attack, health=health))
    return card


def first_wins(one, two, level, seed):
    return play((decks[one], decks[two]), level, Rng.seeded(seed)).winner == 0


def play_round(games, level, rng):
    """Rows of: the first deck's number, the second's, and 1 if the first won."""
    start, count = len(decks), 2 * games // GAMES_A_DECK
    decks.extend(tuple(mispriced(concept, rng) for concept in random_concepts(rng)) for _ in range(count))
    pairs = [(start + rng.below(count), start + rng.below(count)) for _ in range(games)]
    with get_context("fork").Pool() as pool:  # forked, so that the workers have the decks
        won = pool.starmap(first_wins, [(*pair, level, rng.below(1 << 60)) for pair in pairs], 200)
    return np.column_stack([pairs, won])


class Asked(dict):
    """A price list that notes which entries are looked up."""

    def __getitem__(self, name):
        self.names.add(name)
        return super().__getitem__(name)

    def get(self, name, default):
        self.names.add(name)
        return super().get(name, default)


def entries_of(card):
    asked = Asked(PRICES)
    asked.names = set()
    bargain(card, asked)
    return asked.names


class Fit:
    def __init__(self, decks, games):
        numbers = {}
        self.hands = np.array(
            [[numbers.setdefault(bare(card), len(numbers)) for card in deck] for deck in decks]
        )
        self.cards, self.games = list(numbers), games
        self.entries = [entries_of(card) for card in self.cards]

    def slopes(self, prices, names):
        """Each deck's bargain, and how it changes with the logarithm of each price."""
        columns, prices = {name: column for column, name in enumerate(names)}, dict(prices)
        base = np.array([bargain(card, prices) for card in self.cards])
        slopes = np.zeros((len(base), len(names)), np.float32)
        for row, card in enumerate(self.cards):
            for name in self.entries[row] & columns.keys():
                price, prices[name] = prices[name], prices[name] * 1.001
                slopes[row, columns[name]] = (bargain(card, prices) - base[row]) / 0.001
                prices[name] = price
        return base[self.hands].sum(axis=1), sum(slopes[cards] for cards in self.hands.T)

    def solve(self, expected, prices, steps):
        """The prices, starting from these, and the standard error of each one's logarithm."""
        names = [name for name in expected if name not in FIXED]
        trust = [CURVE_TRUST if "curve:" in n else FACTOR_TRUST if ":" in n else TRUST for n in names]
        prior = np.array([*trust, np.inf, np.inf]) ** -2.0
        logs = np.log([prices.get(name, 1) / expected[name] for name in names])
        scale, head_start = 0.02, -1.1

        def priced(logs):
            return expected | {n: float(expected[n] * np.exp(x)) for n, x in zip(names, logs, strict=True)}

        for _ in range(steps):
            bargains, slopes = self.slopes(priced(logs), names)
            curvature, pull = np.diag(prior), -prior * np.append(logs, [0, 0])
            for one, two, won in (batch.T for batch in np.array_split(self.games, 50)):
                lead = bargains[one] - bargains[two]
                design = np.column_stack([scale * (slopes[one] - slopes[two]), lead, np.ones(len(won))])
                chance = 1 / (1 + np.exp(-scale * lead - head_start))
                curvature += (design.T * (chance * (1 - chance))) @ design
                pull += design.T @ (won - chance)
            step = np.linalg.solve(curvature, pull)
            step *= min(1, 0.7 / abs(step).max())
            logs, scale, head_start = logs + step[:-2], scale + step[-2], head_start + step[-1]
        self.scale = scale
        return priced(logs), dict(zip(names, np.sqrt(np.diag(np.linalg.inv(curvature))), strict=False))

    def prices(self):
        plain = {name: price for name, price in PRICES.items() if ":" not in name}
        factors = sorted(name for name in set().union(*self.entries) if ":" in name)
        prices, errors = self.solve(plain | dict.fromkeys(factors, 1.0), PRICES, 5)
        factors = [name for name in factors if abs(np.log(prices[name])) > SIGNIFICANT * errors[name]]
        prices, _ = self.solve(plain | dict.fromkeys(factors, 1.0), prices, 4)
        prices["budget"] += bargain(ANCHOR, prices)
        return {name: round(price, 3) for name, price in prices.items()}


def write(prices):
    path = Path(__file__).parents[1] / "engine/arena/price_list.py"
    head = path.read_text().partition("{\n")[0]
    path.write_text(head + "{\n" + "".join(f'    "{name}": {p:.3f},\n' for name, p in prices.items()) + "}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=100_000, help="in each round")
    parser.add_argument("--level", type=int, default=5)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    rng, before, rounds = Rng.seeded("fit", options.seed), dict(PRICES), []
    for _ in range(options.rounds):
        rounds.append(play_round(options.games, options.level, rng))
        fit = Fit(decks, np.vstack(rounds))
        prices = fit.prices()
        PRICES.clear()
        PRICES.update(prices)
        print(f"{len(fit.games):,} games: {1 / fit.scale:.0f} points to a unit of log odds", flush=True)
    for name, price in PRICES.items():
        print(f"{name:<44}{before.get(name, 1):7.3f} -> {price:7.3f}")
    if options.write:
        write(PRICES)


if __name__ == "__main__":
    main()
