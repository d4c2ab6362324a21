"""The rules that hold in every front end: whose seat it is, what is ranked, and who may have a hint."""

from dataclasses import dataclass

from gm.errors import BadInput
from gm.service.actions import NewGame
from gm.service.users import User
from gm.store.users import LOCAL
from gm.store.watchers import Watchers
from gm.table.save import Save


class NotSeated(BadInput):
    def __init__(self) -> None:
        super().__init__("You are not playing in this game.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """What the owner of a public service allows everyone else. None is no limit."""

    daily_tokens: int | None = None
    daily_tokens_per_community: int | None = None
    daily_tokens_per_user: int | None = None
    games_per_community: int | None = None
    games_per_user: int | None = None
    idle_seconds: float | None = None
    """How long a game between people waits for a move."""
    challenge_seconds: float = 3600
    lobby_seconds: float = 120
    lobby_rank_gap: int = 200
    model_jobs: int = 12
    """Games whose content is made at once."""


def seat_of(user: User, save: Save, wanted: int | None = None) -> int:
    own = [seat for seat in (*save.awaited, *save.people) if save.row.seats[seat].member == user.id]
    if not own:
        raise NotSeated
    if wanted is not None and wanted not in own:
        raise BadInput("That seat is another player's: it is not your turn.")
    return own[0] if wanted is None else wanted


def place_of(user: User, save: Save, watchers: Watchers, wanted: int | None = None) -> int | None:
    """The user's seat, or None for one who watches, and so sees no hand."""
    if any(seat.member == user.id for seat in save.row.seats) or not watchers.has(save.row.id, user.id):
        return seat_of(user, save, wanted)
    return None


def is_ranked(new: NewGame) -> bool:
    """Not if the player could have made it easier, or has seen it before."""
    chosen = new.seed is not None or new.level or new.match or new.config
    is_sandbox = new.options.get("sandbox", "off").strip().casefold() != "off" or new.options.get("position")
    return new.ranked and new.players == 1 and not chosen and not is_sandbox


def hint_refusal(save: Save) -> str | None:
    if len(save.people) > 1:
        return "There are no hints in a game between people."
    if save.row.ranked and save.row.seats[save.people[0]].member != LOCAL:
        return "There are no hints in a game that counts for a shared leaderboard. An unranked one has them."
    return None
