"""The board for a narrow screen with buttons: one thing a line."""

from engine.animagica.shop.market import offer_price
from engine.animagica.state import Piece, Player, Standing
from engine.animagica.view import View
from gm.games.animagica import board, card_text, words
from gm.games.animagica.scouting import clans_line
from gm.games.blocks import Block, heading, paragraph
from gm.text import plural


def pocket(view: View) -> list[Block]:
    if not view.turn:
        return board.board(view)
    me = view.me
    shown: list[Block] = [heading("Final ladder" if view.over else f"Turn {view.turn}{words.stakes(view)}")]
    shown += [_standing(view, rank, row) for rank, row in enumerate(view.ladder, 1)]
    return shown if me is None or me.place else shown + _own(view, me)


def _standing(view: View, rank: int, row: Standing) -> Block:
    state = {None: f"{row.vitality} Vitality", 1: "champion"}.get(row.place, "out")
    scouting = [f"tier {row.tier}", clans] if row.tier and (clans := clans_line(view, row.seat, 2)) else []
    return paragraph(f"{rank}. {row.name}: {' · '.join([state, *scouting])}")


def _own(view: View, me: Player) -> list[Block]:
    field = [_card(words.where(at).capitalize(), unit) for at, unit in enumerate(me.army.units) if unit]
    field += map(paragraph, card_text.standing_spells(me.army))
    refuge = [_card(piece.id, piece) for piece in me.refuge]
    market = [_card(plural(offer_price(me, offer), "coin"), offer) for offer in me.market if offer]
    banked: list[Block] = list(map(paragraph, card_text.banked(me)))
    parts = {
        "Battlefield": field,
        "Banked": banked,
        words.refuge_title(me, view.rules.refuge): refuge,
        f"Market, tier {me.tier} · you have {plural(me.coins, 'coin')}": market or [paragraph("Sold out.")],
    }
    return [block for title, part in parts.items() if part for block in (heading(title), *part)]


def _card(lead: str, piece: Piece) -> Block:
    notes = [card_text.stats(piece), card_text.condition(piece), f"aims {piece.aim}" if piece.aim else ""]
    facts = ", ".join(filter(None, [card_text.type_line(piece), *(notes if piece.is_unit else ())]))
    return paragraph(f"{lead}: {piece.card.name}, {facts}. {card_text.rules_text(piece)}".rstrip())
