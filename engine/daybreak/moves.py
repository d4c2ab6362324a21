"""Making a move (DB-25). Every check comes before the first change."""

from collections.abc import Sequence

from engine.daybreak import effects, keywords, legality
from engine.daybreak.cards import Card
from engine.daybreak.combat import resolve_combat
from engine.daybreak.events import Attacked, Cast, Moved, PowerUsed, Replaced, SpellCast, figure
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, Effect
from engine.daybreak.state import Creature, Side, State, bury, shuffle_in
from engine.daybreak.turn import end_turn
from engine.game import IllegalMove, Log, Move, read_move

USAGE = {
    "cast": "cast HAND NUMBER LANE, as in `cast dusk 2 dawn`",
    "power": "power LORD TARGET, as in `power day 4`",
    "move": "move ID LANE, as in `move 4 day`",
    "send": "send ID, as in `send 4`",
    "attack": "attack ID..., as in `attack 4 7` or `attack none`",
    "guard": "guard BLOCKER:ATTACKER, as in `guard 5:4`",
    "block": "block BLOCKER:ATTACKER..., as in `block 5:4 6:4` or `block none`",
    "recall": "recall ID, as in `recall 4`",
    "end": "end, with nothing after it",
}
_AIM_WORDS = {
    "nothing": "no target",
    "lane": "a lane as its target: dawn, day or dusk",
    "ally": "the id of one of your creatures as its target",
    "enemy": "the id of an enemy creature as its target",
}


def make_move(state: State, move: Move, log: Log) -> None:
    """Make the acting seat's move."""
    verb = move[0] if move else ""
    if not isinstance(verb, str) or verb not in USAGE:
        raise IllegalMove(f"That is not a move. The moves are {', '.join(USAGE)} and concede (DB-25).")
    _check_phase(state, verb)
    match move:
        case ("cast", age, int(number), *where):
            _cast(state, _age(age), number, where, log)
        case ("power", lane, *where):
            _use_power(state, _age(lane), where, log)
        case ("move", int(creature), lane):
            _change_lane(state, _creature(state.own, creature), _age(lane), log)
        case ("send", creature):
            state.attackers = _attackers(state, (*state.attackers, creature))
        case ("attack", "none"):
            state.phase, state.attackers = "closing", ()
        case ("attack", *creatures) if creatures:
            _attack(state, _attackers(state, creatures), log)
        case ("guard", pair):
            state.blocks = _blocks(state, [*state.blocks, read_pair(pair)])
        case ("block", "none"):
            resolve_combat(state, (), log)
        case ("block", *pairs) if pairs:
            resolve_combat(state, _blocks(state, [read_pair(pair) for pair in pairs]), log)
        case ("recall", int(creature)):
            _recall(state, creature)
        case ("end",):
            end_turn(state, log)
        case _:
            raise IllegalMove(f"Write it as {USAGE[verb]} (DB-25).")
    if state.phase == "opening" and state.attackers:
        # One that was picked may since have been replaced, or have lost its Lord to a spell.
        state.attackers = tuple(each for each in legality.ready_attackers(state) if each in state.attackers)


def _check_phase(state: State, verb: str) -> None:
    blocking = verb in ("guard", "block")
    if state.phase == "block" and not blocking and verb != "recall":
        raise IllegalMove("You are under attack: `block` first, or `block none` (DB-11).")
    if state.phase != "block" and blocking:
        raise IllegalMove("There is no attack to block (DB-11).")
    if state.phase == "closing" and verb in ("send", "attack"):
        raise IllegalMove("There is one attack declaration a turn, and yours is past (DB-17).")


def _refuse(action: str, reason: str | None) -> None:
    if reason:
        raise IllegalMove(f"{action}: {reason}.")


def _age(word: str | int) -> int:
    if word not in AGE_WORDS:
        raise IllegalMove(f"Hands and lanes are dawn, day and dusk, not `{word}` (DB-1).")
    return AGE_WORDS.index(word)


def _creature(side: Side, word: str | int) -> Creature:
    creature = side.find(word) if isinstance(word, int) else None
    if creature is None:
        raise IllegalMove(f"You have no creature `{word}` in play. Use its id from the board (DB-13).")
    return creature


def read_pair(word: str | int) -> tuple[int, int]:
    match read_move(str(word).replace(":", " ")):
        case (int(blocker), int(attacker)):
            return blocker, attacker
    raise IllegalMove(f"Write a block as BLOCKER:ATTACKER, such as 5:4, not `{word}` (DB-25).")


def _cast(state: State, age: int, number: int, where: Sequence[str | int], log: Log) -> None:
    side, hand = state.own, state.own.hands[age]
    if not 1 <= number <= len(hand):
        raise IllegalMove(
            f"Your {AGE_NAMES[age]} hand holds {len(hand)}, so it has no card {number} (DB-25)."
        )
    card = state.cards[hand[number - 1]]
    if reason := legality.why_not_pay(state, card):
        _refuse(f"{card.name} costs {card.cost} {AGE_NAMES[age]} mana and you have {side.mana[age]}", reason)
    if card.spell:
        target = _target(state, card.name, card.spell.effect, where)
        side.mana[age] -= card.cost
        shuffle_in(state, side, hand.pop(number - 1))
        if log is not None:
            log.append(SpellCast(state.active, card))
        effects.resolve(state, card.spell, card.name, target, log)
    else:
        lane, replaced = _place(state, where)
        side.mana[age] -= card.cost
        if replaced:
            bury(state, side, replaced)
            if log is not None:
                log.append(Replaced(state.active, figure(state, replaced)))
        _enter(state, card, hand.pop(number - 1), lane, log)


