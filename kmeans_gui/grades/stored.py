"""Settings as plain JSON values, and back, checked against the types that their classes declare."""

import math
from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

_fields_of = cache(get_type_hints)


def to_plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): to_plain(item) for key, item in value.items()}
    return [to_plain(item) for item in value] if isinstance(value, tuple) else value


def from_plain(kind: Any, value: object) -> Any:
    """Raises TypeError, ValueError or OverflowError if the value is not of that kind."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:  # only ever with None
        return None if value is None else from_plain(inner[0], value)
    if origin is tuple:
        return tuple(from_plain(inner[0], item) for item in _checked(value, list))
    if origin is Mapping:
        items = _checked(value, dict).items()
        return {from_plain(inner[0], inner[0](key)): from_plain(inner[1], item) for key, item in items}
    if isinstance(kind, type) and is_dataclass(kind):
        given = _checked(value, dict)
        return kind(**{name: from_plain(each, given[name]) for name, each in _fields_of(kind).items() if name in given})
    plain = float(_checked(value, int, float)) if kind is float else _checked(value, kind)
    if (kind is float and not math.isfinite(plain)) or (kind is int and not 0 <= plain < 2**63):
        raise ValueError
    return plain


def _checked(value: object, *types: type) -> Any:
    if type(value) not in types:
        raise TypeError
    return value
