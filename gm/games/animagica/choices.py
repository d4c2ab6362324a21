"""From a legal move to a button, or to the words of a hint."""

from collections.abc import Mapping

from engine.animagica.shop.market import offer_price, refresh_price, sale_price, upgrade_price
from engine.animagica.state import Piece
from engine.animagica.view import View
from engine.game import Move, write_move
from gm.games.animagica import animals, card_text
from gm.games.animagica.parse import labelled
from gm.games.kit import CardButton, Choice
from gm.text import plural


def choice(view: View, move: Move) -> Choice:
    me = view.me
    if me is None:
        return Choice(write_move(move))
    owned = labelled(me.pieces())
    piece = owned.get(str(move[1])) if move[1:] else None
    match move, piece:
        case ("buy", int(slot)), _ if offer := me.market[slot - 1]:
            name, price = offer.card.name, offer_price(me, offer)
            button = CardButton(animals.look(offer.card), name, str(price))
            detail = f"{plural(price, 'coin')} · {_brief(offer)}"
            return Choice(f"Buy {name}", "Buy", detail, f"offer:{slot}", card=button)
        case ("refresh",), _:
            return Choice(f"Refresh for {refresh_price(me)}")
        case ("upgrade",), _:
            return Choice(f"Upgrade for {upgrade_price(me)}")
        case ("sell", _), Piece() as card:
            return _with(card, "sell", f" for {sale_price(me, card, view.turn)}", "area:market")
        case _, Piece() as card:
            return _order(move, card, owned)
    plain = {"auto": "Place my units", "fight": "Place and fight", "ready": "Ready"}
    return Choice(plain.get(str(move[0]), write_move(move)))


def target_of(move: Move) -> str | None:
    """Where an owned card is dropped to make this move."""
    verb, _, *where = move
    if not where:
        return "area:refuge" if verb == "bench" else None
    return ":".join(["lane" if isinstance(where[0], int) else "piece", *map(str, where)])


def _order(move: Move, piece: Piece, owned: Mapping[str, Piece]) -> Choice:
    verb, where, aim = str(move[0]), move[2:], ""
    if where:
        unit = owned.get(str(where[0]))
        word = {"cast": "on", "aim": "at"}.get(verb, "in")
        aim = f" {word} {unit.card.name if unit else 'lane ' + write_move(where)}"
    return _with(piece, verb, aim, target_of(move))


def _with(piece: Piece, verb: str, how: str, target: str | None) -> Choice:
    name, detail = piece.card.name, f"{piece.id} · {_brief(piece)}"
    button = CardButton(animals.look(piece.card), name, way=verb + how)
    return Choice(
        f"{verb.title()} {name}{how}", verb.title(), detail, f"piece:{piece.id}", target, card=button
    )


def _brief(piece: Piece) -> str:
    figures = f" {card_text.stats(piece)}" if piece.is_unit else ""
    return f"{card_text.type_line(piece)}{figures}. {card_text.rules_text(piece)}".strip()
