"""A user's copy of the numbers (MF-2)."""

import gzip
import json
import re
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from gm.errors import BadInput
from gm.games.manafields.config import PACKAGED, home_copy, load_rules
from gm.games.manafields.kit import KIT
from gm.games.records import load_state
from tests.engine.manafields.positions import RULES, points

RELEASED = Path(__file__).parents[3] / "released/1/manafields.json.gz"
LEVEL = {"error": 0, "whole_board": True, "depth": 1, "breadth": 1}


def load(tmp_path, text):
    path = tmp_path / "mine.json"
    path.write_bytes(text.encode())
    return load_rules(path, tmp_path)


def test_a_whole_copy_with_a_bom_crlf_and_capitals_reads_like_the_original(tmp_path):
    text = PACKAGED.read_text().replace("\n", "\r\n").replace('"red"', '"Red"').replace('"hp"', '"HP"')

    assert load(tmp_path, "\ufeff" + text) == RULES


@pytest.mark.parametrize("spelling", ["{}.0", '"{}"', '" {} "', '"{}.0"'])
def test_a_whole_number_may_have_a_point_or_quotes(tmp_path, spelling):
    text = re.sub(r"(?<=: )\d+(?=[,}\n])", lambda number: spelling.format(number[0]), PACKAGED.read_text())

    assert repr(load(tmp_path, text)) == repr(RULES)  # as text, because 6.0 == 6


def test_keys_and_colours_may_have_spaces_and_hyphens(tmp_path):
    text = PACKAGED.read_text().replace("home_rows", "Home Rows").replace("whole_board", "whole-board")

    assert load(tmp_path, text.replace('"red"', '" Red "')) == RULES


def test_a_copy_need_hold_only_what_it_changes(tmp_path):
    assert load(tmp_path, '{"keep": {"hp": 30}}') == replace(RULES, keep=replace(RULES.keep, hp=30))


def test_a_price_is_replaced_whole(tmp_path):
    rules = load(tmp_path, '{"spells": {"strike": {"price": {"blue": 3}}}}')

    assert (rules.spells.price("strike"), rules.spells.strike.amount) == (points(blue=3), 10)


def test_the_home_folders_copy_applies_unless_another_is_chosen(tmp_path):
    assert load_rules(None, tmp_path) == RULES
    home_copy(tmp_path).parent.mkdir()
    home_copy(tmp_path).write_text('{"keep": {"hp": 30}}')

    assert load_rules(None, tmp_path).keep.hp == 30
    assert load(tmp_path, "{}") == RULES


@pytest.mark.parametrize(
    ("numbers", "complaint"),
    [
        ({"wires": {"overlaod": 9}}, "`wires.overlaod` is not a setting; try `overload`"),
        ({"spells": {"heal": {"price": {"pink": 1}}}}, "`spells.heal.price.pink` is not a setting"),
        ({"keep": {"hp": 0}}, "keep.hp: 0 is refused: Input should be greater than or equal to 1"),
        ({"keep": {"hp": "many"}}, "keep.hp: 'many' is refused: Input should be a valid integer"),
        ({"keep": {"hp": 6.5}}, "keep.hp: 6.5 is refused"),
        ({"keep": {"hp": True}}, "keep.hp: 'true' is refused"),
        ({"bots": {"levels": [{**LEVEL, "error": False}] * 10}}, "bots.levels.1.error: 'false' is refused"),
        ({"bots": {"levels": [{**LEVEL, "luck": 1}] * 10}}, "bots.levels.1.luck"),
        ({"bots": {"weights": {"mana": "NaN"}}}, "bots.weights.mana: 'nan'"),
        ({"keep": 50}, "keep: 50"),
        ({"blackout": {"damage": 0}}, "blackout.damage: 0"),
        ({"bots": {"weights": {"mana": float("nan")}}}, "bots.weights.mana: nan"),
        ({"bots": {"levels": []}}, "bots.levels"),
        ({"races": {"blue": {"passive_colours": ["pink"]}}}, "races.blue.passive_colours.1"),
        ({"board": {"rows": 13}}, "rows must be even"),
        ({"board": {"rows": 10}}, "pieces.last_line must be less than board.rows"),
        ({"mana": {"cap": 9}}, "spells.ranger.price is above mana.cap"),
        ([1], "should be an object"),
    ],
)
def test_a_bad_key_or_value_is_named(tmp_path, numbers, complaint):
    with pytest.raises(BadInput) as error:
        load(tmp_path, json.dumps(numbers))

    assert "mine.json" in str(error.value)
    assert complaint in str(error.value)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{\n"keep": }', "not valid JSON.*line 2"),
        ('{"keep": {}, "Keep": {}}', "“keep” is given twice"),
    ],
)
def test_a_malformed_file_is_refused(tmp_path, text, complaint):
    with pytest.raises(BadInput, match=complaint):
        load(tmp_path, text)


def test_the_heros_reach_follows_the_home_rows_unless_it_is_given(tmp_path):
    assert load(tmp_path, '{"board": {"home_rows": 3}}').hero_reach == 3
    assert load(tmp_path, '{"board": {"home_rows": 3}, "hero": {"reach": 6}}').hero_reach == 6


def test_every_number_of_the_rules_is_in_the_packaged_file():
    def keys(numbers):
        inner = {key: value for key, value in numbers.items() if isinstance(value, dict) and key != "price"}
        return {key: keys(inner[key]) if key in inner else None for key in numbers}

    assert keys(json.loads(PACKAGED.read_text())) == keys(asdict(RULES))


def test_the_classic_rules_are_those_that_a_released_save_keeps(tmp_path):
    export = json.loads(gzip.decompress(RELEASED.read_bytes()))
    kept = load_state(KIT, json.dumps(export["snapshot"])).match.rules
    classic = load_rules(None, tmp_path, classic=True)

    assert replace(kept, hero=replace(kept.hero, reach=kept.hero_reach)) == classic != RULES
