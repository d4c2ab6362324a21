"""The checks behind `doctor`. Each returns what it found, or raises `Failure` with the fix."""

from collections.abc import Callable

from gm.errors import BadInput
from gm.games import GAMES, kit_for
from gm.games.kit import Setup
from gm.store.usage import Payer
from gm.store.users import LOCAL
from gm.table import checkup
from gm.table.table import Table


class Health:
    def __init__(self, table: Table) -> None:
        self._table = table

    def database(self) -> str:
        return checkup.check_database(self._table)

    def saves(self, progress: Callable[[int, int], None]) -> str:
        return checkup.check_saves(self._table, progress)

    def voice(self) -> str:
        settings = self._table.settings
        self._table.content_services.for_game(0).voice()
        return f"{settings.voice or 'classic'}, in {settings.language}"

    def model(self) -> str:
        """One short request. `doctor` tries it on a whole deck."""
        from gm.content.random_theme import settle_theme  # slow to import

        content = self._table.content_services.for_game(0, Payer(member=LOCAL))
        theme = settle_theme(content, "Random")
        if notices := content.notices():
            raise BadInput(" ".join(notices))
        return f"The model answers. Asked for a theme, it said: {theme}"

    def games(self) -> str:
        """Starting a game reads the user's copies of its numbers, cards and usual ladder."""
        for game in GAMES:
            kit_for(game).rules.start(Setup(0), self._table.content_services.for_game(0))
        return "each one starts"
