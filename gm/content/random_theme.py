"""A surprise for a player who typed Random."""

from engine.rng import Rng
from gm.content.sources import Sources
from gm.content.themes import check_theme
from gm.llm.answer import Answer, Phrase
from gm.llm.request import Prompt, Request


class ThemeAnswer(Answer):
    theme: Phrase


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
    library = content.library
    return library.pack_name(rng.choice(library.sound_stems())) if rng.below(3) else rng.choice(ideas)
