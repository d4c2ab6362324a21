"""Making a screen fit a terminal's height, by giving up the least that will do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from textwrap import shorten

from gm.cli.layout import WIDTH, as_paragraph, lay_out
from gm.games.blocks import Block, Card, Grid, Items, Paragraph, cell_text, grid, joined

_NARROW_NAME = 18
"""It leaves a narrow screen room for a card's figures."""

Saving = Callable[[Block, int], Block | None]


def _cards_as_text(block: Block, width: int) -> Block:
    return as_paragraph(block) if isinstance(block, Card) and not block.compact else block


def _without_advice(block: Block, width: int) -> Block | None:
    is_advice = isinstance(block, Paragraph) and block.minor and all(span.typing for span in block.text)
    return None if is_advice else block


def _rows_together(block: Block, width: int) -> Block:
    if not (isinstance(block, Grid) and block.flows and len(block.rows) > 1):
        return block
    rows = (
        joined(" ", (*map(cell_text, row), (span for span in cell_text(last) if span.style != "dim")))
        for *row, last in block.rows
    )
    return Items(tuple(rows), depth=block.depth)


def _rows_cut(block: Block, width: int) -> Block:
    """Each row's tag, the last word of its name, and its figures."""
    if not (isinstance(block, Grid) and block.flows and len(block.rows) > 1):
        return block
    rows = []
    for tag, name, figures, *_ in block.rows:
        words = cell_text(name)[-1]
        rows.append(
            joined(" ", (cell_text(tag), replace(words, text=words.text.split()[-1]), cell_text(figures)))
        )
    return Items(tuple(rows), depth=block.depth)


def _without_minor(block: Block, width: int) -> Block | None:
    return None if isinstance(block, Paragraph) and block.minor else block


def _cut(block: Block, width: int) -> Block:
    if not isinstance(block, Card) or block.compact or block.whole:
        return block
    name = block.name if width >= WIDTH else shorten(block.name, _NARROW_NAME, placeholder="…")
    line = as_paragraph(replace(block, name=name if len(name) > 1 else block.name))
    return grid([[(line.label, " ", line.text)]], width)


def _idle_cards_cut(block: Block, width: int) -> Block:
    return _cut(block, width) if isinstance(block, Card) and block.dim else block


_SAVINGS: tuple[Saving, ...] = (
    _cards_as_text, _without_advice, _idle_cards_cut, _rows_together, _without_minor, _cut, _rows_cut,
)  # fmt: skip
_CHEAP = 5
"""So many of the first are worth making to keep in view what stands above the screen."""


def _with(savings: Sequence[Saving], blocks: Sequence[Block], width: int) -> list[Block]:
    """The later a saving, the more it gives up, so the latest that touches a block decides."""
    changed = (
        next((new for saving in reversed(savings) if (new := saving(block, width)) is not block), block)
        for block in blocks
    )
    return [block for block in changed if block]


def is_cramped(blocks: Sequence[Block], width: int, height: int, *, below: int) -> bool:
    """True if that many lines beneath a screen would cut short the cards that can be played."""
    cheap, least = (len(lay_out(_with(each, blocks, width), width)) for each in (_SAVINGS[:_CHEAP], _SAVINGS))
    return cheap + below > height and least < cheap


def fit(blocks: Sequence[Block], width: int, height: int, *, above: int = 0) -> list[Block]:
    """`above` is the lines before it that should stay in view too. What cannot fit is as short as can be."""
    versions = [_with(_SAVINGS[:count], blocks, width) for count in range(len(_SAVINGS) + 1)]
    for room, choices in (
        (height - above, versions[: _CHEAP + 1]),
        (height, versions[_CHEAP if above else 0 :]),
    ):
        for version in choices:
            if len(lay_out(version, width)) <= room:
                return version
    return versions[-1]
