"""Who is let in, how far, and how often."""

import re

import pytest

from gm.web.app import MAX_BODY
from tests.gm.conftest import KEY

OPEN = {("get", "/api/guests"), ("post", "/api/guests"), ("get", "/api/links/{code}")}
BODY = {
    "line": "end",
    "game": "arena",
    "name": "Eve",
    "service": "offline",
    "voice": "classic",
    "story": "brief",
}


def routes(web, under="/api", save="x"):
    paths = web.stranger.ok("GET", "/openapi.json")["paths"]
    found = [(method, path) for path in paths for method in paths[path] if path.startswith(under)]
    filled = ((method, path.replace("{save}", save)) for method, path in found if (method, path) not in OPEN)
    return [(method, re.sub(r"\{\w+\}", "x", path).removeprefix("/api")) for method, path in filled]


@pytest.mark.parametrize(
    "token", [None, "guessed", "é".encode("latin-1").decode("ascii", "backslashreplace")]
)
def test_every_route_needs_a_token(web, token):
    statuses = {route: web.caller(token)(*route, BODY).status_code for route in routes(web)}

    assert len(statuses) > 20 and set(statuses.values()) == {401}


def test_anothers_game_is_answered_as_one_that_does_not_exist(web):
    save, guest = web.owner.start()["save"], web.guest()

    for name in save, "no-such-game":
        answers = [guest(*route, BODY) for route in routes(web, "/api/games/{save}", name)]
        assert {(each.status_code, each.json()["detail"]) for each in answers} == {
            (404, "You have no such game.")
        }
    assert guest.ok("GET", "/games") == [] != web.owner.ok("GET", "/games")


def test_settings_are_the_owners_alone(web):
    assert {web.guest()(*route, BODY).status_code for route in routes(web, "/api/settings")} == {403}


def test_a_model_is_stored_tried_and_used_at_once_and_its_key_never_comes_back(
    open_web, server, home, monkeypatch
):
    for name in "GAMEMASTER_MODEL", "OPENAI_API_KEY", "OPENAI_BASE_URL":
        monkeypatch.delenv(name)
    web, change = (
        open_web("# mine\n"),
        {"service": "openai", "name": "fake", "address": server.url, "key": KEY},
    )

    stored = web.owner.ok("PUT", "/settings/model", change)
    web.owner.ok("PUT", "/settings/story", {"voice": "classic", "story": "brief"})
    web.owner("PUT", "/settings/model", {"key": KEY})

    assert stored["model"] == "openai:fake" and "answers" in stored["remarks"][0]
    assert web.owner.start()["view"]["source"] in ("model", "mixed")
    assert web.owner.ok("GET", "/settings")["story"] == "brief" and KEY not in "".join(web.owner.heard)
    assert all(words in (home / "settings.toml").read_text() for words in ("# mine", KEY, '"brief"'))


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8420", "Origin": "http://localhost:8420"}, 200),
        ({"Host": "[::1]:8420"}, 200),
        ({"Host": "192.168.1.5:8420"}, 200),
        ({"Host": "Cards.Example.org", "Origin": "https://cards.example.org"}, 200),
        ({"Host": "rebound.example"}, 403),
        ({"Host": "cards.example.org.rebound.example"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:9999"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_a_request_must_name_this_server_and_come_from_its_page(open_web, headers, status):
    web = open_web('[web]\naddress = "https://cards.example.org/"')

    response = web.owner("GET", "/games", **headers)

    assert response.status_code == status
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_a_body_past_the_limit_is_refused(web):
    assert web.owner("POST", "/games", {"game": "arena", "theme": "x" * MAX_BODY}).status_code == 413


def test_a_guest_has_a_members_caps_and_the_owner_none(open_web):
    web = open_web("[discord]\ngames_per_member = 1\n[web]\nrequests_a_minute = 3")
    guest, wanted = web.guest(), {"game": "arena"}

    assert [guest("POST", "/games", wanted).status_code for _ in range(4)] == [200, 422, 422, 429]
    assert [web.owner("POST", "/games", wanted).status_code for _ in range(4)] == [200] * 4
    assert web.guest("Cy")("POST", "/games", wanted).status_code == 200


def test_a_guests_tokens_are_capped_and_the_owners_are_not(open_web, server, simple_cards):
    web = open_web("[discord]\ndaily_tokens_per_member = 10")

    assert web.guest().start(theme="muses")["view"]["source"] == "offline" and not server.requests
    assert web.owner.start(theme="muses")["view"]["source"] == "model"


def test_a_guest_needs_a_living_link_unless_anyone_is_admitted(open_web):
    web = open_web()
    code = web.owner.ok("POST", "/links", {"game": "arena", "name": "Ann"})["code"]
    arrivals = [{"name": "Bob", "code": each} for each in (None, "guessed", code)]
    assert [web.stranger("POST", "/guests", each).status_code for each in arrivals] == [403, 404, 200]

    web = open_web('[web]\nguests = "Anyone"\nnew_guests_an_hour = 2')
    assert [web.stranger("POST", "/guests", {"name": "Bob"}).status_code for _ in "123"] == [200, 200, 429]


def test_the_owners_token_is_private_and_lasts_and_a_guests_is_not_stored(open_web, home):
    web = open_web()
    token = web.guest().token

    assert open_web().caller(token).ok("GET", "/me")["name"] == "Bob"
    assert open_web().owner.token == web.owner.token and (home / "web-token").stat().st_mode & 0o077 == 0
    assert not any(token.encode() in file.read_bytes() for file in home.glob("gamemaster.db*"))
