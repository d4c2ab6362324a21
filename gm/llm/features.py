"""The parts of a request that some servers do not take, and which to give up after a rejection."""

import re
from collections.abc import Collection
from enum import StrEnum, auto


class Feature(StrEnum):
    """In the order in which they are given up when a server does not say what it objects to."""

    EFFORT = auto()
    """Asking for little reasoning."""
    SCHEMA = auto()
    """Without it, the prompt spells the schema out."""
    JSON_MODE = auto()
    USAGE = auto()
    """Asking for a stream's token counts."""
    SYSTEM_ROLE = auto()
    USUAL_LIMIT = auto()
    """Without it, the token limit goes by its other name."""
    STREAM = auto()


FAIL_AS_OUTAGES = frozenset({Feature.SCHEMA, Feature.JSON_MODE, Feature.SYSTEM_ROLE})
"""llama.cpp and Ollama report what a grammar or a chat template refuses as a failure of their own."""

_FORMAT = r"response.?format|json.?(schema|object|mode)|output_config|structured.output|grammar"
_NAMED_BY = {
    Feature.EFFORT: r"effort|reasoning|support thinking|think value",
    Feature.USAGE: r"stream_options|include_usage",
    Feature.STREAM: r"\bstream(ing)?\b",
    Feature.SCHEMA: _FORMAT,
    Feature.JSON_MODE: _FORMAT,
    Feature.SYSTEM_ROLE: r"\broles?\b|(system|developer) (message|prompt|instruction)",
    Feature.USUAL_LIMIT: r"max_(completion_)?tokens",
}


def named_in(complaint: str, used: Collection[Feature]) -> Feature | None:
    return next((f for f, words in _NAMED_BY.items() if f in used and re.search(words, complaint)), None)


def first_to_go(used: Collection[Feature]) -> Feature | None:
    return next((feature for feature in Feature if feature in used), None)
