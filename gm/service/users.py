"""Who is asking."""

from dataclasses import dataclass

from gm.store.store import Store
from gm.store.users import LOCAL
from gm.text import YOU


@dataclass(frozen=True, slots=True, kw_only=True)
class Login:
    """How a front end knows a person, such as by their id on Discord."""

    kind: str
    handle: str


@dataclass(frozen=True, slots=True, kw_only=True)
class User:
    id: str
    """Ours, and the same through every login."""
    name: str
    community: str = ""
    """The chat server that they are asking from, whose rules and leaderboard apply. Empty: none."""


LOCAL_USER = User(id=LOCAL, name=YOU)
"""Whoever has this machine's home folder."""


def public_name(store: Store, user: str) -> str:
    """One who has been forgotten, or has yet to play, has none of their own."""
    return store.users.name(user) or "A member"
