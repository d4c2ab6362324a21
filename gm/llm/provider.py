"""The one small interface behind which every provider stands."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Protocol

from pydantic import BaseModel

from gm.text import clean

if TYPE_CHECKING:
    from langchain_core.messages import BaseMessage

NO_SCHEMA = "no native schema"
"""The quirk of a server that must be told the schema in words."""
_KEY_VARIABLES = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")


@dataclass(frozen=True, slots=True)
class Request:
    messages: Sequence["BaseMessage"]
    max_tokens: int
    schema: type[BaseModel] | None
    timeout: float
    quirks: frozenset[str]
    """What this server has been found not to accept."""


@dataclass(frozen=True, slots=True)
class Piece:
    """Some of an answer. The last pieces say how it ended, and what it cost."""

    text: str = ""
    ending: Literal["whole", "cut off", "refused"] | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None


class ModelError(Exception):
    """A request failed. The message names the cause, and the fix if there is one."""

    def __init__(
        self,
        message: str,
        kind: Literal["passing", "lasting", "rejected", "bad answer", "capped"],
        retry_after: float | None = None,
    ) -> None:
        """A `passing` fault is worth a retry, and a `rejected` request another form."""
        for variable in _KEY_VARIABLES:
            if len(key := os.environ.get(variable, "").strip()) > 3:
                message = message.replace(key, "[key]")
        super().__init__(clean(re.sub(r"\bsk-[\w*-]{6,}", "[key]", message), 400))
        self.kind, self.retry_after = kind, retry_after


class Provider(Protocol):
    address: str

    def send(self, request: Request) -> Iterator[Piece]:
        """One HTTP request, streamed unless it has a schema. Raises only `ModelError`."""

    def step_down(self, request: Request, complaint: str) -> str | None:
        """The quirk to try next after a rejection, if any is left."""


def api_key(prefix: str) -> str:
    """The provider's key. A local server needs none, but the SDKs insist on one."""
    if key := os.environ.get(f"{prefix}_API_KEY", "").strip():
        if not key.isascii() or not key.isprintable():
            raise ModelError(f"{prefix}_API_KEY holds characters that no key has; paste it again", "lasting")
        return key
    if os.environ.get(f"{prefix}_BASE_URL"):
        return "none"
    raise ModelError(f"set {prefix}_API_KEY, or {prefix}_BASE_URL for a local server", "lasting")


def base_url(prefix: str) -> str | None:
    url = os.environ.get(f"{prefix}_BASE_URL", "").strip().rstrip("/")
    if url and not re.match(r"https?://[^/\s]", url):
        raise ModelError(f"{prefix}_BASE_URL must start with http:// or https://", "lasting")
    return url or None


def status_error(prefix: str, model: str, status: int, headers: Mapping[str, str], detail: str) -> ModelError:
    """What an HTTP error means. `prefix` starts the provider's variables."""
    said = f"HTTP {status}: {clean(detail, 160)}"
    if status in (401, 403):
        return ModelError(f"the key was refused; check {prefix}_API_KEY ({said})", "lasting")
    if status == 402 or re.search(
        "insufficient_quota|billing|credit balance|exceeded your current quota", detail
    ):
        return ModelError(f"the account's quota is spent; add credit or raise its limit ({said})", "lasting")
    if status in (404, 405) or re.search("model_not_found|(unknown|invalid) model", detail, re.IGNORECASE):
        fix = f"check the model's name, “{model}”, in GAMEMASTER_MODEL, and {prefix}_BASE_URL"
        return ModelError(f"the server does not know this model or path; {fix} ({said})", "lasting")
    if status in (408, 409, 429) or status >= 500:
        wait = headers.get("retry-after", "")
        seconds = float(wait) if re.fullmatch(r"\d{1,6}(\.\d+)?", wait) else None
        return ModelError(f"the server is busy or failing ({said})", "passing", seconds)
    if re.search("context (size|length|window)|too long", detail, re.IGNORECASE):
        return ModelError(
            f"the model's context is too small; give it 4,096 tokens or more ({said})", "lasting"
        )
    return ModelError(f"the server rejected the request ({said})", "rejected")


def connection_error(prefix: str, *, timed_out: bool) -> ModelError:
    if timed_out:
        return ModelError(
            "the server did not answer in time; for a slow one, raise GAMEMASTER_TIMEOUT", "passing"
        )
    return ModelError(f"the connection failed; check that the server is up, and {prefix}_BASE_URL", "passing")


def garbled_error(prefix: str) -> ModelError:
    return ModelError(f"the server's reply is not a model's answer; check {prefix}_BASE_URL", "passing")
