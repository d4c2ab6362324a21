"""Naming a service, reaching it, and its key."""

import socket
import socketserver
import threading
from contextlib import suppress
from dataclasses import replace

import pytest

from gm.llm.services import SERVICES, find_endpoint
from gm.settings import load_settings
from tests.gm.conftest import KEY
from tests.gm.llm.server import Say


@pytest.mark.parametrize(
    ("service", "variable", "address"),
    [
        ("ollama", None, "http://127.0.0.1:11434/v1"),
        ("lmstudio", None, "http://127.0.0.1:1234/v1"),
        ("openrouter", "OPENROUTER_API_KEY", "https://openrouter.ai/api/v1"),
        ("gemini", "GEMINI_API_KEY", "https://generativelanguage.googleapis.com/v1beta/openai"),
        ("gemini", "GOOGLE_API_KEY", "https://generativelanguage.googleapis.com/v1beta/openai"),
    ],
)
def test_a_named_service_has_its_own_address_and_key(server, deal, monkeypatch, service, variable, address):
    monkeypatch.setenv("GAMEMASTER_MODEL", f"{service.title()}:maker/name:8b")
    if variable:
        monkeypatch.setenv(variable, "its-own")

    assert deal()[0] == "model"

    assert server.requests[0]["model"] == "maker/name:8b"
    assert server.headers[0]["authorization"] == f"Bearer {'its-own' if variable else 'none'}"
    monkeypatch.delenv(f"{service.upper()}_BASE_URL")
    assert load_settings().endpoint().address == address


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("0.0.0.0", "http://127.0.0.1:11434/v1"),
        (":7000", "http://127.0.0.1:7000/v1"),
        ("den:7000", "http://den:7000/v1"),
        ("https://den/", "https://den/v1"),
    ],
)
def test_ollamas_own_variable(monkeypatch, host, address):
    monkeypatch.setenv("OLLAMA_HOST", host)

    assert find_endpoint("ollama:any").address == address


def test_a_local_service_is_given_longer_unless_a_timeout_is_set(monkeypatch):
    assert (load_settings("ollama:any").timeout, load_settings("gemini:any").timeout) == (600, 60)
    monkeypatch.setenv("GAMEMASTER_TIMEOUT", "60")
    assert load_settings("ollama:any").timeout == 60


def test_openai_itself_is_sent_the_limits_new_name(server, deal, monkeypatch):
    monkeypatch.setitem(SERVICES, "openai", replace(SERVICES["openai"], address=f"{server.url}/v1"))

    deal()

    assert {"max_tokens", "max_completion_tokens"} & set(server.requests[0]) == {"max_completion_tokens"}


@pytest.mark.parametrize("ending", ["", "/", "/v1/", "/v1/chat/completions", "/v1/messages"])
def test_base_urls_as_people_paste_them(either, deal, monkeypatch, ending):
    for provider in "OPENAI", "ANTHROPIC":
        monkeypatch.setenv(f"{provider}_BASE_URL", either.url + ending)
        monkeypatch.delenv(f"{provider}_API_KEY")

    assert deal()[0] == "model"


@pytest.mark.parametrize("address", ["localhost:8080", "http://", "http://[::1", "http://host:port"])
def test_an_address_that_is_none_is_named(server, deal, monkeypatch, address):
    monkeypatch.setenv("OPENAI_BASE_URL", address)

    assert "from OPENAI_BASE_URL must look like" in deal()[2]


def test_a_missing_key_names_the_fix(deal, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_MODEL", "anthropic:any")

    assert "set ANTHROPIC_API_KEY" in deal()[2]


def test_nothing_looks_for_a_server_by_itself(server, gamemaster, monkeypatch):
    monkeypatch.delenv("GAMEMASTER_MODEL")

    ran = [gamemaster(*command) for command in (["deck", "muses"], ["doctor"], ["play"])]

    assert ([each.status for each in ran], server.requests) == ([0, 0, 0], [])


def test_anthropics_token_is_sent_as_a_bearer(server, deal, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_MODEL", "anthropic:fake")
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "a-secret-token")
    server.script.append(Say("a-secret-token has lapsed", status=401))

    assert "check ANTHROPIC_AUTH_TOKEN (HTTP 401: [key] has lapsed)" in deal()[2]
    assert server.headers[0]["authorization"] == "Bearer a-secret-token"
    assert "x-api-key" not in server.headers[0]


@pytest.mark.parametrize(
    "pasted",
    [
        '"{}"',
        "“{}”",
        " {}\r\n",
        "\ufeff{}\u200b",
        "Bearer {}",
        "export OPENAI_API_KEY='{}';",
        "<{}>",
        "`{}`,",
    ],
)
def test_a_key_is_read_without_what_the_paste_dragged_along(server, deal, monkeypatch, pasted):
    monkeypatch.setenv("OPENAI_API_KEY", pasted.format(KEY))

    deal()

    assert server.headers[0]["authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(
    ("pasted", "slip"),
    [("hunter2\nsecret", "a line break"), ("hunter2–secret", "U+2013"), ("hunter2...cret", "shortened")],
)
def test_a_slip_within_a_key_is_named_and_the_key_is_not(server, deal, monkeypatch, pasted, slip):
    monkeypatch.setenv("OPENAI_API_KEY", pasted)

    errors = deal()[2]

    assert slip in errors and "OPENAI_API_KEY" in errors and "hunter2" not in errors
    assert server.requests == []


@pytest.fixture
def proxy(server, monkeypatch):
    """A SOCKS proxy that takes every host for the fake model. Nothing else could resolve `model.invalid`."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.recv(99)
            self.request.sendall(relay.greeting)
            if not self.request.recv(999):
                return
            self.request.sendall(b"\x05\x00\x00\x01" + bytes(6))
            with socket.create_connection(server.server_address) as model:
                threading.Thread(target=forward, args=(self.request, model), daemon=True).start()
                forward(model, self.request)

    def forward(source, target):
        with suppress(OSError):
            while data := source.recv(65_536):
                target.sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.greeting, relay.daemon_threads = b"\x05\x00", True
        threading.Thread(target=relay.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{relay.server_address[1]}")
        for provider in "OPENAI", "ANTHROPIC":
            monkeypatch.setenv(f"{provider}_BASE_URL", "http://model.invalid")
        yield relay
        relay.shutdown()


def test_a_socks_proxy_works(either, proxy, deal):
    assert deal()[::2] == ("model", "")


def test_a_proxy_that_fails_is_named_and_play_goes_on(either, proxy, deal):
    proxy.greeting = b"what?"

    source, _, errors = deal()

    assert source == "offline" and "the proxy in ALL_PROXY" in errors


def test_a_proxy_of_an_unknown_kind_is_named_without_its_password(proxy, deal, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", f"socks4://ann:hunter2@127.0.0.1:{proxy.server_address[1]}")

    errors = deal()[2]

    assert "ALL_PROXY" in errors and "hunter2" not in errors


def test_a_server_on_this_machine_is_reached_without_the_proxy(server, proxy, deal, monkeypatch):
    proxy.greeting = b"what?"
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)

    assert deal()[0] == "model"
