"""From a typed line to a move."""

import re
from collections.abc import Sequence

from engine.daybreak.legality import attack_move, block_move
from engine.daybreak.rules import AGE_WORDS
from engine.daybreak.view import View
from engine.game import Move, read_move
from gm.errors import BadInput, NotUnderstood
from gm.games.typed import after_name, ends_turn, folded, meant, undressed
from gm.text import clean, listing

_ALIASES: dict[str | int, str] = {"play": "cast", "c": "cast", "a": "attack", "b": "block", "e": "end"}
_FILLERS = ("in", "into", "to", "with", "and", "the", "lane")


def names(view: View) -> list[str]:
    return [card.name for hand in view.hands or () for card in hand]


def parse(view: View, line: str) -> list[Move]:
    return [_move(view, undressed(line, names(view)))]


def _move(view: View, line: str) -> Move:
    """Forgives `#`, commas and filler words, and reads a card by name. The engine judges the rest."""
    typed = _split(line)
    if not typed:
        raise BadInput("Type a move, or `help`.")
    verb, rest = _ALIASES.get(typed[0], typed[0]), _significant(typed[1:])
    match (verb, *rest):
        case ("cast", str(hand), int(), *_) if hand in AGE_WORDS:
            return _with_lane((verb, *rest))
        case ("cast", *name, lane) if name and lane in AGE_WORDS and not _holds(view, rest):
            return ("cast", *_find(view, name), lane)
        case ("cast", *name) if name:
            return _with_lane(("cast", *_find(view, name)))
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


def _with_lane(move: Move) -> Move:
    if len(move) == 3:
        raise BadInput(f"Into which lane? Add dawn, day or dusk: `cast {move[1]} {move[2]} day` (DB-25).")
    return move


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
    found = [(card, number) for card, number in found if card.cost <= mana[card.age]] or found
    if len(found) > 1:
        options = (f"{card.name} ({AGE_WORDS[card.age]} {number})" for card, number in found)
        raise BadInput(f"Which do you mean: {listing(options, 'or')}?")
    card, number = found[0]
    return AGE_WORDS[card.age], number


def in_sequence(view: View, moves: Sequence[Move]) -> list[Move]:
    """Casts that all count from the present hands, as they read once the earlier ones are made."""
    result: list[Move] = []
    gone: list[tuple[str, int]] = []
    for move in moves:
        match move:
            case ("cast", str(hand), int(number), lane):
                if (hand, number) not in gone:
                    shift = sum(age == hand and earlier < number for age, earlier in gone)
                    result.append(("cast", hand, number - shift, lane))
                    gone.append((hand, number))
            case _:
                result.append(move)
    return result
