"""Units as a duel sees them: throwaway copies, so that all it does to them is temporary (AM-19a)."""

from engine.animagica.cards.model import Enchantment
from engine.animagica.cards.vocabulary import (
    CAP,
    OVERPOWERS,
    REPEATS,
    Effect,
    Group,
    Kind,
    Trait,
    Trigger,
    percent,
)
from engine.animagica.duel.beats import Blow, Who
from engine.animagica.duel.field import LANES, around, lane_of, row_of
from engine.animagica.rules import DEATH_FATIGUE
from engine.animagica.state import Army, Piece, copy_charms

REACH = {
    Kind.MELEE: (100, 100, 75),
    Kind.SHOOTER: (50, 100, 100, 75, 50),
    Kind.SPELLCASTER: (50, 75, 100, 100, 100),
}
"""The percentage of its Attack that a type deals, from distance 1 up (AM-36)."""
FARTHEST = 5
SURGE = 25
EXPOSURE = 50
POISON = 10


class Fighter:
    __slots__ = (
        "aim",
        "attack",
        "card",
        "charms",
        "defense",
        "engaged",
        "health",
        "lane",
        "max_health",
        "melee",
        "origin",
        "position",
        "repeats",
        "shield_spent",
        "side",
        "traits",
        "wounded",
    )

    def __init__(self, unit: Piece, side: int, position: int) -> None:
        self.card, self.side, self.position = unit.card, side, position
        self.origin = position
        self.melee = unit.card.kind is Kind.MELEE
        self.lane = lane_of(position)
        self.aim = unit.aim or self.lane
        self.attack, self.defense = unit.attack, unit.defense
        self.health = self.max_health = unit.health
        self.traits, self.repeats = unit.traits, unit.repeats
        self.charms = copy_charms(unit.charms)
        self.wounded = self.engaged = self.shield_spent = False

    @property
    def who(self) -> Who:
        return Who(self.side, self.position, self.card.name, self.origin)

    def lose(self, health: int) -> None:
        self.health = max(0, self.health - health)
        self.wounded = True

    def gain(self, trait: Trait) -> None:
        if trait not in self.traits:
            self.traits += (trait,)

    def undergo(self, enchantment: Enchantment) -> None:
        effect, subject, value = enchantment.effect, enchantment.subject, enchantment.value
        if effect is Effect.DAMAGE:
            self.lose(value)
        elif effect is Effect.HEAL:
            self.health = min(self.max_health, self.health + value)
        elif effect is Effect.GRANT:
            self.gain(Trait(subject))
        elif effect is Effect.REPEAT:
            self.repeats += (Trigger(subject),) * min(value, REPEATS)
        else:
            change = value if effect is Effect.BOOST else -value
            setattr(self, subject, max(0, min(CAP, getattr(self, subject) + change)))
            if subject == "health":
                self.max_health = min(CAP, self.max_health + value)

    def fatigue(self) -> int:
        """What this duel has cost it (AM-20, AM-21)."""
        if not self.health:
            return DEATH_FATIGUE
        if self.wounded:
            return 2 if self.engaged else 1
        return 1 if self.engaged and self.melee else 0


class Side:
    __slots__ = ("blessings", "field", "gifts", "ground", "roster", "triggers")

    def __init__(self, army: Army, side: int) -> None:
        self.field = [unit and Fighter(unit, side, position) for position, unit in enumerate(army.units)]
        self.roster = [fighter for fighter in self.field if fighter]
        """All who began the duel, in the order of `Army.deployed`."""
        self.ground = [copy_charms(charms) for charms in army.ground]
        self.blessings = copy_charms(army.blessings)
        self.gifts: list[Enchantment] = []
        """What fired at the Refuge, which keeps it (AM-19a)."""
        held = [*(fighter.charms for fighter in self.roster), *self.ground, self.blessings]
        self.triggers = {charm.enchantment.trigger for charms in held for charm in charms}

    def living(self, positions: tuple[int, ...]) -> list[Fighter]:
        return [fighter for position in positions if (fighter := self.field[position]) and fighter.health]

    def target_of(self, enemy: Fighter) -> Fighter | None:
        """The foremost living unit in the enemy's target lane, or a sniper's rearmost (AM-36, AM-50)."""
        positions = LANES[enemy.aim]
        for position in positions[::-1] if not enemy.melee and Trait.SNIPER in enemy.traits else positions:
            if (fighter := self.field[position]) and fighter.health:
                return fighter
        return None


def members(group: Group, bearer: Fighter | None, own: Side, other: Side) -> list[Fighter]:
    """Whom a group covers now (AM-49). A unit at 0 Health is past help and harm (AM-40)."""
    if group is Group.REFUGE:
        return []
    if bearer is None:
        return own.living(around(group, None))
    if group is Group.SELF:
        return [bearer] if bearer.health else []
    if group is Group.TARGET:
        target = other.target_of(bearer)
        return [target] if target else []
    if group is Group.FACING:
        return other.living((bearer.position,))
    if group is Group.ENEMY_LANE:
        return other.living(LANES[bearer.aim])
    if group is Group.ENEMY_FRONT:
        return [fighter for positions in LANES.values() for fighter in other.living(positions)[:1]]
    friends = own.living(around(group, bearer.position))
    if group is Group.CLAN:
        return [friend for friend in friends if bearer.card.clan and friend.card.clan == bearer.card.clan]
    return friends


def distance(attacker: Fighter, target: Fighter) -> int:
    across = attacker.lane != target.lane and Trait.FLANKER not in attacker.traits
    return min(FARTHEST, 1 + row_of(attacker.position) + row_of(target.position) + across)


def blow(attacker: Fighter, target: Fighter, apart: int) -> Blow:
    """One attack, rounded at each step (AM-39)."""
    attack = attacker.attack
    surge = percent(attack, SURGE) if OVERPOWERS.get(attacker.card.element) is target.card.element else 0
    reach = REACH[attacker.card.kind][apart - 1]
    damage = percent(attack + surge, reach)
    exposed = (
        target.aim != target.lane and attacker.lane == target.lane and Trait.FLANKER not in target.traits
    )
    exposure = percent(damage, EXPOSURE) if exposed else 0
    return Blow(
        attack, surge, apart, reach, exposure, target.defense, max(0, damage + exposure - target.defense)
    )
