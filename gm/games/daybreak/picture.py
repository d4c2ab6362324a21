"""The lanes, both sides' mana and the viewer's hands, as a picture for a phone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.daybreak.cards import Card
from engine.daybreak.collection import STYLES, Collection
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES
from engine.daybreak.state import Creature
from engine.daybreak.view import View
from gm.drawing import BAD, CHALK, GOLD, GOOD, MIST, Drawing, Likeness, Panel, Words
from gm.games import tiles
from gm.games.daybreak import board
from gm.games.daybreak.card_text import STYLE_NAMES, STYLE_PLANS, magic_name
from gm.games.daybreak.pieces import lord_portrait, shown
from gm.games.daybreak.words import slashed
from gm.games.tiles import Tile

_LIGHTS = ("#ff9e8f", "#ffdc5e", "#c19bff")
_SKIES = ("#4a2c33", "#4a4226", "#30274f")
_EDGES = {"ATTACKS": BAD, "BLOCKS": GOLD, "ready": GOOD}
_TOKEN, _LORD = 80, 76


def picture(view: View) -> Drawing | None:
    if view.offers:
        return _rewards(view)
    if view.preparing and view.collection:
        return _picking(view, view.collection)
    return _match(view) if view.cards and view.phase != "naming" else None


def decks(view: View) -> Drawing | None:
    if view.seat is None or not view.cards:
        return picture(view)
    side = view.sides[view.seat]
    drawing = Drawing(f"The decks of {side.player.name}.")
    tiles.title(drawing, side.theme or side.player.name, STYLE_NAMES[side.style] if side.style else "")
    counts = Counter(view.cards[index] for index in side.decklist)
    faces = (replace(shown(card, view.rules, side.theme).face, copies=n) for card, n in counts.items())
    tiles.cards(drawing, list(map(Tile, faces)))
    return drawing


def _rewards(view: View) -> Drawing:
    drawing, theme = Drawing("The rewards on offer."), view.sides[view.seat or 0].theme
    tiles.title(drawing, "One of the beaten joins you")
    tiles.cards(drawing, [Tile(shown(offer, view.rules, theme).face) for offer in view.offers])
    return drawing


def _picking(view: View, collection: Collection) -> Drawing:
    drawing = Drawing(f"The three styles of “{collection.theme}”, and the decks that you have picked.")
    for age, style in enumerate(STYLES):
        tiles.title(drawing, STYLE_NAMES[style], "picked" * (style == collection.style), _LIGHTS[age])
        tiles.prose(drawing, STYLE_PLANS[style])
    tiles.title(drawing, f"Your decks: {collection.theme}")
    picked = [(card, count) for card, count in zip(collection.cards, collection.copies, strict=True) if count]
    columns = (
        [_token(view, card, collection.theme, f"×{count}") for card, count in picked if card.age == age]
        for age in AGES
    )
    _columns(drawing, list(columns))
    return drawing


def _token(view: View, card: Card, theme: str, note: str = "") -> Tile:
    drawn = shown(card, view.rules, theme)
    return Tile(drawn.face, note=f"{drawn.trait} {note}".strip())


def _columns(drawing: Drawing, columns: Sequence[Sequence[Tile]], *, upward: bool = False) -> None:
    depth = max(map(len, columns))
    top = drawing.take(depth * _TOKEN)
    for age, column in enumerate(columns):
        left, right = tiles.column(drawing, age, len(AGES))
        for rank, tile in enumerate(column):
            y = top + _TOKEN * (depth - 1 - rank if upward else rank)
            tiles.token(drawing, (left, y, right, y + _TOKEN - 4), tile)


def _match(view: View) -> Drawing:
    near, far = view.seat or 0, 1 - (view.seat or 0)
    lords = " against ".join(slashed(view.sides[seat].lords) for seat in (near, far))
    drawing = Drawing(f"The three lanes in round {view.round}. The Lords stand at {lords}.")
    tiles.title(drawing, view.sides[far].player.name, f"hands {slashed(view.sides[far].hand_sizes)}", BAD)
    _mana(drawing, view, far)
    skies, top = len(drawing.marks), drawing.height
    _lords(drawing, view, far)
    _columns(drawing, _creatures(view, far), upward=True)
    y = drawing.take(36) + 16
    for age in AGES:
        middle = sum(tiles.column(drawing, age, len(AGES))) / 2
        drawing.add(Words((middle, y), AGE_NAMES[age].upper(), 22, _LIGHTS[age], anchor="mm", bold=True))
    _columns(drawing, _creatures(view, near))
    _lords(drawing, view, near)
    for age in AGES:
        left, right = tiles.column(drawing, age, len(AGES))
        drawing.marks.insert(skies, Panel((left - 2, top, right + 2, drawing.height), _SKIES[age]))
    tiles.title(drawing, view.sides[near].player.name, f"round {view.round}", GOOD)
    _mana(drawing, view, near)
    if view.hands and view.playing:
        _columns(drawing, [_hand(view, hand, age) for age, hand in enumerate(view.hands)])
    return drawing


def _mana(drawing: Drawing, view: View, seat: int) -> None:
    side, top = view.sides[seat], drawing.take(44)
    for age in AGES:
        left, right = tiles.column(drawing, age, len(AGES))
        drawing.add(
            Panel((left, top, right, top + 38), _SKIES[age], radius=19),
            Words((left + 12, top + 19), f"{side.mana[age]} {AGE_NAMES[age]}", 24, _LIGHTS[age], bold=True),
            Words((right - 10, top + 19), f"next {side.next_mana[age]}", 17, MIST, anchor="rm"),
        )


def _lords(drawing: Drawing, view: View, seat: int) -> None:
    side, top = view.sides[seat], drawing.take(_LORD)
    for lane in AGES:
        (left, right), health = tiles.column(drawing, lane, len(AGES)), side.lords[lane]
        power = magic_name(side.leaders[lane].power) if side.leaders and health else ""
        drawing.add(
            Likeness((left + 4, top + 8, left + 64, top + 68), lord_portrait(view, seat, lane), not health),
            Words(
                (left + 70, top + 24), f"{health} HP" if health else "Fallen", 28, _health(health), bold=True
            ),
            Words((left + 70, top + 54), power, 19, _LIGHTS[lane], right - left - 72),
        )


def _health(health: int) -> str:
    return CHALK if health > 3 else BAD if health else MIST


def _creatures(view: View, seat: int) -> list[list[Tile]]:
    creatures = view.sides[seat].creatures
    return [[_creature(view, seat, each) for each in creatures if each.lane == lane] for lane in AGES]


def _creature(view: View, seat: int, creature: Creature) -> Tile:
    status = board.status(view, seat, creature)
    tile = _token(view, view.cards[creature.card], view.sides[seat].theme, status.lower())
    face = replace(tile.face, cost="", figures=(("ATK", creature.attack), ("DEF", creature.body.defense)))
    return replace(
        tile, face=face, tag=f"#{creature.id}", faded=creature.fatigued, colour=_EDGES.get(status, "")
    )


def _hand(view: View, hand: Sequence[Card], age: int) -> list[Tile]:
    theme, castable = view.sides[view.seat or 0].theme, {move[:3] for move in view.plays}
    return [
        replace(_token(view, card, theme), faded=("cast", AGE_WORDS[age], number) not in castable)
        for number, card in enumerate(hand, 1)
    ]
