"""Answering Arena's needs."""

from engine.arena.state import MATCHES, Arena, DeckNeed, PairingNeed, SpoilsNeed
from engine.game import Content, Need
from gm.content.studio import Studio
from gm.games.arena.decks import starting_deck
from gm.games.arena.rivals import Rival, pairing
from gm.games.arena.spoils import seasoned, spoils


def invent(need: Need, studio: Studio) -> Content:
    if isinstance(need, DeckNeed):
        return seasoned(studio, starting_deck(studio, need), need.matches_skipped)
    if isinstance(need, PairingNeed):
        return pairing(studio, need)
    assert isinstance(need, SpoilsNeed)
    return spoils(studio, need)


def prefetch(state: Arena, studio: Studio) -> None:
    """The next opponent and its base deck. Its answers and the terrain must wait for the reward."""
    if state.ladder and state.stage == "action" and state.number < MATCHES and not studio.heirlooms:
        number, rung, theme = state.number + 1, state.ladder.rungs[state.number], state.summoners[0].theme
        met = [*(record.opponent for record in state.records), state.summoners[1].name]
        studio.ahead(f"rival {number}", lambda: Rival(studio, number, rung, theme, met))
