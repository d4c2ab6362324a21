"""The routes that play a game."""

from collections.abc import AsyncIterable
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel, Field

from gm.errors import Failure
from gm.service import MAX_SEED, Action, Listed, NewGame, Update, User
from gm.web import wire
from gm.web.refusals import refusal_of
from gm.web.site import Player, TheSite

router = APIRouter(prefix="/api/games", tags=["games"])

Word = Annotated[str, Field(max_length=100)]
Count = Annotated[int, Field(ge=0, le=MAX_SEED)]


class Start(BaseModel):
    game: Word
    theme: str | None = None
    seed: Annotated[int, Field(ge=-MAX_SEED, le=MAX_SEED)] | None = None
    campaign: Word | None = None
    level: Annotated[int, Field(ge=1, le=10)] | None = None
    players: Annotated[int, Field(ge=1, le=8)] | None = Field(
        None, description="People who share one screen."
    )
    options: dict[Word, Word] | None = None
    voice: Word | None = None
    daily: bool | None = None
    ranked: bool | None = None


class Act(BaseModel):
    line: str = Field(description="A choice's line, or any other that the terminal takes.")
    decision: int | None = Field(None, description="That of the update which the player was looking at.")
    seat: int | None = Field(None, description="For a user with several.")


def _answer(update: Update, user: User) -> Response:
    return Response(wire.update_json(update, user), media_type="application/json")


@router.get("")
def list_games(site: TheSite, user: Player) -> list[wire.Saved]:
    """Newest first."""
    return list(map(_saved, site.service.saves.listing(user)))


def _saved(game: Listed) -> wire.Saved:
    return wire.Saved(
        save=game.name, game=game.game, summary=game.progress, over=game.over, updated=game.updated
    )


@router.post("", response_model=wire.Update)
def start_game(site: TheSite, user: Player, wanted: Start) -> Response:
    new = NewGame(
        game=wanted.game,
        themes=() if wanted.theme is None else (wanted.theme,),
        seed=wanted.seed,
        campaign=wanted.campaign,
        level=wanted.level,
        players=wanted.players or 1,
        options=wanted.options or {},
        voice=wanted.voice,
        daily=bool(wanted.daily),
        ranked=wanted.ranked is not False,
    )
    return _answer(site.service.start_or_resume(user, new), user)


@router.get("/{save}", response_model=wire.Update)
def get_game(site: TheSite, user: Player, save: str) -> Response:
    return _answer(site.service.attend(user, save), user)


@router.delete("/{save}", status_code=204)
def delete_game(site: TheSite, user: Player, save: str) -> None:
    site.service.saves.delete_own(user, save)


@router.post("/{save}/actions", response_model=wire.Update, responses={409: {"model": wire.Refusal}})
async def act(site: TheSite, user: Player, save: str, wanted: Act) -> Response:
    action = Action(line=wanted.line, decision=wanted.decision, seat=wanted.seat)
    with site.streams.moving(save) as made:

        def move() -> Response:
            made.append(update := site.service.act(user, save, action))
            return _answer(update, user)

        return await run_in_threadpool(move)


def _first_update(
    site: TheSite,
    user: Player,
    save: str,
    since: Annotated[Count | None, Query()] = None,
    seat: int | None = None,
    last_event_id: Annotated[Count | None, Header()] = None,
) -> Update:
    """Made before the stream begins, so that a refusal still has its status."""
    return site.service.attend(user, save, seat=seat, since=since if last_event_id is None else last_event_id)


@router.get("/{save}/updates", response_class=EventSourceResponse)
async def stream_updates(
    site: TheSite, user: Player, first: Annotated[Update, Depends(_first_update)]
) -> AsyncIterable[ServerSentEvent]:
    """Each event's data is an `Update`. One named `refusal` ends the stream."""

    def event(update: Update) -> ServerSentEvent:
        return ServerSentEvent(raw_data=wire.update_json(update, user), id=str(update.revision))

    yield event(first)
    try:
        async for update in site.streams.after(first):
            yield event(update)
    except Failure as failure:
        yield ServerSentEvent(event="refusal", data=refusal_of(failure, first.save)[1])
