"""SIGKILL each front end at random moments, and check that no answered move is lost or doubled.

python3 run.py benchmarks/kills.py [--kills N] [FRONT_END ...]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from itertools import count
from pathlib import Path

import httpx2

from gm.games import GAMES
from gm.settings import Settings
from gm.table.replay import retrace
from gm.table.table import Table


class Terminal:
    """`open` and `move` give the lines that may come next, or raise one of `GONE`."""

    command = "-m gm play {game} --json"

    def __init__(self, home, game):
        command = [sys.executable, *self.command.format(game=game).split()]
        environment = os.environ | {"GAMEMASTER_HOME": str(home), "GAMEMASTER_MODEL": "offline"}
        self.game, self.errors = game, home.with_suffix(".log")
        with self.errors.open("w") as log:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
            self.process = subprocess.Popen(command, env=environment, text=True, bufsize=1, **pipes)

    def read(self):
        if not (line := self.process.stdout.readline()).endswith("\n"):
            raise EOFError
        return line

    def open(self):
        reply = json.loads(self.read())
        assert reply["ok"], reply["error"]
        return reply["legal"]

    def move(self, line):
        print(line, file=self.process.stdin)
        return self.open()


class Discord(Terminal):
    command = "-m benchmarks.kills_discord {game}"


class Web(Terminal):
    command = "-m gm web --no-browser --port 0"

    def open(self):
        url, _, token = self.read().strip().partition("/#token=")
        headers = {"Authorization": f"Bearer {token}"}
        self._api = httpx2.Client(base_url=f"{url}/api", headers=headers, timeout=60, trust_env=False)
        running = [each["save"] for each in self._api.get("/games").json() if not each["over"]]
        if running:
            return self._lines(self._api.get(f"/games/{running[0]}"))
        return self._lines(self._api.post("/games", json={"game": self.game}))

    def move(self, line):
        move = {"line": line, "decision": self._update["decision"]}
        return self._lines(self._api.post(f"/games/{self._update['save']}/actions", json=move))

    def _lines(self, response):
        self._update = response.raise_for_status().json()
        if self._update["waiting"]:
            time.sleep(0.05)
            return self._lines(self._api.get(f"/games/{self._update['save']}"))
        return [choice["line"] for choice in self._update["choices"] if not choice["extra"]]


class Assistant(Terminal):
    command = "-m gm mcp"

    def open(self):
        self._ids, client = count(), {"name": "kills", "version": "1"}
        self._ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        print(json.dumps({"jsonrpc": "2.0", "method": "notifications/initialized"}), file=self.process.stdin)
        running = [each["save"] for each in self._call("list_games")["saves"] if not each["over"]]
        if running:
            return self._lines(self._call("act", save=running[0], line="board"))
        return self._lines(self._call("start_game", game=self.game))

    def move(self, line):
        return self._lines(self._call("act", save=self._save, line=line))

    def _lines(self, result):
        self._save = result["save"]
        if request := result["request"]:
            return self._lines(self._call("invent", save=self._save, request=request["id"], answer=None))
        return result["legal"]

    def _call(self, tool, **arguments):
        result = self._ask("tools/call", name=tool, arguments=arguments)
        assert not result.get("isError"), result
        return result["structuredContent"]

    def _ask(self, method, **parameters):
        request = {"jsonrpc": "2.0", "id": next(self._ids), "method": method, "params": parameters}
        print(json.dumps(request), file=self.process.stdin)
        return json.loads(self.read())["result"]


FRONT_ENDS = {kind.__name__.lower(): kind for kind in (Terminal, Web, Assistant, Discord)}
GONE = EOFError, BrokenPipeError, httpx2.TransportError


def play_until_killed(front, rng):
    """The lines that were answered, and the one that was sent last and not answered."""
    answered, sent = [], []
    # One in ten dies while it starts. The rest first give a few answers, however slow the machine.
    early, answers = rng.random() < 0.1, rng.randrange(5)
    timer = threading.Timer(rng.uniform(0, 3 if early else 0.3), front.process.kill)
    try:
        if early:
            timer.start()
        legal = front.open()
        while legal:
            if timer.ident is None and len(answered) == answers:
                timer.start()
            sent = [rng.choice(legal)]
            legal = front.move(sent[0])
            answered, sent = answered + sent, []
    except GONE:
        assert front.process.wait(5) == -9, front.errors.read_text()
    finally:
        front.process.kill()
        front.process.wait()
    return answered, sent


def stored_moves(home):
    """The player's, in all their games. Each game must also replay."""
    table, moves = Table(Settings(home=home)), []
    for save in sorted((table.load(each.name) for each in table.store.games.listing()), key=_age):
        log = table.store.games.log(save.row)
        list(retrace(save, table.store.games.opening(save.row), log))
        moves += [entry.move for entry in log if entry.seat == 0]
    return moves


def _age(save):
    return save.row.id


def torture(folder, name, kills):
    rng, known, tally = random.Random(name), {game: [] for game in GAMES}, Counter()
    for number in range(kills):
        home = folder / f"{name}-{(game := GAMES[number % len(GAMES)])}"
        answered, sent = play_until_killed(FRONT_ENDS[name](home, game), rng)
        stored, expected = stored_moves(home), known[game] + answered
        assert stored in (expected, expected + sent), f"{name} lost or doubled a move of {game}"
        tally.update(answered=len(answered), sent=len(sent), stored=len(stored) - len(expected))
        known[game] = stored
    assert tally["answered"] > kills / 2, f"{name} was killed too soon to show anything"
    print(
        f"{name}: {kills} kills, {tally['answered']} answered moves all kept; "
        f"{tally['sent']} were in flight, and {tally['stored']} of those had been stored",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("front_ends", nargs="*", help=", ".join(FRONT_ENDS))
    parser.add_argument("--kills", type=int, default=50, help="for each front end")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for each in options.front_ends or FRONT_ENDS:
            torture(Path(scratch), each, options.kills)
