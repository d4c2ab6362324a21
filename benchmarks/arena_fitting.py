"""What the fits are made of: many games on all cores, and how a deck's worth depends on each price."""

import os
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from arena_samples import play

from engine.arena.design.prices import appraise
from engine.rng import Rng

NUDGE = 0.0001
HANDICAP = 16
WIN_AS_HP = 15
"""A game's score is the HP that the winner has left, and this. It says more than a bare win."""

_jobs = []


def _do(number):
    return _jobs[-1](number)


def on_all_cores(job, count):
    """job(0), job(1), and so on. The workers are forked, so a job may be a closure over many decks."""
    _jobs.append(job)
    with get_context("fork").Pool() as pool:
        return pool.map(_do, range(count), 1 + count // 500)


def cpu_minutes():
    return sum(os.times()[:4]) / 60


class League:
    """Random pairs of decks play from both seats."""

    def __init__(self, decks, games_a_deck, level, rng):
        def score(number):
            one, two = self.pairs[number]
            total = 0
            for seat in 0, 1:
                match = play(
                    [decks[one], decks[two]][:: -1 if seat else 1], level, Rng.seeded(seed, number, seat)
                )
                total += match.sides[seat].fortress - match.sides[1 - seat].fortress
                total += WIN_AS_HP if match.winner == seat else -WIN_AS_HP
            return total / 2

        seed, self.rounds = rng.below(1 << 60), games_a_deck // 2
        self.pairs = np.array([rng.shuffled(range(len(decks))) for _ in range(self.rounds)]).reshape(-1, 2)
        self.scores = np.array(on_all_cores(score, len(self.pairs)))

    def surprises(self, expected):
        """Each deck's mean score, beyond what these strengths would lead one to expect."""
        one, two = self.pairs.T
        beyond = self.scores - expected[one] + expected[two]
        size = len(expected)
        return (np.bincount(one, beyond, size) - np.bincount(two, beyond, size)) / self.rounds


def true_edges(decks, handicaps, rng, games_a_deck=24):
    """In points, after a league at level 5. Their random handicaps show what a point is worth."""
    league, strengths = League(decks, games_a_deck, 5, rng), np.zeros(len(decks))
    for _ in range(3):
        strengths += 0.8 * league.surprises(strengths)
    return strengths / np.polyfit(handicaps, strengths, 1)[0] - handicaps


class _Asked(dict):
    """A price list that notes each entry that is looked up, with its first price."""

    def get(self, name, first):
        self.firsts[name] = first
        return super().get(name, first)


def slopes(decks, prices):
    """Each deck's worth; each entry's first price; and what a deck gains for a point more of each entry."""
    asked, nudged = _Asked(prices), dict(prices)

    def of_deck(number):
        worth, firsts, gains = 0, {}, {}
        for card in decks[number]:
            asked.firsts = {}
            before = appraise(card, asked)
            for name, first in asked.firsts.items():
                price = prices.get(name, first)
                nudged[name] = price + NUDGE
                gains[name] = gains.get(name, 0) + (appraise(card, nudged) - before) / NUDGE
                nudged[name] = price
            worth, firsts = worth + before, firsts | asked.firsts
        return worth, firsts, gains

    worths, firsts, gains = zip(*on_all_cores(of_deck, len(decks)), strict=True)
    return np.array(worths), {name: first for each in firsts for name, first in each.items()}, gains


def matrix(gains, names):
    columns, found = {name: n for n, name in enumerate(names)}, np.zeros((len(gains), len(names)))
    for row, gain in enumerate(gains):
        for name in gain.keys() & columns.keys():
            found[row, columns[name]] = gain[name]
    return found


def regress(columns, values, trust, start=0):
    """Each column's weight, and its standard error. `start` plus a weight is drawn towards 0, by `trust`.

    A deck far from the line counts for less, since a score cannot grow without end.
    """
    doubts = np.full(len(values), values.std())
    for _ in range(2):
        design = columns / doubts[:, None]
        inverse = np.linalg.inv(design.T @ design + np.diag(trust**-2.0))
        weights = inverse @ (design.T @ (values / doubts) - start * trust**-2.0)
        misses = abs(values - columns @ weights)
        usual = 1.48 * np.median(misses)
        doubts = usual * np.sqrt(np.maximum(1, misses / (1.5 * usual)))
    return weights, np.sqrt(np.diag(inverse))


def table(name, values):
    entries = "".join(f'    "{key}": {value:.3f},\n' for key, value in values.items())
    return f"{name}: dict[str, float] = {{\n{entries}}}\n"


def rewrite(module, source):
    """Replace what follows the docstring of one of the engine's modules."""
    path = Path(__file__).parents[1] / "engine/arena/design" / module
    docstring, end, _ = path.read_text(encoding="utf-8").partition('"""\n\n')
    path.write_text(docstring + end + source, encoding="utf-8")
