"""Refereeing one battle from a position file, after any cards that it says are played."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, PlainValidator, ValidationInfo, field_validator, model_validator

from engine.arena.cards.model import OPEN_GROUND, Card, Pending
from engine.arena.cards.vocabulary import DECK_SIZE
from engine.arena.match import turns
from engine.arena.match.battle import fight
from engine.arena.match.pieces import Building, Unit, order_of
from engine.arena.match.state import (
    FORTRESS_HP,
    HAND_SIZE,
    MAX_BUILDINGS,
    MAX_DISCOUNTS,
    MAX_GEAR,
    MAX_PENDING,
    MAX_UNITS,
    Match,
    Side,
)
from engine.game import Event, IllegalMove, read_move, seen_by
from engine.rng import Rng
from gm.errors import BadInput
from gm.games.arena.board import side_of
from gm.games.arena.card_files import (
    Amount,
    CreatureEntry,
    EffectEntry,
    ExactTerrainEntry,
    Positive,
    StructureEntry,
)
from gm.games.arena.log import Teller
from gm.games.arena.pinned import PINNED_CARD, card_of
from gm.games.arena.wire import card_json, side_json
from gm.games.blocks import Block, bold, paragraph
from gm.games.kit import Json
from gm.games.records import record_json
from gm.text import listing
from gm.validation import Name, Sentence, Written, load

_SIDES = ("player", "opponent")
_MOST_PLAYS = 40

AnyCard = Annotated[Card, PlainValidator(lambda data: card_of(PINNED_CARD.validate_python(data), 1))]


class PieceEntry(Written):
    id: Name
    order: Amount
    mark: Sentence = ""
    fired: Amount = 0


class UnitEntry(CreatureEntry, PieceEntry):
    poison: Amount = 0
    stunned: bool = False
    token: bool = False
    equipment: tuple[Name, ...] = ()
    added_defense: Annotated[int, Field(ge=0, le=4)] = 0
    fading: Annotated[tuple[EffectEntry, ...], Field(max_length=100)] = ()
    heirlooms: Annotated[tuple[AnyCard, ...], Field(max_length=MAX_GEAR)] = ()

    @model_validator(mode="after")
    def _heirlooms_are_equipment(self) -> Self:
        if not all(card.gear for card in self.heirlooms):
            raise ValueError("`heirlooms` holds only equipment")
        return self

    def unit(self, seat: int) -> Unit:
        body = self.creature(self.id)
        return Unit(
            self.id, self.order, seat, body, body.attack, body.defense, self.health, body.health, body.speed,
            body.abilities, token=self.token, poison=self.poison, stunned=self.stunned, gear=self.equipment,
            added_defense=self.added_defense, fired=self.fired, mark=self.mark,
            fading=tuple(entry.effect() for entry in self.fading), heirlooms=self.heirlooms,
        )  # fmt: skip


class BuildingEntry(StructureEntry, PieceEntry):
    def building(self, seat: int) -> Building:
        return Building(
            self.id, self.order, seat, self.name or self.id, self.structure(), self.health, self.duration,
            fired=self.fired, mark=self.mark,
        )  # fmt: skip


class PendingEntry(Written):
    name: Name
    due: Positive
    effect: EffectEntry | None = None
    card: AnyCard | None = None
    source: Sentence = ""
    mark: Sentence = ""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.effect is None) == (self.card is None) or (self.card and not self.card.creature):
            raise ValueError("what is pending has either an `effect`, or a `card` that is a unit")
        return self

    def pending(self) -> Pending:
        effect = self.effect.effect() if self.effect else None
        return Pending(self.due, self.name, effect, self.card, None, self.source, self.mark)


class SideEntry(Written):
    fortress: Annotated[int, Field(ge=1, le=FORTRESS_HP)]
    units: Annotated[tuple[UnitEntry, ...], Field(max_length=MAX_UNITS)] = ()
    buildings: Annotated[tuple[BuildingEntry, ...], Field(max_length=MAX_BUILDINGS)] = ()
    units_lost: Amount = 0
    pending: Annotated[tuple[PendingEntry, ...], Field(max_length=MAX_PENDING)] = ()
    discounts: Annotated[tuple[EffectEntry, ...], Field(max_length=MAX_DISCOUNTS)] = ()
    plays: Annotated[tuple[Sentence, ...], Field(max_length=_MOST_PLAYS)] | None = None
    mana: Amount = 0
    hand: Annotated[tuple[AnyCard, ...], Field(max_length=HAND_SIZE)] = ()
    draw_pile: Annotated[tuple[AnyCard, ...], Field(max_length=DECK_SIZE)] = ()
    """The next card to be drawn comes first."""
    # The rest of a side in `play --json`, so that one can be pasted here.
    name: Sentence = ""
    theme: object = None
    defense: object = None
    income: object = None
    tell: object = None

    @field_validator("mana", "hand", mode="before")
    @classmethod
    def _only_with_plays(cls, given: object, info: ValidationInfo) -> object:
        has_plays = info.data.get("plays") is not None
        return given if has_plays else cls.model_fields[info.field_name or ""].default

    def side(self, seat: int) -> Side:
        deck = (*self.hand, *self.draw_pile)
        return Side(
            deck,
            self.fortress,
            self.mana,
            hand=list(range(len(self.hand))),
            draw_pile=list(reversed(range(len(self.hand), len(deck)))),
            units=sorted((entry.unit(seat) for entry in self.units), key=order_of),
            buildings=sorted((entry.building(seat) for entry in self.buildings), key=order_of),
            losses=self.units_lost,
            pending=tuple(entry.pending() for entry in self.pending),
            discounts=tuple(entry.effect() for entry in self.discounts),
        )


class Position(Written):
    turn: Positive = 1
    seed: Annotated[int, Field(ge=0, lt=2**64)] = 0
    opening: bool = False
    """True if the turn has yet to open, with its arrivals and triggers (AR-56)."""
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
        sides = self.player.side(0), self.opponent.side(1)
        return Match(sides, terrain, Rng.seeded("battle", self.seed), turn=self.turn, counter=counter)


def _play_out(position: Position, path: Path, log: list[Event]) -> Match:
    match = position.match()
    if position.opening:
        turns.open_turn(match, log)
    for seat, entry in enumerate((position.player, position.opponent)):
        match.actor = seat
        for number, line in enumerate(entry.plays or (), 1):
            move = read_move(line.casefold())
            try:
                if move == turns.END:
                    raise IllegalMove("The battle follows the plays by itself; leave out `end`.")
                if not match.over:
                    turns.apply(match, move, log)
            except IllegalMove as error:
                raise BadInput(f"{path}: {_SIDES[seat]}.plays.{number}: {error}") from None
    if not match.over:
        fight(match, log)
    return match


def referee(path: Path) -> tuple[Json, list[Block]]:
    """The battle's result as JSON, and as text."""
    position, log = load(Position, path), list[Event]()
    match, events = _play_out(position, path, log), seen_by(log, None)
    winner = None if match.winner is None else _SIDES[match.winner]
    sides = {name: side_json(side) for name, side in zip(_SIDES, match.sides, strict=True)}
    lines = Teller(None, ("Player", "Opponent")).tell(events)
    for seat, (name, side) in enumerate(zip(_SIDES, match.sides, strict=True)):
        lines += side_of(match, seat, name.title(), mine=seat == 0)
        if side.deck:
            hand = [side.deck[place] for place in side.hand]
            sides[name] |= {"mana": side.mana, "hand": [card_json(card) for card in hand]}
            held = listing(card.name for card in hand) or "no cards"
            lines.append(paragraph(f"Holds {held}, and {side.mana} mana.", "dim", depth=1))
    if winner:
        lines.append(paragraph(bold(f"The {winner} wins.")))
    return {"winner": winner, **sides, "events": [record_json(event) for event in events]}, lines
