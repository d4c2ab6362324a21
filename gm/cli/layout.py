"""Blocks as lines for a terminal of any width from 40 columns. They are designed for 80."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from rich.console import Console
from rich.text import Text

from gm.cli.emoji import draws_emoji
from gm.games.blocks import (
    Block,
    Card,
    Cell,
    Grid,
    Heading,
    Items,
    Meter,
    Paragraph,
    Spans,
    Style,
    bold,
    joined,
    paragraph,
    spans,
)
from gm.text import printable

WIDTH = 80
NARROWEST, WIDEST = 40, 110
_INDENT = 2
_METER_LABEL = 29
_LEAST_TEXT = 20
_LONGEST_BAR, _SCALED_BAR = 20, 12
_CARD_NAME, _CARD_RULES_INDENT = 30, 6
_COMPACT_CARD = (3, 25, 15, 7)
"""The widths of a label, a name, a kind and the figures."""
_ITALICS = ("italic", "flavor", "story")
_RICH_STYLES: dict[Style, str] = {
    "emoji": "",
    "flavor": "dim italic",
    "story": "italic magenta",
    "alert": "reverse bright_red",
    "red": "bright_red",
    "blue": "dodger_blue1",
    "magenta": "bright_magenta",
    "teal": "dark_cyan",
    "orange": "dark_orange3",
}
"""The rest go by their own names."""


def lay_out(blocks: Iterable[Block], width: int = WIDTH, *, follows: bool = False) -> list[Text]:
    """`follows`: other lines stand above these, so that even the first block keeps its gap."""
    lines: list[Text] = []
    for block in blocks:
        if isinstance(block, Heading | Paragraph) and block.gap and (lines or follows):
            lines.append(Text())
        lines += _lines(block, width)
    for line in lines:
        line.rstrip()
    return lines


def as_text(blocks: Iterable[Block]) -> str:
    """What the terminal shows, without its colours."""
    return "\n".join(line.plain for line in lay_out(blocks))


def _lines(block: Block, width: int) -> list[Text]:
    match block:
        case Heading():
            return _heading(block, width)
        case Paragraph():
            return _paragraph(block, width)
        case Items():
            return _numbered(block, width) if block.numbered else _flowed(block, width)
        case Meter():
            return _meter(block, width)
        case Grid():
            return _grid(block, width)
        case Card():
            if width < WIDTH:
                lines = _paragraph(as_paragraph(block), width)
            else:
                lines = _compact_card(block, width) if block.compact else _card(block, width)
            for line in lines if block.dim else ():
                line.stylize("dim")
            return lines


def as_paragraph(card: Card) -> Paragraph:
    """A card as running text, without its kind, for where a table has no room."""
    figures = joined(", ", (card.cost, card.stats)), "." * bool(card.rules)
    text = joined(" ", (card.title, figures, card.rules, spans(card.flavor, "flavor")))
    return paragraph(text, "dim" if card.dim else "", label=f"{card.label:>3}")


def _text(parts: Spans) -> Text:
    return Text.assemble(
        *(
            (printable(span.text), "bold " * span.bold + _RICH_STYLES.get(span.style, span.style))
            for span in parts
            if span.style != "emoji" or draws_emoji()
        )
    )


@cache
def _ruler() -> Console:
    return Console(width=WIDTH)


def _wrap(text: Text, margin: Text, width: int, hang: int = 0) -> list[Text]:
    """The text beside a margin. Lines after the first stand `hang` further in."""
    room = width - margin.cell_len
    if text.cell_len <= room:
        return [margin + text]
    first, *rest = text.wrap(_ruler(), room - hang)
    return [margin + first, *(_blank(margin.cell_len + hang) + line for line in rest)]


def _blank(width: int) -> Text:
    return Text(" " * width)


def _fit(parts: Spans, width: int) -> Text:
    """Padded to the width. What is too long takes shorter spellings, and is cut as a last resort."""
    while (text := _text(parts)).cell_len > width and any(span.shorter for span in parts):
        parts = tuple(
            replace(span, text=span.shorter[0], shorter=span.shorter[1:]) if span.shorter else span
            for span in parts
        )
    text.truncate(width, overflow="ellipsis", pad=True)
    return text


def _heading(heading: Heading, width: int) -> list[Text]:
    lead = Text.assemble(("── ", "dim"))
    lines = _wrap(_text(bold((heading.text, " "))), lead, width) if heading.text else [Text()]
    lines[-1].append("─" * (width - lines[-1].cell_len), "dim")
    return lines


def _paragraph(paragraph: Paragraph, width: int) -> list[Text]:
    margin = _blank(_INDENT * paragraph.depth)
    if paragraph.label:
        return _wrap(_text(paragraph.text), margin + _text(paragraph.label) + " ", width)
    # Where no gap and no italics show that a paragraph begins, a hanging indent does.
    stands_out = paragraph.gap or all(span.style in _ITALICS for span in paragraph.text)
    hang = _INDENT if paragraph.depth else 2 * _INDENT  # clear of what is nested beneath
    return _wrap(_text(paragraph.text), margin, width, 0 if stands_out else hang)


def _flowed(items: Items, width: int) -> list[Text]:
    margin, lines = _blank(_INDENT * items.depth), list[Text]()
    for item in map(_text, items.items):
        if lines and (longer := lines[-1] + " · " + item).cell_len <= width:
            lines[-1] = longer
        else:
            lines += _wrap(item, margin, width)
    return lines


def _numbered(items: Items, width: int) -> list[Text]:
    """As many columns as fit, each as wide as its own entries: every line pushes the board up."""
    margin = _blank(_INDENT * items.depth)
    entries = [_text(spans((bold(f"{number:2}"), " ", item))) for number, item in enumerate(items.items, 1)]
    for count in range(len(entries), 0, -1):
        widths = [max(entry.cell_len for entry in entries[column::count]) for column in range(count)]
        if margin.cell_len + sum(widths) + _INDENT * (count - 1) <= width or count == 1:
            for index, entry in enumerate(entries):
                entry.pad_right(widths[index % count] - entry.cell_len)
            starts = range(0, len(entries), count)
            return [margin + _blank(_INDENT).join(entries[start : start + count]) for start in starts]
    return []


def _meter(meter: Meter, width: int) -> list[Text]:
    """On a narrow screen the label gives way first, and then the note takes a line of its own."""
    bar, note, margin = _bar(meter), _text(meter.note), _blank(2 * _INDENT)
    if not meter.label:
        return _wrap(bar + note, margin, width)
    if width >= WIDTH:
        return _wrap(bar + note, _fit(meter.label, _METER_LABEL) + " ", width)
    if (room := width - bar.cell_len - note.cell_len - 1) >= _METER_LABEL // 3:
        return [_fit(meter.label, room) + " " + bar + note]
    label = _fit(meter.label, min(_METER_LABEL, width - bar.cell_len))
    return [label + " " + bar, *_wrap(note, _blank(_INDENT), width)]


def _bar(meter: Meter) -> Text:
    """A character for each point, if they are few."""
    width = meter.maximum if meter.maximum <= _LONGEST_BAR else _SCALED_BAR
    filled = min(width, -(-max(0, meter.value) * width // meter.maximum))
    share = meter.value / meter.maximum
    colour = "green" if share > 1 / 2 else "yellow" if share > 1 / 4 else "red"
    return Text.assemble(("█" * filled, colour), ("·" * (width - filled), "dim"), " ")


def _grid(grid: Grid, screen: int) -> list[Text]:
    gap, widths, lines = int(not grid.drawing), _widths(grid), []
    if screen != WIDTH and widths and not grid.drawing:
        widths = _refitted(grid, widths, screen)
    for row in grid.rows:
        line, column = _blank(_INDENT * grid.depth), 0
        for cell in row:
            width = sum(widths[column : column + cell.columns]) + gap * (cell.columns - 1)
            column += cell.columns
            if column == len(widths) and not any(grid.widths[column - 1 :]) and not cell.end:
                if screen - line.cell_len < _LEAST_TEXT < _cell(cell).cell_len and screen < WIDTH:
                    lines.append(line)
                    line = _blank(_INDENT * (grid.depth + 1))
                lines += _wrap(_cell(cell), line, screen)  # a last column of no set width holds running text
                break
            line += _cell(cell, width) + " " * gap
        else:
            lines.append(line)
    for line in lines if screen < WIDTH else ():
        line.rstrip()
        line.truncate(screen, overflow="ellipsis")
    return lines


def _refitted(grid: Grid, widths: list[int], screen: int) -> list[int]:
    """A last column of words takes up the difference from 80, and then the widest gives way."""
    widths, room = widths.copy(), screen - _INDENT * grid.depth - len(widths) + 1
    if grid.flows:
        widths[-1] = max(0, room - sum(widths[:-1]))
    fixed = range(min(len(grid.widths), len(widths)))
    while screen < WIDTH and sum(widths[n] for n in fixed) > room:
        widths[max(fixed, key=widths.__getitem__)] -= 1
    return widths


def _widths(grid: Grid) -> list[int]:
    widths = [0] * max((sum(cell.columns for cell in row) for row in grid.rows), default=0)
    for row in grid.rows:
        column = 0
        for cell in row:
            if cell.columns == 1 and not any(grid.widths[column : column + 1]):
                widths[column] = max(widths[column], _cell(cell).cell_len)
            column += cell.columns
    return [
        *(given or needed for given, needed in zip(grid.widths, widths, strict=False)),
        *widths[len(grid.widths) :],
    ]


def _cell(cell: Cell, width: int | None = None) -> Text:
    bar, content = Text(), cell.content
    if isinstance(content, Meter):
        bar, content = _bar(content), content.note
    end = _text(spans((" " * bool(content and cell.end), cell.end)))
    room = None if width is None else max(0, width - bar.cell_len - end.cell_len)
    return bar + (_text(content) if room is None else _fit(content, room) if room else Text()) + end


def _padded(parts: Spans, width: int) -> Text:
    text = _text(parts)
    return text + _blank(width - text.cell_len)


def _card(card: Card, width: int) -> list[Text]:
    """A line of figures, and the words beneath."""
    cost = _text(card.cost)
    fields: Sequence[Text] = (
        _text(spans(f"{card.label:>3}")),
        _padded(card.title, _CARD_NAME),
        _blank(7 - cost.cell_len) + cost,
        _padded(spans(card.stats), 12),
        _text(spans(card.kind, "dim")),
    )
    head = Text(" ").join(fields)
    head.rstrip()
    head.truncate(width, overflow="ellipsis")
    beneath = (_text(words) for words in (card.rules, spans(card.flavor, "flavor")) if words)
    return [head, *(line for text in beneath for line in _wrap(text, _blank(_CARD_RULES_INDENT), width))]


def _compact_card(card: Card, width: int) -> list[Text]:
    """A row of a table, with the rules beside the figures."""
    label, name, kind, figures = _COMPACT_CARD
    fields = (
        _padded(bold(card.label), label),
        _fit(card.title, name),
        _fit(spans(card.kind, card.style), kind),
        _padded(spans(card.stats) or card.cost, figures),
    )
    return _wrap(_text(spans(card.rules, "dim")), Text(" ").join(fields) + " ", width)
