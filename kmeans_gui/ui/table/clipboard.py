"""Cells as the tab-separated text that spreadsheets put on the clipboard and take from it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import polars as pl

from kmeans_gui.data.blocks import Block, is_slip
from kmeans_gui.data.edits import Edited, column_of, succeeding
from kmeans_gui.data.table import Table
from kmeans_gui.engine.arrays import Ints
from kmeans_gui.text import InputError
from kmeans_gui.ui.table.results import ResultColumn

_CELLS_AT_A_TIME = 100_000  # polars holds the GIL while it makes a string
_QUOTED_CELL = re.compile(
    r"""(?<![^\t\n]) (?:                                  # at the start of a cell,
        "(?![ ]*[\t\r\n])                                 # a quote that is no ditto mark,
        (?: (?:[^"\t]|"")*+ | (?:[^"\n]|"")*+ )           # text within one column or within one line,
        "(?![^\t\r\n])                                    # and a quote at the end of a cell;
        | (?P<stray>"[^\t\r\n]*)                          # or else any other cell that starts with a quote
    )""",
    re.VERBOSE,
)


@dataclass(frozen=True, eq=False)
class Copied:
    """What was last copied. Pasted back, it is exact: without the results, and without the guard on formulas."""

    text: str
    own: Block  # the table's own cells, under their header if that was copied too

    @classmethod
    def of(
        cls, table: Table, results: Sequence[ResultColumn], rows: Ints, columns: Sequence[int], with_header: bool
    ) -> "Copied":
        sources: list[tuple[str, Callable[[Ints], pl.Series]]] = [
            *((column.name, column.cells.gather) for column in table.columns),
            *((result.name, result.cells) for result in results),
        ]
        block = []
        for name, cells in (sources[column] for column in columns):
            block.append(pl.concat([pl.Series([name]), cells(rows).rename("")]) if with_header else cells(rows))
        own = [cells for column, cells in zip(columns, block, strict=True) if column < len(table.columns)]
        return cls(_tab_separated(block), own or block)


def pasted_table(text: str, old: Table) -> Edited:
    """Read like a file, to take the place of a table with no rows."""
    from kmeans_gui.files.reading import read_pasted

    reading = read_pasted(_without_stray_quotes(text))
    if len(reading.table.columns) == 1 and is_slip(first := reading.table.names[0]):
        raise InputError("Nothing was pasted: the first cell, “{cell}”, looks like a mistyped number.", cell=first)
    return Edited(succeeding(old, reading.table), reading.notices)


def pasted_block(text: str, table: Table, first_column: int) -> Block:
    """Text without tabs is one column, commas and all, unless it fits the table only when it is split."""
    from kmeans_gui.files.reading import pasted_cells

    block = pasted_cells(_without_stray_quotes(text))
    if len(block) == 1 or "\t" in text or first_column >= len(table.columns):
        return block
    lines, target = [pl.Series(text.splitlines())], table.columns[first_column]
    if target.numeric:
        with_decimal_commas = target.decimal == "," and column_of("", lines[0].tail(100), ",").numeric
        return lines if with_decimal_commas else block
    return block if len(block) == len(table.columns) - first_column else lines


def _without_stray_quotes(text: str) -> str:
    """Excel copies a ditto mark as it is, and a parser would take all up to the next one for a single cell."""
    tabbed = "\t" in text

    def mended(cell: re.Match[str]) -> str:
        stray = cell["stray"] and (tabbed or cell[0].strip() == '"')  # without tabs it may be a line of CSV
        return '"{}"'.format(cell[0].replace('"', '""')) if stray else cell[0]

    return _QUOTED_CELL.sub(mended, text) if '"' in text else text


def _tab_separated(block: Block) -> str:
    from kmeans_gui.files.writing.csv_writer import guarded

    frame = pl.DataFrame({str(index): guarded(cells) for index, cells in enumerate(block)})
    slices = frame.iter_slices(_CELLS_AT_A_TIME // frame.width)
    return "".join(rows.write_csv(separator="\t", include_header=False) for rows in slices)
