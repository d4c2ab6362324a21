"""Prompt templates: the user's copy or the packaged one, read anew for every use."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from traceback import extract_tb
from typing import Any

from gm.errors import BadInput
from gm.files.finding import is_litter, packaged
from gm.files.reading import read_text
from gm.llm import sandbox
from gm.text import clean, listing, printable

SUFFIX = ".j2"
MAX_BYTES = 32 << 10
_STAMP = re.compile(r"\{# copied from default (\w+) #\}")


def templates_in(folder: Path) -> dict[str, Path]:
    files = sorted(folder.rglob("*"))
    paths = (path for path in files if path.suffix.casefold() == SUFFIX and not is_litter(path.name))
    return {path.relative_to(folder).with_suffix("").as_posix().casefold(): path for path in paths}


@cache
def _defaults() -> dict[str, Path]:
    return templates_in(packaged("prompts"))


class Templates:
    """A template's name is its path without the suffix, such as `arena/deck`."""

    def __init__(self, home: Path, campaign: Path | None = None, without: str = "") -> None:
        """A campaign's own copies win over the user's. `without` names one whose default is wanted."""
        self.folder, self._campaign, self._without = home / "prompts", campaign, without
        self.defaults = _defaults()

    def overrides(self) -> dict[str, Path]:
        own = templates_in(self.folder) | (templates_in(self._campaign / "prompts") if self._campaign else {})
        return {name: path for name, path in own.items() if name != self._without}

    def own_source(self, name: str) -> str | None:
        """The text of the user's copy, if there is one that can be read."""
        with suppress(BadInput, KeyError):
            return read_text(self.overrides()[name], MAX_BYTES)
        return None

    def stamped_default(self, name: str) -> str:
        """The packaged source, marked so that a later change to it can be noticed."""
        source = read_text(self.defaults[name])
        return f"{source.rstrip()}\n{{# copied from default {self._digest(name)} #}}\n"

    def is_outdated(self, name: str) -> bool:
        stamp = _STAMP.search(read_text(self.overrides()[name], MAX_BYTES))
        return stamp is not None and stamp[1] != self._digest(name)

    def _digest(self, name: str) -> str:
        return sha256(read_text(self.defaults[name]).encode()).hexdigest()[:12]

    def render(
        self, name: str, variables: Mapping[str, Any], warn: Callable[[str], None] | None = None
    ) -> str:
        """With `warn`, a broken override gives way to the default. Without, it raises `BadInput`."""
        overrides = self.overrides()
        try:
            return _render(name, self.defaults | overrides, variables)
        except BadInput as problem:
            if warn is None or not overrides:
                raise
            warn(f"{problem} The default template is used instead.")
            return _render(name, self.defaults, variables)


def _render(name: str, files: Mapping[str, Path], variables: Mapping[str, Any]) -> str:
    valid = f"The valid names are {listing(sorted(variables))}."
    sources: dict[str, str] = {}
    wanted = [name + SUFFIX]
    for file in wanted:
        path = files.get(file.casefold().removesuffix(SUFFIX))
        if path is None:
            raise BadInput(f"{files.get(name, name)}: there is no template called {file}.")
        sources[file] = read_text(path, MAX_BYTES)
        try:
            used, included = sandbox.inspect(sources[file], partial=file != wanted[0])
        except sandbox.FAULTS as error:
            raise BadInput(f"{path}, line {getattr(error, 'lineno', 1)}: {_cause(error)}. {valid}") from None
        for variable, line in used.items():
            if variable not in variables:
                raise BadInput(f"{path}, line {line}: “{variable}” is not defined. {valid}")
        wanted += [other for other in dict.fromkeys(included) if other not in wanted]
    try:
        text = sandbox.run(wanted[0], sources, variables)
    except sandbox.FAULTS as error:
        lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == "<template>"]
        place = f"{files[name]}, line {lines[0]}" if lines else files[name]
        raise BadInput(f"{place}: {_cause(error)}. {valid}") from None
    if not (text := printable(text).strip()):
        raise BadInput(f"{files[name]}: it makes no text. {valid}")
    return text


def _cause(error: Exception) -> str:
    deep = isinstance(error, RecursionError | MemoryError)
    return "it is nested too deeply" if deep else clean(str(error), 300).rstrip(".")
