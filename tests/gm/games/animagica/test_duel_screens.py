"""How a duel is shown and told: its frames, its reasons, its story, and scouting afterwards."""

import pytest

from engine.animagica.duel.beats import Fell
from engine.animagica.duel.replay import Replay
from engine.animagica.events import Fought
from engine.animagica.game import GAME
from engine.game import seen_by
from gm.errors import BadInput
from gm.games.animagica.causes import why
from gm.games.animagica.kit import KIT
from gm.games.blocks import plain
from tests.engine.animagica.positions import dealt, give, next_turn, only, play, playout, table, unit


def fought(mine, theirs):
    """The state after a duel on turn 5, and its events."""
    state = table(turn=5)
    state.people = 1
    for seat, units in enumerate((mine, theirs)):
        for spot, piece in units.items():
            aim = piece.aim
            give(state, piece, spot, seat).aim = aim
    return state, next_turn(state)


def ace(what, *charms, **more):
    return unit(what, *charms, name="Ace", **more)


@pytest.mark.parametrize(
    ("mine", "theirs", "reason"),
    [
        ({}, {"front1": unit()}, "You had nobody there."),
        (
            {"front1": unit("melee 1/6/9")},
            {"front1": unit("melee 0/7/99")},
            "Both held on, so Health decided, 6 to 7.",
        ),
        (
            {"front1": unit("melee 3/9/0")},
            {"front1": unit("melee 1/9/0"), "middle2": ace("shooter 8/5/0", aim=1)},
            "Their Ace shot in from lane 2, for 8 damage.",
        ),
        (
            {"middle1": ace("shooter 9/9/0", aim=2)},
            {"front1": unit()},
            "Your Ace was aimed away, at lane 2.",
        ),
        (
            {"front1": ace("shooter 8/9/0"), "middle1": unit("melee 1/1/0")},
            {"front1": unit("melee 5/12/0")},
            "Your Ace was caught up close, and hit at half strength.",
        ),
        (
            {"front1": unit("melee 4/9/0")},
            {"front1": unit("melee 3/9/4")},
            "Their Defense turned the blows aside.",
        ),
        (
            {"front1": unit("melee 1/10/0")},
            {"front1": unit("melee 1/9/0", traits="venomous")},
            "Poison took 5 of your Health.",
        ),
        (
            {"front1": unit("melee 3/9/0")},
            {"front1": ace("melee 3/6/0", "combat_start damage 7 target")},
            "Their Ace dealt 7 damage by enchantment.",
        ),
        (
            {"front1": unit("melee 3/9/0")},
            {"front1": unit("melee 3/9/0"), "middle1": unit("shooter 1")},
            "Numbers told: 1 of yours against 2.",
        ),
        (
            {"front1": unit("melee 3/9/0")},
            {"front1": unit("melee 5/12/0")},
            "Strength told: your 3 Attack and 9 Health against 5 and 12.",
        ),
    ],
)
def test_why_a_lane_was_lost(mine, theirs, reason):
    state, _ = fought(mine, theirs)
    duel = state.duel_of(0)
    side = duel.verdict.seats.index(0)

    assert duel.verdict.lanes[0] == 1 - side
    assert why(Replay.of(duel, state.rules), 1, side) == reason


def test_the_duel_is_watched_round_by_round_with_the_rival_on_top():
    state, events = fought({"middle1": ace("melee 4/9/0")}, {"front1": unit("melee 2/4/0", name="Foe")})
    view = GAME.view(state, 0)
    show = KIT.presenter.show(view, seen_by(events, 0), view)

    assert [[line for line in plain(frame.blocks) if " M " in line] for frame in show.frames] == [
        ["front M Foe 2/4 – –", "middle M Ace 4/9 – –"],
        ["front M Foe 2/4 – –", "front M Ace 4/7 – –"],
        ["front M Foe falls – –", "front M Ace 4/5 – –"],
    ]
    assert list(show.recap) == KIT.presenter.tell(seen_by(events, 0), view)


def test_the_picture_shows_the_duel_until_the_next_move():
    state, _ = fought({"front1": unit()}, {"front2": unit()})
    fresh = KIT.presenter.picture(GAME.view(state, 0))
    play(state, "refresh")

    assert "Lane 1 won" in fresh.text and "Lane 1 won" not in KIT.presenter.picture(GAME.view(state, 0)).text


@pytest.mark.parametrize(
    ("mine", "theirs", "moments", "deaths"),
    [
        pytest.param({"front1": unit()}, {"front1": unit()}, ["kill", "kill"], 2, id="a bloody tie"),
        pytest.param({"front1": unit()}, {"front2": unit()}, [], 0, id="a tie that costs Vitality"),
        pytest.param({}, {}, ["lull"], 0, id="nothing"),
        pytest.param({"front1": unit("melee 3")}, {"front1": unit()}, ["kill", "breach"], 1, id="a win"),
    ],
)
def test_the_narrator_hears_of_every_death_and_of_a_lull_only_in_one(mine, theirs, moments, deaths):
    state, events = fought(mine, theirs)
    facts = KIT.story.account(seen_by(events, None), GAME.view(state, None))

    assert [fact.moment.kind for fact in facts if fact.moment] == moments
    assert sum(fact.deaths for fact in facts) == deaths


def test_a_rival_is_scouted_by_name_or_place_and_in_json():
    state, _ = fought({}, {"front1": ace("melee 2", "hurt heal 1 self", clan="Bears"), "front2": unit()})
    view, commands = GAME.view(state, 0), KIT.presenter.commands
    report = plain(commands["scout"].show(view, "p1"))
    row = KIT.presenter.view_json(view)["ladder"][0]

    assert report == plain(commands["scout"].show(view, "1"))
    assert "u1 Ace 5/10/1 Neutral Melee When hurt: 1 healing." in report
    assert report[-1] == "9 Vitality · market tier 1 · 1 Bears, 1 Neutral"
    assert (row["tier"], row["clans"], row["board"][0]["name"]) == (1, {"Bears": 1, "Neutral": 1}, "Ace")
    with pytest.raises(BadInput, match="Nobody here"):
        commands["scout"].show(view, "Zed")


def test_the_narrators_deaths_are_those_of_the_log_all_through_a_game():
    state, fallen = dealt(11), 0
    state.people = 1
    for _, _, log in playout(state, GAME.bot(1)):
        duels = [event.duel for event in only(seen_by(log, 0), Fought)]
        dead = [beat.who.name for duel in duels for beat in Replay.of(duel, state.rules).beats(Fell)]
        facts = KIT.story.account(seen_by(log, None), GAME.view(state, None)) if duels else []
        told = [fact.text for fact in facts if " falls" in fact.text]

        assert all(f"'s {name} falls" in text for name, text in zip(dead, told, strict=True))
        assert not (dead and any(fact.moment and fact.moment.kind == "lull" for fact in facts))
        fallen += len(dead)
    assert fallen > 20
