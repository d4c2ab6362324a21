from engine.arena.campaign.state import DeckNeed, Summoner
from gm.games.arena.decks import starting_deck
from tests.gm.conftest import content_services


def deal(theme, seed=1, wish="", summoner=None):
    """A starting deck, by the model if one is on, and what the player is told."""
    content = content_services().for_game(seed)
    need = DeckNeed(0, summoner or Summoner("You", theme), int(bool(summoner)), wish, 0)
    return starting_deck(content, need), content.notices()
