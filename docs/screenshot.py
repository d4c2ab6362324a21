"""Draw the README's picture from a real game: python docs/screenshot.py"""

import io
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

from engine.game import write_move
from gm.cli.layout import lay_out
from gm.cli.narration import story_lines
from gm.games.blocks import bold, paragraph
from gm.games.kit import Setup
from gm.session.session import Session
from gm.settings import Settings
from gm.table.table import Table

with tempfile.TemporaryDirectory() as home:
    table = Table(Settings(home=Path(home)))
    session = Session(table, table.create("demo", "arena", Setup(12, themes=("Drowned Pirates",))).save)
    session.open()
    while session.view.field.turn < 3:
        for move in table.hint(session.save, 0)[0]:
            reply = session.handle(write_move(move))
    lines = [
        paragraph(bold("> end")),
        *reply.log,
        *story_lines(reply.story.offline),
        *session.save.kit.presenter.board(session.view),
    ]

console = Console(width=80, record=True, file=io.StringIO(), force_terminal=True)
console.print(Text("\n").join(lay_out(lines)), soft_wrap=True)
console.save_svg(str(Path(__file__).with_name("arena.svg")), title="gamemaster")
