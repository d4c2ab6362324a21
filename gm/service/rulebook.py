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
from gm.text import clean, listing

_COMMON = frozenset({
    "a", "about", "an", "and", "are", "can", "do", "does", "explain", "how", "i", "if", "in", "is", "it",
    "me", "mean", "my", "of", "on", "please", "s", "the", "to", "what", "when", "which", "who", "why", "work",
})  # fmt: skip
_OPENING_WORDS = 4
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


def _terms(text: str) -> list[str]:
    words = re.findall(r"[a-z]+-\d+|[^\W_]+", text.casefold().replace("tell me", ""))  # a tell is a rule
    return [f'"{word}"' for word in dict.fromkeys(words) if word not in _COMMON]


def passages(game: str, question: str, count: int, *, exact: bool = False) -> list[str]:
    """The passages that bear most on a question.

    An `exact` one has all its words and opens with one, or stands under a heading of just those words.
    """
    import sqlite_utils  # slow to import, and few games ask

    terms = _terms(question)
    if not (query := " OR ".join(terms)):
        return []
    if exact:
        for title, section in _sections(game).items():
            if _terms(title) == terms:
                return section[:count]
        query = " AND ".join([*terms, f"opening: ({query})"])
    every = (text for section in _sections(game).values() for text in section)
    with sqlite_utils.Database(memory=True, execute_plugins=False) as db:
        rules = db.table("rules")
        # A passage opens with what it is about, so its first words count twice.
        rules.insert_all({"opening": " ".join(text.split()[:_OPENING_WORDS]), "text": text} for text in every)
        rules.enable_fts(["opening", "text"], tokenize="porter")
        found = list(rules.search(query, limit=count, include_rank=True))
    return [row["text"] for row in found if row["rank"] < found[0]["rank"] / 2]


def look_up(game: str, topic: str) -> list[Block]:
    sections, topic = _sections(game), clean(topic)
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
