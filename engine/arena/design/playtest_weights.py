"""A deck's edge in points, from its leads in a playtest's two rounds.

It is written by benchmarks/arena_fit_playtest.py.
"""

BASE = 3.66
FIRST = 2.31
SECOND = 1.82
