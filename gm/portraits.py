"""What a picture of a card is made from."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from gm.text import clean

Shape: TypeAlias = Literal["unit", "spell", "building", "equipment"]


@dataclass(frozen=True, slots=True)
class Portrait:
    name: str
    """A writer's picture is found by it."""
    emoji: str
    prompt: Annotated[str, Field(exclude=True)]
    """For an image model. A painting is kept under it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CardFace:
    portrait: Portrait
    shape: Shape
    element: str
    """Its damage type, element or colour, which tints the frame."""
    cost: str
    kind: str
    rarity: str = ""
    figures: tuple[tuple[str, int], ...] = ()
    copies: int = 1
    rules: str = ""
    flavor: str = ""
    honours: str = ""
    """What follows its name, such as a title that it has earned."""
    notes: tuple[str, ...] = ()
    """What its keywords mean, each as "Word: meaning", for a reader who asks."""


_SUBJECTS: dict[Shape, str] = {
    "unit": "one character in a lively pose",
    "spell": "a moment of action",
    "building": "a place",
    "equipment": "one object",
}


def portrait(name: str, emoji: str, shape: Shape, theme: str, about: str = "") -> Portrait:
    """For a game without art rules of its own."""
    name_, theme, about = (clean(words, 200).replace("”", "'") for words in (name, theme, about))
    prompt = (
        f"Art for a trading card called “{name_}”, from a deck of “{theme}”: {_SUBJECTS[shape]}. "
        + f"It is described as “{about}”. " * bool(about)
        + "Painted in gouache, with bold shapes, warm light and a sense of humour. The subject is in the "
        "middle and fills most of the picture. Suitable for all ages. Avoid: lettering, borders, frames."
    )
    return Portrait(name, emoji, prompt)
