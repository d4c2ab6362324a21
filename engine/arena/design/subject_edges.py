"""How far the prices misjudge each lineup of the library, in points, beyond their known bias.

It is written by benchmarks/arena_fit_subjects.py.
"""

SUBJECT_EDGES: dict[str, float] = {}
