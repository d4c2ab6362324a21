"""What a `check` command finds."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from gm.content.voices import read_voice
from gm.errors import BadInput
from gm.files.finding import is_litter
from gm.files.reading import NOT_PLAIN, RICH_TEXT, read_text
from gm.llm.templates import MAX_BYTES
from gm.text import listing

# As chatbots, other template languages and shells write them.
_PLACEHOLDER = re.compile(
    r"\{\{[^{}\n]{1,40}\}\}|\$?\{[A-Za-z_]\w{0,30}\}|<(?:USER|BOT|CHAR)>|%[A-Z_]{3,30}%"
)
_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)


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

    def warn_of_placeholders(self, path: Path, text: str) -> None:
        """What looks as if a name would take its place, and would reach a model or a player as it is."""
        if found := list(dict.fromkeys(_PLACEHOLDER.findall(text))):
            self.warnings.append(f"{path}: nothing fills in {listing(found[:5])}, so it stays as written.")

    def proofread(self, path: Path) -> None:
        """A voice's prose, a template outside its tags, or a pack or campaign outside its comments."""
        with suppress(BadInput):  # its own check names that
            match path.suffix.casefold():
                case ".md":
                    text = read_voice(path).prose
                case ".j2":
                    text = _JINJA.sub("", read_text(path, MAX_BYTES))
                case _:
                    text = re.sub(r"(?m)^[ \t]*#.*", "", read_text(path))
            if text.startswith(RICH_TEXT) and path.suffix.casefold() != ".toml":  # which is no TOML
                self.warnings.append(f"{path}: {NOT_PLAIN}")
            self.warn_of_placeholders(path, text)

    def warn_of_unread(self, folder: Path, read: Iterable[Path], advice: str) -> None:
        """A file in the wrong folder, or saved as `.txt`, would otherwise pass every check and do nothing."""
        known = set(read)
        self.warnings += [
            f"{path} is not read. {advice}"
            for path in sorted(folder.rglob("*"))
            if path.is_file()
            and path not in known
            and not any(map(is_litter, path.relative_to(folder).parts))
        ]
