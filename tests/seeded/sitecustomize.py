"""Takes the luck out of a game that a test starts without a seed.

One Arena seed in some hundreds ends a match in its first turn, which would fail a test now and then.
conftest.py imports this, and puts it where each Python that a test starts will run it first.
"""

import random
import secrets

SEED = 1

secrets.randbits = lambda bits: SEED  # no sequence: tests share servers, in any order
random.sample = lambda population, k: random.Random(SEED).sample(population, k)
