"""The routes that bring others in: guests, and links to play or to watch."""

from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter, HTTPException, Request
from limits import RateLimitItemPerHour
from pydantic import AfterValidator, BaseModel, Field

from gm.service import Link
from gm.text import YOU, clean
from gm.web.credentials import COMMUNITY
from gm.web.site import Player, TheSite, Visitor, address_of

router = APIRouter(prefix="/api", tags=["friends"])


def _plain_name(name: str) -> str:
    if (name := clean(name)).casefold() in ("", YOU.casefold()):
        raise ValueError("choose a name that others can call you by")
    return name


Name = Annotated[str, Field(max_length=32), AfterValidator(_plain_name)]


class Arrival(BaseModel):
    name: Name
    code: str | None = Field(None, description="That of a link, unless the server admits anyone.")


class Invite(BaseModel):
    game: str
    name: Name


class Naming(BaseModel):
    name: Name


@dataclass(frozen=True, slots=True)
class Door:
    admits_anyone: bool


@dataclass(frozen=True, slots=True)
class Guest:
    token: str


@router.get("/guests")
def door(site: TheSite, _: Visitor) -> Door:
    """This needs no token."""
    return Door(site.config.guests == "anyone")


@router.post("/guests")
def admit_guest(site: TheSite, _: Visitor, request: Request, arrival: Arrival) -> Guest:
    """This needs no token."""
    if site.config.guests != "anyone":
        if not arrival.code:
            raise HTTPException(403, "This server is by invitation. Ask its owner for a link.")
        site.service.links.look(None, arrival.code)
    site.count(address_of(request), RateLimitItemPerHour(site.config.new_guests_an_hour))
    return Guest(site.credentials.new_guest(arrival.name))


@router.post("/links")
def invite(site: TheSite, user: Player, wanted: Invite) -> Link:
    """A lobby that seats whoever follows its link."""
    return site.service.links.invite(replace(user, name=wanted.name), wanted.game, COMMUNITY)


@router.post("/games/{save}/link")
def let_watch(site: TheSite, user: Player, save: str) -> Link:
    return site.service.links.to_watch(user, save)


@router.get("/links/{code}")
def look(site: TheSite, user: Visitor, code: str) -> Link:
    """The code is credential enough."""
    return site.service.links.look(user, code)


@router.post("/links/{code}/seat")
def follow(site: TheSite, user: Player, code: str, naming: Naming) -> Link:
    """Take a seat, or a place to watch if the game has begun."""
    return site.service.links.follow(replace(user, name=naming.name), code)


@router.delete("/links/{code}/seat", status_code=204)
def leave(site: TheSite, user: Player, code: str) -> None:
    site.service.links.leave(user, code)


@router.post("/links/{code}/start")
def begin(site: TheSite, user: Player, code: str) -> Link:
    """Bots take the empty seats."""
    return site.service.links.begin(user, code)
