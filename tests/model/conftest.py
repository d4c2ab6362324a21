import pytest

from gm.llm import model
from tests.model.server import FakeModel

KEY = "hunter2-very-secret"


@pytest.fixture
def server(monkeypatch):
    """The fake model, chosen as `openai:fake`. Both SDKs point at it."""
    fake = FakeModel()
    monkeypatch.setattr(model, "_FIRST_WAIT", 0)
    monkeypatch.setenv("GAMEMASTER_MODEL", "openai:fake")
    for prefix, url in ("OPENAI", f"{fake.url}/v1"), ("ANTHROPIC", fake.url):
        monkeypatch.setenv(f"{prefix}_BASE_URL", url)
        monkeypatch.setenv(f"{prefix}_API_KEY", KEY)
    yield fake
    fake.stop()


@pytest.fixture(params=["openai", "anthropic"])
def either(request, server, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_MODEL", f"{request.param}:fake")
    return server
