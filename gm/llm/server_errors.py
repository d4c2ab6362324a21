"""What an error from a server means, in each of the shapes that services and gateways give one.

An error may quote the prompt, and so a player's words. So a fault of the account is known only by a
status, a code, or how the message begins, and never by words somewhere inside it.
"""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

from gm.llm.faults import Fault, ModelError
from gm.llm.services import Endpoint
from gm.text import clean

# For an error inside a stream or an HTTP 200, which has no status of its own.
_STATUS_OF_CODE = {
    "invalid_request_error": 400, "invalid_argument": 400,
    "authentication_error": 401, "unauthenticated": 401,
    "permission_error": 403, "permission_denied": 403,
    "not_found_error": 404,
    "rate_limit_error": 429, "rate_limit_exceeded": 429, "resource_exhausted": 429,
}  # fmt: skip
_BAD_KEY_CODES = {"invalid_api_key", "api_key_invalid"}
_SPENT_CODES = {
    "insufficient_quota", "billing_error", "billing_hard_limit_reached", "billing_not_active",
    "enforced_spend_limit_reached", "budget_exceeded",
}  # fmt: skip
_FLAGGED_CODES = {"content_filter", "content_policy_violation", "invalid_prompt", "data_inspection_failed"}

_BAD_KEY = re.compile("api key not valid|api key expired|please pass a valid api key|incorrect api key")
_SPENT = re.compile(
    r"insufficient_quota|your credit balance is too low"
    r"|you have reached your specified (\w+ )?api usage limits"
)
_UNKNOWN_MODEL = re.compile(r"(unknown|invalid) model|no models? (is |are )?loaded|\S+ is not a valid model")
_FLAGGED = re.compile(r"flagged|moderation|content.(management |usage )?(polic|filter)|safety|guardrail")
_TOO_LARGE = re.compile(
    r"context.(size|length|window|limit)|too (long|large)|max_model_len"
    r"|max_\w*tokens.{0,40}(> ?\d|less than|at most|<=|exceed)"
)
_WAIT = re.compile(
    r"(?:try again in|retry in|retry after|retrydelay\W+) ?((?:\d{1,6}(?:\.\d+)? ?(?:ms|[hms]))+)"
)
_SECONDS = {"h": 3600, "m": 60, "s": 1, "ms": 0.001}
_GATEWAY_TIMEOUTS = (408, 504, 524)
"""The model behind the gateway may have gone on working."""
_READ = 4000


def error_in(payload: Any) -> dict[str, Any] | None:
    """The error that a body or an event holds, if it is one."""
    match payload:
        case [dict(first), *_]:  # Gemini
            return error_in(first)
        case {"error": dict(error)} | {"choices": [{"error": dict(error)}, *_]} if error:
            return error
        case {"error": str(message)} | {"detail": str(message)} if message:
            return {**payload, "message": message}
        case {"object": "error"}:  # vLLM and Mistral
            return dict(payload)
        case {"choices": [{"finish_reason": "error"}, *_]}:
            return {"message": "the answer broke off with an error"}
    return None


def explain(endpoint: Endpoint, status: int, headers: Mapping[str, str], body: Any) -> ModelError:
    error = error_in(body) or {"message": body}
    codes = _codes(error)
    status = status if status >= 300 else _status(codes)
    message = clean(endpoint.redact(str(error.get("message") or error))[:_READ])
    words, details = message.casefold(), endpoint.redact(str(error))[:_READ].casefold()
    wait = _wait(headers, details)

    def named(cause: str, fault: Fault) -> ModelError:
        said = f"{cause} (HTTP {status}: {clean(message, 160)})"
        return ModelError(said, fault, wait=wait, complaint=details, free=status not in _GATEWAY_TIMEOUTS)

    if status == 401 or codes & _BAD_KEY_CODES or _BAD_KEY.match(words):
        return named(f"the key was refused; check {endpoint.key_from}", Fault.ACCOUNT)
    # OpenRouter's 402 comes with a wait when the credit is only held by other requests.
    if (status == 402 and "retry-after" not in headers) or codes & _SPENT_CODES or _SPENT.match(words):
        return named("the account's quota is spent; add credit or raise its limit", Fault.ACCOUNT)
    if status in (404, 405) or status < 400 or "model_not_found" in codes or _UNKNOWN_MODEL.match(words):
        fix = f"check the name “{endpoint.model}” in {endpoint.model_from}, and {endpoint.address_from}"
        return named(f"the server does not know this model or path; {fix}", Fault.ACCOUNT)
    if status == 403:
        return named("the request was flagged, or the key may not use this model", Fault.DECLINED)
    if codes & _FLAGGED_CODES or (status < 429 and _FLAGGED.search(words)):
        return named("the service's filter flagged this request", Fault.DECLINED)
    if status == 413 or words.startswith("request too large"):
        return named("the request is larger than the account's plan allows", Fault.TOO_LARGE)
    if status in (402, 429):
        return named("the service's rate limit was reached; it lifts by itself", Fault.RATE_LIMIT)
    if _TOO_LARGE.search(details):
        return named("the model's context is too small; give it 8,192 tokens or more", Fault.TOO_LARGE)
    if status in (408, 409) or status >= 500:
        return named("the server is busy or failing", Fault.OUTAGE)
    return named("the server rejected the request", Fault.REJECTED)


def _codes(error: Mapping[str, Any]) -> set[str]:
    """Every machine-readable name or number that the error gives itself."""
    details = error.get("details")
    parts = [error, error.get("metadata"), *(details if isinstance(details, list) else [details])]
    keys = ("code", "type", "status", "status_code", "reason", "error_code", "error_type")
    return {str(part[k]).casefold() for part in parts if isinstance(part, dict) for k in keys if k in part}


def _status(codes: set[str]) -> int:
    numbers = [int(code) for code in codes if re.fullmatch(r"[45][0-9][0-9]", code)]
    return max(numbers or [_STATUS_OF_CODE[code] for code in codes & set(_STATUS_OF_CODE)] or [500])


def _wait(headers: Mapping[str, str], details: str) -> float | None:
    for header, unit in ("retry-after-ms", "ms"), ("retry-after", "s"):
        if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", value := headers.get(header, "")):
            return float(value) * _SECONDS[unit]
    with suppress(ValueError, OverflowError):
        return max(0, parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time())
    if stated := _WAIT.search(details):
        return sum(float(n) * _SECONDS[unit] for n, unit in re.findall(r"([\d.]+) ?(ms|[hms])", stated[1]))
    return None
