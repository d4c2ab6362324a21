"""A show's frames against the clock."""

import time
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate

from gm.games.blocks import Block, Frame
from gm.settings import Pace

SECONDS_A_BEAT: dict[Pace, float] = {"slow": 0.9, "normal": 0.5, "fast": 0.2, "instant": 0}
_MOST_BEATS = 30
"""A longer show is played faster."""


class Playback:
    def __init__(
        self, frames: Sequence[Frame], pace: Pace, clock: Callable[[], float] = time.monotonic
    ) -> None:
        beats = list(accumulate(frame.beats for frame in frames))
        scale = SECONDS_A_BEAT[pace] * min(1, _MOST_BEATS / beats[-1]) if beats else 0
        self._frames, self._clock, began = frames, clock, clock()
        self._ends = [began + scale * beat for beat in beats]

    def is_over(self) -> bool:
        return not self._ends or self._clock() >= self._ends[-1]

    def now(self) -> Sequence[Block]:
        return self._frames[min(len(self._frames) - 1, bisect_right(self._ends, self._clock()))].blocks
