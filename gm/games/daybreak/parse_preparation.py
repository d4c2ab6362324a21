"""From typed words to the moves that take a reward, or pick decks."""

from collections.abc import Iterable, Sequence

from engine.daybreak.collection import STYLES, Collection
from engine.daybreak.preparation import READY
from engine.daybreak.view import View
from engine.game import Move, write_move
from gm.errors import BadInput, NotUnderstood
from gm.games.daybreak.card_text import STYLE_NAMES, name_of
from gm.games.typed import ends_turn, meant
from gm.text import clean, listing


def parse_preparation(view: View, collection: Collection, typed: Move) -> list[Move]:
    if view.phase == "reward":
        match typed:
            case ("take" | "pick", _, *_):
                return [("take", _number(typed[1:], map(name_of, view.offers)))]
            case (int(),):
                return [("take", *typed)]
        return [typed]
    cards = [card.name for card in collection.cards]
    match typed:
        case ("add" | "drop" as verb, *name) if name:
            return [(verb, _number(name, cards))]
        case ("lord", *name) if name:
            return [("lord", _number(name, map(name_of, collection.lords)))]
        case ("swap", int(out), int(into)):
            return [("drop", out), ("add", into)]
        case ("swap", *both) if "for" in both:
            middle = both.index("for")
            return [("drop", _number(both[:middle], cards)), ("add", _number(both[middle + 1 :], cards))]
        case ("swap", *_):
            raise BadInput(
                "Write it as `swap 3 7` or `swap NAME for NAME`. `cards` shows the numbers (DB-22)."
            )
        case ("load", *name) if style := _style(name):
            return [("load", style)]
        case ("pick" | "play", *name) if style := _style(name):
            return [("pick", style)]
        case _ if style := _style(typed):
            return [("pick", style)]
    return [READY if ends_turn(typed) or typed in (("start",), ("go",), ("play",)) else typed]


def _style(typed: Sequence[str | int]) -> str | None:
    words = write_move(tuple(typed))
    return next((style for style in STYLES if words in (style, STYLE_NAMES[style].casefold())), None)


def _number(typed: Sequence[str | int], names: Iterable[str]) -> int:
    """Of a list's entry, given by number or by name."""
    if len(typed) == 1 and isinstance(typed[0], int):
        return typed[0]
    wanted, numbered = write_move(tuple(typed)), dict(enumerate(names, 1))
    found = meant(wanted, numbered)
    if not found:
        raise NotUnderstood(f"Nothing here is called “{clean(wanted, 40)}” (DB-22).")
    if len(found) > 1:
        raise BadInput(f"Which do you mean: {listing((f'{numbered[n]} ({n})' for n in found), 'or')}?")
    return found[0]
