"""Models that think: their reasoning is never shown, and never uses up the answer's tokens."""

import json
import time

import pytest

from gm.content.policy import ContentPolicy
from gm.llm import traits
from tests.gm.conftest import told
from tests.gm.llm.server import Say, deck, limit_of

WORDS = "Mind your walls."
MARKED = {
    "Qwen": "<think>a < b <i>Plot.</think>\n\n{}<|im_end|>",
    "capitals": "<THINKING>Plot.</thinking>{}",
    "only a closing tag": "Plot first. " * 42 + "</think>{}",
    "DeepSeek": "Plot.</think>{}<｜end▁of▁sentence｜>",
    "gpt-oss": "<|channel|>analysis<|message|>Plot.<|end|>"
    "<|start|>assistant<|channel|>final<|message|>{}<|return|>",
    "gpt-oss without its tokens": "analysisPlot.assistantfinal{}",
    "Gemma 4": "<|channel>thought\nPlot.<channel|>{}<turn|>",
    "Gemma 3": "{}<end_of_turn>\n<start_of_turn>user\nPlot.",
    "Gemini": "<thought>Plot.</thought>{}",
    "Mistral": "[THINK]Plot.[/THINK]{}</s>",
    "Kimi": "◁think▷Plot.◁/think▷{}",
    "Kimi K3": "<|open|>think<|sep|>Plot.<|close|>think<|sep|>"
    "<|open|>response<|sep|>{}<|close|>response<|sep|>",
    "Seed": "<seed:think>Plot.</seed:think>{}<seed:eos>",
    "MiniMax": "<mm:think>Plot.</mm:think>{}[e~[",
    "Hunyuan": "<think>Plot.</think>\n<answer>\n{}\n</answer>",
    "Command": "<|START_THINKING|>Plot.<|END_THINKING|><|START_RESPONSE|>{}<|END_RESPONSE|>",
    "Solar": "<|think|>Plot.<|end|><|begin|>assistant<|content|>{}<|end|>",
    "Apertus": "<|inner_prefix|>Plot.<|inner_suffix|>{}<|assistant_end|>",
    "Apriel": "Here are my reasoning steps:\nPlot.\n[BEGIN FINAL RESPONSE]\n{}\n[END FINAL RESPONSE]",
    "Granite": "Here is my thought process: Plot. Here is my response: {}",
    "Muse": " to=self<|message|>Plot.<|eom|><|start|>assistant to=user<|message|>{}<|eot|>",
    "Llama": "{}<|eot_id|><|start_header_id|>user<|end_header_id|>Plot.",
    "an afterthought": "{}<reasoning>Plot, never closed",
}


@pytest.mark.parametrize("model", MARKED)
def test_only_the_answer_reaches_a_listener(server, model):
    server.rule = lambda body: Say(MARKED[model].format(WORDS))

    for _ in "the first time", "once its habits are known":
        texts, notices = told()

        assert (texts[-1], notices) == (WORDS, "")
        assert all(WORDS.startswith(text) for text in texts), texts


@pytest.mark.parametrize("text", ["I <3 a fight, and 2 < 3 [sic].", "Think twice | then <strike> hard."])
def test_words_that_only_look_like_marks_stay(server, text):
    server.script.append(Say(text))

    assert told()[0][-1] == text


@pytest.mark.parametrize("say", [Say(f"<think>Plot.</think>{WORDS}"), Say(WORDS, reasoning="Plot.")])
def test_prose_streams_as_soon_as_the_reasoning_is_over(either, say):
    either.script.append(say)

    texts, _ = told()

    assert len(set(texts)) > 2 and all(WORDS.startswith(text) for text in texts)


def test_unmarked_prose_streams_once_the_model_is_known_not_to_think_aloud(either):
    assert len(told()[0]) == 1
    assert len(told()[0]) > 5


def thinker(tokens, answer=...):
    def rule(body):
        thought = "Hm. " * min(tokens, limit_of(body))
        return (
            Say(answer, reasoning=thought)
            if limit_of(body) > tokens
            else Say("", "length", reasoning=thought)
        )

    return rule


