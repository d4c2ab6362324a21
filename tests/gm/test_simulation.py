import multiprocessing
import os
import signal
from contextlib import closing

import pytest

from gm.games.kit import Trial
from gm.simulation import play_all, wilson


@pytest.fixture(autouse=True)
def _spawned(monkeypatch):
    """A fork would copy the locks that earlier tests' threads hold."""
    monkeypatch.setattr(multiprocessing, "Pool", multiprocessing.get_context("spawn").Pool)


def test_ctrl_c_is_not_raised_inside_the_pool_and_leaves_no_worker(home):
    before = signal.getsignal(signal.SIGINT)
    outcomes = play_all(home, Trial("daybreak", 1, 1, 1), 99999, jobs=2)
    next(outcomes), next(outcomes)

    try:
        signal.raise_signal(signal.SIGINT)
    except KeyboardInterrupt:
        pytest.fail("it was raised wherever the program happened to be")

    with pytest.raises(KeyboardInterrupt):
        next(outcomes)
    assert not multiprocessing.active_children() and signal.getsignal(signal.SIGINT) == before


@pytest.mark.skipif(os.name == "nt", reason="there, any signal to another process ends it")
def test_ctrl_c_does_not_kill_a_worker_that_is_still_starting(home):
    with closing(play_all(home, Trial("daybreak", 1, 1, 1), 99999, jobs=2)) as outcomes:
        next(outcomes)
        for worker in (workers := multiprocessing.active_children()):
            os.kill(worker.pid, signal.SIGINT)
        next(outcomes)

        assert [worker.is_alive() for worker in workers] == [True, True]


def test_an_interval_never_begins_at_minus_zero():
    assert {str(wilson(0, games)[0]) for games in range(1, 200)} == {"0.0"}
