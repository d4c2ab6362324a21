import multiprocessing
import signal

import pytest

from gm.games.kit import Trial
from gm.simulation import play_all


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
