"""Measures AniMagica: `python benchmarks/animagica.py {field,random,levels,speed} [--games N] [--seed N]`."""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from figures import share, share_of

from engine.animagica import events
from engine.animagica.game import GAME, begin, draw_clans, new_game
from engine.animagica.rules import SEATS, TOP, Rules
from engine.animagica.state import State
from engine.bots import RandomBot, play_on
from engine.game import Bot, Event
from engine.rng import Rng
from gm.games.animagica.cardset import load_cards

CARDS = load_cards()


def deal(seed: int) -> State:
    rng = Rng.seeded(seed, "animagica")
    names = [str(seat) for seat in range(SEATS)]
    return begin(new_game(names, draw_clans(CARDS.clans, rng), CARDS.cards, Rules(), rng))


def turns(state: State, seed: int, log: list[Event]) -> Iterator[float]:
    """Let level 10 play every seat. Yields each turn's CPU seconds."""
    rng, bot = Rng.seeded(seed, "bots"), GAME.bot(10)
    while GAME.actors(state):
        turn, start = state.turn, time.process_time()
        while state.turn == turn and (actors := GAME.actors(state)):
            for move in bot.plan(state, actors[0], rng):
                GAME.apply(state, actors[0], move, log)
        yield time.process_time() - start


def field(seeds: range) -> None:
    """Eight level 10 bots. A player's clan is the one that it sent into its duels most often."""
    lengths, seen, games_with = Counter[int](), Counter[str](), Counter[str]()
    finishes: dict[str, list[bool]] = defaultdict(list)
    for seed in seeds:
        state, log = deal(seed), list[Event]()
        lengths[len(list(turns(state, seed, log)))] += 1
        tiers = {card.name: card.tier for card in state.cards}
        happened = Counter(filter(None, (occurrence(event, tiers) for event in log)))
        seen += happened
        games_with.update(happened.keys())
        for seat, clan in main_clans(log).items():
            finishes[clan].append((state.players[seat].place or SEATS) <= TOP)
    print("turns:", dict(sorted(lengths.items())))
    print("5 to 9 turns:", share(sum(lengths[turn] for turn in range(5, 10)), len(seeds)))
    for clan, results in sorted(finishes.items()):
        print(f"{clan:12} top four {share_of(results)}")
    for what, count in sorted(seen.items()):
        print(f"{what:20} {count / len(seeds):6.1f} a game, in {games_with[what] / len(seeds):.0%} of games")


def occurrence(event: Event, tiers: dict[str, int]) -> str | None:
    match event:
        case events.Merged() | events.Exhausted() | events.Cast():
            return type(event).__name__.lower()
        case events.Earned(origin=origin):
            return origin
        case events.Bought(name=name) if tiers[name] >= 5:
            return f"bought at tier {tiers[name]}"
    return None


def main_clans(log: Sequence[Event]) -> dict[int, str]:
    fielded: dict[int, Counter[str]] = defaultdict(Counter)
    for event in log:
        if isinstance(event, events.Fought):
            for seat, army in zip(event.duel.verdict.duellists, event.duel.armies, strict=False):
                fielded[seat].update(unit.card.clan for unit in army.deployed() if unit.card.clan)
    return {seat: clans.most_common(1)[0][0] for seat, clans in fielded.items() if clans}


def challenge(seeds: range, player: Bot[State], others: Bot[State]) -> str:
    """One seat against seven, taking each seat in turn."""
    places, lengths = [], []
    for seed in seeds:
        state, seat = deal(seed), seed % SEATS
        play_on(
            GAME, state, [player if n == seat else others for n in range(SEATS)], Rng.seeded(seed, "bots")
        )
        places.append(state.players[seat].place or SEATS)
        lengths.append(state.turn)
    top = share(sum(place <= TOP for place in places), len(places))
    usual = sum(5 <= length <= 9 for length in lengths) / len(lengths)
    return f"top four {top}, mean place {statistics.mean(places):.2f}, 5 to 9 turns {usual:.1%}"


def random(seeds: range) -> None:
    print("level 10 among random:", challenge(seeds, GAME.bot(10), RandomBot(GAME)))


def levels(seeds: range) -> None:
    for level in (1, 3, 5, 7, 10):
        print(f"level {level:2} among level 3:", challenge(seeds, GAME.bot(level), GAME.bot(3)))


def speed(seeds: range) -> None:
    """Eight level 10 bots prepare, all duels resolve, and the events are built."""
    timed = sorted((turn, cpu) for seed in seeds for turn, cpu in enumerate(turns(deal(seed), seed, []), 1))
    for turn, group in groupby(timed, lambda pair: pair[0]):
        seconds = [cpu for _, cpu in group]
        print(f"turn {turn:2}: median {statistics.median(seconds):.3f} s, worst {max(seconds):.3f} s")


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (field, random, levels, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first; tuning used lower ones")
    arguments = parser.parse_args()
    measures[arguments.measure](range(arguments.seed, arguments.seed + arguments.games))
