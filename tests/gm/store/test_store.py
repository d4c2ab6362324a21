"""Every method of the store, on SQLite and on a real PostgreSQL."""

import inspect
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Barrier, BrokenBarrierError
from unittest.mock import ANY

import pytest

from gm.errors import BadInput, Stale
from gm.settings import load_settings
from gm.store.address import Postgres
from gm.store.community import Running, Standing
from gm.store.games import MAX_SEED, Conflict, GameRow, Seat
from gm.store.invitations import Invitation
from gm.store.jobs import LEASE_SECONDS, Job
from gm.store.logs import Entry
from gm.store.places import Place
from gm.store.requests import RequestId
from gm.store.results import ResultRow
from gm.store.store import Store
from gm.store.usage import CapReached, Caps, Payer, Total

SNOWFLAKE = 1456074443980800016
NOW = 1798227015.123456
TOMORROW = 24 * 3600
LOBBY = Invitation("guild", SNOWFLAKE, "arena", "", ("ann",), None, NOW)


@pytest.fixture
def store(either_database):
    return Store(load_settings().store_address)


@pytest.fixture
def race(store, monkeypatch):
    """Runs calls at once. Each waits before its first write until all have read, or a lock keeps one away."""

    def race(*calls):
        barrier, run = Barrier(len(calls), timeout=0.3), store.db.run

        def run_in_step(sql, parameters):
            if not sql.startswith("SELECT"):
                with suppress(BrokenBarrierError):
                    barrier.wait()
            return run(sql, parameters)

        with monkeypatch.context() as patch, ThreadPoolExecutor(len(calls)) as pool:
            patch.setattr(store.db, "run", run_in_step)
            return [future.exception() or future.result() for future in [pool.submit(c) for c in calls]]

    return race


def new_game(store, name="Game", members=("ann", None), **changes):
    row = GameRow(
        name=name,
        game="arena",
        rules_version=1,
        seed=MAX_SEED,
        seats=tuple(Seat(member, 3) for member in members),
        snapshot="now",
        decisions=(0,) * len(members),
        guild="guild",
        updated=NOW,
        **changes,
    )
    return store.games.create(row, "opening", notes={"imported": "yes"})


def moved(store, row, *seats, results=(), **changes):
    entries = [Entry(seat, "end", None, "[]") for seat in seats]
    return store.games.update(replace(row, length=row.length + len(seats), **changes), entries, results)


def result(game_id, member="ann", score=1, change=0, unlocks=None):
    return ResultRow(
        game_id, 0, member, "guild", "arena", "Game", "", score, "won", change, unlocks, True, NOW
    )


def test_this_module_calls_every_method(tmp_path):
    store, source = Store(tmp_path / "store.db"), Path(__file__).read_text(encoding="utf-8")
    parts = {"store": store} | {name: part for name, part in vars(store).items() if name != "db"}
    methods = [
        f"{name}.{method}("
        for name, part in parts.items()
        for method, _ in inspect.getmembers(part, inspect.ismethod)
        if not method.startswith("_")
    ]

    assert [method for method in methods if method not in source] == []


def test_a_game_is_found_by_its_name_in_any_case(store):
    games, row = store.games, new_game(store, deadline=NOW, ranked=True)

    assert games.get("gAME") == row
    assert (games.id_of("game"), games.name_of(row.id), games.opening(row)) == (row.id, "Game", "opening")
    assert games.listing() == games.listing("ann") != games.listing("bo") == []
    assert (games.overdue(NOW, not_of="bo"), games.overdue(NOW, not_of="ann")) == (["Game"], [])
    assert games.overdue(NOW - 0.001, not_of="bo") == []
    with pytest.raises(BadInput, match="already exists"):
        new_game(store, "GAME")
    assert (games.revisions([row.id, row.id + 1]), games.revisions([])) == ({row.id: row.revision}, {})
    games.delete(row.id)
    assert (games.exists("Game"), games.revision(row.id)) == (False, None)
    assert new_game(store).id != row.id


