"""A real model's answers, recorded through both SDKs from llama.cpp serving SmolLM2-360M-Instruct.

To record again, serve a model on port 8080 as docs/models.md describes, then run:
    pytest tests/model/test_recorded.py --record-mode=rewrite
"""

import pytest

from engine.arena.decks import playable
from engine.rng import Rng
from gm.content.studio import Workshop
from gm.content.themes import ThemeAnswer
from gm.games.arena.decks import ask_for_deck, draft
from gm.games.arena.drafting import Drafter
from gm.llm import author, model
from gm.llm.brief import Brief, Prompt
from gm.settings import load_settings
from gm.store.store import Store

pytestmark = pytest.mark.vcr

NARRATION = {
    "theme": "angry librarians", "rival": "Warden Holt", "setting": "Breakwater Point", "chronicle": [],
    "facts": ["the player played Angry Archivist.", "Warden Holt lost Golem (destroyed by Angry Archivist)."],
}  # fmt: skip


@pytest.fixture(scope="module")
def vcr_config():
    def without_machine_details(request):
        request.headers = {"content-type": "application/json"}
        return request

    return {"match_on": ["method", "uri", "body"], "before_record_request": without_machine_details}


@pytest.fixture
def studio(monkeypatch, vcr, record_mode):
    """A miss looks like a dead server, which the game would survive. So every recording must be played."""
    monkeypatch.setattr(model, "_TRIES", 1)
    monkeypatch.setenv("GAMEMASTER_TIMEOUT", "900")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:8080/v1")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "http://127.0.0.1:8080")
    made = []

    def make(provider):
        settings = load_settings(f"{provider}:smollm2-360m")
        made.append(Store(settings.database))
        return Workshop(settings, made[0]).studio(1)

    yield make
    totals = made[0].usage.totals()
    assert totals and not any(total.unknown for total in totals), "a request found no recording"
    assert record_mode != "none" or vcr.all_played


def test_a_deck(studio, monkeypatch):
    monkeypatch.setattr(author, "REPAIRS", 0)
    studio = studio("openai")
    drafter = Drafter(studio, "angry librarians", Rng(1), "bastion")

    answer = ask_for_deck(studio, drafter)

    assert len(playable(answer.concepts())) >= 3
    assert len(draft(drafter, answer).cards(1)) == 12


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_narration_streams(studio, provider):
    studio = studio(provider)

    texts = list(studio.tell(Prompt("narration", NARRATION, 900)))

    assert len(texts) > 5 and texts[-1].startswith(texts[0])
    assert studio.notices() == []


def test_a_server_that_ignores_the_schema_is_told_it_in_a_repair(studio, vcr):
    studio = studio("anthropic")

    answer = studio.ask(Brief(Prompt("theme", {"examples": ["Thunder Geese"]}, 40), ThemeAnswer))

    assert (answer is None) == bool(studio.notices()), "a failure is told, and only a failure"
    assert b"output_config" in vcr.requests[0].body
    assert all(b"cannot be used as it is" in request.body for request in vcr.requests[1:])
