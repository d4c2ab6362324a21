"""A fuzzer's bytes as a few edits to a sound sample. Random bytes alone would seldom pass a schema."""

import json
from copy import copy

NUMBERS = [0, 1, 2, 3, -1, 7, 12, 99, 9999, 10**6, 10**12, -(10**12)]
WORDS = [
    "", " ", "\0", "\u200b", "\ud800", "{", "{0}", "[/b]", "🐸", "²", "٣", "İ",
    "9" * 60, "x" * 400, "a b", "../x",
]  # fmt: skip
ODDITIES = [*NUMBERS, *WORDS, None, True, 0.5, float("nan"), float("inf"), [], {}, [[]], [{}]]


class Sample:
    """`donors` are other documents of its kind, whose values may take the place of its own."""

    def __init__(self, data, donors=()):
        self.data, self._paths = data, [path for path, _ in _places(data)]
        self._by_key, self._by_type = {}, {}
        for path, value in _places([data, *donors]):
            self._by_key.setdefault(_key(path), []).append(value)
            self._by_type.setdefault(type(value), []).append(value)

    def edited(self, source):
        data = self.data
        paths = [source.PickValueInList(self._paths) for _ in range(source.ConsumeIntInRange(1, 3))]
        for path in paths:
            data = _changed(data, path, lambda parent, path=path: self._edit(source, parent, path))
        return data

    def _edit(self, source, parent, path):
        old, how = parent[key := path[-1]], source.ConsumeIntInRange(0, 9)
        if how == 0:
            del parent[key]
        elif how == 1:
            parent[key] = source.PickValueInList(ODDITIES)
        elif how > 5:
            parent[key] = source.PickValueInList(self._by_key[_key(path)])
        elif isinstance(old, list):
            parent[key] = [[], old[:1], old * 3][how % 3]
        elif isinstance(old, int):
            parent[key] = source.PickValueInList(NUMBERS)
        elif isinstance(old, str) and how < 5:
            parent[key] = source.PickValueInList([*WORDS, source.ConsumeUnicode(12)])
        else:
            parent[key] = source.PickValueInList(self._by_type.get(type(old), ODDITIES))

    def text(self, source, *, toml=False):
        """One in six is also broken as text."""
        data = self.edited(source)
        text = as_toml(data) if toml else json.dumps(data)
        return spliced(source, text) if source.ConsumeIntInRange(0, 5) == 5 else text


def _places(data, path=()):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield (*path, key), data[key]
        yield from _places(data[key], (*path, key))


def _key(path):
    """Its field's name, and how deep it lies in that field's lists."""
    names = [place for place, key in enumerate(path) if isinstance(key, str)]
    return (path[names[-1]], len(path) - names[-1]) if names else None


def _changed(data, path, edit):
    """Copies only what lies along the path, which an earlier edit may have cut short."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    if path[0] not in keys:
        return data
    data = copy(data)
    if path[1:]:
        data[path[0]] = _changed(data[path[0]], path[1:], edit)
    else:
        edit(data)
    return data


def spliced(source, text):
    start = source.ConsumeIntInRange(0, len(text))
    piece = source.ConsumeUnicode(12) * source.PickValueInList([1, 1, 1, 1, 1, 1, 30, 2500])
    return text[:start] + piece + text[start + source.ConsumeIntInRange(0, 9) :]


def as_toml(table):
    return "\n".join(f"{_inline(key)} = {_inline(value)}" for key, value in table.items())


def _inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_inline(key)} = {_inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return str(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)
