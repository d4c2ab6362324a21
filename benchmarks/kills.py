"""SIGKILL `gamemaster play --json` at random moments, and check that no answered move is lost or doubled.

python benchmarks/kills.py [--kills N] [GAME ...]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from gm.games import GAMES
from gm.settings import Settings
from gm.table.replay import replayed
from gm.table.table import Table


def play_until_killed(home, game, name, rng):
    """The lines that were answered, and the one that was sent last and not answered."""
    command = [sys.executable, "-m", "gm", "play", game, "--save", name, "--json"]
    environment = os.environ | {"GAMEMASTER_HOME": home, "GAMEMASTER_MODEL": "offline"}
    answered, sent = [], []
    with (
        suppress(BrokenPipeError),
        subprocess.Popen(command, stdin=-1, stdout=-1, env=environment, text=True) as process,
    ):
        # One in ten dies while it starts. The rest first give a few answers, however slow the machine.
        early, answers = rng.random() < 0.1, rng.randrange(5)
        timer = threading.Timer(rng.uniform(0, 0.6 if early else 0.15), process.kill)
        if early:
            timer.start()
        for number, line in enumerate(process.stdout):
            if not line.endswith("\n"):
                break
            reply = json.loads(line)
            assert reply["ok"], reply["error"]
            answered, sent = answered + sent, [rng.choice(reply["legal"])] if reply["legal"] else []
            if timer.ident is None and (number == answers or not sent):
                timer.start()
            if sent:
                print(sent[0], file=process.stdin, flush=True)
    assert process.returncode == -9, process.returncode
    return answered, sent


def torture(home, game, kills, rng):
    games, known, moves, in_flight = 1, [], 0, 0
    for _ in range(kills):
        name = f"{game}-{games}"
        answered, sent = play_until_killed(home, game, name, rng)
        table = Table(Settings(home=Path(home)))
        if not table.store.games.exists(name):
            continue
        save = table.load(name)
        stored = [entry.move for entry in table.store.games.log(save.row) if entry.seat == 0]
        assert stored in (known + answered, known + answered + sent), f"{name} lost or doubled a move"
        moves, in_flight = moves + len(answered), in_flight + len(stored) - len(known + answered)
        known = stored
        for _ in replayed(table, save):
            pass
        if save.row.over:
            games, known = games + 1, []
    assert moves > kills / 2, f"{game} was killed too soon to show anything"
    print(f"{game}: {kills} kills, {moves} answered moves all kept; {in_flight} stored but not yet answered")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--kills", type=int, default=200, help="for each game")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for each in options.games or GAMES:
            torture(folder, each, options.kills, random.Random(each))
