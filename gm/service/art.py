"""Pictures of a game, and the art of its cards. Each is of what one update shows, and no more."""

import logging
from io import BytesIO

from gm.content.gallery import Gallery
from gm.games.tableau import portraits_in
from gm.pictures.files import encoded
from gm.portraits import Portrait
from gm.service.updates import Update
from gm.table.save import Save
from gm.table.table import Table

log = logging.getLogger(__name__)


class Art:
    def __init__(self, table: Table) -> None:
        self._table = table

    def board(self, update: Update) -> bytes | None:
        """As a PNG, if the game has a picture now."""
        save = self._table.load(update.save)
        if (image := save.kit.presenter.picture(save.view(update.seat), self._gallery(save, update))) is None:
            return None
        image.save(file := BytesIO(), "PNG", compress_level=1)
        return file.getvalue()

    def ready(self, update: Update) -> list[str]:
        """The names of the cards that have art now. What is missing is ordered."""
        gallery = self._gallery(self._table.load(update.save), update)
        return [name for name, portrait in _portraits(update).items() if gallery.art(portrait)]

    def of_card(self, update: Update, name: str) -> bytes | None:
        """As WebP."""
        portrait = _portraits(update).get(name)
        image = portrait and self._gallery(self._table.load(update.save), update).art(portrait)
        return encoded(image, "WEBP") if image else None

    def _gallery(self, save: Save, update: Update) -> Gallery:
        payer = update.seat if update.seat is not None and update.seat in save.people else 0
        return self._table.content_for(save.row, payer).gallery(log.warning)


def _portraits(update: Update) -> dict[str, Portrait]:
    return {portrait.name: portrait for portrait in portraits_in(update.screens.tableau)}
