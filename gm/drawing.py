"""A picture as plain data. It is cheap to make and to compare, so an unchanged one is not painted."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from gm.portraits import CardFace, Portrait

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[int, int, int, int]

WIDTH = 600
"""Twice what a phone gives it, so that type of size 16 is the smallest that reads."""
NIGHT, SLATE, CHALK, MIST = "#16181d", "#2a2e38", "#f6f3ee", "#aab1bd"
PAPER, INK, FAINT = "#f4efe4", "#1e1b22", "#6d4f33"
GOLD, GOOD, BAD = "#ffc93c", "#5fd38d", "#ff7b72"

_TINTS = {
    "physical": "#6b4a36", "fire": "#b93f26", "frost": "#2b83ad", "lightning": "#a67c00", "poison": "#4a8228",
    "arcane": "#7347b3", "holy": "#b5762a", "shadow": "#403556",
    "earth": "#4a8228", "water": "#2b6bad", "wind": "#7347b3",
    "dawn": "#b8544a", "day": "#a67c00", "dusk": "#5b4496",
    "red": "#b93f26", "blue": "#2b6bad", "green": "#4a8228", "yellow": "#a67c00", "purple": "#7347b3",
}  # fmt: skip


def tint_of(element: str) -> str:
    return _TINTS.get(element, "#3f5166")


class Panel(NamedTuple):
    box: Box
    fill: str | None
    outline: str | None = None
    radius: int = 10


class Disc(NamedTuple):
    centre: Point
    radius: float
    fill: str
    outline: str | None = None


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    fill: str


class Words(NamedTuple):
    """If they do not fit their width and lines, they shrink a little, and are then cut."""

    at: Point
    text: str
    size: int
    colour: str = CHALK
    width: float = 10_000
    anchor: str = "lm"
    """Pillow's, for the first line."""
    bold: bool = False
    lines: int = 1


class Emoji(NamedTuple):
    centre: Point
    emoji: str
    size: int


class Likeness(NamedTuple):
    """A card's painting, or else its emoji."""

    box: Box
    portrait: Portrait
    faded: bool = False


class WholeCard(NamedTuple):
    """In its frame, 360 by 520."""

    corner: tuple[int, int]
    face: CardFace


Mark: TypeAlias = Panel | Disc | Polygon | Words | Emoji | Likeness | WholeCard


@dataclass(slots=True)
class Drawing:
    """It is filled from the top down."""

    description: str
    """For a reader who cannot see it."""
    width: int = WIDTH
    height: int = 0
    marks: list[Mark] = field(default_factory=list)
    coming: tuple[Portrait, ...] = ()
    """What later pictures will want painted."""

    def add(self, *marks: Mark) -> None:
        self.marks += marks

    def take(self, height: int) -> int:
        """Room for one more strip. Returns its top."""
        self.height += height
        return self.height - height

    @property
    def portraits(self) -> list[Portrait]:
        shown = (mark.face if isinstance(mark, WholeCard) else mark for mark in self.marks)
        return [each.portrait for each in shown if isinstance(each, Likeness | CardFace)]

    @property
    def text(self) -> str:
        return "\n".join(mark.text for mark in self.marks if isinstance(mark, Words))
