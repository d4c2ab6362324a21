"""An update as JSON. The page's types are made from these, by way of the API's schema."""

import time
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

from pydantic import JsonValue, TypeAdapter

from gm import service
from gm.service import Blocks, Choice, Lookup, Progress, Reply, Story, User, catalogue

if TYPE_CHECKING:
    Tableau = object
else:
    Tableau = reduce(or_, catalogue.tableau_types())


@dataclass(frozen=True, slots=True, kw_only=True)
class Sitter:
    seat: int
    name: str
    is_me: bool
    awaited: bool
    verdict: str | None
    rank: int | None
    """Their new Rank, if the game changed it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Update:
    """All that one seat, or an onlooker, may know of a game."""

    save: str
    game: str
    title: str
    revision: int
    since: int | None
    seat: int | None
    decision: int
    summary: str
    over: bool
    waiting: bool
    seconds_left: float | None
    people: tuple[Sitter, ...]
    private_hands: bool
    view: JsonValue
    tableau: Tableau | None
    board: Blocks
    choices: tuple[Choice, ...]
    lookups: tuple[Lookup, ...]
    may_undo: bool
    may_hint: bool
    events: tuple[JsonValue, ...]
    log: Blocks
    tips: Blocks
    notices: tuple[str, ...]
    story: Story | None
    progress: Progress | None
    reply: Reply | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Saved:
    save: str
    game: str
    summary: str
    over: bool
    updated: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Refusal:
    detail: str
    is_question: bool = False
    """True if the line `yes` would do what it proposes."""


_UPDATE = TypeAdapter(Update)


def update_json(update: service.Update, reader: User) -> str:
    tableau = update.screens.tableau
    people = tuple(
        Sitter(
            seat=person.seat,
            name=person.name,
            is_me=person.user == reader.id,
            awaited=person.awaited,
            verdict=person.verdict,
            rank=person.rank,
        )
        for person in update.people
    )
    sent = Update(
        save=update.save,
        game=update.game,
        title=update.title,
        revision=update.revision,
        since=update.since,
        seat=update.seat,
        decision=update.decision,
        summary=update.summary,
        over=update.over,
        waiting=update.waiting,
        seconds_left=update.deadline and max(0, update.deadline - time.time()),
        people=people,
        private_hands=update.private_hands,
        view=update.view,
        tableau=tableau,
        board=() if tableau else update.screens.board,
        choices=update.choices,
        lookups=update.lookups,
        may_undo=update.may_undo,
        may_hint=update.may_hint,
        events=update.events,
        log=update.log,
        tips=update.tips,
        notices=update.notices,
        story=update.story,
        progress=update.progress,
        reply=update.reply,
    )
    return _UPDATE.dump_json(sent).decode()
