"""A finished campaign as one picture, to keep."""

from engine.arena.campaign.legacy import wins
from engine.arena.view import View
from gm.drawing import BAD, CHALK, GOLD, GOOD, MIST, Drawing, WholeCard, Words
from gm.games import tiles
from gm.games.arena import journal
from gm.games.arena.portraits import card_face

_WIDTH, _MARGIN, _LIST, _ROW, _ROWS = 780, 16, 400, 52, 10


def picture(view: View) -> Drawing:
    title, middle, room = view.tale.title, _WIDTH / 2, _WIDTH - 2 * _MARGIN
    tally = f"{view.themes[0]} won {wins(view.records)} of {len(view.records)} on {view.ladder}"
    drawing = Drawing(f"The legacy of “{title}”: {tally}.", _WIDTH)
    drawing.add(
        Words((middle, drawing.take(80) + 46), title, 50, GOLD, room, "mm", bold=True),
        Words((middle, drawing.take(56) + 20), tally, 28, CHALK, room, "mm"),
    )
    name, _ = view.tale.best_unit or ("", 0)
    best = max(view.deck, key=lambda card: (card.name == name, card.cost))
    top = drawing.take(_ROW * _ROWS + _MARGIN)
    drawing.add(WholeCard((_MARGIN, top), card_face(best, view.themes[0])))
    for row, record in enumerate(view.records[-_ROWS:]):
        y, (word, colour) = top + _ROW * row + 14, ("won", GOOD) if record.winner == 0 else ("lost", BAD)
        drawing.add(
            Words((_LIST, y + 10), word, 26, colour, bold=True),
            Words((_LIST + 64, y), record.opponent, 24, CHALK, _WIDTH - _LIST - 72),
            Words((_LIST + 64, y + 24), record.theme, 19, MIST, _WIDTH - _LIST - 72),
        )
    for label, words in journal.honours(view).items():
        tiles.prose(drawing, f"{label}: {words}", size=24)
    tiles.prose(drawing, journal.quest(view), GOLD, 24)
    return drawing
