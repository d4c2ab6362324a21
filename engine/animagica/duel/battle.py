"""A duel, fought in simultaneous rounds without a single draw (AM-33 to AM-42)."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.animagica.cards.vocabulary import ENEMIES, WAVES, Group, Trait, Trigger, percent
from engine.animagica.duel.beats import Beat, Blow, Fell, Sickened, Stepped, Struck, Triggered
from engine.animagica.duel.field import FRONT, LANES, open_lanes, row_of
from engine.animagica.duel.fighters import POISON, Fighter, Side, blow, distance, members
from engine.animagica.rules import Rules
from engine.animagica.shop.charms import firings
from engine.animagica.state import Army, Charm

ROUNDS = 30


class Raised(NamedTuple):
    charm: Charm
    side: int
    bearer: Fighter | None


class Attack(NamedTuple):
    attacker: Fighter
    target: Fighter
    blow: Blow


class Battle:
    """The two armies are left untouched."""

    def __init__(self, one: Army, other: Army, rules: Rules, beats: list[Beat] | None) -> None:
        self.sides = (Side(one, 0), Side(other, 1))
        self.rules, self.beats = rules, beats
        self.round = 0
        self.standing = self.sides[0].roster + self.sides[1].roster
        self.fired: Counter[int] = Counter()
        self.fighting = set(LANES)
        """The lanes in which this round is fought. Time stands still in the others."""

    def health(self, lane: int) -> tuple[int, int]:
        """What each side has left in a lane."""
        one, other = (sum(fighter.health for fighter in side.living(LANES[lane])) for side in self.sides)
        return one, other

    def lanes(self, turn: int) -> tuple[int | None, ...]:
        """Who takes each open lane. More Health decides, and an empty side has none (AM-41, AM-42)."""
        totals = map(self.health, open_lanes(turn))
        return tuple(None if one == other else int(other > one) for one, other in totals)

    def rounds(self) -> Iterator[int]:
        """Fight, pausing after the start of combat, which is round 0, and after each round."""
        self._chain(self._raised_by_all(Trigger.COMBAT_START))
        yield self.round
        while self.round < ROUNDS and (lanes := self._lanes_in_play()):
            self.round, self.fighting = self.round + 1, lanes
            self.fired.clear()
            self._chain(self._raised_by_all(Trigger.ROUND_START))
            self._clash()
            yield self.round

    def _lanes_in_play(self) -> set[int]:
        """Those that an active unit stands in or aims at (AM-42).

        Were the others to run on, a long fight would give poison and growth more rounds next door.
        """
        held: tuple[set[int], set[int]] = (set(), set())
        for fighter in self.standing:
            held[fighter.side].add(fighter.lane)
        active = [each for each in self.standing if each.attack and each.aim in held[1 - each.side]]
        if self.rules.independent_lanes:
            return {lane for fighter in active for lane in (fighter.lane, fighter.aim)}
        return set(LANES) if active and held[0] & held[1] else set()

    def _clash(self) -> None:
        """One round after its `round_start`, in the order of AM-40."""
        attacks, steps = self._choose()
        hurt = self._land(attacks)
        for fighter, position in steps:
            self._step(fighter, position)
        attackers = [attack.attacker for attack in attacks]
        self._fire(self._raised(Trigger.ATTACK, attackers) + self._raised(Trigger.HURT, hurt))
        for fighter in self.standing:
            if Trait.POISONED in fighter.traits and fighter.health and fighter.lane in self.fighting:
                loss = percent(fighter.max_health, POISON)
                fighter.lose(loss)
                if self.beats is not None:
                    self.beats.append(Sickened(self.round, fighter.who, loss, fighter.health))
        for attack in attacks:
            attack.target.defense = max(0, attack.target.defense - 1)
        killers = [attack.attacker for attack in attacks if not attack.target.health]
        self._chain(self._raised(Trigger.KILL, killers) + self._clear_the_fallen())

    def _choose(self) -> tuple[list[Attack], list[tuple[Fighter, int]]]:
        """Every active unit's action, from one snapshot (AM-35 to AM-37)."""
        attacks, advances, retreats = [], [], []
        for fighter in self.standing:
            target = self.sides[1 - fighter.side].target_of(fighter)
            if not fighter.attack or target is None:
                continue
            field, position = self.sides[fighter.side].field, fighter.position
            if fighter.melee and row_of(position) != FRONT:
                if field[position - 1] is None:
                    advances.append((fighter, position - 1))
                continue
            apart = distance(fighter, target)
            if apart == 1 and not fighter.melee and field[position + 1] is None:
                retreats.append((fighter, position + 1))
            else:
                attacks.append(Attack(fighter, target, blow(fighter, target, apart)))
        return attacks, retreats + advances

    def _step(self, fighter: Fighter, position: int) -> None:
        field = self.sides[fighter.side].field
        if field[position] is not None:
            return  # AM-37: retreats go first, and one has taken the place
        if self.beats is not None:
            self.beats.append(Stepped(self.round, fighter.who, position))
        field[fighter.position], field[position] = None, fighter
        fighter.position = position

    def _land(self, attacks: list[Attack]) -> list[Fighter]:
        """Deal the blows. Returns who was hurt, once for each wound."""
        hurt = []
        # AM-50: a shield stops the largest of the blows that fall together.
        for attacker, target, hit in sorted(attacks, key=lambda attack: -attack.blow.loss):
            if attacker.melee or hit.distance == 1:
                attacker.engaged = target.engaged = True
            shielded = bool(hit.loss) and not target.shield_spent and Trait.SHIELDED in target.traits
            if shielded:
                target.shield_spent = True
            elif hit.loss:
                target.lose(hit.loss)
                hurt.append(target)
                if Trait.VENOMOUS in attacker.traits:
                    target.gain(Trait.POISONED)
            if self.beats is not None:
                self.beats.append(Struck(self.round, attacker.who, target.who, hit, shielded, target.health))
        return hurt

    def _clear_the_fallen(self) -> list[Raised]:
        """Take the dead off the field. Returns what their deaths raise."""
        fallen = [fighter for fighter in self.standing if not fighter.health]
        if not fallen:
            return []
        self.standing = [fighter for fighter in self.standing if fighter.health]
        mourners = []
        for fighter in fallen:
            side = self.sides[fighter.side]
            side.field[fighter.position] = None
            mourners += side.living(LANES[fighter.lane])
            if self.beats is not None:
                self.beats.append(Fell(self.round, fighter.who, fighter.card.cry))
        return self._raised(Trigger.DEATH, fallen) + self._raised(Trigger.ALLY_DEATH, mourners)

    def _raised(self, trigger: Trigger, bearers: Iterable[Fighter]) -> list[Raised]:
        """A fighter bears its own charms and those of the position where it stands (AM-32)."""
        return [
            Raised(charm, bearer.side, bearer)
            for bearer in bearers
            if trigger in (side := self.sides[bearer.side]).triggers
            for charm in bearer.charms + side.ground[bearer.position]
            if charm.enchantment.trigger is trigger
        ]

    def _raised_by_all(self, trigger: Trigger) -> list[Raised]:
        return self._raised(trigger, (each for each in self.standing if each.lane in self.fighting)) + [
            Raised(charm, index, None)
            for index, side in enumerate(self.sides)
            for charm in side.blessings
            if charm.enchantment.trigger is trigger
        ]

    def _chain(self, wave: list[Raised]) -> None:
        """Fire a wave and those that it raises, dropping all after the fourth (AM-52)."""
        for _ in range(WAVES):
            if not wave:
                return
            self._fire(wave)
            wave = self._clear_the_fallen()

    def _fire(self, wave: list[Raised]) -> None:
        """Pick all targets first, then help before harm, so that neither side moves first (AM-52)."""
        shots = []
        for charm, side, bearer in wave:
            if times := firings(charm, bearer.repeats if bearer else (), self.fired):
                targets = members(charm.enchantment.group, bearer, self.sides[side], self.sides[1 - side])
                if bearer is None:
                    targets = [target for target in targets if target.lane in self.fighting]
                shots += [(charm.enchantment, side, bearer, targets)] * times
        shots.sort(key=lambda shot: shot[0].group in ENEMIES)
        for enchantment, side, bearer, targets in shots:
            if enchantment.group is Group.REFUGE:
                self.sides[side].gifts.append(enchantment)
            elif not targets:
                continue
            for target in targets:
                target.undergo(enchantment)
            if self.beats is not None:
                whom = tuple(target.who for target in targets)
                self.beats.append(
                    Triggered(self.round, side, bearer.who if bearer else None, enchantment, whom)
                )


def fight(one: Army, other: Army, rules: Rules, beats: list[Beat] | None = None) -> Battle:
    """Fight a duel to its end, adding its log to `beats` if that is given."""
    battle = Battle(one, other, rules, beats)
    for _ in battle.rounds():
        pass
    return battle
