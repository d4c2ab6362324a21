"""The one door to everything that is stored."""

from pathlib import Path

from gm.store.community import Community
from gm.store.database import Database
from gm.store.games import Games
from gm.store.invitations import Invitations
from gm.store.places import Places
from gm.store.results import Results
from gm.store.usage import Usage


class Store:
    def __init__(self, path: Path) -> None:
        self.db = Database(path)
        self.games = Games(self.db)
        self.results = Results(self.db)
        self.usage = Usage(self.db)
        self.places = Places(self.db)
        self.invitations = Invitations(self.db)
        self.community = Community(self.db)

    def fact(self, owner: str, key: str) -> str | None:
        """Something small that is remembered about a member, a server or a model."""
        value: str | None = self.db.value("SELECT value FROM facts WHERE owner = ? AND key = ?", owner, key)
        return value

    def set_fact(self, owner: str, key: str, value: str) -> None:
        self.db.insert("facts", {"owner": owner, "key": key, "value": value}, "REPLACE")

    def first_time(self, owner: str, key: str) -> bool:
        """True once for each owner and key."""
        if self.fact(owner, key) is not None:
            return False
        self.set_fact(owner, key, "")
        return True
