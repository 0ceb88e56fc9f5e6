"""Writing cells as a workbook: numbers as numbers, and everything else as text that is never a formula."""

import io
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import polars as pl
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from kmeans_gui.data.numbers import parse_numbers
from kmeans_gui.data.table import Column, Table
from kmeans_gui.files.formats.facts.sheet import FULL_MARKS_OF
from kmeans_gui.files.layout.exported import stays_hidden
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError, tr

_MOST_ROWS = 1_048_576
_LONGEST_CELL = 32_767
_LONGEST_PROPERTY = 255
_CODE = re.compile(r"[\s']*(?:0\d+|\d{16,})\s*")  # would lose its leading zeros or its last digits as a number
_FIXED = re.compile(r"-?\d+\.(\d{0,14}0)")


class _Exact(float):
    """XlsxWriter formats a number with 16 digits, and some need 17."""

    def __format__(self, specification: str) -> str:
        return repr(float(self)).removesuffix(".0")


def write_xlsx(
    out: BinaryIO,
    table: Table,
    batches: Iterable[pl.DataFrame],
    sheets: Mapping[str, Sequence[Sequence[object]]],
) -> None:
    if len(table) >= _MOST_ROWS:
        raise InputError("An xlsx file holds at most {limit:,} rows. Export as CSV instead.", limit=_MOST_ROWS)
    with TemporaryDirectory() as folder:
        packed = _Cancellable()
        workbook = xlsxwriter.Workbook(packed, {"constant_memory": True, "tmpdir": folder, "use_zip64": True})
        try:
            _Sheet(workbook, tr("Table")).fill(table.columns, batches)
            for name, rows in sheets.items():
                _Sheet(workbook, name).fill_summary(rows)
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None
        finally:
            for sheet in workbook.worksheets():
                sheet.row_data_fh.close()
    out.write(packed.getbuffer())


class _Cancellable(io.BytesIO):
    """Packing a large workbook takes seconds."""

    def write(self, data: Any) -> int:
        if len(data) > 1024:  # the small writes also close the archive, which must not be interrupted
            checkpoint()
        return super().write(data)


class _Sheet:
    def __init__(self, workbook: Any, name: str) -> None:
        self._workbook = workbook
        self._sheet = workbook.add_worksheet(name)
        self._bold = workbook.add_format({"bold": True})
        self._formats: dict[str, Any] = {}

    def fill(self, columns: Sequence[Column], batches: Iterable[pl.DataFrame]) -> None:
        self._sheet.freeze_panes(1, 0)
        for index, column in enumerate(columns):
            if column.full_marks and len(name := FULL_MARKS_OF + column.name) <= _LONGEST_PROPERTY:
                self._workbook.set_custom_property(name, column.full_marks)
            self._fit(index, [column.name, *column.cells.head(100)], stays_hidden(column))
            self._text(0, index, column.name, self._bold)
        row = 0
        for cells in batches:
            values = list(map(_numbers, columns, cells.get_columns()))
            for texts, numbers in zip(cells.iter_rows(), zip(*values, strict=True), strict=True):
                checkpoint()
                row += 1
                for index, (text, number) in enumerate(zip(texts, numbers, strict=True)):
                    if number == number and not _CODE.fullmatch(text):
                        self._sheet.write_number(row, index, _Exact(number), self._format(text))
                    elif text:
                        self._text(row, index, text)

    def fill_summary(self, rows: Sequence[Sequence[object]]) -> None:
        for index in range(max(map(len, rows))):
            self._fit(index, [str(row[index]) for row in rows[:100] if len(row) > max(index, 1)])
        for row, values in enumerate(rows):
            checkpoint()
            for index, value in enumerate(values):
                if isinstance(value, Real) and not isinstance(value, bool):
                    if math.isfinite(value):
                        self._sheet.write_number(row, index, _Exact(value))
                elif value is not None and str(value):
                    self._text(row, index, str(value))

    def _fit(self, index: int, cells: Sequence[str], hidden: bool = False) -> None:
        widest = max(len(cell) + sum(letter > "\u2e80" for letter in cell[:40]) for cell in cells or [""])
        self._sheet.set_column(index, index, min(max(widest + 2, 9), 40), options={"hidden": hidden})

    def _format(self, text: str) -> Any:
        """So that 8.50 and 85% look as they did."""
        if text.endswith("%"):
            pattern = 'General"%"'
        elif fixed := text.endswith("0") and _FIXED.fullmatch(text):
            pattern = "0." + "0" * len(fixed[1])
        else:
            return None
        if pattern not in self._formats:
            self._formats[pattern] = self._workbook.add_format({"num_format": pattern})
        return self._formats[pattern]

    def _text(self, row: int, index: int, text: str, style: Any = None) -> None:
        if len(text) > _LONGEST_CELL:
            raise InputError("Row {row} has a cell that is too long for an xlsx file. Export as CSV instead.", row=row)
        self._sheet.write_string(row, index, text, style)


def _numbers(column: Column, cells: pl.Series) -> list[float]:
    if not column.numeric or (column.reason == "id" and not column.used):
        return [math.nan] * len(cells)
    return parse_numbers(cells, column.decimal).to_list()
