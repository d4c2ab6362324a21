"""What the options, the people and their Ranks make of a new game."""

import time

import pytest

from engine.animagica.game import GAME
from engine.animagica.rules import CLASSIC
from gm.games.animagica.kit import KIT
from gm.games.animagica.ranks import finest, rank_of
from gm.games.blocks import plain
from gm.games.kit import Setup
from gm.settings import load_settings
from gm.table.table import Table
from tests.engine.animagica.positions import play


@pytest.fixture
def host():
    return Table(load_settings())


@pytest.fixture
def start(host):
    return lambda **setup: KIT.rules.start(Setup(1, **setup), host.content_services.for_game(1))


def test_only_a_quick_game_has_an_early_toll(start):
    assert [start(options=options).rules.toll(8) for options in ({}, {"quick": "on"})] == [0, 9]


def test_the_classic_game_has_its_rules_clans_cards_and_bots(start):
    state = start(options={"classic": "on", "clan": "Bears"}, ranks=(2000,))
    lin = next(card for card in state.cards if card.name == "Bamboo Lin")

    assert (state.rules.tolls, state.rules.independent_lanes, state.level) == (CLASSIC.tolls, False, None)
    assert len({clan.element for clan in state.clans}) == 4
    assert lin.enchantment[:4] == ("buy", "boost", "health", 4)


@pytest.mark.parametrize(
    ("ranks", "chosen", "level"),
    [((1000,), None, 3), ((0,), None, 1), ((1120, 1240), None, 6), ((9000,), None, 10), ((1500,), 2, None)],
)
def test_bots_match_the_peoples_rank_unless_a_level_is_chosen(start, ranks, chosen, level):
    assert GAME.level(start(people=("A", "B")[: len(ranks)], ranks=ranks, level=chosen), 7) == level


def test_rank_earns_vanities(start):
    view = GAME.view(start(people=("A", "B"), ranks=(1069, 1070)), 0)

    assert [finest("board", rank_of(view, seat)).name for seat in (0, 1)] == ["Sacred Sand", "Mossy Grove"]
    assert "Vanities, at Rank 1069" in plain(KIT.presenter.commands["vanities"].show(view, ""))


def test_the_board_claims_no_change_of_rank(start):
    state = start()
    play(state, "concede")
    for seat in GAME.actors(state):
        play(state, "ready", seat=seat)

    assert plain(KIT.presenter.board(GAME.view(state, 0)))[-1] == "You finish 8th."


def test_in_hot_seat_each_person_has_an_hourglass(host, monkeypatch):
    def wait(seconds):
        now = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: now)
        save = host.expire("game").save
        return save.state.turn, save.awaited[0], round(save.row.deadline - now)

    host.create("game", "animagica", Setup(1, ("Ann", "Bo"), level=1, options={"timer": "on"}, hot_seat=True))
    host.advance("game")

    assert wait(91) == (1, 1, 90)
    assert wait(91) == (2, 0, 105)
    assert wait(100) == (2, 0, 5)
    host.play(host.load("game"), 0, [("ready",)])
    assert wait(0) == (2, 1, 105)


@pytest.mark.parametrize(
    ("flags", "last_words"),
    [(("--seed", 11), "This game is unranked, so your Rank stays as it was."), ((), "Your Rank is now 960.")],
)
def test_the_terminal_says_whether_the_game_was_ranked(gamemaster, flags, last_words):
    ran = gamemaster("play", "animagica", "--option", "quick=on", *flags, typed="concede\n")

    assert ran.out.rstrip().endswith(last_words)
