"""A seat's fresh duel, market and camp above the ladder, which alone an onlooker sees. For a phone."""

from dataclasses import replace
from itertools import product

from engine.animagica.duel.field import LANES, OPENS_ON, ROWS, open_lanes
from engine.animagica.rules import VITALITY
from engine.animagica.shop.market import offer_price
from engine.animagica.state import Piece, Player
from engine.animagica.view import View
from gm.drawing import BAD, CHALK, GOLD, GOOD, MIST, SLATE, Box, Drawing, Panel, Words
from gm.games import tiles
from gm.games.animagica import card_text, words
from gm.games.animagica.duel_log import Retelling
from gm.games.animagica.pieces import face_of
from gm.games.tiles import Tile
from gm.text import listing, plural

_OUTCOMES = {"won": GOOD, "tied": GOLD, "lost": BAD}
_TOKEN, _FIGHTER, _RUNG = 80, 60, 30


def picture(view: View) -> Drawing | None:
    if not view.turn:
        return None
    standings = listing(f"{row.name} {max(0, row.vitality)}" for row in view.ladder)
    drawing, me = Drawing(f"Turn {view.turn}. Vitality: {standings}."), view.me
    # The duel is news until the seat makes its first move of the next turn.
    if view.duel and me and (me.place or not me.actions):
        _duel(drawing, Retelling.of(view.duel, view))
    if me and not me.place:
        _camp(drawing, view, me)
    _ladder(drawing, view)
    return drawing


def army(view: View) -> Drawing | None:
    if not (view.me and (pieces := view.me.pieces())):
        return None
    drawing = Drawing(f"The cards of {view.me.name}: {listing(piece.card.name for piece in pieces)}.")
    tiles.title(drawing, view.me.name, f"turn {view.turn}")
    tiles.cards(drawing, [Tile(face_of(piece)) for piece in pieces])
    return drawing


def _token(piece: Piece) -> Tile:
    note = f"{card_text.KINDS[piece.card.kind]} {card_text.remark(piece)}" if piece.is_unit else "Spell"
    return Tile(face_of(piece), faded=piece.is_unit and not piece.fit, note=note.strip())


def _place(drawing: Drawing, lane: int, top: int, height: int) -> Box:
    left, right = tiles.column(drawing, lane, len(LANES))
    return left, top, right, top + height - 4


def _duel(drawing: Drawing, story: Retelling) -> None:
    """Two grids that face each other, with each lane's result between their Fronts."""
    tiles.title(drawing, f"Duel against {story.rival}", colour=BAD)
    _fighters(drawing, story, 1 - story.side)
    y, verdict = drawing.take(34) + 15, story.duel.verdict
    for lane in open_lanes(verdict.turn):
        outcome, _ = words.outcome(verdict.lanes[lane - 1], story.side)
        middle = sum(tiles.column(drawing, lane - 1, len(LANES))) / 2
        drawing.add(
            Words((middle, y), f"Lane {lane} {outcome}", 23, _OUTCOMES[outcome], anchor="mm", bold=True)
        )
    _fighters(drawing, story, story.side)


def _fighters(drawing: Drawing, story: Retelling, side: int) -> None:
    """With the Health that they ended with."""
    left = {unit.who.origin: unit.health for unit in story.replay.closing if unit.who.side == side}
    units = story.duel.armies[side].units
    for row in range(len(ROWS))[:: 1 if side == story.side else -1]:
        fighters = [(lane - 1, at, unit) for lane in LANES if (unit := units[at := LANES[lane][row]])]
        top = drawing.take(_FIGHTER * bool(fighters))
        for lane, position, unit in fighters:
            health = left.get(position, 0)
            face = replace(face_of(unit), figures=(("ATK", unit.attack), ("HP", health)) if health else ())
            tiles.token(drawing, _place(drawing, lane, top, _FIGHTER), Tile(face, not health, note="fell"))


def _camp(drawing: Drawing, view: View, me: Player) -> None:
    tiles.title(drawing, f"Market, tier {me.tier}", plural(me.coins, "coin"))
    prices = ((offer, offer_price(me, offer)) for offer in me.market if offer)
    offers = (
        Tile(
            replace(face_of(offer), cost=str(price)),
            price > me.coins,
            f"{card_text.type_line(offer)}." * offer.is_unit,
        )
        for offer, price in prices
    )
    tiles.cards(drawing, list(offers), most_lines=3)
    tiles.title(drawing, "Battlefield", "Front is at the top")
    rows = [row for row in range(len(ROWS)) if OPENS_ON[LANES[1][row]] <= view.turn]
    top = drawing.take(_TOKEN * len(rows))
    for row, lane in product(rows, LANES):
        box, position = _place(drawing, lane - 1, top + _TOKEN * row, _TOKEN), LANES[lane][row]
        if unit := me.army.units[position]:
            tiles.token(drawing, box, _token(unit))
        elif OPENS_ON[position] <= view.turn:
            middle = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
            drawing.add(Panel(box, SLATE), Words(middle, words.where(position), 18, MIST, anchor="mm"))
    if me.refuge:
        tiles.title(drawing, "Refuge", f"{len(me.refuge)} of {view.rules.refuge}")
    for sheltered in tiles.rows_of(me.refuge, len(LANES)):
        top = drawing.take(_TOKEN)
        for place, piece in enumerate(sheltered):
            tiles.token(drawing, _place(drawing, place, top, _TOKEN), _token(piece))


def _ladder(drawing: Drawing, view: View) -> None:
    tiles.title(drawing, "Final ladder" if view.over else "Ladder", f"turn {view.turn}")
    depth = (len(view.ladder) + 1) // 2
    top = drawing.take(_RUNG * depth)
    for rank, row in enumerate(view.ladder):
        (left, right), y = tiles.column(drawing, rank // depth, 2), top + _RUNG * (rank % depth) + 14
        ink = GOLD if view.me and view.me.seat == row.seat else CHALK if row.vitality > 0 else MIST
        state = words.ordinal(row.place) if row.place else str(row.vitality)
        drawing.add(
            Words((left, y), row.name, 20, ink, 170),
            Words((right - 8, y), state, 21, ink, anchor="rm", bold=True),
        )
        if not row.place:
            drawing.add(
                Panel((left + 176, y - 7, left + 176 + 80 * row.vitality // VITALITY, y + 7), BAD, radius=4)
            )