@pytest.mark.parametrize("over", [False, True])
def test_a_log_reads_the_same_while_it_runs_and_once_it_is_packed(store, over):
    games, first = store.games, moved(store, new_game(store), 0, 1)
    games.set_voice(replace(first, voice="noir"))
    row = moved(store, first, 0, 0, None, over=over, snapshot="later")

    assert games.get("Game") == row
    assert (row.voice, games.revision(row.id), games.opening(row)) == ("noir", 2, "opening")
    assert [(entry.seat, entry.revision) for entry in games.log(row, 1)] == [
        (1, 1),
        (0, 2),
        (0, 2),
        (None, 2),
    ]
    assert (games.log_since(row, 1), games.log_since(row, 2)) == (games.log(row, 2), [])
    assert games.log_since(first, 0) == games.log(first) == games.log(row)[:2]
    assert [games.latest_run(row.id, seats) for seats in ([0], [1], [0, 1], [5])] == [2, 1, 2, 0]
    again = moved(store, row)
    assert (games.log(again), games.opening(again)) == (games.log(row), "opening")


def test_a_log_that_an_undo_has_cut_is_not_called_damaged(store):
    row = moved(store, new_game(store), 0, 0)
    store.games.update(replace(row, length=1, undone_at=2), ())

    with pytest.raises(Stale):
        store.games.log(row)


def test_of_two_commits_one_is_stored_with_its_result(store, race):
    row = new_game(store)

    outcomes = race(*(lambda n=n: moved(store, row, n, results=[result(n, score=n)]) for n in (0, 1)))

    assert sorted(isinstance(outcome, Conflict) for outcome in outcomes) == [False, True]
    (entry,) = store.games.log(store.games.get("Game"))
    assert [won.score for won in store.results.history("ann")] == [entry.seat]


def test_a_finished_game_keeps_no_requests(store):
    row = new_game(store)
    store.requests.add(id := RequestId(row.id, "deck"), "", "")

    row = moved(store, row, 0)
    assert store.requests.get(id)
    moved(store, row, 0, over=True)
    assert store.requests.get(id) is None


def test_notes(store):
    games, game = store.games, new_game(store).id
    assert (games.note(game, "imported"), games.numbered_note(game, "imported")) == ("yes", None)

    games.set_note(game, "imported", "100% sure?")
    games.set_note(game + 1, "of no game", "")
    for revision in 2, 3, 1:
        games.keep_newer_note(game, "story", revision, f"story {revision}")

    assert (games.note(game, "imported"), games.numbered_note(game, "story")) == (
        "100% sure?",
        (3, "story 3"),
    )
    games.delete_note(game, "story")
    assert games.numbered_note(game, "story") is None


def test_places(store):
    places, game, place = store.places, new_game(store).id, Place(SNOWFLAKE, SNOWFLAKE + 1, True)
    places.set(game, Place(1, 1, False))
    assert places.game_in(1) is None

    places.set(game, place)

    assert (places.of(game), places.of_member("ann"), places.game_in(SNOWFLAKE)) == (place, [place], "Game")


def test_results_give_a_rating_unlocks_and_a_leaderboard(store):
    results, community = store.results, store.community
    rows = [result(1, change=-2000), result(2, change=30, unlocks="hard"), result(3, "bo", 5, 40)]
    for row in *rows, result(1, score=99):
        results.record(row)

    assert results.history("ann") == rows[:2]
    assert (results.rating("ann", "arena"), results.unlocked("ann", "arena")) == (0 + 30, {"hard"})
    bo, ann = Standing("", "bo", "won", 1, 40), Standing("", "ann", "won", 2, -2000 + 30)
    assert community.leaderboard("guild", "arena", 5) == [bo, ann]
    assert community.leaderboard("guild", "arena", 5, "ann") == [ann]
    assert (community.unrank("guild", "arena", "bo"), results.rating("bo", "arena")) == (1, 1000)


def test_a_servers_games(store):
    community = store.community
    new_game(store, "done", over=True)
    new_game(store, "a_duel", ("ann", "bo"))
    duel = Running(ANY, "a_duel", "", False)

    assert community.games_of("ann", "guild") == [duel, Running(ANY, "done", "", True)]
    assert [community.running_in("guild", part, 5) for part in ("", "_du", "%")] == [[duel], [duel], []]
    assert (community.count_running("guild"), community.shared_game_of("bo")) == (1, "a_duel")


