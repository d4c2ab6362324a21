"""Fit how Arena's playtest is read, and write playtest_bias.py. Run it after fitting the prices.

    python benchmarks/compiled.py arena_fit_playtest.py [--decks N] [--games N] [--seed N] [--write]

Each deck is playtested and corrected as it is now, given or docked a few more points at random, and
then plays the others at level 5. The random points show what a point is worth, and so each deck's true
edge. That is regressed on its lead in the playtest, and on what it holds of each entry of the price list.
"""

import argparse

import numpy as np
from arena_fitting import entries_of, league, on_all_cores, rewrite, slopes, table
from arena_samples import random_concepts

from engine.arena.design.decks import forge_deck
from engine.arena.design.playtest import lead, overlooked
from engine.arena.design.playtest_bias import POINTS_PER_HP
from engine.arena.design.price_list import PRICES
from engine.arena.design.trim import trim
from engine.rng import Rng

HANDICAP = 10
WILD_EVERY = 4
# Standard deviations: of an edge that is left unexplained, in points, and of a blind spot, beside its price.
TAME_DOUBT, WILD_DOUBT, TRUST = 9, 14, 0.6
NOTABLE = 0.35
"""A blind spot is listed only if it moves a typical deck's edge by this many points."""


def regress(columns, edges, doubts, trust):
    """Each column's weight, drawn towards 0 the more, the less it is trusted."""
    design = columns / doubts[:, None]
    return np.linalg.solve(design.T @ design + np.diag(trust**-2.0), design.T @ (edges / doubts))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=12_000)
    parser.add_argument("--games", type=int, default=200, help="for each deck")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    count, games = options.decks // 2 * 2, options.games // 2 * 2

    def sample(number):
        rng = Rng.seeded("fit playtest", options.seed, number)
        deck = forge_deck(random_concepts(rng, wild=number % WILD_EVERY == 0), number)
        handicap, ahead = rng.between(-HANDICAP, HANDICAP), lead(deck, rng)
        points = handicap - POINTS_PER_HP * ahead - overlooked(deck)
        return deck, trim(deck, points), ahead, handicap, points

    forged, trimmed, leads, handicaps, points = zip(*on_all_cores(sample, count), strict=True)
    one, two, won = league(trimmed, games, 5, Rng.seeded("fit playtest", options.seed)).T
    rates = np.bincount(np.where(won, one, two), minlength=count) / games - 0.5
    per_point = np.polyfit(handicaps, rates, 1)[0]
    edges = rates / per_point - points + np.mean(points)

    names = np.array(["lead", *sorted(entries_of(forged))])
    columns = np.column_stack([leads, slopes(forged, PRICES, names[1:].tolist())])
    doubts = np.where(np.arange(count) % WILD_EVERY, TAME_DOUBT, WILD_DOUBT)
    trust = np.array([np.inf, *(TRUST * max(1, abs(PRICES.get(name, 1))) for name in names[1:])])
    sway = abs(regress(columns, edges, doubts, trust)) * columns.std(axis=0)
    # Every deck holds twelve of `budget`, so it stands for the constant.
    kept = (sway > NOTABLE) | (names == "budget")
    weights = regress(columns[:, kept], edges, doubts, trust[kept])
    found = dict(zip(names[kept], weights, strict=True))
    source = f"POINTS_PER_HP = {found.pop('lead'):.2f}\n{table('PLAYTEST_BIAS', found)}"
    print(f"A point adds {per_point:.2%} to a deck's win rate. There are {len(found)} blind spots.")
    if options.write:
        rewrite("playtest_bias.py", source)
    else:
        print(source)


if __name__ == "__main__":
    main()
