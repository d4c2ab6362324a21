"""Prompt templates: the user's copy or the packaged one, read anew for every use, and kept harmless."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from hashlib import sha256
from itertools import islice
from pathlib import Path
from traceback import extract_tb
from typing import Any

from jinja2 import DictLoader, StrictUndefined, TemplateError, TemplateSyntaxError, meta, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from gm.errors import BadInput
from gm.files import packaged, read_text
from gm.text import listing

SUFFIX = ".j2"
MAX_BYTES = 32 << 10
MAX_OUTPUT = 40_000
_MAX_LOOP_DEPTH = 2
_MAX_LOOP = 64
_STAMP = re.compile(r"\{# copied from default (\w+) #\}")
_FILTERS = (
    "capitalize", "default", "first", "last", "length", "lower", "reverse", "sort", "title", "trim", "upper",
)  # fmt: skip
# No calls, macros or multiplying, and nothing that grows what it is given: so every template ends quickly.
_BUILDING = (nodes.Concat, nodes.Add, nodes.List, nodes.Tuple)
_ALLOWED = (
    nodes.Output, nodes.TemplateData, nodes.If, nodes.For, nodes.Include, nodes.Assign, nodes.Name,
    nodes.Const, nodes.Getattr, nodes.Getitem, nodes.Slice, nodes.Filter, nodes.Test, nodes.Keyword,
    nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.CondExpr, nodes.Sub, nodes.Neg,
    *_BUILDING,
)  # fmt: skip


class TemplateProblem(BadInput):
    """The message gives the file, the line and the valid names."""


def _bounded(text: str) -> str:
    if len(text) > MAX_OUTPUT:
        raise TemplateError(f"it makes more than {MAX_OUTPUT:,} characters")
    return text


def _join(items: Iterable[Any], separator: str = "") -> str:
    return _bounded(str(separator)[:20].join(map(str, items)))


def _few(items: Iterable[Any]) -> list[Any]:
    kept = list(islice(items, _MAX_LOOP + 1))
    if len(kept) > _MAX_LOOP:
        raise TemplateError(f"a loop may take {_MAX_LOOP} items")
    return kept


def _quote(value: Any) -> str:
    """A player's words as a JSON string, so that they cannot pass for instructions around them."""
    return _bounded(json.dumps(str(value), ensure_ascii=False))


class _Sandbox(ImmutableSandboxedEnvironment):
    def _generate(
        self, source: nodes.Template, name: str | None, filename: str | None, defer_init: bool = False
    ) -> str:
        """Jinja's hook for the compiling of a tree. Here every loop gets its limit."""
        for loop in list(source.find_all(nodes.For)):
            loop.iter = nodes.Filter(
                loop.iter, "few", [], [], None, None, lineno=loop.lineno, environment=self
            )
        return super()._generate(source, name, filename, defer_init)


def _environment(sources: Mapping[str, str]) -> _Sandbox:
    environment = _Sandbox(
        loader=DictLoader(sources), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.clear()
    environment.filters = {name: environment.filters[name] for name in _FILTERS} | {
        "join": _join,
        "quote": _quote,
        "few": _few,
    }
    return environment


def _vet(node: nodes.Node, *, partial: bool, loops: int = 0, setting: bool = False) -> None:
    for child in node.iter_child_nodes():
        reason = None
        if not isinstance(child, _ALLOWED) or (setting and isinstance(child, _BUILDING)):
            reason = f"{type(child).__name__} is not allowed here"
        elif isinstance(child, nodes.For) and (child.recursive or loops >= _MAX_LOOP_DEPTH):
            reason = f"loops may be nested {_MAX_LOOP_DEPTH} deep"
        elif isinstance(child, nodes.Include) and (partial or loops or not _is_partial(child.template)):
            reason = "only a file named _… can be included, and not from a loop or another such file"
        if reason:
            raise TemplateSyntaxError(reason, child.lineno or node.lineno)
        inner = loops + isinstance(child, nodes.For)
        _vet(child, partial=partial, loops=inner, setting=setting or isinstance(child, nodes.Assign))


def _is_partial(name: nodes.Expr) -> bool:
    return isinstance(name, nodes.Const) and Path(str(name.value)).name.startswith("_")


@lru_cache(maxsize=128)
def _parse(source: str, *, partial: bool) -> tuple[dict[str, int], list[str]]:
    """The line of each variable that a template uses, and the files that it includes."""
    tree = _environment({}).parse(source)
    _vet(tree, partial=partial)
    used = meta.find_undeclared_variables(tree)
    lines = {
        name.name: name.lineno for name in reversed(list(tree.find_all(nodes.Name))) if name.name in used
    }
    return lines, [name for name in meta.find_referenced_templates(tree) if name]


@lru_cache(maxsize=64)
def _compiled(
    name: str, sources: tuple[tuple[str, str], ...]
) -> Callable[[Mapping[str, Any]], Iterator[str]]:
    return _environment(dict(sources)).get_template(name).generate


def _files(folder: Path) -> dict[str, Path]:
    paths = (path for path in sorted(folder.rglob("*")) if path.suffix.casefold() == SUFFIX)
    return {path.relative_to(folder).with_suffix("").as_posix().casefold(): path for path in paths}


class Templates:
    """A template's name is its path without the suffix, such as `arena/deck`."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "prompts"
        self.defaults = _files(packaged("prompts"))

    def overrides(self) -> dict[str, Path]:
        return _files(self.folder)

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
            raise TemplateProblem(f"{files.get(name, name)}: there is no template called {file}.")
        sources[file] = read_text(path, MAX_BYTES)
        try:
            used, included = _parse(sources[file], partial=file != wanted[0])
        except (TemplateSyntaxError, RecursionError) as error:
            raise TemplateProblem(
                f"{path}, line {getattr(error, 'lineno', 1)}: {str(error).rstrip('.')}. {valid}"
            ) from None
        for variable, line in used.items():
            if variable not in variables:
                raise TemplateProblem(f"{path}, line {line}: “{variable}” is not defined. {valid}")
        wanted += [other for other in dict.fromkeys(included) if other not in wanted]
    text = ""
    try:
        for part in _compiled(wanted[0], tuple(sources.items()))(variables):
            text = _bounded(text + part)
    except (TemplateError, TypeError, ValueError, SyntaxError, RecursionError) as error:
        lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == "<template>"]
        place = f"{files[name]}, line {lines[0]}" if lines else files[name]
        raise TemplateProblem(f"{place}: {str(error).rstrip('.')}. {valid}") from None
    return text.strip()
