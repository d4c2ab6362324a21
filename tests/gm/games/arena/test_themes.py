"""What a theme does to a deck: subjects, twists, lessons, new names, and the rivals that it meets."""

import pytest

from engine.arena.cards.wording import card_text
from engine.game import IllegalMove
from gm.games.arena.casting import cast_for
from gm.games.arena.kit import KIT
from gm.games.arena.library import read_pack, roster
from gm.service.actions import NewGame
from gm.service.games import GameService
from gm.service.users import Login
from gm.settings import load_settings
from tests.engine.arena.runs import Campaign
from tests.gm.conftest import content_services
from tests.gm.games.arena.dealing import deal
from tests.gm.llm.server import Say, deck


def flavours(subject):
    return {card.flavor for card in read_pack(content_services().library.pack_file(subject)).cards}


def type_in(game, line):
    for move in KIT.input.parse(game.view, line):
        game.move(move)


def test_an_alias_deals_the_subjects_own_cards():
    made, notices = deal("good puppies")

    assert {card.flavor for card in made.deck} <= flavours("Dogs")
    assert (made.theme, made.subjects, made.source, notices) == ("good puppies", ("Dogs",), "offline", [])


def test_a_blend_has_cards_of_both_and_one_signature():
    cards = deal("pirate cats")[0].deck

    shares = [
        sum(card.flavor in flavours(subject) for card in cards) for subject in ("Alley Cats", "Pirates")
    ]
    assert sum(shares) == 12 and min(shares) >= 4
    assert len({card.signature for card in cards} - {""}) == 1


def test_a_quality_twists_names_and_mechanics():
    frozen = [card for card in deal("frozen dogs")[0].deck if card.name.startswith("Frozen ")]

    assert frozen and all("frost" in card_text(c) or c.creature.damage_type == "frost" for c in frozen)


def test_proper_names_become_legends():
    legends = [
        card for card in deal("my cats Luna and Milo")[0].deck if card.name.split()[0] in ("Luna", "Milo")
    ]

    assert [(card.rarity, card.amount) for card in legends] == [("legendary", 1)] * 2


def test_a_subject_only_fills_a_models_gaps(server, simple_cards):
    assert not flavours("Dogs") & {card.flavor for card in deal("puppies")[0].deck}

    server.script.append(Say(deck(size=8)))
    server.rule = lambda body: Say("No more.")
    cards = deal("puppies")[0].deck

    assert [card.flavor in flavours("Dogs") for card in cards].count(True) == 4
    assert [card.name.startswith("Model") for card in cards].count(True) == 8


def test_an_unknown_theme_is_owned_up_to_and_asks_a_script_nothing(gamemaster):
    played = gamemaster("play", "arena", "--theme", "lopsided wombles", "--seed", 1, typed="end\n")

    assert "I do not know this theme" in played.out and "teach Ada" in " ".join(played.out.split())
    assert "Turn 2" in played.out
    assert "do not know" not in gamemaster("play", "arena", "--theme", "puppies", "--save", "two").out


def test_a_lesson_builds_the_deck_and_outlasts_a_reroll(home):
    game = Campaign(home, theme="lopsided wombles")

    for line in "teach Orinoco, aunt bungo; litter picker; the Common", "reroll":
        type_in(game, line)
        assert {"Orinoco", "Aunt Bungo", "Litter Picker"} <= {card.name for card in game.deck}


@pytest.mark.parametrize("lesson", ["", "; ;", "a; b; c; d", "x" * 28])
def test_a_bad_lesson_is_refused(home, lesson):
    game = Campaign(home, theme="lopsided wombles")

    with pytest.raises(IllegalMove, match=r"like this|too long"):
        type_in(game, f"teach {lesson}")
    assert game.state.redeals == 0


def test_a_new_name_changes_nothing_else_and_lasts(home):
    game = Campaign(home, theme="Dogs")
    old = game.view.hand[0].card

    type_in(game, "rename 1 to Back to [b]Biscuit")

    new = game.view.hand[0].card
    assert (new.name, new.cost, card_text(new)) == ("Back to [b]Biscuit", old.cost, card_text(old))
    game.win()
    assert new in game.deck


@pytest.mark.parametrize("name", ["Dog", "12", "x" * 28])
def test_a_name_that_would_change_play_or_not_fit_is_refused(home, name):
    game = Campaign(home, theme="Dogs")
    before = game.deck

    with pytest.raises(IllegalMove):
        type_in(game, f"rename 1 to {name}")
    assert game.deck == before


def test_a_rival_plays_the_cards_of_its_subject(home):
    game = Campaign(home)
    (entry,) = (each for each in roster(game.content.library).rivals if each.name == game.state.rival.name)

    (subject,) = deal(entry.theme)[0].subjects

    assert {card.flavor for card in game.state.summoners[1].deck} <= flavours(subject)


def test_three_campaigns_in_a_row_meet_no_rival_twice(home):
    service, met = GameService(load_settings()), []
    user, ladder = service.sign_in(Login(kind="discord", handle="1"), "Ann"), Campaign(home).state.ladder
    for _ in range(3):
        seed = service._table.load(service.start(user, NewGame(game="arena")).save).row.seed
        content = content_services().for_game(seed)
        met += [cast_for(content, ladder, place, "cats", ()).persona.name for place in range(10)]

    assert len(set(met)) == 30


def test_rewards_stay_in_theme(home):
    game = Campaign(home, theme="Dogs")

    game.win()

    assert game.state.spoils.cards[0].flavor in flavours("Dogs")
