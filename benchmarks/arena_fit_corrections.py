"""Fit how far the prices misjudge whole decks, and write engine/arena/design/corrections.py.

    python3 run.py --compiled benchmarks/arena_fit_corrections.py [--decks N] [--write]

Run it after fitting the prices, or changing a packaged theme. Shipped decks and authors' decks are roughly
corrected, given or docked some points at random, and then play each other at level 5. The random points show
what a point is worth, and so each deck's true edge. That is regressed on what the deck holds of each entry
of the price list, and on a shipped deck's origin or an author's deck's lead in its playtest.
"""

import argparse

import numpy as np
from arena_fitting import League, cpu_minutes, matrix, on_all_cores, regress, rewrite, slopes, table
from arena_samples import authored_concepts, offline_draft

from engine.arena.design import fairness
from engine.arena.design.decks import forge_deck
from engine.arena.design.price_list import PRICES
from engine.arena.design.reference import generic_pool
from engine.arena.design.trim import trim
from engine.rng import Rng

GAMES_A_DECK, LEVEL, HANDICAP = 24, 5, 16
AUTHORED_EVERY = 4
ROUGH_POINTS_PER_HP = 1.5
# Standard deviations: of a blind spot, beside its price, and of an origin's edge, in points.
TRUST, ORIGIN_TRUST = 0.2, 12
FACTOR_TRUST = 0.03
"""The sample holds only 40 authors' decks. Looser factors learn those by heart, and misjudge any other."""
NOTABLE = 0.3
"""A blind spot is listed only if it moves a typical deck's edge by this many points."""


def sample(number):
    """A deck as forged and as it plays; the points between them, and the random ones; its origin or lead."""
    rng = Rng.seeded("fit corrections", number)
    points = handicap = rng.between(-HANDICAP, HANDICAP)
    if number % AUTHORED_EVERY:
        draft = offline_draft(rng)
        deck, known = forge_deck(draft.concepts, number), draft.shipped
    else:
        deck = forge_deck(authored_concepts(rng), number)
        known = fairness.lead(deck, rng, fairness.TURNS)
        points -= ROUGH_POINTS_PER_HP * known
    return deck, trim(deck, points), points, handicap, known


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
    parser.add_argument("--decks", type=int, default=6400)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    generic_pool()
    forged, played, points, handicaps, known = zip(*on_all_cores(sample, options.decks // 2 * 2), strict=True)
    league, strengths = (
        League(played, GAMES_A_DECK, LEVEL, Rng.seeded("fit corrections")),
        np.zeros(len(played)),
    )
    for _ in range(3):
        strengths += 0.8 * league.surprises(strengths)
    edges = strengths / np.polyfit(handicaps, strengths, 1)[0] - points
    shipped, authored = (
        [n for n, k in enumerate(known) if isinstance(k, str) == wanted] for wanted in (True, False)
    )
    edges -= edges[shipped].mean()

    origins = sorted({known[n] for n in shipped})
    columns = np.array([[1, *(known[n] == origin for origin in origins)] for n in shipped])
    trust = [np.inf] + [ORIGIN_TRUST] * len(origins)
    (usual, *own), shipped_bias = explain([forged[n] for n in shipped], edges[shipped], columns, trust)
    columns = np.array([[1, known[n]] for n in authored])
    (level, per_hp), playtest_bias = explain(
        [forged[n] for n in authored], edges[authored], columns, [np.inf] * 2
    )
    source = (
        f"PLAYTEST_EDGE = {level:.2f}\nPOINTS_PER_HP = {per_hp:.2f}\n"
        + table("PLAYTEST_BIAS", playtest_bias)
        + table("SHIPPED_EDGES", {origin: usual + edge for origin, edge in zip(origins, own, strict=True)})
        + table("SHIPPED_BIAS", shipped_bias)
    )
    print(f"{len(playtest_bias)} and {len(shipped_bias)} blind spots, in {cpu_minutes():.0f} CPU minutes")
    if options.write:
        rewrite("corrections.py", source)


if __name__ == "__main__":
    main()
