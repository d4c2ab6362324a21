"""A rival's tell in words: a gesture of its own, and then what that is known to mean (AR-16)."""

from engine.arena.campaign.state import Persona
from engine.arena.cards.model import Tell
from engine.arena.cards.vocabulary import Force, Sign
from engine.arena.view import View

_FORCES: dict[Force, str] = {"light": "a light turn", "usual": "a steady turn", "heavy": "a heavy turn"}
_GESTURES = ("barely looks up", "squares the cards", "leans far forward")
_SIGNS: dict[Sign, str] = {
    "sweep": "with a blast for your whole army",
    "siege": "aimed past your units, at your fortress",
    "giant": "led by something huge",
    "crowd": "led by a crowd",
    "snare": "with one of your units singled out",
    "swift": "led by something swift",
    "wall": "led by a guard",
    "works": "led by a building or gear",
    "troops": "led by troops",
    "trick": "led by some trick",
}


def meaning(tell: Tell) -> str:
    return "a turn with no card" if tell.sign == "nothing" else f"{_FORCES[tell.force]}, {_SIGNS[tell.sign]}"


def _words(tell: Tell, name: str, rival: Persona | None) -> str:
    gestures = rival.tells if rival and len(rival.tells) == len(_FORCES) else _GESTURES
    gesture = gestures[list(_FORCES).index(tell.force)].removeprefix(name).strip(" .")
    return f"{name} {gesture}: {meaning(tell)}."


def tell_text(view: View) -> str:
    """Empty if there is none to read."""
    foe = 1 - view.me
    tell = view.field.sides[foe].tell if view.stage == "action" else None
    return _words(tell, view.names[foe], view.rival) if tell else ""
