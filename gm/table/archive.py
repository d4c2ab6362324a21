"""Moving a save between machines as one JSON file."""

import json
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_jsonable_python

from engine.game import LEVELS, Event, seen_by
from engine.rng import Rng
from gm.errors import BadInput, Failure
from gm.files.reading import MAX_BYTES as MAX_FILE
from gm.games.records import dump_state, load_records, load_state
from gm.store.games import MAX_SEED, Damaged, Entry, GameRow, Seat
from gm.table.replay import refuse_if_secret, retrace
from gm.table.save import LOCAL, Save
from gm.table.table import IMPORTED, IMPORTED_CONTENT, Table, check_name
from gm.text import clean
from gm.validation import validate

FORMAT_VERSION = 1
MAX_BYTES = 32 << 20
MAX_ENTRIES = 50_000
_MAX_NUMBER = 999_999
_MAX_TUNED = 1000
_MAX_TEXT = 2000
# Generators, and Mana Fields' sets of cells.
_BITS = frozenset({"state", "ground", "gems", "torn", "frozen"})
_TRIAL_PLANS = 24


class _Seat(BaseModel):
    person: bool
    level: Annotated[int, Field(ge=1, le=10)]


class _Entry(BaseModel):
    seat: Annotated[int, Field(ge=0)] | None
    move: Annotated[str, Field(max_length=1000)] | None
    content: Annotated[list[dict[str, Any]], Field(max_length=1)] | None
    events: Annotated[list[dict[str, Any]], Field(fail_fast=True)]


class _Export(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: Literal["gamemaster"]
    version: int
    name: str
    game: str
    rules_version: Annotated[int, Field(ge=1, le=MAX_SEED)]
    seed: Annotated[int, Field(ge=-MAX_SEED, le=MAX_SEED)]
    voice: Annotated[str, Field(max_length=60)] | None
    seats: Annotated[list[_Seat], Field(max_length=8)]
    opening: dict[str, Any]
    snapshot: dict[str, Any]
    log: Annotated[list[_Entry], Field(max_length=MAX_ENTRIES, fail_fast=True)]


def _check_sizes(data: Any, key: str = "", most: int = _MAX_NUMBER) -> None:
    """The engine trusts a state, so an edited number could have it fill the memory or loop for hours."""
    if isinstance(data, dict):
        if key == "rungs" and data["level"] not in LEVELS:
            raise BadInput("A rung's level is out of range.")
        for inner, value in data.items():
            _check_sizes(value, inner, _MAX_TUNED if inner == "rules" else most)
    elif isinstance(data, list):
        for item in data:
            _check_sizes(item, key, most)
    elif isinstance(data, str):
        if len(data) > (MAX_FILE if key == "config" else _MAX_TEXT):
            raise BadInput(f"Its “{clean(key, 40)}” is too long.")
    elif data is not None and key != "seed" and not (data >= 0 if key in _BITS else abs(data) <= most):
        raise BadInput(f"Its “{clean(key, 40)}” is out of range.")


def _try_out(save: Save) -> None:
    """Play a copy some way on. No log vouches for an opening, which may be well formed and yet impossible."""
    kit, game, rng = save.kit, save.kit.game, Rng(0)
    state, events = game.copy(save.state), list[Event]()
    for _ in range(_TRIAL_PLANS):
        view = game.view(state, save.people[0])
        (
            kit.presenter.board(view),
            kit.presenter.view_json(view),
            kit.rules.result(view),
            kit.presenter.tell(seen_by(events, None), view),
        )
        kit.story.scene(game.view(state, None))
        events.clear()
        if game.need(state) is not None or game.winners(state) is not None:
            return
        seat = game.actors(state)[0]
        for move in game.bot(1).plan(state, seat, rng):
            game.apply(state, seat, move, events)


def export(table: Table, save: Save) -> str:
    refuse_if_secret(save)
    row = save.row
    try:
        log = [
            _Entry(
                seat=e.seat, move=e.move, content=json.loads(e.content or "null"), events=json.loads(e.events)
            )
            for e in table.store.games.log(row)
        ]
        opening = json.loads(table.store.games.opening(row))
    except ValueError as error:
        raise Damaged(row.name, error) from None
    return _Export(
        format="gamemaster",
        version=FORMAT_VERSION,
        name=row.name,
        game=row.game,
        rules_version=row.rules_version,
        seed=row.seed,
        voice=row.voice,
        seats=[_Seat(person=bool(seat.member), level=seat.level) for seat in row.seats],
        opening=opening,
        snapshot=json.loads(row.snapshot),
        log=log,
    ).model_dump_json()


def restore(
    table: Table,
    data: Any,
    origin: str,
    name: str | None = None,
    *,
    member: str = LOCAL,
    guild: str = "",
    afresh: bool = False,
) -> Save:
    """Store an export as a new, unranked save, once its log is seen to lead to its snapshot.

    `afresh` starts it from the beginning instead, with the content that it met on the way.
    """
    if not isinstance(data, dict) or data.get("format") != "gamemaster":
        raise BadInput(f"{origin} is not a gamemaster export.")
    if isinstance(data.get("version"), int) and data["version"] > FORMAT_VERSION:
        raise BadInput(f"{origin} was written by a newer gamemaster. Upgrade gamemaster to import it.")
    file = validate(_Export, data, origin)
    seats = tuple(Seat(member if seat.person else None, seat.level) for seat in file.seats)
    entries = [
        Entry(e.seat, e.move, json.dumps(e.content) if e.content else None, json.dumps(e.events))
        for e in file.log
    ]
    row = GameRow(
        check_name(name or file.name), file.game, file.rules_version, file.seed, seats,
        json.dumps(file.snapshot), (0,) * len(seats), guild, voice=file.voice, length=len(entries),
    )  # fmt: skip
    opening = json.dumps(file.opening)
    imported_content = json.dumps([record for entry in file.log for record in entry.content or ()])
    try:
        save = Save.open(row)
        game = save.kit.game
        # As read, not as written: digits in quotes are read as a number too.
        _check_sizes(
            to_jsonable_python([save.state, load_state(game, opening), load_records(game, imported_content)])
        )
        if len(seats) != save.kit.seats or not save.people:
            raise Damaged(row.name, "its seats do not fit the game")
        for _ in retrace(save, opening, entries):
            pass
        if afresh:
            opening = dump_state(
                save.kit.rules.restart(load_state(game, opening), load_records(game, imported_content))
            )
            save = Save.open(replace(row, snapshot=opening, length=0, rules_version=game.rules_version))
        _try_out(save)
        kit = save.kit
        over, progress = kit.game.winners(save.state) is not None, kit.presenter.progress(save.view(None))
    except Failure as error:
        raise BadInput(f"{origin} cannot be imported. {error}") from None
    except Exception as error:  # noqa: BLE001
        raise BadInput(
            f"{origin} cannot be imported. Its game cannot be played: {clean(repr(error), 150)}"
        ) from None
    row = replace(save.row, game=kit.name, over=over, progress=progress)
    notes = {IMPORTED: "yes"} | ({IMPORTED_CONTENT: imported_content} if afresh else {})
    row = table.store.games.create(row, opening, () if afresh else entries, notes)
    return replace(save, row=row)
