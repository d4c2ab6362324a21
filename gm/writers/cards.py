"""Trying cards outside a game: a starting deck, or one battle."""

from gm.content.themes import check_theme
from gm.games import kit_for
from gm.games.arena.position import referee as referee
from gm.games.kit import Deck
from gm.llm.progress import Watcher
from gm.settings import Settings
from gm.writers.unsaved import unsaved_content


def deal(
    settings: Settings, game: str, theme: str, *, seed: int | None, voice: str | None, watcher: Watcher | None
) -> tuple[Deck, list[str]]:
    """The deck, and notices of what went wrong on the way."""
    kit, theme = kit_for(game), check_theme(theme)
    content = unsaved_content(settings, seed=seed, voice=voice, watcher=watcher)
    content.voice()
    return kit.content.deck(theme, content), content.notices()
