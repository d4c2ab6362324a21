"""From what a player types to subjects, qualities and legends, in every game."""

import pytest

from gm.content.library import Library
from gm.content.matching import match_theme
from gm.games.arena.library import qualities, read_pack

TEAPOTS = """
name = "Teapots"
style = "bastion"
aliases = ["samovar", "puppy"]
cards = [{ name = "Brown Betty", role = "defender" }]
"""


@pytest.fixture
def match(home):
    return lambda theme: match_theme(theme, Library(home), qualities(Library(home)))


@pytest.mark.parametrize(
    ("theme", "subjects"),
    [
        ("ROMANS!", ["roman-legion"]),
        ("the wolves", ["wolves"]),
        ("piratas del Caribe", ["pirates"]),
        ("Jurassic Park", ["dinosaurs"]),
        ("spider-man", ["superheroes"]),
        ("Spiderman", ["superheroes"]),
        ("собаки", ["dogs"]),
        ("かわいい犬", ["dogs"]),
        ("🐶", ["dogs"]),
        ("dinosuars", ["dinosaurs"]),
        ("pirate cats", ["alley-cats", "pirates"]),
        ("sharks with ninjas", ["sharks", "ninjas"]),
        ("Aztec gods", ["aztecs-and-maya"]),
        ("gods", ["greek-myths"]),
        ("dragones de fuego", ["ancient-dragons"]),
        ("my dog biscuit", ["dogs"]),
        ("lopsided wombles", []),
        ("the", []),
        ("?!", []),
    ],
)
def test_a_theme_finds_its_subjects_the_main_one_first(match, theme, subjects):
    assert list(match(theme).subjects) == subjects


@pytest.mark.parametrize(
    ("theme", "wanted"),
    [("tiny angry dogs", ("tiny", "angry")), ("frozen pirates", ("frozen",)), ("dogs", ())],
)
def test_qualities(match, theme, wanted):
    assert match(theme).qualities == wanted


@pytest.mark.parametrize(
    ("theme", "legends"),
    [
        ("my cats Luna and Milo", ("Luna", "Milo")),
        ("my cats luna and milo", ("Luna", "Milo")),
        ("a dog called biscuit", ("Biscuit",)),
        ("my dog biscuit", ("Biscuit",)),
        ("Kevin the duck", ("Kevin",)),
        ("Cats And Dogs", ()),
        ("my cats sleeping", ()),
        ("our discord mods", ()),
    ],
)
def test_proper_names(match, theme, legends):
    assert match(theme).legends == legends


def test_a_writers_aliases_win_and_a_broken_pack_hides_no_other(match, write):
    write("themes/teapots.toml", "\ufeff" + TEAPOTS.replace("\n", "\r\n"))
    write("themes/broken.toml", 'aliases = ["hound"')

    assert [match(theme).subjects for theme in ("samovars", "puppies", "hounds")] == [
        ("teapots",),
        ("teapots",),
        ("dogs",),
    ]


def test_another_game_borrows_names_of_the_right_size(gamemaster, home):
    roles = {card.name: card.role for card in read_pack(Library(home).pack_file("Dinosaurs")).cards}

    cards = gamemaster("deck", "dinosaurs", "--game", "daybreak", "--seed", 1, "--json").json["cards"]

    def sizes(*wanted):
        names = [name for name, role in roles.items() if role in wanted]
        return [c["attack"] + c["defense"] for c in cards if any(c["name"].endswith(name) for name in names)]

    assert max(sizes("scout", "swarm")) < min(sizes("brute", "titan"))


@pytest.mark.parametrize("theme", ["Vikings", "Hospital"])
def test_a_borrowed_spell_does_what_its_name_did(gamemaster, home, theme):
    cards = read_pack(Library(home).pack_file(theme)).cards
    harmful = [card.name for card in cards if card.rules and card.rules[0].do == "damage"]

    spells = gamemaster("deck", theme, "--game", "manafields", "--seed", 2, "--json").json["cards"]

    names = {spell["key"]: spell["name"] for spell in spells}
    assert names["strike"] in harmful
    assert not names["heal"].endswith(tuple(harmful))
