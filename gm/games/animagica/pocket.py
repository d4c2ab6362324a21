"""The board for a narrow screen with buttons: one thing a line."""

from rich.text import Text

from engine.animagica.shop.market import offer_price
from engine.animagica.state import Piece, Player, Standing
from engine.animagica.view import View
from gm.games.animagica import board, words
from gm.text import heading, plural


def pocket(view: View) -> list[Text]:
    if not view.turn:
        return board.board(view)
    me = view.me
    lines = [heading("Final ladder" if view.over else f"Turn {view.turn}{words.stakes(view)}")]
    lines += [_standing(rank, row) for rank, row in enumerate(view.ladder, 1)]
    return lines if me is None or me.place else lines + _own(view, me)


def _standing(rank: int, row: Standing) -> Text:
    state = {None: f"{row.vitality} Vitality", 1: "champion"}.get(row.place, "out")
    return Text(f"{rank}. {row.name}: {state}")


def _own(view: View, me: Player) -> list[Text]:
    field = [_card(words.where(at).capitalize(), unit) for at, unit in enumerate(me.army.units) if unit]
    field += map(Text, words.standing_spells(me.army))
    refuge = [_card(piece.id, piece) for piece in me.refuge]
    market = [_card(plural(offer_price(me, offer), "coin"), offer) for offer in me.market if offer]
    parts = {
        "Battlefield": field,
        words.refuge_title(me, view.rules.refuge): refuge,
        f"Market, tier {me.tier} · you have {plural(me.coins, 'coin')}": market or [Text("Sold out.")],
    }
    return [line for title, part in parts.items() if part for line in (heading(title), *part)]


def _card(lead: str, piece: Piece) -> Text:
    notes = [words.stats(piece), words.condition(piece), f"aims {piece.aim}" if piece.aim else ""]
    facts = ", ".join(filter(None, [words.type_line(piece), *(notes if piece.is_unit else ())]))
    return Text(f"{lead}: {piece.card.name}, {facts}. {words.rules_text(piece)}".rstrip())
