"""Errors that a user is meant to read."""


class Failure(Exception):
    """Something went wrong, and the message names the cause. Exit status 1."""

    status = 1


class BadInput(Failure):
    """The user's line, option or file is at fault, and nothing has changed. Exit status 2."""

    status = 2


class NotUnderstood(BadInput):
    """A line that code makes nothing of. A model may be asked what it means."""


class Stale(BadInput):
    """A move made for a decision that has passed: a double click, or a second process."""

    def __init__(self) -> None:
        super().__init__("The game has moved on since that was shown, so nothing was done.")
