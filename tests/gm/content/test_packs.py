"""A pack serves every game, or none."""

import pytest

from gm.games import GAMES

PACK = """
name = "Moths"
style = "swarm"
signatures = [{ name = "Flit", abilities = ["on_death", "summon"] }]
cards = [{ name = "Lamp Lover", role = "scout", abilities = ["huntr"] }]
"""


@pytest.mark.parametrize("command", ["deck Moths --game", "play --theme Moths --level 1"])
@pytest.mark.parametrize("game", GAMES)
def test_a_fault_in_arenas_words_is_named_in_every_game(gamemaster, write, command, game):
    write("themes/moths.toml", PACK)

    ran = gamemaster(*command.split(), game)

    assert "cards.1.abilities.1: 'huntr' is refused: did you mean `hunter`?" in " ".join(
        (ran.out + ran.err).split()
    )
