"""The ways in which asking a model can fail."""

from enum import Enum, auto

from gm.text import clean


class Fault(Enum):
    BAD_ANSWER = auto()
    CUT_OFF = auto()
    """The answer reached its token limit."""
    DECLINED = auto()
    """The model, or a filter before it, will not do this task, or will not stop."""
    REJECTED = auto()
    """The server does not take some part of the request's form."""
    TOO_LARGE = auto()
    """The prompt and the token limit together are more than the server takes."""
    CAPPED = auto()
    """They are more than one of our own token caps has left."""
    RATE_LIMIT = auto()
    OUTAGE = auto()
    TIMEOUT = auto()
    GIVEN_UP = auto()
    """Nobody wants the answer any more."""
    ACCOUNT = auto()
    """The key, the credit, the address or the model's name: nothing that a player can cause."""


BAD_ENDINGS = {
    "refused": ("it refused", Fault.DECLINED),
    "void": ("the server could not finish the answer", Fault.BAD_ANSWER),
    "cut off": ("the answer was cut off before its end", Fault.CUT_OFF),
}


class ModelError(Exception):
    """The message names the cause, and the fix if there is one."""

    def __init__(
        self,
        message: str,
        fault: Fault,
        *,
        wait: float | None = None,
        complaint: str = "",
        free: bool = False,
    ) -> None:
        """`wait` is the seconds that the server asked for, and `complaint` is in its own words.

        A request is `free` if it was turned away, or never arrived.
        """
        super().__init__(clean(message, 400))
        self.fault, self.wait, self.complaint, self.free = fault, wait, complaint, free
