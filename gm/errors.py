"""Errors that a user is meant to read."""

from gm.text import RULE_NUMBERS


class Failure(Exception):
    """Something went wrong, and the message names the cause. Exit status 1."""

    status = 1

    @property
    def for_players(self) -> str:
        """What a server may tell anyone. The message is for its owner, and may name their files."""
        return "The server could not do that. Its log says why."


class BadInput(Failure):
    """The user's line, option or file is at fault, and nothing has changed. Exit status 2."""

    status = 2

    @property
    def for_players(self) -> str:
        return RULE_NUMBERS.sub("", str(self))


class NotUnderstood(BadInput):
    """A line that code makes nothing of. A model may be asked what it means."""


class Stale(BadInput):
    """A move made for a decision that has passed: a double click, or a second process."""

    def __init__(self) -> None:
        super().__init__("The game has moved on since that was shown, so nothing was done.")
