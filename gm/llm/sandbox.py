"""Jinja, cut down until a stranger's template cannot read files, run code or hang the game."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from jinja2 import (
    DictLoader,
    Environment,
    StrictUndefined,
    Template,
    TemplateError,
    TemplateSyntaxError,
    Undefined,
    meta,
    nodes,
    pass_context,
)
from jinja2.filters import do_sort
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

MAX_OUTPUT = 40_000
_MAX_LOOP_DEPTH = 2
_MAX_LOOP = 64
_MAX_WORK = 1_000_000
_STEP = 20
_WORK = "work done"  # not an identifier, so no template can set it
_FILTERS = (
    "capitalize", "default", "first", "last", "length", "lower", "reverse", "title", "trim", "upper",
)  # fmt: skip
# Jinja's `odd`, `even` and `divisibleby` apply %, which pads a string to any length.
_TESTS = ("defined", "undefined", "none", "string", "number", "in", "lower", "upper", "eq", "ne")
# What a template can raise. Python's compiler reports code that is nested too deeply as a MemoryError.
FAULTS = (
    TemplateError, TypeError, ValueError, LookupError, AttributeError, ArithmeticError, SyntaxError,
    NameError, RecursionError, MemoryError,
)  # fmt: skip
# No calls, macros or multiplying: so no step makes much more than it is given, which `_spend` has counted.
_BUILDING = (nodes.Concat, nodes.Add, nodes.List, nodes.Tuple)
_ALLOWED = (
    nodes.Output, nodes.TemplateData, nodes.If, nodes.For, nodes.Include, nodes.Assign, nodes.Name,
    nodes.Const, nodes.Getattr, nodes.Getitem, nodes.Slice, nodes.Filter, nodes.Test, nodes.Keyword,
    nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.CondExpr, nodes.Sub, nodes.Neg,
    *_BUILDING,
)  # fmt: skip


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


@pass_context
def _sort(
    context: Context, items: Any, reverse: bool = False, case_sensitive: bool = False, attribute: Any = None
) -> list[Any]:
    return do_sort(
        context.environment, _few(items), reverse, case_sensitive, attribute and str(attribute)[:60]
    )


@pass_context
def _spend(context: Context, value: Any) -> Any:
    """Count a value's size as work. As it takes the context, Jinja works out no constant while compiling."""
    work = context[_WORK]
    work[0] += _STEP + (0 if isinstance(value, Undefined) else len(str(value)))
    if work[0] > _MAX_WORK:
        raise TemplateError(f"it does too much work, past the limit of {_MAX_WORK:,}")
    return value


class _Meter(NodeTransformer):
    """Passes every value through `spend`, and every loop's items through `few`."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, nodes.Include | nodes.TemplateData) or getattr(node, "ctx", "load") != "load":
            return node
        super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "few")
        is_value = isinstance(node, nodes.Expr) and not isinstance(node, nodes.Slice)
        return _filtered(node, "spend") if is_value else node


def _filtered(node: nodes.Node, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno, environment=node.environment)


class _MeteringLoader(DictLoader):
    """Every template that runs comes through here, and so does every file that it includes."""

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        source, *_ = self.get_source(environment, name)
        tree = environment.parse(source, name)
        _Meter().visit(tree)
        return environment.from_string(tree, globals)


def _environment(sources: Mapping[str, str]) -> Environment:
    environment = ImmutableSandboxedEnvironment(
        loader=_MeteringLoader(sources),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,
    )
    environment.globals.clear()
    environment.filters = {name: environment.filters[name] for name in _FILTERS} | {
        "join": _join,
        "quote": _quote,
        "sort": _sort,
        "few": _few,
        "spend": _spend,
    }
    environment.tests = {name: environment.tests[name] for name in _TESTS} | {
        "odd": lambda number: int(number) % 2 == 1,
        "even": lambda number: int(number) % 2 == 0,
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
def inspect(source: str, *, partial: bool) -> tuple[dict[str, int], list[str]]:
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


def run(name: str, sources: Mapping[str, str], variables: Mapping[str, Any]) -> str:
    """The text of one of the sources, all of which have passed `inspect`."""
    text = ""
    for part in _compiled(name, tuple(sources.items()))({**variables, _WORK: [0]}):
        text = _bounded(text + part)
    return text
