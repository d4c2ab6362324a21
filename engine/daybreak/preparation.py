"""Before the first turn: taking a reward, and picking decks and Lords (DB-22, DB-29)."""

from dataclasses import replace

from engine.daybreak.collection import STYLES, Collection, most_copies
from engine.daybreak.events import DecksDealt, Rewarded
from engine.daybreak.rewards import with_reward
from engine.daybreak.rules import AGE_NAMES, AGES, Rules
from engine.daybreak.setup import deal
from engine.daybreak.state import Side, State
from engine.daybreak.turn import begin_turn
from engine.game import IllegalMove, Log, Move

PHASES = ("reward", "decks")
READY: Move = ("ready",)


def collection_of(side: Side) -> Collection:
    assert side.collection is not None, "the classic game has nothing to prepare"
    return side.collection


def actors(state: State) -> tuple[int, ...]:
    if state.phase == "reward":
        return (0,)
    return tuple(seat for seat, side in enumerate(state.sides) if not collection_of(side).ready)


def legal(state: State, seat: int) -> list[Move]:
    """Those that lead on. The `edits` are accepted too."""
    if state.phase == "reward":
        return [("take", number) for number in range(1, len(state.offers) + 1)]
    moves: list[Move] = [("pick", style) for style in STYLES]
    return moves if why_not_ready(collection_of(state.sides[seat]), state.rules) else [*moves, READY]


def edits(collection: Collection) -> list[Move]:
    moves: list[Move] = [("load", style) for style in STYLES if style != collection.style]
    moves += [("lord", index + 1) for index in range(len(collection.lords)) if index not in collection.seated]
    for number, (card, count) in enumerate(zip(collection.cards, collection.copies, strict=True), 1):
        moves += [("add", number)] * (count < most_copies(card)) + [("drop", number)] * (count > 0)
    return moves


def why_not_ready(collection: Collection, rules: Rules) -> str | None:
    for age in AGES:
        if (size := collection.deck_size(age)) != rules.deck_size:
            return f"Your {AGE_NAMES[age]} deck has {size} cards, and needs {rules.deck_size} (DB-4)."
    return None


def make_move(state: State, seat: int, move: Move, log: Log) -> None:
    side = state.sides[seat]
    if state.phase == "reward":
        if move not in legal(state, seat):
            raise IllegalMove(
                f"First choose your reward, from `take 1` to `take {len(state.offers)}` (DB-29)."
            )
        reward, state.offers = state.offers[int(move[1]) - 1], ()
        side.collection = with_reward(collection_of(side), reward)
        if log is not None:
            log.append(Rewarded(seat, reward))
    else:
        side.collection = _changed(collection_of(side), move, state.rules)
    go_on(state, log)


def _changed(collection: Collection, move: Move, rules: Rules) -> Collection:
    match move:
        case ("pick" | "load" as verb, "dawn" | "day" | "dusk" as style):
            return replace(collection.suggested(style, rules), ready=verb == "pick")
        case ("ready",):
            if reason := why_not_ready(collection, rules):
                raise IllegalMove(reason)
            return replace(collection, ready=True)
        case ("lord", int(number)):
            if not 1 <= number <= len(collection.lords):
                raise IllegalMove(f"Your Lords are numbered 1 to {len(collection.lords)} (DB-27).")
            return replace(collection.with_leader(number - 1), style=None)
        case ("add" | "drop" as verb, int(number)):
            return replace(_recounted(collection, number, 1 if verb == "add" else -1), style=None)
    raise IllegalMove(
        "First choose your decks: `pick dawn`, `pick day` or `pick dusk`, or `ready` for those that you have "
        "(DB-22)."
    )


def _recounted(collection: Collection, number: int, change: int) -> Collection:
    if not 1 <= number <= len(collection.cards):
        raise IllegalMove(f"Your cards are numbered 1 to {len(collection.cards)} (DB-22).")
    card, count = collection.cards[number - 1], collection.copies[number - 1] + change
    if count < 0:
        raise IllegalMove(f"{card.name} is not in your deck (DB-22).")
    if count > most_copies(card):
        raise IllegalMove(f"Your deck has every {card.name} that it may hold (DB-22).")
    return collection.with_copies(number - 1, count)


def go_on(state: State, log: Log) -> None:
    """To whatever must be chosen next or, if nothing must, to the first turn."""
    state.phase = "reward" if state.offers else "decks"
    if actors(state):
        return
    for side in state.sides:
        collection, decklist = collection_of(side), list[int]()
        for card, count in zip(collection.cards, collection.copies, strict=True):
            decklist += [len(state.cards)] * count
            state.cards += (card,) * bool(count)
        deal(side, state.cards, decklist, state.rng)
        side.leaders = collection.leaders
        side.lord_personas = tuple(lord.persona for lord in side.leaders)
    if log is not None:
        log.append(DecksDealt(tuple(collection_of(side).style for side in state.sides)))
    begin_turn(state, log)
