"""Lines as people type them. The contract tests dress every game's moves; these add names and free words."""

from dataclasses import replace

import pytest

from engine.arena.campaign.state import Summoner
from engine.arena.game import new_game
from engine.game import write_move
from engine.manafields.state import Setting, Title
from gm.errors import BadInput
from gm.games.animagica.kit import KIT as ANIMAGICA
from gm.games.arena.kit import KIT as ARENA
from gm.games.daybreak.kit import MATCH as DAYBREAK
from gm.games.manafields.kit import MATCH as MANAFIELDS
from gm.games.typed import undressed
from tests.engine.animagica import positions as animagica
from tests.engine.arena import builders as arena
from tests.engine.daybreak import positions as daybreak
from tests.engine.manafields import positions as manafields


def read(kit, view, line):
    return "; ".join(map(write_move, kit.input.parse(view, line)))


def arena_view(*names, stage="action"):
    hand = [arena.unit_card(name, 1) for name in names]
    state = new_game(1, (Summoner("You", "a", tuple(hand)), Summoner("Foe", "b", tuple(hand))), None)
    return ARENA.game.view(replace(state, stage=stage, match=arena.field([], [], hand=hand)), 0)


def daybreak_view(*names):
    state = daybreak.table()
    for name in names:
        daybreak.hold(state, 0, "1/1", name=name)
    return DAYBREAK.game.view(state, 0)


def animagica_view(*names):
    state = animagica.table()
    state.players[0].market = [animagica.unit(name=name) for name in names]
    return ANIMAGICA.game.view(state, 0)


def manafields_view(*names):
    titles = tuple(Title(key, name, "") for key, name in zip(("strike", "heal"), names, strict=True))
    return replace(MANAFIELDS.game.view(manafields.position(), 0), setting=Setting("Test", titles))


GAMES = [
    pytest.param(ARENA, arena_view, "play {}", "play 1", "end", id="arena"),
    pytest.param(DAYBREAK, daybreak_view, "play {} in day", "cast dawn 1 day", "end", id="daybreak"),
    pytest.param(ANIMAGICA, animagica_view, "buy {}", "buy 1", "fight", id="animagica"),
    pytest.param(MANAFIELDS, manafields_view, "play {} on enemy", "strike enemy", "end", id="manafields"),
]
each_game = pytest.mark.parametrize(("kit", "holding", "form", "move", "end"), GAMES)


@each_game
@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Drake", "the drake"),
        ("Crème Brûlée", "creme brulee"),
        ("Creme Brulee", "CRÈME BRÛLÉE"),
        ("Großer Bär", "grosser bar"),
        ("Søren Æsir", "soren aesir"),
        ("Fire-Drake", "fire drake"),
        ("Fire-Drake", "firedrake"),
        ("Fire Drake", "fire–drake"),
        ("The Witch’s Ex", "the witch's ex"),
        ("Witch's Ex", "witchs ex"),
        ("Zap: Reloaded!", "zap reloaded"),
        ("Дракон", "дракон"),
    ],
)
def test_a_name_matches_as_people_type_it(kit, holding, form, move, end, name, typed):
    assert read(kit, holding(name, "Other"), f"{form.format(typed)} please") == move


@each_game
def test_a_polite_word_in_a_name_is_kept(kit, holding, form, move, end):
    assert read(kit, holding("Pretty Please", "Pretty Boy"), form.format("pretty please")) == move


@each_game
@pytest.mark.parametrize("line", ["End.", "end turn please", "End my turn, thanks!", "done"])
def test_ending_a_turn(kit, holding, form, move, end, line):
    assert read(kit, holding("One", "Other"), line) == end


@pytest.mark.parametrize("line", ["Pick red.", "RED please", "pick the creme brigade!"])
def test_picking_a_race(line):
    names = {"red": "The Crème Brigade", "blue": "Blues", "green": "Greens"}
    setting = Setting("Test", tuple(Title(race, name, "") for race, name in names.items()))
    view = replace(manafields_view("One", "Other"), phase="pick", setting=setting)

    assert read(MANAFIELDS, view, line) == "pick red"


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("Crème Brûlée, please!", "theme Crème Brûlée, please!"),
        ("Please, THEME: Thank You Notes.", "theme Thank You Notes."),
        ("Theme-park rides", "theme Theme-park rides"),
        ("Random, please.", "theme Random"),
    ],
)
def test_a_theme_keeps_its_own_words(line, move):
    assert read(ARENA, arena_view(stage="theme"), line) == move


def test_a_dressed_move_or_command_is_no_theme():
    view = arena_view(stage="theme")

    assert not ARENA.input.claims(view, "Help, please!")
    with pytest.raises(BadInput, match="Name a theme first"):
        ARENA.input.parse(view, "End turn, please.")


def test_a_wish_keeps_its_own_words():
    view = arena_view("Drake")

    assert read(ARENA, view, "Please revise: more Éclairs, please!") == "revise more Éclairs, please!"
    assert read(ARENA, view, "Reroll, please!") == "reroll"


@pytest.mark.parametrize(
    ("line", "bare"),
    [
        ("Help!", "Help"),
        ("ｈｉｎｔ！", "hint"),
        ("ok, undo please. Thanks", "undo"),
        ("What is trample, please?!", "What is trample?"),
        ("?", "?"),
        ("thanks", "thanks"),
        ("displease", "displease"),
        ("…", "…"),
        ("", ""),
    ],
)
def test_undressed(line, bare):
    assert undressed(line) == bare
