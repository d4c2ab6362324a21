"""Arena's speed on one core, in CPU time: random play, a level 10 turn, and a deck's playtest."""

from dataclasses import replace
from time import process_time

from engine.arena.bots import search
from engine.arena.campaign.state import Pairing, Summoner
from engine.arena.cards.model import OPEN_GROUND
from engine.arena.design import playtest
from engine.arena.design.concepts import Signature
from engine.arena.design.decks import assemble
from engine.arena.design.reference import generic_pool, plain_deck
from engine.arena.design.styles import STYLES, blueprints, signature_words
from engine.arena.design.terrains import TerrainConcept, lay_terrain
from engine.arena.game import GAME, new_game
from engine.arena.match import turns
from engine.arena.match.state import MAX_BUILDINGS, MAX_UNITS
from engine.bots import RandomBot, play_on
from engine.rng import Rng

RNG = Rng.seeded("speed")
DECKS = [plain_deck(style, seed) for style in STYLES for seed in (1, 2)]


def report(name, seconds):
    seconds = sorted(seconds)
    figures = (seconds[len(seconds) * share // 100] * 1000 for share in (50, 95))
    print("{}: median {:.0f} ms, 95th percentile {:.0f} ms, ".format(name, *figures), end="")
    print(f"worst {seconds[-1] * 1000:.0f} ms (n={len(seconds)})")


def random_play():
    """Through the protocol that all games share, the dealing of each game included."""
    pairs = [RNG.sample(DECKS, 2) for _ in range(50)]
    pairings = [Pairing(1, lay_terrain(TerrainConcept("", "fury"), pair, RNG)) for pair in pairs]
    bots, decisions, games, began = [RandomBot(GAME)] * 2, 0, 0, process_time()
    while process_time() - began < 4:
        state = new_game(games, tuple(Summoner("", "any", deck) for deck in pairs[games % 50]), None)
        GAME.supply(state, pairings[games % 50], None)
        decisions += play_on(GAME, state, bots, RNG)
        games += 1
    print(f"random play: {decisions / (process_time() - began):,.0f} decisions a second")


def timed_phase(match):
    seat, turn, began = match.actor, match.turn, process_time()
    while not match.over and (match.actor, match.turn) == (seat, turn):
        for move in search.plan(match, seat, 10, RNG):
            turns.apply(match, move, None)
    return process_time() - began


def crowded(seat, units):
    match = turns.begin_match(RNG.sample(DECKS, 2), OPEN_GROUND, RNG.fork(), None)
    if seat:
        turns.end_phase(match, None)
    for owner, side in enumerate(match.sides):
        side.mana, cards = 200, RNG.shuffled(generic_pool())
        for card in [card for card in cards if card.creature][:units]:
            match.place(owner, card.creature, 0)
        for card in [card for card in cards if card.structure][:MAX_BUILDINGS]:
            match.build(owner, card.name, card.structure)
    return match


def level_ten():
    generic_pool()
    usual = []
    for _ in range(15):
        match = turns.begin_match(RNG.sample(DECKS, 2), OPEN_GROUND, RNG.fork(), None)
        while not match.over:
            usual.append(timed_phase(match))
    report("level 10 turn, in play", usual)
    report(
        "level 10 turn, full fields and 200 mana",
        [timed_phase(crowded(n % 2, MAX_UNITS - n % 3)) for n in range(100)],
    )


def playtests():
    seconds = []
    for seed in range(40):
        style = STYLES[seed % len(STYLES)]
        concepts = [replace(concept, name=str(n)) for n, concept in enumerate(blueprints(style, RNG))]
        deck, began = assemble(concepts, Signature(style, signature_words(style, RNG))), process_time()
        playtest.correction(tuple(deck), seed)
        seconds.append(process_time() - began)
    report("playtest", seconds)


if __name__ == "__main__":
    random_play()
    level_ten()
    playtests()
