"""`gamemaster play`, as scripts and people meet it."""

import json
import os
import subprocess
import sys

import pytest

from gm.cli.layout import as_text
from gm.service.rulebook import look_up

START = ("play", "--theme", "Ancient Dragons", "--seed", 3, "--json")


def script(gamemaster, count):
    """The first `count` lines that a script would pick, closing and resuming after each, and the views."""
    lines, views = [], []
    reply = gamemaster(*START, "--save", "slow").json
    for _ in range(count):
        lines.append(reply["legal"][0])
        reply = gamemaster("play", "--save", "slow", "--json", typed=lines[-1]).lines[-1]
        views.append(reply["view"])
    return lines, views


@pytest.mark.slow
def test_closing_after_every_move_changes_nothing(gamemaster):
    lines, views = script(gamemaster, 70)

    replies = gamemaster(*START, "--save", "fast", typed="\n".join(lines)).lines

    assert [reply["view"] for reply in replies[1:]] == views
    assert views[-1]["match"] > 1


def test_the_json_has_the_promised_fields(gamemaster):
    first, second = gamemaster("play", "--json", typed="🐸\n").lines

    assert (first["view"]["phase"], first["legal"]) == ("theme", ["theme Random"])
    assert {"ok", "error", "game", "over", "legal", "view", "events", "text"} <= set(second)
    view = second["view"]
    assert [view[key] for key in ("phase", "match", "turn", "wins", "losses")] == ["action", 1, 1, 0, 0]
    assert (len(view["deck"]), len(view["player"]["hand"]), view["player"]["fortress"]) == (12, 6, 20)
    assert {"name", "theme", "fortress", "units", "buildings"} <= set(view["opponent"])
    assert all({"name", "kind", "cost", "rarity", "text", "flavor"} <= set(card) for card in view["deck"])


@pytest.mark.parametrize(
    "line",
    ["", "xyzzy", "play 9", "1 2 3 4 5 6", "x" * 10_000, "upgrade 1", "undo", "inspect"],
    ids=lambda line: line[:12],
)
def test_a_refused_line_changes_nothing(gamemaster, line):
    before, after = gamemaster(*START, typed=line + "\n").lines

    assert (after["ok"], after["view"]) == (False, before["view"])
    assert after["error"]


@pytest.mark.parametrize(
    ("line", "shows"),
    [
        ("help", "concede"),
        ("rules trample", "damage to spare"),
        ("rules AR-32", "collapse"),
        ("deck", "Your deck"),
        ("inspect 1", "mana"),
        ("hint", "Hint:"),
        ("forecast", "Battle 1"),
        ("log", "Terrain"),
        ("say hi", "“"),
        ("what does guard do?", "guards"),
        ("usage", "No model"),
        ("BOARD", "20 HP"),
        ("record", "No match"),
    ],
)
def test_commands_only_show(gamemaster, line, shows):
    before, after = gamemaster(*START, typed=line).lines

    assert (after["ok"], after["view"]) == (True, before["view"])
    assert shows in after["text"]


def test_undo_goes_back_move_by_move_across_restarts_until_a_battle(gamemaster):
    start, renamed = gamemaster(*START, "--save", "slow", typed="rename 1 to Smoky").lines

    _, undone, nothing, _, _, refused = gamemaster(
        "play", "--save", "slow", "--json", typed=f"undo\nundo\n{start['legal'][0]}\nend\nundo"
    ).lines

    assert undone["view"] == start["view"] != renamed["view"]
    assert not nothing["ok"]
    assert "hidden has been revealed" in refused["error"]
    assert gamemaster("replay", "slow").status == 0


