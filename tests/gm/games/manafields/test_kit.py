"""Mana Fields in words and pictures, and on the table."""

import json

import pytest
from pydantic_core import to_json

from engine.game import read_move, write_move
from engine.manafields.events import Unnamed
from engine.manafields.game import GAME
from engine.manafields.grid import BOTTOM, TOP
from engine.manafields.state import Hero, Setting, Title
from engine.manafields.turns import new_game
from engine.rng import Rng
from gm.cli.layout import WIDTH, as_text, lay_out
from gm.content.game_content import ContentServices
from gm.errors import BadInput, NotUnderstood
from gm.games.kit import Setup
from gm.games.ladder.campaigns import load_campaign
from gm.games.manafields import picture
from gm.games.manafields.config import home_copy
from gm.games.manafields.kit import MATCH as KIT
from gm.games.manafields.settings import WANTED, make_setting
from gm.pictures.canvas import painted
from gm.settings import Settings
from gm.table.table import Table
from tests.engine.manafields.positions import GRID, RULES, fund, play, points, position, put
from tests.engine.manafields.test_properties import LARGE, SMALL, random_moves
from tests.gm.player import Player


@pytest.fixture
def content(tmp_path):
    return ContentServices(Settings(home=tmp_path, model="offline"), None).for_game(seed=1)


@pytest.fixture
def sit(tmp_path):
    table = Table(Settings(home=tmp_path, model="offline"))

    def sit(name="duel", seed=1, **setup):
        player = Player(table, table.create(name, "manafields", Setup(seed, **setup)).save)
        return player, player.open()

    return sit


def seen(state):
    return GAME.view(state, BOTTOM)


def words(lines):
    return " ".join(as_text(lines).split())


def skirmish():
    state = fund(position(red="b3 d3 e3 c2"), red=1)
    state.wires[3], state.wires[5] = points(red=2, blue=5), points(green=12)
    state.torn, state.sides[BOTTOM].frozen = GRID.row[7], GRID.row[1]
    put(state, TOP, "ranger", "cd9", hp=8)
    put(state, BOTTOM, "tower", "ab4", charge=1)
    put(state, BOTTOM, "shield", 4, charge=5)
    return state


def test_the_board_reads_without_colour():
    lines = [line[:52].rstrip() for line in as_text(KIT.presenter.board(seen(skirmish()))).splitlines()]

    assert lines[7:19] == [
        "10  (★)  (♣)  (★)  (♣)  (★)  (♣)      ··············",
        "                (R1)",
        " 9   ♦   (■)  (♦)  (■)  (♦)   ■       ··············",
        " 8   ★   (♣)  (★)  (♣)  (★)   ♣       ··············",
        " 7   ♦    ■    ♦    ■    ♦    ■    × torn",
        " 6  [★]  [♣]  [★]  [♣]   ★    ♣       ··············",
        " 5  [♦]  [■]  [♦]  [■]  [♦]  [■]  12! ||||||||||||··",
        "    ══[==T2===]═════════════════[S3]",
        " 4  [★]  [♣]  [★]  [♣]  [★]  [♣]      ··············",
        " 3  [♦]  [▲]  [♦]  [▲]  [▲]  [■]   7  |||||||·······",
        " 2  [★]  [♣]  [▲]  [♣]  [★]  [♣]      ··············",
        " 1~ [♦]  [■]  [♦]  [■]  [♦]  [■]      ··············",
    ]


def test_moves_says_what_a_swap_would_do_and_the_log_shows_the_sums():
    state = skirmish()

    listed = words(KIT.presenter.commands["moves"].show(seen(state), ""))
    told = words(KIT.presenter.tell(play(state, "swap c2 c3"), seen(state)))

    assert "swap c2 c3 four, +2▲, (R1) destroyed, enemy keep −1" in listed
    assert told.startswith(
        "swap c2 c3: four b3-e3 +2▲. Blow from c3: 4 for the shape + 11 from wire 3 = 10▲ 5■. "
        "Ranger (R1) takes 8 and is destroyed. Ground: Top −8. "
        "Top's keep ignores 4■ and takes half of 3 = 1, 99 left."
    )


def test_the_lines_under_the_board_give_the_enemy_keep_the_swaps_and_what_is_lacking():
    state = fund(position(red="a1 b1 d1"), red=20, blue=4, green=7, yellow=3, purple=5)
    state.sides[TOP].hp = 37

    assert [line.plain.rstrip() for line in lay_out(KIT.presenter.board(seen(state)))[20:23]] == [
        "Round 1, Bottom's turn: 3 actions left. Enemy keep: 37 HP.",
        " 1 c1 d1 (full)",
        "You lack 1■ for frost, 2♣ for heal, 3♣ for ranger, 3♦ for collect",
    ]


