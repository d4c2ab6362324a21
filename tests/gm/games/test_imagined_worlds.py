"""The world that a bot or a hint searches holds nothing that its seat may not know."""

import pytest

from engine.rng import Rng
from gm.content.game_content import ContentServices
from gm.games import GAMES, kit_for
from gm.games.kit import Setup
from gm.settings import load_settings

SEAT, RIVAL = 0, 1
SECRETS = {
    "arena": {
        "the next match's luck": lambda state: state.rng,
        "this match's luck": lambda state: state.match.rng,
        "its own draws": lambda state: state.match.sides[SEAT].draw_pile,
        "the rival's hand": lambda state: state.match.sides[RIVAL].hand,
        "the rival's draws": lambda state: state.match.sides[RIVAL].draw_pile,
        "the rival's mana": lambda state: state.match.sides[RIVAL].mana,
        "the rival's deck in play": lambda state: state.match.sides[RIVAL].deck,
        "the rival's deck": lambda state: state.summoners[RIVAL].deck,
    },
    "daybreak": {
        "luck": lambda state: state.match.rng,
        "its own draws": lambda state: state.match.sides[SEAT].decks,
        "the rival's hands": lambda state: state.match.sides[RIVAL].hands,
        "the rival's draws": lambda state: state.match.sides[RIVAL].decks,
    },
    "manafields": {"the gems to come": lambda state: state.match.rng},
    "animagica": {
        "luck": lambda state: state.rng,
        "the cards that are left": lambda state: state.shoe,
        "a rival's market": lambda state: state.players[RIVAL].market,
        "a rival's units": lambda state: state.players[RIVAL].army,
    },
}


def decisions(name):
    """The game, and its state at each of the seat's first decisions in random play."""
    kit, rng, content = kit_for(name), Rng(1), ContentServices(load_settings(), None).for_game(1)
    game, state = kit.game, kit.rules.start(Setup(1, themes=("Alley Cats",)), content)
    for _ in range(400):
        while need := game.need(state):
            game.supply(state, kit.content.invent(need, content), None)
        if not (actors := game.actors(state)):
            return
        if actors[0] == SEAT:
            yield game, state
        game.apply(state, actors[0], rng.choice(game.legal(state, actors[0])), None)


@pytest.mark.parametrize("name", GAMES)
def test_every_secret_is_drawn_anew(name):
    kept = dict(SECRETS[name])

    for game, state in decisions(name):
        world = game.imagine(state, SEAT, Rng(9))
        kept = {secret: read for secret, read in kept.items() if read(world) == read(state)}

    assert list(kept) == []


@pytest.mark.parametrize("name", GAMES)
def test_states_that_look_alike_are_imagined_alike(name):
    for game, state in decisions(name):
        lookalike = game.imagine(state, SEAT, Rng(9))

        assert game.imagine(lookalike, SEAT, Rng(1)) == game.imagine(state, SEAT, Rng(1))
