"""Telling, briefly, what was decided in reading a table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.data.numbers import missing_kind
from kmeans_gui.data.reasons import EVIDENCE, REASONS, ROW_REASONS
from kmeans_gui.data.table import SAMPLE_ROWS, AsideRow, Column, Table
from kmeans_gui.files.formats.decoding import ENCODINGS
from kmeans_gui.files.formats.grid import Grid
from kmeans_gui.files.layout.full_marks import bare_name
from kmeans_gui.files.layout.row_kinds import shortened
from kmeans_gui.files.layout.scores import holds_marks, likely_scores
from kmeans_gui.text import Text, and_more, first_few

_ROWS_NAMED, _USED_NAMED, _UNUSED_NAMED, _MARKS_NAMED, _SLIPS_NAMED = 5, 8, 4, 4, 3
_CELLS_SEEN = 20  # different ones with no value, in a column
_LONGEST_NAME = 30
_FEWEST_BEATEN = 5  # rows


def notices(table: Table, grid: Grid, hidden_rows: Sequence[int], has_header: bool) -> list[Text]:
    return [*_about_the_sheet(grid, has_header), *_about_hidden(hidden_rows), *about_table(table)]


def about_table(table: Table) -> list[Text]:
    return [
        *_about_rows(table),
        *_about_columns(table),
        *_about_cells(table),
        *_about_percentages(table),
        *_about_first(table),
    ]


def for_grades(said: Sequence[Text], table: Table) -> list[Text]:
    """The same, but about the scores in place of the columns that would be clustered."""
    scores = set(likely_scores(table))
    graded = [replace(c, used=True) if c in scores else _not_graded(c) for c in table.columns]
    replaced = {text.template for text in _about_columns(table)}
    kept = [text for text in said if text.template not in replaced]
    return [*kept, *_about_columns(replace(table, columns=tuple(graded)))]


def _not_graded(column: Column) -> Column:
    return replace(column, used=False, reason=column.reason or "personal")


def beginning(row: AsideRow) -> str:
    """Its label, or else its first cells."""
    cells = [cell.strip() for cell in row.cells.values()]
    return shortened(
        next((cell for cell in cells[:2] if any(map(str.isalpha, cell))), " ".join(cells[:6])), _LONGEST_NAME
    )


def _about_the_sheet(grid: Grid, has_header: bool) -> Iterator[Text]:
    if len(grid.sheet_names) > 1:
        yield Text("Read sheet {name}, one of {n}.", name=grid.options.sheet, n=len(grid.sheet_names))
    if (encoding := grid.options.encoding) in ENCODINGS and not encoding.startswith("utf"):
        yield Text("Read as {encoding} text.", encoding=ENCODINGS[encoding])
    if not has_header:
        yield Text("There is no header row, so the columns are numbered.")


def _about_rows(table: Table) -> Iterator[Text]:
    for reason in dict.fromkeys(row.reason for row in table.aside):
        aside = [row for row in table.aside if row.reason == reason]
        rows = [Text("{name} ({detail})", name=row.number, detail=beginning(row)) for row in aside[:_ROWS_NAMED]]
        yield Text(
            "Set aside {n:row|rows} {rows} of the file: {reason}.",
            n=len(aside),
            rows=and_more(rows, len(aside)),
            reason=ROW_REASONS[reason],
        )


def _about_hidden(hidden: Sequence[int]) -> Iterator[Text]:
    if hidden:
        yield Text(
            "{n:Row|Rows} {rows} {n:is|are} hidden in the sheet, and {n:is|are} used like the others.",
            n=len(hidden),
            rows=and_more(hidden[:_ROWS_NAMED], len(hidden)),
        )


def _about_columns(table: Table) -> Iterator[Text]:
    used = [column for column in table.columns if column.is_feature]
    if used:
        yield Text("Columns used: {names}.", names=_names(used, _USED_NAMED))
    else:
        yield Text("No column of numbers is in use.")
    if gradebook := holds_marks(table):
        scores = set(likely_scores(table))
        if personal := [column for column in used if column not in scores]:
            yield Text("Clustered, but not graded: {names}.", names=_names(personal, _UNUSED_NAMED))
    if categories := [column for column in table.columns if column.used and not column.numeric]:
        names = _names(categories, _UNUSED_NAMED)
        if gradebook:
            yield Text("Text, not marks: {names}.", names=names)
        else:
            yield Text("Categories, which only k-prototypes and Gower's distance use: {names}.", names=names)
    unused: dict[str, list[Column]] = {}
    for index, column in enumerate(table.columns):
        only_names_rows = index == table.name_column and not column.numeric
        if column.reason and not column.used and not only_names_rows:
            unused.setdefault(column.reason, []).append(column)
    for reason, columns in unused.items():
        yield Text(
            "Not used ({reason}): {names}.",
            reason=EVIDENCE.get(reason, REASONS[reason]),
            names=_names(columns, _UNUSED_NAMED),
        )


def _about_cells(table: Table) -> Iterator[Text]:
    count, examples, strangers = 0, [], []
    for column in table.columns:
        if column.is_feature and len(rows := np.flatnonzero(np.isnan(column.values()))):
            count += len(rows)
            cells = column.cells.gather(rows)
            for place in cells.arg_unique().head(_CELLS_SEEN):
                about = {"row": int(rows[place]) + 1, "column": _short_name(column), "cell": shortened(cells[place])}
                if missing_kind(cells[place]) is None:
                    strangers.append(Text("{cell} (row {row}, {column})", **about))
                elif about["cell"] and about["cell"] not in examples:
                    examples.append(about["cell"])
    if examples:
        yield Text("{n:,} {n:cell has|cells have} no value ({marks}).", n=count, marks=examples[:_MARKS_NAMED])
    elif count:
        yield Text("{n:,} {n:cell has|cells have} no value.", n=count)
    if strangers:
        yield Text(
            "Not understood as numbers: {cells}.",
            cells=first_few(strangers, _SLIPS_NAMED),
        )


def _about_percentages(table: Table) -> Iterator[Text]:
    for column in table.columns:
        if column.is_feature and "%" in "".join(cells := column.cells.head(SAMPLE_ROWS).to_list()):
            signed = np.array(["%" in cell for cell in cells])
            highest_bare = np.fmax.reduce(column.values()[:SAMPLE_ROWS][~signed], initial=0)
            if highest_bare and highest_bare <= 1:
                yield Text(
                    "Check column {name}: it has percentages and fractions, and 85% is read as 85, not 0.85.",
                    name=_short_name(column),
                )


def _about_first(table: Table) -> Iterator[Text]:
    """Full marks under a label that we don't know look just like a first student who has them all."""
    used = [column for column in table.columns if column.is_feature]
    if table.name_column is None or len(used) < 2 or len(table) < _FEWEST_BEATEN or any(c.full_marks for c in used):
        return
    if all(values[0] % 5 == 0 and values[0] > np.fmax.reduce(values[1:]) for values in map(Column.values, used)):
        yield Text(
            "Check the first row ({label}): if it holds the full marks and is no student, delete it.",
            label=shortened(table.row_name(0)),
        )


def _names(columns: Sequence[Column], most: int) -> object:
    return and_more([_short_name(column) for column in columns[:most]], len(columns))


def _short_name(column: Column) -> str:
    return shortened(column.name if len(column.name) <= _LONGEST_NAME else bare_name(column.name))
