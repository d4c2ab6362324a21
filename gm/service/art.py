"""Pictures of a game, and the art of its cards. Each is of what one update shows, and no more."""

import hashlib
import logging
from collections.abc import Mapping

from PIL.Image import Image

from gm import pool
from gm.content.gallery import Gallery
from gm.drawing import Drawing
from gm.games.tableau import portraits_in
from gm.pictures.canvas import as_file
from gm.pictures.files import encoded
from gm.portraits import Portrait
from gm.service.updates import Update
from gm.store.usage import Payer
from gm.table.table import Table

log = logging.getLogger(__name__)


class Picture:
    """It is painted only on demand. Two that would look the same have the same `key`."""

    def __init__(self, drawing: Drawing, paintings: Mapping[Portrait, Image]) -> None:
        self._drawing, self._paintings, self.description = drawing, paintings, drawing.description
        looks = drawing.marks, [(portrait.name, id(painting)) for portrait, painting in paintings.items()]
        self.key = hashlib.blake2s(repr(looks).encode(), digest_size=8).hexdigest()
        self._files: dict[str, bytes] = {}

    def __repr__(self) -> str:
        return f"Picture({self.key})"

    def paint(self, format: str = "JPEG") -> bytes:
        """A JPEG takes a fraction of a PNG's time."""
        if format not in self._files:
            self._files[format] = pool.run(as_file, self._drawing, self._paintings, format)
        return self._files[format]


class Art:
    def __init__(self, table: Table) -> None:
        self._table = table

    def board(self, update: Update) -> Picture | None:
        return self._picture(update, update.screens.picture)

    def own_cards(self, update: Update) -> Picture | None:
        return self._picture(update, update.screens.own_cards)

    def _picture(self, update: Update, drawing: Drawing | None) -> Picture | None:
        if drawing is None:
            return None
        gallery = self._gallery(update)
        paintings = {each: art for each in dict.fromkeys(drawing.portraits) if (art := gallery.art(each))}
        for portrait in drawing.coming:
            gallery.order(portrait)
        return Picture(drawing, paintings)

    def ready(self, update: Update) -> list[str]:
        """The names of the cards that have art now. What is missing is ordered."""
        gallery = self._gallery(update)
        return [name for name, portrait in _portraits(update).items() if gallery.art(portrait)]

    def of_card(self, update: Update, name: str) -> bytes | None:
        """As WebP."""
        portrait = _portraits(update).get(name)
        image = portrait and self._gallery(update).art(portrait)
        return encoded(image, "WEBP") if image else None

    def _gallery(self, update: Update) -> Gallery:
        """What an onlooker sees is charged to the first player."""
        player = next((person for person in update.people if person.seat == update.seat), update.people[0])
        payer = Payer(update.game_id, player.user, update.community)
        return self._table.content_services.for_game(0, payer).gallery(log.warning)


def _portraits(update: Update) -> dict[str, Portrait]:
    return {portrait.name: portrait for portrait in portraits_in(update.screens.tableau)}
