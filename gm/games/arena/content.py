"""The decks, rivals and rewards that a game asks for. What makes them is slow to import, so it waits."""

from typing import TYPE_CHECKING

from engine.arena.campaign.state import (
    MATCHES,
    Arena,
    DeckNeed,
    PairingNeed,
    SpoilsNeed,
    StartingDeck,
    Summoner,
)
from engine.arena.game import GAME, new_game
from engine.game import Content, Need
from gm.games.arena import card_text, wire
from gm.games.arena.ceremonies import UNKNOWN_THEME
from gm.games.blocks import heading, paragraph
from gm.games.kit import Deck

if TYPE_CHECKING:
    from gm.content.game_content import GameContent


def invent(need: Need, content: "GameContent") -> Content:
    from gm.games.arena.decks import starting_deck
    from gm.games.arena.rewards import seasoned, spoils
    from gm.games.arena.rivals import pairing

    if isinstance(need, DeckNeed):
        return seasoned(content, starting_deck(content, need), need.matches_skipped)
    if isinstance(need, PairingNeed):
        return pairing(content, need)
    assert isinstance(need, SpoilsNeed)
    return spoils(content, need)


def prefetch(state: Arena, content: "GameContent") -> None:
    """The next opponent and its base deck. Its counters and the terrain must wait for the reward."""
    if state.ladder and state.stage == "action" and state.number < MATCHES and not content.imported_content:
        from gm.games.arena.rivals import Rival

        number, rung, theme = state.number + 1, state.ladder.rungs[state.number], state.summoners[0].theme
        met = [*(record.opponent for record in state.records), state.summoners[1].name]
        content.ahead(f"rival {number}", lambda: Rival(content, number, rung, theme, met))


def check_campaign(name: str, content: "GameContent") -> list[str]:
    from engine.arena.design.prices import appraise, budget
    from gm.games.arena.campaigns import load_ladder

    ladder, _ = load_ladder(content.home, name)
    content.campaign_voice = ladder.voice
    content.voice()
    lines = []
    for rung in ladder.rungs:
        lines.append(
            f"{rung.persona.get('name', '(generated)')}: level {rung.level}, strength {rung.strength:g}"
        )
        lines += [
            f"  {card.name}: {appraise(card) / budget(card.cost):.0%} of what its cost buys"
            for card in rung.cards
        ]
    return lines


def deck(theme: str, content: "GameContent") -> Deck:
    from gm.games.arena.portraits import card_face

    need = GAME.need(new_game(0, (Summoner("", theme), Summoner("")), None))
    dealt = need and invent(need, content)
    assert isinstance(dealt, StartingDeck)
    made = dealt.summoner
    lines = [heading(f"{made.theme} ({made.source})"), *card_text.deck_blocks(made.deck, flavor=True)]
    lines += [paragraph(UNKNOWN_THEME, "yellow")] * made.is_guesswork
    faces = [card_face(card, made.theme) for card in made.deck]
    return Deck(made.theme, made.source, list(map(wire.card_json, made.deck)), lines, faces, made.subjects)
