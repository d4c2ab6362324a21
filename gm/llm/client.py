"""The model at work on one game: prompts in, and checked answers or prose out."""

import json
import re
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, trim_messages

from gm.llm.answer import A, Answer
from gm.llm.draft import Draft
from gm.llm.faults import BAD_ENDINGS, Fault, ModelError
from gm.llm.features import Feature
from gm.llm.model import Model
from gm.llm.progress import Watcher
from gm.llm.reading import whole_sentences
from gm.llm.reasoning import Split, split
from gm.llm.reply import ModelReply
from gm.llm.request import Prompt, Request
from gm.llm.task import CHARACTERS_A_TOKEN, Ledger, Task
from gm.text import clean

_QUOTED_ANSWER = 1500

Render = Callable[[str, Mapping[str, Any]], str]


class PartlyAnswered(ModelError):
    def __init__(self, error: ModelError, answer: Any) -> None:
        super().__init__(str(error), error.fault)
        self.answer = answer


def recent(facts: Sequence[str], tokens: int) -> list[str]:
    """The latest facts that fit a budget, which keeps a long campaign as cheap as a short one."""
    kept = trim_messages(
        [HumanMessage(fact) for fact in facts], max_tokens=tokens, token_counter="approximate"
    )
    return [message.text for message in kept]


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelClient:
    model: Model
    ledger: Ledger
    render: Render
    given_up: threading.Event
    blocked: re.Pattern[str] | None = None
    watcher: Watcher | None = None

    def tell(self, prompt: Prompt) -> Iterator[str]:
        """Prose as it grows: each item is the whole text so far. Raises `ModelError` unless it ends well."""
        task = Task(self.model, self.ledger, prompt, self.given_up, structured=False)
        messages = [SystemMessage(self.render("system", {})), HumanMessage(self._text(prompt))]
        limit, unmarked = prompt.max_tokens * CHARACTERS_A_TOKEN, task.traits.opens_unmarked
        for attempt in task.attempts():
            with attempt:
                for reply in task.send(messages):
                    so_far = split(reply.text, arriving=True)
                    if _is_past_reasoning(reply, so_far, unmarked) and 0 < len(so_far.answer) <= limit:
                        yield self._allowed(clean(so_far.answer))
                yield self._allowed(_finished_prose(task, limit))

    def _allowed(self, text: str) -> str:
        if self.blocked and self.blocked.search(text):
            raise ModelError("its answer used a blocked word", Fault.DECLINED)
        return text

    def answer(self, request: Request[A]) -> A:
        """A sound answer, or `ModelError`: `PartlyAnswered` if some of its items are worth keeping."""
        task = Task(self.model, self.ledger, request.prompt, self.given_up, structured=True)
        draft = Draft(request, self.blocked)
        try:
            for attempt in task.attempts():
                with attempt:
                    answer = self._attempt(task, request, draft)
        except ModelError as error:
            if draft.names:
                raise PartlyAnswered(error, draft.kept) from error
            raise
        finally:
            if self.watcher and request.items:
                self.watcher(None)
        return answer

    def _attempt(self, task: Task, request: Request[A], draft: Draft[A]) -> A:
        self._report(draft, ModelReply())
        reported = -1
        try:
            for reply in task.send(*self._conversation(task, request, draft)):
                # An item can have ended only at a brace.
                if reported < (braces := reply.text.count("}") + reply.reasoning.count("}")):
                    reported = braces
                    self._report(draft, reply)
        except ModelError:
            if task.reply and (answer := draft.take(task.reply)):
                return answer
            raise
        self._report(draft, task.reply)  # its end may have come between two glimpses
        if answer := draft.take(task.reply):
            return answer
        _, fault = BAD_ENDINGS.get(task.reply.ending or "", ("", Fault.BAD_ANSWER))
        raise ModelError(draft.cause, fault)

    def _report(self, draft: Draft[A], reply: ModelReply) -> None:
        if self.watcher and (progress := draft.progress(reply)):
            self.watcher(progress)

    def _conversation(
        self, task: Task, request: Request[A], draft: Draft[A]
    ) -> tuple[list[BaseMessage], type[Answer]]:
        """The next request. No more than the last attempt is quoted, so that repairs do not grow."""
        schema: type[Answer] = request.schema
        parts, repair = [self._text(request.prompt)], list[BaseMessage]()
        if gap := draft.gap:
            schema = gap.schema
            parts.append(self.render("missing", draft.missing(gap)))
        elif draft.last_said and task.reply.ending == "whole":
            complaint = self.render("repair", {"problems": draft.problems})
            repair = [AIMessage(draft.last_said[:_QUOTED_ANSWER]), HumanMessage(complaint)]
        if draft.shapeless or Feature.SCHEMA not in task.features:
            spelled_out = json.dumps(schema.model_json_schema(), separators=(",", ":"))
            parts.append(self.render("format", {"schema": spelled_out}))
        return [SystemMessage(self.render("system", {})), HumanMessage("\n\n".join(parts)), *repair], schema

    def _text(self, prompt: Prompt) -> str:
        return self.render(prompt.template, prompt.variables)


def _is_past_reasoning(reply: ModelReply, parts: Split, opens_unmarked: bool | None) -> bool:
    """Whether unfinished text is surely the answer, and cannot yet turn out to be reasoning."""
    return opens_unmarked is False or parts.closed or bool(reply.reasoning)


def _finished_prose(task: Task, limit: int) -> str:
    reply, parts = task.reply, split(task.reply.text)
    text = clean(parts.answer[: 8 * limit])
    if reply.ending in ("refused", "void"):
        raise ModelError(*BAD_ENDINGS[reply.ending])
    known = task.traits.opens_unmarked
    if reply.ending == "cut off":
        if _is_past_reasoning(reply, parts, known) and (text := whole_sentences(text, limit)):
            return text
        raise ModelError(*BAD_ENDINGS[reply.ending])
    if not text:
        raise ModelError("its answer was empty", Fault.DECLINED)
    if known is None or (parts.unopened and not known):
        task.traits.opens_unmarked = parts.unopened
    return text if len(text) <= limit else whole_sentences(text, limit) or clean(text, limit)
