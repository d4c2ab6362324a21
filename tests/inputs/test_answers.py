"""A model's words at their worst."""

import json

import pytest

from gm.content.christening import NamesAnswer
from gm.llm import reading

NAMES = '{"names": [{"name": "Ann"}, {"name": "Bob"}, {"name": "Cy"}]}'


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("<think>a < b <i>c</think>Yes.", "Yes."),
        ("One <THINKING>a</thinking>two<reasoning>never closed\n", "One two"),
        ("unopened</think>Yes.", "Yes."),
    ],
)
def test_reasoning_is_removed(text, left):
    assert reading.without_reasoning(text) == left


@pytest.mark.parametrize("cut", range(NAMES.index("Cy") - 9, len(NAMES) - 1))
def test_an_answer_cut_anywhere_keeps_only_whole_items(cut):
    names = reading.find_json(NAMES[:cut], cut_off=True)["names"]

    assert names in ([{"name": "Ann"}], [{"name": "Ann"}, {"name": "Bob"}])


def test_a_cut_answer_with_a_flaw_is_not_parsed_again_for_each_character(monkeypatch):
    loads, calls = json.loads, []
    monkeypatch.setattr(json, "loads", lambda text, **options: calls.append(1) or loads(text, **options))

    data = reading.find_json(NAMES[:-2] + " oops" * 2000, cut_off=True)

    assert data == {"names": [{"name": "Ann"}, {"name": "Bob"}]}
    assert len(calls) < 10


def test_a_name_loses_its_markup_and_a_blank_one_is_dropped():
    data = {"names": [{"name": '** "Void_Fox" **'}, {"name": "\u200b"}, {"name": "\ud800"}, None]}

    answer, problems = reading.sound_part(NamesAnswer, data, salvage=True)

    assert [name.name for name in answer.names] == ["Void Fox"]
    assert len(problems) == 3
