"""Fit Arena's price list to simulated games, and write engine/arena/design/price_list.py.

    python benchmarks/compiled.py arena_fit_prices.py [--rounds N] [--games N] [--level N] [--write]

Decks of deliberately mispriced cards meet. A deck's log odds of winning are taken to be proportional
to its cards' appraisals less their budgets, and Gauss-Newton finds the prices that best explain the
results. The cards change with the prices, so each round forges new decks, and fits all the games so far.
"""

import argparse
from dataclasses import replace
from math import copysign

import numpy as np
from arena_fitting import deck_bargains, entries_of, league, on_all_cores, rewrite, slopes, table
from arena_samples import random_concepts

from engine.arena.cards.model import Card, Creature
from engine.arena.design.forge import forge
from engine.arena.design.price_list import PRICES
from engine.arena.design.prices import bargain
from engine.rng import Rng

# The fit finds only ratios. This card, on budget by definition, sets how lethal the game is.
ANCHOR = Card("Anchor", 5, creature=Creature("Anchor", attack=7, defense=1, health=8, speed=5))
FIXED = ("budget", "budget per mana")
GAMES_A_DECK = 100
LONGEST_STEP = 0.7
LEAST_PRICE = 0.01
# Standard deviations of a logarithm: how far a price is trusted to move, and a factor or curve to leave 1.
TRUST, FACTOR_TRUST, CURVE_TRUST = 0.4, 0.35, 0.2
SIGNIFICANT = 2.5
"""A factor is listed only if it is this many standard errors from 1."""


def mispriced(concept, rng):
    card = forge(concept, rng, 0.82 + 0.38 * rng.fraction())
    if body := card.creature:
        attack, health = (max(1, round(n * (0.8 + 0.4 * rng.fraction()))) for n in (body.attack, body.health))
        card = replace(card, creature=replace(body, attack=attack, health=health))
    return card


def mispriced_decks(count, seed):
    def deck(number):
        rng = Rng.seeded(seed, number)
        return tuple(mispriced(concept, rng) for concept in random_concepts(rng, wild=number % 2))

    return on_all_cores(deck, count)


def trust(name):
    if ":" in name:
        return CURVE_TRUST if "curve:" in name else FACTOR_TRUST
    return TRUST / min(1, abs(PRICES[name])) ** 0.5  # or a price that fell near 0 could never rise again


class Fit:
    def __init__(self, decks, games):
        self.decks, self.games = decks, games

    def solve(self, expected, prices, steps):
        """The prices, starting from these, and the standard error of each one's logarithm."""
        names = [name for name in expected if name not in FIXED]
        prior = np.array([*(trust(name) for name in names), np.inf]) ** -2.0
        logs = np.log([prices.get(name, 1) / expected[name] for name in names])
        scale, head_start = 0.02, -2.0
        one, two, won = self.games.T

        def priced(logs):
            return expected | {n: float(expected[n] * np.exp(x)) for n, x in zip(names, logs, strict=True)}

        for done in range(steps):
            prices = priced(logs)
            bargains = deck_bargains(self.decks, prices)
            if done % 2 == 0:  # the slopes take longest, and change least
                slope = slopes(self.decks, prices, names) * [prices[name] for name in names]
            lead = bargains[one] - bargains[two]
            chance = 1 / (1 + np.exp(-scale * lead - head_start))
            surprise = np.bincount(one, won - chance) - np.bincount(two, won - chance)
            # Pairs are random, so each deck can be weighed by itself, against the average deck.
            doubt = chance * (1 - chance)
            design = np.column_stack([scale * slope, bargains])
            design -= design.mean(axis=0)
            weights = np.bincount(one, doubt) + np.bincount(two, doubt)
            curvature = (design.T * weights) @ design + np.diag(prior)
            step = np.linalg.solve(curvature, design.T @ surprise - prior * np.append(logs, 0))
            step *= min(1, LONGEST_STEP / np.percentile(abs(step), 99))
            logs, scale = logs + step[:-1].clip(-LONGEST_STEP, LONGEST_STEP), scale + step[-1]
            head_start += (won - chance).sum() / doubt.sum()
        self.scale = scale
        return priced(logs), dict(zip(names, np.sqrt(np.diag(np.linalg.inv(curvature))), strict=False))

    def prices(self):
        plain = {name: price for name, price in PRICES.items() if ":" not in name}
        factors = sorted(name for name in entries_of(self.decks) if ":" in name)
        prices, errors = self.solve(plain | dict.fromkeys(factors, 1.0), PRICES, 6)
        factors = [name for name in factors if abs(np.log(prices[name])) > SIGNIFICANT * errors[name]]
        prices, _ = self.solve(plain | dict.fromkeys(factors, 1.0), prices, 6)
        prices["budget"] += bargain(ANCHOR, prices)
        return {
            name: round(copysign(max(abs(price), LEAST_PRICE), price), 3) for name, price in prices.items()
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--games", type=int, default=600_000, help="in each round")
    parser.add_argument("--level", type=int, default=5)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    rng, before, decks, rounds = Rng.seeded("fit", options.seed), dict(PRICES), [], []
    for _ in range(options.rounds):
        new = mispriced_decks(options.games // GAMES_A_DECK * 2, rng.below(1 << 60))
        rounds.append(league(new, GAMES_A_DECK, options.level, rng) + np.array([len(decks), len(decks), 0]))
        decks += new
        fit = Fit(decks, np.vstack(rounds))
        prices = fit.prices()
        PRICES.clear()
        PRICES.update(prices)
        print(f"{len(fit.games):,} games: {1 / fit.scale:.0f} points to a unit of log odds", flush=True)
    for name, price in PRICES.items():
        print(f"{name:<44}{before.get(name, 1):7.3f} -> {price:7.3f}")
    if options.write:
        rewrite("price_list.py", table("PRICES", PRICES))


if __name__ == "__main__":
    main()
