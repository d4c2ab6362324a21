"""A saved game's requests for content: each is stored, and answered once, however many workers want it."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from gm.content.inventions import Invention, ask_model, check
from gm.content.lease import lease
from gm.llm.answer import A
from gm.llm.client import ModelClient
from gm.llm.faults import Fault, ModelError
from gm.llm.request import Request
from gm.store.requests import RequestId, Requests, StoredRequest

LEFT_TO_THE_LIBRARY = "null"
"""The answer that has the offline library invent instead."""
_POLL_SECONDS = 0.1


def key_of(request: Request[Any], log_length: int | None) -> str | None:
    """Its own key, or else its place in the log and what it asks. None if it is not for the log."""
    if request.key or log_length is None:
        return request.key
    asked = json.dumps(request.prompt.variables, sort_keys=True)
    return f"{request.prompt.template} at {log_length} {sha256(asked.encode()).hexdigest()[:12]}"


@dataclass(frozen=True, slots=True, kw_only=True)
class RequestWorker:
    requests: Requests
    client: ModelClient
    is_prefetch: bool

    def answer(self, id: RequestId, request: Request[A]) -> Invention[A]:
        """The stored answer. Until there is one, it asks the model, or waits for the worker that does."""
        if self.requests.get(id) is None:
            prompt = self.client.render(request.prompt.template, request.prompt.variables)
            self.requests.add(id, prompt, json.dumps(request.schema.model_json_schema()))
        while stored := self.requests.get(id):  # it goes when its game is deleted
            if stored.answer is not None:
                return self._read(stored, request)
            if not stored.is_leased and (invention := self._work_on(id, request)):
                return invention
            if self.client.given_up.wait(_POLL_SECONDS):
                break
        return Invention(None)

    def _work_on(self, id: RequestId, request: Request[A]) -> Invention[A] | None:
        """None if someone else has the lease, or was first with an answer."""
        with lease(self.requests, id) as is_mine:
            if not is_mine:
                return None
            invention = ask_model(self.client, request)
            answer, error = invention.answer, invention.error
            # What was interrupted, or failed with time to spare, is left open for the next worker.
            if error and (error.fault is Fault.GIVEN_UP or (self.is_prefetch and not answer)):
                return invention
            text = answer.model_dump_json(by_alias=True) if answer else LEFT_TO_THE_LIBRARY
            return invention if self.requests.answer(id, text, str(error) if error else None) else None

    def _read(self, stored: StoredRequest, request: Request[A]) -> Invention[A]:
        assert stored.answer is not None
        fault = ModelError(stored.fault, Fault.BAD_ANSWER) if stored.fault else None
        if stored.answer == LEFT_TO_THE_LIBRARY:
            return Invention(None, fault)
        checked = check(request, stored.answer, self.client.blocked)
        return Invention(checked.answer, fault or checked.error)
