"""`act`, `Update` and `subscribe`."""

import json
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from gm.errors import BadInput, Stale
from gm.games import GAMES
from gm.games.blocks import plain
from gm.games.kit import Setup
from gm.service import (
    LOCAL_USER,
    Action,
    GameService,
    Login,
    NewGame,
    NotSeated,
    Proposed,
    Story,
    Unreachable,
)
from gm.settings import load_settings
from gm.table.table import Table
from tests.gm.llm.server import Say, is_prose, text_of

DRAGONS = NewGame(game="arena", themes=("Ancient Dragons",), seed=3)


@pytest.fixture
def service(home):
    return GameService(load_settings())


def ready(service, update):
    *_, update = update, *service.until_ready(update)
    return update


def act(service, update, line, user=LOCAL_USER):
    return service.act(user, update.save, Action(line=line, decision=update.decision))


def member(service, handle, community="club"):
    return service.sign_in(Login(kind="discord", handle=handle), handle, community)


@pytest.mark.parametrize("game", GAMES)
def test_each_choice_is_made_by_its_id_or_its_line(service, game):
    new = NewGame(game=game, themes=("Alley Cats",), seed=1, level=1)
    one, two = (ready(service, service.start(LOCAL_USER, new)) for _ in "12")
    choice = one.choices[0]

    clicked = service.act(LOCAL_USER, one.save, Action(choice=choice.id))
    typed = act(service, two, choice.line)

    assert clicked.events and clicked == replace(typed, save=one.save, game_id=one.game_id, tips=clicked.tips)
    assert clicked.screens.board == typed.screens.board != ()
    assert (clicked.view, clicked.log) == (typed.view, typed.log)


def test_while_content_is_made_there_are_no_choices(service):
    first = service.start(LOCAL_USER, DRAGONS)

    assert (first.waiting, first.choices) == (True, ())
    assert "end" in [choice.line for choice in ready(service, first).choices]


def test_a_subscriber_hears_of_a_move_made_by_another_process(service):
    first = ready(service, service.start(LOCAL_USER, DRAGONS))
    updates = service.subscribe(LOCAL_USER, first.save, first.revision)
    assert next(updates).events == ()

    command = [sys.executable, "-m", "gm", "play", "--save", first.save, "--json"]
    theirs = json.loads(subprocess.check_output(command, input="end\n", text=True).splitlines()[-1])

    heard = next(updates)
    assert (heard.revision, heard.whole) == (first.revision + 1, False)
    assert (heard.view, list(heard.events)) == (theirs["view"], theirs["events"])
    assert heard.story.text


def test_a_cursor_gives_all_that_followed_it_and_a_gap_gives_a_whole_view(service):
    first = ready(service, service.start(LOCAL_USER, DRAGONS))
    second = act(service, first, "end")
    third = act(service, second, "rename 1 to Smoky")

    caught_up = next(service.subscribe(LOCAL_USER, first.save, first.revision))
    assert caught_up.events == second.events + third.events

    undone = act(service, third, "undo")
    assert undone.revision > third.revision and undone.view == second.view
    for cursor in third.revision, undone.revision + 1, None:
        update = next(service.subscribe(LOCAL_USER, first.save, cursor))
        assert (update.whole, update.events, update.view) == (True, (), second.view)


def test_a_subscriber_sees_a_story_grow_and_it_is_then_stored(server):
    service, gate = GameService(load_settings()), threading.Event()
    first = ready(service, service.start(LOCAL_USER, DRAGONS))
    server.rule = lambda body: Say("It begins.", wait_for=gate) if is_prose(body) else Say()
    moved = act(service, first, "end")
    updates = service.subscribe(LOCAL_USER, first.save, moved.revision)

    assert not next(updates).story.finished
    gate.set()

    assert next(update for update in updates if update.story.finished).story.text == "It begins."
    assert GameService(load_settings()).current(LOCAL_USER, first.save).story.text == "It begins."


def test_a_story_that_the_game_has_left_behind_is_given_up(server):
    service, asked = GameService(load_settings()), threading.Event()
    first = ready(service, service.start(LOCAL_USER, DRAGONS))

    def silent_once(body):
        if not is_prose(body):
            return Say()
        return Say("Later.") if asked.is_set() else asked.set() or Say(ending="silence")

    server.rule = silent_once
    earlier = act(service, first, "end")
    assert asked.wait(30)

    later = act(service, earlier, "end")

    assert server.hung_up.acquire(timeout=30)
    assert not any(story.finished for story in service.story_of(earlier))
    assert [later.story, *service.story_of(later)][-1].text == "Later."


