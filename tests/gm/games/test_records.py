"""The stored format: its tags, its limits, and its versions."""

import json
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from functools import reduce
from operator import or_
from pathlib import Path
from types import SimpleNamespace, UnionType
from typing import Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import pytest

from engine.daybreak.events import Mended
from engine.game import Event
from gm.games import GAMES, kit_for, records
from gm.games.arena.stored_match import MIRRORS
from gm.games.daybreak.stored import SCHEMA
from gm.games.records import NewerFormat, dump_records, load_records, record_json
from gm.games.schema import limits_of, tag_of

FORMATS = Path(__file__).with_name("formats")
MIRRORED = {kind: mirror for mirror, kind in MIRRORS.items()}


def unmirrored(hint):
    origin, parts = get_origin(hint), tuple(map(unmirrored, get_args(hint)))
    if origin in (Union, UnionType):
        return reduce(or_, parts)
    return origin[parts] if origin in (list, tuple) else MIRRORS.get(hint, hint)


def field_types(kind):
    if kind in MIRRORED:  # compiled, these have no types of their own
        return {name: unmirrored(hint) for name, hint in get_type_hints(MIRRORED[kind]).items()}
    if not (is_dataclass(kind) or hasattr(kind, "_fields")):
        return {}
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    return {name: get_type_hints(kind)[name] for name in names}


def stored_classes(game):
    """Each class that a save can hold, with the first path that leads to it from a tag."""
    rules, found = kit_for(game).game, {}

    def visit(hint, path):
        if (kind := get_origin(hint) or hint) not in found and field_types(kind):
            found[kind] = path
            for name, inner in sorted(field_types(kind).items()):
                visit(inner, f"{path}.{name}")
        for number, argument in enumerate(get_args(hint)):
            visit(argument, f"{path}[{number}]" if number else path)

    found |= {kind: tag_of(kind) for kind in rules.records}
    visit(rules.state_type, records.STATE)
    for kind in sorted(rules.records, key=tag_of):
        for name, inner in sorted(field_types(kind).items()):
            visit(inner, f"{tag_of(kind)}.{name}")
    return found


def depth_of_lists(hint):
    """How deeply lists of open length are nested in a type."""
    is_open = get_origin(hint) in (list, dict) or ... in get_args(hint)
    return is_open + max(map(depth_of_lists, get_args(hint)), default=0)


def shape(hint, paths):
    """A type as JSON holds it, with no class's name in it."""
    origin, parts = get_origin(hint), [shape(part, paths) for part in get_args(hint)]
    if hint in paths:
        return f"<{paths[hint]}>"
    if origin in (Union, UnionType, Literal):
        return "|".join(sorted(parts))
    if origin:
        return f"[{', '.join([*parts, '...'] if origin is list else parts)}]"
    if isinstance(hint, type):
        return (
            "|".join(sorted(repr(member.value) for member in hint))
            if issubclass(hint, Enum)
            else hint.__name__
        )
    return "..." if hint is ... else "any" if isinstance(hint, TypeVar) else repr(hint)


def described(game):
    paths, lines = stored_classes(game), []
    for kind, path in paths.items():
        shapes = [f"{name}: {shape(hint, paths)}" for name, hint in field_types(kind).items()]
        lines.append(f"{path}: {'; '.join(sorted(shapes) if is_dataclass(kind) else shapes)}\n")
    return "".join(sorted(lines))


@pytest.mark.parametrize("game", GAMES)
def test_every_list_has_a_limit_and_every_limit_a_field(game):
    for kind in stored_classes(game):
        limits, hints = limits_of(kind), field_types(kind)
        assert set(limits) <= set(hints), kind
        for name, hint in hints.items():
            limit = limits.get(name)
            lengths = (limit,) if isinstance(limit, int) else limit if isinstance(limit, tuple) else ()
            assert len(lengths) == depth_of_lists(hint), f"{kind.__name__}.{name} needs a limit in stored.py"


@pytest.mark.parametrize("game", GAMES)
def test_no_two_records_share_a_tag(game):
    kinds = kit_for(game).game.records

    assert len(set(map(tag_of, kinds))) == len(kinds)


@pytest.mark.parametrize("game", GAMES)
def test_what_is_stored_changes_only_with_its_version(game):
    pinned = FORMATS / str(len(records.STEPS) + 1) / f"{game}.txt"
    if not pinned.exists():
        pinned.parent.mkdir(parents=True, exist_ok=True)
        pinned.write_text(described(game), encoding="utf-8")
        pytest.fail(f"{pinned} is new. Commit it.")

    assert described(game) == pinned.read_text(encoding="utf-8"), "append a step to records.STEPS"


@pytest.mark.parametrize(("mirror", "kind"), MIRRORS.items())
def test_a_mirror_has_the_fields_of_its_class(mirror, kind):
    assert [field.name for field in fields(mirror)] == [field.name for field in fields(kind)]


def test_a_class_and_a_field_are_renamed_without_breaking_a_save(monkeypatch):
    @dataclass(frozen=True)
    class LordHealed(Event):
        __module__ = Mended.__module__
        seat: int
        lane: int
        amount: int
        health: int

    def rename_gain(game, document):
        if (game, document["type"]) == ("daybreak", "Mended"):
            document["amount"] = document.pop("gain")
        return document

    old, healed = dump_records([Mended(0, 1, 2, 9)]), LordHealed(0, 1, 2, 9)
    kit = SimpleNamespace(name="daybreak", game=SimpleNamespace(records=[LordHealed]))
    monkeypatch.setitem(SCHEMA.tags, LordHealed, "Mended")
    monkeypatch.setattr(records, "STEPS", (*records.STEPS, rename_gain))

    assert load_records(kit, old) == load_records(kit, dump_records([healed])) == [healed]
    assert record_json(healed)["type"] == "Mended"


def test_a_newer_format_is_refused():
    (document,) = json.loads(dump_records([Mended(0, 1, 2, 9)]))
    document["format"] += 1

    with pytest.raises(NewerFormat):
        load_records(kit_for("daybreak"), json.dumps([document]))
