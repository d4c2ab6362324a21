"""One match as it stands: two sides, their piles, and what is on the field."""

from dataclasses import dataclass
from typing import Final

from engine.arena.cards.model import Card, Creature, Effect, Pending, Phase, Structure, Tell, Terrain
from engine.arena.cards.vocabulary import Stat
from engine.arena.match.pieces import Building, Piece, Unit, order_of
from engine.rng import Rng

FORTRESS_HP: Final = 20
HAND_SIZE: Final = 6
MAX_UNITS: Final = 12
MAX_BUILDINGS: Final = 4
MAX_GEAR: Final = 2
MAX_PENDING: Final = 12
MAX_DISCOUNTS: Final = 4

FORTRESS: Final = "fortress"


def fortress_defense(hp: int) -> int:
    """AR-11."""
    return 3 if hp > 15 else 5 if hp > 10 else 7 if hp > 5 else 9


def income(hp: int) -> int:
    """AR-11."""
    return 10 if hp > 15 else 14 if hp > 10 else 18 if hp > 5 else 22


def price_change(effect: Effect) -> int:
    """Of a `discount` or a `tax`."""
    return effect.value if effect.do == "tax" else -effect.value


@dataclass(init=False)
class Side:
    """The four piles hold places in `deck`. Units and buildings are kept oldest first."""

    deck: tuple[Card, ...]
    fortress: int
    mana: int
    hand: list[int]
    draw_pile: list[int]
    discards: list[int]
    played: list[int]
    units: list[Unit]
    buildings: list[Building]
    fallen: Creature | None
    """The last of its units to be destroyed, tokens aside, until it is revived."""
    losses: int
    """How many of its units have been destroyed."""
    shown: tuple[Card, ...]
    """The cards that it has been seen to play this turn."""
    pending: tuple[Pending, ...]
    discounts: tuple[Effect, ...]
    """Each `discount` and `tax` that waits for a card."""
    fired: int
    """How often the terrain has reacted for it this turn."""
    readied: tuple[int, ...] | None
    """The only cards that it may play this turn. None: any (AR-16)."""
    tell: Tell | None
    seen: int
    """A bit for each place in `deck` whose card has been played."""
    slayers: tuple[str, ...]
    """The name of whatever destroyed each of its pieces, and last its fortress."""
    breaches: int
    """The attacks that its fortress has taken in this battle."""
    lowest: int
    """The least HP that its fortress has had."""

    def __init__(
        self, deck: tuple[Card, ...] = (), fortress: int = FORTRESS_HP, mana: int = 0,
        hand: list[int] | None = None, draw_pile: list[int] | None = None, discards: list[int] | None = None,
        played: list[int] | None = None, units: list[Unit] | None = None,
        buildings: list[Building] | None = None, fallen: Creature | None = None, losses: int = 0,
        shown: tuple[Card, ...] = (), pending: tuple[Pending, ...] = (), discounts: tuple[Effect, ...] = (),
        fired: int = 0, readied: tuple[int, ...] | None = None, tell: Tell | None = None, seen: int = 0,
        slayers: tuple[str, ...] = (), breaches: int = 0, lowest: int = FORTRESS_HP,
    ) -> None:  # fmt: skip
        self.deck, self.fortress, self.mana = deck, fortress, mana
        self.hand = [] if hand is None else hand
        self.draw_pile = [] if draw_pile is None else draw_pile
        self.discards = [] if discards is None else discards
        self.played = [] if played is None else played
        self.units = [] if units is None else units
        self.buildings = [] if buildings is None else buildings
        self.fallen, self.losses, self.shown = fallen, losses, shown
        self.pending, self.discounts, self.fired = pending, discounts, fired
        self.readied, self.tell, self.seen = readied, tell, seen
        self.slayers, self.breaches, self.lowest = slayers, breaches, lowest

    def copy(self) -> "Side":
        return Side(
            self.deck, self.fortress, self.mana,
            self.hand.copy(), self.draw_pile.copy(), self.discards.copy(), self.played.copy(),
            [unit.copy() for unit in self.units],
            [building.copy() for building in self.buildings] if self.buildings else [],
            self.fallen, self.losses, self.shown, self.pending, self.discounts, self.fired,
            self.readied, self.tell, self.seen, self.slayers, self.breaches, self.lowest,
        )  # fmt: skip

    def public(self) -> "Side":
        """What anyone may see of this side (AR-15). Its `deck` is the cards that it has played."""
        known = [card for place, card in enumerate(self.deck) if self.seen >> place & 1]
        known.sort(key=lambda card: (card.cost, card.name))
        side = self.copy()
        side.deck, side.seen, side.mana, side.readied = tuple(known), (1 << len(known)) - 1, 0, None
        side.hand, side.draw_pile, side.discards, side.played = [], [], [], []
        side.pending = tuple(
            Pending(p.due, p.name, p.effect, p.card, None, p.source, p.mark) for p in self.pending
        )
        for unit in side.units:
            unit.card = None
        return side

    def pieces(self) -> list[Piece]:
        pieces: list[Piece] = [*self.units, *self.buildings]
        if self.buildings:
            pieces.sort(key=order_of)
        return pieces

    def aura(self, unit: Unit, stat: Stat) -> int:
        """What the side's other pieces add to a unit's stat (AR-55)."""
        total = 0
        for building in self.buildings:
            if "aura" in building.has:
                total += _aura_of(building, unit, stat)
        for leader in self.units:
            if "aura" in leader.has and leader is not unit:
                total += _aura_of(leader, unit, stat)
        return total


