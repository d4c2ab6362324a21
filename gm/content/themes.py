"""Turning what a player typed into a theme."""

from engine.game import MAX_WORDS
from engine.rng import Rng
from gm.content.sources import Sources
from gm.errors import BadInput
from gm.llm.answer import Answer, Phrase
from gm.llm.request import Prompt, Request
from gm.text import clean


class ThemeAnswer(Answer):
    theme: Phrase


def check_theme(theme: str) -> str:
    if len(theme) > MAX_WORDS:
        raise BadInput(f"A theme takes at most {MAX_WORDS} characters, and this has {len(theme):,}.")
    if not (theme := clean(theme)):
        raise BadInput("The theme is empty. Name anything you like, or type Random.")
    return theme


def settle_theme(content: Sources, theme: str, salt: int = 0) -> str:
    """The theme itself, or a surprise in place of `Random`."""
    if (theme := check_theme(theme)).casefold() != "random":
        return theme
    rng = Rng.seeded(content.seed, "theme", salt)
    ideas = content.library.wordbook.themes
    # Left alone, a model thinks of the same theme every time.
    answer = content.ask(Request(Prompt("theme", {"examples": rng.sample(ideas, 3)}, 40), ThemeAnswer))
    if answer and answer.theme.casefold() != "random":
        return answer.theme
    return rng.choice(content.library.pack_names() if rng.below(3) else ideas)
