"""Prompts for an image model, built from each card's own details (AM-59 to AM-62)."""

from engine.animagica.cards.model import Card
from engine.animagica.cards.vocabulary import Element, Kind

WEAPONS = {
    Kind.MELEE: ("knife", "sword", "axe", "club", "stick", "morning star", "machete", "whip"),
    Kind.SHOOTER: ("bow", "crossbow", "sling", "spear", "halberd", "javelin"),
}
"""A Spellcaster may hold any magical device (AM-59)."""

_ARMED = {Kind.MELEE: "a close weapon", Kind.SHOOTER: "a ranged weapon", Kind.SPELLCASTER: "a magical device"}
_ACCENTS = {
    Element.NEUTRAL: "warm grey",
    Element.EARTH: "moss green and ochre",
    Element.WATER: "deep blue and teal",
    Element.FIRE: "ember red and gold",
    Element.WIND: "sky white and violet",
}
_STYLE = "Anime style, halfway from cartoon to realism, played as caricature with a straight face"


def unit_prompt(card: Card, look: str, wears: str, weapon: str, scene: str) -> str:
    return (
        f"An anthropomorphic {card.animal}, an animal from head to foot and plainly an armed fighter: "
        f"{look}. Wearing {wears}. Armed with {_ARMED[card.kind]}: {weapon}. Character: {card.character} "
        f"Aggressive stance, looking at the viewer, filling most of the frame and standing out from the "
        f"background, which is {scene}. {_STYLE}, with accents of {_ACCENTS[card.element]}. "
        "Avoid: a human body with an animal head or mask; human skin, hands or face; extra limbs; realism; "
        "harsh or flat contrast; misshapen weapons or impossible physics; a creature too bestial or too "
        "childish to fight."
    )


def spell_prompt(card: Card, picture: str) -> str:
    return (
        f"A spell taking effect: {picture}. It fills most of the frame and stands out from the background. "
        f"{_STYLE}, with accents of {_ACCENTS[card.element]}. "
        "Avoid: people; lettering; realism; harsh or flat contrast."
    )
