"""A kit's lines as Discord text. Whatever they hold stays text: no Markdown, link or mention gets through."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.text import Text

from gm.text import WIDTH, clean, printable

_HAIR = "\u200b"
_MARKDOWN = re.compile(r"[\\*_~|`\[\]<>#]|^[-+]|(?<=\d)\.(?= )")
# Discord makes links of addresses and invitations, and mentions of @ and <…>, even where they are escaped.
_LIVE = re.compile(r"[@<]|:(?=//)|\.(?=\w+/)")
_TYPING_ADVICE = re.compile(r"`|^(Tip: )?(Or t|T)ype ")
_FULL_LINE = WIDTH - 6
"""Where a hanging indent makes lines break."""
_BLOCK_LINES = 40
_BAR = re.compile("[█░]+ ?")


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


def _paragraphs(lines: Iterable[Text]) -> list[str]:
    """Undo the wrapping at `WIDTH`, since a phone wraps the text again."""
    paragraphs: list[str] = []
    last = Text()
    for line in lines:
        word, tail = next(iter(line.plain.split()), ""), last.plain[-2:]
        broken = (tail.endswith(" ") and tail != "  ") or (last.cell_len == WIDTH and tail[-1] not in " ─….")
        if word and broken and last.cell_len + len(word) >= _FULL_LINE and not word.startswith(("─", "•")):
            paragraphs[-1] = f"{paragraphs[-1].rstrip()} {line.plain.strip()}"
        else:
            paragraphs.append(line.plain)
        last = line
    return paragraphs


def prose(lines: Iterable[Text], *, typing_advice: bool = True) -> list[str]:
    """A line of Markdown for each paragraph. Without `typing_advice`, what buttons replace is left out."""
    shown = []
    for paragraph in _paragraphs(lines):
        text = clean(_BAR.sub("", re.sub(r"(?<=\w) {2,}(?=\w)", " · ", paragraph.strip("─ "))))
        if not typing_advice:
            sentences = re.split(r"(?<=[.!?…]) ", text)
            text = " ".join(sentence for sentence in sentences if not _TYPING_ADVICE.search(sentence))
        if text:
            leads = paragraph.startswith("─") or _BAR.search(paragraph)
            shown.append(f"**{escape(text)}**" if leads else escape(text))
    return shown


def monospaced(lines: Iterable[Text]) -> list[str]:
    """Code blocks, for columns that must stay in line. Each is small enough for an embed."""
    rows = [_defused(printable(line.plain).replace("`", "'")).rstrip() for line in lines]
    starts = range(0, len(rows), _BLOCK_LINES)
    return ["\n".join(["```", *rows[start : start + _BLOCK_LINES], "```"]) for start in starts]


def mixed(lines: Iterable[Text]) -> list[str]:
    """A kit's pocket board, in which lines styled `code` form a grid."""
    runs = groupby(lines, lambda line: line.style == "code")
    return [
        text for code, run in runs for text in (monospaced(run) if code else prose(run, typing_advice=False))
    ]


def fitting(lines: Sequence[str], room: int) -> list[str]:
    """As many whole lines as fit, from the first."""
    kept = []
    for line in lines:
        if (room := room - size(line) - 1) < 0:
            break
        kept.append(line)
    return kept