def test_alone_it_starts_arena_and_then_resumes_it(gamemaster):
    first, again = gamemaster(typed="cats\nend\n"), gamemaster()

    assert "I am your Game Master" in first.out and "Tip:" in first.out
    assert "Turn 2" in again.out and "Game Master" not in again.out
    assert len(gamemaster("saves", "--json").json) == 1
    assert "4/1/6/5 is" not in gamemaster("play", "--theme", "dogs").out, "each rule is explained once"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--theme", " "], "empty"),
        (["--theme", "x" * 10_000], "at most 200"),
        (["chess"], "no game called"),
        (["--save", "a\x1b[2J"], "plain text"),
        (["--model", "gpt"], "SERVICE:NAME"),
        (["--voice", "pirate"], "no voice called"),
        (["--campaign", "brutal"], "locked"),
        (["--match", 11], "matches 1 to 10, not 11"),
        (["--option", "x=1"], "no option"),
        (["--players", 3], "1 to 2 people"),
        (["--daily", "--seed", 1], "same for everyone"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_options_are_named_and_store_nothing(gamemaster, arguments, cause):
    ran = gamemaster("play", "--json", *arguments)

    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
    assert gamemaster("saves", "--json").json == []


def test_a_name_in_use_is_never_overwritten(gamemaster):
    view = gamemaster(*START, "--save", "mine").json["view"]

    assert gamemaster("play", "daybreak", "--save", "mine").status == 2
    assert gamemaster("play", "--new", "--save", "MINE").status == 2
    resumed = gamemaster("play", "--save", "mine", "--theme", "cats", "--json")
    assert resumed.json["view"] == view and "keeps the theme" in resumed.err


def test_markup_and_escapes_stay_text(gamemaster):
    ran = gamemaster("play", typed="[/INST] [bold]\x1b[31mcats\x1b]0;x\x07\n[/red]\n")

    assert "Your deck: [/INST] [bold]cats" in ran.out
    assert "\x1b" not in ran.out


def test_the_daily_challenge_is_the_same_for_everyone(gamemaster):
    one, two = (gamemaster("play", "--daily", "--save", name, "--json").json["view"] for name in "ab")

    assert one == two and one["phase"] == "action"


def test_a_finished_run_is_in_the_history(gamemaster):
    last = gamemaster(*START, typed="concede\n" * 3).lines[-1]

    assert (last["over"], last["legal"], last["view"]["losses"]) == (True, [], 3)
    assert "Your legacy" in last["text"]
    assert "0 wins on Normal" in gamemaster("history", "--json").json[0]["summary"]


def test_in_hot_seat_each_sees_their_own_hand(gamemaster):
    replies = gamemaster(
        "play", "--players", 2, "--theme", "cats", "--theme", "dogs", "--json", typed="end"
    ).lines

    assert {reply["view"]["player"]["theme"] for reply in replies} == {"cats", "Dogs"}
    assert {reply["seat"] for reply in replies} == {0, 1}
    assert "only once it is over" in gamemaster("replay", "arena-1").err


def test_in_hot_seat_an_undo_takes_nothing_from_what_the_other_is_told(gamemaster):
    def last(save, typed):
        options = "--players", 2, "--theme", "cats", "--theme", "dogs", "--seed", 3, "--save", save, "--json"
        return gamemaster("play", *options, typed=typed).lines[-1]

    direct, roundabout = last("one", "end"), last("two", "1\nundo\nend")

    assert direct["events"] and roundabout["events"] == direct["events"]


def test_cp1252_output_is_readable():
    done = subprocess.run(
        [sys.executable, "-m", "gm", "play", "--theme", "深海の亡霊 🐸", "--level", "1"],
        input=b"end\n\x81\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252", "NO_COLOR": "1"},
    )

    assert (done.returncode, done.stderr) == (0, b"")
    assert "#################### 20 HP" in done.stdout.decode("cp1252")


def test_utf8_that_is_piped_in_under_a_code_page_stays_itself():
    done = subprocess.run(
        [sys.executable, "-m", "gm", "play", "--json"],
        input="\ufeffDrachenjäger\r\n".encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )

    assert json.loads(done.stdout.splitlines()[-1])["view"]["player"]["theme"] == "Drachenjäger"


def test_playing_offline_imports_no_sdk():
    code = "import sys, atexit; atexit.register(lambda: print(*sys.modules)); import gm.__main__"
    done = subprocess.run([sys.executable, "-c", code], input="", capture_output=True, text=True, check=True)

    loaded = set(done.stdout.splitlines()[-1].split())
    assert "gm.cli.play" in loaded
    assert not loaded & {"openai", "anthropic", "discord", "langchain_core", "jinja2", "PIL"}


@pytest.mark.slow
def test_simulate_gives_the_same_result_with_any_number_of_processes():
    def result(jobs):
        arguments = f"simulate arena --games 12 --player 4 --opponent random --decks 2 --jobs {jobs} --json"
        printed = subprocess.check_output([sys.executable, "-m", "gm", *arguments.split()])
        return json.loads(printed) | {"play_seconds": 0}

    one = result(1)

    assert one == result(2)
    assert one["games"] == one["player_wins"] + one["opponent_wins"] + one["draws"] == 12
    assert one["player_wins"] > one["opponent_wins"]


def test_simulated_campaigns_play_all_ten_matches(gamemaster):
    summary = gamemaster(
        "simulate", "--campaigns", 1, "--player", "random", "--campaign", "easy", "--json"
    ).json

    assert (len(summary["win_rate_by_match"]), summary["games"]) == (10, 10)
    assert gamemaster("simulate", "--games", 2, "--match", 10, "--jobs", 1, "--json").json["games"] == 2
    assert gamemaster("simulate", "--player", 11).status == 2


def test_a_move_is_no_theme_and_a_theme_can_be_changed_before_the_first_move(gamemaster):
    _, move, _, changed, _, late = gamemaster(
        "play", "--json", typed="end\nolws\ntheme owls\nend\ntheme cats"
    ).lines

    assert (move["ok"], move["view"]["phase"]) == (False, "theme")
    assert changed["view"]["player"]["theme"] == "Owls"
    assert not late["ok"]


def test_opponents_claim_to_know_only_what_they_saw(gamemaster):
    assert "Word of your" not in gamemaster(*START, typed="concede").lines[-1]["text"]


def test_a_row_of_the_rules_keeps_its_headings():
    assert "Tower · HP 28 · Power 2" in as_text(look_up("manafields", "tower"))


def test_a_refusal_says_how_to_read_its_rule_and_keeps_its_json(gamemaster):
    answer = gamemaster(
        "play", "--theme", "owls", "--seed", "1", "--json", typed="aim u1\n"
    ).out.splitlines()[-1]

    refused = json.loads(answer)

    assert refused["error"] == "Nothing of yours on the field can be aimed (AR-57)."
    assert refused["text"] == "Nothing of yours on the field can be aimed (see `rules AR-57`)."
