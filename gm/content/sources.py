"""What themes and names are drawn from."""

from typing import TYPE_CHECKING, Protocol

from gm.llm.answer import A
from gm.llm.request import Request

if TYPE_CHECKING:
    from gm.content.library import Library
    from gm.content.packs import Pack


class Sources(Protocol):
    seed: int

    @property
    def library(self) -> "Library": ...

    def pack(self, theme: str) -> "Pack | None": ...

    def ask(self, request: Request[A]) -> A | None: ...
