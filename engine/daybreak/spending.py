"""How a bot spends its mana: on creatures, spells and powers, or on nothing, so that it ages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from engine.bots import best
from engine.daybreak import appraisal, effects, legality, tactics
from engine.daybreak.cards import Card, Magic
from engine.daybreak.collection import Style
from engine.daybreak.keywords import entry_bonus
from engine.daybreak.moves import make_move
from engine.daybreak.rules import AGE_WORDS, AGES, DAWN, DAY, DUSK, HAND_LIMIT
from engine.daybreak.state import Creature, State
from engine.game import Move
from engine.rng import Rng

PATIENCE: dict[Style | None, tuple[float, float, float]] = {
    None: (1.8, 4.5, 3.0),
    "dawn": (1.8, 4.0, 3.0),
    "day": (2.6, 4.0, 3.0),
    "dusk": (2.5, 4.7, 3.0),
}
"""By style: the points that one unspent mana of each age is worth, if there is a card to spend it on."""
DRAWN = 2.5
"""The worth of a Dawn card in the hand."""


class Purchase(NamedTuple):
    gain: float
    cost: int
    move: Move
    magic: Magic | None = None


@dataclass(frozen=True, slots=True)
class Spender:
    """It makes its moves on `state`, which is a copy."""

    state: State
    rng: Rng
    error: float
    ages: tuple[int, ...]

    def purchases(self) -> Iterator[Purchase]:
        """Oldest mana first, since what is left of it decides whether younger mana should wait."""
        if hastening := self._hastening():
            yield self._made(hastening)
        for age in reversed(self.ages):
            while self.state.winners is None and (purchase := self._next(age)):
                yield self._made(purchase)

    @property
    def _patience(self) -> tuple[float, float, float]:
        collection = self.state.own.collection
        return PATIENCE[collection.style if collection else None]

    def _made(self, purchase: Purchase) -> Purchase:
        make_move(self.state, purchase.move, None)
        return purchase

    def _next(self, age: int) -> Purchase | None:
        """The best of the best set that this age's mana can pay for, if that beats waiting."""
        mana, offers = self.state.own.mana[age], list(self._offers(age))
        waiting = [self._waiting(age, left) for left in range(mana + 1)] if offers else []
        scores = {
            batch: sum(offer.gain for offer in batch) + waiting[left]
            for size in range(min(mana, len(offers)) + 1 if offers else 0)
            for batch in combinations(offers, size)
            if (left := mana - sum(offer.cost for offer in batch)) >= 0
        }
        batch = best(scores, scores.__getitem__, self.rng, self.error) if scores else ()
        return max(batch, key=lambda offer: offer.gain, default=None)

    def _offers(self, age: int) -> Iterator[Purchase]:
        state, word = self.state, AGE_WORDS[age]
        uses: dict[Card, tuple[float, Move] | None] = {}
        for number, card in enumerate(self._hand(age), 1):
            if card.cost <= state.own.mana[age]:
                if card not in uses:
                    uses[card] = self._aim(card.spell) if card.spell else self._placement(card)
                if use := uses[card]:
                    yield Purchase(use[0], card.cost, ("cast", word, number, *use[1]), card.spell)
        if not legality.why_not_use(state, age):
            lord = state.own.leaders[age]
            if lord.power.effect != "hasten" and (use := self._aim(lord.power)):
                yield Purchase(use[0], lord.cost, ("power", word, *use[1]), lord.power)

    def _placement(self, card: Card) -> tuple[float, Move] | None:
        """What a creature gains in the place chosen for it, and that place."""
        state, side, rules = self.state, self.state.own, self.state.rules
        mend = rules.mend_health * (card.keyword == "mend" and state.round < rules.nightfall_round)
        dusk_left = side.mana[DUSK] - card.cost * (card.age == DUSK)
        bonus = entry_bonus(card.keyword, side.empty_slots + card.cost, dusk_left, rules)
        newcomer = Creature(0, 0, 0, card.attack + bonus, card.defense + bonus, card.keyword)
        places = []
        for lane in AGES:
            present = staying = side.lane(lane)
            where: Move = (AGE_WORDS[lane],)
            if len(present) >= rules.lane_room:
                weakest = min(present, key=lambda creature: tactics.worth(creature.body))
                # Before the attack, whoever is replaced might still have had a use.
                if state.phase != "closing" or rules.classic or _outweighs(weakest, newcomer):
                    continue
                staying, where = [each for each in present if each is not weakest], (*where, weakest.id)
            after = appraisal.outlook(state, lane, [*staying, newcomer], mend)
            places.append((after - appraisal.outlook(state, lane, present), where))
        return self._best(places)

    def _aim(self, magic: Magic) -> tuple[float, Move] | None:
        """What a spell or a power gains on the target chosen for it, and that target."""
        state, side = self.state, self.state.own
        aims = []
        for target in legality.targets(state, magic.effect):
            if target is None:
                drawn = min(magic.amount, len(side.decks[DAWN]), HAND_LIMIT - len(side.hands[DAWN]))
                return DRAWN * drawn, ()
            lane = target.lane if isinstance(target, Creature) else target
            stakes = appraisal.lord_of(side, lane).stake, appraisal.lord_of(state.enemy, lane).stake
            after, aimed = state.copy(), target
            if isinstance(target, Creature):
                aimed = after.own.find(target.id) or after.enemy.find(target.id) or target
            effects.resolve(after, magic, "", aimed, None)
            gain = appraisal.advantage(after, lane, stakes) - appraisal.advantage(state, lane, stakes)
            if gain > 0:
                aims.append((gain, legality.target_words(target)))
        return self._best(aims)

    def _best(self, uses: Sequence[tuple[float, Move]]) -> tuple[float, Move] | None:
        return best(self.rng.shuffled(uses), lambda use: use[0], self.rng, self.error) if uses else None

    def _hastening(self) -> Purchase | None:
        """Hasten, if the mana that it leaves would buy more."""
        side = self.state.own
        for lane, lord in enumerate(side.leaders):
            if (
                lord.power.effect == "hasten"
                and DUSK in self.ages
                and not legality.why_not_use(self.state, lane)
            ):
                paid = [count - lord.cost * (age == lane) for age, count in enumerate(side.mana)]
                gain = self._buying(effects.hastened(paid, lord.power.amount)) - self._buying(side.mana)
                if gain > 0:
                    return Purchase(gain, lord.cost, ("power", AGE_WORDS[lane]), lord.power)
        return None

    def _buying(self, mana: Sequence[int]) -> float:
        """Roughly what this mana is worth: the budgets of the dearest cards that it buys, and the wait."""
        worth = 0.0
        for age in AGES:
            left = mana[age]
            for card in sorted(self._hand(age), key=lambda card: -card.cost):
                budget = self.state.rules.budgets[age][card.cost - 1]
                if card.cost <= left and not card.spell and budget > self._patience[age] * card.cost:
                    left, worth = left - card.cost, worth + budget
            worth += self._waiting(age, left)
        return worth

    def _waiting(self, age: int, mana: int) -> float:
        """What it is worth to leave this much mana of an age unspent."""
        if max(self.ages) == age != DUSK:
            return 0
        side = self.state.own
        demand = self._demand(DUSK) + 1
        if age == DAWN:
            demand += self._demand(DAY)
        elif age == DAY:
            demand -= side.mana[DUSK]
        basking = sum(creature.keyword == "bask" for creature in side.creatures) if age == DAWN else 0
        return self._patience[age] * max(0, min(mana, demand)) + basking / 2 * min(
            mana, self.state.rules.age_bonus
        )

    def _demand(self, age: int) -> int:
        return sum(card.cost for card in self._hand(age))

    def _hand(self, age: int) -> list[Card]:
        return [self.state.cards[card] for card in self.state.own.hands[age]]


def _outweighs(creature: Creature, newcomer: Creature) -> bool:
    return tactics.worth(creature.body) >= tactics.worth(newcomer.body)
