"""Enchantments outside combat, where what they do is permanent (AM-44 to AM-52)."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from engine.animagica.cards.model import PER_LEVEL, Enchantment, egg
from engine.animagica.cards.vocabulary import (
    CAP,
    FIRINGS,
    REPEATS,
    WAVES,
    Effect,
    Element,
    Group,
    Trait,
    Trigger,
)
from engine.animagica.duel.field import around
from engine.animagica.events import Crowded, Earned, Fired, Levelled, Origin, Stocked
from engine.animagica.rules import EXPERIENCE_PER_LEVEL
from engine.animagica.shop.market import draw
from engine.animagica.state import Charm, Piece, Player, State
from engine.game import Log


class Raised(NamedTuple):
    """A charm whose trigger has happened. A global spell has no bearer."""

    charm: Charm
    bearer: Piece | None
    position: int | None


def raised_on(player: Player, piece: Piece, trigger: Trigger) -> list[Raised]:
    return [
        Raised(charm, piece, player.army.position_of(piece))
        for charm in piece.charms
        if charm.enchantment.trigger is trigger
    ]


def raised_in_army(player: Player, trigger: Trigger) -> list[Raised]:
    """For the triggers that concern the owner, which units in the Refuge sleep through (AM-48)."""
    wave = [raised for unit in player.army.deployed() for raised in raised_on(player, unit, trigger)]
    blessings = player.army.blessings
    return wave + [Raised(charm, None, None) for charm in blessings if charm.enchantment.trigger is trigger]


def firings(charm: Charm, repeats: tuple[Trigger, ...], fired: Counter[int]) -> int:
    """How often one triggering acts, after Delay, repeats and the limit that `fired` keeps (AM-52)."""
    if not charm.wakes():
        return 0
    enchantment = charm.enchantment
    extra = 0 if enchantment.effect is Effect.REPEAT else min(REPEATS, repeats.count(enchantment.trigger))
    times = min(1 + extra, FIRINGS - fired[id(charm)])
    fired[id(charm)] += times
    return times


def improve(unit: Piece, enchantment: Enchantment) -> None:
    """Boost a unit, or give it a trait or repeats, for good. There is nothing to heal outside a duel."""
    effect, subject, value = enchantment.effect, enchantment.subject, enchantment.value
    if effect is Effect.BOOST and subject == "fatigue":
        unit.fatigue = max(0, unit.fatigue - value)
    elif effect is Effect.BOOST:
        setattr(unit, subject, min(CAP, getattr(unit, subject) + value))
    elif effect is Effect.GRANT and subject not in unit.traits:
        unit.traits += (Trait(subject),)
    elif effect is Effect.REPEAT:
        unit.repeats += (Trigger(subject),) * min(value, REPEATS)


def gain_level(unit: Piece) -> None:
    attack, health = PER_LEVEL[unit.card.kind]
    unit.level += 1
    unit.attack = min(CAP, unit.attack + attack)
    unit.health = min(CAP, unit.health + health)


class Chain:
    """One action's, or one Maintenance's, run of triggers for a player."""

    def __init__(self, state: State, player: Player, log: Log) -> None:
        self.state, self.player, self.log = state, player, log
        self.only = (player.seat,)
        self.fired: Counter[int] = Counter()

    def run(self, wave: list[Raised]) -> None:
        """Fire a wave, then the `level_up` waves that its Experience raises (AM-52)."""
        for _ in range(WAVES):
            if not wave:
                return
            shots = [
                (raised, self._members(raised))
                for raised in wave
                for _ in range(
                    firings(raised.charm, raised.bearer.repeats if raised.bearer else (), self.fired)
                )
            ]
            for raised, members in shots:
                self._fire(raised, members)
            wave = self.level_up()

    def level_up(self) -> list[Raised]:
        """Spend all the Experience that buys Levels (AM-11). Returns what that raises."""
        wave: list[Raised] = []
        for unit in self.player.pieces() + [offer for offer in self.player.market if offer]:
            while unit.experience >= EXPERIENCE_PER_LEVEL:
                unit.experience -= EXPERIENCE_PER_LEVEL
                gain_level(unit)
                if unit.serial:
                    wave += raised_on(self.player, unit, Trigger.LEVEL_UP)
                    if self.log is not None:
                        self.log.append(Levelled(unit.card.name, unit.level, only=self.only))
        return wave

    def has_room(self) -> bool:
        """Whether a card may be earned (AM-23). If not, the player is told."""
        room = len(self.player.refuge) < self.state.rules.refuge
        if not room and self.log is not None:
            self.log.append(Crowded(only=self.only))
        return room

    def earn(self, piece: Piece, origin: Origin, parents: Iterable[Piece] = ()) -> None:
        self.player.shelter(piece)
        if self.log is not None:
            names = tuple(parent.card.name for parent in parents)
            self.log.append(Earned(piece.id, piece.card.name, origin, names, only=self.only))

    def _members(self, raised: Raised) -> list[Piece]:
        group, bearer, player = raised.charm.enchantment.group, raised.bearer, self.player
        if group is Group.OWNER:
            return []
        if group is Group.SELF:
            return [bearer] if bearer else []
        if group is Group.REFUGE or group is Group.MARKET:
            pieces = player.refuge if group is Group.REFUGE else player.market
            return [piece for piece in pieces if piece and piece.is_unit]
        units = [unit for position in around(group, raised.position) if (unit := player.army.units[position])]
        if group is Group.CLAN:
            return [
                unit for unit in units if bearer and bearer.card.clan and unit.card.clan == bearer.card.clan
            ]
        return units

    def _fire(self, raised: Raised, members: list[Piece]) -> None:
        enchantment, player = raised.charm.enchantment, self.player
        effect, subject, value = enchantment.effect, enchantment.subject, enchantment.value
        if self.log is not None and (members or enchantment.group is Group.OWNER):
            bearer = raised.bearer.card.name if raised.bearer else None
            self.log.append(
                Fired(bearer, enchantment, tuple(unit.card.name for unit in members), only=self.only)
            )
        for unit in members:
            improve(unit, enchantment)
        if effect is Effect.DISCOUNT or effect is Effect.AMPLIFY:
            bank = player.discounts if effect is Effect.DISCOUNT else player.amplifiers
            bank[subject] = min(CAP, bank.get(subject, 0) + value)
        elif effect is Effect.STOCK:
            offers = [offer for _ in range(value) if (offer := draw(self.state, player.tier, spell=False))]
            player.market += offers
            if self.log is not None:
                self.log.append(Stocked(tuple(offer.card.name for offer in offers), only=self.only))
        elif effect is Effect.PULL:
            self._pull(subject, value, raised.bearer.card.element if raised.bearer else Element.NEUTRAL)

    def _pull(self, what: str, count: int, element: Element) -> None:
        for _ in range(count):
            if not self.has_room():
                return
            if what == "egg":
                self.earn(Piece.of(egg(element)), "laid")
            elif piece := draw(self.state, self.player.tier, spell=what == "spell"):
                self.earn(piece, "pulled")
