"""The cells of Weka's ARFF files. scipy's reader takes neither text columns nor sparse rows."""

import re
from collections.abc import Sequence

import polars as pl

from kmeans_gui.files.formats.declared import Variable, declared_grid
from kmeans_gui.files.formats.delimited import delimited_grid
from kmeans_gui.files.formats.grid import Declared, Grid, frame_of_rows, widened
from kmeans_gui.files.limits import check_cells
from kmeans_gui.files.options import ReadOptions
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

_QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_BEGINNING = re.compile(rb"(?:\s|%[^\r\n]*+)*+@relation\b", re.IGNORECASE)
_DATA = re.compile(rb"(?:^|[\r\n])[ \t]*@data\b[^\r\n]*", re.IGNORECASE)
_ATTRIBUTE = re.compile(rf"\s*@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE)
_TOKEN = re.compile(rf"{_QUOTED}|%.*|[{{}}]|[^\s,{{}}%]+")
_NUMBERS = ("numeric", "real", "integer")


def is_arff(text: bytes) -> bool:
    return bool(_BEGINNING.match(text))


def arff_grid(text: bytes, options: ReadOptions) -> Grid:
    if not (data := _DATA.search(text)):
        raise InputError("It has a header but no rows beneath it.")
    attributes = [found for line in text[: data.start()].decode().splitlines() if (found := _ATTRIBUTE.match(line))]
    if not attributes:
        raise InputError("It is empty.")
    types = [each[2] for each in attributes]
    body = text[data.end() :].strip() + b"\n"
    check_cells(body.count(b"\n"), len(types))
    cells = _plain_cells(body, len(types))
    if cells is None:
        cells = _cells(text[data.end() :].decode().splitlines(), types, text.count(b"\n", 0, data.end()) + 1)
    variables = [
        Variable(_unquoted(attribute[1]), column, _declared(attribute[2]))
        for attribute, column in zip(attributes, widened(cells, len(types)), strict=True)
    ]
    return declared_grid(variables, options)


def _declared(kind: str) -> Declared:
    if kind.startswith("{"):
        return Declared("category")
    return Declared("number" if kind.lower().startswith(_NUMBERS) else "text")


def _plain_cells(body: bytes, width: int) -> pl.DataFrame | None:
    """Rows with no quotes, comments, braces or spaces are CSV."""
    if re.search(rb"""['"%{ \t]""", body):
        return None
    grid = delimited_grid(body, ReadOptions(separator=","))
    return grid.cells if (grid.lengths == width).all() else None


def _cells(lines: Sequence[str], types: Sequence[str], first_line: int) -> pl.DataFrame:
    # A sparse row leaves out zeros, and each category's first value.
    zeros = [_unquoted(_TOKEN.findall(kind + " ?")[1]) if kind.startswith("{") else "0" for kind in types]
    rows = []
    for number, line in enumerate(lines, first_line):
        checkpoint()
        if not (tokens := [token for token in _TOKEN.findall(line) if not token.startswith("%")]):
            continue
        row = _sparse_row(tokens, zeros) if tokens[0] == "{" else tokens[: (*tokens, "{").index("{")]  # less its weight
        if len(row) != len(types):
            raise InputError(
                "Line {line:,} does not have one value for each of the {n:,} columns. "
                "Correct it or, if the file was cut short, save it again.",
                line=number,
                n=len(types),
            )
        rows.append(list(map(_unquoted, row)))
    return frame_of_rows(rows)


def _sparse_row(tokens: Sequence[str], zeros: Sequence[str]) -> list[str]:
    """Empty if it is malformed."""
    row = list(zeros)
    try:
        pairs = tokens[1 : tokens.index("}")]
        for place, value in zip(pairs[::2], pairs[1::2], strict=True):
            row[int(place)] = value
    except (ValueError, IndexError):
        return []
    return row


def _unquoted(token: str) -> str:
    return re.sub(r"""\\(['"\\%])""", r"\1", token[1:-1]) if token.startswith(("'", '"')) else token
