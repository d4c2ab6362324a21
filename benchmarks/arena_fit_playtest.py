"""Fit how Arena's playtest is read, and write engine/arena/blind_spots.py. Run it after fitting the prices.

    python benchmarks/compiled.py arena_fit_playtest.py [--decks N] [--games N] [--seed N] [--write]

Each deck is playtested, given or docked some points at random, and then plays the others at level 5.
Its win rate is regressed on those points, on its lead in the playtest, and on what it holds of each
part of the price list. A part is kept if it explains clearly more.
"""

import argparse
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from arena_samples import play, random_concepts

from engine.arena.decks import forge_deck
from engine.arena.playtest import holding, lead
from engine.arena.price_list import PRICES
from engine.arena.trim import trim
from engine.rng import Rng

HANDICAP = 20
SIGNIFICANT = 3.0
"""In standard errors."""

forged, trimmed = [], []


def playtest(number):
    return lead(forged[number], Rng.seeded(number))


def first_wins(one, two, seed):
    return play((trimmed[one], trimmed[two]), 5, Rng.seeded(seed)).winner == 0


def weights(columns, rates):
    """The least squares weight of each column, and what is left of the rates."""
    design = np.column_stack(list(columns.values()))
    solution = np.linalg.lstsq(design, rates, rcond=None)[0]
    return dict(zip(columns, solution, strict=True)), rates - design @ solution


def explain(rates, columns, parts):
    """Add the part that explains most, for as long as that is significant."""
    while True:
        before = weights(columns, rates)[1].var()
        after = {name: weights(columns | {name: held}, rates)[1].var() for name, held in parts.items()}
        best = min(after, key=after.get)
        if len(rates) * (before / after[best] - 1) < SIGNIFICANT**2:
            return weights(columns, rates)[0]
        columns = columns | {best: parts[best]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=1000)
    parser.add_argument("--games", type=int, default=140, help="for each deck")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    rng, count = Rng.seeded("fit playtest", options.seed), options.decks // 2 * 2
    forged.extend(forge_deck(random_concepts(rng, wild=n % 5 == 0), n) for n in range(count))
    handicaps = [rng.between(-HANDICAP, HANDICAP) for _ in forged]
    trimmed.extend(map(trim, forged, handicaps))
    games = []
    for _ in range(options.games // 2):
        order = rng.shuffled(range(count))
        for one, two in zip(order[::2], order[1::2], strict=True):
            games += [(one, two, rng.below(1 << 60)), (two, one, rng.below(1 << 60))]
    with get_context("fork").Pool() as pool:  # forked, so that the workers have the decks
        leads, won = pool.map(playtest, range(count), 10), pool.starmap(first_wins, games, 200)
    winners = [one if first else two for (one, two, _), first in zip(games, won, strict=True)]
    rates = np.bincount(winners, minlength=count) / (options.games // 2 * 2) - 0.5

    # Every deck holds twelve of `budget`, so it stands for the constant.
    parts = {name: np.array([holding(deck, name) for deck in forged]) for name in PRICES if ":" not in name}
    found = explain(rates, {"points": handicaps, "lead": leads, "budget": parts.pop("budget")}, parts)
    per_point = found.pop("points")
    per_hp = found.pop("lead") / per_point
    entries = "".join(f'    "{name}": {weight / per_point:.3f},\n' for name, weight in found.items())
    source = f"POINTS_PER_HP = {per_hp:.2f}\nBLIND_SPOTS: dict[str, float] = {{\n{entries}}}\n"
    print(f"A point adds {per_point:.2%} to a deck's win rate.\n{source}")
    if options.write:
        path = Path(__file__).parents[1] / "engine/arena/blind_spots.py"
        path.write_text(path.read_text().partition("POINTS_PER_HP =")[0] + source)


if __name__ == "__main__":
    main()
