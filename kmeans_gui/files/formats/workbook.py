"""The cells of xlsx, xlsb, xls and ods workbooks."""

import datetime
import io
import struct
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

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
from kmeans_gui.files.formats.facts import workbook_facts
from kmeans_gui.files.formats.facts.package import SHARE_OF_READING, Package
from kmeans_gui.files.formats.facts.sheet import DURATION, PERCENTAGE, SheetFacts
from kmeans_gui.files.formats.grid import Grid, frame_of, stacked
from kmeans_gui.files.limits import check_columns, unreadable_workbook
from kmeans_gui.files.options import ALL_SHEETS, ReadOptions
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

_BATCH_CELLS = 40_000
_PLAINLY_SPELT = (1e-4, 1e15)  # between these, polars spells numbers as Python does
_LARGEST_WHOLE = 1e21  # a larger number is spelt with an exponent
_DAMAGE = (
    CalamineError,
    BadZipFile,
    ParseError,
    ExpatError,
    zlib.error,
    struct.error,
    EOFError,
    LookupError,
    RuntimeError,
    ValueError,
)


class _Percentage(float):
    """85 for a cell that shows 85%."""


class Workbook:
    def __init__(self, path: Path, zipped: bool) -> None:
        with _refusing_damage():
            package = Package(ZipFile(io.BytesIO(path.read_bytes()))) if zipped else None
            self._facts_of = workbook_facts(path, package)
            with path.open("rb") as raw:  # by its content, as the name's ending may be wrong
                self._book = CalamineWorkbook.from_filelike(raw)
        listed = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.names = tuple(sheet.name for sheet in listed)
        self._visible = [sheet.name for sheet in listed if sheet.visible == SheetVisibleEnum.Visible] or [*self.names]
        if not self.names:
            raise InputError("It is empty.")

    def grids(self, options: ReadOptions) -> Iterator[Grid]:
        """The sheet that was asked for, or all that are on show, or else each in turn with the hidden ones last."""
        if options.sheet is None:
            names = sorted(self.names, key=lambda name: name not in self._visible)
        else:
            names = self._visible if options.sheet == ALL_SHEETS else [options.sheet]
        return (self._grid(replace(options, sheet=name, encoding=None, separator=None), name) for name in names)

    def sheet_meant_by(self, wanted: str) -> str:
        for name in self.names:
            if name.strip().casefold() == wanted.strip().casefold():
                return name
        if wanted.casefold() in (ALL_SHEETS, "all"):
            return ALL_SHEETS
        if wanted.isdecimal() and 1 <= int(wanted) <= len(self.names):
            return self.names[int(wanted) - 1]
        raise InputError("There is no sheet {name}. The sheets are {names}.", name=wanted, names=self.names)

    def _grid(self, options: ReadOptions, name: str) -> Grid:
        with _refusing_damage():
            facts = self._facts_of(name)
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
        check_columns(sheet.width)
        cells = stacked(list(_batches(sheet, facts, options.decimal)))
        left = sheet.start[1] if sheet.start else 0  # the grid has no empty columns before the first cell
        return Grid(
            cells,
            options,
            self.names,
            hidden_rows=frozenset(row for row in facts.hidden_rows if row < cells.height),
            hidden_columns=frozenset(at for at in range(cells.width) if left + at in facts.hidden_columns),
            full_marks=facts.full_marks,
            uncalculated={column - left: rows for column, rows in facts.uncalculated.items()},
        )


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except PasswordError:
        raise InputError("It is protected by a password. Save a copy without one.") from None
    except BaseException as error:
        # The library panics on some damage, and the class that it then raises can't be imported.
        if isinstance(error, _DAMAGE) or type(error).__name__ == "PanicException":
            raise unreadable_workbook() from error
        raise


def _batches(sheet: CalamineSheet, facts: SheetFacts, decimal: str | None) -> Iterator[pl.DataFrame]:
    if sheet.start is None or sheet.end is None:
        return
    rows, done = _rows(sheet, facts), 0
    while batch := list(islice(rows, _BATCH_CELLS // sheet.width + 1)):
        columns = enumerate(zip(*batch, strict=True), sheet.start[1])
        yield frame_of(_spelt(_displayed(values, done, column, facts), decimal) for column, values in columns)
        done += len(batch)
        checkpoint(SHARE_OF_READING + (1 - SHARE_OF_READING) * done / (sheet.end[0] + 1))


def _rows(sheet: CalamineSheet, facts: SheetFacts) -> Iterator[list[Any]]:
    done = 0
    try:
        for row in sheet.iter_rows(preserve_errors=True):
            yield row
            done += 1
    except OverflowError:
        from xlsxwriter.utility import xl_rowcol_to_cell

        timed = [column for column, displays in facts.displays.items() if displays.get(done) == DURATION]
        raise InputError(
            "Cell {cells} of sheet {name} is formatted as a time, but holds a number too large for one. "
            "Format it as a number or as text.",
            cells=[xl_rowcol_to_cell(done, column) for column in sorted(timed)] or f"{done + 1}:{done + 1}",
            name=sheet.name,
        ) from None


def _displayed(values: Sequence[object], first_row: int, column: int, facts: SheetFacts) -> Sequence[object]:
    """With the percentages and leading zeros that the sheet shows, and without the results that it doesn't have."""
    if displays := facts.displays.get(column):
        values = [_under(displays.get(row), value) for row, value in enumerate(values, first_row)]
    if uncalculated := facts.uncalculated.get(column):
        values = ["" if row in uncalculated else value for row, value in enumerate(values, first_row)]
    return values


def _under(display: str | None, value: object) -> object:
    if display is None or display == DURATION or not isinstance(value, int | float) or isinstance(value, bool):
        return value
    if display == PERCENTAGE:
        return _Percentage(f"{value * 100:.15g}")
    return str(int(value)).zfill(len(display)) if value >= 0 and float(value).is_integer() else value


def _spelt(values: Sequence[object], decimal: str | None) -> pl.Series:
    """Numbers take the decimal mark of the numbers that were typed as text beside them."""
    if set(map(type, values)) == {float}:
        numbers = pl.Series(values=values, dtype=pl.Float64)
        if (numbers.abs().is_between(*_PLAINLY_SPELT) | (numbers == 0)).all():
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
        return str(int(value)) if value.is_integer() and abs(value) < _LARGEST_WHOLE else spell_number(value, decimal)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        return f"{'-' * (value.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)
