"""The routes beside a game's moves: its replay, its picture and its cards' art."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response

from gm.service import Blocks
from gm.web.site import Player, TheSite
from gm.web.wire import Tableau

router = APIRouter(prefix="/api/games/{save}", tags=["games"])


@dataclass(frozen=True, slots=True, kw_only=True)
class ReplayStep:
    summary: str
    tableau: Tableau | None
    board: Blocks
    log: Blocks


@dataclass(frozen=True, slots=True, kw_only=True)
class ReplayPage:
    steps: list[ReplayStep]
    count: int


@router.get("/replay")
def replay(site: TheSite, user: Player, save: str, start: Annotated[int, Query(ge=0)] = 0) -> ReplayPage:
    """Some of a finished game's steps, as this user saw them."""
    steps, count = site.service.replays.page(user, save, start)
    shown = [
        ReplayStep(
            summary=step.summary,
            tableau=step.screens.tableau,
            board=() if step.screens.tableau else step.screens.board,
            log=step.log,
        )
        for step in steps
    ]
    return ReplayPage(steps=shown, count=count)


@router.get("/picture", response_class=Response)
def picture(site: TheSite, user: Player, save: str) -> Response:
    """The board, or a campaign's legacy, as a PNG."""
    drawn = site.service.art.board(site.service.current(user, save))
    return _image(drawn.paint("PNG") if drawn else None, "png")


@router.get("/art")
def list_art(site: TheSite, user: Player, save: str) -> list[str]:
    """The cards in sight that have a painting, or a writer's picture."""
    return site.service.art.ready(site.service.current(user, save))


@router.get("/art/{card:path}", response_class=Response)
def art(site: TheSite, user: Player, save: str, card: str) -> Response:
    return _image(site.service.art.of_card(site.service.current(user, save), card), "webp")


def _image(data: bytes | None, format: str) -> Response:
    if data is None:
        raise HTTPException(404, "There is no picture of that.")
    return Response(data, media_type=f"image/{format}")
