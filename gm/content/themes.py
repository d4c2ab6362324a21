"""Turning what a player typed into a theme."""

from engine.game import MAX_WORDS
from gm.errors import BadInput
from gm.text import clean


def check_theme(theme: str) -> str:
    if len(theme) > MAX_WORDS:
        raise BadInput(f"A theme takes at most {MAX_WORDS} characters, and this has {len(theme):,}.")
    if not (theme := clean(theme)):
        raise BadInput("The theme is empty. Name anything you like, or type Random.")
    return theme
