"""The routes behind the home screen: who is asking, what they can start, and what they have finished."""

from dataclasses import dataclass

from fastapi import APIRouter

from gm.service import LOCAL_USER, Campaign, catalogue
from gm.settings import OFFLINE, Pace
from gm.web.site import Player, TheSite

router = APIRouter(prefix="/api", tags=["home"])


@dataclass(frozen=True, slots=True, kw_only=True)
class Me:
    name: str
    is_owner: bool
    address: str
    """Where others reach this server, if its owner has said."""
    pace: Pace
    has_model: bool
    has_art: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class OnOffer:
    info: catalogue.GameInfo
    campaigns: list[Campaign]
    rank: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Catalogue:
    games: list[OnOffer]
    themes: list[catalogue.Suggestion]
    voices: list[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Finished:
    save: str
    game: str
    summary: str
    at: float


@router.get("/me")
def me(site: TheSite, user: Player) -> Me:
    settings = site.service.settings
    return Me(
        name=user.name,
        is_owner=user is LOCAL_USER,
        address=site.config.origin,
        pace=settings.pace,
        has_model=settings.model != OFFLINE,
        has_art=settings.image_model != OFFLINE or (settings.home / "art").is_dir(),
    )


@router.get("/catalogue")
def get_catalogue(site: TheSite, user: Player) -> Catalogue:
    home, standings = site.service.settings.home, site.service.standings
    games = [
        OnOffer(
            info=info,
            campaigns=catalogue.campaign_menu(home, info.name, standings.unlocked(user, info.name)),
            rank=standings.rank(user, info.name),
        )
        for info in catalogue.games()
    ]
    return Catalogue(games=games, themes=catalogue.suggestions(home), voices=catalogue.voices(home))


@router.get("/history")
def history(site: TheSite, user: Player) -> list[Finished]:
    """Newest first."""
    results = reversed(site.service.standings.history(user))
    return [Finished(save=each.name, game=each.game, summary=each.summary, at=each.at) for each in results]
