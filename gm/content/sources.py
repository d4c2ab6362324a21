"""What themes and names are drawn from."""

from typing import TYPE_CHECKING, Protocol

from gm.llm.answer import A
from gm.llm.request import Request

if TYPE_CHECKING:
    from gm.content.library import Library


class Sources(Protocol):
    seed: int

    @property
    def library(self) -> "Library": ...

    def warn(self, notice: str) -> None: ...

    def ask(self, request: Request[A]) -> A | None: ...
