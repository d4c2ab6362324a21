"""From typed lines to moves. The engine judges whatever is made here."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from engine.animagica.bots.bot import best_cast
from engine.animagica.duel.field import ROWS
from engine.animagica.shop.moves import casts
from engine.animagica.shop.preparation import VERBS
from engine.animagica.state import Piece, Player
from engine.animagica.view import View
from engine.game import Move, read_move
from gm.errors import BadInput, NotUnderstood
from gm.games.animagica import card_text
from gm.games.typed import ends_turn, folded, meant, undressed
from gm.text import clean, listing

_SYNONYMS = {"b": "buy", "roll": "refresh", "reroll": "refresh", "go": "fight", "f": "fight", "move": "place"}
_ON_OWN_CARD = ("sell", "bench", "use", "place", "aim")
_FILLERS = ("on", "at", "in", "to", "lane")


def labelled(pieces: Iterable[Piece]) -> dict[str, Piece]:
    return {piece.id: piece for piece in pieces}


def find(cards: Mapping[str, Piece], typed: str, whose: str, *, any_copy: bool = False) -> str:
    """The label of the card meant: by label, else by whole name, else by the start of a word in one."""
    if (label := folded(typed)) in cards:
        return label
    called = {label: piece.card.name for label, piece in cards.items()}
    if not (found := meant(typed, called)):
        raise NotUnderstood(f"No card {whose} is called “{clean(typed, 40)}”.")
    if len(found) > 1 and not (any_copy and len({called[label] for label in found}) == 1):
        raise BadInput(f"Which: {listing((f'{cards[label].card.name} ({label})' for label in found), 'or')}?")
    return found[0]


def parse(view: View, line: str) -> list[Move]:
    """Several moves may share a line, with `;` between them."""
    parts = [undressed(part, names(view)).split() for part in folded(line).split(";") if part.strip()]
    if not parts or view.me is None:
        raise BadInput("Type a move, or `help`.")
    return [move for part in parts for move in _moves(view.me, view.turn, part)]


def _moves(me: Player, turn: int, typed: list[str]) -> list[Move]:
    verb, *rest = ["buy", *typed] if typed[0].isdecimal() else typed
    if ends_turn(typed):
        return [("fight",)]
    verb = _SYNONYMS.get(verb, verb)
    if verb not in VERBS:
        raise NotUnderstood(f"“{clean(verb, 30)}” is no move. Type `buy N`, `fight`, or `help` for the rest.")
    if verb == "buy" and rest:
        if not all(word.strip(",").isdecimal() for word in rest):
            offers = {str(slot): offer for slot, offer in enumerate(me.market, 1) if offer}
            rest = [find(offers, " ".join(rest), "on offer", any_copy=True)]
        return [read_move(f"buy {slot.strip(',')}") for slot in rest]
    if verb == "cast" and rest:
        return [_cast(me, turn, rest)]
    if verb in _ON_OWN_CARD and rest:
        name, spot = _split_spot(rest) if verb in ("place", "aim") else (rest, [])
        rest = [_own(me, name), *spot]
    return [read_move(" ".join([verb, *rest]))]


def _own(me: Player, name: list[str]) -> str:
    """What looks like an id goes through as it is, for an earlier move on the line may create it."""
    typed = " ".join(name)
    if typed[0] in "us" and typed[1:].isdecimal():
        return typed
    return find(labelled(me.pieces()), typed, "of yours")


def _split_spot(typed: list[str]) -> tuple[list[str], list[str]]:
    """Take `LANE [ROW]` off the end. A row may be shortened."""
    name, spot = list(typed), []
    if len(name) > 2 and name[-2].isdecimal() and name[-1].isalpha():
        word = name.pop()
        spot.append(next((row for row in ROWS if row.startswith(word)), word))
    if len(name) > 1 and name[-1].isdecimal():
        spot.insert(0, name.pop())
    while spot and len(name) > 1 and name[-1] in _FILLERS:
        name.pop()
    return name, spot


def _cast(me: Player, turn: int, typed: list[str]) -> Move:
    name, spot = _split_spot(typed)
    if len(spot) == 2:
        return read_move(f"cast {_own(me, name)} {' '.join(spot)}")
    spells = labelled(piece for piece in me.refuge if not piece.is_unit)
    for cut in range(len(typed), 0, -1):
        target = typed[cut + 1 :] if typed[cut : cut + 1] == ["on"] else typed[cut:]
        with suppress(BadInput):
            label = find(spells, " ".join(typed[:cut]), "of yours", any_copy=True)
            break
    else:
        label, target = _own(me, typed[:1]), typed[1:]
    if target:
        return "cast", label, _own(me, target)
    if spell := spells.get(label):
        if move := best_cast(me, spell) or next(iter(casts(me, spell, turn)), None):
            return move
        if spell.charms:
            element = card_text.title(spell.card.element)
            raise BadInput(f"{spell.card.name} works only on {element} units, and you have none (AM-31).")
    return "cast", label


def visible(view: View) -> dict[str, Piece]:
    """The cards that the seat can look at: its own, its offers, and its last rival's fighters."""
    if view.me is None:
        return {}
    cards = labelled(view.me.pieces()) | {str(n): offer for n, offer in enumerate(view.me.market, 1) if offer}
    if duel := view.duel:
        rivals = duel.armies[duel.verdict.seats[0] == view.me.seat].deployed()
        cards |= {f"their {unit.id}": unit for unit in rivals}
    return cards


def scoutable(view: View) -> dict[str, Piece]:
    """Every unit on the ladder's boards."""
    boards = ((row.name, view.board_of(row.seat)) for row in view.ladder)
    return {f"{name}'s {unit.id}": unit for name, board in boards if board for unit in board.deployed()}


def names(view: View) -> list[str]:
    return [piece.card.name for piece in visible(view).values()]
