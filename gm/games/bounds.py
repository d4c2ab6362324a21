"""Holding a state or record to its schema's limits. The engine trusts a state, however it was edited."""

from gm.games.schema import Bound, limits_of

_USUAL = Bound()


class OutOfBounds(Exception):
    """The message names the field."""


def check_bounds(value: object, name: str = "", bound: Bound = _USUAL, lengths: tuple[int, ...] = ()) -> None:
    """`value` is as it was read, not as it was written: digits in quotes are read as a number too."""
    if isinstance(value, str):
        if len(value) > bound.characters:
            raise OutOfBounds(f"Its “{name}” is too long.")
    elif isinstance(value, int | float):
        if not bound.numbers[0] <= value <= bound.numbers[-1]:
            raise OutOfBounds(f"Its “{name}” is out of range.")
    elif fields := getattr(value, "__dataclass_fields__", None) or getattr(value, "_fields", None):
        limits = limits_of(type(value))
        for field in fields:
            match limits.get(field, ()):
                case Bound() as own:
                    check_bounds(getattr(value, field), field, own)
                case int(most):
                    check_bounds(getattr(value, field), field, bound, (most,))
                case tuple(nested):
                    check_bounds(getattr(value, field), field, bound, nested)
    elif isinstance(value, list | tuple | dict):
        if lengths and len(value) > lengths[0]:
            raise OutOfBounds(f"Its “{name}” has {len(value):,} items, and the limit is {lengths[0]:,}.")
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            check_bounds(item, name, bound, lengths[1:])
