"""Cards and headings as every game's picture has them, small enough for a phone."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from gm.drawing import (
    CHALK,
    FAINT,
    GOLD,
    INK,
    PAPER,
    Box,
    Disc,
    Drawing,
    Emoji,
    Likeness,
    Panel,
    Words,
    tint_of,
)
from gm.portraits import CardFace

T = TypeVar("T")

GAP = 8
_MANA, _ASH, _DULL = "#1b2a4a", "#b5b2ab", "#5d6068"
_SIGNS = {"ATK": "⚔️", "DEF": "🛡️", "HP": "❤️", "SPD": "⚡"}
_HEAD, _LINE, _LETTERS_A_LINE = 84, 21, 31


@dataclass(frozen=True, slots=True)
class Tile:
    face: CardFace
    faded: bool = False
    """It cannot be played now."""
    note: str = ""
    """Said before its rules."""
    tag: str = ""
    """What the buttons and the log call it, beside its name."""
    colour: str = ""
    """In place of its element's."""

    @property
    def name(self) -> str:
        return f"{self.face.portrait.name} {self.face.honours}".strip()

    @property
    def words(self) -> str:
        return f"{self.note} {self.face.rules}".strip()


def rows_of(things: Sequence[T], columns: int) -> Iterator[Sequence[T]]:
    return (things[start : start + columns] for start in range(0, len(things), columns))


def column(drawing: Drawing, place: int, columns: int) -> tuple[int, int]:
    """Its left and right edges."""
    pitch = (drawing.width - GAP) // columns
    return GAP + place * pitch, (place + 1) * pitch


def title(drawing: Drawing, text: str, aside: str = "", colour: str = GOLD) -> None:
    y, edge = drawing.take(44) + 22, drawing.width - GAP
    room = edge - 2 * GAP - 13 * len(aside)
    drawing.add(Words((GAP, y), text, 26, colour, room, bold=True), Words((edge, y), aside, 22, anchor="rm"))


def prose(drawing: Drawing, text: str, colour: str = CHALK, size: int = 19, most_lines: int = 3) -> None:
    width = drawing.width - 2 * GAP
    if lines := min(most_lines, math.ceil(len(text) * size * 0.52 / width)):
        top = drawing.take(round(lines * size * 1.2) + GAP)
        drawing.add(Words((GAP, top + size * 0.6), text, size, colour, width, lines=lines))


def cards(drawing: Drawing, tiles: Sequence[Tile], most_lines: int = 4) -> None:
    """Two abreast, each with its rules, or else its flavour."""
    for row in rows_of(tiles, 2):
        longest = max(len(tile.words or tile.face.flavor) for tile in row)
        lines = min(most_lines, math.ceil(longest / _LETTERS_A_LINE))
        top = drawing.take(height := _HEAD + _LINE * lines + GAP + 4 * bool(lines))
        for place, tile in enumerate(row):
            left, right = column(drawing, place, 2)
            _card(drawing, (left, top, right, top + height - GAP), tile, lines)


def _card(drawing: Drawing, box: Box, tile: Tile, lines: int) -> None:
    (left, top, right, _), face = box, tile.face
    start, tint = left + _HEAD, _DULL if tile.faded else tint_of(face.element)
    name, room = f"{tile.tag} {tile.name}".strip(), right - start - 6 - 36 * bool(face.cost)
    drawing.add(
        Panel(box, _ASH if tile.faded else PAPER),
        Panel((left, top, right, top + 40), tint),
        Likeness((left + 4, top + 4, start - 4, top + _HEAD - 4), face.portrait, tile.faded),
        Words((start, top + 20), name, 21, CHALK, room, bold=True)
        if len(name) * 9.5 <= room
        else Words((start, top + 11), name, 16, CHALK, room, bold=True, lines=2),
    )
    if face.cost:
        price(drawing, right - 20, top + 20, face.cost)
    if face.figures:
        figures(drawing, (start - 2, right), top + 62, face.figures)
    else:
        drawing.add(Words((start, top + 62), face.kind, 18, FAINT, right - start - 6))
    if face.copies > 1:
        price(drawing, left + 19, top + _HEAD - 19, f"×{face.copies}")
    text, ink = (tile.words, INK) if tile.words else (face.flavor, FAINT)
    drawing.add(Words((left + 7, top + _HEAD + 9), text, 17, ink, right - left - 12, lines=lines or 1))


