"""Where a game's seed comes from, when nobody gives one."""

import subprocess
import sys
from datetime import date

import pytest

from gm.service import GameService, Login, NewGame, daily
from gm.settings import load_settings
from tests.seeded.sitecustomize import SEED


@pytest.fixture
def seed_for(table):
    service = GameService(load_settings(), in_background=False)

    def seed_for(name, **wanted):
        user = service.sign_in(Login(kind="discord", handle=name), name)
        return table.load(service.start(user, NewGame(game="arena", **wanted)).save).row.seed

    return seed_for


def test_it_is_secret_but_for_a_remainder_that_brings_the_next_rivals(seed_for, monkeypatch):
    drawn = iter([6007, 12030, 18059])
    monkeypatch.setattr("secrets.randbits", lambda bits: next(drawn))

    assert [seed_for("ann"), seed_for("ann"), seed_for("bo")] == [6007, 12008, 18059]


def test_the_daily_challenges_is_the_days(seed_for, monkeypatch):
    first = seed_for("ann", daily=True)
    assert seed_for("bo", daily=True) == first

    monkeypatch.setattr(daily, "today", lambda: date(2031, 5, 6))
    assert seed_for("cy", daily=True) != first


def test_under_test_it_is_fixed_in_every_process(table, gamemaster):
    gamemaster("play", "arena", "--save", "here")
    command = [sys.executable, "-m", "gm", "play", "daybreak", "--save", "there"]
    subprocess.run(command, input=b"", capture_output=True, check=True)

    assert table.load("here").row.seed == table.load("there").row.seed == SEED
