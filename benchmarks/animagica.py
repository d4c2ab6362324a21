"""Measures AniMagica: `python3 run.py benchmarks/animagica.py MEASURE [--games N] [--seed N]`."""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from figures import share, share_of

from engine.animagica import events
from engine.animagica.cards.model import Enchantment
from engine.animagica.cards.vocabulary import Effect, Group
from engine.animagica.game import GAME, begin, draw_clans, new_game
from engine.animagica.rules import SEATS, STANDARD, TOP
from engine.animagica.state import State
from engine.bots import RandomBot, play_on
from engine.game import Bot, Event, Move
from engine.rng import Rng
from gm.games.animagica.cardset import load_cards

CARDS = load_cards()


def deal(seed: int) -> State:
    rng = Rng.seeded(seed, "animagica")
    names = [str(seat) for seat in range(SEATS)]
    return begin(new_game(names, draw_clans(CARDS.clans, rng), CARDS.cards, STANDARD, rng))


def turns(state: State, seed: int, log: list[Event], level: int = 10) -> Iterator[float]:
    """Let one level play every seat. Yields each turn's CPU seconds."""
    rng, bot = Rng.seeded(seed, "bots"), GAME.bot(level)
    while GAME.actors(state):
        turn, start = state.turn, time.process_time()
        while state.turn == turn and (actors := GAME.actors(state)):
            for move in bot.plan(state, actors[0], rng):
                GAME.apply(state, actors[0], move, log)
        yield time.process_time() - start


def field(seeds: range, level: int = 10) -> None:
    """Eight bots of one level. A player's clan is the one that it sent into its duels most often."""
    lengths, own_lengths, seen, games_with = Counter[int](), list[int](), Counter[str](), Counter[str]()
    finishes: dict[str, list[bool]] = defaultdict(list)
    for seed in seeds:
        state, log = deal(seed), list[Event]()
        lengths[len(list(turns(state, seed, log, level)))] += 1
        own_lengths += [event.turn for event in log if isinstance(event, events.Finished)]
        tiers = {card.name: card.tier for card in state.cards}
        happened = Counter(filter(None, (occurrence(event, tiers) for event in log)))
        seen += happened
        games_with.update(happened.keys())
        top, clans = GAME.winners(state) or (), main_clans(log)
        for seat in range(SEATS):
            finishes[f"seat {seat + 1}"].append(seat in top)
            finishes[clans.get(seat, "no clan")].append(seat in top)
        for seat in combiners(log):
            finishes["combiners"].append(seat in top)
    print("a table's turns:", dict(sorted(lengths.items())))
    print("a player's turns: quartiles", statistics.quantiles(own_lengths))
    print("a player's turns:", dict(sorted(Counter(own_lengths).items())))
    for who, results in sorted(finishes.items()):
        print(f"{who:12} top four {share_of(results)}")
    for what, count in sorted(seen.items()):
        print(f"{what:20} {count / len(seeds):6.1f} a game, in {games_with[what] / len(seeds):.0%} of games")


def beginners(seeds: range) -> None:
    """The table that a new player meets."""
    field(seeds, level=3)


def family(enchantment: Enchantment) -> str:
    if enchantment.effect in (Effect.DISCOUNT, Effect.STOCK) or enchantment.group is Group.MARKET:
        return "market"
    combines = enchantment.effect in (Effect.PULL, Effect.REPEAT, Effect.AMPLIFY)
    return str(enchantment.effect) if combines else "other"


def combiners(log: Sequence[Event]) -> list[int]:
    """The seats that fielded three cards of the four families on turn 6, which nearly all live to see."""
    duels = [e.duel for e in log if isinstance(e, events.Fought) and e.duel.verdict.turn == 6]
    return [
        seat
        for duel in duels
        for seat, army in zip(duel.verdict.duellists, duel.armies, strict=False)
        if sum(family(e) != "other" for unit in army.deployed() if (e := unit.card.enchantment)) >= 3
    ]


def occurrence(event: Event, tiers: dict[str, int]) -> str | None:
    match event:
        case events.Merged() | events.Exhausted() | events.Cast() | events.Aimed():
            return type(event).__name__.lower()
        case events.Fired(enchantment=enchantment) if family(enchantment) != "other":
            return f"{family(enchantment)} fired"
        case events.Judged(verdict=verdict) if verdict.toll:
            return "duel with a toll"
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
    places = []
    for seed in seeds:
        state, seat = deal(seed), seed % SEATS
        play_on(
            GAME, state, [player if n == seat else others for n in range(SEATS)], Rng.seeded(seed, "bots")
        )
        places.append(state.players[seat].place or SEATS)
    top = share(sum(place <= TOP for place in places), len(places))
    return f"top four {top}, mean place {statistics.mean(places):.2f}"


def random(seeds: range) -> None:
    print("level 10 among random:", challenge(seeds, GAME.bot(10), RandomBot(GAME)))


def levels(seeds: range) -> None:
    for level in (1, 5, 7, 10):
        print(f"level {level:2} among level 3:", challenge(seeds, GAME.bot(level), GAME.bot(3)))


@dataclass(frozen=True)
class NeverAims:
    bot: Bot[State]

    def plan(self, state: State, seat: int, rng: Rng) -> list[Move]:
        return [move for move in self.bot.plan(state, seat, rng) if move[0] != "aim"]


def aiming(seeds: range) -> None:
    """Four seats that aim against four of the same level that do not. Both groups take both paces."""
    for level in 3, 10:
        tops = []
        for seed in seeds:
            state, bot = deal(seed), GAME.bot(level)
            aimers = [seat for seat in range(SEATS) if (seat // 2 + seed) % 2]
            bots = [bot if seat in aimers else NeverAims(bot) for seat in range(SEATS)]
            play_on(GAME, state, bots, Rng.seeded(seed, "bots"))
            tops += [(state.players[seat].place or SEATS) <= TOP for seat in aimers]
        print(f"level {level:2}, seats that aim: top four {share_of(tops)}")


def families(seeds: range) -> None:
    """How many cards each family of effects has."""
    counts = Counter(family(card.enchantment) for card in CARDS.cards if card.enchantment)
    print(dict(counts), "of", len(CARDS.cards))


def speed(seeds: range) -> None:
    """Eight level 10 bots prepare, all duels resolve, and the events are built."""
    timed = sorted((turn, cpu) for seed in seeds for turn, cpu in enumerate(turns(deal(seed), seed, []), 1))
    for turn, group in groupby(timed, lambda pair: pair[0]):
        seconds = [cpu for _, cpu in group]
        print(f"turn {turn:2}: median {statistics.median(seconds):.3f} s, worst {max(seconds):.3f} s")


if __name__ == "__main__":
    measures = {
        measure.__name__: measure for measure in (field, beginners, aiming, random, levels, families, speed)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first; tuning used lower ones")
    arguments = parser.parse_args()
    measures[arguments.measure](range(arguments.seed, arguments.seed + arguments.games))
