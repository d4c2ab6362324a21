"""What can be wrong with a database as a whole."""

from gm.errors import Failure


class Unreachable(Failure):
    """A database server that is down or busy. A write that was under way may or may not have been stored."""


class NewerSchema(Failure):
    def __init__(self, label: object, version: int, known: int) -> None:
        super().__init__(
            f"{label} was written by a newer gamemaster (schema {version}; this one knows {known}). "
            "Upgrade gamemaster. Nothing was changed."
        )
