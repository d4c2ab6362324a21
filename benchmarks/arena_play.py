"""Whether Arena is worth playing: the seats, the tell, skill, and how matches end. See docs/balance.md.

python3 run.py --compiled benchmarks/arena_play.py [--seed N] [--scale F]
"""

import argparse
from dataclasses import dataclass, field
from statistics import median

import arena_balance
from arena_fitting import on_all_cores
from figures import share_of

from engine.arena.bots import odds, search
from engine.arena.bots.post_mortem import advised, chance_after
from engine.arena.design.terrains import any_terrain
from engine.arena.events import Hit
from engine.arena.match import turns
from engine.arena.match.plays import plays
from engine.rng import Rng

PLAYOUTS = 100


def spendthrift(match, rng):
    """Plays whatever it can pay for, in any order and on any target."""
    cards = [move for move in plays(match) if move[0] == "play"]
    return [rng.choice(cards) if cards else turns.END]


def level(number):
    return lambda match, rng: search.plan(match, match.actor, number, rng)


def blind(match, rng):
    unread = match.copy()
    unread.sides[1].tell = None
    return search.plan(unread, 0, 5, rng)


@dataclass
class Game:
    won: bool = False
    turns: int = 0
    hits: list = field(default_factory=list)
    passes: list = field(default_factory=list)
    """For each of the first seat's turns with a playable card: the turn, and whether it played none."""
    findings: list = field(default_factory=list)


def play(seed, number, first, second=None, probe=None, mirror=True):
    """In a `mirror` both hold the same deck. `probe` looks at the first seat's phases as they begin."""
    rng, game, log = Rng.seeded(seed, "play", number), Game(), []
    decks = [summoner.deck for summoner in rng.sample(arena_balance.field(seed), 2)]
    decks = decks[:1] * 2 if mirror else decks
    match, bots = (
        turns.begin_match(decks, any_terrain(decks, rng), rng.fork(), None),
        (first, second or level(5)),
    )
    begun = 0
    while not match.over:
        moves = bots[match.actor](match, rng)
        if match.actor == 0 and begun < match.turn:
            begun = match.turn
            if any(move[0] == "play" for move in plays(match)):
                game.passes.append((begun, moves[0][0] != "play"))
            if probe:
                game.findings.append(probe(match, Rng.seeded(seed, number, begun)))
        for move in moves:
            turns.apply(match, move, log)
    game.won, game.turns = match.winner == 0, match.turn
    game.hits = [event.damage for event in log if isinstance(event, Hit) and event.target.id == "fortress"]
    return game


def gain_by_thought(match, rng):
    spent = match.copy()
    while not spent.over and (move := spendthrift(spent, rng)[0]) != turns.END:
        turns.apply(spent, move, None)
    return chance_after(advised(match, 10, rng)[1], 0, PLAYOUTS) - chance_after(spent, 0, PLAYOUTS)


def standing(match, rng):
    return odds.in_hindsight(match, 0, rng, PLAYOUTS)


def main(seed, scale):
    def games(count, *players, **options):
        return on_all_cores(lambda number: play(seed, number, *players, **options), round(count * scale))

    def wins(played):
        return share_of([game.won for game in played])

    arena_balance.field(seed)
    for mirror in False, True:
        print("## the same deck" if mirror else "## two themes' decks")
        print("level 5, ignoring the tell:", wins(games(3000, blind, mirror=mirror)))
        print("level 5, reading it:", wins(even := games(3000, level(5), mirror=mirror)))
        print("whatever is affordable:", wins(games(1000, spendthrift, mirror=mirror)))
        print("level 10:", wins(best := games(500, level(10), mirror=mirror)))
    passes = [entry for game in best for entry in game.passes]
    print("level 10 passes:", share_of([passed for _, passed in passes]))
    print("  on turn 1:", share_of([passed for turn, passed in passes if turn == 1]))
    print("fortress hits of exactly 1:", share_of([hit == 1 for game in even for hit in game.hits]))
    print("  last blows of exactly 1:", share_of([game.hits[-1] == 1 for game in even]))
    gains = [gain for game in games(100, level(5), probe=gain_by_thought) for gain in game.findings]
    print("turns in which level 10 gains 10 points:", share_of([gain >= 0.1 for gain in gains]))
    watched = games(300, level(5), probe=standing)
    called = [
        (game, turn, game.findings[turn] > 0.5)
        for game in watched
        for turn in [n for n, chance in enumerate(game.findings) if max(chance, 1 - chance) >= 0.95][:1]
    ]
    left = [game.turns - turn for game, turn, _ in called] + [0] * (len(watched) - len(called))
    print(f"turns played once a side has 95%, that one included: median {median(left)}")
    print("  and that side won:", share_of([game.won == favoured for game, _, favoured in called]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=7001)
    parser.add_argument("--scale", type=float, default=1, help="play this share of the games")
    main(**vars(parser.parse_args()))
