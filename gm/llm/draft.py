"""A structured answer in the making: what is sound so far, and what is still wrong with it."""

import json
import re
from typing import Generic

from gm.llm.answer import A
from gm.llm.faults import BAD_ENDINGS
from gm.llm.progress import Progress
from gm.llm.reading import find_json, sound_part
from gm.llm.reasoning import split
from gm.llm.reply import ModelReply
from gm.llm.request import Gap, Request
from gm.text import clean

_CUT_OFF, _ = BAD_ENDINGS["cut off"]


class Draft(Generic[A]):
    def __init__(self, request: Request[A], blocked: re.Pattern[str] | None) -> None:
        self._request, self._blocked = request, blocked
        self.kept: A | None = None
        """The sound items of every attempt, if the answer is a list."""
        self.problems: list[str] = []
        self.last_said = ""
        self.shapeless = False
        """True once an answer has shown that the server does not enforce the schema."""

    @property
    def names(self) -> list[str]:
        return self._request.items.names(self.kept) if self._request.items and self.kept else []

    @property
    def gap(self) -> Gap | None:
        """What to ask for next, if that is less than everything."""
        return (
            self._request.items.gap(self.kept) if self._request.items and self.kept and self.names else None
        )

    def missing(self, gap: Gap) -> dict[str, object]:
        """The variables of the template that asks for the gap."""
        assert self._request.items
        field = self._request.items.field
        return {"field": field, "have": self.names, "wanted": list(gap.wanted), "problems": self.problems}

    def take(self, reply: ModelReply) -> A | None:
        """Add a reply that has ended, well or not. Gives the answer once it is sound."""
        said = _answer_in(reply)
        answer, self.problems = self._read(said, reply)
        self.last_said = said
        self.shapeless = self.shapeless or (answer is None and reply.ending == "whole")
        if self._request.items:
            answer = self.kept = self._joined(answer)
        if answer is None:
            return None
        faults = self._request.review(answer)
        self.problems += faults
        return None if faults else answer

    def progress(self, reply: ModelReply) -> Progress | None:
        """Where the list would stand if a reply that is still arriving ended here."""
        if not (items := self._request.items):
            return None
        said = _answer_in(reply)
        so_far = self._joined(self._read(said[: said.rfind("}") + 1], reply)[0])
        names = items.names(so_far) if so_far else []
        return Progress(
            title=items.title,
            done=len(names),
            count=items.count,
            names=() if items.secret else tuple(names),
            thinking=bool(reply) and not said and not names,
        )

    def _joined(self, answer: A | None) -> A | None:
        items = self._request.items
        return items.join(self.kept, answer) if items and self.kept and answer else answer or self.kept

    def _read(self, said: str, reply: ModelReply) -> tuple[A | None, list[str]]:
        schema, items = self._request.schema, self._request.items
        if reply.ending in ("refused", "void"):
            cause, _ = BAD_ENDINGS[reply.ending]
            return None, [cause]
        data, whole = find_json(said, schema, items.field if items else None)
        cut_off = [_CUT_OFF] if not whole or (data is None and reply.ending == "cut off") else []
        if cut_off and (data is None or not items):
            return None, cut_off
        if data is None:  # not quoted, since it may be reasoning
            return None, ["the answer was not JSON" if said else "the answer was empty"]
        if self._blocked and self._blocked.search(json.dumps(data, ensure_ascii=False)):
            return None, ["the answer used a blocked word"]
        answer, problems = sound_part(schema, data, salvage=items is not None)
        return answer, cut_off + problems

    @property
    def cause(self) -> str:
        return clean("; ".join(self.problems[:2]), 240)


def _answer_in(reply: ModelReply) -> str:
    """Under a schema, some servers file the answer as reasoning."""
    parts = split(reply.text)
    reasoning = (reply.reasoning or parts.reasoning).strip()
    is_answer = reasoning.startswith("{") or (reply.ending == "whole" and "{" in reasoning)
    return parts.answer or (reasoning if is_answer else "")
