"""What a player looks at during a wait."""

from collections.abc import Iterable

from rich import progress
from rich.console import Console, RenderableType
from rich.text import Text

from gm.service import Progress


class Spinner(progress.Progress):
    def __init__(self, message: str, console: Console) -> None:
        self._message = message
        self._names: tuple[str, ...] = ()
        super().__init__(
            progress.SpinnerColumn("line"),
            progress.TextColumn("{task.description} (Ctrl-C stops)", markup=False),
            progress.TimeElapsedColumn(),
            console=console,
            transient=True,
            redirect_stdout=False,
        )
        self._task = self.add_task(message)

    def watch(self, step: Progress | None) -> None:
        """The names stay up while the next things are made."""
        self._names = step.names if step and step.names else self._names
        self.update(self._task, description=str(step or self._message), refresh=True)

    def get_renderables(self) -> Iterable[RenderableType]:
        yield from (Text(f"{number:>4}  {name}", "cyan") for number, name in enumerate(self._names, 1))
        yield from super().get_renderables()
