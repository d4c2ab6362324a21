"""Links, and what each person at a table is sent."""

import time

import pytest

from gm.games import GAMES
from gm.table.table import Table
from gm.web.wire import update_json
from tests.gm.conftest import KEY


def seated(web, game):
    """The host, a guest, someone who watches, and their game."""
    guest, watcher = web.guest(), web.guest("Cy")
    code = web.owner.ok("POST", "/links", {"game": game, "name": "Ann"})["code"]
    guest.ok("POST", f"/links/{code}/seat", {"name": "Bob"})
    save = web.owner.ok("POST", f"/links/{code}/start")["save"]
    assert watcher.ok("GET", f"/links/{code}")["save"] is None
    assert watcher.ok("POST", f"/links/{code}/seat", {"name": "Cy"})["save"] == save
    return web.owner, guest, watcher, save


@pytest.mark.parametrize("game", GAMES)
def test_a_link_seats_friends_and_then_lets_others_watch(web, game):
    host, guest, watcher, save = seated(web, game)

    updates = [user.ready(save) for user in (host, guest, watcher)]

    assert [update["seat"] for update in updates] == [0, 1, None]
    assert [(each["name"], each["is_me"]) for each in updates[1]["people"]] == [("Ann", False), ("Bob", True)]
    assert updates[2]["choices"] == [] and watcher.act(updates[2], "concede").status_code == 404
    assert watcher("POST", f"/games/{save}/link").status_code == 404
    assert guest("DELETE", f"/games/{save}").status_code == 422


def test_a_lobby_holds_eight_and_only_its_host_starts_it_early(web):
    code = web.owner.ok("POST", "/links", {"game": "animagica", "name": "Ann"})["code"]
    guests = [web.guest() for _ in range(8)]
    guests[0].ok("POST", f"/links/{code}/seat", {"name": "Bob"})
    assert guests[0]("POST", f"/links/{code}/start").status_code == 422

    links = [guest.ok("POST", f"/links/{code}/seat", {"name": "Bob"}) for guest in guests]

    assert [link["is_seated"] for link in links] == [True] * 7 + [False]
    assert [link["has_begun"] for link in links] == [False] * 6 + [True] * 2


def test_a_lobby_lapses_or_is_left_and_discord_never_hears_of_it(web, monkeypatch):
    left, lapsed = (web.owner.ok("POST", "/links", {"game": "arena", "name": "Ann"})["code"] for _ in "12")
    web.owner("DELETE", f"/links/{left}/seat")
    assert [web.stranger("GET", f"/links/{code}").status_code for code in (left, lapsed)] == [404, 200]

    monkeypatch.setattr(time, "time", lambda now=time.time(): now + 3601)  # noqa: B008

    assert web.stranger("GET", f"/links/{lapsed}").status_code == 404
    assert web.site.service.lobbies.overdue() == []


def test_nobody_is_sent_anothers_cards_ids_or_keys(open_web, monkeypatch):
    """Every answer and every streamed update of a duel, at the moment when it is sent."""
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    web = open_web()
    service, table = web.site.service, Table(web.site.service.settings)
    *callers, save = seated(web, "arena")
    users = [web.site.credentials.user_of(caller.token) for caller in callers]
    streamed = [service.current(user, save) for user in users]
    themes, played, checked = ["theme Roman legion", "theme dinosaurs"], set(), 0

    while not (updates := [caller.ready(save) for caller in callers])[0]["over"]:
        seat = 0 if updates[0]["choices"] else 1
        line = themes.pop(0) if themes else updates[seat]["choices"][0]["line"]
        events = callers[seat].act(updates[seat], line).json()["events"]
        played |= {event["card"]["name"] for event in events if event["type"] == "CardPlayed"}
        state = table.load(save).state
        for place, (caller, user) in enumerate(zip(callers, users, strict=True)):
            if news := service.subscriptions.next_after(streamed[place]):
                streamed[place] = news
                caller.heard.append(update_json(news, user))
            others = [summoner for number, summoner in enumerate(state.summoners) if number != place]
            secrets = [card.flavor for other in others for card in other.deck if card.name not in played]
            secrets += [each.token for each in callers] + [user.id for user in users[1:]] + [KEY]
            sent, checked = "".join(caller.heard), checked + len(secrets)
            assert [secret for secret in secrets if secret in sent] == []
            caller.heard.clear()
        assert updates[2]["tableau"]["hand"] == [] and updates[2]["tableau"]["mana"] == 0

    assert checked > 500 and played


def test_someone_who_watches_a_solo_game_sees_no_hand_or_deck(web):
    update, watcher = web.owner.start(), web.guest()
    code = web.owner.ok("POST", f"/games/{update['save']}/link")["code"]
    watcher.ok("POST", f"/links/{code}/seat", {"name": "Bob"})

    watcher.ready(update["save"])

    flavors = [card["flavor"] for card in update["view"]["deck"]]
    assert all(flavor in "".join(web.owner.heard) for flavor in flavors if '"' not in flavor)
    assert not any(flavor in "".join(watcher.heard) for flavor in flavors)
