"""Starting a game, and who may."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import TypeVar

from gm.content.themes import check_theme
from gm.errors import BadInput
from gm.games import kit_for
from gm.games.kit import Setup
from gm.service.actions import NewGame
from gm.service.communities import Communities
from gm.service.daily import daily_seed
from gm.service.policy import Limits, is_ranked
from gm.service.users import User, public_name
from gm.store.games import NameTaken
from gm.store.invitations import STARTING
from gm.store.users import LOCAL
from gm.table.save import Report
from gm.table.table import Table
from gm.text import clean

T = TypeVar("T")

_SEED_CYCLE = 60
"""Every number of parts up to six divides it."""
_MAX_NAME = 32


class CommunityFull(BadInput):
    def __init__(self, most: int) -> None:
        super().__init__(f"This server has reached its limit of {most} running games.")


def check_new_game(new: NewGame) -> NewGame:
    """What can be found wrong without the database."""
    if new.daily and new.is_customised:
        raise BadInput("The daily challenge is the same for everyone, so it takes no other choices.")
    return replace(new, game=kit_for(new.game).name, themes=tuple(map(check_theme, new.themes)))


class Starter:
    def __init__(self, table: Table, communities: Communities, limits: Limits) -> None:
        self._table, self._store, self._communities, self._limits = table, table.store, communities, limits

    def check_can_join(self, user: User, themes: Sequence[str] = ()) -> None:
        """Refuse one more game beyond the owner's limits. From here on, others may see the user's name."""
        if user.id != LOCAL:
            self._check_room(user)
            self._communities.check_words(user.community, " ".join(themes))
            self.publish_name(user)

    @contextmanager
    def admitting(self, user: User, themes: Sequence[str] = ()) -> Iterator[None]:
        """For seating a user in an invitation. No process admits anyone between the check and the seat."""
        with self._store.exclusively(STARTING):
            self.check_can_join(user, themes)
            yield

    def last_check(self, user: User) -> Callable[[], None] | None:
        """To run as a game is stored, since another process may have started one meanwhile."""
        return None if user.id == LOCAL else partial(self._check_room, user)

    def _check_room(self, user: User) -> None:
        store, community = self._store, user.community
        if (most := self._limits.games_per_user) is not None:
            running = sum(not game.over for game in store.community.games_of(user.id, community))
            running += sum(user.id in open.members for open in store.invitations.in_guild(community))
            if running >= most:
                raise BadInput(
                    f"You have reached the limit of {running} running here. Finish or delete a game."
                )
        self._check_community_room(community)

    def _check_community_room(self, community: str) -> None:
        most = self._limits.games_per_community
        if community and most and self._store.community.count_running(community) >= most:
            raise CommunityFull(most)

    def publish_name(self, user: User) -> None:
        self._store.users.set_name(user.id, clean(user.name, _MAX_NAME))

    def against_bots(self, user: User, new: NewGame) -> Report:
        new = check_new_game(new)
        self.check_can_join(user, new.themes)
        name = clean(user.name, _MAX_NAME)
        setup = Setup(
            seed=self._next_seed(user, new.game) if new.seed is None else new.seed,
            people=(name,) if new.players == 1 else tuple(f"Player {n + 1}" for n in range(new.players)),
            themes=new.themes,
            level=new.level,
            campaign=new.campaign,
            match=new.match or 1,
            options=new.options,
            config=new.config,
            hot_seat=new.players > 1,
        )
        if new.daily:
            setup = replace(setup, seed=daily_seed(), themes=("Random",))
        members, ranked = [user.id] * new.players, is_ranked(new)

        def create(save: str) -> Report:
            return self._table.create(
                save,
                new.game,
                setup,
                members,
                guild=user.community,
                ranked=ranked,
                voice=new.voice,
                admit=self.last_check(user),
            )

        return self.under_a_free_name(user.id, new.game, create) if new.save is None else create(new.save)

    def _next_seed(self, user: User, game: str) -> int:
        """Random, but for its remainder, which follows that of the user's last game and picks the rivals."""
        last = self._store.community.last_seed(user.id, game)
        seed = secrets.randbits(40 if user.id == LOCAL else 62)
        return seed if last is None else seed - seed % _SEED_CYCLE + (last + 1) % _SEED_CYCLE

    def together(self, community: str, game: str, users: Sequence[str], theme: str) -> Report:
        """The game of a challenge or a lobby. Nobody chose its seed or its bots, so it is ranked.

        The caller holds `STARTING`. Other games may have filled the community since the invitation opened.
        """
        self._check_community_room(community)
        # Where a game has an hourglass, it keeps an absent player from holding the others up.
        timed = len(users) > 1 and "timer" in kit_for(game).rules.options
        setup = Setup(
            seed=secrets.randbits(62),
            people=tuple(public_name(self._store, user) for user in users),
            themes=(theme,) if theme else (),
            options={"timer": "on"} if timed else {},
        )
        create = partial(
            self._table.create, game=game, setup=setup, members=users, guild=community, ranked=True
        )
        return self.under_a_free_name(users[0], game, create)

    def under_a_free_name(self, user: str, stem: str, create: Callable[[str], T]) -> T:
        """Counted at home. Elsewhere it is random, as many start games at once and share the names."""
        endings = count(1) if user == LOCAL else iter(lambda: secrets.token_hex(3), None)
        while True:
            if not self._store.games.exists(name := f"{stem}-{next(endings)}"):
                with suppress(NameTaken):  # another process took it meanwhile
                    return create(name)
