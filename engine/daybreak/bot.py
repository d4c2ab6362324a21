"""The bot: lane tactics, and a price on waiting. It reads only its own hands and the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from engine.bots import best
from engine.daybreak import legality, tactics
from engine.daybreak.cards import Card
from engine.daybreak.moves import make_move
from engine.daybreak.rules import AGE_WORDS, AGES, DAWN, DAY, DUSK, LORD_HEALTH, Keyword
from engine.daybreak.state import Body, Creature, Side, State
from engine.daybreak.tactics import Bodies, Defence, Front, Lord
from engine.game import Move
from engine.rng import Rng

DECISIVE = 200.0
STAKES = (0.0, DECISIVE, 8.0, 5.0)
"""What a Lord's death costs, by the number of its side's Lords that are alive."""
EVASION: dict[Keyword | None, float] = {"pierce": 1.2, "flying": 3.0}
"""Extra worth for each point of Attack and each dead enemy Lord, since the last is the best guarded."""


@dataclass(frozen=True, slots=True)
class Style:
    error: float
    """It misjudges each option by up to this many points."""
    wary: bool = False
    """Whether it thinks of the counterattack when it attacks or blocks."""
    holds_cards: bool = False
    """Whether it attacks first, and casts once it has seen the blocks."""
    ages: tuple[int, ...] = AGES
    """The hands that it casts from. Fewer only to measure what patience is worth."""
    patience: tuple[float, float, float] = (1.8, 4.5, 3.0)
    """The points that one unspent mana of each age is worth, if there is a card to spend it on."""


STYLES = {
    1: Style(error=24),
    2: Style(error=15),
    3: Style(error=10),
    4: Style(error=6.5),
    5: Style(error=4),
    6: Style(error=3.5, wary=True),
    7: Style(error=2.5, wary=True),
    8: Style(error=1.5, wary=True),
    9: Style(error=1, wary=True, holds_cards=True),
    10: Style(error=0, wary=True, holds_cards=True),
}


@dataclass(frozen=True, slots=True)
class DaybreakBot:
    style: Style

    def plan(self, state: State, seat: int, rng: Rng) -> list[Move]:
        if state.phase == "block":
            return [self._block(state, rng)]
        if state.phase == "opening" and (kill := _winning_attack(state)):
            return [legality.attack_move(kill)]
        trial = state.copy()
        placed = [*self._redeploy(trial, rng), *self._casts(trial, rng)]
        lanes = AGES if state.phase == "opening" else ()
        attackers = [creature.id for lane in lanes for creature in self._attackers(trial, lane, rng)]
        if not attackers:
            return [*placed, ("end",)]
        # The casts were still worth planning: they show who can be spared from guard duty.
        return [*([] if self.style.holds_cards else placed), legality.attack_move(attackers)]

    def _attackers(self, state: State, lane: int, rng: Rng) -> tuple[Creature, ...]:
        ready = _ready(state, lane)
        if not ready:
            return ()
        present, lord, reserve = state.own.lane(lane), _lord(state.own, lane), self._reserve(state)
        enemy = _defending(state.enemy.lane(lane), _lord(state.enemy, lane))

        def gain(party: tuple[Creature, ...]) -> float:
            home = _bodies([creature for creature in present if creature not in party])
            defence = tactics.likely_defence(tactics.strongest_first(_bodies(party)), enemy)
            # Cards from the hand can take the places of those who die.
            relief = reserve[: len(party) - len(defence.attackers)]
            return sum(map(tactics.worth, relief)) + self._toll(defence, enemy, lord, home + relief)

        # The largest parties come first, so that a tie does not end in a stand-off.
        parties = [party for size in range(len(ready), -1, -1) for party in combinations(ready, size)]
        return best(parties, gain, rng, self.style.error)

    def _toll(self, defence: Defence, defender: Front, lord: Lord, home: Bodies) -> float:
        """What an attack costs the defender, less what it then does to the attacker's `lord`."""
        toll = tactics.cost(defence, defender.lord)
        return toll - tactics.reprisal(defence, defender, lord, home) if self.style.wary else toll

    def _reserve(self, state: State) -> Bodies:
        """The strongest cards that the unspent mana would still pay for."""
        reserve = []
        for age in reversed(self.style.ages):
            mana = state.own.mana[age]
            for card in sorted(_hand(state, age), key=lambda card: -card.cost):
                if card.cost <= mana:
                    mana -= card.cost
                    reserve.append(Body(card.attack, card.defense, card.keyword))
        return tuple(sorted(reserve, key=tactics.worth, reverse=True))

    def _block(self, state: State, rng: Rng) -> Move:
        lanes = [lane for lane in AGES if state.enemy.lords[lane]]
        plans = [self._defend(state, lane, _lord(state.enemy, lane), rng) for lane in lanes]
        if all(falls for falls, _ in plans):
            # Each Lord was cheap enough to lose, but not all of them.
            plans = [
                self._defend(state, lane, Lord(state.enemy.lords[lane], DECISIVE), rng) for lane in lanes
            ]
        return legality.block_move(pair for _, blocks in plans for pair in blocks)

    def _defend(self, state: State, lane: int, lord: Lord, rng: Rng) -> tuple[bool, list[tuple[int, int]]]:
        """Whether the lane's Lord falls, and the blocks."""
        attackers = [creature for creature in state.own.lane(lane) if creature.id in state.attackers]
        if not attackers:
            return False, []
        home = _bodies([creature for creature in state.own.lane(lane) if creature.id not in state.attackers])
        guards = [creature for creature in state.enemy.lane(lane) if not creature.fatigued]
        front, rival = _defending(state.enemy.lane(lane), lord), _lord(state.own, lane)
        defence = best(
            tactics.defences(_bodies(attackers), front.guards),
            lambda defence: -self._toll(defence, front, rival, home),
            rng,
            self.style.error,
        )
        return defence.damage >= lord.health, [
            (guard.id, attacker.id)
            for attacker, gang in zip(attackers, defence.gangs, strict=True)
            for index, guard in enumerate(guards)
            if gang >> index & 1
        ]

    def _outlook(self, state: State, lane: int, creatures: Sequence[Creature], mend: int = 0) -> float:
        """How good the lane is with these creatures in it, once the turn has passed."""
        lord, rival = _lord(state.own, lane), _lord(state.enemy, lane)
        if mend and lord.health:
            lord = Lord(min(LORD_HEALTH, lord.health + mend), lord.stake)
        threat = tactics.threat(_bodies(state.enemy.lane(lane)), lord, _defending(creatures, lord).guards)
        # A creature that faces a dead Lord is a turn further from winning the game.
        use = 1.0 if rival.health else 0.6
        strength = use * sum(tactics.worth(creature.body) for creature in creatures)
        if rival.health:
            evasion = sum(EVASION.get(creature.keyword, 0) * creature.attack for creature in creatures)
            strength += evasion * state.enemy.lords.count(0)
        return strength + tactics.HEALTH * lord.health - tactics.LATER * threat

    def _gain(self, state: State, lane: int, newcomer: Creature, mend: int = 0) -> float:
        present = state.own.lane(lane)
        return self._outlook(state, lane, [*present, newcomer], mend) - self._outlook(state, lane, present)

    def _redeploy(self, state: State, rng: Rng) -> Iterator[Move]:
        """Move on the creatures that face a dead Lord and are not needed as guards."""
        for creature in state.own.creatures:
            lanes = [lane for lane in AGES if not legality.why_not_move(state, creature, lane)]
            if not lanes:
                continue
            here = state.own.lane(creature.lane)
            others = [other for other in here if other is not creature]
            staying = self._outlook(state, creature.lane, here) - self._outlook(state, creature.lane, others)
            gains = {creature.lane: staying} | {lane: self._gain(state, lane, creature) for lane in lanes}
            lane = best(gains, gains.__getitem__, rng, self.style.error)
            if lane != creature.lane:
                yield _made(state, ("move", creature.id, AGE_WORDS[lane]))

    def _casts(self, state: State, rng: Rng) -> Iterator[Move]:
        """Oldest mana first, since what is left of it decides whether younger mana should wait."""
        for age in reversed(self.style.ages):
            while move := self._next_cast(state, age, rng):
                yield _made(state, move)

    def _next_cast(self, state: State, age: int, rng: Rng) -> Move | None:
        """The best card of the best set that this hand can pay for, if that beats waiting."""
        hand, mana = _hand(state, age), state.own.mana[age]
        lanes = [lane for lane in AGES if not legality.why_not_enter(state, lane)]
        offers = {
            index: self._placement(state, card, lanes, rng)
            for index, card in enumerate(hand)
            if lanes and card.cost <= mana
        }
        waiting = [self._waiting(state, age, left) for left in range(mana + 1)]
        scores = {
            batch: sum(offers[index][0] for index in batch) + waiting[left]
            for size in range(min(mana, len(offers)) + 1)
            for batch in combinations(offers, size)
            if (left := mana - sum(hand[index].cost for index in batch)) >= 0
        }
        batch = best(scores, scores.__getitem__, rng, self.style.error)
        if not batch:
            return None
        index = max(batch, key=offers.__getitem__)
        return ("cast", AGE_WORDS[age], index + 1, AGE_WORDS[offers[index][1]])

    def _placement(self, state: State, card: Card, lanes: list[int], rng: Rng) -> tuple[float, int]:
        """What a card gains in the lane chosen for it, and that lane."""
        mends = card.keyword == "mend" and state.round < state.rules.nightfall_round
        newcomer = Creature(0, 0, 0, card.attack, card.defense, card.keyword)
        offers = [
            (self._gain(state, lane, newcomer, mends * state.rules.mend_health), lane) for lane in lanes
        ]
        return best(rng.shuffled(offers), lambda offer: offer[0], rng, self.style.error)

    def _waiting(self, state: State, age: int, mana: int) -> float:
        """What it is worth to leave this much mana of an age unspent."""
        if max(self.style.ages) == age != DUSK:
            return 0
        dusk_demand = sum(card.cost for card in _hand(state, DUSK)) + 1
        if age == DAWN:
            demand = sum(card.cost for card in _hand(state, DAY)) + dusk_demand
        else:
            demand = dusk_demand - (state.own.mana[DUSK] if age == DAY else 0)
        return self.style.patience[age] * max(0, min(mana, demand))


