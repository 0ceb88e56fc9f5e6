"""The schemes of the latest classes, kept in the preferences to be offered for the next. No student is in them."""

import json
from contextlib import suppress
from typing import Any

from kmeans_gui.data.table import Table
from kmeans_gui.grades.borrowing import KeptScheme
from kmeans_gui.text import InputError
from kmeans_gui.ui.basics.profile import preferences

_KEY = "grades/schemes"
_MOST_KEPT = 12


def keep_scheme(title: str, scheme: KeptScheme) -> None:
    stored, plain = _stored(), scheme.to_json()
    if stored.get(title) != plain:
        others = [(name, each) for name, each in stored.items() if name != title]
        preferences().setValue(_KEY, json.dumps(dict([(title, plain), *others][:_MOST_KEPT])))


def fitting_scheme(table: Table) -> tuple[str, KeptScheme] | None:
    """The newest that was made for the same headers, with the title of its sheet."""
    for title, plain in _stored().items():
        with suppress(InputError):  # a damaged one is only not offered
            if (scheme := KeptScheme.from_json(plain)).fits(table):
                return title, scheme
    return None


def _stored() -> dict[str, Any]:
    """By the sheets' titles, newest first."""
    with suppress(ValueError):
        if isinstance(stored := json.loads(str(preferences().value(_KEY, "{}"))), dict):
            return stored
    return {}
