"""What the subcommands share: their options for reading a file, and reading it."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from kmeans_gui.cli.printing import note, progress
from kmeans_gui.engine.kernels.jit import TINY_WORK
from kmeans_gui.engine.kernels.tallies import cluster_sizes
from kmeans_gui.files.options import NO_HEADER, NO_SEPARATOR, SPACES, ReadOptions
from kmeans_gui.progress import switch_threads_every
from kmeans_gui.text import InputError

if TYPE_CHECKING:
    from kmeans_gui.data.table import Table
    from kmeans_gui.files.project import Project

_LARGE_FILE = 1_000_000
_ONLY_FOR_SHEETS = ("encoding", "separator", "decimal", "sheet", "header_row")
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", r"\t": "\t", "space": SPACES, "none": NO_SEPARATOR}
_DECIMALS = {"point": ".", "dot": ".", ".": ".", "comma": ",", ",": ","}


def add_reading_options(parser: ArgumentParser) -> None:
    """Adds `file`, `output` and `json`, and what `read_input` needs."""
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="a CSV, Excel, ods, SPSS, Stata, ARFF or Parquet file, or a project")
    add(
        "--columns",
        metavar="A,B",
        type=column_names,
        help="the columns to use (default: the measures, not ids or totals)",
    )
    add("--join", metavar="OTHER", type=Path, help="add the columns of another file, matching rows by id or name")
    add("--transpose", action="store_true", help="make the columns in use rows, and the rows columns")
    add("-o", "--output", metavar="OUT", type=Path, help="write the results to a .csv or .xlsx file")
    add("--json", action="store_true", help="print one JSON object in place of the summary")
    add = parser.add_argument_group(
        "reading the file", "each of these is decided from the file unless given"
    ).add_argument
    add("--encoding", metavar="NAME", help="such as utf-8, gbk, big5 or cp1252")
    add("--separator", metavar="MARK", type=_separator, help="comma, semicolon, tab, space, none or any one character")
    add("--decimal", metavar="MARK", type=_decimal, help="point or comma, for numbers such as 1,234")
    add("--sheet", metavar="NAME", help="a workbook's sheet, by its name or its number, or all")
    add("--header-row", metavar="N", type=_header_row, help="the row with the columns' names, or none")
    add("--keep-rows", metavar="N,M", type=_row_numbers, help="the file's rows to bring back, if they were set aside")
    add("--name-column", metavar="NAME", help="the column that names the rows")
    add("--known-column", metavar="NAME", help="a column of known classes, which is not clustered")


def read_options(arguments: Namespace) -> ReadOptions:
    names = [field.name for field in fields(ReadOptions) if field.name in arguments]
    return ReadOptions(**{name: getattr(arguments, name) for name in names})


def read_input(arguments: Namespace, grading: bool = False) -> "Project":
    """A table is a project with no settings. The output's name is checked first, so that no work is wasted."""
    from kmeans_gui.data.document import Document
    from kmeans_gui.files.layout.columns import with_choices, with_rows_kept
    from kmeans_gui.files.project import Project, is_project, load_project
    from kmeans_gui.files.writing.export import check_target

    if arguments.output:
        check_target(arguments.output, arguments.file)
        check_target(arguments.output, arguments.join)
    options = read_options(arguments)
    with _loading_kernels(arguments.file), progress("Reading"):
        if not is_project(arguments.file):
            table = _read_table(arguments.file, options, arguments.join, grading)
            return Project(Document(_transposed(table) if arguments.transpose else table))
        if idle := next((name for name in _ONLY_FOR_SHEETS if getattr(options, name) is not None), None):
            raise InputError("A project's table is already read, so leave out --{name}.", name=idle.replace("_", "-"))
        project = load_project(arguments.file)
    table = with_choices(_joined(with_rows_kept(project.document.table, options), arguments.join, options), options)
    if arguments.transpose:  # names, overrides and a start by hand were about the old rows
        return Project(
            Document(_transposed(table)),
            project.setup.without_manual_start().prepared(left_out_ids=(), log_columns=None),
        )
    same_features = [c.used for c in table.columns] == [c.used for c in project.document.table.columns]
    project = replace(project, document=replace(project.document, table=table))
    return project if same_features and not options.keep_rows else replace(project, turns=(), drawn={})


@contextmanager
def _loading_kernels(path: Path) -> Iterator[None]:
    """A large table will need numba, whose loading can pass while the file is read."""
    if not os.path.isfile(path) or path.stat().st_size < _LARGE_FILE:
        yield
        return
    interval = sys.getswitchinterval()
    switch_threads_every(1e-4)  # the reader often needs the interpreter, but only for a moment
    try:
        with ThreadPoolExecutor(1) as pool:
            pool.submit(cluster_sizes, np.zeros(2 * TINY_WORK, np.int32), 1)
            yield
    finally:
        sys.setswitchinterval(interval)


def _read_table(path: Path, options: ReadOptions, other: Path | None, grading: bool) -> "Table":
    from kmeans_gui.files.joining import read_joined
    from kmeans_gui.files.layout.notices import for_grades
    from kmeans_gui.files.reading import read_table

    reading = read_joined(path, other, options) if other else read_table(path, options)
    note(*(for_grades(reading.notices, reading.table) if grading and not options.columns else reading.notices))
    return reading.table


def _joined(table: "Table", other: Path | None, options: ReadOptions) -> "Table":
    if other is None:
        return table
    from kmeans_gui.files.joining import join_file

    join = join_file(table, other, options)
    note(*join.notices)
    return join.table


def _transposed(table: "Table") -> "Table":
    from kmeans_gui.data.transposing import transposed

    turned = transposed(table)
    note(*turned.notices)
    return turned.table


def comma_separated(text: str) -> list[str]:
    """A Chinese keyboard types the wide comma."""
    return text.replace("，", ",").split(",")


def column_names(text: str) -> tuple[str, ...]:
    names = tuple(name for name in comma_separated(text) if name.strip())
    if not names:
        raise ArgumentTypeError("name at least one column")
    return names


def _separator(text: str) -> str:
    separator = _SEPARATORS.get(text.lower(), text)
    if len(separator) > 1:
        raise ArgumentTypeError("give comma, semicolon, tab, space, none or one character")
    return separator


def _decimal(text: str) -> str:
    if text.lower() not in _DECIMALS:
        raise ArgumentTypeError("give point or comma")
    return _DECIMALS[text.lower()]


def _row_numbers(text: str) -> tuple[int, ...]:
    numbers = [part.strip() for part in comma_separated(text)]
    if not all(map(str.isdecimal, numbers)):
        raise ArgumentTypeError("give the rows' numbers in the file, such as 2,43")
    return tuple(map(int, numbers))


def _header_row(text: str) -> int:
    if text.lower() == "none":
        return NO_HEADER
    if not text.isdecimal():
        raise ArgumentTypeError("give a row's number, from 1, or none")
    return int(text)
