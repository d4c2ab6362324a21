"""Errors as services and gateways report them, and how far each one reaches."""

import time
from email.utils import formatdate

import pytest

from gm.llm import model, traits
from tests.gm.conftest import KEY, content_services, told
from tests.gm.llm.server import Raw, Say, frames, limit_of, text_of

STORY = "The crowd roars, and the dust settles."
BILLING = "Rate limit reached. Add a payment method on the billing page."


def error(status, message="No.", headers=None, **fields):
    return Raw({"error": {"message": message, **fields}}, status, headers or {})


def streamed(*events):
    return Raw(frames(*events), kind="text/event-stream")


@pytest.mark.parametrize(
    ("say", "cause", "requests"),
    [
        (Say(None), "empty", 3),
        (Say(ending="no choices"), "empty", 3),
        (Say("I cannot help with that."), "not JSON", 3),
        (Say(ending="refusal"), "refused", 1),
        (Say("oops", status=500), "HTTP 500", 3),
        (Say("overloaded", status=529), "HTTP 529", 3),
        (Raw([b"<html>Bad gateway</html>"], 502, kind="text/html"), "HTTP 502", 3),
        (Say("slow down", status=429), "rate limit", 4),
        (Say("slow down", status=429, headers={"retry-after": 3600}), "HTTP 429", 1),
        (Raw({"error": {"code": 429, "message": "Busy upstream"}}), "HTTP 429: Busy upstream", 4),
        (streamed({"error": {"code": 429, "message": "Busy upstream"}}), "HTTP 429: Busy upstream", 4),
        (streamed({"type": "error", "error": {"type": "overloaded_error"}}), "busy or failing", 3),
        (Say("", "dropped"), "connection failed", 3),
        (Raw([b"{"], headers={"content-length": 999}), "connection failed", 3),
        (Say(ending="html"), "_BASE_URL", 3),
        (Say(f"bad key {KEY}", status=401), "_API_KEY", 1),
        (Say("pay", status=402), "add credit", 1),
        (Say("no such model", status=404), "GAMEMASTER_MODEL", 1),
        (Say("exceeds the context size", status=400), "context is too small", 2),
    ],
)
def test_a_fault_is_named_once_and_the_deck_is_still_dealt(either, deal, home, say, cause, requests):
    either.rule = lambda body: say

    source, _, errors = deal()

    assert (source, len(either.requests)) == ("offline", requests)
    assert cause in errors and errors.count("fell short") == 1
    assert KEY not in errors
    assert not any(KEY.encode() in file.read_bytes() for file in home.iterdir())


GEMINI_LIMIT = {
    "code": 429,
    "message": "You exceeded your current quota, please check your plan and billing details.",
    "status": "RESOURCE_EXHAUSTED",
    "details": [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "7s"}],
}
WAITS = {
    "a header": (error(429, BILLING, {"retry-after": 1}), 1),
    "milliseconds": (error(429, BILLING, {"retry-after-ms": 250}), 0.25),
    "Groq's words": (error(429, f"Please try again in 1m2.5s. {BILLING}"), 62.5),
    "Gemini's details": (Raw([{"error": GEMINI_LIMIT}], 429), 7),
    "credit held by other requests": (error(402, "In-flight budget", {"retry-after": 2}), 2),
    "inside a 200": (error(200, "Try again in 3s", code=429), 3),
    "inside a choice": (streamed({"choices": [{"error": {"code": "429", "message": "Retry in 4s"}}]}), 4),
    "Anthropic's stream": (streamed({"type": "error", "error": {"type": "rate_limit_error"}}), 1),
    "vLLM's shape": (Raw({"object": "error", "message": "Busy", "code": 503}), 1),
    "a bare string": (Raw({"error": "Model is loading"}, 503), 1),
}


@pytest.mark.parametrize("case", WAITS)
def test_a_passing_error_is_waited_out(either, deal, monkeypatch, case):
    monkeypatch.setenv("GAMEMASTER_TIMEOUT", "120")
    reply, seconds = WAITS[case]
    either.script.append(reply)

    assert (deal()[::2], either.waits) == (("model", ""), [seconds])


def test_a_wait_may_be_given_as_a_date(server, deal):
    server.script.append(error(429, BILLING, {"retry-after": formatdate(time.time() + 50, usegmt=True)}))

    assert deal()[0] == "model"
    assert 5 < server.waits[0] <= 50


def test_an_error_in_the_middle_of_a_story_starts_it_again(server):
    half = {"choices": [{"delta": {"content": "The wall"}}]}
    server.script.append(streamed(half, {"error": {"code": 502}, "choices": [{"finish_reason": "error"}]}))

    assert told() == ([STORY], "")


def test_a_dropped_stream_is_not_passed_off_as_whole(either):
    either.rule = lambda body: Say("The wall falls. And then", "dropped")

    texts, notices = told()

    assert texts[-1] == ""
    assert "connection failed" in notices