def test_a_login_gets_one_user(store, race):
    users = store.users
    (ann,) = set(race(*[lambda: users.sign_in("discord", "42")] * 2))
    users.set_name(ann, "Ann")

    assert (users.find("discord", "42"), users.handle(ann, "discord"), users.name(ann)) == (ann, "42", "Ann")
    assert users.find("web", "42") is users.handle(ann, "web") is None
    assert len({ann, "42", users.sign_in("web", "42")}) == 3


@pytest.mark.parametrize("comes_back", [False, True])
def test_forgetting_keeps_only_the_login_and_only_for_the_day(store, comes_back):
    ann, now, place = store.users.sign_in("discord", "42"), time.time(), Place(1, 2, True)
    store.users.set_name(ann, "Ann")
    store.places.set(new_game(store, members=(ann,)).id, place)
    store.results.record(result(1, ann))
    store.usage.reserve(Payer(member=ann), Caps(), "deck", "model", False, 1)
    lobby = store.invitations.create(replace(LOBBY, members=(ann, "bo")))

    assert store.community.forget(ann, time.time()) == [place]
    store.community.finish_forgetting(now)

    assert (store.users.name(ann), store.games.listing(), store.results.history(ann)) == (None, [], [])
    assert store.invitations.get(lobby.id).members == ("bo",)
    assert [total.name for total in store.usage.totals(by_member=True)] == ["42"]
    if comes_back:
        new_game(store, members=(ann,))
    store.community.finish_forgetting(time.time() + TOMORROW)
    assert [total.name for total in store.usage.totals(by_member=True)] == ["forgotten"]
    assert store.users.find("discord", "42") == (ann if comes_back else None)


def test_facts_lose_no_amendment_and_happen_first_once(store, race):
    store.set_fact("server", "words", "old")
    store.set_fact("server", "words", "")

    race(*(lambda word=word: store.amend_fact("server", "words", lambda old: old + word) for word in "ab"))

    assert sorted(store.fact("server", "words")) == ["a", "b"]
    assert sorted(race(*[lambda: store.first_time("ann", "tip")] * 2)) == [False, True]


def test_a_challenge_is_for_the_challenged(store):
    invitations = store.invitations
    id = invitations.create(replace(LOBBY, challenged="bo")).id
    invitations.set_message(id, SNOWFLAKE)

    assert invitations.accept(id, "cy") is invitations.leave(id, "cy") is None
    accepted = invitations.accept(id, "bo")
    assert accepted == replace(LOBBY, members=("ann", "bo"), challenged="bo", message=SNOWFLAKE, id=id)
    assert invitations.in_guild("guild") == invitations.overdue(NOW) == [accepted]
    assert invitations.lobbies("guild", "arena") == []
    invitations.leave_all("bo")
    assert invitations.get(id) is invitations.accept(id, "bo") is None


def test_of_two_who_take_an_invitation_one_gets_it(store, race):
    lobby = store.invitations.create(LOBBY)

    taken = race(*[lambda: store.invitations.take(lobby.id)] * 2)

    assert taken in ([lobby, None], [None, lobby])


def test_an_invitation_by_link_is_found_by_its_code_alone(store):
    lobby = store.invitations.create(replace(LOBBY, code="secret"))

    assert (store.invitations.with_code("secret"), store.invitations.with_code("other")) == (lobby, None)
    assert store.invitations.lobbies(lobby.guild, lobby.game) == []
    other = store.invitations.create(LOBBY)
    store.invitations.drop_lapsed_links(lobby.deadline + 1)
    assert store.invitations.in_guild(lobby.guild) == [other]


def test_of_two_who_follow_a_link_to_the_last_seat_one_gets_it(store, race):
    lobby = store.invitations.create(replace(LOBBY, code="secret", members=("ann",)))

    seated = race(*(lambda member=member: store.invitations.join(lobby.id, member, 2) for member in "bc"))

    assert seated.count(None) == 1 and len(store.invitations.get(lobby.id).members) == 2


