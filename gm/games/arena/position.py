"""Refereeing one battle from a position file."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.arena.cards.model import OPEN_GROUND
from engine.arena.match.battle import fight
from engine.arena.match.state import FORTRESS_HP, MAX_BUILDINGS, MAX_UNITS, Building, Match, Side, Unit
from engine.game import Event, seen_by
from engine.rng import Rng
from gm.games.arena.board import side_of
from gm.games.arena.card_files import Amount, CreatureEntry, ExactTerrainEntry, Positive, StructureEntry
from gm.games.arena.log import Teller
from gm.games.arena.wire import side_json
from gm.games.blocks import Block, bold, paragraph
from gm.games.kit import Json
from gm.games.records import record_json
from gm.validation import Name, Sentence, Written, load

_SIDES = ("player", "opponent")


class UnitEntry(CreatureEntry):
    id: Name
    order: Amount
    poison: Amount = 0
    stunned: bool = False
    token: bool = False
    equipment: tuple[Name, ...] = ()
    added_defense: Annotated[int, Field(ge=0, le=4)] = 0

    def unit(self, seat: int) -> Unit:
        body = self.creature(self.id)
        return Unit(
            self.id, self.order, seat, body, body.attack, body.defense, self.health, body.health, body.speed,
            body.abilities, body.has, None, self.token, self.poison, self.stunned,
            self.equipment, self.added_defense,
        )  # fmt: skip


class BuildingEntry(StructureEntry):
    id: Name
    order: Amount

    def building(self, seat: int) -> Building:
        return Building(
            self.id, self.order, seat, self.name or self.id, self.structure(), self.health, self.duration
        )


class SideEntry(Written):
    fortress: Annotated[int, Field(ge=1, le=FORTRESS_HP)]
    units: Annotated[tuple[UnitEntry, ...], Field(max_length=MAX_UNITS)] = ()
    buildings: Annotated[tuple[BuildingEntry, ...], Field(max_length=MAX_BUILDINGS)] = ()
    # The rest of a side in `play --json`, so that one can be pasted here.
    name: Sentence = ""
    theme: object = None
    mana: object = None
    hand: object = None
    defense: object = None
    income: object = None

    def side(self, seat: int) -> Side:
        return Side(
            fortress=self.fortress,
            units=sorted((entry.unit(seat) for entry in self.units), key=lambda unit: unit.order),
            buildings=sorted(
                (entry.building(seat) for entry in self.buildings), key=lambda piece: piece.order
            ),
        )


class Position(Written):
    turn: Positive = 1
    terrain: ExactTerrainEntry | None = None
    player: SideEntry
    opponent: SideEntry
    # What `battle --json` adds, so that its output can be fought again.
    winner: None = None
    events: object = None

    @property
    def pieces(self) -> list[UnitEntry | BuildingEntry]:
        return [*self.player.units, *self.player.buildings, *self.opponent.units, *self.opponent.buildings]

    @model_validator(mode="after")
    def _each_piece_is_its_own(self) -> Self:
        for key in "id", "order":
            for value, count in Counter(getattr(piece, key) for piece in self.pieces).items():
                if count > 1:
                    raise ValueError(f"{count} pieces have the {key} {value}; each needs its own (AR-26)")
        return self

    def match(self) -> Match:
        # A token's id is made from its order, so the counter starts past every id as well.
        numbers = [int(piece.id[1:]) for piece in self.pieces if piece.id[1:].isdecimal()]
        counter = max([0, *numbers, *(piece.order for piece in self.pieces)])
        terrain = self.terrain.terrain() if self.terrain else OPEN_GROUND
        return Match(
            (self.player.side(0), self.opponent.side(1)), terrain, Rng(0), turn=self.turn, counter=counter
        )


def referee(path: Path) -> tuple[Json, list[Block]]:
    """The battle's result as JSON, and as text."""
    match, log = load(Position, path).match(), list[Event]()
    fight(match, log)
    events = seen_by(log, None)
    winner = None if match.winner is None else _SIDES[match.winner]
    sides = {name: side_json(side) for name, side in zip(_SIDES, match.sides, strict=True)}
    lines = Teller(None, ("Player", "Opponent")).tell(events)
    for seat, name in enumerate(_SIDES):
        lines += side_of(match, seat, name.title(), mine=seat == 0)
    if winner:
        lines.append(paragraph(bold(f"The {winner} wins.")))
    return {"winner": winner, **sides, "events": [record_json(event) for event in events]}, lines
