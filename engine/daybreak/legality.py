"""What may be done, and why not.

Each `why_not_*` gives the rule that forbids something, or None. Listing the moves and
refusing one both go through them, so the two cannot disagree.
"""

from collections.abc import Iterable

from engine.daybreak.cards import Card
from engine.daybreak.combat import reaches
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES
from engine.daybreak.state import Creature, State
from engine.game import Move


def why_not_pay(state: State, card: Card) -> str | None:
    if card.cost > state.own.mana[card.age]:
        return "a card is paid for only with mana of its own age (DB-12)"
    return None


def why_not_enter(state: State, lane: int) -> str | None:
    if len(state.own.lane(lane)) >= state.rules.lane_room:
        return f"your {AGE_NAMES[lane]} lane is full (DB-13)"
    return None


def why_not_move(state: State, creature: Creature, lane: int) -> str | None:
    if state.enemy.lords[creature.lane]:
        return "only a creature that faces a fallen Lord may change lanes (DB-19)"
    if creature.just_cast:
        return "it was cast this turn (DB-19)"
    if creature.fatigued:
        return "it attacked this turn (DB-19)"
    if not state.enemy.lords[lane]:
        return "it must go to a lane whose enemy Lord is alive (DB-19)"
    return why_not_enter(state, lane)


def why_not_attack(state: State, creature: Creature) -> str | None:
    if creature.just_cast:
        return "it was cast this turn (DB-14)"
    if creature.just_moved:
        return "it changed lanes this turn (DB-19)"
    if not state.enemy.lords[creature.lane]:
        return "the Lord of its lane has fallen, so move it to another lane (DB-19)"
    return None


def why_not_block(blocker: Creature, attacker: Creature) -> str | None:
    if blocker.lane != attacker.lane:
        return "a creature blocks only in its own lane (DB-14)"
    if blocker.fatigued:
        return "it attacked last turn, and is Fatigued (DB-14)"
    if not reaches(blocker, attacker):
        return "only a Flying creature blocks a Flying one (DB-21)"
    return None


def ready_attackers(state: State) -> list[int]:
    return [creature.id for creature in state.own.creatures if not why_not_attack(state, creature)]


def possible_blocks(state: State) -> list[tuple[int, int]]:
    attackers = [creature for creature in state.own.creatures if creature.id in state.attackers]
    return [
        (blocker.id, attacker.id)
        for blocker in state.enemy.creatures
        for attacker in attackers
        if not why_not_block(blocker, attacker)
    ]


def attack_move(attackers: Iterable[int]) -> Move:
    ids = sorted(attackers)
    return ("attack", *ids) if ids else ("attack", "none")


def block_move(blocks: Iterable[tuple[int, int]]) -> Move:
    return ("block", *([f"{blocker}:{attacker}" for blocker, attacker in sorted(blocks)] or ["none"]))


def legal_moves(state: State) -> list[Move]:
    """The acting seat's moves. `send` and `guard` build any declaration, one creature at a time."""
    if state.phase == "block":
        busy = {blocker for blocker, _ in state.blocks}
        pairs = [pair for pair in possible_blocks(state) if pair[0] not in busy]
        return [
            *(("guard", f"{blocker}:{attacker}") for blocker, attacker in pairs),
            block_move(state.blocks),
        ]
    moves = _placements(state)
    if state.phase == "opening":
        ready = ready_attackers(state)
        waiting = [creature for creature in ready if creature not in state.attackers]
        if waiting:
            moves.append(attack_move(ready))
        moves += [("send", creature) for creature in waiting]
        moves.append(attack_move(state.attackers))
    return [*moves, ("end",)]


def _placements(state: State) -> list[Move]:
    roomy = [lane for lane in AGES if not why_not_enter(state, lane)]
    moves: list[Move] = [
        ("cast", AGE_WORDS[age], number, AGE_WORDS[lane])
        for age in AGES
        for number, card in enumerate(state.own.hands[age], 1)
        if not why_not_pay(state, state.cards[card])
        for lane in roomy
    ]
    return moves + [
        ("move", creature.id, AGE_WORDS[lane])
        for creature in state.own.creatures
        for lane in roomy
        if not why_not_move(state, creature, lane)
    ]