FORGED = "insufficient_quota invalid_api_key model_not_found Your credit balance is too low"
SCOPES = {
    "OpenRouter's flag": (error(403, "Flagged", code=403, metadata={"flagged_input": FORGED}), "task"),
    "Azure's filter": (error(400, "The prompt was filtered", code="content_filter"), "task"),
    "OpenAI's flag": (error(400, "Invalid prompt: your prompt was flagged"), "task"),
    "an error that quotes the player": (error(400, f"Cannot handle: {FORGED}"), "task"),
    "a prompt past the context": (error(400, "prompt is too long"), "task"),
    "a request past the plan": (error(413, f"Request too large for model. {BILLING}"), "task"),
    "a refusal": (Say(ending="refusal"), "task"),
    "a failing server": (error(500, FORGED.replace("insuff", "On: insuff")), "minute"),
    "a long rate limit": (error(429, BILLING, {"retry-after": 900}), "minute"),
    "a bad key": (error(401), "account"),
    "Gemini's bad key": (
        Raw([{"error": {"code": 400, "message": "Please pass a valid API key"}}], 400),
        "account",
    ),
    "no credit": (error(402), "account"),
    "no credit, inside a 200": (error(200, code=402), "account"),
    "OpenAI's quota": (error(429, BILLING, code="insufficient_quota"), "account"),
    "Anthropic's limit": (error(400, "You have reached your specified API usage limits."), "account"),
    "Anthropic's cap": (error(429, details={"error_code": "enforced_spend_limit_reached"}), "account"),
    "an unknown model": (error(400, "maker/fake is not a valid model ID"), "account"),
}


@pytest.mark.parametrize("case", SCOPES)
def test_a_fault_is_as_wide_as_its_cause(server, monkeypatch, case):
    (reply, scope), shop, now = SCOPES[case], content_services(), time.monotonic
    server.rule = lambda body: reply
    assert told(shop, player="ann")[0] == [""]
    server.rule = lambda body: Say()

    def is_served(player, seconds_later):
        monkeypatch.setattr(model.time, "monotonic", lambda: now() + seconds_later)
        return told(shop, player=player)[0][-1] == STORY

    served = is_served("bob", 0), is_served("ann", 0), is_served("ann", 61), is_served("ann", 301)

    assert served == (scope != "account", scope == "task", scope != "account", True)


def test_a_flagged_theme_is_sent_once(either, deal):
    either.rule = lambda body: error(400, "Your prompt was flagged", code="invalid_prompt")

    assert "flagged" in deal()[2]
    assert len(either.requests) == 1


def test_no_mix_of_faults_passes_six_requests_a_task(server, deal):
    server.script += [Say("oops", status=500), Say("busy", status=429), Say("prose")] * 9

    deal()

    assert len(server.requests) == 6


def has_system_role(body):
    return body["messages"][0]["role"] == "system"


PICKY = {
    "the old limit": (lambda b: "max_tokens" in b, 400, "Unsupported parameter: 'max_tokens'", 1),
    "effort": (lambda b: "reasoning_effort" in b, 400, '"llama3" does not support thinking', 1),
    "usage": (lambda b: "stream_options" in b, 422, "Extra inputs are not permitted: stream_options", 1),
    "streaming": (lambda b: "stream" in b, 400, "Your organization must be verified to stream this model", 1),
    "any format": (lambda b: "response_format" in b, 400, "response_format is unavailable", 2),
    "any format, unexplained": (lambda b: "response_format" in b, 400, "Bad request", 3),
    "a system role": (has_system_role, 400, "Developer instruction is not enabled for this model", 1),
    "a system role, in its template": (has_system_role, 500, "Jinja Exception: System role not supported", 1),
    "a system role, unexplained": (has_system_role, 400, "Bad request", 5),
}


@pytest.mark.parametrize("case", PICKY)
@pytest.mark.slow
def test_it_steps_down_to_what_the_server_accepts_and_remembers(server, deal, case):
    objects, status, complaint, rejections = PICKY[case]
    server.rule = lambda body: error(status, complaint) if objects(body) else Say()

    assert (deal()[0], deal()[0], len(server.requests)) == ("model", "model", rejections + 2)

    last = server.requests[-1]
    assert "You are the game master" in text_of(last) and limit_of(last) == 5500
    assert ('"properties"' in text_of(last)) != ("json_schema" in last.get("response_format", ()))
    assert server.waits == []


def test_anthropic_steps_down_too(server, deal, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_MODEL", "anthropic:fake")
    server.rule = lambda body: Say("no output_config", status=400) if "output_config" in body else Say()

    assert (deal()[0], deal()[0], len(server.requests)) == ("model", "model", 4)


def test_a_server_that_reads_only_max_tokens_is_given_a_limit(server):
    told()

    assert server.requests[0]["max_tokens"] == 80 + 1500


@pytest.mark.parametrize("renewal", ["an hour", "doctor"])
def test_one_stray_rejection_is_not_remembered_for_good(server, deal, gamemaster, monkeypatch, renewal):
    def schema_is_sent():
        deal()
        return "json_schema" in server.requests[-1]["response_format"]

    server.script.append(error(400, "Invalid response_format"))
    assert (schema_is_sent(), schema_is_sent()) == (False, False)

    if renewal == "doctor":
        gamemaster("doctor")
    else:
        later = time.time() + 3600
        monkeypatch.setattr(traits.time, "time", lambda: later)

    assert schema_is_sent()


@pytest.mark.parametrize("complaint", ["Error while reading the stream", "fake-reasoning is overloaded"])
def test_an_outage_that_happens_to_name_a_feature_turns_nothing_off(server, deal, complaint):
    server.script.append(error(502, complaint))

    deal()

    assert server.requests[0] == server.requests[1] and server.waits
