"""The checks behind `doctor`. Each returns what it found, or raises `Failure` with the fix."""

from collections.abc import Callable

from gm.games import GAMES, kit_for
from gm.games.kit import Setup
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

    def games(self) -> str:
        """Starting a game reads the user's copies of its numbers, cards and usual ladder."""
        for game in GAMES:
            kit_for(game).rules.start(Setup(0), self._table.content_services.for_game(0))
        return "each one starts"
