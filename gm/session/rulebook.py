"""Looking things up in a game's rules reference."""

import re
from functools import cache

from gm.files.finding import packaged
from gm.files.reading import read_text
from gm.games.blocks import (
    Block,
    heading,
    paragraph,
    typing_advice,
)
from gm.text import listing

_COMMON = frozenset({
    "a", "an", "and", "are", "can", "do", "does", "how", "i", "if", "in", "is", "it", "my", "of", "on", "the",
    "to", "what", "when", "which", "why", "work",
})  # fmt: skip
_TABLE = re.compile(r"(?:^ *\|.*\n?)+", re.MULTILINE)


def _as_list(table: re.Match[str]) -> str:
    """Each row may be shown alone, so a figure takes its column's heading along."""
    headings, _, *rows = ([cell.strip() for cell in row.split("|")[1:-1]] for row in table[0].splitlines())
    items = []
    for row in rows:
        cells = zip(headings, row, strict=False)
        items.append(
            " · ".join(f"{head} {cell}" if cell[:1].isdecimal() else cell for head, cell in cells if cell)
        )
    return "".join(f"- {item}\n" for item in items)


@cache
def _sections(game: str) -> dict[str, list[str]]:
    """Each heading's passages: a paragraph, a list item or a table row, without Markdown."""
    sections = {}
    for part in re.split(r"^## ", read_text(packaged("docs/rules") / f"{game}.md"), flags=re.MULTILINE)[1:]:
        title, _, body = part.partition("\n")
        passages = []
        for passage in re.split(r"\n\s*\n|\n(?=\s*(?:-|\d+\.) ?)", _TABLE.sub(_as_list, body)):
            passage = re.sub(r"\[([^]]+)\]\([^)]+\)", r"\1", passage)
            text = " ".join(re.sub(r"[*`]|^\s*(?:-|#+) ", "", passage).split())
            if any(map(str.isalnum, text)):
                passages.append(text)
        sections[title.strip()] = passages
    return sections


def _stems(text: str) -> set[str]:
    words = re.findall(r"[a-z]+-\d+|[^\W_]+", text.casefold())
    return {word if "-" in word else word.removesuffix("s")[:5] for word in words if word not in _COMMON}


def passages(game: str, question: str, count: int) -> list[str]:
    """The passages that share the question's rarest words."""
    every = [(passage, _stems(passage)) for section in _sections(game).values() for passage in section]
    weights = {stem: 1 / max(1, sum(stem in stems for _, stems in every)) for stem in _stems(question)}

    def relevance(entry: tuple[str, set[str]]) -> float:
        opening = _stems(entry[0][:16])
        return sum(weight * (1 + (stem in opening)) for stem, weight in weights.items() if stem in entry[1])

    ranked = sorted(every, key=relevance, reverse=True)[:count]
    return [entry[0] for entry in ranked if relevance(entry) > relevance(ranked[0]) / 2]


def look_up(game: str, topic: str) -> list[Block]:
    sections = _sections(game)
    contents = paragraph(
        (
            typing_advice("Type `rules` and a topic, a word or a rule's number. "),
            f"Topics: {listing(sections)}.",
        )
    )
    title = next((title for title in sections if title.casefold().startswith(topic.casefold())), None)
    found = sections[title] if title else passages(game, topic, 4)
    lines = [paragraph(passage, label="•") for passage in found]
    if not found:
        return [paragraph("The rules say nothing of that."), contents]
    return [heading(title or "Rules"), *lines, *([] if topic else [contents])]
