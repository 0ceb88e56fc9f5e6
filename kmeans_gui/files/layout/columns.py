"""From gathered cells to a table: names, decimal marks, roles, and the choices that a person made about them."""

import re
from collections.abc import Sequence
from dataclasses import replace

import polars as pl

from kmeans_gui.data.aside import brought_back, ids_of_rows
from kmeans_gui.data.numbers import are_done_or_not, parse_numbers
from kmeans_gui.data.table import SAMPLE_ROWS, Column, Table, distinct_names
from kmeans_gui.data.words import fold
from kmeans_gui.files.formats.grid import Grid
from kmeans_gui.files.layout.evidence import unnamed
from kmeans_gui.files.layout.full_marks import bare_name
from kmeans_gui.files.layout.gathering import Draft
from kmeans_gui.files.layout.roles import with_roles
from kmeans_gui.files.options import NO_COLUMN, Ambiguous, ReadOptions

_REMARK = re.compile(r"[(（]\D+[)）]")
_MOST_COMMAS = 4  # in a column's name


def column_names(header: Sequence[str], has_header: bool) -> list[str]:
    return distinct_names([name or (unnamed(at) if has_header else f"x{at + 1}") for at, name in enumerate(header)])


def with_side_notes(drafts: Sequence[Draft], places: Sequence[int], header: Sequence[str]) -> list[Draft]:
    """A few figures to the table's right, with no header or with their own labels, must not leave out the rest."""
    last = next((i for i in reversed(range(len(drafts))) if _mostly_filled(drafts[i].column)), len(drafts))
    noted = list(drafts)
    for index in range(last + 1, len(drafts)):
        labelled = index - 1 > last and not drafts[index - 1].column.numeric
        past_a_gap = not all(header[places[last] + 1 : places[index]])
        if drafts[index].column.numeric and (not header[places[index]] or (labelled and past_a_gap)):
            noted[index] = replace(drafts[index], column=replace(drafts[index].column, reason="beside"))
    return noted


def _mostly_filled(column: Column) -> bool:
    cells = column.cells.head(SAMPLE_ROWS)
    return (cells != "").sum() > len(cells) / 2


def table_of(drafts: Sequence[Draft], stated: Sequence[str], sheet: Grid, has_header: bool) -> Table:
    """`stated` has each column's cell in the row of full marks."""
    decimal = sheet.options.decimal
    shown = {draft.shown for draft in drafts} - {""}
    usual = decimal or ("," if shown == {","} else ".")
    columns, doubts = [], {}
    for index, draft in enumerate(drafts):
        column = draft.column
        if column.numeric and draft.doubt:
            mark = decimal or _implied_mark(draft, shown, sheet)
            column = draft.with_mark(mark or column.decimal)
            if not mark:
                doubts[index] = draft.doubt
        elif column.numeric and not draft.shown:
            column = replace(column, decimal=usual)
        columns.append(column)
    table = with_choices(with_roles(_with_stated(columns, stated), has_header), sheet.options)
    for index, doubt in doubts.items():
        if table.columns[index].used:
            raise _question(table.columns[index].name, doubt)
    return table


def with_choices(table: Table, options: ReadOptions) -> Table:
    if options.name_column is not None:
        table = replace(table, name_column=_optional(table, options.name_column))
    if options.known_column is not None:
        table = replace(table, known_column=_optional(table, options.known_column))
    if options.columns is not None:
        return table.using(listed_columns(table, options.columns))
    for wanted, index, reason in (
        (options.name_column, table.name_column, "id"),
        (options.known_column, table.known_column, "label"),
    ):
        if wanted and index is not None and (table.columns[index].used or table.columns[index].numeric):
            table = table.with_column(index, replace(table.columns[index], used=False, reason=reason))
    return table


def with_rows_kept(table: Table, options: ReadOptions) -> Table:
    return brought_back(table, ids_of_rows(table, options.keep_rows or ()))


def _implied_mark(draft: Draft, shown: set[str], sheet: Grid) -> str | None:
    """What the rest of the file says about a column such as 1.234, 5.678."""
    if len(draft.doubt) > 1:
        return None
    has_point = "." in draft.doubt[0]
    if sheet.in_workbook:  # its true numbers are spelt with a point, which says nothing about those typed as text
        return "." if has_point else None
    if has_point and sheet.options.separator == ",":
        return "."
    if len(shown) == 1:
        return next(iter(shown))
    return "." if has_point and not shown and sheet.options.separator != ";" else None


def _question(name: str, doubt: Sequence[str]) -> Ambiguous:
    if len(doubt) > 1:
        return Ambiguous(
            "Column {name} has both {first} and {second}. Correct the cells, or choose the decimal mark.",
            name=name,
            first=doubt[0].strip(),
            second=doubt[1].strip(),
            option="decimal",
        )
    return Ambiguous(
        "In column {name}, the mark in {cell} may be for decimals or for thousands. Choose the decimal mark.",
        name=name,
        cell=doubt[0].strip(),
        option="decimal",
    )


def _with_stated(columns: Sequence[Column], stated: Sequence[str]) -> list[Column]:
    """In a row of full marks, Canvas says "(read only)", in any language, over the columns that it works out."""
    marked, past_a_total = [], False
    for column, cell in zip(columns, stated, strict=True):
        full_marks = _full_marks_in(cell, column.decimal) if cell else None
        if full_marks:
            column = _out_of(column, full_marks)
        elif column.numeric and (_REMARK.fullmatch(cell.strip()) or (past_a_total and not cell)):
            column, past_a_total = replace(column, reason="total"), True
        marked.append(column)
    return marked


def _full_marks_in(cell: str, decimal: str) -> float | None:
    """30% is a weight."""
    marks = (parse_numbers(pl.Series([cell]), mark)[0] for mark in (decimal, ".", ","))
    found: float | None = next((mark for mark in marks if mark > 0), None)
    return None if re.search("[%％]", cell) and found != 100 else found


def _out_of(column: Column, full_marks: float) -> Column:
    column = replace(column, full_marks=full_marks)
    if are_done_or_not(column.cells.head(SAMPLE_ROWS)):
        return replace(column, numbers=column.parse(column.cells), reason="")
    return column


def _optional(table: Table, name: str) -> int | None:
    return None if name == NO_COLUMN else _find(table, name)


def _find(table: Table, name: str) -> int:
    """ "Quiz 1" is enough for "Quiz 1 (20 pts)", where no other column begins so."""
    alike = [index for index, own in enumerate(table.names) if fold(name) in (fold(own), fold(bare_name(own)))]
    return alike[0] if len(alike) == 1 else table.find(name)


def listed_columns(table: Table, names: Sequence[str]) -> list[int]:
    """A list that was split at commas is joined again where a name has one in it."""
    with_commas = {fold(name): index for index, name in enumerate(table.names) if "," in name}
    exact = {name: index for index, name in enumerate(table.names)}
    indexes, start = [], 0
    while start < len(names):
        stops = range(start + 2, start + _MOST_COMMAS + 2) if with_commas else ()
        joined = {fold(",".join(names[start:stop])): stop for stop in stops}
        if whole := next((name for name in joined if name in with_commas), None):
            indexes.append(with_commas[whole])
            start = joined[whole]
        else:
            indexes.append(exact[names[start]] if names[start] in exact else _find(table, names[start]))
            start += 1
    return indexes
