"""A real model's answers, recorded through both SDKs from llama.cpp serving SmolLM3-3B.

To record again, serve it on port 8080 as docs/models.md describes, and run these with --record-mode=rewrite:
`-k thinks` while it is served so that it thinks, and `-k "not thinks"` while it is served as usual.
"""

import pytest

from engine.arena.design.decks import playable
from engine.rng import Rng
from gm.content.game_content import ContentServices
from gm.games.arena.answers import TerrainAnswer
from gm.games.arena.deck_request import ask_for_deck
from gm.games.arena.decks import draft
from gm.games.arena.drafting import Drafter
from gm.llm.request import Prompt, Request
from gm.settings import load_settings
from gm.store.store import Store

pytestmark = [pytest.mark.vcr, pytest.mark.usefixtures("simple_cards")]

NARRATION = Prompt(
    "narration",
    {
        "theme": "angry librarians", "rival": "Warden Holt", "setting": "Breakwater Point", "chronicle": [],
        "facts": [
            "the player played Angry Archivist.", "Warden Holt lost Golem (destroyed by Angry Archivist).",
        ],
    },
    120,
)  # fmt: skip


# A writer's copy, so that the slow recordings of a story outlast changes to our own.
TEMPLATE = """The player leads {{ theme | quote }} against {{ rival }}, at {{ setting }}.
Just now:
{% for fact in facts %}
- {{ fact }}
{% endfor %}
Narrate what happened just now in two sentences. Use no numbers, and add no deaths or victories.
"""


@pytest.fixture(scope="module")
def vcr_config():
    def without_machine_details(request):
        request.headers = {"content-type": "application/json"}
        return request

    return {"match_on": ["method", "uri", "body"], "before_record_request": without_machine_details}


@pytest.fixture
def served_by(monkeypatch, write, vcr, record_mode):
    """A miss looks like a dead server, which the game would survive. So every recording must be played."""
    monkeypatch.setenv("GAMEMASTER_TIMEOUT", "1800")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:8080/v1")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "http://127.0.0.1:8080")
    write("prompts/narration.j2", TEMPLATE)
    made = []

    def make(provider):
        settings = load_settings(f"{provider}:smollm3")
        made.append(ContentServices(settings, Store(settings.database)).for_game(1))
        return made[0]

    yield make
    assert made[0].notices() == []
    assert record_mode != "none" or vcr.all_played


def test_a_deck_and_its_repairs(served_by, vcr):
    content = served_by("openai")
    drafter = Drafter(content, "angry librarians", Rng(1), "bastion")

    answer = ask_for_deck(content, drafter)

    assert (len(vcr.requests), len(playable(answer.concepts()))) == (3, 12)
    assert "needs a card that deals effect damage" in content.notices()[0]
    assert len(draft(drafter, answer).cards(1)) == 12


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_narration_streams(served_by, provider):
    content = served_by(provider)

    first, second = list(content.tell(NARRATION)), list(content.tell(NARRATION))

    assert first[-1] and len(second) > 5 and second[-1].startswith(second[0])


def test_a_server_that_ignores_the_schema_still_answers(served_by, vcr):
    prompt = Prompt(
        "arena/terrain", {"player_theme": "angry librarians", "rival_theme": "geese", "law": ""}, 100
    )

    answer = served_by("anthropic").ask(Request(prompt, TerrainAnswer))

    assert answer.name and b"json_schema" in vcr.requests[0].body


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_a_model_that_thinks_shows_only_its_story(served_by, vcr, provider):
    texts = list(served_by(provider).tell(NARRATION))

    recorded = vcr.responses[-1]["body"]["string"]
    assert recorded.count(b'"reasoning_content"') + recorded.count(b'"thinking_delta"') > 50
    assert "Archivist" in texts[-1] and len(texts) > 5
    assert not any("Okay" in text or "user" in text for text in texts)
