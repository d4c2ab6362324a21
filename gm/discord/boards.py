"""An update as one message: the story, what just happened, the board, and the controls."""

from collections.abc import Sequence

from gm.discord.controls import Button, ControlId, Row, rows_for
from gm.discord.markup import escape, fitting, markdown
from gm.discord.screen import Screen, Section
from gm.service import Person, Update
from gm.text import clean, listing

_STORY, _LOG, _TIP = 0xE8C872, 0x4E5058, 0x3BA55D
_STORY_LENGTH = 1500


def board(update: Update, picture: bytes | None, page: int = 0) -> Screen:
    story = escape(clean(update.story.text, _STORY_LENGTH)) if update.story and update.story.finished else ""
    sections = [
        Section(markdown(update.log), _LOG, from_end=True, priority=1),
        Section([f"*{story}*"] if story else [], _STORY, priority=2),
        Section(markdown(update.tips, typing_advice=False), _TIP, priority=3),
        Section(markdown(update.screens.pocket, typing_advice=False)),
    ]
    return Screen(_headline(update), sections, _controls(update, page), picture)


def _controls(update: Update, page: int) -> Sequence[Row]:
    if update.over:
        return ()
    if update.seat is None:
        return [[Button("Open my hand", ControlId("open", update.game_id), True)]]
    return rows_for(update, page)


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