def _made(state: State, move: Move) -> Move:
    make_move(state, move, None)
    return move


def _hand(state: State, age: int) -> list[Card]:
    return [state.cards[card] for card in state.own.hands[age]]


def _bodies(creatures: Sequence[Creature]) -> Bodies:
    """As they will next fight: wounds heal before then (DB-11)."""
    return tuple(Body(creature.attack, creature.defense, creature.keyword) for creature in creatures)


def _lord(side: Side, lane: int) -> Lord:
    return Lord(side.lords[lane], STAKES[len(AGES) - side.lords.count(0)])


def _defending(creatures: Sequence[Creature], lord: Lord) -> Front:
    awake = [creature for creature in creatures if not creature.fatigued]
    return Front(lord, _bodies(awake), _bodies([creature for creature in creatures if creature.fatigued]))


def _ready(state: State, lane: int) -> list[Creature]:
    return [creature for creature in state.own.lane(lane) if not legality.why_not_attack(state, creature)]


def _winning_attack(state: State) -> list[int]:
    """Everyone, if that kills all the remaining Lords however the enemy blocks."""
    for lane in AGES:
        attackers = tactics.strongest_first(_bodies(_ready(state, lane)))
        enemy = _defending(state.enemy.lane(lane), _lord(state.enemy, lane))
        if any(defence.damage < enemy.lord.health for defence in tactics.defences(attackers, enemy.guards)):
            return []
    return legality.ready_attackers(state)
