"""The bot: lane tactics, and a price on waiting. It reads only its own hands and the table."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from engine.bots import best
from engine.daybreak import legality, preparation, tactics
from engine.daybreak.appraisal import DECISIVE, bodies, defending, lord_of, outlook, ready, rested
from engine.daybreak.cards import Card
from engine.daybreak.collection import STYLES
from engine.daybreak.moves import make_move
from engine.daybreak.rules import AGE_WORDS, AGES
from engine.daybreak.spending import Spender
from engine.daybreak.state import Body, Creature, State
from engine.daybreak.tactics import Bodies, Defence, Front, Lord
from engine.game import Move
from engine.rng import Rng


@dataclass(frozen=True, slots=True)
class Skill:
    error: float
    """It misjudges each option by up to this many points."""
    wary: bool = False
    """Whether it thinks of the counterattack when it attacks or blocks."""
    holds_cards: bool = False
    """Whether it attacks first, and casts once it has seen the blocks."""
    ages: tuple[int, ...] = AGES
    """The mana that it spends. Fewer only to measure what patience is worth."""


SKILLS = {
    1: Skill(error=24),
    2: Skill(error=15),
    3: Skill(error=10),
    4: Skill(error=6.5),
    5: Skill(error=4),
    6: Skill(error=3.5, wary=True),
    7: Skill(error=2.5, wary=True),
    8: Skill(error=1.5, wary=True),
    9: Skill(error=1, wary=True, holds_cards=True),
    10: Skill(error=0, wary=True, holds_cards=True),
}


@dataclass(frozen=True, slots=True)
class DaybreakBot:
    skill: Skill

    def plan(self, state: State, seat: int, rng: Rng) -> list[Move]:
        if state.phase in preparation.PHASES:
            return [_prepare(state, seat, rng)]
        if state.phase == "block":
            return [self._block(state, rng)]
        if state.phase == "opening" and (kill := _winning_attack(state)):
            return [legality.attack_move(kill)]
        trial = state.copy()
        moves, urgent = list(self._redeploy(trial, rng)), 0
        for purchase in Spender(trial, rng, self.skill.error, self.skill.ages).purchases():
            moves.append(purchase.move)
            if purchase.magic:
                urgent = len(moves)
                if purchase.magic.effect == "muster" or trial.winners is not None:
                    return moves  # What it draws is not known yet.
        if state.phase == "closing":
            return [*moves, ("end",)]
        attackers = [creature.id for lane in AGES for creature in self._attackers(trial, lane, rng)]
        if attackers:
            # The casts that it holds back were still worth planning: they show who can leave guard duty.
            return [*(moves[:urgent] if self.skill.holds_cards else moves), legality.attack_move(attackers)]
        crowded = not state.rules.classic and any(legality.why_not_enter(trial, lane) for lane in AGES)
        return [*moves, legality.attack_move(()) if crowded else ("end",)]

    def _attackers(self, state: State, lane: int, rng: Rng) -> tuple[Creature, ...]:
        able = ready(state, lane)
        if not able:
            return ()
        present, lord, reserve = state.own.lane(lane), lord_of(state.own, lane), self._reserve(state)
        enemy = defending(state.enemy.lane(lane), lord_of(state.enemy, lane))

        def gain(party: tuple[Creature, ...]) -> float:
            home = rested([creature for creature in present if creature not in party])
            defence = tactics.likely_defence(tactics.strongest_first(bodies(party)), enemy)
            # Cards from the hand can take the places of those who die.
            relief = reserve[: len(party) - len(defence.attackers)]
            return sum(map(tactics.worth, relief)) + self._toll(defence, enemy, lord, home + relief)

        # The largest parties come first, so that a tie does not end in a stand-off.
        parties = [party for size in range(len(able), -1, -1) for party in combinations(able, size)]
        return best(parties, gain, rng, self.skill.error)

    def _toll(self, defence: Defence, defender: Front, lord: Lord, home: Bodies) -> float:
        """What an attack costs the defender, less what it then does to the attacker's `lord`."""
        toll = tactics.cost(defence, defender.lord)
        return toll - tactics.reprisal(defence, defender, lord, home) if self.skill.wary else toll

    def _reserve(self, state: State) -> Bodies:
        """The strongest cards that the unspent mana would still pay for."""
        reserve = []
        for age in reversed(self.skill.ages):
            mana = state.own.mana[age]
            for card in sorted(_hand(state, age), key=lambda card: -card.cost):
                if card.cost <= mana and not card.spell:
                    mana -= card.cost
                    reserve.append(Body(card.attack, card.defense, card.keyword))
        return tuple(sorted(reserve, key=tactics.worth, reverse=True))

    def _block(self, state: State, rng: Rng) -> Move:
        lanes = [lane for lane in AGES if state.enemy.lords[lane]]
        plans = [self._defend(state, lane, lord_of(state.enemy, lane), rng) for lane in lanes]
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
        home = rested([creature for creature in state.own.lane(lane) if creature.id not in state.attackers])
        guards = [creature for creature in state.enemy.lane(lane) if not creature.fatigued]
        front, rival = defending(state.enemy.lane(lane), lord), lord_of(state.own, lane)
        defence = best(
            tactics.defences(bodies(attackers), front.guards),
            lambda defence: -self._toll(defence, front, rival, home),
            rng,
            self.skill.error,
        )
        return defence.damage >= lord.health, [
            (guard.id, attacker.id)
            for attacker, gang in zip(attackers, defence.gangs, strict=True)
            for index, guard in enumerate(guards)
            if gang >> index & 1
        ]

    def _redeploy(self, state: State, rng: Rng) -> Iterator[Move]:
        """Move on the creatures that face a dead Lord and are not needed as guards."""
        for creature in state.own.creatures:
            lanes = [lane for lane in AGES if not legality.why_not_move(state, creature, lane)]
            if not lanes:
                continue
            others = [other for other in state.own.lane(creature.lane) if other is not creature]
            gains = {creature.lane: _gain(state, creature.lane, others, creature)}
            gains |= {lane: _gain(state, lane, state.own.lane(lane), creature) for lane in lanes}
            lane = best(gains, gains.__getitem__, rng, self.skill.error)
            if lane != creature.lane:
                make_move(state, move := ("move", creature.id, AGE_WORDS[lane]), None)
                yield move


def _gain(state: State, lane: int, present: list[Creature], newcomer: Creature) -> float:
    return outlook(state, lane, [*present, newcomer]) - outlook(state, lane, present)


def _prepare(state: State, seat: int, rng: Rng) -> Move:
    """Any reward and any style will do. Decks that hold a reward are kept."""
    moves = preparation.legal(state, seat)
    collection = preparation.collection_of(state.sides[seat])
    if preparation.READY in moves and collection.rewards:
        return preparation.READY
    return rng.choice(moves) if state.phase == "reward" else ("pick", rng.choice(STYLES))


def _hand(state: State, age: int) -> list[Card]:
    return [state.cards[card] for card in state.own.hands[age]]


def _winning_attack(state: State) -> list[int]:
    """Everyone, if that kills all the remaining Lords however the enemy blocks."""
    for lane in AGES:
        attackers = tactics.strongest_first(bodies(ready(state, lane)))
        enemy = defending(state.enemy.lane(lane), lord_of(state.enemy, lane))
        if any(defence.damage < enemy.lord.health for defence in tactics.defences(attackers, enemy.guards)):
            return []
    return legality.ready_attackers(state)