def test_a_fault_in_the_background_reaches_whoever_waits(service, write):
    write("themes/offline/rivals.toml", "rivals = 7")

    with pytest.raises(BadInput, match=r"rivals\.toml"):
        ready(service, service.start(LOCAL_USER, DRAGONS))


def test_a_game_is_its_players_alone(service):
    ann, bob = member(service, "1"), member(service, "2")
    game = ready(service, service.start(ann, DRAGONS))

    for attempt in service.current, service.open, lambda *who: next(service.subscribe(*who)):
        with pytest.raises(NotSeated):
            attempt(bob, game.save)
    with pytest.raises(NotSeated):
        act(service, game, "end", bob)
    with pytest.raises(BadInput, match="another player's"):
        service.current(ann, game.save, seat=1)
    assert member(service, "1").id == ann.id != "1"


def test_a_move_for_a_decision_that_has_passed_is_stale_but_a_look_is_not(service):
    first = ready(service, service.start(LOCAL_USER, DRAGONS))
    act(service, first, "end")

    for line in "end", "concede", "undo":
        with pytest.raises(Stale):
            act(service, first, line)
    assert "Your deck" in plain(act(service, first, "deck").reply.blocks)[0]


@pytest.mark.parametrize("at_home", [True, False])
@pytest.mark.parametrize(
    ("choices", "ranked"),
    [
        ({}, True),
        ({"daily": True}, True),
        ({"campaign": "easy"}, True),
        ({"seed": 1}, False),
        ({"level": 1}, False),
        ({"match": 3}, False),
        ({"players": 2}, False),
        ({"ranked": False}, False),
    ],
    ids=str,
)
def test_one_rule_says_what_is_ranked_and_who_has_hints(service, table, at_home, choices, ranked):
    user = LOCAL_USER if at_home else member(service, "1")
    game = ready(service, service.start(user, NewGame(game="arena", **choices)))
    has_hints = "players" not in choices and (at_home or not ranked)

    assert (table.load(game.save).row.ranked, game.may_hint) == (ranked, has_hints)
    if has_hints:
        assert plain(act(service, game, "hint", user).reply.blocks)[0].startswith("Hint:")
    else:
        with pytest.raises(BadInput, match="no hints"):
            act(service, game, "hint", user)


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("Help!", "help"),
        ("hint please", "hint"),
        ("Rules trample.", "rules"),
        ("ＬＯＧ", "log"),
        ("?", "help"),
    ],
)
def test_a_command_is_understood_however_it_is_dressed(service, line, command):
    game = ready(service, service.start(LOCAL_USER, DRAGONS))

    assert act(service, game, line).reply.command == command


def test_tips_and_notices_are_stored_in_the_same_step_as_their_move(server, monkeypatch):
    server.rule = lambda body: Say(ending="refusal")
    actor, other = GameService(load_settings()), GameService(load_settings())
    heard, advance = [], Table.advance

    def advance_and_look(table, name, watcher=None):
        report = advance(table, name, watcher)
        heard.append(other.current(LOCAL_USER, name, since=0))
        return report

    monkeypatch.setattr(Table, "advance", advance_and_look)

    update = ready(actor, actor.start(LOCAL_USER, DRAGONS))

    assert update.tips and update.notices
    assert (heard[0].tips, heard[0].notices) == (update.tips, update.notices)


def test_what_went_wrong_with_a_duellists_deck_is_not_told_to_the_other(server):
    service = GameService(load_settings())
    ann, bo = member(service, "1"), member(service, "2")
    server.rule = lambda body: Say(ending="refusal") if "gremlins" in text_of(body) else Say()
    setup = Setup(1, ("Ann", "Bo"), ("muses", "gremlins"))
    Table(load_settings()).create("duel", "arena", setup, [ann.id, bo.id])

    ready(service, service.open(ann, "duel"))

    assert [len(service.current(user, "duel", since=0).notices) for user in (ann, bo)] == [0, 1]


def test_a_proposal_stays_one_when_a_notice_joins_it(server, write):
    write("prompts/interpret.j2", "{% broken")
    service = GameService(load_settings())
    game = ready(service, service.start(LOCAL_USER, DRAGONS))

    with pytest.raises(Proposed, match=r"Did you mean.*interpret\.j2"):
        act(service, game, "let them come to us")


def test_a_story_ends_unfinished_when_the_database_goes_down(service, monkeypatch):
    update = replace(service.start(LOCAL_USER, DRAGONS), story=Story(revision=0, text="It", finished=False))
    ready(service, update)

    def down(*arguments):
        raise Unreachable("Down.")

    monkeypatch.setattr(service._store.games, "numbered_note", down)

    assert list(service.story_of(update)) == []
