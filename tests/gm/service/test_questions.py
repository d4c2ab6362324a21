"""Questions, with no model to answer them."""

import pytest

from gm.games.kit import Setup
from gm.service.storyteller import NO_ANSWER, Storyteller


@pytest.fixture
def _on_both_engines():
    """The rulebook is no part of the database."""


@pytest.fixture
def ask(table):
    save = table.create("game", "arena", Setup(1)).save
    return lambda question: Storyteller(table.content_for(save.row), save).answer(0, question)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What does siege do?", "siege: skips units"),
        ("what's first blood?", "AR-35 First blood"),
        ("who attacks first?", "AR-42 Who attacks first"),
        ("How do I win?", "You each have a fortress"),
        ("tell me about pierce", "pierce N"),
        ("can guards stop siege?", "siege: skips units"),
    ],
)
def test_a_rule_that_is_about_the_question_answers_it(ask, question, answer):
    assert any(passage.startswith(answer) for passage in ask(question))


@pytest.mark.parametrize(
    "question",
    ["can I trade cards with a friend?", "why did my unit die?", "can I heal my fortress?", "what is it?"],
)
def test_a_rule_that_only_shares_a_word_is_no_answer(ask, question):
    assert ask(question) == [NO_ANSWER]
