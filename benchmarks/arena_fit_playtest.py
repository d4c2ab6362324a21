"""Fit what a playtest's leads are worth, and write engine/arena/design/playtest_weights.py.

    python3 run.py --compiled benchmarks/arena_fit_playtest.py [--decks N] [--write]

Run it last. Authors' decks are playtested and roughly trimmed, and then play in a league with shipped decks,
which set the level. They are not the decks that the prices were fitted to, which would look too well priced.
Only three numbers are fitted: a table of blind spots learns a few dozen decks by heart, and misjudges others.
"""

import argparse

import numpy as np
from arena_fitting import HANDICAP, cpu_minutes, on_all_cores, regress, rewrite, true_edges
from arena_samples import authored_concepts, offline_draft

from engine.arena.design.decks import forge_deck
from engine.arena.design.fairness import ROUGH_POINTS_PER_HP, playtest
from engine.arena.design.reference import generic_pool
from engine.arena.design.trim import trim
from engine.rng import Rng

SHIPPED_EVERY = 3


def sample(number):
    """A deck as it plays, its random points, the points of its rough trim, and its leads if it has any."""
    rng = Rng.seeded("fit playtest", number)
    handicap = rng.between(-HANDICAP, HANDICAP)
    if number % SHIPPED_EVERY == 0:
        return trim(offline_draft(rng).cards(number), handicap), handicap, 0, (0, 0)
    deck = forge_deck(authored_concepts(rng, "playtest"), number)
    leads = playtest(deck, rng)
    rough = ROUGH_POINTS_PER_HP * sum(leads)
    return trim(deck, handicap - rough), handicap, rough, leads


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=1200)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    generic_pool()
    played, handicaps, rough, leads = zip(*on_all_cores(sample, options.decks // 2 * 2), strict=True)
    edges = true_edges(played, handicaps, Rng.seeded("fit playtest")) + rough
    is_shipped = np.arange(len(edges)) % SHIPPED_EVERY == 0
    columns = np.column_stack([np.ones(len(edges)), leads])[~is_shipped]
    weights, errors = regress(columns, edges[~is_shipped] - edges[is_shipped].mean(), np.full(3, np.inf))
    print(f"{weights.round(2)} ± {errors.round(2)}, in {cpu_minutes():.0f} CPU minutes")
    if options.write:
        rewrite("playtest_weights.py", "BASE = {:.2f}\nFIRST = {:.2f}\nSECOND = {:.2f}\n".format(*weights))


if __name__ == "__main__":
    main()
