"""Measures Daybreak's balance and its bots: `python benchmarks/daybreak.py [NAME...] [--games N]`."""

import argparse
import statistics
import time
from dataclasses import dataclass, field, replace

from figures import share_of

from engine.bots import RandomBot, play_on
from engine.daybreak import tactics
from engine.daybreak.bot import STYLES, DaybreakBot
from engine.daybreak.game import Daybreak
from engine.daybreak.rules import DAWN, DUSK, Rules
from engine.daybreak.state import State, new_game
from engine.daybreak.turn import begin_turn
from engine.game import LEVELS, Bot
from engine.rng import Rng

GAME = Daybreak()
FIRST_SEED = 2_000_000  # The numbers were tuned on lower seeds.


@dataclass(frozen=True)
class Pairing:
    player: Bot[State]
    opponent: Bot[State]
    rules: Rules = field(default_factory=Rules)


PAIRINGS = {
    "5-5": Pairing(GAME.bot(5), GAME.bot(5)),
    "10-10": Pairing(GAME.bot(10), GAME.bot(10)),
    "5-5-cycle": Pairing(GAME.bot(5), GAME.bot(5), Rules(draw="cycle")),
    "10-random": Pairing(GAME.bot(10), RandomBot(GAME)),
    "10-dawn": Pairing(GAME.bot(10), DaybreakBot(replace(STYLES[10], ages=(DAWN,)))),
    "10-dusk": Pairing(GAME.bot(10), DaybreakBot(replace(STYLES[10], ages=(DUSK,)))),
    **{f"{level}-{level - 3}": Pairing(GAME.bot(level), GAME.bot(level - 3)) for level in LEVELS[3::3]},
}


def deal(seed: int, rules: Rules) -> State:
    state = new_game(seed, rules)
    begin_turn(state, None)
    return state


def duel(pairing: Pairing, seeds: range) -> str:
    games = []
    for seed in seeds:
        state, bots = deal(seed, pairing.rules), [pairing.player, pairing.opponent]
        play_on(GAME, state, bots, Rng.seeded(seed))
        games.append(state)
    return (
        f"wins {share_of([game.winners == (0,) for game in games])}, "
        f"first player {share_of([game.winners == (game.first,) for game in games])}, "
        f"draws {sum(not game.winners for game in games)}, "
        f"median {statistics.median(game.round for game in games):g} rounds, "
        f"Nightfall {share_of([game.ending == 'nightfall' for game in games])}"
    )


def speed(seeds: range) -> str:
    """CPU time for each of level 10's plans, with empty caches, as after a restart."""
    bot, times = GAME.bot(10), []
    caches = [function for function in vars(tactics).values() if hasattr(function, "cache_clear")]
    for seed in seeds:
        state, rng = deal(seed, Rules()), Rng.seeded(seed)
        while actors := GAME.actors(state):
            for cache in caches:
                cache.cache_clear()
            start = time.process_time()
            plan = bot.plan(state, actors[0], rng)
            times.append(1000 * (time.process_time() - start))
            for move in plan:
                GAME.apply(state, actors[0], move, None)
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"{len(times)} decisions, median {median:.1f} ms, p95 {p95:.1f} ms, slowest {max(times):.0f} ms"


def main() -> None:
    known = [*PAIRINGS, "speed"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(known)}; all by default")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first game's seed")
    arguments = parser.parse_args()
    if arguments.games < 1 or not set(arguments.names) <= set(known):
        parser.error(f"play at least one game, of {', '.join(known)}")
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    for name in arguments.names or known:
        result = speed(seeds) if name == "speed" else duel(PAIRINGS[name], seeds)
        print(f"{name:10} {len(seeds)} games: {result}", flush=True)


if __name__ == "__main__":
    main()
