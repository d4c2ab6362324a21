"""Anthropic's messages."""

from contextlib import AbstractAsyncContextManager
from typing import Any

import anthropic
from pydantic import BaseModel

from gm.llm import transport
from gm.llm.features import Feature
from gm.llm.provider import Call, Delta, Ending, Opened, Provider
from gm.llm.services import Endpoint

_ENDINGS: dict[str, Ending] = {
    "end_turn": "whole",
    "stop_sequence": "whole",
    "refusal": "refused",
    "schema_enforcement_failed": "void",
}


class _Block(BaseModel):
    text: str | None = None
    thinking: str | None = None
    stop_reason: str | None = None


class _Usage(BaseModel):
    input_tokens: int | None = None
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    output_tokens: int | None = None

    @property
    def all_input_tokens(self) -> int | None:
        cached = (self.cache_read_input_tokens or 0) + (self.cache_creation_input_tokens or 0)
        return None if self.input_tokens is None else self.input_tokens + cached


class _Event(BaseModel):
    """An event of a stream, or a whole message."""

    type: str = "message"
    message: "_Event | None" = None
    content: list[_Block] | None = None
    content_block: _Block | None = None
    delta: _Block | None = None
    stop_reason: str | None = None
    usage: _Usage | None = None


class AnthropicProvider(Provider):
    features = frozenset({Feature.EFFORT, Feature.SCHEMA, Feature.SYSTEM_ROLE, Feature.STREAM})
    sdk_error = anthropic.APIError

    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__(endpoint)
        is_token = endpoint.key_from == "ANTHROPIC_AUTH_TOKEN"
        self._client = anthropic.AsyncAnthropic(
            api_key=None if is_token else endpoint.key or "none",
            auth_token=endpoint.key if is_token else None,
            base_url=endpoint.address,
            http_client=transport.http_client(endpoint),
            timeout=transport.TIMEOUT,
            max_retries=0,
        )
        self._messages = self._client.messages.with_streaming_response

    def open(self, call: Call) -> AbstractAsyncContextManager[Opened]:
        roles = {"human": "user", "ai": "assistant"}
        arguments: dict[str, Any] = {
            "model": self.endpoint.model,
            "messages": [
                {"role": roles[m.type], "content": m.text} for m in call.messages if m.type in roles
            ],
            "max_tokens": call.max_tokens,
            "stream": Feature.STREAM in call.features,
        }
        if call.messages[0].type == "system":
            arguments["system"] = call.messages[0].text
        output: dict[str, Any] = {"effort": "low"} if Feature.EFFORT in call.features else {}
        if call.schema and Feature.SCHEMA in call.features:
            output["format"] = {"type": "json_schema", "schema": anthropic.transform_schema(call.schema)}
        if output:
            arguments["output_config"] = output
        return self._messages.create(**arguments)

    def read(self, payload: Any) -> Delta:
        event = _Event.model_validate(payload)
        if event.message:  # a stream's first event, whose count of output is only a placeholder
            return Delta(input_tokens=(event.message.usage or _Usage()).all_input_tokens)
        blocks = event.content or [event.delta or event.content_block or _Block()]
        reason, usage = event.stop_reason or blocks[0].stop_reason, event.usage or _Usage()
        return Delta(
            text="".join(block.text or "" for block in blocks),
            reasoning="".join(block.thinking or "" for block in blocks),
            ending=_ENDINGS.get(reason, "cut off") if reason else None,
            input_tokens=usage.all_input_tokens,
            output_tokens=usage.output_tokens,
            is_last=event.type == "message_stop",
        )
