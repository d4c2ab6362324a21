"""The compiled engine, which `run.py --compiled test` puts first on the path, against the plain one."""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from engine.arena.match import turns
from gm.games.records import dump_records, dump_state
from tests.engine.arena.test_wild_cards import played_out, wild_game


def digests():
    """Of whole games: the forging of random decks, the bot's choices, each event and the last state."""
    found = []
    for seed in range(40):
        state = wild_game(seed)
        story = "".join(f"{move}{dump_records(log)}" for _, move, log in played_out(state, seed))
        found.append(sha256((story + dump_state(state)).encode()).hexdigest())
    return found


@pytest.mark.skipif(
    not os.environ.get("PYTHONPATH", "").endswith("compiled"), reason="this is the plain build"
)
def test_both_builds_play_identical_games():
    program = f"from {__name__} import *; print(Path(turns.__file__).suffix, *digests())"
    plain = subprocess.run(
        [sys.executable, "-E", "-c", program], cwd=Path(__file__).parents[3], capture_output=True, text=True
    )

    assert Path(turns.__file__).suffix != ".py"
    assert plain.stdout.split() == [".py", *digests()], plain.stderr
