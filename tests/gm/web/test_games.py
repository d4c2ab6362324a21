"""The routes that play a game."""

import pytest

from gm.games import GAMES
from tests.gm.llm.server import png


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_played_by_its_choices_lines_and_has_the_terminals_view(web, gamemaster, game):
    first = web.owner.start(game, seed=1)

    moved = web.owner.act(first, first["choices"][0]["line"]).json()

    assert moved["revision"] > first["revision"] == moved["since"] and not moved["over"]
    assert moved["tableau"] or moved["board"]
    shown = gamemaster("play", "--save", first["save"], "--json").lines[0]
    assert shown["view"] == web.owner.ready(first["save"])["view"]
    assert [each["save"] for each in web.owner.ok("GET", "/games")] == [first["save"]]


def test_only_the_game_is_needed_and_there_are_no_choices_while_content_is_made(web):
    asked = web.owner.ok("POST", "/games", {"game": "arena"})
    dealing = web.owner.act(asked, "Roman legion").json()

    assert (asked["view"]["phase"], dealing["waiting"], dealing["choices"]) == ("theme", True, [])


def test_a_stale_move_is_409_and_a_refused_one_422_and_neither_changes_anything(web):
    first = web.owner.start()
    second = web.owner.act(first, "end").json()

    stale, refused = web.owner.act(first, "end"), web.owner.act(second, "play 99")

    assert (stale.status_code, refused.status_code) == (409, 422)
    assert "moved on" in stale.json()["detail"] and "99" in refused.json()["detail"]
    assert web.owner.ready(first["save"])["revision"] == second["revision"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "game"),
        ({"game": "chess"}, "chess"),
        ({"game": "arena", "seed": 2**70}, "seed"),
        ({"game": "arena", "theme": "x" * 201}, "200"),
        ({"game": "arena", "campaign": "mythic"}, "locked"),
        ({"game": "arena", "campaign": "../../settings"}, "campaign"),
        ({"game": "arena", "daily": True, "seed": 1}, "same for everyone"),
    ],
)
def test_a_bad_start_names_its_cause_and_stores_nothing(web, body, cause):
    refused = web.owner("POST", "/games", body)

    assert refused.status_code == 422 and cause in refused.json()["detail"]
    assert web.owner.ok("GET", "/games") == []


def test_each_user_has_one_daily_run_and_all_have_the_same_deck(web):
    guest = web.guest()
    mine, again, theirs = (user.start(theme=None, daily=True) for user in (web.owner, web.owner, guest))

    assert mine["save"] == again["save"] != theirs["save"]
    assert mine["view"]["deck"] == theirs["view"]["deck"]


def test_a_replay_steps_through_a_finished_game_and_no_other(web):
    update, turns = web.owner.start(level=3, seed=2), []
    assert web.owner("GET", f"/games/{update['save']}/replay").status_code == 422
    while not update["over"]:
        turns.append(update["tableau"] | {"beats": None})
        update = web.owner.act(update, "end").json()

    page = web.owner.ok("GET", f"/games/{update['save']}/replay")

    assert page["count"] == len(turns) + 1 == len(page["steps"])
    assert [step["tableau"] | {"beats": None} for step in page["steps"][:-1]] == turns
    assert page["steps"][-1]["tableau"] == update["tableau"]


def test_a_writers_picture_is_given_only_for_a_card_in_sight(web, write):
    update = web.owner.start()
    name, art = update["view"]["deck"][0]["name"], f"/games/{update['save']}/art"
    write(f"art/{name}.png", png("magenta"))
    write("art/Unseen.png", png("magenta"))

    assert web.owner.ok("GET", art) == [name]
    assert web.owner("GET", f"{art}/{name}").content[8:12] == b"WEBP"
    assert web.owner("GET", f"{art}/Unseen").status_code == 404


def test_a_writers_sound_is_found_by_its_name_in_any_case(web, write):
    write("sounds/Red Fox.OGG", b"OggS")

    assert web.owner.ok("GET", "/sounds") == ["red-fox"]
    assert web.owner("GET", "/sounds/Red Fox").content == b"OggS"
    assert web.owner("GET", "/sounds/wolf").status_code == 404


def test_a_broken_campaign_hides_no_other(web, write):
    write("campaigns/arena/broken.toml", "name = ")

    campaigns = {each["name"]: each for each in web.owner.ok("GET", "/catalogue")["games"][0]["campaigns"]}

    assert "broken" not in campaigns and campaigns["mythic"]["is_locked"]
    assert campaigns["the-salt-road"]["is_story"] and not campaigns["normal"]["is_story"]


def test_a_refusal_leaves_out_the_rules_number(web):
    refused = web.owner.act(web.owner.start(), "aim u1 u2")

    assert refused.json()["detail"] == "Nothing of yours on the field can be aimed."


def test_a_duel_is_headed_by_its_themes_once_it_has_both(web):
    save = web.owner.ok("POST", "/games", {"game": "arena", "players": 2})["save"]
    assert web.owner.ok("GET", "/games")[0]["summary"] == "choosing themes"

    for theme in "haunted lighthouse keepers", "owls":
        web.owner.ready(save)
        web.owner.ok("POST", f"/games/{save}/actions", {"line": f"theme {theme}"})
    web.owner.ready(save)

    assert web.owner.ok("GET", "/games")[0]["summary"] == "haunted lighthouse… against Owls, turn 1"
