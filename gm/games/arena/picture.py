"""Each stage as a picture for a phone. On the field, the rival is above and the viewer below."""

from collections import Counter
from dataclasses import replace

from engine.arena.campaign.story import Scene
from engine.arena.cards.model import Card
from engine.arena.cards.terrain_wording import terrain_text
from engine.arena.cards.wording import doctrine_text, sentence
from engine.arena.match.state import FORTRESS_HP, fortress_defense
from engine.arena.view import HeldCard, View
from gm.drawing import BAD, CHALK, GOLD, GOOD, INK, MIST, NIGHT, SLATE, Drawing, Emoji, Likeness, Panel, Words
from gm.games import tiles
from gm.games.arena import legacy_picture
from gm.games.arena.card_text import card_name
from gm.games.arena.faces import emblem, face
from gm.games.arena.pieces import awaited, piece_face
from gm.games.arena.portraits import face_to_inspect
from gm.games.arena.reward_screens import TITLES, doctrine_note, partners_note
from gm.games.arena.tells import tell_text
from gm.games.tiles import GAP, Tile
from gm.portraits import portrait
from gm.text import listing

_OURS, _THEIRS, _TELL = "#25704a", "#a8382f", "#ffe9a8"
_WHOLE = 9
"""Lines of rules, for a card that is being chosen."""


def picture(view: View) -> Drawing | None:
    if view.tale.title:
        return legacy_picture.picture(view)
    if view.stage == "action" or (view.stage == "over" and view.field.turn):
        return _match(view)
    if view.tale.crossroads:
        return _crossroads(view, view.tale.crossroads)
    return _reward(view) if view.offers else None


def deck(view: View) -> Drawing | None:
    if not view.deck:
        return None
    theme = view.themes[view.me]
    drawing = Drawing(f"The deck “{theme}”: {listing(map(card_name, view.deck))}.")
    tiles.title(drawing, theme, f"{len(view.deck)} cards")
    tiles.cards(drawing, [_own(view, card) for card in view.deck])
    for doctrine in view.doctrines:
        tiles.prose(drawing, f"Doctrine: {doctrine_text(doctrine)}", GOLD)
    return drawing


def _own(view: View, card: Card, note: str = "", tag: str = "") -> Tile:
    return Tile(face_to_inspect(card, view.themes[view.me]), note=note, tag=tag)


def _match(view: View) -> Drawing:
    field, me, foe = view.field, view.me, 1 - view.me
    score = " against ".join(f"{view.names[seat]} at {field.sides[seat].fortress} HP" for seat in (me, foe))
    drawing = Drawing(f"The field on turn {field.turn}: {score}.")
    drawing.coming = tuple(face_to_inspect(card, view.themes[me]).portrait for card in view.deck)
    _fortress(drawing, view, foe)
    if tell := tell_text(view):
        _tell(drawing, tell)
    _pieces(drawing, view, foe)
    y = drawing.take(36) + 17
    drawing.add(
        Panel((GAP, y - 16, GAP + 32, y + 16), CHALK, radius=16),
        Emoji((GAP + 16, y), face(field.terrain), 30),
        Words((GAP + 42, y), f"Turn {field.turn} · {field.terrain.name}", 23, GOLD, 530, bold=True),
    )
    tiles.prose(drawing, terrain_text(field.terrain), MIST, 17)
    _pieces(drawing, view, me)
    _fortress(drawing, view, me)
    if view.seat is not None and view.stage == "action":
        _hand(drawing, view)
    return drawing


