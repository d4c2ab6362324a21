"""The jobs that a deck needs done. One that lacks a job, or does only one, wins or loses by its pairing."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal

from engine.arena.design.concepts import Concept
from engine.arena.design.decks import assemble, unmet_labels
from engine.arena.design.shorthands import has
from engine.rng import Rng

Job = Literal["besieger", "crowd", "heavy", "sweeper", "wall", "raider"]

QUOTAS: dict[Job, tuple[int, int]] = {
    "besieger": (1, 4),
    "crowd": (1, 4),
    "heavy": (2, 4),
    "sweeper": (1, 2),
    "wall": (1, 3),
    "raider": (1, 4),
}
"""The fewest and the most cards for each job."""
_SHUFFLES = 12


def job_of(concept: Concept) -> Job | None:
    if has(concept, "siege") or (has(concept, "burn") and not concept.is_unit):
        return "besieger"
    if has(concept, "storm", "curse"):
        return "sweeper"
    if concept.role in ("brute", "titan"):
        return "heavy"
    if concept.role in ("squad", "swarm") or (has(concept, "summon", "revive") and not concept.signature):
        return "crowd"
    if concept.role == "defender" or has(concept, "armor", "wall_aura"):
        return "wall"
    return "raider" if concept.role == "assassin" else None


def rounded(concepts: Sequence[Concept]) -> list[Concept]:
    """The same concepts, with those that a quota needs moved first, and those beyond one moved last."""
    needed, welcome, spare = [], [], []
    held: Counter[Job | None] = Counter()
    for concept in concepts:
        job = job_of(concept)
        fewest, most = QUOTAS[job] if job else (0, len(concepts))
        held[job] += 1
        if held[job] <= fewest:
            needed.append(concept)
        elif held[job] <= most:
            welcome.append(concept)
        else:
            spare.append(concept)
    return needed + welcome + spare


def sound_order(draws: Callable[[Rng], Sequence[Concept]], rng: Rng) -> list[Concept]:
    """The first draw whose first twelve need nothing added, and speak of no card that is left out."""
    for _ in range(_SHUFFLES):
        drawn = draws(rng)
        made = assemble(drawn, (), None)
        if not made.additions and not unmet_labels(made.concepts):
            names = {concept.name for concept in made.concepts}
            return sorted(drawn, key=lambda concept: concept.name not in names)
    return list(drawn)


def lineup(concepts: Sequence[Concept], rng: Rng) -> list[Concept]:
    """A pack's cards, the most wanted first."""
    return sound_order(
        lambda rng: rounded(sorted(rng.shuffled(concepts), key=lambda c: not c.signature)), rng
    )
