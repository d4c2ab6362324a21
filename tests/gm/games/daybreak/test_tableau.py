"""What the browser is sent."""

from engine.daybreak.rules import CLASSIC, DAY
from engine.game import read_move, seen_by
from engine.rng import Rng
from gm.games.daybreak.tableau import tableau
from tests.engine.daybreak.positions import GAME, give_mana, hold, play, put, started, table


def drawn(state, seat, log=()):
    return tableau(GAME.view(state, seat), seen_by(log, seat))


def standing(shown):
    """Each Lord's health, each creature's lane, and each side's mana."""
    found = {}
    for camp, side in ("near", shown.near), ("far", shown.far):
        found[camp] = [age.mana for age in side.ages]
        for lane, age in enumerate(side.ages):
            found |= {age.lord.spot: age.lord.health} | {piece.spot: lane for piece in age.pieces}
    return found


def follow(board, beat):
    match beat.kind:
        case "ageing":
            board[beat.camp] = list(beat.mana)
        case "casting":
            board[beat.camp][beat.age] -= beat.cost
            board |= {beat.piece.spot: beat.lane} if beat.piece else {}
        case "march":
            board[beat.spot] = beat.lane
        case "impact":
            for mark in beat.marks:
                if mark.leaves:
                    del board[mark.spot]
                elif mark.spot.startswith("throne"):
                    board[mark.spot] = mark.health


def test_the_beats_alone_lead_from_each_board_to_the_next():
    for state, seat in (started(2), 1), (started(5, nightfall_round=3), None), (started(1, CLASSIC), 0):
        board, rng = standing(drawn(state, seat)), Rng(1)
        while actors := GAME.actors(state):
            log = []
            for move in GAME.bot(3).plan(state, actors[0], rng):
                GAME.apply(state, actors[0], move, log)
            shown = drawn(state, seat, log)
            for beat in shown.beats:
                follow(board, beat)
            assert board == standing(shown)


def test_a_defender_is_shown_who_would_die_and_what_gets_through():
    state = table()
    state.enemy.lords = [2, 0, 0]
    put(state, 0, "5/4 pierce")
    put(state, 1, "2/2")
    put(state, 1, "4/5")
    play(state, "attack 1", "guard 2:1")
    shown = drawn(state, 1)
    assert (shown.near.ages[0].lord.threat, shown.prompt[:26]) == (2, "As things stand, you lose.")

    play(state, "guard 3:1")
    shown = drawn(state, 1)
    pieces = shown.far.ages[0].pieces + shown.near.ages[0].pieces
    assert ([piece.doomed for piece in pieces], shown.near.ages[0].lord.threat) == ([True, True, False], 0)
    assert read_move(shown.buttons[-1].line) in GAME.legal(state, 1)


def test_a_card_that_cannot_be_cast_says_why():
    state = table()
    give_mana(state, 0, 2, 1, 0)
    for text, cost in ("3/2", 1), ("5/4", 2), ("strike 3", 1):
        hold(state, 0, text, DAY, cost)
    assert [held.obstacle for held in drawn(state, 0).hands[DAY]] == [
        "",
        "It costs 2 Day mana: 1 more than you have. Unspent Dawn mana becomes Day next turn.",
        "There is nowhere that it would do anything now.",
    ]
    assert drawn(state, None).hands == ()
