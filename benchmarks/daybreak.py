"""Measures Daybreak's balance and its bots: `python3 run.py benchmarks/daybreak.py [NAME...] [--games N]`."""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from figures import share, share_of

from engine.bots import RandomBot
from engine.daybreak import tactics
from engine.daybreak.bot import SKILLS, DaybreakBot
from engine.daybreak.cards import Persona
from engine.daybreak.collection import STYLES, Style
from engine.daybreak.events import Cast, LordHit, Names, Scorched
from engine.daybreak.game import Daybreak
from engine.daybreak.rules import AGE_NAMES, AGES, DAWN, DAY, DUSK, STANDARD, Rules
from engine.daybreak.setup import Entrant, new_game
from engine.daybreak.state import State
from engine.game import LEVELS, Bot, Event
from engine.rng import Rng

GAME = Daybreak()
FIRST_SEED = 3_000_000  # The numbers were tuned on lower seeds.
MATCHUPS = list(combinations(STYLES, 2))


@dataclass(frozen=True)
class Pairing:
    player: Bot[State]
    opponent: Bot[State]
    rules: Rules = STANDARD


def spending_only(*ages: int) -> DaybreakBot:
    return DaybreakBot(replace(SKILLS[10], ages=ages))


PAIRINGS = {
    "5-5-cycle": Pairing(GAME.bot(5), GAME.bot(5), replace(STANDARD, draw="cycle")),
    "10-random": Pairing(GAME.bot(10), RandomBot(GAME)),
    "10-dawn": Pairing(GAME.bot(10), spending_only(DAWN)),
    "10-day": Pairing(GAME.bot(10), spending_only(DAWN, DAY)),
    "10-dusk": Pairing(GAME.bot(10), spending_only(DUSK)),
    **{f"{level}-{level - 3}": Pairing(GAME.bot(level), GAME.bot(level - 3)) for level in LEVELS[3::3]},
}


def deal(seed: int, rules: Rules, styles: tuple[Style | None, Style | None] = (None, None)) -> State:
    """Each side has a collection of its own, and a style by chance unless it is given one."""
    state = new_game(seed, rules, [Entrant("Bot", style=style, fixed=True) for style in styles])
    while need := GAME.need(state):
        blanks = [(Persona(),) * len(things) for things in (need.lords, (), need.cards)]
        GAME.supply(state, Names("", Persona(), *blanks), None)
    return state


def played(state: State, bots: list[Bot[State]], seed: int) -> list[Event]:
    log, rng = list[Event](), Rng.seeded(seed)
    while actors := GAME.actors(state):
        for move in bots[actors[0]].plan(state, actors[0], rng):
            GAME.apply(state, actors[0], move, log)
    return log


def summary(games: list[State]) -> str:
    return (
        f"first player {share_of([game.winners == (game.first,) for game in games])}, "
        f"draws {sum(not game.winners for game in games)}, "
        f"median {statistics.median(game.round for game in games):g} rounds, "
        f"Nightfall {share_of([game.ending == 'nightfall' for game in games])}"
    )


def duel(pairing: Pairing, seeds: range) -> Iterator[str]:
    games = [deal(seed, pairing.rules) for seed in seeds]
    for seed, state in zip(seeds, games, strict=True):
        played(state, [pairing.player, pairing.opponent], seed)
    yield f"wins {share_of([game.winners == (0,) for game in games])}, {summary(games)}"


def styles(level: int, seeds: range, rules: Rules = STANDARD) -> Iterator[str]:
    """Equal bots, with the three pairs of styles in turn. Creatures count by their Attack and Defense."""
    games: dict[tuple[Style, Style], list[State]] = {pair: [] for pair in MATCHUPS}
    tallies = {style: Counter[int | str]() for style in STYLES}
    for seed in seeds:
        pair = MATCHUPS[seed % len(MATCHUPS)]
        games[pair].append(state := deal(seed, rules, pair))
        for event in played(state, [GAME.bot(level)] * 2, seed):
            match event:
                case Cast(seat=seat, card=card):
                    tallies[pair[seat]][card.age] += card.attack + card.defense
                case LordHit(seat=seat, damage=damage) | Scorched(seat=seat, damage=damage):
                    tallies[pair[seat]][type(event).__name__] += damage
    yield summary([game for each in games.values() for game in each])
    for (one, other), each in games.items():
        yield f"{one} beats {other} {share_of([game.winners == (0,) for game in each])}"
    for style, tally in tallies.items():
        own = [(game, pair.index(style)) for pair, each in games.items() if style in pair for game in each]
        won = [game.round for game, seat in own if game.winners == (seat,)]
        fielded = sum(tally[age] for age in AGES)
        yield (
            f"{style} wins {share(len(won), len(own))}, "
            f"in a median of {statistics.median(won or [0]):g} rounds; "
            f"its creatures are {', '.join(f'{tally[age] / fielded:.0%} {AGE_NAMES[age]}' for age in AGES)}; "
            f"{tally['Scorched'] / (tally['Scorched'] + tally['LordHit']):.0%} of its damage is Scorch"
        )


def speed(seeds: range) -> Iterator[str]:
    """CPU time for each of level 10's plans, with empty caches, as after a restart."""
    bot, times = GAME.bot(10), []
    caches = [function for function in vars(tactics).values() if hasattr(function, "cache_clear")]
    for seed in seeds:
        state, rng = deal(seed, STANDARD), Rng.seeded(seed)
        while actors := GAME.actors(state):
            for cache in caches:
                cache.cache_clear()
            start = time.process_time()
            plan = bot.plan(state, actors[0], rng)
            times.append(1000 * (time.process_time() - start))
            for move in plan:
                GAME.apply(state, actors[0], move, None)
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    yield f"{len(times)} decisions, median {median:.1f} ms, p95 {p95:.1f} ms, slowest {max(times):.0f} ms"


def measure(name: str, seeds: range) -> Iterator[str]:
    if name in PAIRINGS:
        return duel(PAIRINGS[name], seeds)
    return speed(seeds) if name == "speed" else styles(int(name.removeprefix("styles-")), seeds)


def main() -> None:
    known = ["styles-5", "styles-10", *PAIRINGS, "speed"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(known)}; all by default")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first game's seed")
    arguments = parser.parse_args()
    if arguments.games < len(MATCHUPS) or not set(arguments.names) <= set(known):
        parser.error(f"play at least {len(MATCHUPS)} games, of {', '.join(known)}")
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    for name in arguments.names or known:
        print(f"{name}, {len(seeds)} games:", *measure(name, seeds), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
