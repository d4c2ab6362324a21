"""OpenAI, and any server that speaks its chat completions."""

from contextlib import AbstractAsyncContextManager
from typing import Any

import openai
from langchain_core.messages import convert_to_openai_messages
from pydantic import AliasChoices, BaseModel, Field

from gm.llm import transport
from gm.llm.features import Feature
from gm.llm.provider import Call, Delta, Ending, Opened, Provider
from gm.llm.services import SERVICES, Endpoint

_ENDINGS: dict[str, Ending] = {
    "length": "cut off",
    "max_tokens": "cut off",
    "model_length": "cut off",
    "insufficient_system_resource": "void",
    "abort": "void",
    "content_filter": "refused",
}


class _Part(BaseModel):
    type: str = "text"
    text: str | None = None
    thinking: "list[_Part] | str | None" = None


class _Message(BaseModel):
    content: list[_Part | str] | str | None = None
    reasoning_content: str | None = None
    reasoning: Any = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message | None = Field(None, validation_alias=AliasChoices("delta", "message"))
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None

    @property
    def output_tokens(self) -> int | None:
        """Some services count reasoning only in the total."""
        if self.prompt_tokens and self.total_tokens:
            return max(self.completion_tokens or 0, self.total_tokens - self.prompt_tokens)
        return self.completion_tokens


class _Completion(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None


class OpenAIProvider(Provider):
    features = frozenset(Feature)
    sdk_error = openai.APIError

    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__(endpoint)
        self._client = openai.AsyncOpenAI(
            api_key=endpoint.key or "none",  # a local server needs none, but the SDK insists
            base_url=endpoint.address,
            http_client=transport.http_client(endpoint),
            timeout=transport.TIMEOUT,
            max_retries=0,
        )
        self._completions = self._client.chat.completions.with_streaming_response

    def open(self, call: Call) -> AbstractAsyncContextManager[Opened]:
        features = call.features
        # OpenAI's reasoning models refuse the old name, and Ollama silently ignores the new one.
        new_name = (self.endpoint.address == SERVICES["openai"].address) == (Feature.USUAL_LIMIT in features)
        arguments: dict[str, Any] = {
            "model": self.endpoint.model,
            "messages": convert_to_openai_messages(call.messages),
            "max_completion_tokens" if new_name else "max_tokens": call.max_tokens,
        }
        if Feature.EFFORT in features:
            arguments["reasoning_effort"] = "low"
        if Feature.STREAM in features:
            arguments["stream"] = True
            if Feature.USAGE in features:
                arguments["stream_options"] = {"include_usage": True}
        if call.schema and Feature.SCHEMA in features:
            strict = openai.pydantic_function_tool(call.schema)["function"]
            schema = {"name": strict["name"], "schema": strict["parameters"], "strict": True}
            arguments["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif Feature.JSON_MODE in features:
            arguments["response_format"] = {"type": "json_object"}
        return self._completions.create(**arguments)

    def read(self, payload: Any) -> Delta:
        completion = _Completion.model_validate(payload)
        choice, usage = (completion.choices or [_Choice(message=None)])[0], completion.usage or _Usage()
        message, reason = choice.message or _Message(), (choice.finish_reason or "").casefold()
        parts = message.content if isinstance(message.content, list) else [message.content or ""]
        aside = message.reasoning_content or (message.reasoning if isinstance(message.reasoning, str) else "")
        ending = _ENDINGS.get(reason.partition(":")[0], "whole") if reason else None
        return Delta(
            text="".join(map(_text, parts)),
            reasoning=aside + "".join(map(_thought, parts)),
            ending="refused" if message.refusal else ending,
            input_tokens=usage.prompt_tokens,
            output_tokens=usage.output_tokens,
        )


def _text(part: _Part | str) -> str:
    if isinstance(part, str):
        return part
    return part.text or "" if part.type in ("text", "output_text") else ""


def _thought(part: _Part | str) -> str:
    if isinstance(part, str) or not part.thinking:
        return ""
    return "".join(map(_text, part.thinking))
