"""Notices and refusals without the cells that they quote, any of which may name a person."""

from kmeans_gui.text import Text

# A sentence's fields that hold the text of cells. Give a new one one of these names.
_QUOTING = frozenset({"cell", "cells", "detail", "first", "label", "line", "marks", "second", "student", "who"})


def without_cells(value: object, quoted: bool = False) -> object:
    """Rows' numbers and columns' names stay, so that the cell can still be found."""
    if isinstance(value, Text):
        fields = {
            name: without_cells(field, name in _QUOTING or (quoted and name != "column"))
            for name, field in value.fields.items()
        }
        return Text(value.template, **fields)
    if isinstance(value, list | tuple):
        return [without_cells(item, quoted) for item in value]
    return "…" if quoted and isinstance(value, str) else value
