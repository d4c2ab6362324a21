"""The part of `doctor` and `setup` that tries the model, and the way that a check's verdict is shown."""

from typing import Literal

from rich.text import Text

from gm.cli import output
from gm.errors import Failure
from gm.games.blocks import paragraph
from gm.settings import Settings
from gm.writers.model_check import THEME, ModelCheck, Outcome

_COLOURS = {"ok": "green", "warn": "yellow", "FAIL": "bold red"}
_CLOSE_TO_THE_DEADLINE = 0.7


def verdict(word: Literal["ok", "warn", "FAIL"], text: str) -> None:
    output.show([Text.assemble((f"{word:<6}", _COLOURS[word]), text)])


def check_model(settings: Settings) -> str:
    """Raises `Failure`, with the fix, if the model gave no deck or no story."""
    with output.waiting("Getting ready"):
        check = ModelCheck(settings)
    with output.waiting(f"Asking for a deck of {THEME}") as watcher:
        deck = check.deck(watcher)
    _report("deck", deck, settings.timeout)
    with output.waiting("Asking for a turn's story"):
        story = check.narration()
    _report("narration", story, settings.timeout)
    return f"{settings.model} at {check.server}"


def _report(task: str, outcome: Outcome, timeout: float) -> None:
    advice = list(outcome.notices)
    if outcome.made and outcome.seconds > _CLOSE_TO_THE_DEADLINE * timeout:
        advice.append(f"That is near the limit of {timeout:g} s. Set GAMEMASTER_TIMEOUT={3 * timeout:g}.")
    verdict("FAIL" if not outcome.made else "warn" if advice else "ok", f"{task}: {outcome.figures}")
    if not outcome.made:
        raise Failure(" ".join(advice))
    output.show(paragraph(text, depth=3) for text in (outcome.made, *advice))
