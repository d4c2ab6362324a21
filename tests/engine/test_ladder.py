"""The ladder, around Daybreak. Conceding stands in for the play of a match."""

import codecs
from dataclasses import replace

import pytest

from engine.bots import RandomBot
from engine.daybreak.rules import CLASSIC
from engine.game import CONCEDE, IllegalMove
from engine.ladder import NEXT, OPPONENT, PLAYER
from engine.rng import Rng
from gm.cli.layout import as_text
from gm.content.game_content import ContentServices
from gm.errors import BadInput
from gm.games.daybreak.kit import KIT, MATCH
from gm.games.kit import Setup
from gm.games.records import dump_records, dump_state, load_records, load_state
from gm.settings import Settings

GAME = KIT.game
CAMPAIGN = """\
title = "Two Steps"
lives = 2

[[rungs]]
name = "Low"
greeting = "Hello from [bold]below."
level = 1
theme = "Bees"

[[rungs]]
name = "High"
greeting = "Hello from above."
level = 7
theme = "Wasps"
options = { draw = "cycle" }
"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "campaigns" / "daybreak" / "steps.toml"
    path.parent.mkdir(parents=True)
    path.write_text(CAMPAIGN)
    return path


@pytest.fixture
def content(tmp_path, file):
    return ContentServices(Settings(home=tmp_path), None).for_game(1)


def supplied(state, content, log=None):
    """Content goes through JSON, as it does when a log is replayed."""
    while need := GAME.need(state):
        (made,) = load_records(KIT, dump_records([KIT.content.invent(need, content)]))
        GAME.supply(state, made, log)
    return state


def begin(content, **setup):
    setup["options"] = {"deck": "day"} | setup.get("options", {})
    return supplied(KIT.rules.start(Setup(1, campaign="steps", **setup), content), content)


def rival_theme(state):
    return GAME.view(state, PLAYER).match.sides[OPPONENT].theme


def go_on(state, content):
    log = []
    GAME.apply(state, PLAYER, NEXT, log)
    supplied(state, content, log)
    return as_text(KIT.presenter.tell(log, GAME.view(state, PLAYER)))


def test_without_a_campaign_it_is_one_plain_match(content):
    state = supplied(KIT.rules.start(Setup(1, people=("Ann", "Bo"), themes=("Bees",)), content), content)
    assert GAME.level(state, OPPONENT) is None
    assert KIT.presenter.board(GAME.view(state, 0)) == MATCH.presenter.board(GAME.inner.view(state.match, 0))
    GAME.apply(state, 0, CONCEDE, None)
    assert GAME.winners(state) == (1,)
    assert KIT.rules.result(GAME.view(state, 1)).summary == "Beat Ann in round 1"


def test_wins_lead_to_the_top(content):
    state = begin(content)
    assert (GAME.level(state, OPPONENT), rival_theme(state)) == (1, "Bees")
    assert "“Hello from [bold]below.”" in as_text(KIT.presenter.board(GAME.view(state, PLAYER)))

    GAME.apply(state, OPPONENT, CONCEDE, None)
    assert (GAME.winners(state), GAME.legal(state, PLAYER), GAME.legal(state, OPPONENT)) == (None, [NEXT], [])
    assert KIT.rules.result(GAME.view(state, PLAYER)) is None
    assert KIT.input.choice(GAME.view(state, PLAYER), NEXT).label == "Face High"
    with pytest.raises(IllegalMove, match="`next`"):
        GAME.apply(state, PLAYER, ("end",), None)

    assert go_on(state, content).startswith("Rung 2: High")
    assert (GAME.level(state, OPPONENT), state.match.rules.draw) == (7, "cycle")
    assert load_state(KIT, dump_state(state)) == state
    GAME.apply(state, OPPONENT, CONCEDE, None)
    assert GAME.winners(state) == (PLAYER,)
    assert KIT.rules.result(GAME.view(state, PLAYER)).summary == "Reached the top of Two Steps: 2 won, 0 lost"


def test_a_loss_costs_a_life_and_the_rematch_has_new_cards(content):
    state = begin(content)
    cards = state.match.cards
    GAME.apply(state, PLAYER, CONCEDE, None)
    go_on(state, content)
    assert (state.climb.number, state.climb.lives) == (1, 1)
    assert state.match.cards != cards
    GAME.apply(state, PLAYER, CONCEDE, None)
    assert (GAME.winners(state), GAME.actors(state)) == ((OPPONENT,), ())
    assert KIT.simulation.bouts(state, PLAYER) == [(False, 1), (False, 1)]


def test_a_win_earns_a_reward_that_is_kept_through_a_loss(content):
    state = begin(content, themes=("Moths",))
    own, beaten = (side.collection for side in state.match.sides)
    GAME.apply(state, OPPONENT, CONCEDE, None)
    go_on(state, content)
    assert GAME.legal(state, PLAYER) == [("take", number) for number in (1, 2, 3, 4)]
    reward = state.match.offers[2]
    assert reward.name in [card.name for card in beaten.cards]

    GAME.apply(state, PLAYER, ("take", 3), None)
    GAME.apply(state, PLAYER, CONCEDE, None)
    go_on(state, content)
    assert state.match.sides[PLAYER].collection.cards == (*own.cards, reward)
    assert GAME.view(state, PLAYER).match.hands[2][0] == reward
    assert (state.match.theme, rival_theme(state)) == ("Moths", "Wasps")


def test_a_rival_with_the_players_theme_shares_no_name(content):
    names = [card.name for card in begin(content, themes=("Bees",)).match.cards]
    assert len(set(names)) == len(names)


def test_a_climb_from_before_the_option_stays_classic(content):
    state = begin(content, options={"rules": "classic"})
    state.terms = replace(state.terms, options={})
    GAME.apply(state, OPPONENT, CONCEDE, None)
    go_on(state, content)
    assert (state.match.rules, state.match.theme) == (replace(CLASSIC, draw="cycle"), "Wasps")


def test_conceding_between_matches_ends_the_climb(content):
    state = begin(content)
    GAME.apply(state, OPPONENT, CONCEDE, None)
    GAME.apply(state, PLAYER, CONCEDE, None)
    assert GAME.winners(state) == (OPPONENT,)


def test_bots_finish_a_climb(content):
    state, rng, bots = begin(content), Rng(0), [GAME.bot(5), RandomBot(GAME)]
    while actors := GAME.actors(supplied(state, content)):
        for move in bots[actors[0]].plan(state, actors[0], rng):
            GAME.apply(state, actors[0], move, None)
    assert GAME.winners(state) == (PLAYER,)


def test_the_players_own_choices_come_first(content):
    state = begin(content, match=2, themes=("Moths",), options={"draw": "all"})
    assert (state.climb.rung.name, state.match.theme, state.match.rules.draw) == ("High", "Moths", "all")


def test_a_climb_keeps_its_numbers_when_the_files_are_gone(content, file, tmp_path):
    config = tmp_path / "numbers.toml"
    config.write_text("lane_room = 2")
    state = begin(content, config=config)
    config.unlink()
    file.unlink()
    GAME.apply(state, OPPONENT, CONCEDE, None)
    go_on(state, content)
    assert state.match.rules.lane_room == 2


def test_imagining_hides_the_seed_of_later_matches(content):
    state = begin(content)
    imagined = GAME.imagine(state, PLAYER, Rng(9))
    assert GAME.view(imagined, PLAYER) == GAME.view(state, PLAYER)
    assert imagined.terms.seed != state.terms.seed


def test_a_file_from_another_editor_reads_the_same(content, file):
    clean = begin(content)
    file.write_bytes(
        codecs.BOM_UTF8
        + CAMPAIGN.replace("level", "Level").replace("draw", "DRAW").replace("\n", "\r\n").encode()
    )
    assert begin(content) == clean


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("level = 7", "level = 11", "rungs.2.level"),
        ("level = 7", "levle = 7", "levle: no such key"),
        ("draw =", "drew =", "High sets “drew”"),
        ('"cycle"', '"spiral"', "steps.*High.*spiral"),
        ("lives = 2", "lives = ", "not valid TOML"),
    ],
)
def test_a_fault_on_any_rung_is_named_at_the_start(content, file, old, new, cause):
    file.write_text(CAMPAIGN.replace(old, new))
    with pytest.raises(BadInput, match=cause):
        begin(content)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (Setup(1, campaign="../steps-2"), "Choose ladder or steps"),
        (Setup(1, campaign="steps", match=3), "matches 1 to 2, not 3"),
        (Setup(1, campaign="steps", people=("Ann", "Bo")), "one player"),
    ],
)
def test_a_bad_setup_is_refused(content, setup, cause):
    with pytest.raises(BadInput, match=cause):
        KIT.rules.start(setup, content)
