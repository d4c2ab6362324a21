"""What a script can see of the `gamemaster` command, in a form that two versions can be compared in."""

import dataclasses
import re

from engine.game import Event
from gm.games import GAMES, kit_for
from gm.games.schema import tag_of

_TAGS = ("type", "kind")
_MAY_CHANGE = ("text", "path", "note", "at", "updated")
"""Wording, and what depends on the machine or its time zone."""


def flags(run, command=""):
    """Each command and each of its options, as `prompts show --save`. `run` gives a command's output."""
    usage, _, commands = run(*command.split(), "--help").partition("\nCommands:\n")
    found = {f"{command} {flag}".strip() for flag in re.findall(r"(?m)^  (--[\w-]+)", usage)}
    for name in re.findall(r"(?m)^  (\w+)", commands):
        found |= flags(run, f"{command} {name}".strip())
    return found


def event_fields():
    """Each field of each event, as `arena Hit.damage`. Some events are too rare to be met by playing."""
    return {
        f"{game} {tag_of(record)}.{field.name}"
        for game in GAMES
        for record in kit_for(game).game.records
        if issubclass(record, Event)
        for field in dataclasses.fields(record)
    }


def fields(value, path=""):
    """The path of each field, as `.events[Hit].damage`."""
    if isinstance(value, dict):
        return {
            found
            for key, item in value.items()
            for found in (f"{path}.{key}", *fields(item, f"{path}.{key}"))
        }
    if isinstance(value, list):
        return {found for item in value for found in fields(item, f"{path}[{_tag(item)}]")}
    return set()


def _tag(item):
    return next((item[tag] for tag in _TAGS if tag in item), "") if isinstance(item, dict) else ""


def as_released(value, released):
    """A value without the fields that have been added since, or that are free to change."""
    if isinstance(value, dict) and isinstance(released, dict):
        return {
            key: released[key] if key in _MAY_CHANGE else as_released(value[key], released[key])
            for key in released
            if key in value
        }
    if isinstance(value, list) and isinstance(released, list) and len(value) == len(released):
        return list(map(as_released, value, released))
    return value
