"""A chat assistant as a game's inventor. It cannot be called, so the game stops until it calls us.

An open request is not kept anywhere: making the same content again arrives at it again.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue, create_model

from gm.content.inventions import check
from gm.content.requests import LEFT_TO_THE_LIBRARY, key_of
from gm.llm.answer import A, Answer, plain_keys
from gm.llm.client import Render
from gm.llm.draft import Draft
from gm.llm.reply import ModelReply
from gm.llm.request import Request
from gm.store.requests import RequestId
from gm.store.store import Store


@dataclass(frozen=True, slots=True)
class Offer:
    request: str
    """The id of what it answers."""
    answer: JsonValue
    """None leaves to the library whatever is still missing."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenRequest:
    id: str
    prompt: str
    schema: dict[str, Any]
    faults: tuple[str, ...]
    """Of the answer that was just offered."""


@dataclass(frozen=True, slots=True)
class _Part:
    name: str
    prompt: str
    schema: type[Answer]
    faults: list[str]


class Unanswered(Exception):
    def __init__(self, request: OpenRequest) -> None:
        self.request = request


def request_id(log_length: int) -> str:
    """All that one step of a game asks for goes by one id, through any number of repairs."""
    return f"r{log_length}"


class Assistant:
    """For one step of one game."""

    def __init__(
        self, store: Store, game_id: int, log_length: int, offer: Offer | None, render: Render
    ) -> None:
        self._store, self._game_id, self._log_length, self._render = store, game_id, log_length, render
        self._offer = offer if offer and offer.request == request_id(log_length) else None
        self._open: dict[str, _Part] = {}
        self._is_gathering = False

    def ask(self, request: Request[A]) -> A | None:
        """None if it is left to the library. Raises `Unanswered`, unless others are being gathered."""
        if not (request.part and (key := key_of(request, self._log_length))) or key in self._open:
            return None
        id = RequestId(self._game_id, key)
        if (stored := self._store.requests.get(id)) and stored.answer is not None:
            return (
                None if stored.answer == LEFT_TO_THE_LIBRARY else check(request, stored.answer, None).answer
            )
        draft = Draft(request, None)
        if kept := self._store.games.note(self._game_id, f"draft {key}"):
            draft.take(ModelReply(kept, ending="whole"))
        if self._offer:
            if (given := self._given(self._offer, request.part)) is None:
                return self._settle(id, request, draft.kept if draft.names else None)
            if answer := draft.take(ModelReply(given, ending="whole")):
                return self._settle(id, request, answer)
            if draft.kept and draft.names:
                self._store.games.set_note(self._game_id, f"draft {key}", _written(draft.kept))
        self._open[key] = self._part(request, draft)
        if not self._is_gathering:
            raise Unanswered(self._request())
        return None

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """What is asked for within becomes one request, with a key in its answer for each part."""
        self._is_gathering = True
        yield
        if self._open:
            raise Unanswered(self._request())
        self._is_gathering, self._offer = False, None

    def owes(self, key: str) -> bool:
        return key in self._open

    def _given(self, offer: Offer, part: str) -> str | None:
        answer = offer.answer
        if self._is_gathering and isinstance(answer, dict):
            answer = plain_keys(answer).get(part, "")
        return answer if answer is None or isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)

    def _settle(self, id: RequestId, request: Request[A], answer: A | None) -> A | None:
        prompt = self._render(request.prompt.template, request.prompt.variables)
        self._store.requests.add(id, prompt, json.dumps(request.schema.model_json_schema()))
        self._store.requests.answer(id, _written(answer) if answer else LEFT_TO_THE_LIBRARY)
        self._store.games.delete_note(self._game_id, f"draft {id.key}")
        if not self._is_gathering:
            self._offer = None
        return answer

    def _part(self, request: Request[A], draft: Draft[A]) -> _Part:
        """Whoever has just answered has read the brief. A new chat has not."""
        faults = draft.problems if self._offer else []
        texts = [] if self._offer else [self._render(request.prompt.template, request.prompt.variables)]
        if gap := draft.gap:
            texts.append(self._render("missing", draft.missing(gap)))
            return _Part(request.part, "\n\n".join(texts), gap.schema, faults)
        texts = texts or [self._render("repair", {"problems": faults})]
        return _Part(request.part, texts[0], request.schema, faults)

    def _request(self) -> OpenRequest:
        parts, is_bundle = list(self._open.values()), self._is_gathering
        fields: dict[str, Any] = {part.name: part.schema for part in parts}
        schema = create_model("Parts", __base__=Answer, **fields) if is_bundle else parts[0].schema
        briefs = [{"name": part.name * is_bundle, "prompt": part.prompt} for part in parts]
        return OpenRequest(
            id=request_id(self._log_length),
            prompt=self._render("assistant/request", {"parts": briefs}),
            schema=schema.model_json_schema(),
            faults=tuple(f"{part.name}: {fault}" for part in parts for fault in part.faults),
        )


def _written(answer: Answer) -> str:
    return answer.model_dump_json(by_alias=True, exclude_unset=True)
