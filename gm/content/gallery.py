"""Where a card's art comes from: a writer's picture, or else a painting. Nothing here waits for a model."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path

from PIL.Image import Image

from gm.content.painter import Order, Painter
from gm.errors import BadInput
from gm.files.finding import listed, slug
from gm.pictures.files import FORMATS, read_picture
from gm.portraits import Portrait
from gm.store.usage import Payer


@lru_cache(maxsize=64)
def _opened(path: Path, changed_at: int) -> Image:
    return read_picture(path, str(path))


class Gallery:
    """One for a picture, so that a writer's new file shows in the next."""

    def __init__(
        self, home: Path, painter: Painter | None, payer: Payer, report: Callable[[str], None]
    ) -> None:
        self.home, self._painter, self._payer, self._report = home, painter, payer, report

    @cached_property
    def _own(self) -> dict[str, Path]:
        return {stem: path for suffix in FORMATS for stem, path in listed(self.home / "art", suffix).items()}

    def _painting(self, portrait: Portrait) -> Path:
        return self.home / "paintings" / f"{sha256(portrait.prompt.encode()).hexdigest()[:32]}.webp"

    def order(self, portrait: Portrait) -> None:
        """Have it painted for a later picture, if it has no art and there is a model."""
        if self._painter and slug(portrait.name) not in self._own and not self._painting(portrait).exists():
            self._painter.order(Order(portrait.prompt, self._painting(portrait), self._payer, self._report))

    def wait(self) -> None:
        """Until all that was ordered is painted or given up."""
        if self._painter:
            self._painter.wait()

    def art(self, portrait: Portrait) -> Image | None:
        """What there is now. What is missing is ordered."""
        self.order(portrait)
        for path in self._own.get(slug(portrait.name)), self._painting(portrait):
            try:
                if path and path.is_file():
                    return _opened(path, path.stat().st_mtime_ns)
            except BadInput as problem:
                self._report(str(problem))
        return None
