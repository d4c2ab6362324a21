"""Measure the generator's lineups, and write engine/arena/design/corrections.py.

    python3 run.py --compiled benchmarks/arena_fit_corrections.py [--decks N] [--write]

Run it after fitting the prices, or changing a style. Its decks are given or docked some points at random,
and play each other. Each one's edge is regressed on its lineup, and on what it holds of each entry of the
price list.
"""

import argparse

import numpy as np
from arena_fitting import (
    HANDICAP,
    cpu_minutes,
    matrix,
    on_all_cores,
    regress,
    rewrite,
    slopes,
    table,
    true_edges,
)
from arena_samples import generated_draft

from engine.arena.design.decks import forge_deck
from engine.arena.design.price_list import PRICES
from engine.arena.design.reference import generic_pool
from engine.arena.design.trim import trim
from engine.rng import Rng

# Standard deviations: of a blind spot, beside its price or its factor, and of a lineup's edge, in points.
TRUST, FACTOR_TRUST, LINEUP_TRUST = 0.2, 0.03, 12
NOTABLE = 0.3
"""A blind spot is listed only if it moves a typical deck's edge by this many points."""


def sample(number):
    """A deck as forged and as it plays, the points between them, and its lineup."""
    rng = Rng.seeded("fit corrections", number)
    handicap, draft = rng.between(-HANDICAP, HANDICAP), generated_draft(rng)
    deck = forge_deck(draft.concepts, number)
    return deck, trim(deck, handicap), handicap, draft.shipped[0]


def explain(decks, edges, columns, trust):
    """The weights of the given columns, and the bias that explains most of the rest."""
    _, firsts, gains = slopes(decks, PRICES)
    names, given = np.array(sorted(firsts)), len(trust)
    held = matrix(gains, names)
    shares = (
        (FACTOR_TRUST if ":" in name else TRUST) * abs(PRICES.get(name, firsts[name])) for name in names
    )
    trust = np.array([*trust, *shares])
    weights, _ = regress(np.column_stack([columns, held]), edges, trust)
    kept = abs(weights[given:]) * held.std(axis=0) > NOTABLE
    columns = np.column_stack([columns, held[:, kept]])
    weights, _ = regress(columns, edges, trust[[True] * given + list(kept)])
    print(f"Edges spread by {edges.std():.1f} points, and then by {(edges - columns @ weights).std():.1f}.")
    return weights[:given], dict(zip(names[kept], weights[given:], strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=4800)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    generic_pool()
    forged, played, handicaps, origins = zip(*on_all_cores(sample, options.decks // 2 * 2), strict=True)
    edges, lineups = true_edges(played, handicaps, Rng.seeded("fit corrections")), sorted(set(origins))
    columns = np.array([[1, *(origin == lineup for lineup in lineups)] for origin in origins])
    (usual, *own), bias = explain(
        forged, edges - edges.mean(), columns, [np.inf] + [LINEUP_TRUST] * len(lineups)
    )
    print(f"{len(lineups)} lineups and {len(bias)} blind spots, in {cpu_minutes():.0f} CPU minutes")
    if options.write:
        measured = {lineup: usual + edge for lineup, edge in zip(lineups, own, strict=True)}
        rewrite("corrections.py", table("STYLE_EDGES", measured) + table("SHIPPED_BIAS", bias))


if __name__ == "__main__":
    main()
