"""Strike may hit what is your own: a person is asked first, and a script is obeyed."""

from engine.manafields.grid import BOTTOM
from gm.games.kit import Setup
from gm.service import warned_choice
from tests.gm.cli.test_keys import READING, playing
from tests.gm.games.manafields.test_positions import begin

ARMED = "set mana bottom 20; set keep bottom 50; set tower bottom bc3; set ranger top cd9; set turn bottom"
OWN_KEEP, OWN_TOWER = "Strike your own keep for 10 damage?", "Strike your own Pylon T1 for 10 damage?"


def test_the_question_comes_however_the_strike_is_typed_and_for_nothing_else(table):
    _, update = begin(table, position=ARMED)
    lines = {
        OWN_KEEP: [
            "strike keep",
            "Str keep!",
            "cast strike on the keep, please",
            "Ion Lance keep",
            "ionlance keep",
        ],
        OWN_TOWER: ["strike 1", "strike [T1]", "use the ion-lance at #1"],
        "": [
            "strike enemy",
            "strike 2",
            "heal keep",
            "hotfix keep",
            "storm 1",
            "1",
            "say mind your keep",
            "say strike keep",
        ],
    }

    for warning, typed in lines.items():
        for line in typed:
            choice = warned_choice(line, update.choices)
            assert (choice.warning if choice else "") == warning, line


def test_a_person_is_asked_and_may_think_better_of_it(table):
    table.create("game", "manafields", Setup(1, options={"position": ARMED}))
    table.advance("game")
    table.store.first_time("member local", "manafields welcome")

    with playing(LINES="60") as keyboard:
        keyboard.type(b"strike keep\r", after=READING)
        keyboard.type(b"n\r", after=b"(y/n)")
        keyboard.type(b"strike 1\ry\rquit\r", after=READING)

        assert keyboard.stops_cleanly(), keyboard.screen
    match = table.load("game").state.match
    assert (match.sides[BOTTOM].hp, match.pieces[0].hp) == (50, match.rules.pieces.tower.hp - 10)


def test_a_script_is_obeyed(gamemaster):
    ran = gamemaster("play", "manafields", "--option", f"position={ARMED}", "--json", typed="strike keep\n")

    assert ran.lines[-1]["view"]["sides"][BOTTOM]["hp"] == 40
