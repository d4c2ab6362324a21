"""Cutting a story's facts to a length. The weightiest stay, in order, and the rest are counted."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from gm.games.kit import Fact, Moment
from gm.text import listing, plural


def are_worth_telling(facts: Sequence[Fact]) -> bool:
    return any(fact.moment for fact in facts)


def _heaviest(facts: Sequence[Fact], count: int) -> list[int]:
    """Their places, in order. Of equals, the later matters more."""
    return sorted(sorted(range(len(facts)), key=lambda n: (-facts[n].weight, -n))[:count])


def _merged(facts: Sequence[Fact]) -> list[Fact]:
    merged = []
    for _, run in groupby(facts, lambda fact: fact.text):
        first, *again = run
        text = f"{first.text[:-1]}, {len(again) + 1} times." if again else first.text
        deaths = first.deaths + sum(fact.deaths for fact in again)
        merged.append(replace(first, text=text, weight=first.weight + len(again) / 2, deaths=deaths))
    return merged


def shortened(facts: Sequence[Fact], most: int) -> list[Fact]:
    facts = _merged(facts)
    if len(facts) <= most:
        return facts
    kept = _heaviest(facts, most - 1)
    dropped = [fact for place, fact in enumerate(facts) if place not in kept]
    deaths, others = sum(fact.deaths for fact in dropped), sum(not fact.deaths for fact in dropped)
    missing = [plural(deaths, "more death")] * bool(deaths) + [plural(others, "lesser deed")] * bool(others)
    return [*(facts[place] for place in kept), Fact(f"Not listed: {listing(missing)}.", 0, deaths=deaths)]


def best_moments(facts: Sequence[Fact], most: int) -> list[Moment]:
    """The weightiest, in order. A second of a kind, or by the same doer, waits for the other kinds."""
    chosen: dict[int, Moment] = {}

    def appeal(place: int) -> tuple[float, int]:
        moment = told[place]
        repeats = sum((other.kind == moment.kind) + (other.who == moment.who) for other in chosen.values())
        return facts[place].weight / (1 + 2 * repeats), place

    told = {place: fact.moment for place, fact in enumerate(facts) if fact.moment}
    while len(chosen) < most and (left := [n for n, moment in told.items() if moment not in chosen.values()]):
        best = max(left, key=appeal)
        chosen[best] = told[best]
    return [chosen[place] for place in sorted(chosen)]
