"""From a typed line to a move."""

import re
from collections.abc import Sequence

from engine.daybreak.cards import Card
from engine.daybreak.legality import attack_move, block_move
from engine.daybreak.rules import AGE_WORDS
from engine.daybreak.view import View
from engine.game import Move, read_move
from gm.errors import BadInput, NotUnderstood
from gm.games.daybreak.parse_preparation import parse_preparation
from gm.games.typed import after_name, ends_turn, folded, meant, undressed
from gm.text import clean, listing

_ALIASES: dict[str | int, str] = {
    "play": "cast", "c": "cast", "use": "power", "p": "power", "a": "attack", "b": "block", "e": "end",
}  # fmt: skip
_FILLERS = ("in", "into", "to", "with", "and", "the", "lane", "on", "at", "replacing")


def names(view: View) -> list[str]:
    if view.preparing and view.collection:
        return [card.name for card in view.collection.cards]
    return [card.name for hand in view.hands or () for card in hand]


def parse(view: View, line: str) -> list[Move]:
    """Forgives `#`, commas and filler words, and reads a card by name. The engine judges the rest."""
    typed = _split(undressed(line, names(view)))
    if not typed:
        raise BadInput("Type a move, or `help`.")
    if view.preparing and view.collection:
        return parse_preparation(view, view.collection, typed)
    return [_move(view, typed)]


def _move(view: View, typed: Move) -> Move:
    verb, rest = _ALIASES.get(typed[0], typed[0]), _significant(typed[1:])
    match (verb, *rest):
        case ("cast", str(hand), int(number), *where) if hand in AGE_WORDS:
            return _cast(view, hand, number, tuple(where))
        case ("cast", _, *_):
            name, target = _name_and_target(view, rest)
            return _cast(view, *_find(view, name), target)
        case ("power", str(word), *where):
            effects = [lord.power.effect for lord in view.sides[view.active].leaders]
            return ("power", AGE_WORDS[effects.index(word)] if word in effects else word, *where)
        case ("attack", "all") if view.phase == "opening":
            if not view.ready:
                raise BadInput(
                    "No creature of yours can attack: one that is new, has just moved or faces a fallen Lord "
                    "must wait (DB-14, DB-19)."
                )
            return attack_move(view.ready)
        case ("attack",) if view.attackers:
            return attack_move(view.attackers)
        case ("block",) if view.blocks:
            return block_move(view.blocks)
        case ("block" | "guard", int(blocker)) if len(pairs := _targets(view, blocker)) == 1:
            return (verb, f"{blocker}:{pairs[0]}")
    return ("end",) if typed == ("wait",) or ends_turn((verb, *rest)) else (verb, *rest)


def _split(text: str) -> Move:
    return read_move(re.sub(r"\s*:\s*", ":", re.sub("[#,]", " ", folded(text))))


def _significant(typed: Move) -> Move:
    return tuple(word for word in typed if word not in _FILLERS)


def _name_and_target(view: View, typed: Move) -> tuple[Move, Move]:
    """A target is a lane, a creature's id, or both. A card's whole name may end like one."""
    name = typed
    if len(name) > 1 and isinstance(name[-1], int) and not _holds(view, name):
        name = name[:-1]
    if len(name) > 1 and name[-1] in AGE_WORDS and not _holds(view, name):
        name = name[:-1]
    return name, typed[len(name) :]


def _cast(view: View, hand: str, number: int, where: Move) -> Move:
    held = (view.hands or ((),) * len(AGE_WORDS))[AGE_WORDS.index(hand)]
    if 1 <= number <= len(held) and not held[number - 1].spell:
        if not where:
            raise BadInput(f"Into which lane? Add dawn, day or dusk: `cast {hand} {number} day` (DB-25).")
        for creature in view.sides[view.seat or 0].creatures:
            if where == (creature.id,):  # The one to replace is enough to tell the lane.
                where = (AGE_WORDS[creature.lane], creature.id)
    return ("cast", hand, number, *where)


def _targets(view: View, blocker: int) -> list[int]:
    return [attacker for guard, attacker in view.possible_blocks if guard == blocker]


def _key(typed: Sequence[str | int]) -> str:
    return " ".join(map(str, typed))


def _holds(view: View, typed: Move) -> bool:
    """Whether these words are a card's whole name, which may end like a lane."""
    return any(after_name(_key(typed), _key(_significant(_split(name)))) == "" for name in names(view))


def _find(view: View, typed: Sequence[str | int]) -> tuple[str, int]:
    """The hand and number of a card. An exact name is preferred, and then a card that can be paid for."""
    wanted = _key(typed)
    held = {
        (card, number): _key(_significant(_split(card.name)))
        for hand in view.hands or ()
        for number, card in enumerate(hand, 1)
    }
    found = meant(wanted, held)
    if not found:
        raise NotUnderstood(
            f"You hold no card called “{clean(wanted, 40)}”. Name a card and a lane, "
            "or write cast HAND NUMBER LANE, as in `cast dusk 2 dawn` (DB-25)."
        )
    mana = view.sides[view.seat or 0].mana
    numbers: dict[Card, int] = {}
    for card, number in [(card, number) for card, number in found if card.cost <= mana[card.age]] or found:
        numbers.setdefault(card, number)  # Copies are alike.
    if len(numbers) > 1:
        options = (f"{card.name} ({AGE_WORDS[card.age]} {number})" for card, number in numbers.items())
        raise BadInput(f"Which do you mean: {listing(options, 'or')}?")
    card, number = numbers.popitem()
    return AGE_WORDS[card.age], number


def in_sequence(view: View, moves: Sequence[Move]) -> list[Move]:
    """Casts that all count from the present hands, as they read once the earlier ones are made."""
    result: list[Move] = []
    gone: list[tuple[str, int]] = []
    for move in moves:
        match move:
            case ("cast", str(hand), int(number), *where):
                if (hand, number) not in gone:
                    shift = sum(age == hand and earlier < number for age, earlier in gone)
                    result.append(("cast", hand, number - shift, *where))
                    gone.append((hand, number))
            case _:
                result.append(move)
    return result
