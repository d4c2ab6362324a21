"""What all of a process's games share. Whatever serves only a model is imported on first use."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gm.content.notices import Once
from gm.settings import OFFLINE, Settings
from gm.store.store import Store
from gm.store.usage import Caps

if TYPE_CHECKING:
    from gm.content.library import Library
    from gm.content.packs import Pack
    from gm.content.painter import Painter
    from gm.llm.model import Model
    from gm.llm.request import Prompt, Request


class Resources:
    def __init__(
        self,
        settings: Settings,
        store: Store | None,
        caps: Caps | None = None,
        *,
        read_pack: Callable[[Path], "Pack"] | None = None,
    ) -> None:
        """Without a store it is offline. `read_pack` may check more of a pack than its names."""
        self.settings, self.store = settings, store
        self.caps = replace(caps or Caps(), game=settings.token_budget)
        self.has_model = settings.model != OFFLINE and store is not None
        self.listener: Callable[[Prompt, Request[Any] | None], None] | None = None
        """Hears of everything that a model would be asked, for the writers' tools."""
        self.default_template = ""
        """One that is sent as packaged, whoever has a copy of it, so that the two can be compared."""
        self.once = Once()
        self._read_pack = read_pack
        self._lock = threading.Lock()
        self._model: Model | None = None
        self._painter: Painter | None = None

    @cached_property
    def library(self) -> "Library":
        from gm.content.library import Library

        return Library(self.settings.home, self._read_pack)

    @property
    def model(self) -> "Model":
        from gm.llm.model import Model

        assert self.store is not None
        with self._lock:
            self._model = self._model or Model(self.settings.endpoint, self.settings.timeout, self.store)
            return self._model

    @property
    def painter(self) -> "Painter | None":
        from gm.content.painter import Painter

        if self.settings.image_model == OFFLINE or self.store is None:
            return None
        with self._lock:
            self._painter = self._painter or Painter(self.settings, self.store.usage)
            return self._painter
