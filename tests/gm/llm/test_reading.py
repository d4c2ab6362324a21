"""A model's words at their worst."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.content.piece_names import NamesAnswer
from gm.llm import reading, reasoning

NAMES = '{"names": [{"name": "Ann"}, {"name": "B{o}b"}, {"name": "Cy", "flavor": "Hi"}]}'


@pytest.mark.parametrize("cut", range(NAMES.index("B"), len(NAMES)))
def test_an_answer_cut_anywhere_keeps_exactly_the_items_that_had_ended(cut):
    data, whole = reading.find_json(NAMES[:cut], NamesAnswer)

    ended = NAMES[:cut].count('"}')
    assert [item["name"] for item in data["names"]] == ["Ann", "B{o}b", "Cy"][:ended]
    assert not whole


@given(st.lists(st.sampled_from([*'{}[]",:\\ ', '"names"', '{"name": "A"}', "<think>", "</think>", "<|a|>"])))
def test_no_text_makes_reading_fail(pieces):
    data, _ = reading.find_json(reasoning.split("".join(pieces)).answer, NamesAnswer, "names")
    answer, problems = reading.sound_part(NamesAnswer, data, salvage=True)

    assert answer or problems


def test_a_name_loses_its_markup_and_one_that_cannot_be_used_leaves_a_blank():
    data = {"names": [{"name": '** "Void_Fox" **'}, {"name": "\u200b"}, {"name": "\ud800"}, None]}

    answer, problems = reading.sound_part(NamesAnswer, data, salvage=True)

    assert [name.name for name in answer.names] == ["Void Fox", "", ""]
    assert len(problems) == 1


@pytest.mark.parametrize("loop", [":", "(", "a: ", "["])
def test_an_answer_that_runs_into_a_loop_is_cut_there_and_keeps_what_came_before(loop):
    text = '{"names": [{"name": "Tib"}, {"name' + loop * 1001 + '": "Tom"}]}'

    assert reading.find_json(text, NamesAnswer) == ({"names": [{"name": "Tib"}]}, False)
