"""What a browser is given to draw."""

import pytest

from engine.animagica.game import GAME
from engine.game import seen_by
from gm.games.animagica import animals
from gm.games.animagica.kit import KIT
from gm.games.animagica.tableau import tableau
from tests.engine.animagica.positions import CARDS, at_turn, give, next_turn, spell, table, unit


@pytest.fixture(scope="module")
def midgame():
    return at_turn(4)


def test_each_drag_from_the_market_is_a_line_that_can_be_played(midgame):
    shop = midgame.copy()
    shop.players[0].market[-1] = spell("combat_start boost(attack) 2 self", scope="position")
    view = GAME.view(shop, 0)
    shortcuts = tableau(view, ()).camp.shortcuts

    assert {each.line.split()[2] for each in shortcuts} == {"place", "cast"}
    for shortcut in shortcuts:
        state = shop.copy()
        for move in KIT.input.parse(view, shortcut.line):
            GAME.apply(state, 0, move, None)
        assert state.players[0].coins < view.me.coins


def test_an_onlooker_gets_the_boards_that_fought_and_nobodys_camp(midgame):
    state = midgame.copy()
    give(state, unit(name="Secret Weapon"), "front1")
    shown = tableau(GAME.view(state, None), ())

    assert shown.camp is None and "Secret Weapon" not in repr(shown)
    assert all(any(rung.board) and rung.tier for rung in shown.ladder)


@pytest.mark.parametrize(("seat", "outcome", "vitality"), [(0, "won", (9, 9)), (1, "lost", (9, 8))])
def test_a_duel_is_played_out_from_the_readers_side(seat, outcome, vitality):
    state = table()
    give(state, unit("melee 4/9/0"), "front1", seat=0)
    give(state, unit("melee 2/7/0"), "front1", seat=1)
    events = seen_by(next_turn(state), seat)
    shown = tableau(GAME.view(state, seat), events)
    duel = shown.duel
    mine = next(number for number, fighter in enumerate(duel.fighters) if fighter.is_mine)

    assert shown.is_duel_news and (duel.outcome, duel.vitality[0]) == (outcome, vitality)
    assert [each.after[mine].health for each in duel.rounds] == [[7, 5], [3, 0]][seat]


def test_every_cry_has_a_language_that_a_browser_knows():
    assert {card.language for card in CARDS.cards if not animals.language_tag(card.language)} <= {""}
