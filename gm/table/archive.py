"""Moving a save between machines as one JSON file."""

import json
from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from gm.content.campaign_files import Files, digest, places_in, read_all, unpack
from gm.content.game_content import CARRIED
from gm.content.voices import FOLDER as VOICES
from gm.errors import BadInput
from gm.files.finding import slug
from gm.files.writing import new_folder
from gm.games.records import Document
from gm.store.games import MAX_SEED, Damaged, GameRow, Seat
from gm.store.logs import Entry
from gm.store.users import LOCAL
from gm.table.new_game import check_name
from gm.table.replay import refuse_if_secret
from gm.table.save import IMPORTED, IMPORTED_CONTENT, Save
from gm.table.table import Table
from gm.table.trial import Candidate, try_out
from gm.validation import validate

FORMAT_VERSION = 1
MAX_BYTES = 32 << 20
MAX_ENTRIES = 50_000


class _Seat(BaseModel):
    person: bool
    level: Annotated[int, Field(ge=1, le=10)]


class _Entry(BaseModel):
    seat: Annotated[int, Field(ge=0)] | None
    move: Annotated[str, Field(max_length=1000)] | None
    content: Annotated[list[Document], Field(max_length=1)] | None
    events: Annotated[list[Document], Field(fail_fast=True)]


class _Carried(BaseModel):
    model_config = ConfigDict(defer_build=True)

    files: Files = {}


class _Export(_Carried):
    format: Literal["gamemaster"]
    version: int
    name: str
    game: str
    rules_version: Annotated[int, Field(ge=1, le=MAX_SEED)]
    seed: Annotated[int, Field(ge=-MAX_SEED, le=MAX_SEED)]
    voice: Annotated[str, Field(max_length=60)] | None
    seats: Annotated[list[_Seat], Field(max_length=8)]
    opening: Document
    snapshot: Document
    log: Annotated[list[_Entry], Field(max_length=MAX_ENTRIES, fail_fast=True)]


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
        files=_own_files(table, save),
    ).model_dump_json()


def _own_files(table: Table, save: Save) -> dict[str, str]:
    """What another machine would lack: its campaign's files, and a voice of the user's that it names."""
    content = table.content_for(save.row)
    content.backdrop = save.kit.story.scene(save.view(None)).backdrop
    voice = f"{VOICES}/{slug(save.row.voice or content.backdrop.voice or '')}.md"
    named = {place: path for place, path in places_in(content.home).items() if place == voice}
    files = read_all(named | (places_in(content.folder) if content.folder else {}))
    return validate(_Carried, {"files": files}, f"The files of “{save.row.name}”").files


def restore(
    table: Table,
    data: object,
    origin: str,
    name: str | None = None,
    *,
    member: str = LOCAL,
    guild: str = "",
    afresh: bool = False,
    with_files: bool = True,
    admit: Callable[[], None] | None = None,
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
        name=check_name(name or file.name),
        game=file.game,
        rules_version=file.rules_version,
        seed=file.seed,
        seats=seats,
        snapshot=json.dumps(file.snapshot),
        decisions=(0,) * len(seats),
        guild=guild,
        voice=file.voice,
        length=len(entries),
    )
    opening = json.dumps(file.opening)
    content = json.dumps([record for entry in file.log for record in entry.content or ()])
    try:
        row = try_out(Candidate(row=row, opening=opening, entries=entries, content=content, afresh=afresh))
    except BadInput as refusal:
        raise BadInput(f"{origin} cannot be imported. {refusal}") from None
    notes = {IMPORTED: "yes"}
    if file.files and with_files:
        notes[CARRIED] = digest(file.files)
        if not (folder := table.settings.home / CARRIED / notes[CARRIED]).exists():
            with new_folder(folder) as draft:
                unpack(file.files, draft)
    if afresh:
        opening, entries, notes[IMPORTED_CONTENT] = row.snapshot, [], content
    return Save.open(table.store.games.create(row, opening, entries, notes, admit=admit))
