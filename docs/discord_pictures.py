"""Discord's pictures as wide as a phone shows them: `python3 run.py docs/discord_pictures.py FOLDER`.

Beside each is a text file with its message and controls.
"""

import os
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from engine.game import write_move
from engine.rng import Rng
from gm.discord import boards
from gm.discord.controls import Menu
from gm.service import LOCAL_USER, Action, GameService, NewGame
from gm.settings import load_settings
from gm.table.table import Table

PHONE = 300
GAMES = {
    "arena": NewGame(game="arena", themes=("dinosaurs",), seed=1, campaign="easy"),
    "story": NewGame(game="arena", seed=1, campaign="the-salt-road"),
    "daybreak": NewGame(game="daybreak", themes=("Pirates",), seed=3, campaign="ladder"),
    "manafields": NewGame(game="manafields", themes=("fantasy",), seed=1),
    "animagica": NewGame(game="animagica", seed=11),
}


def played(service, new):
    """Each update of a game that a good bot plays, with its turn."""
    update, table = service.start(LOCAL_USER, new), Table(service.settings)
    while True:
        list(service.until_ready(update))
        save = table.load(update.save)
        yield service.public(update.save), save.kit.game.turn(save.state)
        if save.row.over:
            return
        move = save.kit.game.bot(6).plan(save.state, 0, Rng(save.row.length))[0]
        update = service.act(LOCAL_USER, update.save, Action(line=write_move(move)))


def keep(path, picture, screen=None):
    if path.with_suffix(".png").exists() or not picture:
        return
    image = Image.open(BytesIO(picture.paint()))
    image.resize((PHONE, image.height * PHONE // image.width), Image.LANCZOS).save(path.with_suffix(".png"))
    if screen:
        lines = [screen.content, *(line for section in screen.sections for line in section.lines)]
        for row in screen.rows:
            lines.append(f"<{row.title}>" if isinstance(row, Menu) else " ".join(f"[{b.label}]" for b in row))
        path.with_suffix(".txt").write_text("\n".join(lines) + "\n", "utf-8")


def main(folder, *games):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ.update(GAMEMASTER_HOME=home, GAMEMASTER_MODEL="offline")
        service = GameService(load_settings())
        for name in games or GAMES:
            for update, turn in played(service, GAMES[name]):
                stage = "over" if update.over else update.view.get("phase", "play")
                picture = service.art.board(update)
                age = "late" if turn >= 5 else "early"
                keep(Path(folder, f"{name}-{stage}-{age}"), picture, boards.board(update, picture))
                if turn >= 5:
                    keep(Path(folder, f"{name}-cards"), service.art.own_cards(update))


if __name__ == "__main__":
    main(*sys.argv[1:])
