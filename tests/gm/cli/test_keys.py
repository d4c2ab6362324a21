"""Ctrl-C and Ctrl-D, typed at a real terminal."""

import os
import select
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import pytest

from gm.games.kit import Setup
from tests.gm.llm.server import FakeModel, Say, deck

pytestmark = pytest.mark.slow

pty = pytest.importorskip("pty")
CTRL_C, CTRL_D = b"\x03", b"\x04"
# The terminal must be the child's own, or Ctrl-C sends it no signal.
MAIN = """
import fcntl, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
from gm.cli.main import main
main()
"""
READING = b"\x1b[?2004h"  # a prompt asks for bracketed paste once it has the keyboard


class Keyboard:
    def __init__(self, terminal, child):
        self.terminal, self.child, self.screen, self.seen = terminal, child, b"", 0
        self.deadline = time.monotonic() + 90  # in all, since a spinner goes on drawing while a program hangs

    def read(self):
        left = self.deadline - time.monotonic()
        assert left > 0 and select.select([self.terminal], [], [], left)[0], self.screen[-2000:]
        with suppress(OSError):
            self.screen += (more := os.read(self.terminal, 1 << 16))
            return more
        return b""

    def type(self, keys, *, after):
        while after not in self.screen[self.seen :]:
            assert self.read(), self.screen
        self.seen = self.screen.index(after, self.seen) + len(after)
        os.write(self.terminal, keys)

    def stops_cleanly(self):
        while self.read():
            pass
        return self.child.wait() == 0 and b"Saved as" in self.screen and b"Traceback" not in self.screen


def playing(*arguments, **variables):
    return running("play", "--save", "game", *arguments, **variables)


@contextmanager
def running(*arguments, **variables):
    ours, theirs = pty.openpty()
    child = subprocess.Popen(
        [sys.executable, "-c", MAIN, *arguments],
        stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True,
        env=os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"} | variables,
    )  # fmt: skip
    os.close(theirs)
    try:
        yield Keyboard(ours, child)
    finally:
        child.kill()
        child.wait()
        os.close(ours)


@pytest.mark.parametrize(("key", "question"), [(CTRL_C, False), (CTRL_D, True)], ids=["move", "concede"])
def test_at_a_prompt_the_move_before_is_kept(table, key, question):
    table.create("game", "daybreak", Setup(1, themes=("cats",), level=1))
    length = table.advance("game").save.row.length

    with playing() as keyboard:
        keyboard.type(b"end\r", after=READING)
        if question:
            keyboard.type(b"concede\r", after=READING)
        keyboard.type(key, after=READING)

        assert keyboard.stops_cleanly(), keyboard.screen
    row = table.load("game").row
    assert row.length > length and not row.over


@pytest.mark.parametrize("key", [CTRL_C, CTRL_D], ids=["Ctrl-C", "Ctrl-D"])
def test_while_the_model_is_silent(table, gamemaster, key):
    server = FakeModel()
    variables = {"GAMEMASTER_MODEL": "openai:fake", "OPENAI_BASE_URL": f"{server.url}/v1"}
    try:
        with playing("daybreak", "--theme", "cats", **variables) as keyboard:

            def interrupt(body):
                os.write(keyboard.terminal, key)
                return Say(ending="silence")

            server.rule = interrupt

            assert keyboard.stops_cleanly(), keyboard.screen
    finally:
        server.stop()
    assert len(server.requests) == 1 and table.load("game").waits_for_host
    assert gamemaster("play", "--save", "game", "--json").json["legal"]


def test_cards_are_listed_as_they_arrive_and_a_line_typed_meanwhile_is_kept(server, table):
    gate = threading.Event()
    server.script += [Say(deck(size=2)), Say(wait_for=gate)]

    with playing("--theme", "cats", LINES="200") as keyboard:
        keyboard.type(b"quit\r", after=b"Model soldier B")
        gate.set()

        assert keyboard.stops_cleanly(), keyboard.screen
    assert table.load("game").awaited


@pytest.mark.parametrize(
    ("arguments", "once"),
    [(["simulate", "daybreak", "--games", "99999", "--jobs", "2"], b"1/99999"), (["saves"], b"importing")],
    ids=["simulate", "start-up"],
)
def test_ctrl_c_is_a_quiet_stop(tmp_path, arguments, once):
    if once == b"importing":
        (tmp_path / "typer.py").write_text("print('importing', flush=True); import time; time.sleep(60)")
    path = os.pathsep.join([str(tmp_path), *sys.path])

    with running(*arguments, PYTHONPATH=path, NO_COLOR="1") as keyboard:
        keyboard.type(CTRL_C, after=once)
        while keyboard.read():
            pass

        assert keyboard.child.wait() == 130 and b"Traceback" not in keyboard.screen


def test_a_first_welcome_waits_to_be_read_and_a_move_typed_there_is_made(table):
    with playing("daybreak", "--theme", "cats", "--seed", "1", LINES="24") as keyboard:
        keyboard.type(b"concede\r", after=b"Press Enter to begin")
        assert b"DUSK" not in keyboard.screen
        keyboard.type(b"y\r", after=b"Really concede?")

        assert keyboard.stops_cleanly(), keyboard.screen
    assert table.load("game").row.over


def test_a_battle_is_played_out_until_enter_skips_it(table):
    table.create("game", "arena", Setup(1, themes=("cats",), level=1))
    table.advance("game")
    table.store.first_time("member local", "arena welcome")

    with playing(GAMEMASTER_PACE="Slow", COLUMNS="80", LINES="24") as keyboard:
        keyboard.type(b"end\r", after=READING)
        keyboard.type(b"\r", after=b"Enter skips")
        keyboard.type(b"quit\r", after=b"Turn 2")

        assert keyboard.stops_cleanly(), keyboard.screen
    assert b" played " in keyboard.screen and b"Battle 1" not in keyboard.screen


@pytest.mark.parametrize("line", [b"end", b"End my turn, please."])
def test_a_turn_is_not_passed_on_a_board_that_has_yet_to_be_seen(table, line):
    table.create("game", "arena", Setup(1, themes=("cats",), campaign="normal"))
    table.advance("game")
    table.store.first_time("member local", "arena welcome")

    with playing(COLUMNS="80", LINES="24") as keyboard:
        keyboard.type(b"concede\r", after=READING)
        keyboard.type(b"y\r", after=b"Really concede?")
        keyboard.type(line + b"\rquit\r", after=b"Press Enter to go on")

        assert keyboard.stops_cleanly(), keyboard.screen
    state = table.load("game").state
    assert (state.number, state.match.turn) == (2, 1)
