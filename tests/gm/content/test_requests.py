"""Stored requests: who pays for an answer, and what the others get."""

import json
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from gm.content import lease
from gm.content.game_content import ContentServices
from gm.content.random_theme import ThemeAnswer
from gm.llm.request import Prompt, Request
from gm.settings import load_settings
from gm.store.requests import RequestId
from gm.store.store import Store
from gm.store.usage import Payer
from tests.gm.llm.server import Say, is_prose, text_of

REQUEST = Request(Prompt("theme", {"examples": ["owls"]}, 40), ThemeAnswer, key="theme")
ID = RequestId(1, "theme")


def until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("it never happened")


def asked(server):
    """How often each request for content was sent."""
    return Counter(text_of(body) for body in server.requests if not is_prose(body))


@pytest.fixture
def store(gamemaster):
    """It holds one Arena game, which has no theme yet."""
    gamemaster("play", "--save", "game", "--seed", 1, "--level", 1, "--model", "offline")
    return Store(load_settings().database)


@pytest.fixture
def worker(server, store):
    """Makes that game's content as another process would: it shares only the database."""
    return lambda: ContentServices(load_settings(), Store(load_settings().database)).for_game(1, Payer(1))


@pytest.fixture
def held(server):
    """The model holds its first answer back until this is set."""
    server.script.append(Say(wait_for=(go := threading.Event())))
    yield go
    go.set()


@pytest.fixture
def process(server):
    """Starts a terminal on the save. `answer` types a line, if given one, and reads the next answer."""

    def start():
        command = [sys.executable, "-m", "gm", "play", "--save", "game", "--json"]
        started = stack.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        )
        stack.callback(started.kill)
        started.type = lambda line: print(line, file=started.stdin, flush=True)
        started.answer = lambda: json.loads(started.stdout.readline())
        return started

    with ExitStack() as stack:
        yield start


def both_want_the_deck(server, process):
    """Two terminals: the first is asking the model, and the second has loaded the game since."""
    first, second = process(), process()
    first.answer(), second.answer()
    first.type("muses")
    until(lambda: server.requests)
    second.type("owls")  # stale, so it goes on with the game as it now is
    return first, second


@pytest.mark.slow
def test_two_processes_send_each_request_once(store, server, process, held):
    first, second = both_want_the_deck(server, process)
    claimed = store.db.value("SELECT lease_ends FROM requests")
    until(lambda: time.time() > claimed + 2 or len(server.requests) > 1)  # only renewals keep it now

    held.set()

    views = [terminal.answer()["view"] for terminal in (first, second)]
    assert views[0] == views[1] and views[0]["source"] == "model"
    assert list(asked(server).values()) == [1, 1, 1]  # two decks and a terrain


@pytest.mark.slow
def test_when_the_holder_is_killed_the_other_finishes(store, server, process, held):
    first, second = both_want_the_deck(server, process)

    first.kill()

    view = second.answer()["view"]
    assert (view["phase"], view["source"], view["player"]["theme"]) == ("action", "model", "muses")
    assert list(asked(server).values()) == [2, 1, 1]


def test_a_request_is_stored_before_it_is_answered_and_someone_outside_may_answer(
    worker, store, server, held
):
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(worker().ask, REQUEST)
        until(lambda: server.requests)
        stored = store.requests.get(ID)
        assert store.requests.answer(ID, '{"Theme": "From outside", "cost": 0}')
        held.set()

    assert stored.answer is None and stored.prompt in text_of(server.requests[0])
    assert json.loads(stored.answer_schema)["required"] == ["theme"]
    assert answer.result().theme == worker().ask(REQUEST).theme == "From outside"


def test_a_stored_answer_is_checked(worker, store, server):
    store.requests.add(ID, "", "")
    store.requests.answer(ID, '{"theme": ""}')
    content = worker()

    assert content.ask(REQUEST) is None
    assert "must not be empty" in content.notices()[0] and not server.requests


def test_a_failure_is_paid_for_once_and_told_to_all(worker, server):
    server.rule = lambda body: Say(ending="refusal")
    first, second = worker(), worker()

    assert first.ask(REQUEST) is second.ask(REQUEST) is None

    assert len(server.requests) == 1
    assert "it refused" in first.notices()[0] and "it refused" in second.notices()[0]


def test_a_prefetch_that_failed_is_asked_for_again(worker, server):
    server.script.append(Say(ending="refusal"))
    early, done = worker(), threading.Event()
    early.ahead("theme", lambda: (early.ask(REQUEST), done.set()))
    assert done.wait(60)

    assert worker().ask(REQUEST).theme == "Invented Muses"


def test_giving_up_frees_the_request_at_once(worker, store, server, held, monkeypatch):
    monkeypatch.setattr(lease, "SECONDS", 3600)
    holder, waiter = worker(), worker()
    with ThreadPoolExecutor() as pool:
        holding = pool.submit(holder.ask, REQUEST)
        until(lambda: server.requests)
        waiter.give_up()
        assert waiter.ask(REQUEST) is None and store.requests.get(ID).is_leased
        holder.give_up()

    assert holding.result() is None and not store.requests.get(ID).is_leased
    assert worker().ask(REQUEST).theme == "Invented Muses"


def test_a_lease_has_one_holder_until_it_ends(store):
    requests = store.requests
    requests.add(ID, "", "")

    assert requests.claim(ID, "crashed", -1) and requests.claim(ID, "ann", 3600)
    requests.renew(ID, "crashed", -1)
    requests.release(ID, "crashed")

    assert not requests.claim(ID, "bob", 3600)


def test_a_deleted_game_asks_for_nothing(worker, gamemaster, server):
    gamemaster("delete", "game", "--yes")

    assert worker().ask(REQUEST) is None and not server.requests


def test_a_reroll_is_a_new_request_and_a_typed_line_is_none(store, server, gamemaster):
    ran = gamemaster("play", "--theme", "Ancient Dragons", "--json", typed="reroll\nwrap it all up\n")

    first, second = ({card["name"] for card in line["view"]["deck"]} for line in ran.lines[:2])
    assert not first & second and ran.lines[1]["view"]["source"] == "model"
    assert "Did you mean" in ran.lines[2]["error"]
    assert not store.db.query("SELECT key FROM requests WHERE key LIKE 'interpret%'")


def test_an_offline_game_stores_no_request(store, gamemaster):
    assert gamemaster("play", "--save", "game", "--json", typed="muses\n").lines[-1]["view"]["deck"]

    assert not store.db.query("SELECT key FROM requests")