def _fortress(drawing: Drawing, view: View, seat: int) -> None:
    top, hp = drawing.take(72 + GAP), view.field.sides[seat].fortress
    left, right, colour = 80, drawing.width - GAP, GOOD if seat == view.me else BAD
    walls = f"Defense {fortress_defense(hp)} · income {view.field.income_of(seat)}"
    drawing.add(
        Panel((0, top, drawing.width, top + 72), SLATE, radius=0),
        Panel((GAP, top + 5, 70, top + 67), CHALK),
        Emoji((GAP + 31, top + 36), emblem(view, seat), 60),
        Words((left, top + 21), view.names[seat], 26, colour, 400, bold=True),
        Words((right, top + 21), f"{hp} HP", 30, anchor="rm", bold=True),
        Panel((left, top + 45, left + 290, top + 63), NIGHT, radius=6),
        Words((right, top + 54), walls, 20, MIST, anchor="rm"),
    )
    if hp > 0:
        drawing.add(
            Panel(
                (left, top + 45, left + 290 * min(hp, FORTRESS_HP) // FORTRESS_HP, top + 63), colour, radius=6
            )
        )


def _tell(drawing: Drawing, tell: str) -> None:
    top = drawing.take(58 + GAP)
    drawing.add(
        Panel((GAP, top, drawing.width - GAP, top + 58), _TELL, radius=14),
        Emoji((GAP + 26, top + 29), "👁️", 40),
        Words((GAP + 52, top + 17), tell, 20, INK, drawing.width - 2 * GAP - 60, lines=2),
    )


def _pieces(drawing: Drawing, view: View, seat: int) -> None:
    side, colour = view.field.sides[seat], _OURS if seat == view.me else _THEIRS
    standing = (Tile(piece_face(view, each), tag=each.id, colour=colour) for each in side.pieces())
    due = (Tile(awaited(view, seat, 0, each).face, faded=True, colour=colour) for each in side.pending)
    tiles.pieces(drawing, [*standing, *due])


def _hand(drawing: Drawing, view: View) -> None:
    tiles.title(drawing, "Your hand", colour=CHALK)
    y = drawing.height - 22
    drawing.add(Words((drawing.width - GAP, y), f"{view.mana} mana", 30, "#7cc4ff", anchor="rm", bold=True))
    tiles.cards(drawing, [_held(view, held) for held in view.hand])
    if view.may_redeal:
        tiles.title(drawing, "The rest of your deck", colour=CHALK)
        rest = Counter(view.deck) - Counter(held.card for held in view.hand)
        tiles.cards(drawing, [_own(view, card) for card in rest.elements()])


def _held(view: View, held: HeldCard) -> Tile:
    is_affordable = held.cost <= view.mana
    tile = _own(view, held.card, sentence(held.obstacle) if held.obstacle and is_affordable else "")
    return replace(
        tile, face=replace(tile.face, cost=str(held.cost)), faded=bool(held.obstacle) or not is_affordable
    )


def _reward(view: View) -> Drawing:
    drawing = Drawing(f"{TITLES[view.stage]}: {listing(map(card_name, view.offers))}.")
    tiles.title(drawing, TITLES[view.stage])
    if view.stage != "upgrade":
        notes = (partners_note(card, view) if view.stage == "choose" else "" for card in view.offers)
        tiles.cards(drawing, [_own(view, *offer) for offer in zip(view.offers, notes, strict=True)], _WHOLE)
        return drawing
    for place, (old, new) in enumerate(zip(view.upgradable, view.offers, strict=True)):
        was = _own(view, old)
        figures = "".join(f", {value} {label}" for label, value in was.face.figures)
        tiles.prose(drawing, f"{was.name} was: {old.cost} mana{figures}. {was.words}", MIST, 17)
        forks = (
            _own(view, way.card, doctrine_note(way, view), "B:") for way in view.forks[place : place + 1]
        )
        tiles.cards(drawing, [_own(view, new, tag="A:" * bool(view.forks)), *forks], _WHOLE)
    return drawing


def _crossroads(view: View, scene: Scene) -> Drawing:
    """A scene is painted like a card, and a writer's picture is found by its title."""
    name = scene.title or "A crossroads"
    drawing = Drawing(f"A scene: {name}.")
    place = portrait(name, emblem(view, 0), "building", view.themes[0], " ".join(scene.text[:1]))
    top = drawing.take(240 + GAP) + GAP
    drawing.add(Likeness((GAP, top, drawing.width - GAP, top + 232), place))
    tiles.title(drawing, name)
    return drawing
