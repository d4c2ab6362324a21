"""`prompts compare` and `prompts log`."""

import pytest

from tests.gm.conftest import KEY
from tests.gm.llm.server import Say, text_of

pytestmark = pytest.mark.slow


def compare(gamemaster, *arguments):
    ran = gamemaster("prompts", "compare", *arguments, "--theme", "owls", "--json")
    assert ran.status == 0, ran.err
    return ran.json


def test_each_side_is_sent_its_own_template_and_held_to_the_checks(gamemaster, server, write):
    write("prompts/narration.j2", "Sing of {{ theme | quote }}.")
    server.rule = lambda body: Say("La la la." if "Sing of" in text_of(body) else "The crowd roars on.")

    found = compare(gamemaster, "narration", "--contains", "LA", "--lacks", "crowd", "--max-length", 12)

    assert [(run["side"], run["made"], len(run["failed_checks"])) for run in found["runs"]] == [
        ("default", "The crowd roars on.", 3),
        ("yours", "La la la.", 0),
    ] * 2
    default, yours = found["totals"].values()
    assert (default["passed_checks"], yours["passed_checks"], yours["valid_at_once"]) == (0, 2, 2)
    assert 0 < yours["input_tokens"] < default["input_tokens"]


def test_a_rerun_pays_only_for_what_changed(gamemaster, server, write):
    def paid(*arguments):
        server.requests.clear()
        compare(gamemaster, "narration", *arguments)
        return len(server.requests)

    write("prompts/narration.j2", "Sing of {{ theme | quote }}.")
    assert (paid(), paid("--lacks", "dust"), paid("--repeats", 3)) == (4, 0, 2)
    write("prompts/narration.j2", "Chant of {{ theme | quote }}.")
    assert (paid(), paid("--afresh")) == (2, 4)


def test_an_outage_is_not_kept(gamemaster, server, write):
    write("prompts/narration.j2", "Sing.")
    server.rule = lambda body: Say("down", status=500)
    assert compare(gamemaster, "narration", "--repeats", 1)["totals"]["yours"]["valid"] == 0

    server.rule = lambda body: Say()

    assert compare(gamemaster, "narration", "--repeats", 1)["totals"]["yours"]["valid"] == 1


def test_a_deck_is_shown_as_it_would_be_dealt_and_repairs_are_counted(gamemaster, server, write):
    write("prompts/arena/deck.j2", 'A deck of {{ theme | quote }}, in JSON with "signature_name".')
    server.script.append(Say("not JSON"))

    default, yours = compare(gamemaster, "deck", "--repeats", 1)["runs"]

    assert (default["repairs"], yours["repairs"]) == (1, 0)
    assert yours["made"].count(" mana") >= 12 and "Muse" in yours["made"] and '"role"' not in yours["made"]


def test_there_must_be_a_sound_copy_to_compare(gamemaster, server, write):
    assert "no copy of narration" in gamemaster("prompts", "compare", "narration").err
    write("prompts/narration.j2", "{{ them }}")

    assert "“them” is not defined" in " ".join(gamemaster("prompts", "compare", "narration").err.split())
    assert server.requests == []


def test_the_log_has_every_prompt_and_answer_of_a_save_and_no_key(gamemaster, server, table):
    server.script.append(Say(f"Your key is {KEY}"))
    gamemaster("play", "arena", "--theme", "owls", "--level", 1, "--save", "one", typed="ask why?\n")
    sent = len(server.requests)
    gamemaster("play", "arena", "--theme", "bats", "--level", 1, "--save", "two")

    log = gamemaster("prompts", "log", "one", "--json").json

    assert len(log) == sent and [each["retry"] for each in log[:2]] == [False, True]
    assert log[0]["answer"] == "Your key is [key]" and '"Owls"' in log[0]["prompt"]
    assert "The crowd roars" in gamemaster("prompts", "log", "one", "--template", "question").out
    gamemaster("delete", "one", "--yes")
    assert table.store.db.value("SELECT count(*) FROM exchanges") == len(server.requests) - sent
