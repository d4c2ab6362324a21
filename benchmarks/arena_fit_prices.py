"""Fit Arena's price list from the first prices, and write engine/arena/design/price_list.py.

    python3 run.py --compiled benchmarks/arena_fit_prices.py [--decks N] [--write]

Decks of deliberately mispriced cards meet, under bots that look ahead. A deck's score is taken to be
proportional to its cards' worth less their budgets, and Gauss-Newton finds the prices that best explain the
scores. The cards change with the prices, so each round forges new decks, and fits all the games so far.
"""

import argparse
from collections import Counter
from dataclasses import replace

import numpy as np
from arena_fitting import League, cpu_minutes, matrix, on_all_cores, regress, rewrite, slopes, table
from arena_samples import authored_concepts, offline_draft

from engine.arena.cards.model import Card, Creature
from engine.arena.design.forge import forge
from engine.arena.design.price_list import PRICES
from engine.arena.design.prices import bargain, budget
from engine.arena.design.reference import generic_pool
from engine.rng import Rng

# The fit finds only ratios. This card, on budget by definition, sets how lethal the game is.
ANCHOR = Card("Anchor", 5, creature=Creature("Anchor", attack=7, defense=1, health=8, speed=5))
ROUNDS = (0.15, 0.25, 0.6)
"""The share of the decks that each has."""
GAMES_A_DECK, LEVEL = 16, 4
LONGEST_STEP = 0.6
# Standard deviations of a logarithm: how far a first price is trusted, and a factor or a curve to leave 1.
TRUST, FACTOR_TRUST, CURVE_TRUST = 0.6, 0.35, 0.15
FEWEST_DECKS, SIGNIFICANT = 50, 2.5
"""A factor is listed only if so many decks have it, and it is this many standard errors from 1."""


def mispriced_deck(rng):
    def mispriced(concept):
        card = forge(concept, rng, 0.8 + 0.42 * rng.fraction())
        if body := card.creature:
            attack, health = (round(n * (0.8 + 0.4 * rng.fraction())) for n in (body.attack, body.health))
            card = replace(card, creature=replace(body, attack=attack, health=health))
        return card

    return tuple(map(mispriced, authored_concepts(rng) if rng.below(10) > 2 else offline_draft(rng).concepts))


def trust(name):
    return CURVE_TRUST if "curve:" in name else FACTOR_TRUST if ":" in name else TRUST


class Fit:
    def __init__(self):
        self.decks, self.leagues, self.prices = [], [], {}
        self.scale = 0.25
        """The score that a point is worth."""

    def play(self, count, rng):
        seed = rng.below(1 << 60)
        new = on_all_cores(lambda number: mispriced_deck(Rng.seeded(seed, number)), count)
        self.leagues.append(
            (slice(len(self.decks), len(self.decks) + count), League(new, GAMES_A_DECK, LEVEL, rng))
        )
        self.decks += new

    def step(self, *, every_factor):
        """Move the prices towards the best. Of the factors, only those that matter are kept."""
        worths, firsts, gains = slopes(self.decks, self.prices)
        held = Counter(name for gain in gains for name in gain)
        factors = [
            n for n in held if ":" in n and (held[n] >= FEWEST_DECKS if every_factor else n in self.prices)
        ]
        names = sorted(n for n in held if ":" not in n) + sorted(factors)
        now = np.array([self.prices.get(name, firsts[name]) for name in names])
        logs = np.log(now / [firsts[name] for name in names])
        bargains = worths - [sum(budget(card.cost, {}) for card in deck) for deck in self.decks]
        columns = np.column_stack([self.scale * matrix(gains, names) * now, bargains])
        surprises = []
        for decks, league in self.leagues:
            columns[decks] -= columns[decks].mean(axis=0)
            surprises += list(league.surprises(self.scale * bargains[decks]))
        trusts = np.array([*map(trust, names), np.inf])
        moves, errors = regress(columns, np.array(surprises), trusts, np.append(logs, 0))
        moves, self.scale = moves[:-1].clip(-LONGEST_STEP, LONGEST_STEP), self.scale + moves[-1]
        matters = abs(logs + moves) > SIGNIFICANT * errors[:-1] * every_factor
        self.prices = {
            name: round(float(price), 3) or 0.001
            for name, price, keep in zip(names, now * np.exp(moves), matters, strict=True)
            if keep or ":" not in name
        }
        return np.std(surprises) / self.scale


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=16_000)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    fit, rng = Fit(), Rng.seeded("fit prices")
    PRICES.clear()
    for share in ROUNDS:
        generic_pool()  # the bots' idea of unseen cards, forged once and not in each worker
        fit.play(2 * round(share * options.decks / 2), rng)
        misses = [fit.step(every_factor=every) for every in (False, False, True, False, True, False, False)]
        PRICES.clear()
        PRICES.update(fit.prices)
        PRICES["budget"] = round(budget(0) + bargain(ANCHOR), 3)
        print(
            f"{len(fit.decks):,} decks: missed by {misses[0]:.1f} points, then {misses[-1]:.1f}", flush=True
        )
    print(f"{len(PRICES)} entries, in {cpu_minutes():.0f} CPU minutes")
    if options.write:
        rewrite("price_list.py", table("PRICES", PRICES))


if __name__ == "__main__":
    main()
