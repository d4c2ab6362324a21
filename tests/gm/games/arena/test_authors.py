"""What a model or a writer chose is what the player gets."""

import json
from pathlib import Path

import pytest

from engine.arena.campaign.state import PairingNeed, SpoilsNeed
from engine.arena.cards.terrain_wording import terrain_text
from engine.arena.cards.wording import card_text
from engine.arena.design.concepts import Concept, Rule
from engine.arena.design.forge import forge
from engine.arena.design.grammar import abilities_of, flaw
from engine.rng import Rng
from gm.games.arena.answers import FullDeckAnswer
from gm.games.arena.rewards import spoils
from gm.games.arena.rivals import pairing
from tests.engine.arena.builders import without_numbers
from tests.gm.conftest import content_services
from tests.gm.games.arena.dealing import deal
from tests.gm.llm.server import Say, card, deck, text_of

DECKS = Path(__file__).parents[4] / "benchmarks/decks/tuning"
BALLISTA = {
    "name": "Ballista",
    "role": "building",
    "rules": [{"when": "on_battle", "do": "damage", "target": "enemy_unit", "twists": ["aimed"]}],
}
PACK = """name = "Moles"\nblurb = "They dig."\nstyle = "bastion"\n"""


def answer(name):
    return json.loads((DECKS / f"{name}.json").read_text(encoding="utf-8"))


def texts(summoner):
    return {card.name: card_text(card) for card in summoner.deck}


def moles(*rules):
    """A pack of twelve plain units, the first with these lines."""
    cards = [f'[[cards]]\nname = "Mole {n}"\nrole = "soldier"\nflavor = "Hm."\n' for n in range(12)]
    return PACK + cards[0] + "".join(f"{line}\n" for line in rules) + "".join(cards[1:])


@pytest.mark.parametrize("name", ["roman-legion", "sushi-chefs", "time-travellers", "casino-sharks"])
def test_a_strong_models_deck_is_dealt_as_written(server, name):
    written = answer(name)
    server.script.append(Say(written))

    made, notices = deal(name)

    wanted = {c.name: without_numbers(abilities_of(c)) for c in FullDeckAnswer(**written).concepts()}
    assert {card.name: without_numbers(card.abilities) for card in made.deck} == wanted
    assert {c.name for c in made.deck if c.signature} == {
        c["name"] for c in written["cards"] if c.get("signature")
    }
    assert (made.source, notices, len(server.requests)) == ("model", [], 1)


def test_a_simple_answer_keeps_every_word_and_its_own_bearers(server):
    cards = deck()["cards"]
    cards[:4] = [
        card("Line", "squad", ["on_ally_death", "toughen"]),
        card("Officer", "soldier", ["on_summon", "rally", "per_ally"]),
        card("Tortoise", "defender", ["guard", "armor", "shield"]),
        card("Augur", "mystic", ["on_summon", "fortify"]),
    ]
    signature = {"signature_name": "Ranks", "signature_trigger": "on_ally_death", "signature_deed": "toughen"}
    server.script.append(Say(signature | {"cards": cards}))

    made, notices = deal("legion")

    text = texts(made)
    assert "give all your units +" in text["Officer"] and "for each Muse unit" in text["Officer"]
    assert all(word in text["Tortoise"] for word in ("Guard", "Armor", "Shield"))
    assert text["Augur"].endswith("Health.") and "fortress" not in " ".join(text.values())
    assert ([card.name for card in made.deck if card.signature], notices) == (["Line"], [])


def without_damage():
    written = deck()
    written["cards"] = [card(f"Dove {n}", "soldier", ["on_death", "mend"]) for n in range(12)]
    return written | {"signature_deed": "mend"}


def test_a_deck_that_lacks_something_is_first_sent_back(server):
    server.script += [
        Say(without_damage()),
        *(Say({"cards": [BALLISTA | {"name": f"Dove {n}"}]}) for n in (3, 5)),
    ]

    made, notices = deal("doves")

    assert "needs a card that deals effect damage" in text_of(server.requests[1])
    assert "needs two cards that the player aims" in text_of(server.requests[2])
    assert sorted(name for name, text in texts(made).items() if "deal" in text) == ["Dove 3", "Dove 5"]
    assert notices == []


def test_failing_that_the_engine_adds_the_least_and_says_so(server):
    server.rule = lambda body: Say(without_damage())

    made, notices = deal("doves")

    strikers = [name for name, text in texts(made).items() if "deal" in text]
    assert all("heal all your units" in text for text in texts(made).values())
    assert len(strikers) == 2 and all(name in " ".join(notices) for name in strikers)


def test_a_rule_that_cannot_be_is_sent_back_and_never_dropped(server):
    written = answer("roman-legion")
    odd = written["cards"][0] | {"rules": [{"do": "heal", "target": "enemy_fortress"}]}
    server.script += [Say(written | {"cards": [odd, *written["cards"][1:]]}), Say({"cards": [card("Spare")]})]

    made, _ = deal("legion")

    assert f"{odd['name']}: `heal` cannot target `enemy_fortress`" in text_of(server.requests[1])
    assert odd["name"] not in texts(made) and "Spare" in texts(made)


