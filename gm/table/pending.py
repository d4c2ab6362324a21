"""Moves made on a save in memory, gathered for one transaction."""

import time
from dataclasses import asdict, replace

from engine.game import Content, Event, Move, write_move
from engine.rng import Rng
from gm.games.records import dump_records, dump_state
from gm.store.games import GameRow
from gm.store.logs import Entry
from gm.store.results import ResultRow
from gm.table.save import Save
from gm.table.thinking import plan, think


class PendingMoves:
    def __init__(self, save: Save, idle_limit: float | None) -> None:
        self._row, self._kit, self._game = save.row, save.kit, save.kit.game
        self._idle_limit = idle_limit if save.is_shared else None
        self._phase = self._game.phase(save.state)
        self._decisions = list(save.row.decisions)
        self._new_phase = not save.row.length
        self.state = self._game.copy(save.state)
        self.entries: list[Entry] = []
        self.events: list[Event] = []

    def move(self, seat: int, move: Move) -> None:
        log: list[Event] = []
        self._game.apply(self.state, seat, move, log)
        self._decisions[seat] += 1
        self._note(Entry(seat, write_move(move), None, dump_records(log)), log)

    def supply(self, content: Content) -> None:
        log: list[Event] = []
        self._game.supply(self.state, content, log)
        self._note(Entry(None, None, dump_records([content]), dump_records(log)), log)

    def _note(self, entry: Entry, events: list[Event]) -> None:
        self.entries.append(entry)
        self.events += events
        if (phase := self._game.phase(self.state)) != self._phase:
            self._phase, self._new_phase = phase, True
            self._decisions = [number + 1 for number in self._decisions]

    def let_bots_answer(self) -> None:
        game, seats = self._game, self._row.seats
        while bots := [seat for seat in game.actors(self.state) if seats[seat].member is None]:
            seat = bots[0]
            # Seeded by the place in the log, so that closing and resuming changes no move.
            rng = Rng.seeded(self._row.seed, "bot", self._row.length + len(self.entries))
            level = game.level(self.state, seat) or seats[seat].level
            for move in think(self._kit, self.state, plan, seat, level, rng):
                self.move(seat, move)

    def row(self, *, undoable: bool, continues: bool) -> GameRow:
        """`continues`: these moves follow the same seat's, which can still be undone."""
        row, over = self._row, self._game.winners(self.state) is not None
        undoable = undoable and not over and not any(event.reveals for event in self.events)
        onlooker = self._game.view(self.state, None)
        return replace(
            row,
            snapshot=dump_state(self.state),
            length=row.length + len(self.entries),
            decisions=tuple(self._decisions),
            checkpoint=(row.checkpoint if continues else row.snapshot) if undoable else None,
            undoable=len(self.entries) + (row.undoable if continues else 0) if undoable else 0,
            over=over,
            progress=self._kit.presenter.progress(onlooker),
            deadline=None if over else self._deadline(self._kit.rules.time_limit(onlooker)),
        )

    def results(self) -> list[ResultRow]:
        """Of the people for whom the game is now over."""
        row = self._row
        return [
            ResultRow(
                game_id=row.id,
                seat=number,
                member=seat.member,
                guild=row.guild,
                game=row.game,
                name=row.name,
                ranked=row.ranked,
                **asdict(result),
            )
            for number, seat in enumerate(row.seats)
            if seat.member and (result := self._kit.rules.result(self._game.view(self.state, number)))
        ]

    def _deadline(self, limit: float | None) -> float | None:
        if limit is not None:
            return time.time() + limit if self._new_phase or not self._row.deadline else self._row.deadline
        if self._idle_limit:
            return time.time() + self._idle_limit
        return None