def pieces(drawing: Drawing, tiles: Sequence[Tile]) -> None:
    """Three abreast, as they stand on a field."""
    for row in rows_of(tiles, 3):
        lines = min(2, math.ceil(max(len(tile.words) for tile in row) / 22))
        top = drawing.take(height := 94 + 19 * lines + GAP)
        for place, tile in enumerate(row):
            left, right = column(drawing, place, 3)
            _piece(drawing, (left, top, right, top + height - GAP), tile, lines)


def _piece(drawing: Drawing, box: Box, tile: Tile, lines: int) -> None:
    (left, top, right, _), face = box, tile.face
    drawing.add(
        Panel(box, _ASH if tile.faded else PAPER),
        Panel((left, top, right, top + 28), tile.colour),
        Words((left + 6, top + 14), tile.name, 18, CHALK, right - left - 12 - 10 * len(tile.tag), bold=True),
        Words((right - 4, top + 14), tile.tag, 16, anchor="rm"),
        Likeness((left + 4, top + 32, left + 62, top + 90), face.portrait, tile.faded),
        Words((left + 6, top + 100), tile.words, 16, INK, right - left - 10, lines=lines or 1),
    )
    for line, pair in enumerate(rows_of(face.figures, 2)):
        figures(drawing, (left + 66, right), top + 46 + 29 * line, pair)
    if not face.figures:
        drawing.add(Words((left + 68, top + 50), face.kind, 18, FAINT, right - left - 72, lines=2))


def token(drawing: Drawing, box: Box, tile: Tile) -> None:
    """The smallest: art, a name, and figures or else a note. With 76 of height, it has both."""
    (left, top, right, bottom), face = box, tile.face
    start, tint = left + 58, _DULL if tile.faded else tint_of(face.element)
    drawing.add(
        Panel(box, _ASH if tile.faded else PAPER, tile.colour or None),
        Panel((start - 10, top + 3, right - 3, top + 25), tint, radius=6),
        Likeness((left + 3, top + 3, start - 3, bottom - 3), face.portrait, tile.faded),
        Words((start, top + 14), f"{tile.tag} {tile.name}", 17, CHALK, right - start - 6),
    )
    if face.cost:
        price(drawing, left + 14, top + 14, face.cost, radius=13)
    figures(drawing, (start - 2, right - 3), top + 41, face.figures)
    if (y := top + 64 if face.figures else top + 41) < bottom:
        drawing.add(Words((start, y), tile.note, 16, INK, right - start - 4))


def price(drawing: Drawing, x: float, y: float, text: str, radius: int = 17) -> None:
    size = radius * 4 // 3
    drawing.add(
        Disc((x, y), radius, _MANA, CHALK), Words((x, y), text, size, CHALK, radius * 1.8, "mm", True)
    )


def figures(drawing: Drawing, between: tuple[int, int], y: int, values: Sequence[tuple[str, int]]) -> None:
    """On a light ground, which the signs' outlines need. They shrink together, and none is cut."""
    widths = [31 + 13 * len(str(value)) for _, value in values]
    x, scale = float(between[0]), min(1, (between[1] - between[0]) / (sum(widths) or 1))
    for (label, value), width in zip(values, widths, strict=True):
        drawing.add(
            Emoji((x + 11 * scale, y), _SIGNS[label], round(24 * scale)),
            Words((x + 23 * scale, y), str(value), round(23 * scale), INK, bold=True),
        )
        x += width * scale
