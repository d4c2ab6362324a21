"""What a presenter says, before a front end lays it out. Nothing here is wrapped to a screen.

Blocks are plain data, tagged by `type`, and read well without their styles.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Literal, TypeAlias

from gm.text import printable

Style: TypeAlias = Literal[
    "", "dim", "italic", "flavor", "story", "alert", "emoji",
    "red", "green", "yellow", "blue", "magenta", "cyan", "teal", "orange",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    style: Style = ""
    bold: bool = False
    typing: bool = False
    """True if it only tells a player what to type, so that a front end with buttons can drop it."""
    shorter: tuple[str, ...] = ()
    """Other spellings, longest first, for a cell that has no room for the text."""


Spans: TypeAlias = tuple[Span, ...]
Inline: TypeAlias = str | Span | Iterable["Inline"]
"""Running text, in whatever form is handiest to write. `spans` flattens it."""


@dataclass(frozen=True, slots=True)
class Heading:
    """Without text, a dividing line."""

    text: Spans = ()
    gap: bool = False
    """Set apart from what comes before."""
    stop: bool = False
    """True if what it heads should be read before the next heading scrolls it away."""
    type: Literal["heading"] = "heading"


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: Spans
    label: Spans = ()
    """Such as "Tip:" or "•". The text hangs beside it."""
    depth: int = 0
    """How far it is nested under the blocks before it."""
    gap: bool = False
    """Set apart from what comes before, as prose is."""
    minor: bool = False
    """True if a screen that is short of lines can do without it."""
    type: Literal["paragraph"] = "paragraph"


@dataclass(frozen=True, slots=True)
class Items:
    """Short entries that share lines, such as the moves on offer. None is broken, so each can be copied."""

    items: tuple[Spans, ...]
    numbered: bool = False
    depth: int = 0
    type: Literal["items"] = "items"


@dataclass(frozen=True, slots=True)
class Meter:
    """A bar between a label and a note. The note gives the value in words, for where no bar is drawn."""

    value: int
    maximum: int
    note: Spans
    label: Spans = ()
    type: Literal["meter"] = "meter"


@dataclass(frozen=True, slots=True)
class Cell:
    content: Spans | Meter = ()
    end: Spans = ()
    """Set against the cell's far edge."""
    columns: int = 1


@dataclass(frozen=True, slots=True)
class Grid:
    rows: tuple[tuple[Cell, ...], ...]
    widths: tuple[int, ...] = ()
    """The characters that each column deserves, so that it keeps its place from turn to turn.

    A column with 0, or with none, is as wide as its cells, and is never cut short.
    """
    depth: int = 0
    drawing: bool = False
    """True if it means nothing unless its characters line up. Otherwise each row also reads as a line."""
    flows: bool = False
    """True if a screen that is short of lines may run the rows together, without a last cell's dim words."""
    type: Literal["grid"] = "grid"


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    style: Style = ""
    label: str = ""
    """What the player calls it by, such as its number in the hand."""
    cost: Spans = ()
    stats: str = ""
    kind: str = ""
    rules: Spans = ()
    flavor: str = ""
    dim: bool = False
    """True if it cannot be played now."""
    compact: bool = False
    """True for one of many that must fit a screen together."""
    whole: bool = False
    """True if no screen may cut it short, since it is what is being chosen."""
    emoji: str = ""
    type: Literal["card"] = "card"

    @property
    def title(self) -> Spans:
        return spans((icon(self.emoji), bold(self.name, self.style)))


Block: TypeAlias = Heading | Paragraph | Items | Meter | Grid | Card


@dataclass(frozen=True, slots=True)
class Frame:
    blocks: tuple[Block, ...]
    beats: float = 1
    """How long it takes to read, beside a single blow."""


@dataclass(frozen=True, slots=True)
class Show:
    """Events as something to watch. Each frame replaces the last, and then the recap stands for the log."""

    frames: tuple[Frame, ...]
    recap: tuple[Block, ...]
    afterword: str = ""
    """A command whose answer should follow the recap."""


