"""Content that belongs to no saved game."""

import secrets

from gm.content.game_content import ContentServices, GameContent
from gm.content.policy import ContentPolicy
from gm.games.packs import read_pack
from gm.llm.progress import Watcher
from gm.settings import OFFLINE, Settings
from gm.store.store import Store


def unsaved_content(
    settings: Settings, *, seed: int | None = 0, voice: str | None = None, watcher: Watcher | None = None
) -> GameContent:
    """A `seed` of None is a random one. The database is opened only to count what models do."""
    store = None if settings.model == settings.image_model == OFFLINE else Store(settings.store_address)
    content = ContentServices(settings, store, read_pack=read_pack).for_game(
        secrets.randbits(40) if seed is None else seed, policy=ContentPolicy(voice)
    )
    content.watcher = watcher
    return content