def _aura_of(piece: Piece, unit: Unit, stat: Stat) -> int:
    total = 0
    for ability in piece.abilities:
        if ability.id == "aura" and ability.stat == stat:
            total += ability.value if ability.match is None or ability.match.fits(unit.creature) else 0
    return total


@dataclass(init=False)
class Match:
    """Beside its fields it has `watched`: every ability and terrain effect that may be at work.

    That is never less than what is really there, so a rule that finds itself missing need look no further.
    """

    sides: tuple[Side, ...]
    terrain: Terrain
    rng: Rng
    duel: bool
    """Between two people, who take turns at acting first (AR-33)."""
    first: int
    actor: int
    turn: int
    counter: int
    over: bool
    winner: int | None
    sight: bool
    """True if the second seat chooses its cards after seeing the first's (AR-16)."""
    readying: bool
    """True while the second seat chooses them beforehand."""
    phases: tuple[Phase, ...]
    """Those of a boss in the second seat that are yet to come."""
    paid: bool
    """False only in a turn begun under rules 1, where the second seat's income waited for its phase."""

    def __init__(
        self, sides: tuple[Side, ...], terrain: Terrain, rng: Rng, duel: bool = False, first: int = 0,
        actor: int = 0, turn: int = 1, counter: int = 0, over: bool = False, winner: int | None = None,
        watched: dict[str, int] | None = None, sight: bool = True, readying: bool = False,
        phases: tuple[Phase, ...] = (), paid: bool = True,
    ) -> None:  # fmt: skip
        self.sides, self.terrain, self.rng = sides, terrain, rng
        self.duel, self.first, self.actor = duel, first, actor
        self.turn, self.counter = turn, counter
        self.over, self.winner = over, winner
        self.sight, self.readying, self.phases, self.paid = sight, readying, phases, paid
        self.watched = terrain.has if watched is None else watched
        if watched is None:
            for piece in self.pieces():
                self.watch(piece.has)

    def copy(self) -> "Match":
        return Match(
            (self.sides[0].copy(), self.sides[1].copy()), self.terrain, Rng(self.rng.state), self.duel,
            self.first, self.actor, self.turn, self.counter, self.over, self.winner, self.watched,
            self.sight, self.readying, self.phases, self.paid,
        )  # fmt: skip

    def public(self) -> "Match":
        """Both sides' public halves, and no hint of the chances to come."""
        return Match(
            (self.sides[0].public(), self.sides[1].public()), self.terrain, Rng(0), self.duel, self.first,
            self.actor, self.turn, self.counter, self.over, self.winner, None, self.sight, self.readying,
            self.phases,
        )  # fmt: skip

    def income_of(self, seat: int) -> int:
        """With the terrain's change."""
        extra = self.terrain.bonus("mana", None) if "mana" in self.watched else 0
        return income(self.sides[seat].fortress) + extra

    def watch(self, has: dict[str, int]) -> None:
        for id in has:
            if id not in self.watched:
                self.watched = self.watched | has

    def units(self) -> list[Unit]:
        """Both sides' units, oldest first."""
        return sorted(self.sides[0].units + self.sides[1].units, key=order_of)

    def buildings(self) -> list[Building]:
        return sorted(self.sides[0].buildings + self.sides[1].buildings, key=order_of)

    def pieces(self) -> list[Piece]:
        return [*self.units(), *self.buildings()]

    def piece(self, id: str) -> Piece | None:
        for side in self.sides:
            for unit in side.units:
                if unit.id == id:
                    return unit
            for building in side.buildings:
                if building.id == id:
                    return building
        return None

    def attack_of(self, unit: Unit) -> int:
        """AR-45: with auras, and never below 0. Likewise Defense and Speed."""
        if "aura" in self.watched:
            return max(0, unit.attack + self.sides[unit.seat].aura(unit, "attack"))
        return unit.attack

    def defense_of(self, unit: Unit) -> int:
        if "aura" in self.watched:
            return max(0, unit.defense + self.sides[unit.seat].aura(unit, "defense"))
        return unit.defense

    def speed_of(self, unit: Unit) -> int:
        speed = unit.speed
        if "aura" in self.watched:
            speed += self.sides[unit.seat].aura(unit, "speed")
        if "speed" in self.watched:
            speed += self.terrain.bonus("speed", unit.creature)
        return speed if speed > 0 else 0

    def stats_of(self, unit: Unit) -> tuple[int, ...]:
        return self.attack_of(unit), self.defense_of(unit), unit.health, self.speed_of(unit)

    def cost_of(self, card: Card, seat: int) -> int:
        """With the terrain's change, discounts and taxes, and never below 1."""
        change = self.terrain.bonus("cost", card.creature) if "cost" in self.watched else 0
        for effect in self.sides[seat].discounts:
            if effect.match is None or effect.match.fits_card(card):
                change += price_change(effect)
        return max(min(1, card.cost), card.cost + change) if change else card.cost

    def place(self, seat: int, creature: Creature, card: int | None = None, token: bool = False) -> Unit:
        """Put a unit on the field (AR-26)."""
        self.counter = order = self.counter + 1
        printed = creature.as_token if token else creature
        health, has = creature.health, printed.has
        unit = Unit(
            f"u{order}", order, seat, creature, creature.attack, creature.defense, health, health,
            creature.speed, printed.abilities, has, card, token,
        )  # fmt: skip
        if has:
            self.watch(has)
        self.sides[seat].units.append(unit)
        return unit

    def build(self, seat: int, name: str, structure: Structure) -> Building:
        self.counter = order = self.counter + 1
        building = Building(
            f"b{order}", order, seat, name, structure, structure.health, structure.duration,
            structure.all_abilities, structure.has,
        )  # fmt: skip
        self.watch(building.has)
        self.sides[seat].buildings.append(building)
        return building

    def remove(self, piece: Piece) -> None:
        side = self.sides[piece.seat]
        piece.health = 0
        if isinstance(piece, Unit):
            side.units = [unit for unit in side.units if unit is not piece]
        else:
            side.buildings = [building for building in side.buildings if building is not piece]


class MatchOver(Exception):
    """Raised the instant a fortress falls, so that nothing further resolves (AR-10)."""
