"""Each number of `config.json` that the worked examples leave at its usual value (MF-2)."""

from dataclasses import replace

import pytest

from engine.manafields.events import Fell, Matched
from engine.manafields.grid import BOTTOM, TOP
from engine.manafields.turns import new_game
from engine.rng import Rng
from tests.engine.manafields.positions import (
    GRID,
    RULES,
    fund,
    legal,
    node_of,
    of,
    owner_of,
    play,
    position,
    put,
    refused,
    tuned,
)


@pytest.mark.parametrize(("race", "spell"), [("red", "killer"), ("green", "armor")])
def test_a_racial_spell_burns_its_rows_but_only_the_casters_gems(race, spell):
    rules = tuned("races", **{race: replace(getattr(RULES.races, race), rows_burned=3)})

    burned = of(Fell, play(position(race, rules=rules), f"{spell} 5"))[0]

    assert burned.cells == GRID.names(GRID.row[4] | GRID.row[5])  # row 6 is nobody's


def test_storm_counts_the_blue_gems_of_all_its_rows():
    state = position("blue", "blue", tuned("races", blue=replace(RULES.races.blue, rows_burned=3)), blue="a2")

    play(state, "storm 2")

    assert state.sides[TOP].hp == 100 - (3 + 1 + 3)


def test_frost_freezes_its_rows():
    state = fund(position(rules=tuned("spells", frost=replace(RULES.spells.frost, rows=2))))

    play(state, "frost 11")

    assert state.sides[TOP].frozen == GRID.row[11] | GRID.row[12]


@pytest.mark.parametrize(("power", "owner"), [(0, TOP), (1, TOP), (2, BOTTOM)])
def test_a_hero_adds_its_power_and_wins_a_tie(power, owner):
    state = position(rules=tuned("hero", power=power))

    put(state, TOP, "tower", "bc5")

    assert (owner_of(state, "c5"), owner_of(state, "c6")) == (owner, TOP)


def test_a_heros_reach_is_its_ground_at_the_start():
    state = position(rules=tuned("hero", reach=7))

    assert (owner_of(state, "a7"), owner_of(state, "a8")) == (BOTTOM, TOP)


def test_a_unit_reaches_and_walks_as_far_as_it_is_told():
    state = position(rules=tuned("pieces", ranger=replace(RULES.pieces.ranger, reach=2), ranger_walk=2))
    ranger = put(state, BOTTOM, "ranger", "ab4")
    assert [owner_of(state, cell) for cell in ("d7", "e7", "d8")] == [BOTTOM, None, None]

    play(state, "end")

    assert node_of(ranger) == "ab6"


def test_an_action_that_costs_more_than_is_left_is_refused():
    state = fund(position(rules=tuned("turn", spell_cost=2)))

    play(state, "strike enemy")

    assert (state.actions, legal(state, "strike")) == (1, [])
    assert "takes 2 actions, and you have 1" in refused(state, "strike enemy")


def test_both_sides_have_the_starting_mana():
    state = new_game(tuned("mana", start=5), Rng(1), ("red", "red"))

    assert sorted(side.mana[0] for side in state.sides) == [5, 5 + RULES.mana.second_mover_start]


@pytest.mark.parametrize(("percent", "owned"), [(50, True), (70, False)])
def test_the_share_of_a_shape_that_must_be_ones_own(percent, owned):
    state = position(rules=tuned("shapes", owned_above_percent=percent), red="a6 a5 b4")

    assert of(Matched, play(state, "swap a4 b4"))[0].owned == owned
