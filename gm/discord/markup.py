"""Blocks as Discord text. Whatever they hold stays text: no Markdown, link or mention gets through."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from gm.games.blocks import Block, Grid, Heading, Meter, Paragraph, Spans, cell_text, lines_of, text_of
from gm.text import clean, printable

_HAIR = "\u200b"
_MARKDOWN = re.compile(r"[\\*_~|`\[\]<>#]|^[-+]|(?<=\d)\.(?= )")
# Discord makes links of addresses and invitations, and mentions of @ and <…>, even where they are escaped.
_LIVE = re.compile(r"[@<]|:(?=//)|\.(?=\w+/)")
_BLOCK_LINES = 40


def size(text: str) -> int:
    """In UTF-16 units, which is never less than Discord's own count."""
    return len(text.encode("utf-16-le")) // 2


def label(text: str, limit: int) -> str:
    """For a button, a menu or a thread's name, where Discord shows no Markdown."""
    text, room = clean(text), limit
    while size(short := clean(text, room)) > limit:
        room -= 1
    return short


def _defused(text: str) -> str:
    return _LIVE.sub(rf"\g<0>{_HAIR}", text)


def escape(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", _defused(clean(text)))


def markdown(blocks: Iterable[Block], *, typing_advice: bool = True) -> list[str]:
    """A line for each paragraph or row. Without `typing_advice`, what buttons replace is left out."""
    return [
        line
        for block in blocks
        for line in (
            _drawing(block) if isinstance(block, Grid) and block.drawing else _prose(block, typing_advice)
        )
    ]


def _prose(block: Block, typing_advice: bool) -> list[str]:
    if isinstance(block, Paragraph) and not typing_advice and _is_only_advice(block.text):
        return []  # its label goes with it
    lines = lines_of(block, " · ")
    if not typing_advice:
        lines = [
            tuple(span for span in line if not span.typing) for line in lines if not _is_only_advice(line)
        ]
    texts = filter(None, (escape(text_of(line)) for line in lines))
    return [f"**{text}**" if isinstance(block, Heading | Meter) else text for text in texts]


def _is_only_advice(line: Spans) -> bool:
    """But for punctuation."""
    rest = text_of(span for span in line if not span.typing)
    return any(span.typing for span in line) and not any(map(str.isalnum, rest))


def _drawing(grid: Grid) -> list[str]:
    """Code blocks, in which characters line up. Each is small enough for an embed."""
    rows = []
    for row in grid.rows:
        widths = iter(grid.widths)
        line = "".join(text_of(cell_text(cell)).ljust(sum(islice(widths, cell.columns))) for cell in row)
        rows.append(_defused(printable(line).replace("`", "'")).rstrip())
    starts = range(0, len(rows), _BLOCK_LINES)
    return ["\n".join(["```", *rows[start : start + _BLOCK_LINES], "```"]) for start in starts]


def fitting(lines: Sequence[str], room: int) -> list[str]:
    """As many whole lines as fit, from the first."""
    kept = []
    for line in lines:
        if (room := room - size(line) - 1) < 0:
            break
        kept.append(line)
    return kept
