"""What may be done, and why not.

Each `why_not_*` gives the rule that forbids something, or None. Listing the moves and
refusing one both go through them, so the two cannot disagree.
"""

from collections.abc import Iterable, Iterator

from engine.daybreak.cards import Card
from engine.daybreak.combat import reaches
from engine.daybreak.effects import AIMS, Target
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES, DAWN, DAY, LORD_HEALTH, Effect
from engine.daybreak.state import Creature, State
from engine.daybreak.turn import can_draw
from engine.game import Move


def why_not_pay(state: State, card: Card) -> str | None:
    if card.cost > state.own.mana[card.age]:
        return "a card is paid for only with mana of its own age (DB-12)"
    return None


def why_not_enter(state: State, lane: int) -> str | None:
    if len(state.own.lane(lane)) >= state.rules.lane_room:
        return f"your {AGE_NAMES[lane]} lane is full (DB-13)"
    return None


def why_not_use(state: State, lane: int) -> str | None:
    """Of the power of a lane's Lord."""
    side = state.own
    if not side.leaders:
        return "in the classic game, Lords have none (DB-27)"
    if not side.lords[lane]:
        return "that Lord has fallen (DB-27)"
    if lane in side.used:
        return "each Lord's is used once a turn (DB-27)"
    if (cost := side.leaders[lane].cost) > side.mana[lane]:
        return f"it costs {cost} {AGE_NAMES[lane]} mana and you have {side.mana[lane]} (DB-27)"
    if side.leaders[lane].power.effect == "hasten" and side.mana[DAWN] + side.mana[DAY] <= cost:
        return "it would leave you no mana that can age (DB-28)"
    return None


def why_not_aim(state: State, effect: Effect, target: Target) -> str | None:
    """Nothing is cast or used where it could do nothing. `target` is of the kind that `AIMS` gives."""
    own, enemy = state.own, state.enemy
    match effect, target:
        case "rally" | "dazzle", _ if state.phase != "opening":
            return "this turn's attack is past (DB-28)"
        case "rally", int(lane) if all(why_not_attack(state, each) for each in own.lane(lane)):
            return "no creature of yours can attack in that lane (DB-28)"
        case "dazzle", Creature(fatigued=True):
            return "that creature is Fatigued already (DB-28)"
        case "scorch", int(lane) if not enemy.lords[lane]:
            return "that Lord has fallen (DB-19)"
        case "eclipse", int(lane) if not enemy.lane(lane):
            return "no enemy creature is in that lane (DB-28)"
        case "mend", _ if state.round >= state.rules.nightfall_round:
            return "Mend does nothing after Nightfall (DB-23)"
        case "mend", int(lane) if not 0 < own.lords[lane] < LORD_HEALTH:
            return "only a wounded Lord can be mended (DB-28)"
        case "muster", _ if not can_draw(own, DAWN):
            return "your Dawn hand is full, or its deck is empty (DB-8)"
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


def targets(state: State, effect: Effect) -> list[Target]:
    in_reach: dict[str, Iterable[Target]] = {
        "nothing": (None,),
        "lane": AGES,
        "ally": state.own.creatures,
        "enemy": state.enemy.creatures,
    }
    return [target for target in in_reach[AIMS[effect]] if not why_not_aim(state, effect, target)]


def target_words(target: Target) -> Move:
    if target is None:
        return ()
    return (target.id,) if isinstance(target, Creature) else (AGE_WORDS[target],)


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
    moves = plays(state)
    if state.phase == "opening":
        ready = ready_attackers(state)
        waiting = [creature for creature in ready if creature not in state.attackers]
        if waiting:
            moves.append(attack_move(ready))
        moves += [("send", creature) for creature in waiting]
        moves.append(attack_move(state.attackers))
    return [*moves, ("end",)]


def plays(state: State) -> list[Move]:
    """What can be done in either casting phase."""
    return [*_casts(state), *_powers(state), *_changes_of_lane(state)]


def _casts(state: State) -> Iterator[Move]:
    places = list(_places(state))
    for age in AGES:
        for number, index in enumerate(state.own.hands[age], 1):
            if not why_not_pay(state, card := state.cards[index]):
                ends = map(target_words, targets(state, card.spell.effect)) if card.spell else places
                yield from (("cast", AGE_WORDS[age], number, *end) for end in ends)


def _places(state: State) -> Iterator[Move]:
    """Where a creature can go: a lane, and if that is full, whom it replaces (DB-13)."""
    for lane in AGES:
        if not why_not_enter(state, lane):
            yield (AGE_WORDS[lane],)
        elif not state.rules.classic:
            yield from ((AGE_WORDS[lane], creature.id) for creature in state.own.lane(lane))


def _powers(state: State) -> Iterator[Move]:
    for lane, lord in enumerate(state.own.leaders):
        if not why_not_use(state, lane):
            for target in targets(state, lord.power.effect):
                yield ("power", AGE_WORDS[lane], *target_words(target))


def _changes_of_lane(state: State) -> Iterator[Move]:
    for creature in state.own.creatures:
        for lane in AGES:
            if not why_not_move(state, creature, lane):
                yield ("move", creature.id, AGE_WORDS[lane])
