"""Forks, doctrines, cards that feed a deck, trophies, names earned and bosses."""

from dataclasses import replace

import pytest

from engine.arena.campaign import renown
from engine.arena.campaign.state import Rung
from engine.arena.cards.model import Ability, Filter
from engine.arena.design.decks import AIMED_CARDS
from engine.arena.design.laws import LAWS
from engine.arena.design.synergy import feeds_on, partners
from engine.arena.design.upgrades import upgrade
from engine.arena.events import MatchBegan, Titled
from engine.arena.game import GAME
from engine.game import IllegalMove
from gm.games.arena.kit import KIT
from gm.games.arena.library import roster
from gm.games.blocks import plain
from tests.engine.arena.builders import spell, trigger, unit_card
from tests.engine.arena.runs import Campaign

THEMES = ("Alley Cats", "tram conductors", "🐝", "Time Wizards", "rust")


def at_a_doctrine(home):
    for seed in range(9):
        game = Campaign(home, seed)
        game.win()
        for number, fork in enumerate(game.view.forks, 1):
            if fork.doctrine:
                return game, number, fork.doctrine
    pytest.fail("no doctrine was offered")


def test_a_doctrine_reaches_all_of_its_kin_and_those_that_join(home):
    game, number, doctrine = at_a_doctrine(home)
    before = {card.name: card for card in game.deck}

    game.move(KIT.input.parse(game.view, f"{number}b")[0])

    kin = list(filter(doctrine.suits, game.deck))
    assert len(kin) > 1 and all(doctrine.ability.id in card.creature.has for card in kin)
    assert all(card == before[card.name] for card in game.deck if card not in kin)
    game.move(("remove", 1))
    recruit = unit_card("Recruit", race=doctrine.kin.upper())
    game.state.spoils = replace(game.state.spoils, cards=(recruit, unit_card("Stranger")))
    assert [card.abilities for card in game.view.offers] == [(doctrine.ability,), ()]


def test_only_an_upgrade_forks(home):
    game = Campaign(home)
    game.win()
    assert GAME.legal(game.state, 0)[3:] == [("upgrade", number, "b") for number in (1, 2, 3)]
    game.move(("upgrade", 1))

    with pytest.raises(IllegalMove, match="must remove"):
        game.move(("remove", 1, "b"))


@pytest.mark.parametrize(("seed", "theme"), list(enumerate(THEMES)))
def test_one_new_card_feeds_the_deck_and_the_trophy_joins_its_people(home, seed, theme):
    game = Campaign(home, seed, theme)
    assert sum(any(face.aim for face in card.modes.values()) for card in game.deck) >= AIMED_CARDS
    deck = game.deck
    game.win()

    own, trophy = game.state.spoils.cards

    assert len(partners(own, deck)) >= 2
    assert trophy.creature is None or trophy.creature.race in {c.creature.race for c in deck if c.creature}
    assert trophy.name not in {card.name for card in game.state.summoners[1].deck}


def test_what_feeds_on_what():
    cat, rats, bolt = unit_card("Tom", race="Cat"), unit_card("Rats", amount=3), spell("damage", "enemy_unit")
    cards = {
        "leader": unit_card("Queen", 1, "1/0/1/1", Ability("aura", 1, Filter(label="cat"))),
        "mourner": unit_card("Mourner", 1, "1/0/1/1", trigger("on_ally_death", "mana")),
        "scholar": unit_card("Scholar", 1, "1/0/1/1", trigger("on_spell", "mana")),
    }

    fed = {
        name: [other for other in (cat, rats, bolt) if feeds_on(card, other)] for name, card in cards.items()
    }

    assert fed == {"leader": [cat], "mourner": [rats], "scholar": [bolt]}


def test_a_name_takes_great_deeds_and_is_earned_once():
    tom, rats = unit_card("Tom"), unit_card("Rats", amount=3)

    assert renown.earned([tom, rats], ["Tom"] * 5 + ["Rats"] * 6) is None
    assert renown.earned([tom, rats], ["Tom"] * 4) == Titled("Tom", "Gatebreaker", 3, True)
    assert renown.earned([replace(tom, title="Gatebreaker")], ["Tom"] * 9) is None


def test_a_name_stays_with_its_card(home):
    game = Campaign(home)
    hero = next(card for card in game.deck if card.creature and card.amount == 1)
    game.state.match.sides[1].slayers = (hero.name,) * 7

    game.win()

    assert [card.name for card in game.deck if card.title] == [hero.name]
    assert f"For 7 kills, {hero.name} earns a name: “the Reaper”." in plain(
        KIT.presenter.tell(game.log, game.view)
    )


def test_each_boss_has_a_named_card_and_three_announced_phases_of_its_own(home):
    met = {}
    for seed in range(40):
        if len(met) < 5:
            state = (game := Campaign(home, seed, match=10)).state
            met[state.rival.name] = phases = state.match.phases
            entry = next(
                boss for boss in roster(game.content.library).bosses if boss.name == state.rival.name
            )
            told = " ".join(plain(KIT.presenter.tell(game.events(MatchBegan), game.view)))
            assert [phase.hp for phase in phases] == [15, 10, 5]
            assert all(phase.card.name in told for phase in phases)
            assert entry.card.name in {card.name for card in state.summoners[1].deck}

    assert len({phase.card.name for phases in met.values() for phase in phases}) == 15


def test_every_rival_has_a_law_and_tells_of_its_own(home):
    known = roster(Campaign(home).content.library)
    everyone = [*known.rivals, *known.bosses]

    assert {entry.law for entry in everyone} == set(LAWS)
    assert len({tell for entry in everyone for tell in entry.tells}) == 3 * len(everyone)


def test_a_rung_with_sight_says_so_and_gives_no_tell(home):
    game = Campaign(home)
    assert KIT.presenter.view_json(game.view)["opponent"]["tell"].startswith(game.state.rival.name)
    game.state.ladder = replace(game.state.ladder, rungs=(Rung(1, sight=True),) * 10)

    game.win_and_take_rewards()

    assert KIT.presenter.view_json(game.view)["opponent"]["tell"] is None
    assert "sees your cards" in " ".join(plain(KIT.presenter.tell(game.events(MatchBegan)[-1:], game.view)))


def test_no_new_card_is_offered_twice_or_after_it_was_given_up(home):
    game, gone = Campaign(home, 2, "Drowned Pirates"), []
    for _ in range(9):
        game.win()
        assert game.state.spoils.cards[0].name not in gone
        game.move(("upgrade", 1))
        gone += [game.state.spoils.cards[0].name, game.deck[0].name]
        game.move(("remove", 1))
        game.move(("choose", 2))


@pytest.mark.parametrize(("keywords", "most"), [((), 18), (("siege",), 14)])
def test_no_number_of_upgrades_lets_one_blow_end_a_match(keywords, most):
    card = unit_card("Ram", 8, "9/1/9/2", *keywords)
    for _ in range(5):
        card = upgrade(card)

    assert card.creature.attack == most and card.creature.health > 30


def test_a_card_answers_to_the_name_that_it_earned(home):
    game = Campaign(home)
    side = game.state.match.sides[0]
    side.deck, side.hand = (unit_card("Imp"), replace(unit_card("Old Tom"), title="the Reaper")), [0, 1]

    for line in "reaper", "the reaper", "old tom", "Old Tom “the Reaper”":
        assert KIT.input.parse(game.view, line) == [("play", 2)]
