"""Answering Arena's needs."""

from engine.arena.campaign.state import MATCHES, Arena, DeckNeed, PairingNeed, SpoilsNeed
from engine.game import Content, Need
from gm.content.game_content import GameContent
from gm.games.arena.decks import starting_deck
from gm.games.arena.rewards import seasoned, spoils
from gm.games.arena.rivals import Rival, pairing


def invent(need: Need, content: GameContent) -> Content:
    if isinstance(need, DeckNeed):
        return seasoned(content, starting_deck(content, need), need.matches_skipped)
    if isinstance(need, PairingNeed):
        return pairing(content, need)
    assert isinstance(need, SpoilsNeed)
    return spoils(content, need)


def prefetch(state: Arena, content: GameContent) -> None:
    """The next opponent and its base deck. Its answers and the terrain must wait for the reward."""
    if state.ladder and state.stage == "action" and state.number < MATCHES and not content.imported_content:
        number, rung, theme = state.number + 1, state.ladder.rungs[state.number], state.summoners[0].theme
        met = [*(record.opponent for record in state.records), state.summoners[1].name]
        content.ahead(f"rival {number}", lambda: Rival(content, number, rung, theme, met))
