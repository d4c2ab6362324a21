"""A finished campaign as one picture, to keep."""

from PIL import Image, ImageDraw

from engine.arena.campaign.legacy import wins
from engine.arena.view import View
from gm.content.gallery import Gallery
from gm.games.arena import journal
from gm.games.arena.portraits import card_face
from gm.pictures import cards
from gm.pictures.sheet import FAINT, INK, TABLE, sign
from gm.pictures.text import largest_size, wrapped, write

_WIDTH, _HEIGHT, _MARGIN, _TOP, _ROW, _ROWS = 1200, 800, 40, 176, 36, 10
_GOLD, _WON, _LOST = "#ffc93c", "#5fd38d", "#ff7b72"


def picture(view: View, gallery: Gallery) -> Image.Image:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), TABLE)
    draw, room, title = ImageDraw.Draw(image), _WIDTH - 2 * _MARGIN, view.tale.title
    write(
        draw,
        (_WIDTH / 2, 62),
        title,
        largest_size(title, range(64, 30, -2), room),
        _GOLD,
        room,
        "mm",
        bold=True,
    )
    tally = f"{view.themes[0]} won {wins(view.records)} of {len(view.records)} on {view.ladder}"
    write(draw, (_WIDTH / 2, 124), tally, 28, INK, room, "mm")
    name, kills = view.tale.best_unit or ("", 0)
    face = card_face(max(view.deck, key=lambda card: (card.name == name, card.cost)), view.themes[0])
    drawn = cards.card(face, gallery.art(face.portrait)).reduce(2)
    image.paste(drawn, (_MARGIN, _TOP), drawn)
    if kills:
        best = f"Best unit: {journal.honours(view)['Best unit']}"
        size = largest_size(best, range(22, 14, -1), drawn.width)
        write(
            draw, (_MARGIN + drawn.width / 2, _TOP + drawn.height + 26), best, size, _GOLD, drawn.width, "mm"
        )
    _matches(draw, view, 2 * _MARGIN + drawn.width)
    sign(image)
    return image


def _matches(draw: ImageDraw.ImageDraw, view: View, left: int) -> None:
    room, y = _WIDTH - _MARGIN - left, _TOP + _ROW // 2
    for record in view.records[-_ROWS:]:
        word, colour = ("won", _WON) if record.winner == 0 else ("lost", _LOST)
        write(draw, (left + 30, y), str(record.number), 22, FAINT, anchor="rm")
        write(draw, (left + 46, y), word, 22, colour, anchor="lm", bold=True)
        write(draw, (left + 110, y), record.opponent, 24, INK, 310, "lm")
        write(draw, (left + room, y), record.theme, 20, FAINT, room - 430, "rm")
        y += _ROW
    close = journal.honours(view).get("Closest call")
    for words in filter(None, (close and f"Closest call: {close}", journal.quest(view))):
        y += _ROW // 2
        for line in wrapped(words, 24, room)[:2]:
            write(draw, (left, y), line, 24, INK, anchor="lm")
            y += 32
