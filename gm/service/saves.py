"""Finding and deleting stored games."""

import time

from gm.errors import BadInput
from gm.service.tokens import Tokens
from gm.service.users import User
from gm.store.community import Running
from gm.store.games import Listed
from gm.store.places import Place
from gm.store.store import Store
from gm.table.new_game import check_name
from gm.text import clean

_LISTED = 25


class NotOwn(BadInput):
    def __init__(self, name: str) -> None:
        super().__init__(f"You have no game called “{clean(name, 60)}” here.")


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store

    def exists(self, name: str) -> bool:
        return self._store.games.exists(check_name(name))

    def name_of(self, game_id: int) -> str:
        if (name := self._store.games.name_of(game_id)) is None:
            raise BadInput("This game no longer exists.")
        return name

    def community_of(self, name: str) -> str:
        return self._store.games.guild_of(name) or ""

    def everyones(self) -> list[Listed]:
        return self._store.games.listing()

    def listing(self, user: User) -> list[Listed]:
        """Newest first."""
        return self._store.games.listing(user.id)

    def latest(self, user: User) -> str:
        if not (saves := self._store.games.listing(user.id)):
            raise BadInput("You have no game here yet.")
        return saves[0].name

    def latest_running(self, user: User, game: str | None) -> str | None:
        running = (save for save in self._store.games.listing(user.id) if not save.over)
        return next((save.name for save in running if game in (None, save.game)), None)

    def of(self, user: User) -> list[Running]:
        """In the user's community: the running ones first, and the newest of those first."""
        return self._store.community.games_of(user.id, user.community)

    def running_in(self, community: str, containing: str) -> list[Running]:
        return self._store.community.running_in(community, containing, _LISTED)

    def find(self, user: User, name: str | None, *, rather: str | None = None) -> str:
        """The user's game of that name. Without one, `rather` if it is theirs, or else their latest."""
        names = [game.name for game in self.of(user)]
        if name is not None and name not in names:
            raise NotOwn(name)
        if not names:
            raise BadInput("You have no game here yet.")
        return name or (rather if rather and rather in names else names[0])

    def delete_own(self, user: User, name: str) -> Place | None:
        """It opens no snapshot, so that a damaged game can be deleted too."""
        if name not in (own.name for own in self.listing(user)):
            raise NotOwn(name)
        row = self._store.games.get(name)
        if {seat.member for seat in row.seats} - {user.id, None}:
            raise BadInput("A game between people is not yours alone to delete. Concede to leave it.")
        return self.delete(name)

    def end(self, community: str, name: str) -> Place | None:
        """Delete any running game of a community, for its administrators."""
        if name not in (game.name for game in self.running_in(community, name)):
            raise BadInput(f"No game called “{clean(name, 60)}” is running on this server.")
        return self.delete(name)

    def check_exists(self, name: str) -> None:
        self._store.games.id_of(name)

    def delete(self, name: str) -> Place | None:
        """Returns where its board was."""
        place = self._store.places.of(game_id := self._store.games.id_of(name))
        self._store.games.delete(game_id)
        return place

    def forget(self, user: User) -> list[Place]:
        """Delete all of a user's data, and return where the boards of their games were."""
        if name := self._store.community.shared_game_of(user.id):
            raise BadInput(f"Others are still playing “{name}” with you. Finish or concede it first.")
        Tokens(self._store).revoke(user)
        return self._store.community.forget(user.id, time.time())
