"""The one door to everything that is stored. Each method behind it is atomic by itself."""

from collections.abc import Callable
from pathlib import Path

from gm.store.community import Community
from gm.store.database import Database
from gm.store.exchanges import Exchanges
from gm.store.games import Games
from gm.store.invitations import Invitations
from gm.store.places import Places
from gm.store.requests import Requests
from gm.store.results import Results
from gm.store.sqlite.database import SqliteDatabase
from gm.store.usage import Usage
from gm.store.users import Users
from gm.store.watchers import Watchers


class BaseStore:
    """The store on any database."""

    def __init__(self, db: Database) -> None:
        self.db = db
        self.users = Users(self.db)
        self.games = Games(self.db)
        self.requests = Requests(self.db)
        self.results = Results(self.db)
        self.usage = Usage(self.db)
        self.exchanges = Exchanges(self.db)
        self.places = Places(self.db)
        self.invitations = Invitations(self.db)
        self.watchers = Watchers(self.db)
        self.community = Community(self.db)

    def fact(self, owner: str, key: str) -> str | None:
        """Something small that is remembered about a member, a server or a model."""
        value: str | None = self.db.value("SELECT value FROM facts WHERE owner = ? AND key = ?", owner, key)
        return value

    def set_fact(self, owner: str, key: str, value: str) -> None:
        row = {"owner": owner, "key": key, "value": value}
        self.db.insert("facts", row, "ON CONFLICT (owner, key) DO UPDATE SET value = excluded.value")

    def amend_fact(self, owner: str, key: str, change: Callable[[str | None], str]) -> str:
        """Store and return what `change` makes of a fact. Amendments made at once are all kept."""
        with self.db.transaction(lock=f"fact {owner} {key}"):
            self.set_fact(owner, key, value := change(self.fact(owner, key)))
        return value

    def first_time(self, owner: str, key: str) -> bool:
        """True once for each owner and key."""
        if self.fact(owner, key) is not None:  # the usual case, which need not wait for other writers
            return False
        row = {"owner": owner, "key": key, "value": ""}
        return bool(self.db.insert("facts", row, "ON CONFLICT DO NOTHING").rowcount)


class Store(BaseStore):
    db: SqliteDatabase

    def __init__(self, path: Path) -> None:
        super().__init__(SqliteDatabase(path))
