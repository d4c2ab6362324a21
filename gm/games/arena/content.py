"""The decks, rivals and rewards that a game asks for. What makes them is slow to import, so it waits."""

from pathlib import Path
from typing import TYPE_CHECKING

from engine.arena.campaign.state import Arena, DeckNeed, PairingNeed, SpoilsNeed, StartingDeck, Summoner
from engine.arena.game import GAME, new_game
from engine.game import Content, Need
from gm.games.arena import card_text, wire
from gm.games.arena.ceremonies import UNKNOWN_THEME
from gm.games.blocks import heading, paragraph
from gm.games.kit import Campaign, Deck

if TYPE_CHECKING:
    from gm.content.game_content import GameContent


def invent(need: Need, content: "GameContent") -> Content:
    from gm.games.arena.decks import hero_deck, starting_deck
    from gm.games.arena.rewards import seasoned, spoils
    from gm.games.arena.rivals import pairing

    if isinstance(need, DeckNeed):
        friends = [old for old in content.imported_content if isinstance(old, StartingDeck)]
        if friends and not need.redeals and need.summoner.theme == friends[-1].summoner.theme:
            return friends[-1]
        made = hero_deck(content, need.summoner, need.hero) if need.hero else starting_deck(content, need)
        return seasoned(content, made, need.matches_skipped)
    if isinstance(need, PairingNeed):
        return pairing(content, need)
    assert isinstance(need, SpoilsNeed)
    return spoils(content, need)


def prefetch(state: Arena, content: "GameContent") -> None:
    """The next opponent and its base deck. Its counters and the terrain must wait for the reward."""
    ladder, story = state.ladder, state.story
    if ladder is None or state.stage != "action" or content.imported_content:
        return
    ahead = story.next_rungs(story.episodes[state.place].next) if story else [state.place + 1]
    if len(ahead) == 1 and (place := ahead[0]) < len(ladder.rungs):
        from gm.games.arena.rivals import Rival

        met = [*(record.opponent for record in state.records), state.summoners[1].name]
        met = [state.nemesis.name, *met] if state.nemesis else met
        content.ahead(
            f"rival {place + 1}", lambda: Rival(content, ladder, place, state.summoners[0].theme, met)
        )


def campaign(name: str, home: Path) -> Campaign:
    from gm.games.arena.campaigns import describe

    return describe(home, name)


def check_campaign(name: str, content: "GameContent") -> list[str]:
    from gm.games.arena.proofreading import check

    return check(name, content)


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
