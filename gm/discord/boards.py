"""An update as one message: the story, what just happened, the board, and the controls."""

from collections.abc import Sequence

from gm.discord import moves
from gm.discord.controls import Button, ControlId, Row
from gm.discord.markup import escape, fitting, markdown
from gm.discord.screen import Screen, Section
from gm.service import Person, Update
from gm.service.art import Picture
from gm.text import clean, listing

_STORY, _TIP = 0xE8C872, 0x3BA55D
_STORY_LENGTH = 1500


def board(update: Update, picture: Picture | None, page: str = "", *, has_browser: bool = False) -> Screen:
    story = escape(clean(update.story.text, _STORY_LENGTH)) if update.story and update.story.finished else ""
    in_words = () if picture or update.waiting else update.screens.pocket
    news = (*(block for block in update.screens.caption if block not in in_words), *in_words)
    sections = [
        Section([f"*{story}*"] if story else [], _STORY, priority=1),
        Section(markdown(update.tips, typing_advice=False), _TIP, priority=2),
        Section(markdown(news, typing_advice=False), from_end=True),
    ]
    return Screen(_headline(update), sections, _controls(update, page, has_browser), picture)


def details(update: Update) -> Screen:
    """All that the picture shows, and the latest turn in full."""
    log = Section(markdown(update.log, typing_advice=False), 0x4E5058, from_end=True, priority=1)
    return Screen(sections=[log, Section(markdown(update.screens.pocket, typing_advice=False))])


def is_secret(update: Update) -> bool:
    """True if each player needs a private screen beside the public board."""
    return update.private_hands and update.is_shared


def _controls(update: Update, page: str, has_browser: bool) -> Sequence[Row]:
    control = ControlId.of(update)
    if update.over:
        rematch = [Button("Rematch", control.to("rematch"), "primary")] * (
            len(update.people) == 2 and update.is_shared
        )
        return [
            [*rematch, Button("Share to the channel", control.to("share", "board")), moves.details(update)]
        ]
    if update.seat is None:
        return [[Button("Open my hand", control.to("open"), "primary"), moves.details(update)]]
    return moves.rows_for(update, page, has_browser=has_browser)


def _headline(update: Update) -> str:
    title = f"**{escape(update.title)}** · {escape(update.summary)}"
    if update.over:
        verdicts = map(_verdict, update.people)
        return "\n".join(fitting([title, *verdicts, "Game over. /play starts another."], 2000))
    if update.waiting:
        lines = [title, "The Game Master is preparing what comes next…"]
        if progress := update.progress:
            lines += [escape(str(progress)), escape(listing(progress.names))]
        return "\n".join(lines)
    if not update.is_shared:
        return title
    clock = f" Time runs out <t:{int(update.deadline)}:R>." if update.deadline else ""
    return f"{title}\nWaiting for {listing(escape(p.name) for p in update.people if p.awaited)}.{clock}"


def _verdict(person: Person) -> str:
    text = f"{person.name}: {person.verdict or 'finished'}."
    if person.rank_news:
        text += f" {person.rank_news}"
    if person.unlocked:
        text += f" The campaign “{person.unlocked}” is now open."
    return escape(text)
