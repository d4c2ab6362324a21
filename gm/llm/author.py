"""The model at work on one game: prompts in, checked answers out, with a bounded repair."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, trim_messages

from gm.llm.brief import A, Brief, Prompt
from gm.llm.model import MAX_REQUESTS, Errand, Ledger, Model
from gm.llm.provider import ModelError
from gm.llm.reading import find_json, sound_part, spoken, without_reasoning
from gm.text import clean

REPAIRS = 2
_QUOTED_ANSWER = 3000
_CHARACTERS_A_TOKEN = 4

Render = Callable[[str, Mapping[str, Any]], str]


class PartlyAnswered(ModelError):
    def __init__(self, cause: str, answer: Any) -> None:
        super().__init__(cause, "bad answer")
        self.answer = answer


def recent(facts: Sequence[str], tokens: int) -> list[str]:
    """The latest facts that fit a budget, which keeps a long campaign as cheap as a short one."""
    kept = trim_messages(
        [HumanMessage(fact) for fact in facts], max_tokens=tokens, token_counter="approximate"
    )
    return [message.text for message in kept]


@dataclass(frozen=True, slots=True)
class Author:
    model: Model
    ledger: Ledger
    render: Render
    blocked: re.Pattern[str] | None = None

    def _opening(self, prompt: Prompt) -> list[BaseMessage]:
        return [
            SystemMessage(self.render("system", {})),
            HumanMessage(self.render(prompt.template, prompt.variables)),
        ]

    def tell(self, prompt: Prompt) -> Iterator[str]:
        """Prose as it grows: each item is the whole text so far. Raises `ModelError` unless it ends well."""
        errand, messages = Errand(prompt.template, self.ledger, prompt.max_tokens), self._opening(prompt)
        limit, text = prompt.max_tokens * _CHARACTERS_A_TOKEN, ""
        for so_far in spoken(self.model.converse(errand, lambda _: messages)):
            if self.blocked and self.blocked.search(so_far):
                raise ModelError("its answer used a blocked word", "bad answer")
            if text := clean(so_far, limit):
                yield text
            if len(so_far) > limit:
                return
        if errand.ending == "refused" or not text:
            raise ModelError(
                "it refused" if errand.ending == "refused" else "its answer was empty", "bad answer"
            )

    def answer(self, brief: Brief[A]) -> A:
        """A sound answer, or `ModelError`: `PartlyAnswered` if some of its items are worth keeping."""
        errand = Errand(brief.prompt.template, self.ledger, brief.prompt.max_tokens, brief.schema)
        schema = json.dumps(brief.schema.model_json_schema(), separators=(",", ":"))
        system, task = self._opening(brief.prompt)
        repair: list[BaseMessage] = []
        kept: A | None = None
        formless = False

        def messages(no_schema: bool) -> list[BaseMessage]:
            if not (no_schema or formless):
                return [system, task, *repair]
            return [
                system,
                HumanMessage(f"{task.text}\n\n{self.render('format', {'schema': schema})}"),
                *repair,
            ]

        for _ in range(1 + REPAIRS):
            try:
                text = "".join(self.model.converse(errand, messages))
            except ModelError as error:
                if kept is None:
                    raise
                raise PartlyAnswered(str(error), kept) from error
            answer, problems = self._read(brief, text, errand.ending)
            formless = formless or (answer is None and errand.ending != "cut off")
            if answer is not None and brief.merge:
                answer = kept = brief.merge(kept or answer, answer)
            if answer is not None:
                if not (faults := brief.review(answer)):
                    return answer
                problems += faults
            if errand.ending == "refused" or errand.requests >= MAX_REQUESTS:
                break
            # Only the last attempt is quoted, so that repairs do not grow.
            said = without_reasoning(text).strip()[:_QUOTED_ANSWER] or "…"
            repair = [AIMessage(said), HumanMessage(self.render("repair", {"problems": problems}))]
        cause = clean("; ".join(problems[:2]), 240)
        raise ModelError(cause, "bad answer") if kept is None else PartlyAnswered(cause, kept)

    def _read(self, brief: Brief[A], text: str, ending: str | None) -> tuple[A | None, list[str]]:
        if ending == "refused":
            return None, ["it refused"]
        cut_off = ["the answer was cut off at the length limit"] if ending == "cut off" else []
        data = find_json(text, cut_off=bool(cut_off))
        if data is None or (cut_off and not brief.merge):
            prose = clean(without_reasoning(text), 80)
            quoted = "" if self.blocked else f" (“{prose}”)"
            return None, cut_off or [f"the answer was not JSON{quoted}" if prose else "the answer was empty"]
        if self.blocked and self.blocked.search(json.dumps(data, ensure_ascii=False)):
            return None, ["the answer used a blocked word"]
        answer, problems = sound_part(brief.schema, data, salvage=brief.merge is not None)
        return answer, cut_off + problems