def _place(state: State, where: Sequence[str | int]) -> tuple[int, Creature | None]:
    """A creature's lane, and whom it replaces there (DB-13)."""
    match where:
        case [word]:
            reason = legality.why_not_enter(state, lane := _age(word))
            if reason and not state.rules.classic:
                ids = ", ".join(str(creature.id) for creature in state.own.lane(lane))
                reason += f". After the lane, add the id of the creature to replace: {ids}"
            _refuse("No room", reason)
            return lane, None
        case [word, int(creature)] if not state.rules.classic:
            lane, replaced = _age(word), _creature(state.own, creature)
            if replaced.lane != lane or not legality.why_not_enter(state, lane):
                raise IllegalMove("A creature is replaced only in its own lane, when that is full (DB-13).")
            return lane, replaced
    raise IllegalMove(f"Write it as {USAGE['cast']} (DB-25).")


def _enter(state: State, card: Card, printed: int, lane: int, log: Log) -> None:
    creature = Creature(state.next_id, printed, lane, card.attack, card.defense, card.keyword, just_cast=True)
    state.own.creatures.append(creature)
    state.next_id += 1
    if log is not None:
        log.append(Cast(state.active, creature.id, card, lane))
    keywords.on_entering(state, creature, log)


def _use_power(state: State, lane: int, where: Sequence[str | int], log: Log) -> None:
    _refuse("No power", legality.why_not_use(state, lane))
    side, lord = state.own, state.own.leaders[lane]
    target = _target(state, lord.power.effect.title(), lord.power.effect, where)
    side.mana[lane] -= lord.cost
    side.used += (lane,)
    if log is not None:
        log.append(PowerUsed(state.active, lord))
    effects.resolve(state, lord.power, lord.persona.name, target, log)


def _target(state: State, name: str, effect: Effect, where: Sequence[str | int]) -> effects.Target:
    target: effects.Target
    match aim := effects.AIMS[effect], where:
        case "nothing", []:
            target = None
        case "lane", [str(lane)]:
            target = _age(lane)
        case "ally", [int(creature)]:
            target = _creature(state.own, creature)
        case "enemy", [int(creature)] if state.enemy.find(creature):
            target = state.enemy.find(creature)
        case _:
            raise IllegalMove(f"{name} takes {_AIM_WORDS[aim]} (DB-28).")
    _refuse(f"{name} would do nothing", legality.why_not_aim(state, effect, target))
    return target


def _recall(state: State, creature: int) -> None:
    """Take back one pick of `send` or `guard`."""
    if creature not in (dict(state.blocks) if state.phase == "block" else state.attackers):
        raise IllegalMove(f"You have not picked #{creature} to attack or to block (DB-25).")
    state.attackers = tuple(each for each in state.attackers if each != creature)
    state.blocks = tuple(pair for pair in state.blocks if pair[0] != creature)


def _change_lane(state: State, creature: Creature, lane: int, log: Log) -> None:
    _refuse(f"#{creature.id} cannot move", legality.why_not_move(state, creature, lane))
    creature.lane, creature.just_moved = lane, True
    if log is not None:
        log.append(Moved(state.active, figure(state, creature), lane))


def _attackers(state: State, words: Sequence[str | int]) -> tuple[int, ...]:
    attackers: list[int] = []
    for word in words:
        creature = _creature(state.own, word)
        _refuse(f"#{word} cannot attack", legality.why_not_attack(state, creature))
        if creature.id in attackers:
            raise IllegalMove(f"#{word} is in the attack already (DB-17).")
        attackers.append(creature.id)
    return tuple(sorted(attackers))


def _attack(state: State, attackers: tuple[int, ...], log: Log) -> None:
    state.phase, state.attackers = "block", attackers
    if log is not None:
        figures = (figure(state, creature) for creature in state.own.creatures if creature.id in attackers)
        log.append(Attacked(state.active, tuple(figures)))
    if not legality.possible_blocks(state):
        resolve_combat(state, (), log)


def _blocks(state: State, pairs: Sequence[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    blocks: dict[int, int] = {}
    for blocker, attacker in pairs:
        defender = _creature(state.enemy, blocker)
        if attacker not in state.attackers:
            raise IllegalMove(f"#{attacker} is not attacking. Write BLOCKER:ATTACKER, yours first (DB-25).")
        reason = legality.why_not_block(defender, _creature(state.own, attacker))
        _refuse(f"#{blocker} cannot block #{attacker}", reason)
        if blocker in blocks:
            raise IllegalMove(f"#{blocker} can block only once (DB-17).")
        blocks[blocker] = attacker
    return tuple(sorted(blocks.items()))
