"""The story never contradicts the log."""

import re

import pytest

from engine.manafields.game import GAME
from engine.manafields.grid import BOTTOM, TOP
from gm.games.blocks import plain
from gm.games.manafields.kit import MATCH
from tests.engine.manafields.positions import fund, play, points, position, put
from tests.engine.manafields.test_properties import random_moves, start


def account(state, line):
    return MATCH.story.account(play(state, line), GAME.view(state, None))


@pytest.mark.parametrize(
    ("line", "told", "blamed"),
    [
        ("strike keep", "Bottom strikes their own keep.", "Bottom's own Strike"),
        ("strike 1", "Bottom destroys their own Ranger.", "Bottom's own Strike"),
        ("strike 2", "Top's Ranger is destroyed.", "Red"),
        ("strike 3", "Bottom strikes their own Tower.", None),
        ("strike enemy", "Top's keep is battered.", "Red"),
    ],
)
def test_it_blames_whoever_struck(line, told, blamed):
    state = fund(position("red", "green"))
    put(state, BOTTOM, "ranger", "bc3", hp=5)
    put(state, TOP, "ranger", "bc11", hp=5)
    put(state, BOTTOM, "tower", "bc1")

    _, fact = account(state, line)

    assert (fact.text, fact.moment and fact.moment.who) == (told, blamed)


def test_an_overload_is_not_the_enemys_doing():
    state = position(red="a3 b3 c2")
    state.wires[3] = points(blue=13)
    put(state, BOTTOM, "ranger", "de3", hp=1)

    (death,) = (fact for fact in account(state, "swap c2 c3") if fact.deaths)

    assert death.text == "Bottom's Ranger is destroyed by an overloaded wire."
    assert death.moment.who == "an overloaded wire"


def test_a_blow_that_is_ignored_is_no_hit():
    state = fund(position(top="blue"))
    state.wires[3] = points(blue=13)

    *_, fact = account(state, "charge c3")

    assert (fact.text, fact.moment) == ("Top's keep shrugs off a blow.", None)


def test_a_concession_is_not_passed_off_as_a_feat():
    (fact,) = account(position(), "concede")

    assert fact.text == "Bottom concedes, so Top wins the duel."


@pytest.mark.parametrize("seed", range(4))
def test_it_tells_of_the_same_deaths_and_the_same_fall_as_the_log(seed):
    state, events = start(seed), []
    for move in random_moves(state, seed):
        GAME.apply(state, state.mover, move, events)
    view = GAME.view(state, None)

    log = " ".join(" ".join(plain(MATCH.presenter.tell(events, view))).split())
    facts = MATCH.story.account(events, view)

    assert sum(fact.deaths for fact in facts) == log.count("is destroyed")
    (fallen,) = re.findall(r"(\w+)'s keep falls", log)
    last = [fact.text for fact in facts if fact.text.startswith(fallen) and "keep" in fact.text][-1]
    assert last.startswith((f"{fallen}'s keep falls", f"{fallen} brings down their own keep"))
    assert facts[-1].text.endswith(f"{'Top' if fallen == 'Bottom' else 'Bottom'} wins the duel.")