def test_a_game_keeps_its_first_link_and_takes_its_watchers_with_it(store, race):
    row, bo = new_game(store), store.users.sign_in("web", "bo")

    first, second = race(*(lambda code=code: store.watchers.link(row.id, code) for code in "ab"))
    race(*[lambda: store.watchers.add(row.id, bo)] * 2)

    assert first == second and store.watchers.game_of(first) == "Game"
    assert store.watchers.has(row.id, bo) and not store.watchers.has(row.id, "cy")
    store.games.delete(row.id)
    assert store.watchers.game_of(first) is None and not store.watchers.has(row.id, bo)


def test_a_lobby_never_passes_its_seats_and_loses_no_leaver(store, race):
    def join(member):
        new = replace(LOBBY, members=(member,))
        return store.invitations.join_lobby(new, 2, lambda lobbies: next(iter(lobbies), None))

    first = join("ann")
    race(lambda: join("ann"), lambda: join("bo"), lambda: join("cy"))

    full, other = store.invitations.in_guild("guild")
    assert sorted(full.members + other.members) == ["ann", "bo", "cy"]
    assert (full.id, len(full.members)) == (first.id, 2)
    race(*(lambda member=member: store.invitations.leave(full.id, member) for member in full.members))
    assert store.invitations.in_guild("guild") == [other]


@pytest.mark.parametrize("cap", ["game", "member", "guild", "everyone"])
def test_requests_at_once_cannot_pass_a_cap(store, race, cap):
    def reserve():
        return store.usage.reserve(Payer(1, "ann", "guild"), Caps(**{cap: 1000}), "deck", "model", False, 800)

    assert sorted(isinstance(outcome, CapReached) for outcome in race(reserve, reserve)) == [False, True]


def test_usage_is_totalled(store):
    usage = store.usage
    first = usage.reserve(Payer(1, "ann"), Caps(), "deck", "model", False, 800)
    usage.settle(first, 10, 20, 30)
    mark = usage.latest()
    usage.reserve(Payer(2, "ann"), Caps(), "deck", "model", True, 800)

    assert usage.totals() == [Total("deck", 2, 1, 10, 20, 1)]
    assert usage.totals(game_id=2) == usage.totals(after=mark) == [Total("deck", 1, 1, None, None, 1)]


def test_a_request_has_one_holder_and_one_answer(store, race):
    requests, id = store.requests, RequestId(new_game(store).id, "deck")
    for prompt in "first", "second":
        requests.add(id, prompt, "{}")

    claims = race(*(lambda holder=holder: requests.claim(id, holder, 60) for holder in "ab"))

    assert sorted(claims) == [False, True]
    holder = "ab"[claims.index(True)]
    requests.renew(id, holder, 60)
    assert requests.get(id).is_leased
    requests.release(id, holder)
    assert (requests.get(id).prompt, requests.get(id).is_leased) == ("first", False)
    assert sorted(race(*[lambda: requests.answer(id, "[]")] * 2)) == [False, True]


def test_paintings_have_a_cap_of_their_own_that_holds_in_a_race(store, race):
    def paint():
        return store.usage.reserve_image(Payer(), "brush", daily=1)

    assert sum(isinstance(outcome, CapReached) for outcome in race(paint, paint)) == 1
    assert store.usage.reserve(Payer(), Caps(everyone=10), "narration", "pen", False, 10)


def test_a_games_exchanges_go_with_it(store):
    row = new_game(store)
    charge = store.usage.reserve(Payer(row.id), Caps(), "say", "pen", True, 10)
    store.exchanges.add(row.id, charge, "Hello?", "Hello.")

    assert [(e.template, e.retry, e.prompt, e.answer) for e in store.exchanges.of(row.id)] == [
        ("say", True, "Hello?", "Hello.")
    ]
    assert (store.community.last_seed("ann", "arena"), store.community.last_seed("bo", "arena")) == (
        MAX_SEED,
        None,
    )
    store.games.delete(row.id)
    store.exchanges.add(row.id, charge, "Late.", "")
    assert store.exchanges.of(row.id) == []