@pytest.mark.parametrize(
    ("role", "rule", "reason"),
    [
        ("spell", Rule("damage", when="on_death"), "acts when it is played"),
        ("building", Rule("damage", when="on_kill"), "does not fight"),
        ("soldier", Rule("stun", "that_enemy", when="on_summon"), "no `that_enemy`"),
        ("soldier", Rule("buff", "self", when="on_death"), "already destroyed"),
        ("soldier", Rule("stun", twists=("per_ally",)), "no amount"),
        ("soldier", Rule("draw", twists=("likely", "long_shot")), "not both"),
        ("soldier", Rule("draw", twists=("mode_a",)), "another with `mode_b`"),
        ("soldier", Rule("grant"), "needs a keyword"),
    ],
)
def test_a_flaw_is_named(role, rule, reason):
    assert reason in flaw(Concept("Odd", role, rules=(rule,)))


def test_a_drawback_buys_power():
    def body(*rules):
        made = forge(Concept("", "brute", rules=rules), Rng(1), cost=7).creature
        return made.attack + made.health

    assert body(Rule("backlash", "own_fortress", when="on_battle")) > body() > body(Rule("damage"))


def test_a_terrain_of_exposure_and_fire_exposes_to_fire(server):
    player = deal("muses")[0]
    server.script.append(Say({"name": "Tinder Wood", "mood": "exposure", "damage_type": "fire"}))

    ground = pairing(content_services().for_game(1), PairingNeed(1, (player, player), None, (), ())).terrain

    assert "take 2 more fire damage." in terrain_text(ground)


@pytest.mark.parametrize(
    "gift",
    [{"ability": "fortify"}, {"rules": [{"do": "buff", "target": "all_ally_units", "gives": "health"}]}],
)
def test_an_evolution_keeps_its_name_and_its_gift(server, gift):
    player = deal("muses")[0]
    offered = tuple(card for card in player.deck if card.creature)[:3]
    evolutions = [{"name": f"Grand {n}", **gift} for n in range(3)]
    server.script.append(Say({"evolutions": evolutions, "new_card": BALLISTA}))

    made = spoils(content_services().for_game(1), SpoilsNeed(1, player, player, offered))

    assert [card.name for card in made.upgrades] == ["Grand 0", "Grand 1", "Grand 2"]
    assert all("On arrival: give all your units +" in card_text(card) for card in made.upgrades)
    assert "you aim at" in card_text(made.cards[0])


def test_a_revision_sends_whole_cards_and_changes_only_what_was_asked(server):
    written = answer("roman-legion")
    server.script.append(Say(written))
    old, gone = deal("legion")[0], written["cards"][5]
    server.script.append(Say({"remove": [gone["name"]], "cards": [BALLISTA | {"name": "Big Bow"}]}))

    new = deal("legion", wish="swap that for a bow", summoner=old)[0]

    assert all(card["flavor"] in text_of(server.requests[1]) for card in written["cards"])
    assert '"rules": [{' in text_of(server.requests[1]).partition("holds:")[2]
    assert [card.name for card in old.deck if card not in new.deck] == [gone["name"]]
    assert [card.name for card in new.deck if card not in old.deck] == ["Big Bow"]


def test_a_wish_that_cannot_be_met_changes_nothing(server):
    old = deal("muses")[0]
    server.script.append(Say({"remove": [], "cards": [], "impossible": "free cards"}))

    new, notices = deal("muses", wish="make it all free", summoner=old)

    assert new.deck == old.deck and "free cards" in notices[0]


@pytest.mark.parametrize(("wish", "changed"), [("swap the {} for a ballista", 1), ("make it all free", 0)])
def test_offline_too_only_what_was_asked_for_changes(wish, changed):
    old = deal("Ancient Dragons")[0]

    new = deal("Ancient Dragons", wish=wish.format(old.deck[-1].name), summoner=old)[0]

    assert [card for card in old.deck if card not in new.deck] == [old.deck[-1]] * changed


def test_a_writers_own_pack_is_dealt_with_a_model_on(server, write):
    write("themes/moles.toml", moles('rules = [{ do = "damage", twists = ["aimed", "next_turn"] }]'))

    made, notices = deal("moles")

    assert (made.source, server.requests) == ("pack", [])
    assert len(notices) == 1 and "two cards to aim" in notices[0]
    assert texts(made).pop("Mole 0").startswith("On arrival: next turn, deal")
    assert sum(text == "No abilities." for text in texts(made).values()) == 10


@pytest.mark.parametrize(
    ("line", "status", "told"),
    [
        ("", 0, "a unit will be given a strike"),
        ('rules = [{ do = "search", match = "Vole" }]', 0, "speaks of “Vole”"),
        ('rules = [{ do = "promot" }]', 2, "did you mean `promote`"),
        ('rules = [{ do = "stun", target = "own_fortress" }]', 2, "Mole 0: `stun` cannot target"),
        ('signature = "Dig"', 2, "no signature called “Dig”"),
    ],
)
def test_a_writer_is_told_what_a_pack_lacks(gamemaster, write, line, status, told):
    ran = gamemaster("themes", "check", write("themes/moles.toml", moles(line)))

    assert ran.status == status and told in " ".join((ran.out + ran.err).split())
