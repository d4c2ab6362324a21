"""The input line."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.application import Application
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory
from prompt_toolkit.patch_stdout import patch_stdout

from gm.cli.layout import as_text
from gm.games.blocks import (
    paragraph,
)
from gm.text import printable


class _Words(Completer):
    """Completes the longest ending of the line that starts a known phrase."""

    def __init__(self, phrases: Callable[[], list[str]]) -> None:
        self._phrases = phrases

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        words, phrases = document.text_before_cursor.casefold().split(" "), dict.fromkeys(self._phrases())
        for start in range(len(words)):
            typed = " ".join(words[start:])
            if found := [phrase for phrase in phrases if phrase.casefold().startswith(typed)]:
                yield from (Completion(printable(phrase), -len(typed)) for phrase in found)
                return


class Prompt:
    def __init__(self, history: Path, phrases: Callable[[], list[str]], status: Callable[[], str]) -> None:
        """`status` is shown above the line while it has something to say."""
        self._status = status
        self._session = PromptSession[str | None](
            history=FileHistory(history),
            completer=_Words(phrases),
            complete_while_typing=False,
            reserve_space_for_menu=0,
        )

    def redraw(self) -> None:
        self._session.app.invalidate()

    def ask(self, message: str, deadline: float | None) -> str | None:
        """None if the deadline passes first."""

        def lead() -> StyleAndTextTuples:
            status = "" if self._session.app.is_done else self._status()
            return [
                ("italic", as_text([paragraph(status, "story", depth=1)]) + "\n" if status else ""),
                ("bold", message),
            ]

        def watch(app: Application[str | None]) -> None:
            if deadline and time.time() >= deadline and app.is_running and not app.is_done:
                app.exit(result=None)

        self._session.app.before_render += watch
        try:
            with patch_stdout(raw=True):
                return self._session.prompt(lead, refresh_interval=0.5 if deadline else 0)
        finally:
            self._session.app.before_render -= watch
