"""Random legal decisions a second: Arena beside other card game libraries, each through its own API.

    .venv/bin/pip install -e ".[peers]"
    python3 run.py [--compiled] benchmarks/arena_peers.py

Dealing each game is included. The engines take turns, so that a busy machine slows them alike.
"""

import random
from statistics import median
from time import process_time

import pyspiel
import rlcard
import textarena
from arena_samples import BUILD, offline_decks

from engine.arena.campaign.state import Pairing, Summoner
from engine.arena.design.terrains import any_terrain
from engine.arena.game import GAME, new_game
from engine.bots import RandomBot, play_on
from engine.rng import Rng

ROUNDS, SECONDS = 9, 0.7


def arena():
    rng, bots, tables = Rng.seeded("peers"), [RandomBot(GAME)] * 2, []
    decks = offline_decks(rng, 40)
    for _ in range(100):
        pair = rng.sample(decks, 2)
        tables.append((tuple(Summoner("", "any", deck) for deck in pair), Pairing(1, any_terrain(pair, rng))))
    while True:
        for summoners, pairing in tables:
            state = new_game(rng.below(1 << 40), summoners, None)
            GAME.supply(state, pairing, None)
            yield play_on(GAME, state, bots, rng)


def uno():
    game = rlcard.make("uno")
    while True:
        (state, _), decisions = game.reset(), 0
        while not game.is_over():
            state, _ = game.step(random.choice(list(state["legal_actions"])))
            decisions += 1
        yield decisions


def pure_strategy():
    game = textarena.make("GameOfPureStrategy-v0-raw")
    faces = {1: "A", 11: "J", 12: "Q", 13: "K"}
    while True:
        game.reset(num_players=2)
        decisions, done = 0, False
        while not done:
            player, _ = game.get_observation()
            card = random.choice(game.state.game_state["player_hands"][player])
            done, _ = game.step(f"[{faces.get(card, card)}]")
            decisions += 1
        yield decisions


def crazy_eights():
    game = pyspiel.load_game("crazy_eights")
    while True:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():  # every card is as likely as any other
                state.apply_action(random.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
                decisions += 1
        yield decisions


def rate(games):
    began, decisions = process_time(), 0
    while (spent := process_time() - began) < SECONDS:
        decisions += next(games)
    return decisions / spent


if __name__ == "__main__":
    engines = {
        f"Arena, {BUILD}": arena(),
        "RLCard, UNO": uno(),
        "TextArena, Game of Pure Strategy": pure_strategy(),
        "OpenSpiel, Crazy Eights": crazy_eights(),
    }
    rounds = [[rate(games) for games in engines.values()] for _ in range(ROUNDS)]
    for column, name in enumerate(engines):
        speed, ratio = median(r[column] for r in rounds), median(r[0] / r[column] for r in rounds)
        print(f"{name:<34}{speed:>9,.0f}   Arena's ratio {ratio:.2f}")
