"""Measures Mana Fields: the balance of races and seats, the worth of steps, and the bots.

python3 run.py benchmarks/manafields.py races --level 7 --games 400
python3 run.py benchmarks/manafields.py steps --level 7 --games 360
python3 run.py benchmarks/manafields.py levels 10:7 10:random --games 90
"""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations, product
from pathlib import Path

from figures import share_of

from engine.bots import RandomBot
from engine.game import Bot, Move
from engine.manafields.bot import Search, imagine
from engine.manafields.game import GAME
from engine.manafields.moves import VERBS
from engine.manafields.rules import RACES, Race, Rules
from engine.manafields.state import State
from engine.manafields.turns import new_game
from engine.rng import Rng
from gm.games.manafields.config import PACKAGED, load_rules

LEVEL_PAIRS = [*(f"{level}:{level - 3}" for level in range(4, 11)), "10:5", "10:random"]


STILL = "still "
"""Before a level: that bot, forbidden to step."""


class StillSearch(Search):
    def moves(self, state: State) -> list[Move]:
        return [move for move in super().moves(state) if move[0] != "step"]


@dataclass
class StillBot:
    level: int

    def plan(self, state: State, seat: int, rng: Rng) -> list[Move]:
        return [StillSearch(state, state.rules.bots.levels[self.level - 1]).choose(imagine(state, rng), rng)]


def bot_of(level: str) -> Bot[State]:
    if level.startswith(STILL):
        return StillBot(int(level.removeprefix(STILL)))
    return RandomBot(GAME) if level == "random" else GAME.bot(int(level))


@dataclass
class Referee:
    """Plays games, and keeps count of what the bots did and how long they thought."""

    rules: Rules
    seed: int
    verbs: Counter[str | int] = field(default_factory=Counter)
    turn_seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def play(self, races: tuple[Race, Race], levels: tuple[str, str], number: int) -> State:
        rng = Rng.seeded(self.seed, *races, *levels, number)
        state = new_game(self.rules, rng.fork(), races)
        bots = list(map(bot_of, levels))
        while not state.over:
            seat, began = state.mover, time.process_time()
            while state.mover == seat and not state.over:
                for move in bots[seat].plan(state, seat, rng):
                    GAME.apply(state, seat, move, None)
                    self.verbs[move[0]] += 1
            self.turn_seconds[levels[seat]].append(time.process_time() - began)
        return state


def races(referee: Referee, level: str, games: int) -> None:
    played: list[State] = []
    for pair in combinations(RACES, 2):
        ends = [referee.play(pair, (level, level), number) for number in range(games)]
        print(f"{pair[0]} beats {pair[1]}: {share_of([end.winners == (0,) for end in ends])}", flush=True)
        played += ends
    print(f"the first mover wins: {share_of([end.winners == (end.first,) for end in played])}")
    print(f"draws: {sum(not end.winners for end in played)}")
    print(f"median rounds: {statistics.median(end.round for end in played)}")
    print(f"games that reach the blackout: {share_of([end.blackout for end in played])}")
    print("uses a game:", ", ".join(f"{verb} {referee.verbs[verb] / len(played):.2f}" for verb in VERBS))


def levels(referee: Referee, pairs: list[str], games: int) -> None:
    pairings = list(product(RACES, RACES))
    for pair in pairs:
        strong, _, weak = pair.partition(":")
        ends = [
            referee.play(pairings[number % len(pairings)], (strong, weak), number) for number in range(games)
        ]
        print(f"{strong} beats {weak}: {share_of([end.winners == (0,) for end in ends])}", flush=True)


def steps(referee: Referee, level: str, games: int) -> None:
    """A step is worth an action if the bot that may take one beats its twin that may not."""
    levels(referee, [f"{level}:{STILL}{level}"], games)
    print(f"it took {referee.verbs['step']} steps in {len(referee.turn_seconds[level])} turns")


def speed(referee: Referee) -> None:
    for level, seconds in referee.turn_seconds.items():
        p95 = statistics.quantiles(seconds, n=20)[-1]
        print(
            f"level {level}, CPU ms a turn over {len(seconds)} turns: median "
            f"{1000 * statistics.median(seconds):.0f}, p95 {1000 * p95:.0f}, max {1000 * max(seconds):.0f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=["races", "steps", "levels"])
    parser.add_argument("pairs", nargs="*", default=LEVEL_PAIRS, help="levels to compare, as STRONG:WEAK")
    parser.add_argument("--level", default="7", help="both bots' level, for `races` and `steps`")
    parser.add_argument("--games", type=int, default=90, help="for each pair of races or levels")
    parser.add_argument("--seed", type=int, default=2028)
    parser.add_argument("--config", type=Path, default=PACKAGED, help="other numbers to measure")
    arguments = parser.parse_args()
    referee = Referee(load_rules(arguments.config, Path()), arguments.seed)
    if arguments.measure == "races":
        races(referee, arguments.level, arguments.games)
    elif arguments.measure == "steps":
        steps(referee, arguments.level, arguments.games)
    else:
        levels(referee, arguments.pairs, arguments.games)
    speed(referee)


if __name__ == "__main__":
    main()