def spans(text: Inline, style: Style = "") -> Spans:
    """`style` goes to the parts that have none of their own."""
    if isinstance(text, str):
        return (Span(text, style),) if text else ()
    if isinstance(text, Span):
        return (replace(text, style=style) if style and not text.style else text,) if text.text else ()
    return tuple(span for part in text for span in spans(part, style))


def bold(text: Inline, style: Style = "") -> Spans:
    return tuple(replace(span, bold=True) for span in spans(text, style))


def icon(emoji: str) -> Spans:
    """An emoji before a name, which is left out wherever it cannot be drawn."""
    return spans(emoji and f"{emoji} ", "emoji")


def typing_advice(text: Inline, style: Style = "") -> Spans:
    return tuple(replace(span, typing=True) for span in spans(text, style))


def joined(separator: str, parts: Iterable[Inline]) -> Spans:
    """The parts that are not empty."""
    return spans((separator, part) for part in map(spans, parts) if part)[1:]


def heading(text: Inline, style: Style = "", *, gap: bool = False, stop: bool = False) -> Heading:
    return Heading(spans(text, style), gap, stop)


def paragraph(
    text: Inline,
    style: Style = "",
    *,
    label: Inline = "",
    depth: int = 0,
    gap: bool = False,
    minor: bool = False,
) -> Paragraph:
    return Paragraph(spans(text, style), spans(label, style), depth, gap, minor)


def prose(*paragraphs: Inline) -> list[Block]:
    return [paragraph(text, gap=True) for text in paragraphs]


def cell(text: Inline = "", style: Style = "", *, end: Inline = "", columns: int = 1) -> Cell:
    return Cell(spans(text, style), spans(end, style), columns)


def grid(
    rows: Iterable[Iterable[Cell | Inline]],
    *widths: int,
    depth: int = 0,
    drawing: bool = False,
    flows: bool = False,
) -> Grid:
    cells = tuple(tuple(each if isinstance(each, Cell) else cell(each) for each in row) for row in rows)
    return Grid(cells, widths, depth, drawing, flows)


def text_of(text: Inline) -> str:
    return "".join(span.text for span in spans(text))


def cell_text(cell: Cell) -> Spans:
    content = lines_of(cell.content)[0] if isinstance(cell.content, Meter) else cell.content
    return joined(" ", (content, cell.end))


def lines_of(block: Block, between: str = " ") -> list[Spans]:
    """A block as running text: a grid has a line for each row. `between` parts the fields of a line."""
    match block:
        case Heading():
            return [block.text]
        case Paragraph():
            return [joined(" ", (block.label, block.text))]
        case Items():
            numbers = (f"{n} " * block.numbered for n in range(1, len(block.items) + 1))
            return [joined(" · ", zip(numbers, block.items, strict=True))]
        case Meter():
            return [joined(between, (block.label, block.note))]
        case Grid():
            return [joined(between, map(cell_text, row)) for row in block.rows]
        case Card():
            title = joined(" ", (block.label, block.title))
            head = joined(between, (title, block.cost, block.stats, block.kind))
            lines = [line for line in (head, block.rules, spans(block.flavor, "flavor")) if line]
            return [joined(between, lines)] if block.compact else lines


def ending(blocks: Sequence[Block], letters: int = 300) -> list[Block]:
    """The last block, and as many before it as fit."""
    lengths = accumulate(sum(map(len, plain([block]))) for block in reversed(blocks))
    kept = max(1, sum(length <= letters for length in lengths))
    return [*[paragraph("…")] * (kept < len(blocks)), *blocks[-kept:]]


def _is_words(span: Span) -> bool:
    return span.style != "emoji"


def plain(blocks: Iterable[Block]) -> list[str]:
    """Unwrapped lines without styles, emoji or padding, as a model or a test reads them."""
    worded = (filter(_is_words, line) for block in blocks for line in lines_of(block))
    lines = (printable(text_of(line)) for line in worded)
    return [" ".join(words) for line in lines if (words := line.split())]
