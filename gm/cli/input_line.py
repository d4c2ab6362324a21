"""The input line."""

from collections.abc import Callable, Iterator
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.application import Application
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.history import FileHistory
from prompt_toolkit.patch_stdout import patch_stdout

from gm.cli.output import in_colour
from gm.games.blocks import Block
from gm.text import printable

_GLANCE_SECONDS = 0.1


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


class InputLine:
    def __init__(self, history: Path, phrases: Callable[[], list[str]]) -> None:
        self._session = PromptSession[str | None](
            history=FileHistory(history),
            completer=_Words(phrases),
            complete_while_typing=False,
            reserve_space_for_menu=0,
        )
        self._unfinished = ""

    def redraw(self) -> None:
        self._session.app.invalidate()

    def ask(
        self,
        message: str,
        status: Callable[[], list[Block]],
        until: Callable[[], bool] | None,
        *,
        keep: bool = True,
    ) -> str | None:
        """None once `until` holds. `status` is shown above the line.

        Without `keep`, nothing stays on the screen, and a half-typed line goes on at the next prompt.
        """
        app = self._session.app

        def lead() -> StyleAndTextTuples:
            above = "" if app.is_done else in_colour(status())
            return [*to_formatted_text(ANSI(above)), ("bold", message)]

        def watch(_: Application[str | None]) -> None:
            if until and until() and app.is_running and not app.is_done:
                self._unfinished = "" if keep else self._session.default_buffer.text
                app.exit(result=None)

        begun, self._unfinished = self._unfinished, ""
        app.erase_when_done, app.refresh_interval = not keep, _GLANCE_SECONDS if until else 0
        app.before_render += watch
        try:
            with patch_stdout(raw=True):
                return self._session.prompt(lead, default=begun, refresh_interval=app.refresh_interval)
        finally:
            app.before_render -= watch