def test_without_a_swap_none_is_asked_for():
    assert words(KIT.presenter.board(seen(position()))).endswith("Type: storm ROW, end")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("strike enemy", "Top's keep takes 10, 90 left."),
        ("strike 1", "Ranger (R1) takes 10 and is destroyed. Ground: Top −8."),
        ("load 3", "Shield [S3] holds 15 charge."),
    ],
)
def test_a_hint_to_cast_on_a_target_gives_the_outcome(line, reason):
    assert KIT.presenter.explain(fund(skirmish()), BOTTOM, [read_move(line)]) == reason


@pytest.mark.parametrize(
    ("question", "keys"),
    [("What do Towers do?", ["tower"]), ("the pylon?", ["tower"]), ("can a red wire overload?", [])],
)
def test_a_question_may_name_a_piece_by_its_verb_or_its_themed_name(question, keys):
    state = position()
    state.setting = Setting("mine", (Title("red", "Embers"), Title("tower", "Pylon"), Title("load", "Prime")))

    assert [note.split("`")[1] for note in KIT.story.notes(seen(state), question)] == keys


def test_a_forecast_does_not_depend_on_future_gems():
    state = fund(new_game(RULES, Rng(3), ("red", "blue")))

    assert GAME.view(GAME.imagine(state, BOTTOM, Rng(9)), BOTTOM) == seen(state)


def test_the_picture_shows_ground_gems_and_units_where_they_are():
    image = painted(KIT.presenter.picture(seen(skirmish())), {})

    def colour(column, row):
        """At a point counted in cells from the board's lower left corner."""
        x, y = (
            picture.LEFT + column * picture.CELL,
            picture.BANNER + picture.RULER + (14 - row) * picture.CELL,
        )
        return "#{:02x}{:02x}{:02x}".format(*image.getpixel((int(x), int(y))))

    assert [colour(4.1, row - 0.5) for row in (2, 7, 12)] == [
        picture.GROUND[0],
        picture.NEUTRAL,
        picture.GROUND[1],
    ]
    assert colour(2.5, 1.5) == picture.GEMS["red"]
    assert colour(2.75, 9) == picture.SEAT[TOP]


@pytest.mark.parametrize("rules", [RULES, SMALL, LARGE])
@pytest.mark.slow
def test_every_screen_of_a_whole_game_fits_and_every_move_can_be_typed_and_explained(rules):
    setting = Setting("long", tuple(Title(key, f"{'名' * 12} {key}") for key in WANTED))
    state = new_game(rules, Rng(2), ("green", "red"), (Hero("A" * 32), Hero("B" * 32, 3)), setting)
    for number, move in enumerate(random_moves(state, 2)):
        view, log = GAME.view(state, state.mover), []
        lines = KIT.presenter.board(view)
        assert KIT.input.parse(view, write_move(move)) == [move]
        assert KIT.input.choice(view, move).label
        assert KIT.presenter.explain(state, state.mover, [move]).endswith(".")
        if number % 20 == 0:
            lines += [line for command in KIT.presenter.commands.values() for line in command.show(view, "")]
            assert painted(KIT.presenter.picture(view), {}).width > 600
        GAME.apply(state, state.mover, move, log)
        told = KIT.presenter.tell(log, view)

        assert told
        assert max(line.cell_len for line in lay_out(lines + told)) <= WIDTH
    assert "wins in round" in words(KIT.presenter.board(seen(state)))


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("  C2   c3 ", "swap c2 c3"),
        ("swap c2-c3", "swap c2 c3"),
        ("c2c3", "swap c2 c3"),
        ("ION LANCE (R1)", "strike 1"),
        ("heal t2", "heal 2"),
        ("step 2 up", "step 2 forward"),
        ("bomb bc2", "bombarder bc2"),
        ("e-shield 2", "shield 2"),
        ("hammer b3", "hammer b3"),
        ("charge c3", "charge c3"),
    ],
)
def test_ways_to_type_a_move(line, move):
    state = skirmish()
    state.setting = Setting("mine", (Title("strike", "Ion Lance"), Title("heal", "Charge")))

    assert [write_move(parsed) for parsed in KIT.input.parse(seen(state), line)] == [move]


def test_a_number_is_the_swap_listed_under_it():
    view = seen(skirmish())
    (move,) = KIT.input.parse(view, "1")

    assert f" 1 {write_move(move[1:])} " in as_text(KIT.presenter.board(view))
    with pytest.raises(BadInput, match="no swap 99"):
        KIT.input.parse(view, "99")


def test_an_unclear_line_asks():
    view = seen(skirmish())
    with pytest.raises(BadInput, match="step, strike or storm"):
        KIT.input.parse(view, "st 2")
    with pytest.raises(BadInput, match="as in `storm 1`"):
        KIT.input.parse(view, "storm")
    with pytest.raises(BadInput, match="as in `tower bc4`"):
        KIT.input.parse(seen(fund(position())), "tower")
    with pytest.raises(NotUnderstood):
        KIT.input.parse(view, "blast their ranger")


