"""Draw the README's picture from a real game: python docs/screenshot.py"""

import io
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

from engine.game import write_move
from gm.cli.layout import lay_out
from gm.cli.sitting import story_blocks
from gm.games.blocks import bold, paragraph
from gm.service import LOCAL_USER, Action, GameService, NewGame
from gm.settings import Settings
from gm.table.table import Table

with tempfile.TemporaryDirectory() as home:
    service, table = GameService(Settings(home=Path(home))), Table(Settings(home=Path(home)))
    first = service.start(LOCAL_USER, NewGame(game="arena", themes=("Drowned Pirates",), seed=12))
    *_, update = service.until_ready(first)
    while update.view["turn"] < 3:
        for move in table.hint(table.load(update.save), 0)[0]:
            update = service.act(LOCAL_USER, update.save, Action(line=write_move(move), watch=True))
    lines = [paragraph(bold("> end")), *update.show.recap, *story_blocks(update.story), *update.screens.board]

console = Console(width=80, record=True, file=io.StringIO(), force_terminal=True)
console.print(Text("\n").join(lay_out(lines)), soft_wrap=True)
console.save_svg(str(Path(__file__).with_name("arena.svg")), title="gamemaster")
