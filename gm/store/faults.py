"""What can be wrong with a database as a whole."""

from gm.errors import Failure


class DatabaseFault(Failure):
    for_players = "The server cannot use its database. Its log says why."


class Unreachable(DatabaseFault):
    """A database server that is down or busy. A write that was under way may or may not have been stored."""

    for_players = "The server cannot reach its database. Try again in a moment."


class Unwritable(DatabaseFault):
    """The database cannot be written, though it may still be read."""

    for_players = "The server cannot save: its disk is full or read-only. Nothing was changed."


class NewerSchema(DatabaseFault):
    def __init__(self, label: object, version: int, known: int) -> None:
        super().__init__(
            f"{label} was written by a newer gamemaster (schema {version}; this one knows {known}). "
            "Upgrade gamemaster. Nothing was changed."
        )
