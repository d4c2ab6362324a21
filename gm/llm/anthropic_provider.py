"""Anthropic's messages."""

from collections.abc import Iterator
from typing import Any, Literal

import anthropic
import httpx2

from gm.llm import provider
from gm.llm.provider import NO_SCHEMA, Piece, Request

_PREFIX = "ANTHROPIC"


class AnthropicProvider:
    def __init__(self, model: str) -> None:
        self._model = model
        url = provider.base_url(_PREFIX) or "https://api.anthropic.com"
        self.address = url.removesuffix("/messages").removesuffix("/v1")
        self._client = anthropic.Anthropic(
            api_key=provider.api_key(_PREFIX), base_url=self.address, max_retries=0
        )

    def step_down(self, request: Request, complaint: str) -> str | None:
        return NO_SCHEMA if request.schema and NO_SCHEMA not in request.quirks else None

    def send(self, request: Request) -> Iterator[Piece]:
        try:
            # `create`, not `parse`, which loses the stop reason and the usage of a bad answer.
            answer = self._client.messages.create(**self._arguments(request))
            if request.schema:
                text = "".join(block.text for block in answer.content or () if block.type == "text")
                yield Piece(text, _ending(answer.stop_reason), *_tokens(answer.usage))
                return
            with answer:
                yield from filter(None, map(_piece, answer))
        except anthropic.APIStatusError as error:
            # An error inside a stream arrives with the stream's own status, 200.
            status = error.status_code if error.status_code >= 400 else 500
            raise provider.status_error(
                _PREFIX, self._model, status, error.response.headers, str(error.body)
            ) from error
        except (anthropic.APIError, httpx2.HTTPError) as error:
            timed_out = isinstance(error, anthropic.APITimeoutError | httpx2.TimeoutException)
            raise provider.connection_error(_PREFIX, timed_out=timed_out) from error
        except (ValueError, AttributeError, TypeError, LookupError) as error:  # the SDK checks no reply
            raise provider.garbled_error(_PREFIX) from error

    def _arguments(self, request: Request) -> dict[str, Any]:
        system, *turns = request.messages
        arguments: dict[str, Any] = {
            "model": self._model,
            "system": system.text,
            "messages": [
                {"role": "assistant" if m.type == "ai" else "user", "content": m.text} for m in turns
            ],
            "max_tokens": request.max_tokens,
            "timeout": request.timeout,
        }
        if request.schema is None:
            arguments["stream"] = True
        elif NO_SCHEMA not in request.quirks:
            schema = anthropic.transform_schema(request.schema)
            arguments["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        return arguments


def _ending(reason: str | None) -> Literal["whole", "cut off", "refused"]:
    return "whole" if reason == "end_turn" else "refused" if reason == "refusal" else "cut off"


def _tokens(usage: Any) -> tuple[int | None, int | None]:
    if usage is None:
        return None, None
    if usage.input_tokens is None:
        return None, usage.output_tokens
    cached = (usage.cache_read_input_tokens or 0) + (usage.cache_creation_input_tokens or 0)
    return usage.input_tokens + cached, usage.output_tokens


def _piece(event: Any) -> Piece | None:
    if event.type == "message_start":
        return Piece("", None, *_tokens(event.message.usage))
    if event.type == "content_block_delta" and event.delta.type == "text_delta":
        return Piece(event.delta.text)
    if event.type == "message_delta":
        return Piece("", _ending(event.delta.stop_reason), *_tokens(event.usage))
    return None
