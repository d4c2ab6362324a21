"""`gamemaster setup` and `doctor`, and how a player hears of them."""

import re
import stat

import pytest

from gm.games import GAMES
from gm.llm.services import SERVICES
from gm.settings import load_settings
from tests.gm.conftest import KEY
from tests.gm.llm.server import FakeModel, Say, deck, is_prose


@pytest.fixture
def newcomer(server, monkeypatch):
    for variable in "GAMEMASTER_MODEL", "OPENAI_API_KEY", "ANTHROPIC_API_KEY":
        monkeypatch.delenv(variable)
    return server


@pytest.mark.parametrize("service", SERVICES)
def test_setup_stores_a_choice_for_its_owner_alone_and_tries_it(newcomer, gamemaster, deal, home, service):
    ran = gamemaster("setup", typed=f"{service}\nfake\n“{KEY}”\n")

    assert (ran.status, ran.err) == (0, "") and "12 of 12 cards" in ran.out and KEY not in ran.out
    (file,) = (file for file in home.iterdir() if KEY.encode() in file.read_bytes())
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert deal()[0] == "model" and load_settings().model == f"{service}:fake"
    assert len(newcomer.headers) == 3 and all(KEY in str(headers) for headers in newcomer.headers)


def test_setup_contacts_only_the_service_chosen_and_sends_it_no_other_key(newcomer, gamemaster, monkeypatch):
    chosen = FakeModel()
    monkeypatch.delenv("OPENAI_BASE_URL")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    try:
        ran = gamemaster("setup", typed=f"other\n{chosen.url}\nfake\n\n")
    finally:
        chosen.stop()

    assert (ran.status, len(chosen.requests), newcomer.requests) == (0, 2, [])
    assert not any(KEY in str(headers) for headers in chosen.headers)
    assert load_settings().timeout == 600


def test_a_stored_key_goes_to_no_other_address(newcomer, gamemaster, monkeypatch):
    gamemaster("setup", typed=f"openai\nfake\n{KEY}\n")
    assert load_settings().endpoint().key == KEY

    monkeypatch.setenv("OPENAI_BASE_URL", "https://elsewhere.invalid/v1")

    assert load_settings().endpoint().key == ""


def test_setup_keeps_the_rest_of_the_file_and_earlier_keys(newcomer, gamemaster, write):
    file = write(
        "settings.toml",
        '\ufeff# Mine\r\nModel = "offline"\r\nTimeout = 30\r\n[discord]\r\nmodel_jobs = 2\r\n',
    )

    for typed in f"gemini\nfirst\n{KEY}\n", "5\nsecond\n\n", "gemini\nthird\n\n":
        assert gamemaster("setup", typed=typed).status == 0

    settings = load_settings()
    assert (settings.model, settings.timeout, settings.discord) == ("gemini:third", 30, {"model_jobs": 2})
    assert settings.endpoint().key == KEY and KEY not in repr(settings)
    assert "# Mine" in file.read_text()
    assert gamemaster("setup", typed="offline\n").status == 0 and load_settings().model == "offline"


@pytest.mark.parametrize(
    "typed", ["", "openai\nfake\n", "skynet\n", "openai\n\n", "openai\nfake\ntwo words\n"]
)
def test_an_unfinished_or_mistaken_setup_stores_nothing(newcomer, gamemaster, home, typed):
    ran = gamemaster("setup", typed=typed)

    assert ran.status == 2 and "nothing was stored" in ran.err.casefold()
    assert not (home / "settings.toml").exists() and newcomer.requests == []


def test_setup_names_a_refused_key_and_a_variable_that_wins(newcomer, gamemaster, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_MODEL", "offline")
    newcomer.rule = lambda body: Say(f"{KEY} is wrong", status=401)

    ran = gamemaster("setup", typed=f"openrouter\nfake\n{KEY}\n")

    assert ran.status == 1 and KEY not in ran.out + ran.err
    assert "the key was refused; check `gamemaster setup`" in ran.err
    assert "GAMEMASTER_MODEL is set, and wins" in ran.err


@pytest.mark.parametrize(
    "text", ['services = "{}"', '[services]\nopenai = "{}"', '[services.openai]\nkye = "{}"']
)
def test_a_misplaced_key_is_not_repeated_in_the_error(gamemaster, write, text):
    write("settings.toml", text.format(KEY))

    ran = gamemaster("saves")

    assert ran.status == 2 and "services" in ran.err and KEY not in ran.err


def test_doctor_asks_for_a_deck_and_a_story_and_reports_their_cost(either, gamemaster):
    ran = gamemaster("doctor")

    assert [is_prose(body) for body in either.requests] == [False, True]
    for task in "deck", "narration":
        assert re.search(rf"ok +{task}: tokens: \d+ in, \d+ out; [\d.]+ s; 1 request", ran.out)
    assert ran.status == 0 and "12 of 12 cards" in ran.out and "The crowd roars" in ran.out


@pytest.mark.parametrize(
    ("rule", "status", "verdict", "fix"),
    [
        (lambda body: Say("no", status=401), 1, "FAIL  deck", "_API_KEY"),
        (lambda body: Say("", "length") if is_prose(body) else Say(), 1, "FAIL  narration", "thinks less"),
        (lambda body: Say() if is_prose(body) else Say(deck(size=9)), 0, "warn  deck", "a larger model"),
    ],
)
def test_doctor_names_the_fix(server, gamemaster, rule, status, verdict, fix):
    server.rule = rule

    ran = gamemaster("doctor")

    assert ran.status == status and verdict in ran.out
    assert fix in " ".join((ran.out + ran.err).split())


@pytest.mark.parametrize("game", GAMES)
def test_an_offline_games_first_screen_says_in_one_line_how_to_get_a_model(gamemaster, game):
    first, later = gamemaster("play", game, "--json", typed="board\n").lines

    assert (first["text"].count("gamemaster setup"), later["text"].count("gamemaster setup")) == (1, 0)


def test_a_game_with_a_model_does_not(server, gamemaster):
    assert "gamemaster setup" not in gamemaster("play").out


def test_setup_tries_nothing_if_a_variable_names_another_server(newcomer, gamemaster):
    ran = gamemaster("setup", typed=f"other\n{newcomer.url}/chosen\nfake\n\n")

    assert (ran.status, newcomer.headers) == (1, [])
    assert "not tried, as OPENAI_BASE_URL names another server" in ran.err and "All set" not in ran.out