@pytest.mark.parametrize(
    ("theme", "source"), [("CYBER", "pack"), ("fantasy", "pack"), ("soggy teapots", "offline")]
)
def test_a_theme_names_everything_and_brings_a_rival(content, theme, source):
    made, found = make_setting(Unnamed(theme, wants_rival=True), content)

    assert found.source == source
    assert len({title.name for title in made.setting.titles if title.flavor}) == len(WANTED)
    assert made.rival.name and made.rival.greeting


def test_a_users_setting_may_leave_names_out_but_not_invent_keys(content):
    path = content.home / "themes/manafields/bees.toml"
    path.parent.mkdir(parents=True)
    text = (
        'theme = "Bees"\nrivals = [{name = "Queen", greeting = "Kneel."}]\n[names]\nStrike = {name = "Sting"}'
    )
    path.write_text(text)
    setting = make_setting(Unnamed("bees", wants_rival=False), content)[0].setting
    assert (setting.title("strike").name, setting.title("heal").name) == ("Sting", "Heal")

    path.write_text(text.replace("Strike", "Stroke"))
    with pytest.raises(BadInput, match="`stroke` is not a race or a spell"):
        KIT.rules.start(Setup(1, themes=("bees",)), content)


def test_the_setting_changes_no_rule(sit):
    views = []
    for theme in ("cyber", "fantasy"):
        player, _ = sit(theme, themes=(theme,))
        for line in ("race red", *["1"] * 6):
            assert player.handle(line).error is None
        view = player.view.match
        views.append((view.rows, view.pieces, [(side.hp, side.mana) for side in view.sides]))

    assert views[0] == views[1]


def test_a_save_keeps_the_numbers_that_it_started_with(sit, tmp_path):
    home_copy(tmp_path).parent.mkdir()
    home_copy(tmp_path).write_text(json.dumps({"keep": {"hp": 30}}))
    player, _ = sit()

    home_copy(tmp_path).write_text(json.dumps({"keep": {"hp": 70}}))

    assert player.table.load("duel").view(BOTTOM).match.rules.keep.hp == 30
    assert sit("another")[0].view.match.rules.keep.hp == 70


def test_hot_seat_passes_the_turn_between_two_people(sit):
    player, opening = sit(people=("Ada", "Bo"))
    assert "Ada, pick a race" in words(opening.screen)
    assert "Bo, pick a race" in words(player.handle("red").screen)
    player.handle("Verdant Circuit")
    first = player.seat

    reply = player.handle("end")

    assert player.seat == 1 - first
    assert f"{('Ada', 'Bo')[player.seat]}'s turn" in words(reply.screen)


def test_a_bad_race_option_is_named(content):
    with pytest.raises(BadInput, match="`rival` is red, blue or green, not “pink”"):
        KIT.rules.start(Setup(1, options={"rival": "pink"}), content)


def test_the_campaign_has_an_opponent_for_each_level(sit, content):
    assert [rung.level for rung in load_campaign(KIT, "ladder", content.home).rungs] == list(range(1, 11))

    player, _ = sit(campaign="ladder", match=3)
    for line in ("blue", "concede", "next"):
        assert player.handle(line).error is None

    rival = player.view.match.sides[TOP]
    assert (rival.hero.name, rival.hero.level, rival.race) == ("Scrapper Jun", 3, "red")


def test_the_json_view_holds_no_generator():
    state = new_game(RULES, Rng.seeded(1), ("red", "blue"))

    shown = KIT.presenter.view_json(seen(state))

    assert str(state.rng.state) not in to_json(shown).decode()
    assert [swap["move"] for swap in shown["swaps"]] == [
        write_move(move) for move in GAME.legal(state, state.mover) if move[0] == "swap"
    ]


def test_a_model_is_asked_for_every_name_in_order(content):
    prompts = []
    content.content_services.listener = lambda prompt, brief: prompts.append(prompt)
    make_setting(Unnamed("soggy teapots", wants_rival=True), content)
    (prompt,) = prompts

    text = content.templates.render(prompt.template, content.variables(prompt.variables), pytest.fail)

    assert "soggy teapots" in text
    assert f"{len(WANTED) + 1}. (champion)" in text


@pytest.mark.parametrize(
    ("line", "source", "target"),
    [
        ("swap c2 c3", "cell:c2", "cell:c3"),
        ("step 1 forward", "piece:1", "node:cd8"),
        ("step 1 left", "piece:1", "node:bc9"),
        ("ranger bc2", "spell:ranger", "node:bc2"),
        ("strike 2", "spell:strike", "piece:2"),
        ("strike enemy", "spell:strike", f"keep:{TOP}"),
        ("heal keep", "spell:heal", f"keep:{BOTTOM}"),
    ],
)
def test_a_choice_names_where_it_is_dragged(line, source, target):
    choice = KIT.input.choice(seen(skirmish()), read_move(line))

    assert (choice.source, choice.target) == (source, target)
