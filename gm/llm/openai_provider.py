"""OpenAI, and any server that speaks its chat completions."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai
from langchain_core.messages import convert_to_openai_messages

from gm.llm import provider
from gm.llm.provider import NO_SCHEMA, Piece, Request

_PREFIX = "OPENAI"
_NO_JSON_MODE = "no response_format"
_PARAMETERS = ("max_completion_tokens", "stream_options")


class OpenAIProvider:
    def __init__(self, model: str) -> None:
        self._model = model
        url = provider.base_url(_PREFIX) or "https://api.openai.com/v1"
        url = url.removesuffix("/chat/completions").removesuffix("/responses")
        self.address = url if urlsplit(url).path else f"{url}/v1"
        # Retries belong to one layer, and it is not this one.
        self._client = openai.OpenAI(api_key=provider.api_key(_PREFIX), base_url=self.address, max_retries=0)

    def step_down(self, request: Request, complaint: str) -> str | None:
        quirks = [f"no {parameter}" for parameter in _PARAMETERS if parameter in complaint]
        quirks += [NO_SCHEMA, _NO_JSON_MODE] if request.schema else ["no stream_options"]
        return next((q for q in (*quirks, "no max_completion_tokens") if q not in request.quirks), None)

    def send(self, request: Request) -> Iterator[Piece]:
        try:
            answer = self._client.chat.completions.create(**self._arguments(request))
            if request.schema:
                yield _piece(answer, "message")
                return
            with answer:
                for chunk in answer:
                    yield _piece(chunk, "delta")
        except openai.APIStatusError as error:
            headers = error.response.headers
            raise provider.status_error(
                _PREFIX, self._model, error.status_code, headers, str(error.body)
            ) from error
        except (openai.APIError, httpx2.HTTPError) as error:
            timed_out = isinstance(error, openai.APITimeoutError | httpx2.TimeoutException)
            raise provider.connection_error(_PREFIX, timed_out=timed_out) from error
        except (ValueError, AttributeError, TypeError, LookupError) as error:  # the SDK checks no reply
            raise provider.garbled_error(_PREFIX) from error

    def _arguments(self, request: Request) -> dict[str, Any]:
        quirks = request.quirks
        arguments: dict[str, Any] = {
            "model": self._model,
            "messages": convert_to_openai_messages(request.messages),
            "max_tokens"
            if "no max_completion_tokens" in quirks
            else "max_completion_tokens": request.max_tokens,
            "timeout": request.timeout,
        }
        if request.schema is None:
            arguments["stream"] = True
            if "no stream_options" not in quirks:
                arguments["stream_options"] = {"include_usage": True}
        elif NO_SCHEMA not in quirks:
            strict = openai.pydantic_function_tool(request.schema)["function"]
            schema = {"name": strict["name"], "schema": strict["parameters"], "strict": True}
            arguments["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif _NO_JSON_MODE not in quirks:
            arguments["response_format"] = {"type": "json_object"}
        return arguments


def _piece(reply: Any, part: str) -> Piece:
    usage = reply.usage
    tokens = (usage.prompt_tokens, usage.completion_tokens) if usage else (None, None)
    if not reply.choices:
        return Piece("", None, *tokens)
    choice = reply.choices[0]
    message = getattr(choice, part)
    text = message.content if message and isinstance(message.content, str) else ""
    if (message and message.refusal) or choice.finish_reason == "content_filter":
        return Piece("", "refused", *tokens)
    if choice.finish_reason == "length":
        return Piece(text, "cut off", *tokens)
    return Piece(text, "whole" if choice.finish_reason or part == "message" else None, *tokens)
