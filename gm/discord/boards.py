"""A game as one message: the story, what just happened, the board, and the controls."""

import json
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from typing import Any

from engine.game import Event
from gm.discord import markup
from gm.discord.controls import Button, Row, Ticket, is_secret, rows_for
from gm.discord.screen import Screen, Section
from gm.games.blocks import (
    paragraph,
)
from gm.llm.request import Progress
from gm.session import screens
from gm.table.save import Save
from gm.table.table import Table
from gm.text import clean, listing

_STORY, _LOG, _TIP = 0xE8C872, 0x4E5058, 0x3BA55D
_STORY_LENGTH = 1000
_STORY_LASTS = 3
"""Moves for which narration stays up: a model's may arrive after the next one."""


def name_of(table: Table, member: str | None) -> str:
    return table.store.users.name(member or "") or "A member"


def keep_story(table: Table, save: Save, story: str) -> None:
    """Narration outlives the process, like the board. A late one never replaces a newer."""
    table.store.games.keep_newer_note(save.row.id, "story", save.row.revision, story)


def _story(table: Table, save: Save) -> tuple[int, str]:
    return table.store.games.numbered_note(save.row.id, "story") or (0, "")


def public_board(table: Table, save: Save, page: int = 0, progress: Progress | None = None) -> Screen:
    """What the thread shows. Alone against bots, a player has nobody to hide a hand from."""
    if is_secret(save):
        return _board(table, save, None, [[Button("Open my hand", Ticket("open", save.row.id), True)]])
    board = seat_board(table, save, (save.awaited or save.people)[0], page)
    if progress and save.waits_for_host:
        return replace(
            board, content=f"{board.content}\n{markup.escape(f'{progress}: {listing(progress.names)}')}"
        )
    return board


def seat_board(table: Table, save: Save, seat: int, page: int = 0) -> Screen:
    return _board(table, save, seat, rows_for(save, seat, page))


def _board(table: Table, save: Save, seat: int | None, rows: Sequence[Row]) -> Screen:
    kit, view = save.kit, save.view(seat)
    movers = [seat] if seat is not None and is_secret(save) else save.people
    events = table.events(save, seat, table.store.games.latest_run(save.row.id, movers))
    told_at, story = _story(table, save)
    story = markup.escape(clean(story, _STORY_LENGTH)) if save.row.revision - told_at <= _STORY_LASTS else ""
    sections = [
        Section(markup.markdown(kit.presenter.tell(events, view)), _LOG, from_end=True, priority=1),
        Section([f"*{story}*"] if story else [], _STORY, priority=2),
        Section(_tips(table, save, seat, events), _TIP, priority=3),
        Section(markup.markdown(kit.presenter.pocket(view), typing_advice=False)),
    ]
    return Screen(_headline(table, save), sections, () if save.row.over else rows, _picture(save, view))


def _tips(table: Table, save: Save, seat: int | None, events: Sequence[Event]) -> list[str]:
    """A lesson is given only once, so it is kept for as long as the decision that it was given for."""
    if seat is None or seat not in save.awaited:
        return []
    games, key, decision = table.store.games, f"tips {seat}", save.row.decisions[seat]
    given_for, tips = json.loads(games.note(save.row.id, key) or "[null, []]")
    if given_for != decision:
        tips = markup.markdown(screens.lessons(table, save, seat, events), typing_advice=False)
        if tips:
            games.set_note(save.row.id, key, json.dumps([decision, tips]))
    return list(tips)


def _picture(save: Save, view: Any) -> bytes | None:
    if (image := save.kit.presenter.picture(view)) is None:
        return None
    image.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def _headline(table: Table, save: Save) -> str:
    row = save.row
    title = f"**{markup.escape(save.kit.title)}** · {markup.escape(row.progress)}"
    names = {seat: markup.escape(name_of(table, row.seats[seat].member)) for seat in save.people}
    if row.over:
        verdicts = [f"{name}: {_verdict(table, save, seat)}" for seat, name in names.items()]
        return "\n".join(markup.fitting([title, *verdicts, "Game over. /play starts another."], 2000))
    if save.waits_for_host:
        return f"{title}\nThe Game Master is preparing what comes next…"
    if not save.is_shared:
        return title
    clock = f" Time runs out <t:{int(row.deadline)}:R>." if row.deadline else ""
    return f"{title}\nWaiting for {listing(names[seat] for seat in save.awaited)}.{clock}"


def _verdict(table: Table, save: Save, seat: int) -> str:
    if (result := save.kit.rules.result(save.view(seat))) is None:
        return "finished."
    lines = [paragraph(f"{result.summary}."), *screens.rank(table, save, seat)]
    if result.unlocks:
        lines.append(paragraph(f"The campaign “{result.unlocks}” is now open."))
    return " ".join(markup.markdown(lines))
