"""The card set, its checks, and the writers' commands."""

import json
import re
from collections import Counter

import pytest
from typer.testing import CliRunner

from engine.animagica.cards.model import Card
from engine.animagica.cards.pricing import BadCard, priced, read_enchantment
from engine.animagica.cards.vocabulary import Element, Kind, Scope
from engine.animagica.game import draw_clans
from engine.rng import Rng
from gm.cli.animagica import app
from gm.errors import BadInput
from gm.games.animagica.card_text import describe
from gm.games.animagica.cardset import load_cards
from gm.writers import animagica
from tests.engine.animagica.positions import CARDS, dealt, enchantment

UNITS = [entry for entry in CARDS.entries if entry.card.kind is not Kind.SPELL]


def test_the_set_has_580_cards_and_a_game_260():
    state = dealt()

    assert (len(CARDS.cards), len(UNITS), len(state.cards)) == (580, 520, 260)
    assert Counter(clan.element for clan in CARDS.clans) == dict.fromkeys(
        ["earth", "water", "fire", "wind"], 3
    )


def test_any_four_clans_can_meet():
    draws = [draw_clans(CARDS.clans, Rng.seeded(seed)) for seed in range(200)]

    assert {len(set(clans)) for clans in draws} == {4}
    assert {len({clan.element for clan in clans}) for clans in draws} == {2, 3, 4}


def test_a_quarter_of_the_cards_combine_with_others():
    def family(charm):
        return "market" if charm.effect in ("discount", "stock") or charm.group == "market" else charm.effect

    counts = Counter(family(card.enchantment) for card in CARDS.cards if card.enchantment)
    sizes = [counts[name] for name in ("market", "pull", "repeat", "amplify")]

    assert sum(sizes) >= len(CARDS.cards) / 4 and min(sizes) >= 25


def test_no_two_units_share_a_character_or_a_cry():
    for key in "character", "cry":
        repeated = [text for text, n in Counter(getattr(e.card, key) for e in UNITS).items() if n > 1]
        assert repeated == []


def test_every_card_has_an_emoji():
    assert [card.name for card in CARDS.cards if not card.emoji] == []


def test_every_art_prompt_states_the_art_rules():
    for entry in UNITS:
        for required in (
            f"anthropomorphic {entry.card.animal}",
            "armed fighter",
            "most of the frame",
            "Avoid:",
        ):
            assert required in entry.art
        assert re.search(r"dawn|morning|cockcrow|sunrise|noon|sunset|dusk|evening|night|moon", entry.art)


@pytest.mark.parametrize(
    ("clan", "mark"),
    [
        ("Bears", "rest|hurt"),
        ("Hoofed", " row|mating"),
        ("Rodents", "owner|unit_bought"),
        ("Fish", "unit_bought"),
        ("Amphibians", "level_up|experience|venomous|poisoned"),
        ("Shellfish", "defense|shielded"),
        ("Felines", "kill|combat_start damage"),
        ("Reptiles", "weaken|round_start"),
        ("Canines", "death"),
        ("Birds", "spell_cast|egg"),
        ("Insects", "death"),
        ("Primates", "manual|repeat"),
    ],
)
def test_each_clan_has_a_way_of_playing(clan, mark):
    def marked(cards):
        texts = (" ".join(map(str, [card.trait, *(card.enchantment or ())])) for card in cards)
        return sum(bool(re.search(mark, text)) for text in texts) / len(cards)

    members = [entry.card for entry in UNITS if entry.card.clan == clan]
    assert marked(members) >= max(0.35, 2 * marked([entry.card for entry in UNITS]))


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        ("hurt boost(attack) 2 self", "When hurt: +2 Attack."),
        ("cast boost(fatigue) 4 lane", "Gives −4 Fatigue to its lane."),
        ("death damage 3 enemy_lane delay 2", "On death: 3 damage to the enemy lane (from the 3rd time on)."),
        ("combat_start repeat(death) 1 ahead", "Duel starts: “On death” fires twice for the ally ahead."),
        ("turn_start pull(egg) 1 owner duration 2", "Each turn: get 1 Egg (for 2 turns)."),
    ],
)
def test_descriptions_come_from_the_enchantment(notation, text):
    assert describe(enchantment(notation)) == text


