"""A finished game, a move at a time, as one user saw it."""

from dataclasses import dataclass
from itertools import islice

from engine.game import Event, seen_by
from gm.errors import BadInput
from gm.service.policy import place_of
from gm.service.updates import Blocks, Screens
from gm.service.users import User
from gm.table.replay import replayed
from gm.table.table import Table

STEPS_A_PAGE = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """A person's move, with the bots' answers and the content that followed it."""

    summary: str
    screens: Screens

    @property
    def log(self) -> Blocks:
        return self.screens.log


class Replays:
    def __init__(self, table: Table) -> None:
        self._table = table

    def page(self, user: User, game: str, start: int) -> tuple[list[Step], int]:
        """Some steps, and how many there are in all."""
        store, save = self._table.store, self._table.load(game)
        kit, seat = save.kit, place_of(user, save, store.watchers)
        if not save.row.over:
            raise BadInput("A game has a replay once it is over.")
        if save.row.rules_version < kit.game.rules_version:
            raise BadInput("This game began under older rules, so it cannot be played again.")
        log = store.games.log(save.row)
        moved = [number for number, entry in enumerate(log) if number and entry.seat in save.people]
        ends = [*moved, len(log)]
        wanted = ends[start : start + STEPS_A_PAGE]
        steps, events = list[Step](), list[Event]()
        for number, (state, happened) in enumerate(
            islice(replayed(self._table, save), max(wanted, default=0)), 1
        ):
            events += seen_by(happened, seat)
            if number in wanted:
                view = kit.game.view(kit.game.copy(state), seat)
                steps.append(Step(summary=kit.presenter.progress(view), screens=Screens(kit, view, events)))
            if number in ends:
                events = []
        return steps, len(ends)
