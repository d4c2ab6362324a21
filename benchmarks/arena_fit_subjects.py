"""Measure the lineups of the library's subjects, and write engine/arena/design/subject_edges.py.

    python3 run.py --compiled benchmarks/arena_fit_subjects.py [SUBJECT ...] [--rounds N] [--write]

Run it after arena_fit_corrections.py, and for any subject whose cards have changed. In each round the
lineups play each other and some of the generator's decks, which mark the middle. Each is then corrected
by a smaller share of its edge than in the round before.
"""

import argparse

import numpy as np
from arena_fitting import HANDICAP, cpu_minutes, on_all_cores, rewrite, table, true_edges
from arena_samples import drafted, generated_draft, pack_names

from engine.arena.design.reference import generic_pool
from engine.arena.design.subject_edges import SUBJECT_EDGES
from engine.arena.design.trim import trim
from engine.rng import Rng
from gm.games.arena.drafting import PACK_LINEUPS

GAMES, MARKERS = 48, 60
"""For each deck in a round, and the generator's decks in it."""


def edges_left(drafts, rng):
    """The points by which each is still stronger than the generator's decks."""
    handicaps = [0] * len(drafts) + [rng.between(-HANDICAP, HANDICAP) for _ in range(MARKERS)]
    everyone, seed = drafts + [generated_draft(rng) for _ in range(MARKERS)], rng.below(1 << 32)
    decks = on_all_cores(lambda n: trim(everyone[n].cards(seed + n), handicaps[n]), len(everyone))
    edges = true_edges(decks, np.array(handicaps), rng, GAMES)
    return edges[: len(drafts)] - edges[len(drafts) :].mean()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subjects", nargs="*", metavar="SUBJECT")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    generic_pool()
    rng, names = Rng.seeded("fit subjects"), options.subjects or pack_names()
    drafts = [drafted(name, rng, lineup=n) for name in names for n in range(PACK_LINEUPS)]
    for number in range(options.rounds):
        edges = edges_left(drafts, rng)
        print(f"Round {number + 1}: {edges.mean():+.1f} points, spread by {edges.std():.1f}.", flush=True)
        for draft, edge in zip(drafts, edges, strict=True):
            (origin,) = draft.shipped
            SUBJECT_EDGES[origin] = SUBJECT_EDGES.get(origin, 0) + edge * 1.2 / (number + 1.2)
    print(f"{len(drafts)} lineups, in {cpu_minutes():.0f} CPU minutes")
    if options.write:
        rewrite("subject_edges.py", table("SUBJECT_EDGES", dict(sorted(SUBJECT_EDGES.items()))))


if __name__ == "__main__":
    main()
