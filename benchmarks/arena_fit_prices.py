"""Fit Arena's price list to simulated games, and write engine/arena/price_list.py.

    python benchmarks/arena_fit_prices.py [--games N] [--level N] [--seed N] [--write]

Random decks of deliberately mispriced cards meet. A deck's log odds of winning are taken to be
proportional to its cards' appraisals less their budgets, and the prices that best explain the
results are found by Gauss-Newton. Run it again after writing: the cards change with the prices.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.arena import search, turns
from engine.arena.cards import OPEN_GROUND, Card, Creature
from engine.arena.concepts import BANNERS, DEEDS, TWISTS, UNIT_ROLES, Concept, flaw
from engine.arena.forge import forge
from engine.arena.instinct import play_phase
from engine.arena.price_list import PRICES
from engine.arena.prices import appraise, budget
from engine.arena.styles import STYLES, blueprints, signature_words
from engine.arena.vocabulary import DAMAGE_TYPES, KEYWORDS, TRIGGERS
from engine.rng import Rng

POOL = 3000
# The fit finds only ratios. This card, on budget by definition, sets how lethal the game is.
ANCHOR = Card("Anchor", 5, creature=Creature("Anchor", attack=7, defense=1, health=8, speed=5))
FIXED = ("attack", "budget")
# How far one run is trusted to move a price, as a standard deviation of its logarithm.
TRUST = 0.3


def random_concept(rng, unit):
    """Half are what the styles ask for, and half anything that a model might."""
    while True:
        style = rng.choice(STYLES)
        concept = rng.choice(blueprints(style, rng))
        if concept.is_unit and not rng.below(4):
            concept = replace(concept, abilities=(*signature_words(style, rng), *concept.abilities))
        if rng.below(2):
            role = rng.choice(UNIT_ROLES if unit else ("spell", "spell", "building", "ward", "equipment"))
            words = rng.sample(KEYWORDS, rng.below(3 if unit or role == "equipment" else 2))
            if not unit or rng.below(2):
                words += [rng.choice(TRIGGERS), rng.choice(list(DEEDS))]
                words += rng.sample(TWISTS, int(not rng.below(4))) + rng.sample(
                    list(BANNERS), int(not rng.below(3))
                )
            concept = Concept("", role, tuple(words))
        if concept.is_unit == unit and not flaw(concept):
            kind = rng.choice(DAMAGE_TYPES) if rng.below(5) > 1 else "physical"
            resists = None if rng.below(8) else rng.choice(DAMAGE_TYPES)
            return replace(
                concept, race="kin" if rng.below(5) else "other", damage_type=kind, resists=resists
            )


def mispriced(rng, unit):
    card = forge(random_concept(rng, unit), rng, 0.75 + 0.55 * rng.fraction())
    if body := card.creature:
        stats = {
            stat: max(1, round(getattr(body, stat) * (0.7 + 0.6 * rng.fraction())))
            for stat in ("attack", "health")
        }
        card = replace(card, creature=replace(body, **stats))
    return replace(card, cost=max(1, card.cost + rng.between(-1, 1)))


def play(decks, level, rng):
    match = turns.begin_match(decks, OPEN_GROUND, rng.fork(), None)
    while not match.over:
        if not search.EFFORTS[level].work:
            play_phase(match)
            continue
        for move in search.plan(match, match.actor, level, rng):
            turns.apply(match, move, None)
    return match.winner == 0


def surpluses(pool, prices):
    return np.array([appraise(card, prices) - budget(card.cost, prices) for card in pool])


def fit(pool, hands, won):
    """The prices, and the standard error of each one's logarithm."""
    names = [name for name in PRICES if name not in FIXED]
    logs, slope, bias = np.zeros(len(names)), 0.03, 0.0

    def lead(values):
        return sum(values[hands[:, 0, n]] - values[hands[:, 1, n]] for n in range(hands.shape[2]))

    for _ in range(6):
        prices = PRICES | {name: PRICES[name] * np.exp(log) for name, log in zip(names, logs, strict=True)}
        base = surpluses(pool, prices)
        slopes = [(surpluses(pool, prices | {name: prices[name] * 1.01}) - base) / 0.01 for name in names]
        design = np.column_stack([slope * lead(np.array(slopes).T), lead(base), np.ones(len(won))])
        chance = 1 / (1 + np.exp(-(slope * lead(base) + bias)))
        prior = np.array([TRUST**-2] * len(names) + [0, 0])
        curvature = (design.T * (chance * (1 - chance))) @ design + np.diag(prior)
        step = np.linalg.solve(curvature, design.T @ (won - chance) - prior * np.append(logs, [0, 0]))
        logs, slope, bias = logs + np.clip(step[:-2], -0.4, 0.4), slope + step[-2], bias + step[-1]
    prices = PRICES | {name: float(PRICES[name] * np.exp(log)) for name, log in zip(names, logs, strict=True)}
    prices["budget"] += appraise(ANCHOR, prices) - budget(ANCHOR.cost, prices)
    return prices, dict(zip(names, np.sqrt(np.diag(np.linalg.inv(curvature))), strict=False))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60_000)
    parser.add_argument("--level", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    rng, units = Rng.seeded("fit", options.seed), POOL * 3 // 5
    pool = [mispriced(rng, unit=number < units) for number in range(POOL)]

    def hand():
        count = rng.between(7, 10)
        return [rng.below(units) if n < count else rng.between(units, POOL - 1) for n in range(12)]

    hands = np.array([[hand(), hand()] for _ in range(options.games)])
    won = np.array(
        [play([tuple(pool[n] for n in deck) for deck in pair], options.level, rng) for pair in hands]
    )
    prices, errors = fit(pool, hands, won)
    for name, price in prices.items():
        print(f"{name:<26}{PRICES[name]:7.3f} -> {price:7.3f}  ±{errors.get(name, 0):.0%}")
    if options.write:
        path = Path(__file__).parents[1] / "engine/arena/price_list.py"
        head = path.read_text().partition("{\n")[0]
        path.write_text(
            head + "{\n" + "".join(f'    "{name}": {price:.3f},\n' for name, price in prices.items()) + "}\n"
        )


if __name__ == "__main__":
    main()
