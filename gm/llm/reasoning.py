"""Telling a model's reasoning from its answer, when the server leaves both in the text."""

import re
from dataclasses import dataclass

_TAG = r"(?:\w{1,12}:)?(?:think|thinking|thought|reasoning)(?::\w{1,20})?"
_MARKS = (
    (rf"<{_TAG}>", rf"</{_TAG}>"),  # DeepSeek, Qwen, GLM, SmolLM, EXAONE, Seed, MiniMax, Hunyuan
    (r"\[THINK\]", r"\[/THINK\]"),  # Mistral
    (r"◁think▷", r"◁/think▷"),  # Kimi
    (r"<\|open\|>(?!response)", r"<\|close\|>think<\|sep\|>"),  # Kimi K3
    (r"<\|channel\|>", r"<\|channel\|>final.{0,40}?<\|message\|>|assistantfinal"),  # gpt-oss
    (r"<\|channel>", r"<channel\|>"),  # Gemma 4
    (r"<unused94>", r"<unused95>"),  # MedGemma
    (r"<\|START_THINKING\|>", r"<\|END_THINKING\|>"),  # Command
    (r"<\|think\|>", r"<\|/think\|>|<\|content\|>"),  # Solar
    (r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),  # Apertus
    (r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>"),  # OpenThinker
    (r"(?:\A ?|<\|start\|>assistant )to=(?!user)", r"to=user<\|message\|>"),  # Muse
    (r"\AHere are my reasoning steps:", r"\[BEGIN FINAL RESPONSE\]"),  # Apriel
    (r"\AHere is my thought process:", r"Here is my response:"),  # Granite
)
_OPENS, _CLOSES = ("|".join(marks) for marks in zip(*_MARKS, strict=True))
_MARK = re.compile(f"(?P<closes>{_CLOSES})|{_OPENS}", re.IGNORECASE)

# Whatever a model calls its control tokens, those before the answer open its turn, and the next one ends it.
_CONTROL = (
    r"<[|｜][^<>\s]{1,40}>|<\w{1,20}\|>|</?(?:s|eos|answer|response|\w{1,12}:eos|(?:start|end)_of_turn)>"
    r"|\[\|\w{1,20}\|\]|\[END FINAL RESPONSE\]|\[e~\["
)
_ROLE = r"<\|(?:start|begin|im_start|open)\|>\w*|<(?:start_of_turn|\|turn)>\w*"
_TURN = re.compile(rf"(?:\s*(?:{_ROLE}|{_CONTROL}))*+(.*?)(?:{_CONTROL}|\Z)", re.DOTALL)
_ARRIVING_MARK = re.compile(r"[<◁\[][^<>▷\]]{0,40}\Z|\AHere(?: \w*){0,4}\Z")


@dataclass(frozen=True, slots=True)
class Split:
    answer: str
    reasoning: str
    closed: bool
    """Some reasoning has ended, so what follows is surely the answer."""
    unopened: bool
    """The opening mark was in the server's prompt, so the reasoning looked like an answer until it closed."""


def split(text: str, *, arriving: bool = False) -> Split:
    """In a text that is still `arriving`, what may be the start of a mark is held back."""
    answer = reasoning = ""
    place, inside, closed, unopened = 0, False, False, False
    for mark in _MARK.finditer(text):
        before, place = text[place : mark.start()], mark.end()
        if inside:
            reasoning += before
        elif mark["closes"]:
            unopened = unopened or not closed or bool(_spoken(answer + before))
            answer, reasoning = "", reasoning + answer + before
        else:
            answer += before
        inside, closed = not mark["closes"], closed or bool(mark["closes"])
    rest = _ARRIVING_MARK.sub("", text[place:]) if arriving else text[place:]
    answer, reasoning = (answer, reasoning + rest) if inside else (answer + rest, reasoning)
    return Split(_spoken(answer), reasoning, closed, unopened)


def _spoken(text: str) -> str:
    turn = _TURN.match(text)
    return turn[1].strip() if turn else ""
