"""What can be read, and the refusals of the rest."""

from kmeans_gui.engine.method import MAX_COLUMNS, MAX_ROWS
from kmeans_gui.text import InputError

MAX_BYTES = 2 * 1024**3
BYTES_PER_CELL = 4  # a low estimate of what a written cell takes in a file

_LINES_AROUND = 1000  # titles and footers, which don't count towards the limit of rows
_SMALL_AREA = 2_000_000
_EMPTIEST = 50  # cells of a sheet's area to each one that is written


def not_a_table() -> InputError:
    return InputError("It is not a table. CSV, text, Excel, ods, SPSS, Stata, ARFF and Parquet files can be read.")


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("It holds more than 2 GB, which is the most that can be read. Split it into smaller files.")


def check_rows(rows: int) -> None:
    if rows > MAX_ROWS:
        raise InputError("It has more than {limit:,} rows, which is the most that can be read.", limit=MAX_ROWS)


def check_lines(lines: int) -> None:
    check_rows(lines - _LINES_AROUND)


def check_columns(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError("It has more than {limit:,} columns, which is the most that can be read.", limit=MAX_COLUMNS)


def check_cells(rows: int, columns: int) -> None:
    """For a file that states its size, and may be packed very small."""
    check_rows(rows)
    check_columns(columns)
    check_bytes(rows * columns * BYTES_PER_CELL)


def check_area(rows: int, columns: int, written: int) -> None:
    """Empty cells take memory too, so a small file must not span a vast sheet."""
    if rows * columns > max(_SMALL_AREA, _EMPTIEST * written):
        raise InputError(
            "A sheet reaches to row {rows:,} and column {columns:,} but is nearly all empty. "
            "Delete the stray cells far from the table, or copy the table to a new file.",
            rows=rows,
            columns=columns,
        )


def unreadable_workbook() -> InputError:
    return InputError(
        "It can't be read as it was saved: it may have a password, be written in an unusual way, or be damaged. "
        "Open it in a spreadsheet program and save it again as xlsx, with no password."
    )
