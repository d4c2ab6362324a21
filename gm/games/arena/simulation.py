"""The games that `simulate` plays."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from engine.arena.campaign.state import Arena, DeckNeed, Summoner
from engine.arena.game import GAME, new_game
from engine.rng import Rng
from gm.games.arena.rules import checked_match
from gm.games.arena.story import backdrop
from gm.games.kit import Trial

if TYPE_CHECKING:
    from gm.content.game_content import ContentServices, GameContent


@lru_cache(maxsize=2048)
def _pooled(content_services: "ContentServices", seed: int, place: int, theme: str | None) -> Summoner:
    from gm.games.arena.decks import starting_deck

    library = content_services.library
    themes = Rng.seeded(seed, "pool").shuffled([*library.pack_names(), *library.wordbook.themes])
    summoner = Summoner(f"Deck {place + 1}", theme or themes[place % len(themes)])
    return starting_deck(content_services.for_game(seed + place), DeckNeed(0, summoner, 0, "", 0))


def fixture(trial: Trial, index: int, content: "GameContent") -> tuple[Arena, int]:
    """Decks come from a small pool, because making one takes longer than a match."""
    from gm.games.arena.campaigns import load_ladder

    if trial.campaign:
        ladder, _ = load_ladder(content.home, trial.campaign)
        player = Summoner("Player", trial.theme or "Random")
        state = new_game(
            content.seed, (player, Summoner("")), ladder, number=checked_match(ladder, trial.match or 1)
        )
        content.backdrop = backdrop(ladder.folder, ladder.voice, ladder.lore)
        content.seed = Rng.seeded(trial.seed, "content", index % trial.decks).below(1 << 40)
        return replace(state, last=trial.match or len(ladder.rungs)), 0
    # Each pair of games swaps seats between the same two decks.
    rng = Rng.seeded(trial.seed, "pair", index // 2)
    places = rng.sample(range(trial.decks), 2)
    player = _pooled(content.content_services, trial.seed, 0 if trial.theme else places[0], trial.theme)
    opponent = _pooled(content.content_services, trial.seed, places[-1], None)
    seat = index % 2
    return new_game(content.seed, (opponent, player) if seat else (player, opponent), None), seat


def opening_cards(state: Arena, seat: int) -> tuple[str, Sequence[str]]:
    return state.summoners[seat].theme, [held.card.name for held in GAME.view(state, seat).hand]


def bouts(state: Arena, seat: int) -> list[tuple[bool | None, int]]:
    return [(None if r.winner is None else r.winner == seat, r.turns) for r in state.records]
