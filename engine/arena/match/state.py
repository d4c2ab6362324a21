"""One match as it stands: two sides, their piles, and what is on the field."""

from dataclasses import dataclass, field

from engine.arena.cards.model import Ability, Card, Creature, Structure, Terrain, tally
from engine.arena.cards.vocabulary import Stat
from engine.arena.events import Who
from engine.rng import Rng

FORTRESS_HP = 20
HAND_SIZE = 6
MAX_UNITS = 12
MAX_BUILDINGS = 4
MAX_GEAR = 2

FORTRESS = "fortress"


def fortress_defense(hp: int) -> int:
    """AR-11."""
    return 3 if hp > 15 else 5 if hp > 10 else 7 if hp > 5 else 9


def income(hp: int) -> int:
    """AR-11."""
    return 10 if hp > 15 else 14 if hp > 10 else 18 if hp > 5 else 22


@dataclass(slots=True)
class Unit:
    """A unit is on the field exactly while its `health` is above 0."""

    id: str
    order: int
    seat: int
    creature: Creature
    attack: int
    defense: int
    health: int
    max_health: int
    speed: int
    abilities: tuple[Ability, ...]
    has: dict[str, int]
    """The `tally` of its abilities. Copies share it, so it is replaced, never changed."""
    card: int | None = None
    """Its card's place in the deck. None for a token, and in the other seat's view."""
    token: bool = False
    poison: int = 0
    stunned: bool = False
    gear: tuple[str, ...] = ()
    added_defense: int = 0
    fired: int = 0

    @property
    def who(self) -> Who:
        return Who(self.creature.name, self.seat, self.id)

    def set_abilities(self, abilities: tuple[Ability, ...]) -> None:
        self.abilities = abilities
        self.has = tally(abilities)

    def copy(self) -> "Unit":
        return Unit(
            self.id, self.order, self.seat, self.creature, self.attack, self.defense, self.health,
            self.max_health, self.speed, self.abilities, self.has, self.card, self.token,
            self.poison, self.stunned, self.gear, self.added_defense, self.fired,
        )  # fmt: skip


@dataclass(slots=True)
class Building:
    id: str
    order: int
    seat: int
    name: str
    structure: Structure
    health: int
    battles_left: int | None

    @property
    def who(self) -> Who:
        return Who(self.name, self.seat, self.id)

    def copy(self) -> "Building":
        return Building(
            self.id, self.order, self.seat, self.name, self.structure, self.health, self.battles_left
        )


@dataclass(slots=True)
class Side:
    """The four piles hold places in `deck`. Units and buildings are kept oldest first."""

    deck: tuple[Card, ...] = ()
    fortress: int = FORTRESS_HP
    mana: int = 0
    hand: list[int] = field(default_factory=list)
    draw_pile: list[int] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)
    played: list[int] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    buildings: list[Building] = field(default_factory=list)
    fallen: Creature | None = None
    """The last of its units to be destroyed, tokens aside, until it is revived."""

    def copy(self) -> "Side":
        return Side(
            self.deck, self.fortress, self.mana,
            self.hand[:], self.draw_pile[:], self.discards[:], self.played[:],
            [unit.copy() for unit in self.units],
            [building.copy() for building in self.buildings],
            self.fallen,
        )  # fmt: skip

    def public(self) -> "Side":
        """What anyone may see of this side (AR-15)."""
        units = [unit.copy() for unit in self.units]
        for unit in units:
            unit.card = None
        buildings = [building.copy() for building in self.buildings]
        return Side(fortress=self.fortress, units=units, buildings=buildings, fallen=self.fallen)

    def aura(self, unit: Unit, stat: Stat) -> int:
        total = 0
        for building in self.buildings:
            aura = building.structure.aura
            if aura and aura.stat == stat and (aura.match is None or aura.match.fits(unit.creature)):
                total += aura.value
        return total


@dataclass(slots=True)
class Match:
    sides: tuple[Side, Side]
    terrain: Terrain
    rng: Rng
    duel: bool = False
    """Between two people, who take turns at acting first (AR-33)."""
    first: int = 0
    actor: int = 0
    turn: int = 1
    counter: int = 0
    over: bool = False
    winner: int | None = None

    def copy(self) -> "Match":
        return Match(
            (self.sides[0].copy(), self.sides[1].copy()), self.terrain, Rng(self.rng.state), self.duel,
            self.first, self.actor, self.turn, self.counter, self.over, self.winner,
        )  # fmt: skip

    def units(self) -> list[Unit]:
        """Both sides' units, oldest first."""
        return sorted(self.sides[0].units + self.sides[1].units, key=lambda unit: unit.order)

    def buildings(self) -> list[Building]:
        return sorted(self.sides[0].buildings + self.sides[1].buildings, key=lambda piece: piece.order)

    def pieces(self) -> list[Unit | Building]:
        return [*self.units(), *self.buildings()]

    def attack_of(self, unit: Unit) -> int:
        """AR-45: with auras, and never below 0. Likewise Defense and Speed."""
        side = self.sides[unit.seat]
        return max(0, unit.attack + side.aura(unit, "attack")) if side.buildings else unit.attack

    def defense_of(self, unit: Unit) -> int:
        side = self.sides[unit.seat]
        return max(0, unit.defense + side.aura(unit, "defense")) if side.buildings else unit.defense

    def speed_of(self, unit: Unit) -> int:
        side = self.sides[unit.seat]
        speed = unit.speed
        if side.buildings:
            speed += side.aura(unit, "speed")
        if "speed" in self.terrain.touches:
            speed += self.terrain.bonus("speed", unit.creature)
        return speed if speed > 0 else 0

    def cost_of(self, card: Card) -> int:
        if "cost" in self.terrain.touches and (change := self.terrain.bonus("cost", card.creature)):
            return max(min(1, card.cost), card.cost + change)
        return card.cost

    def place(self, seat: int, creature: Creature, card: int | None = None) -> Unit:
        """Put a unit on the field (AR-26). Without a card it is a token, and has no triggers (AR-48)."""
        self.counter = order = self.counter + 1
        unit = Unit(
            f"u{order}", order, seat, creature, creature.attack, creature.defense, creature.health,
            creature.health, creature.speed, creature.abilities, creature.has, card, card is None,
        )  # fmt: skip
        if card is None and creature.abilities:
            unit.set_abilities(tuple(ability for ability in creature.abilities if ability.effect is None))
        self.sides[seat].units.append(unit)
        return unit

    def build(self, seat: int, name: str, structure: Structure) -> Building:
        self.counter = order = self.counter + 1
        building = Building(f"b{order}", order, seat, name, structure, structure.health, structure.duration)
        self.sides[seat].buildings.append(building)
        return building

    def remove(self, piece: Unit | Building) -> None:
        side = self.sides[piece.seat]
        piece.health = 0
        pieces = side.units if isinstance(piece, Unit) else side.buildings
        for place, other in enumerate(pieces):
            if other is piece:
                del pieces[place]
                break


class MatchOver(Exception):
    """Raised the instant a fortress falls, so that nothing further resolves (AR-10)."""
