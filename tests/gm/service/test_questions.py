"""Questions, with no model to answer them."""

import pytest

from gm.games.blocks import plain
from gm.games.kit import Setup
from gm.service import LOCAL_USER, Action, GameService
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
        ("what is a turn?", "AR-30 A turn is"),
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


@pytest.fixture
def reply_to(table):
    table.create("game", "arena", Setup(1, themes=("cats",), level=1))
    table.advance("game")
    return lambda line: GameService(table.settings).act(LOCAL_USER, "game", Action(line=line)).reply


def test_who_is_winning_is_answered_from_the_board(reply_to):
    assert ["20 of 20 fortress HP" in line for line in plain(reply_to("Who's winning?").blocks)] == [True] * 2


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("What should I do?", "hint"),
        ("ask what’s the best move", "hint"),
        ("what just happened?", "log"),
        ("what are the rules, please?", "rules"),
        ("how do I save?", "help"),
        ("what should I do about siege?", "ask"),
    ],
)
def test_a_question_about_the_game_in_hand_is_answered_by_its_command(reply_to, line, command):
    assert reply_to(line).command == command
