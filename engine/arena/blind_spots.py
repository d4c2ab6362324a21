"""What a playtest between bots on instinct says of play between bots that search.

A deck's edge, in points, is so much for each HP of its lead, and so much more or less for what it holds
of each part that instinct misjudges. Written by benchmarks/arena_fit_playtest.py.
"""

POINTS_PER_HP = 4.66
BLIND_SPOTS: dict[str, float] = {
    "budget": 2.511,
    "siege heft": 0.788,
    "budget per mana": -0.758,
    "health": -0.203,
    "draw": 2.715,
    "building health": 0.194,
    "on_hurt": -0.116,
    "speed": -0.394,
    "mana": -0.787,
}
