"""The cells of xlsx, xls and ods workbooks."""

import datetime
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

import polars as pl
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from kmeans_gui.data.numbers import parse_numbers, spell_number
from kmeans_gui.files.formats.grid import Grid, frame_of, stacked
from kmeans_gui.files.formats.percentages import percentage_rows
from kmeans_gui.files.formats.workbook_size import check_workbook, check_xlsx_sheet
from kmeans_gui.files.limits import check_columns
from kmeans_gui.files.options import ReadOptions
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

_BATCH_CELLS = 40_000


class _Percentage(float):
    """85 for a cell that shows 85%."""


def sheets_of(path: Path, zipped: bool, options: ReadOptions) -> Iterator[Grid]:
    """The sheet that was asked for, or else each in turn, hidden ones last."""
    with _refusing_damage():
        check_workbook(path, zipped)
        with path.open("rb") as raw:  # by its content, as the name's ending may be wrong
            workbook = CalamineWorkbook.from_filelike(raw)
    listed = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = tuple(sheet.name for sheet in listed)
    in_turn = [sheet.name for sheet in sorted(listed, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)]
    for name in in_turn if options.sheet is None else [_named(names, options.sheet)]:
        with _refusing_damage():
            if zipped:
                check_xlsx_sheet(path, name)
            percentages = percentage_rows(path, name, workbook.sheet_names.index(name)) if zipped else {}
            cells = workbook.get_sheet_by_name(name, load_merged_cells=False)
        check_columns(cells.width)
        decided = replace(options, sheet=name, encoding=None, separator=None)
        yield Grid(stacked(list(_batches(cells, percentages, options.decimal))), decided, names)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except PasswordError:
        raise InputError("It is protected by a password. Save a copy without one.") from None
    except BaseException as error:
        damage = (CalamineError, BadZipFile, ParseError, zlib.error, EOFError, KeyError, RuntimeError, UnicodeError)
        # The library panics on some damage, and the class that it then raises can't be imported.
        if isinstance(error, damage) or type(error).__name__ == "PanicException":
            raise InputError("It is damaged, cut short or not a workbook. Save or download it again.") from error
        raise


def _named(names: Sequence[str], wanted: str) -> str:
    for name in names:
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
        return names[int(wanted) - 1]
    raise InputError("There is no sheet {name}. The sheets are {names}.", name=wanted, names=names)


def _batches(cells: CalamineSheet, percentages: Mapping[int, set[int]], decimal: str | None) -> Iterator[pl.DataFrame]:
    if cells.start is None or cells.end is None:
        return
    rows: Iterator[list[Any]] = cells.iter_rows(preserve_errors=True)
    done = 0
    while batch := list(islice(rows, _BATCH_CELLS // cells.width + 1)):
        for column, shown_so in percentages.items():
            if 0 <= (place := column - cells.start[1]) < cells.width:
                for number, row in enumerate(batch, done):
                    if number in shown_so and isinstance(value := row[place], float):
                        row[place] = _Percentage(f"{value * 100:.15g}")
        done += len(batch)
        checkpoint((1 + 2 * done / (cells.end[0] + 1)) / 3)
        yield frame_of(_spelt(column, decimal) for column in zip(*batch, strict=True))


def _spelt(values: Sequence[object], decimal: str | None) -> pl.Series:
    """Numbers take the decimal mark of the numbers that were typed as text beside them."""
    if set(map(type, values)) == {float}:
        numbers = pl.Series(values=values, dtype=pl.Float64)
        if (numbers.abs().is_between(1e-4, 1e15) | (numbers == 0)).all():  # where polars spells them as Python does
            return numbers.cast(pl.String).str.strip_suffix(".0").str.replace(".", decimal or ".", literal=True)
    if decimal is None:
        typed = pl.Series(values=[v for v in values if isinstance(v, str) and "," in v], dtype=pl.String)
        commas = len(typed) and (parse_numbers(typed, ",").is_not_nan() & parse_numbers(typed, ".").is_nan()).any()
        decimal = "," if commas else "."
    return pl.Series(
        [value if isinstance(value, str) else _as_shown(value, decimal) for value in values], dtype=pl.String
    )


def _as_shown(value: object, decimal: str) -> str:
    if isinstance(value, _Percentage):
        return spell_number(value, decimal) + "%"
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() and abs(value) < 1e21 else spell_number(value, decimal)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value)