@pytest.mark.parametrize(
    ("kind", "scope", "notation", "rule"),
    [
        ("melee", "unit", "cast boost(attack) self", "for spells"),
        ("spell", "unit", "buy boost(attack) self", "for units"),
        ("melee", "unit", "hurt damage self", "enemy group"),
        ("melee", "unit", "hurt heal target", "enemy group"),
        ("melee", "unit", "manual damage target", "need a combat trigger"),
        ("melee", "unit", "manual heal self", "need a combat trigger"),
        ("melee", "unit", "buy stock self", "only they"),
        ("melee", "unit", "kill stock owner", "no combat trigger"),
        ("melee", "unit", "kill boost(experience) self", "no combat trigger"),
        ("melee", "unit", "hurt heal self duration 1", "spells only"),
        ("melee", "unit", "hurt heal self delay 4", "1, 2 or 3"),
        ("melee", "unit", "buy boost(attack) self delay 1", "no Delay"),
        ("spell", "position", "cast boost(attack) self", "need a combat trigger"),
        ("spell", "global", "cast boost(attack) lane", "takes only"),
        ("spell", "global", "death boost(health) allies", "needs a unit"),
        ("melee", "unit", "hurt boost(luck) self", "in brackets"),
        ("melee", "unit", "sneeze heal self", "no trigger"),
        ("melee", "unit", "hurt heal 3 self", "the engine sets the Value"),
    ],
)
def test_mechanics_that_the_rules_forbid(kind, scope, notation, rule):
    with pytest.raises(BadCard, match=rule):
        priced(Card("", Kind(kind), 6, enchantment=read_enchantment(notation), scope=Scope(scope)))


def test_position_and_global_spells_must_be_neutral():
    card = Card("", Kind.SPELL, 1, Element.FIRE, enchantment=read_enchantment("cast stock owner"))

    with pytest.raises(BadCard, match="Neutral"):
        priced(card._replace(scope=Scope.GLOBAL))


def edited(home, old, new):
    path = animagica.eject(home, "Bears")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    return path


def test_a_users_file_overrides_the_clan_however_it_was_saved(tmp_path):
    path = edited(tmp_path, 'name = "Sticky Pim"', 'NAME = "Tacky Pim"')
    text = path.read_text("utf-8").replace('"melee"', '"Melee"').replace("hurt boost", "Hurt  BOOST")
    path.unlink()
    path.with_name("BEARS.TOML").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))

    cards = load_cards(tmp_path).cards
    assert [card._replace(name="Sticky Pim") for card in cards if card not in CARDS.cards] == [
        card for card in CARDS.cards if card.name == "Sticky Pim"
    ]
    assert len(cards) == 580


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("hurt boost(attack) self", "hurt boost(attack) allies", "Sticky Pim: its enchantment costs 20"),
        ("a honey-glazed sword", "a spoon", "Sticky Pim: its weapon"),
        ('kind = "melee"', 'kind = "melee"\ntrait = "sniper"', "never innate to Melee"),
        ('kind = "melee"', 'kind = "melee"\nattack = 99', "attack: no such key"),
        ("Grrr-slurp!", "G" * 41, "units.2.cry"),
        ("tier = 1", "tier = 2", "tier 1 needs 4 of kind melee, and has 3"),
        ("Sticky Pim", "dolly again", "also used in"),
        ('name = "Bears"', 'name = "Fish"', "clan called"),
        ("[[units]]", "[[units]", "not valid TOML"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, old, new, complaint):
    edited(tmp_path, old, new)

    with pytest.raises(BadInput, match=re.escape(complaint)):
        load_cards(tmp_path)


def test_eject_never_replaces_a_writers_file(tmp_path):
    path = edited(tmp_path, "Sticky", "Tacky")

    with pytest.raises(BadInput, match="already exists"):
        animagica.eject(tmp_path, "bears")
    assert "Tacky" in path.read_text("utf-8")


def test_the_commands(tmp_path):
    def run(*words):
        return CliRunner().invoke(app, words, env={"GAMEMASTER_HOME": str(tmp_path)})

    exported = json.loads(run("art", "--json").stdout)
    assert len({card["art_prompt"] for card in exported}) == 580
    assert len(run("art", "spells").stdout.splitlines()) == 60
    assert "580 cards are sound" in run("check").stdout
    assert "Sticky Pim" in run("cards", "bears").stdout
    assert "no card file called “dragons”" in str(run("art", "dragons").exception)
