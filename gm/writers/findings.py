"""What a `check` command finds."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from gm.errors import BadInput


@dataclass(slots=True)
class Findings:
    sound: list[str] = field(default_factory=list)
    """A summary of each thing that passed."""
    warnings: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """Any of these fails the check."""

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Note a problem and go on, so that one hides no other."""
        try:
            yield
        except BadInput as problem:
            self.problems.append(str(problem))

    def warn_of_unread(self, folder: Path, read: Iterable[Path], advice: str) -> None:
        """A file in the wrong folder, or saved as `.txt`, would otherwise pass every check and do nothing."""
        known = set(read)
        self.warnings += [
            f"{path} is not read. {advice}"
            for path in sorted(folder.rglob("*"))
            if path.is_file()
            and path not in known
            and not path.name.endswith("~")
            and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        ]
