"""Whether this terminal shows emoji."""

import os
import sys
from functools import cache

from rich.console import Console

from gm.settings import OFFLINE, load_settings

_WITHOUT_EMOJI = ("linux", "dumb", "vt100", "vt220")


@cache
def draws_emoji() -> bool:
    """A pipe gets none. No terminal says which fonts it has, so a setting has the last word."""
    screen = Console()
    is_able = sys.stdout.isatty() and screen.encoding == "utf-8" and not screen.legacy_windows
    return is_able and os.environ.get("TERM") not in _WITHOUT_EMOJI and load_settings(OFFLINE).emoji
