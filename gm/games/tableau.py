"""What a browser draws. A game's own tableau extends this one, and its `board.js` lays it out."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass

from gm.games.blocks import Block
from gm.portraits import Portrait


@dataclass(frozen=True, kw_only=True)
class Tableau:
    """Made from one seat's view and events alone, so it cannot leak a secret."""

    banner: tuple[Block, ...] = ()
    """Shown above the board, such as the place on a ladder."""


def portraits_in(part: object) -> Iterator[Portrait]:
    """Of all the cards in a tableau, however deep."""
    if isinstance(part, Portrait):
        yield part
    elif isinstance(part, tuple):
        for item in part:
            yield from portraits_in(item)
    elif is_dataclass(part):
        for field in fields(part):
            yield from portraits_in(getattr(part, field.name))
