"""The jobs that a deck needs done. One that lacks a job, or does only one, wins or loses by its pairing."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from engine.arena.design.concepts import Concept
from engine.arena.design.shorthands import has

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
