"""One answer, gathered from its deltas."""

from dataclasses import dataclass

from gm.llm.provider import Delta, Ending

MAX_CHARACTERS = 200_000
"""Reasoning included."""
_MAX_TOKENS = 10**9


@dataclass(slots=True)
class ModelReply:
    text: str = ""
    reasoning: str = ""
    """What the server sent apart from the text."""
    ending: Ending | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None

    def __len__(self) -> int:
        return len(self.text) + len(self.reasoning)

    def add(self, delta: Delta) -> None:
        self.text += delta.text[: MAX_CHARACTERS - len(self)]
        self.reasoning += delta.reasoning[: MAX_CHARACTERS - len(self)]
        self.ending = self.ending or delta.ending or ("whole" if delta.is_last else None)
        self.input_tokens = _count(delta.input_tokens) or self.input_tokens
        self.output_tokens = _count(delta.output_tokens) or self.output_tokens


def _count(tokens: int | None) -> int | None:
    return tokens if tokens and 0 < tokens < _MAX_TOKENS else None
