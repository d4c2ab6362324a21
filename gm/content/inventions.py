"""What comes of a request, and the check that an answer must pass, whoever wrote it."""

import re
from dataclasses import dataclass
from typing import Generic

from gm.llm.answer import A
from gm.llm.client import ModelClient, PartlyAnswered
from gm.llm.draft import Draft
from gm.llm.faults import Fault, ModelError
from gm.llm.reply import ModelReply
from gm.llm.request import Request


@dataclass(frozen=True, slots=True)
class Invention(Generic[A]):
    answer: A | None
    """As much of it as is sound. The offline library supplies the rest."""
    error: ModelError | None = None
    """Why it is not whole."""


def ask_model(client: ModelClient, request: Request[A]) -> Invention[A]:
    try:
        return Invention(client.answer(request))
    except ModelError as error:
        return Invention(error.answer if isinstance(error, PartlyAnswered) else None, error)


def check(request: Request[A], text: str, blocked: re.Pattern[str] | None) -> Invention[A]:
    """Hold any text to the request's schema and the game's rules, as a model's reply is held."""
    draft = Draft(request, blocked)
    if answer := draft.take(ModelReply(text, ending="whole")):
        return Invention(answer)
    return Invention(draft.kept if draft.names else None, ModelError(draft.cause, Fault.BAD_ANSWER))
