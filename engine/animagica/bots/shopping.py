"""How a bot spends its coins."""

from collections import Counter
from dataclasses import dataclass, field

from engine.animagica.bots.formation import CAMPS
from engine.animagica.bots.synergy import synergy
from engine.animagica.bots.worth import might, worth, worth_on
from engine.animagica.cards.vocabulary import Effect, Kind, Scope, Trait, Trigger
from engine.animagica.duel.field import open_positions
from engine.animagica.rules import UNIT_PRICE, Rules
from engine.animagica.shop.maintenance import can_merge, mergeable
from engine.animagica.shop.market import offer_price, refresh_price, sale_price, upgrade_price
from engine.animagica.state import Piece, Player
from engine.game import Move
from engine.rng import Rng

RESERVES = (0.4, 0.3, 0.15)
"""The share of their might that the first few spare units are worth: someone is always exhausted."""
COPIES = (0, 0.6, 2.0)
"""The share of its might that an offer gains by being the first, second or third copy."""
STEADY, CLIMBING = (1, 2, 3, 3, 4, 4, 5, 5, 6), (1, 2, 3, 4, 4, 5, 5, 6)
"""The market tier to reach on each turn. It climbs while it has `SAFE` Vitality."""
SAFE = 7
FUSSY = (0.4, 0.8)
"""It refreshes offers below these shares of the going rate: if that costs it a unit, and if it does not."""
HOPE = 0.25
"""What each pair in hand adds to the second of those, for a refresh may bring the third copy."""
KIN = 1.0
"""What each clanmate adds to an offer."""
WORTH_A_COIN, WORTH_A_SALE = 0.5, 1.0


@dataclass(slots=True)
class Shopper:
    player: Player
    turn: int
    rules: Rules
    rng: Rng
    error: float
    """Each offer is misjudged by up to this share of its worth."""
    lag: int
    """How many turns late it upgrades."""
    thrifty: bool
    """Whether it sells, refreshes and collects copies."""
    _fit: list[float] = field(default_factory=list)
    _resting: list[float] = field(default_factory=list)
    """The might of each unit, as of this move."""
    _owned: Counter[int | None] = field(default_factory=Counter)

    def next_move(self) -> Move | None:
        """None when it has nothing left to buy."""
        player, units = self.player, self.player.units()
        self._fit, self._resting = [might(u) for u in units if u.fit], [might(u) for u in units if not u.fit]
        self._owned = mergeable(units if self.thrifty else ())
        spare = self._spare()
        if len(player.refuge) >= self.rules.refuge:
            return ("sell", min(player.refuge, key=might).id)
        raised = sale_price(player, spare[0], self.turn) if spare and self.thrifty else 0
        upgrade = self._upgrade_due()
        if upgrade is not None and upgrade <= player.coins + raised:
            return ("upgrade",) if upgrade <= player.coins else ("sell", spare[0].id)
        deals = [
            (self._gain(offer) * (1 + self.error * (2 * self.rng.fraction() - 1)) / price, slot, price)
            for slot, offer in enumerate(player.market, 1)
            if offer and (price := offer_price(player, offer)) <= player.coins + raised
        ]
        # A unit is worth more than any small change, so its price is set aside before spells are looked at.
        wise = [deal for deal in deals if deal[2] >= UNIT_PRICE or player.coins % UNIT_PRICE >= deal[2]]
        rate, slot, price = max(wise or deals, default=(0, 0, 0))
        left = player.coins + raised - refresh_price(player)
        if self.thrifty and refresh_price(player) <= player.coins and left >= UNIT_PRICE:
            free = left // UNIT_PRICE == (player.coins + raised) // UNIT_PRICE
            if rate < self._going_rate() * (FUSSY[free] + free * HOPE * self._pairs()):
                return ("refresh",)
        if rate > (WORTH_A_COIN if price <= player.coins else WORTH_A_SALE):
            return ("buy", slot) if price <= player.coins else ("sell", spare[0].id)
        return None

    def _upgrade_due(self) -> int | None:
        """Its price, if the market has fallen behind the pace."""
        pace = CLIMBING if self.player.vitality >= SAFE else STEADY
        due = pace[min(max(0, self.turn - 1 - self.lag), len(pace) - 1)]
        return upgrade_price(self.player) if self.player.tier < due else None

    def _value(self, fit: list[float], resting: list[float]) -> float:
        """An army's worth: those who will fight in full, and a few reserves in part."""
        ranked, room = sorted(fit, reverse=True), len(open_positions(self.turn))
        reserves = sorted(ranked[room:] + resting, reverse=True)
        return sum(ranked[:room]) + sum(a * b for a, b in zip(reserves, RESERVES, strict=False))

    def _added(self, points: float) -> float:
        return self._value([*self._fit, points], self._resting) - self._value(self._fit, self._resting)

    def _going_rate(self) -> float:
        """What a coin should buy from a fresh market, whose best unit is usually near its tier."""
        return self._added(10 * self.player.tier + 6) / UNIT_PRICE

    def _copies(self, unit: Piece) -> int:
        """How many others it would merge with."""
        return self._owned[unit.card.number] - bool(unit.serial) if self.thrifty and can_merge(unit) else 0

    def _pairs(self) -> int:
        return sum(copies == 2 for copies in self._owned.values())

    def _gain(self, offer: Piece) -> float:
        units, card = self.player.units(), offer.card
        if not offer.is_unit:
            usable = card.scope is not Scope.UNIT or any(
                u.fit and u.card.element is card.element for u in units
            )
            return self._spell_worth(offer) if usable and units else 0
        points = might(offer) + synergy(offer, self.player)
        points += KIN * sum(bool(card.clan) and unit.card.clan == card.clan for unit in units)
        if card.kind is Kind.MELEE and sum(unit.card.kind is Kind.MELEE and unit.fit for unit in units) > 3:
            points *= 0.8
        if self.turn == 1 and any(_at_odds(offer, unit) for unit in units):
            points *= 0.3  # there is only the one lane to share
        courting = Trait.MATING in offer.traits and any(
            Trait.MATING in unit.traits and unit.card.element is card.element for unit in units
        )
        merging = COPIES[self._copies(offer) % 3] * points
        return self._added(points) + worth_on(Trigger.BUY, offer) + merging + 4 * courting

    def _spell_worth(self, spell: Piece) -> float:
        enchantment = spell.charms[0].enchantment
        if enchantment.effect is Effect.BOOST:
            extra = self.player.amplifiers.get(enchantment.subject, 0)
            enchantment = enchantment._replace(value=enchantment.value + extra)
        fans = sum(worth_on(Trigger.SPELL_CAST, unit) for unit in self.player.army.deployed())
        return worth(enchantment) + synergy(spell, self.player) + fans / 2

    def _spare(self) -> list[Piece]:
        """Units that it can do without, the weakest first."""
        ranked = sorted(self.player.units(), key=might, reverse=True)
        fielded = [unit for unit in ranked if unit.fit][: len(open_positions(self.turn))]
        outclassed = 10 * self.player.tier - 6
        return [
            unit
            for rank, unit in enumerate(ranked)
            if (rank > len(fielded) + 1 or might(unit) < outclassed)
            and unit not in fielded
            and unit.bought_on != self.turn
            and not self._copies(unit)
            and not (rank <= len(fielded) + 2 and _breeds(unit))
        ][::-1]


def _at_odds(one: Piece, other: Piece) -> bool:
    return {CAMPS.get(one.card.element), CAMPS.get(other.card.element)} == {0, 1}


def _breeds(unit: Piece) -> bool:
    return Trait.EGG_LAYER in unit.traits or Trait.MATING in unit.traits
