"""What a player knows of the rival: all of it has been announced, or seen."""

from collections.abc import Sequence

from engine.arena.cards.model import Phase
from engine.arena.cards.wording import as_theirs
from engine.arena.view import View
from gm.games.arena.card_text import card_summary
from gm.text import listing

RIVAL_WORDS = frozenset({"rival", "opponent", "boss", "enemy", "foe"})


def habit_words(habit: str) -> str:
    return habit if habit in ("swarms", "giants", "buildings", "direct damage") else f"{habit} damage"


def habits_text(learned: Sequence[str]) -> str:
    return listing(habit_words(habit) for habit in dict.fromkeys(learned) if habit != "nothing")


def phase_text(phase: Phase) -> str:
    sight = " From then on it sees your cards before it chooses." * phase.sight
    return f"{phase.card.name}: {as_theirs(card_summary(phase.card)).rstrip('.')}.{sight}"


def facts(view: View) -> dict[str, str]:
    """By a label for each."""
    rival, foe = view.rival, 1 - view.me
    known = {"Who": f"{view.names[foe]}, with {view.themes[foe]}. {rival.manner if rival else ''}".strip()}
    if rival and rival.signature:
        known["Signature"] = f"{as_theirs(rival.signature)} Its numbers vary by card."
    if rival and rival.boast:
        known["Beware"] = rival.boast
    known |= {f"At {phase.hp} HP": phase_text(phase) for phase in view.field.phases}
    if view.ladder:
        habits = habits_text(view.learned)
        known["Learned"] = f"to expect your {habits}." if habits else "nothing of you yet."
    return known