def test_a_user_has_one_login_of_a_kind(store):
    ann = store.users.sign_in("discord", "1")
    for handle in "old", "new":
        store.users.set_login(ann, "web", handle)
    assert store.users.handles(ann) == {"1", "new"}

    store.users.drop_login(ann, "web")
    assert store.users.handles(ann) == {"1"}


def test_boards_are_found_by_their_last_move_and_their_deadline(store):
    row = new_game(store, deadline=NOW + 60)
    new_game(store, "Without a board", deadline=NOW + 60)
    store.places.set(row.id, Place(SNOWFLAKE, SNOWFLAKE, True))

    assert store.places.changed(NOW - 1, NOW) == [("Game", row.id, 0)] and not store.places.changed(
        NOW, NOW + 1
    )
    assert store.places.running_out(NOW, NOW + 60) == ["Game"] and not store.places.running_out(NOW, NOW + 59)


def test_a_servers_day(store):
    for name in "daily-1", "other":
        row = new_game(store, name, ranked=True, progress="match 2")
        result = ResultRow(row.id, 0, "ann", "guild", "arena", name, "", 3, "Won", 0, None, True, NOW, "Hero")
        store.results.record(result)
    store.usage.reserve(Payer(None, "ann", "guild"), Caps(), "deck", "pen", False, 10)

    assert [(each.name, each.title) for each in store.results.named_like("guild", "arena", "daily")] == [
        ("daily-1", "Hero")
    ]
    assert store.community.playing("guild", "daily") == [("ann", "")]
    store.db.write("UPDATE games SET length = 1")
    assert store.community.playing("guild", "daily") == [("ann", "match 2")]
    assert (store.community.activity("guild", NOW), store.community.activity("guild", NOW + 1)) == (
        (2, 1),
        (0, 0),
    )
    assert (store.usage.spent_today("guild"), store.usage.spent_today("other")) == ({"ann": 10}, {})


def test_a_job_goes_to_one_claimant_once_its_lease_has_run_out(store, race):
    row = store.games.update(new_game(store), [], waits=True)
    later = time.time() + LEASE_SECONDS

    assert store.jobs.claim(later - 5) == []
    assert sorted(race(*[lambda: store.jobs.claim(later)] * 2)) == [[], [Job(row.id, 1, 1)]]
    store.jobs.add(row.id, 2)
    store.jobs.drop(Job(row.id, 1, 1))
    (again,) = store.jobs.claim(later + 5)
    store.jobs.drop(again)
    assert store.jobs.claim(later + TOMORROW) == []


def test_only_old_finished_games_are_pruned_and_their_results_stay(store):
    new_game(store, "Running")
    row = new_game(store, "Ended")
    moved(store, row, 0, over=True, results=[result(row.id)])

    assert store.games.prune(time.time() - 60) == 0
    assert store.games.prune(time.time() + TOMORROW * 9999) == 1
    assert (store.games.guild_of("Running"), store.games.guild_of("Ended")) == ("guild", None)
    assert len(store.results.history("ann")) == 1


def test_what_is_done_exclusively_is_undone_together(store):
    with suppress(KeyError), store.exclusively("lock"):
        new_game(store)
        raise KeyError

    assert store.games.listing() == []


def test_a_copy_keeps_wide_numbers_and_precise_times_and_reuses_no_id(tmp_path, empty_database):
    store = Store(tmp_path / "store.db")
    row, deleted = new_game(store, ranked=True), new_game(store, "Deleted")
    store.games.delete(deleted.id)
    store.places.set(row.id, place := Place(SNOWFLAKE, SNOWFLAKE + 1, True))
    store.games.set_note(row.id, "raw", "a\0b")

    store.copy_to(empty_database)

    copy = Store(Postgres(empty_database, connections=1))
    assert (copy.games.get("game"), copy.places.of(row.id)) == (row, place)
    assert copy.games.note(row.id, "raw") == "a\ufffdb"
    assert new_game(copy, "Next").id > deleted.id
    with pytest.raises(BadInput, match="not empty"):
        store.copy_to(empty_database)


def test_whoever_opens_a_store_from_the_settings_gets_their_pool(shared_database, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_CONNECTIONS", "3")

    assert Store(load_settings().store_address).db._pool.max_size == 3
