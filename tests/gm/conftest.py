import pytest

from gm.content.game_content import ContentServices
from gm.llm.request import Prompt
from gm.llm.services import SERVICES
from gm.llm.task import Task
from gm.settings import load_settings
from gm.store.store import Store
from gm.store.usage import Payer
from tests.gm.llm.server import FakeModel

KEY = "hunter2-very-secret"


@pytest.fixture
def server(monkeypatch):
    """The fake model, chosen as `openai:fake`. Every service points at it, and its `waits` take no time."""
    fake = FakeModel()
    fake.waits = []
    monkeypatch.setattr(Task, "_sleep", lambda task, seconds: seconds and fake.waits.append(seconds))
    monkeypatch.setenv("GAMEMASTER_MODEL", "openai:fake")
    for service in SERVICES.values():
        monkeypatch.setenv(service.address_variables[0], fake.url)
    for prefix in "OPENAI", "ANTHROPIC":
        monkeypatch.setenv(f"{prefix}_API_KEY", KEY)
    yield fake
    fake.stop()


@pytest.fixture
def simple_cards(monkeypatch):
    monkeypatch.setenv("GAMEMASTER_CARDS", "simple")


@pytest.fixture(params=["openai", "anthropic"])
def either(request, server, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_MODEL", f"{request.param}:fake")
    return server


@pytest.fixture
def deal(gamemaster):
    """A deck's source and names, and what the player was told."""

    def deal(theme="muses"):
        ran = gamemaster("deck", theme, "--seed", 1, "--json")
        assert (ran.status, len(ran.json["cards"])) == (0, 12)
        return ran.json["source"], [card["name"] for card in ran.json["cards"]], ran.err

    return deal


def content_services():
    settings = load_settings()
    return ContentServices(settings, Store(settings.database))


def told(shop=None, *, player="ann", policy=None):
    """All that a listener would see of a line of about 320 characters, and the notices."""
    content = (shop or content_services()).for_game(1, Payer(member=player), policy)
    variables = {"game": "Arena", "question": "Well?", "rules": [], "board": ""}
    return list(content.tell(Prompt("question", variables, 80))), " ".join(content.notices())
