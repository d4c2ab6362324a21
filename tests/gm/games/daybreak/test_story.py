"""The narrator's account never contradicts the log."""

import re
from collections import Counter

import pytest

from engine.daybreak.rules import AGES, CLASSIC, DAY, DUSK, STANDARD
from engine.game import seen_by
from engine.rng import Rng
from gm.games.blocks import plain
from gm.games.daybreak.kit import MATCH as KIT
from gm.games.kit import Moment
from tests.engine.daybreak.positions import GAME, crown, give_mana, hold, play, put, started, table


def account(state, log):
    return KIT.story.account(seen_by(log, None), GAME.view(state, None))


def logged(state, log):
    return " ".join(plain(KIT.presenter.tell(seen_by(log, None), GAME.view(state, None))))


def standing(state):
    """The owner and name of each creature and living Lord, under its id or lane."""
    creatures = {
        creature.id: (side.player.name, state.cards[creature.card].name)
        for side in state.sides
        for creature in side.creatures
    }
    return creatures | {
        (seat, lane): (side.player.name, side.lord_personas[lane].name)
        for seat, side in enumerate(state.sides)
        for lane in AGES
        if side.lords[lane]
    }


def test_the_narrator_hears_of_every_death_and_who_caused_it():
    state = table()
    give_mana(state, 0, 2, 0, 0)
    state.enemy.lords[DAY] = 1
    hold(state, 0, "eclipse 2", name="Gloom")
    crown(state, 0, "scorch 1")
    put(state, 0, "1/1 fade")
    put(state, 1, "2/2")
    put(state, 1, "3/3")
    log = play(state, "cast dawn 1 dawn", "power dawn day", "end")
    facts = account(state, log)
    ann, bo = state.sides[0].lord_personas[0].name, state.sides[1].lord_personas[DAY].name
    assert [fact.text for fact in facts if fact.deaths] == [
        "Ann's Gloom slays Bo's 2/2.",
        f"Ann's {ann} slays Bo's {bo}.",
        "Ann's 1/1 fade fades away.",
    ]


def test_a_lord_who_falls_to_the_night_is_named_in_the_log_and_the_story():
    state = table(nightfall_round=1)
    state.enemy.lords = [0, 1, 5]
    log = play(state, "end", "end")
    name = state.sides[1].lord_personas[DAY].name
    assert f"Bo's 0/0/4. {name} fell!" in logged(state, log)
    assert [(fact.text, fact.moment) for fact in account(state, log) if fact.deaths] == [
        (f"Nightfall slays Bo's Day Lord, {name}.", Moment("kill", "Nightfall", name))
    ]


def test_a_cast_is_not_told_while_it_can_be_undone():
    state = table()
    give_mana(state, 0, 0, 0, 1)
    hold(state, 0, "5/4", DUSK, name="Giant")
    log = play(state, "cast dusk 1 day")
    assert not any(fact.moment for fact in account(state, log))
    log += play(state, "end")
    assert account(state, log)[0].moment == Moment("arrival", "Giant")


def test_a_blocked_attacker_is_never_said_to_have_walked_in():
    state = table()
    put(state, 0, "7/6 pierce")
    put(state, 1, "1/2")
    facts = account(state, play(state, "attack 1", "block 2:1"))
    assert [fact.moment for fact in facts if fact.moment] == [Moment("kill", "7/6 pierce", "1/2")]
    assert "wounds Bo's Dawn Lord" in facts[-1].text


@pytest.mark.parametrize(
    ("seed", "rules", "night"), [(1, STANDARD, 20), (2, STANDARD, 20), (3, STANDARD, 2), (4, CLASSIC, 3)]
)
def test_the_dead_of_the_story_are_those_of_the_log_and_the_table(seed, rules, night):
    state, rng, total = started(seed, rules, nightfall_round=night), Rng.seeded(seed), 0
    while actors := GAME.actors(state):
        for move in GAME.bot(3).plan(state, actors[0], rng):
            before, log = standing(state), []
            GAME.apply(state, actors[0], move, log)
            after, facts, told = standing(state), account(state, log), logged(state, log)
            replaced = set(map(int, re.findall(r"#(\d+) [^#]* made room", told)))
            dead = [each for key, each in before.items() if key not in after and key not in replaced]
            victims = (fact.text.split(" slays ")[-1] for fact in facts if fact.deaths)
            mourned = [re.search(r"(\w+)'s .*?((?:Card|Lord) \d+)", victim).groups() for victim in victims]
            assert Counter(mourned) == Counter(dead)
            assert bool(dead) == bool(re.search("slain|fell!|faded away", told))
            for moment in (fact.moment for fact in facts if fact.moment):
                if moment.kind == "kill":
                    assert moment.whom in [name for _, name in dead] and moment.whom in told
                elif moment.kind == "victory":
                    assert [moment.who] == [state.sides[seat].player.name for seat in state.winners]
            total += len(dead)
    assert total > 3
