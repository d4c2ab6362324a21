"""A view and its cards as JSON, for scripts."""

from dataclasses import asdict
from typing import TYPE_CHECKING

from pydantic_core import to_jsonable_python

from engine.animagica.duel.field import spot
from engine.animagica.shop.market import offer_price, refresh_price, upgrade_price
from engine.animagica.state import Army, Piece, Player, Standing
from engine.animagica.view import View
from gm.games.animagica import card_text
from gm.games.animagica.scouting import clans_of
from gm.games.kit import Json

if TYPE_CHECKING:
    from pydantic import JsonValue


def view_json(view: View) -> Json:
    return {
        "turn": view.turn,
        "theme": view.theme,
        "clans": [clan._asdict() for clan in view.clans],
        "toll": view.rules.toll(view.turn),
        "player": view.me and _player_json(view.me),
        "ladder": [_standing_json(view, row) for row in view.ladder],
        "waiting": list(view.waiting),
        "results": to_jsonable_python(view.verdicts),
        "graveyard": dict(view.graveyard),
    }


def card_json(piece: Piece) -> Json:
    card = piece.card
    shown: Json = {
        "name": card.name,
        "emoji": card_text.face(card),
        "kind": card.kind,
        "tier": card.tier,
        "element": card.element,
        "text": card_text.rules_text(piece),
        "flavor": card.character,
    }
    if not piece.is_unit:
        return shown | {"scope": card.scope}
    figures = {
        key: getattr(piece, key) for key in ("attack", "health", "defense", "level", "experience", "fatigue")
    }
    words_of = {key: getattr(card, key) for key in ("clan", "animal", "cry", "language")}
    return shown | figures | words_of | {"traits": list(piece.traits)}


def _standing_json(view: View, row: Standing) -> Json:
    board = view.board_of(row.seat)
    scouted: Json = {"clans": dict(clans_of(view, row.seat)), "board": _battlefield_json(board or Army())}
    return asdict(row) | scouted


def _battlefield_json(army: Army) -> "list[JsonValue]":
    return [
        {"id": unit.id, **_spot(position), "aim": unit.aim, **card_json(unit)}
        for position, unit in enumerate(army.units)
        if unit
    ]


def _player_json(me: Player) -> Json:
    army = me.army
    return {
        **{key: getattr(me, key) for key in ("seat", "name", "vitality", "coins", "tier", "ready", "place")},
        "upgrade_price": upgrade_price(me),
        "refresh_price": refresh_price(me),
        "market": [
            {"slot": slot, "price": offer_price(me, offer), **card_json(offer)}
            for slot, offer in enumerate(me.market, 1)
            if offer
        ],
        "battlefield": _battlefield_json(army),
        "refuge": [{"id": piece.id, **card_json(piece)} for piece in me.refuge],
        "position_spells": [
            {**_spot(position), "text": card_text.describe(charm.enchantment)}
            for position, charms in enumerate(army.ground)
            for charm in charms
        ],
        "global_spells": [card_text.describe(charm.enchantment) for charm in army.blessings],
        "discounts": me.discounts,
        "amplifiers": me.amplifiers,
    }


def _spot(position: int) -> Json:
    return dict(zip(("lane", "row"), spot(position), strict=True))