def test_low_effort_is_asked_for(either, deal):
    deal()

    (request,) = either.requests
    assert (request.get("reasoning_effort") or request["output_config"]["effort"]) == "low"


@pytest.mark.usefixtures("simple_cards")
def test_after_a_cut_off_the_limit_grows_and_is_remembered_for_a_week(either, deal, monkeypatch):
    either.rule = thinker(4000)

    assert (deal()[0], deal()[0]) == ("model", "model")
    next_week = time.time() + 7 * 24 * 60 * 60
    monkeypatch.setattr(traits.time, "time", lambda: next_week)
    deal()

    assert list(map(limit_of, either.requests)) == [3000, 7500, 7500, 3000, 7500]


def test_a_story_gets_room_to_think_too(either):
    either.rule = thinker(7000, WORDS)

    assert told()[0][-1] == WORDS
    assert list(map(limit_of, either.requests)) == [80 + 1500, 80 + 6000, 80 + 24_000]


def test_a_model_that_never_stops_thinking_is_named(server, deal):
    server.rule = lambda body: Say("<think>Plot", "length")

    source, _, errors = deal()

    assert (source, len(server.requests)) == ("offline", 3)
    assert "thinks less" in errors and "Plot" not in errors


@pytest.mark.parametrize("sentences", [5, 500])
def test_unmarked_reasoning_that_is_cut_off_is_not_taken_for_a_story(server, sentences):
    server.script += [Say("Plot first. " * sentences, "length"), Say(WORDS)]

    assert told() == ([WORDS], "")


def test_a_model_that_once_had_nothing_to_think_is_still_not_overheard(server):
    server.script += [Say(f"</think>{WORDS}"), Say(f"Plot first, at some length.</think>{WORDS}")]

    texts = told()[0] + told()[0]

    assert all(WORDS.startswith(text) for text in texts), texts


def test_a_player_who_asks_for_an_endless_answer_changes_no_limit_for_others(server):
    told()
    server.script += [Say("La la la. " * 900, "length")] * 2

    told(), told(), told(player="bob")

    assert set(map(limit_of, server.requests)) == {80 + 1500}


@pytest.mark.usefixtures("simple_cards")
def test_a_limit_that_the_server_cannot_fit_shrinks(server, deal):
    def small_context(body):
        if limit_of(body) > 5000:
            return Say("This model's maximum context length is 6000 tokens.", status=400)
        return thinker(4000)(body)

    server.rule = small_context

    assert (deal()[0], deal()[0]) == ("model", "model")
    assert list(map(limit_of, server.requests)) == [3000, 7500, 4500, 4500]


@pytest.mark.usefixtures("simple_cards")
def test_room_that_another_player_needed_does_not_break_a_budget(server, deal, monkeypatch):
    server.script += [Say("", "length"), Say("", "length"), Say(json.dumps(deck()))]
    deal()
    monkeypatch.setenv("GAMEMASTER_TOKEN_BUDGET", "4000")

    assert deal()[0] == "model"
    assert limit_of(server.requests[-1]) == 3000


@pytest.mark.parametrize(
    ("say", "shown"),
    [
        (Say("The wall falls. “Run!” The crowd ro", "length"), "The wall falls. “Run!”"),
        (Say("壁が崩れる。群衆が", "length"), "壁が崩れる。"),
        (Say("It holds. It loses 3.5 ston", "length"), "It holds."),
        (Say("Stone on stone. " * 40), ("Stone on stone. " * 20).strip()),
    ],
    ids=["by the server", "in Japanese", "not at a decimal point", "by our own limit"],
)
def test_prose_that_is_cut_off_ends_at_its_last_whole_sentence(either, say, shown):
    told()
    either.script.append(say)

    assert told()[0][-1] == shown


def test_prose_that_is_cut_off_in_its_first_sentence_is_asked_for_again(either):
    either.script += [Say("The wall", "length"), Say(WORDS)]

    assert told() == ([WORDS], "")


def test_a_blocked_word_stops_the_story(server):
    server.script.append(Say("The mighty Turnips advance.", reasoning="Plot."))

    texts, notices = told(policy=ContentPolicy(blocked=("turnip",)))

    assert not any("Turnip" in text for text in texts)
    assert "blocked word" in notices
