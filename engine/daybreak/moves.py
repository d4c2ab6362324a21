"""Making a move (DB-25). Every check comes before the first change."""

from collections.abc import Sequence

from engine.daybreak import legality
from engine.daybreak.combat import resolve_combat
from engine.daybreak.events import Attacked, Cast, Mended, Moved, figure
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, LORD_HEALTH
from engine.daybreak.state import Creature, Side, State
from engine.daybreak.turn import end_turn
from engine.game import IllegalMove, Log, Move, read_move

USAGE = {
    "cast": "cast HAND NUMBER LANE, as in `cast dusk 2 dawn`",
    "move": "move ID LANE, as in `move 4 day`",
    "send": "send ID, as in `send 4`",
    "attack": "attack ID..., as in `attack 4 7` or `attack none`",
    "guard": "guard BLOCKER:ATTACKER, as in `guard 5:4`",
    "block": "block BLOCKER:ATTACKER..., as in `block 5:4 6:4` or `block none`",
    "end": "end, with nothing after it",
}


def make_move(state: State, move: Move, log: Log) -> None:
    """Make the acting seat's move."""
    verb = move[0] if move else ""
    if not isinstance(verb, str) or verb not in USAGE:
        raise IllegalMove(f"That is not a move. The moves are {', '.join(USAGE)} and concede (DB-25).")
    _check_phase(state, verb)
    match move:
        case ("cast", age, int(number), lane):
            _cast(state, _age(age), number, _age(lane), log)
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
        case ("end",):
            end_turn(state, log)
        case _:
            raise IllegalMove(f"Write it as {USAGE[verb]} (DB-25).")


def _check_phase(state: State, verb: str) -> None:
    blocking = verb in ("guard", "block")
    if state.phase == "block" and not blocking:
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


def _cast(state: State, age: int, number: int, lane: int, log: Log) -> None:
    side, hand = state.own, state.own.hands[age]
    if not 1 <= number <= len(hand):
        raise IllegalMove(
            f"Your {AGE_NAMES[age]} hand holds {len(hand)}, so it has no card {number} (DB-25)."
        )
    card = state.cards[hand[number - 1]]
    if reason := legality.why_not_pay(state, card):
        _refuse(f"{card.name} costs {card.cost} {AGE_NAMES[age]} mana and you have {side.mana[age]}", reason)
    _refuse("No room", legality.why_not_enter(state, lane))

    side.mana[age] -= card.cost
    printed = hand.pop(number - 1)
    side.creatures.append(
        Creature(state.next_id, printed, lane, card.attack, card.defense, card.keyword, just_cast=True)
    )
    if log is not None:
        log.append(Cast(state.active, state.next_id, card, lane))
    state.next_id += 1
    if card.keyword == "mend" and side.lords[lane] and state.round < state.rules.nightfall_round:
        gain = min(state.rules.mend_health, LORD_HEALTH - side.lords[lane])
        side.lords[lane] += gain
        if gain and log is not None:
            log.append(Mended(state.active, lane, gain, side.lords[lane]))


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
