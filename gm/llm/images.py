"""One picture from OpenAI's images endpoint, or any server that speaks it."""

import threading
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass

import openai
from pydantic import Base64Bytes, BaseModel, Field

from gm.llm import transport
from gm.llm.faults import Fault, ModelError
from gm.llm.provider import failures_explained
from gm.llm.server_errors import error_in, explain
from gm.llm.services import Endpoint

MAX_REPLY = 16 << 20
_ALWAYS_INLINE = ("gpt-image", "chatgpt-image")
"""These models refuse to be asked for what they do anyway."""


class _Picture(BaseModel):
    b64_json: Base64Bytes | None = None


class _Usage(BaseModel):
    input_tokens: int | None = None
    output_tokens: int | None = None


class _Reply(BaseModel):
    data: list[_Picture] = Field(min_length=1)
    usage: _Usage | None = None


@dataclass(frozen=True, slots=True)
class Painted:
    file: bytes
    input_tokens: int | None
    output_tokens: int | None


def paint(endpoint: Endpoint, prompt: str, seconds: float) -> Painted:
    """Raises only `ModelError`."""
    (painted,) = transport.pull(_request(endpoint, prompt), time.monotonic() + seconds, threading.Event())
    return painted


async def _request(endpoint: Endpoint, prompt: str) -> AsyncIterator[Painted]:
    client = openai.AsyncOpenAI(
        api_key=endpoint.key or "none",
        base_url=endpoint.address,
        http_client=transport.http_client(endpoint, MAX_REPLY),
        timeout=transport.TIMEOUT,
        max_retries=0,
    )
    with failures_explained(endpoint, openai.APIError):
        async with client:
            raw = await client.images.with_raw_response.generate(
                model=endpoint.model,
                prompt=prompt,
                size="1024x1024",
                response_format=openai.omit if endpoint.model.startswith(_ALWAYS_INLINE) else "b64_json",
            )
        response = raw.http_response
        if error_in(body := response.json()):
            raise explain(endpoint, response.status_code, response.headers, body)
        reply = _Reply.model_validate(body)
    if not (file := reply.data[0].b64_json):
        # A link would have us fetch whatever address a server names.
        raise ModelError(
            "the server sent no picture in `b64_json`, and links are not followed", Fault.ACCOUNT
        )
    usage = reply.usage or _Usage()
    yield Painted(file, usage.input_tokens, usage.output_tokens)
