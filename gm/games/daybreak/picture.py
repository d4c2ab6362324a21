"""The lanes and both sides' mana as a picture for a phone. It shows nothing that is secret."""

from functools import partial

from PIL import Image, ImageDraw

from engine.daybreak.rules import AGE_NAMES, AGES, LORD_HEALTH
from engine.daybreak.state import Creature
from engine.daybreak.view import View
from gm.content.gallery import Gallery
from gm.games.daybreak.board import status
from gm.games.daybreak.card_text import card_face, magic_name, stats
from gm.games.daybreak.words import slashed
from gm.pictures.art import hang
from gm.pictures.text import largest_size, write

LANE, TILE, LORD, MANA, MIDDLE, PAD, ART = 280, 86, 84, 96, 44, 10, 58
NIGHT, PANEL, INK, FAINT, ALARM, GO = "#14131c", "#23222f", "#f6f3ee", "#a9a5b5", "#ff6b5e", "#7fe08f"
LIGHTS = ("#ff9e8f", "#ffdc5e", "#c19bff")
SKIES = ("#4a2c33", "#4a4226", "#30274f")
EDGES = {"ATTACKS": ALARM, "BLOCKS": INK, "ready": GO}

_write = partial(write, anchor="lm")


def picture(view: View, gallery: Gallery) -> Image.Image:
    near = view.seat or 0
    far = 1 - near
    ranks = [
        max(1, *(sum(creature.lane == lane for creature in side.creatures) for lane in AGES))
        for side in view.sides
    ]
    middle = MANA + LORD + ranks[far] * TILE
    foot = middle + MIDDLE + ranks[near] * TILE + LORD
    image = Image.new("RGB", (LANE * len(AGES), foot + MANA), NIGHT)
    pen = ImageDraw.Draw(image)
    _mana(pen, view, far, 0)
    _mana(pen, view, near, foot)
    for lane in AGES:
        left = lane * LANE
        pen.rounded_rectangle((left + 3, MANA, left + LANE - 3, foot), 14, SKIES[lane])
        _write(
            pen,
            (left + LANE / 2, middle + MIDDLE / 2),
            AGE_NAMES[lane].upper(),
            26,
            LIGHTS[lane],
            anchor="mm",
        )
        _lord(pen, view, far, lane, MANA)
        _lord(pen, view, near, lane, foot - LORD)
        for seat, start, step in ((far, middle - TILE, -TILE), (near, middle + MIDDLE, TILE)):
            creatures = (creature for creature in view.sides[seat].creatures if creature.lane == lane)
            for rank, creature in enumerate(creatures):
                _creature(pen, view, seat, creature, top := start + rank * step)
                shown = card_face(view.cards[creature.card], view.rules, view.sides[seat].theme).portrait
                x, y = left + PAD + 7, top + 14
                hang(image, (x, y, x + ART, y + ART), shown.emoji, gallery.art(shown))
    return image


def _mana(pen: ImageDraw.ImageDraw, view: View, seat: int, top: int) -> None:
    side, width = view.sides[seat], LANE * len(AGES)
    acting = view.phase != "over" and view.actor == seat
    _write(pen, (PAD, top + 26), side.player.name, 28, GO if acting else INK, width=width / 2)
    note = f"{f'Round {view.round}, to act.  ' if acting else ''}Hands {slashed(side.hand_sizes)}"
    _write(pen, (width - PAD, top + 26), note, 22, FAINT, anchor="rm")
    for age in AGES:
        left, y = age * LANE + PAD, top + 68
        pen.rounded_rectangle((left, y - 19, left + LANE - 2 * PAD, y + 19), 14, SKIES[age])
        _write(pen, (left + PAD, y), f"{side.mana[age]} {AGE_NAMES[age]}", 28, LIGHTS[age])
        _write(pen, (left + LANE - 3 * PAD, y), f"next {side.next_mana[age]}", 22, FAINT, anchor="rm")


def _lord(pen: ImageDraw.ImageDraw, view: View, seat: int, lane: int, top: int) -> None:
    side, left = view.sides[seat], lane * LANE + 2 * PAD
    health, name = side.lords[lane], side.lord_personas[lane].name
    power = magic_name(side.leaders[lane].power) if side.leaders and health else ""
    _write(pen, (left, top + 24), name, 22, INK if health else FAINT, width=LANE - 4 * PAD - 92 * bool(power))
    _write(pen, (left + LANE - 4 * PAD, top + 24), power, 18, LIGHTS[lane], anchor="rm")
    if not health:
        _write(pen, (left, top + 56), "FALLEN", 28, FAINT)
        return
    colour = GO if health > 3 else ALARM
    _write(pen, (left, top + 56), str(health), 32, colour)
    for pip in range(LORD_HEALTH):
        x = left + 48 + 19 * pip
        pen.rectangle((x, top + 46, x + 15, top + 66), colour if pip < health else NIGHT)


def _creature(pen: ImageDraw.ImageDraw, view: View, seat: int, creature: Creature, top: int) -> None:
    left, right = creature.lane * LANE + PAD, (creature.lane + 1) * LANE - PAD
    note, card = status(view, seat, creature), view.cards[creature.card]
    pen.rounded_rectangle((left, top + 3, right, top + TILE - 3), 10, PANEL, EDGES.get(note), 3)
    left, colour = left + ART + 13, FAINT if creature.fatigued else LIGHTS[card.age]
    room = right - left - 56
    _write(
        pen, (left, top + 22), stats(creature), largest_size(stats(creature), range(28, 18, -1), room), colour
    )
    _write(pen, (right - PAD, top + 22), f"#{creature.id}", 24, INK, anchor="rm")
    _write(pen, (left, top + 48), card.name, 17, INK, width=right - left - 6)
    _write(pen, (left, top + 68), note.lower(), 17, EDGES.get(note, FAINT))
