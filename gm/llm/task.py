"""One task for the model: its deadline, its requests and their cost, and what to try after each fault."""

import threading
import time
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing
from typing import Protocol

from langchain_core.messages import BaseMessage, HumanMessage
from langchain_core.messages.utils import count_tokens_approximately
from pydantic import BaseModel
from tenacity import AttemptManager, RetryCallState, Retrying, retry_if_exception, wait_exponential

from gm.llm.faults import Fault, ModelError
from gm.llm.features import FAIL_AS_OUTAGES, Feature, first_to_go, named_in
from gm.llm.model import Model
from gm.llm.provider import Call
from gm.llm.reasoning import split
from gm.llm.reply import MAX_CHARACTERS, ModelReply
from gm.llm.request import Prompt
from gm.llm.traits import USUAL_ROOM
from gm.llm.transport import pull
from gm.text import printable

MAX_REQUESTS = 6
REPAIRS = 2
MAX_ROOM = 24_000
CHARACTERS_A_TOKEN = 4
_ROOM_GROWTH = 4
_KEPT = 40_000
"""Characters of an answer, for the log."""
_TRIES = {Fault.OUTAGE: 3, Fault.RATE_LIMIT: 4}
_BACKOFF = wait_exponential(multiplier=1)
_GLIMPSES = 200
"""A reply is looked at again once it has grown by one part in this many, so that reading it stays linear."""


class Ledger(Protocol):
    @property
    def player(self) -> Hashable:
        """Whom the work is for."""

    def reserve(self, task: str, retry: bool, tokens: int) -> int:
        """Charge a request before it is sent, or raise."""

    def settle(self, id: int, input_tokens: int | None, output_tokens: int | None, charged: int) -> None: ...

    def keep(self, id: int, prompt: str, answer: str) -> None:
        """For a writer to read."""


