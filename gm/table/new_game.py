"""A new game's name and seats."""

from collections.abc import Sequence

from gm.errors import BadInput
from gm.games.kit import AnyKit, Setup
from gm.store.games import Seat
from gm.store.users import LOCAL
from gm.text import clean

MAX_NAME = 60


def check_name(name: str) -> str:
    if not name or name != clean(name) or len(name) > MAX_NAME:
        raise BadInput(f"A save's name takes 1 to {MAX_NAME} characters of plain text.")
    return name


def seats_for(kit: AnyKit, setup: Setup, members: Sequence[str]) -> tuple[Seat, ...]:
    """People first, and then bots. Without `members`, all the people are the local player."""
    if not 1 <= len(setup.people) <= kit.seats:
        raise BadInput(f"{kit.title} is for 1 to {kit.seats} people.")
    sitters: list[str | None] = [*(members or [LOCAL] * len(setup.people))]
    sitters += [None] * (kit.seats - len(sitters))
    return tuple(Seat(member, setup.level or kit.default_level) for member in sitters)