class Task:
    def __init__(
        self, model: Model, ledger: Ledger, prompt: Prompt, given_up: threading.Event, *, structured: bool
    ) -> None:
        model.check_rested(ledger.player)
        self._model, self._ledger, self._prompt, self._given_up = model, ledger, prompt, given_up
        self.traits = model.traits
        self._offered = model.provider.features - (
            set() if structured else {Feature.SCHEMA, Feature.JSON_MODE}
        )
        self._refused, self._room = self.traits.refuses, self.traits.room
        self._faults: Counter[Fault] = Counter()
        self._deadline = time.monotonic() + model.timeout
        self._requests = 0
        self._heard = self._stepped_down = False
        self.reply = ModelReply()
        """The latest, as far as it came."""

    @property
    def features(self) -> frozenset[Feature]:
        return self._offered - self._refused

    def attempts(self) -> Iterator[AttemptManager]:
        """A `ModelError` that is raised within an attempt leads to another, if anything could mend it."""
        try:
            yield from Retrying(
                retry=retry_if_exception(lambda error: isinstance(error, ModelError) and self._adapt(error)),
                wait=self._wait,
                stop=self._is_spent,
                sleep=self._sleep,
                reraise=True,
            )
        except ModelError as error:
            if self._would_recur(error):
                self._model.rest(self._ledger.player, error)
            raise

    def _adapt(self, error: ModelError) -> bool:
        """Change whatever caused a fault. False if another request would fare no better."""
        fault = error.fault
        suspects = {Fault.REJECTED: self.features, Fault.OUTAGE: self.features & FAIL_AS_OUTAGES}
        if named := named_in(error.complaint, suspects.get(fault, ())):
            return self._step_down(named)
        self._faults[fault] += 1
        match fault:
            case Fault.REJECTED:
                return self._step_down(first_to_go(self.features))
            case Fault.TOO_LARGE | Fault.CAPPED:
                return self._shrink(lasting=fault is Fault.TOO_LARGE)
            case Fault.BAD_ANSWER | Fault.CUT_OFF:
                return self._faults[Fault.BAD_ANSWER] + self._faults[Fault.CUT_OFF] <= REPAIRS
        return self._faults[fault] < _TRIES.get(fault, 0)

    def _step_down(self, feature: Feature | None) -> bool:
        if feature:
            self._refused, self._stepped_down = self._refused | {feature}, True
        return feature is not None

    def _shrink(self, *, lasting: bool) -> bool:
        room = self._room
        self._room = max(room // 2, USUAL_ROOM) if room > USUAL_ROOM else 0
        if lasting and self._room:
            self.traits.room = self._room
        return room > 0

    def _grow(self) -> None:
        if not self._room or self._faults[Fault.TOO_LARGE] + self._faults[Fault.CAPPED]:
            return
        self._room = min(self._room * _ROOM_GROWTH, MAX_ROOM)
        # Any player can ask for an endless answer, so only thinking changes the room for everyone.
        answered = len(split(self.reply.text).answer) // CHARACTERS_A_TOKEN
        if answered < self._prompt.max_tokens or self.traits.opens_unmarked:
            self.traits.room = self._room

    def _wait(self, state: RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        if not isinstance(error, ModelError) or not (error.fault in _TRIES and self._faults[error.fault]):
            return 0
        return _BACKOFF(state) if error.wait is None else error.wait

    def _is_spent(self, state: RetryCallState) -> bool:
        return self._requests >= MAX_REQUESTS or time.monotonic() + state.upcoming_sleep >= self._deadline

    def _sleep(self, seconds: float) -> None:
        self._given_up.wait(seconds)

    def _would_recur(self, error: ModelError) -> bool:
        match error.fault:
            case Fault.TIMEOUT:
                return not self._heard  # a model that was only slow may do a shorter task in time
            case Fault.RATE_LIMIT if error.wait is not None and error.wait < self._model.timeout:
                return self._faults[Fault.RATE_LIMIT] >= _TRIES[Fault.RATE_LIMIT]
        return error.fault in (Fault.ACCOUNT, Fault.OUTAGE, Fault.RATE_LIMIT)

    def send(
        self, messages: Sequence[BaseMessage], schema: type[BaseModel] | None = None
    ) -> Iterator[ModelReply]:
        """One request. Gives `reply` now and then as it grows, and raises unless it reaches an ending."""
        if self._given_up.is_set():
            raise ModelError("the answer is no longer wanted", Fault.GIVEN_UP)
        if Feature.SYSTEM_ROLE not in self.features:
            system, first, *rest = messages
            messages = [HumanMessage(f"{system.text}\n\n{first.text}"), *rest]
        limit = self._prompt.max_tokens + self._room
        call = Call(messages=messages, max_tokens=limit, schema=schema, features=self.features)
        self.reply = reply = ModelReply()
        estimate = count_tokens_approximately(messages)
        entry = self._ledger.reserve(self._prompt.template, self._requests > 0, estimate + limit)
        self._requests += 1
        turned_away = False
        try:
            yield from self._receive(call, reply)
        except ModelError as error:
            turned_away = error.free and not reply
            if reply.ending is None:  # after its ending, only the token counts are lost
                raise
        finally:
            # Counts that come before the ending are only a running total.
            output = reply.output_tokens if reply.ending else None
            if self._given_up.is_set():  # we hung up, so the room to think was not used
                limit = self._prompt.max_tokens + len(reply) // CHARACTERS_A_TOKEN
            charged = 0 if turned_away else (reply.input_tokens or estimate) + (output or limit)
            self._ledger.settle(entry, reply.input_tokens, output, charged)
            prompt = "\n\n".join(f"[{message.type}]\n{message.text}" for message in messages)
            texts = prompt, reply.text[:_KEPT]
            self._ledger.keep(
                entry, *(printable(self._model.provider.endpoint.redact(text)) for text in texts)
            )
        if self._stepped_down:
            self.traits.refuses, self._stepped_down = self._refused, False
        if reply.ending == "cut off":
            self._grow()

    def _receive(self, call: Call, reply: ModelReply) -> Iterator[ModelReply]:
        shown = 0
        with closing(pull(self._model.provider.send(call), self._deadline, self._given_up)) as deltas:
            for delta in deltas:
                reply.add(delta)
                self._heard = self._heard or bool(delta.text.strip())
                if len(reply) >= MAX_CHARACTERS:
                    raise ModelError(f"the answer ran past {MAX_CHARACTERS:,} characters", Fault.DECLINED)
                if len(reply) > shown + shown // _GLIMPSES:
                    shown = len(reply)
                    yield reply
        if reply.ending is None:
            raise ModelError("the connection failed before the answer ended", Fault.OUTAGE)
