"""Writing a table out as CSV or xlsx, with the columns that a result adds to it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from kmeans_gui.data.clustering import Clustering
from kmeans_gui.data.features import Features
from kmeans_gui.data.numbers import spell_number
from kmeans_gui.data.summary import (
    columns_in_use,
    named_centres,
    noise_count,
    preparation_in_use,
    repeating_command,
    settings_in_use,
    start_in_use,
)
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import NOISE, Floats
from kmeans_gui.files.formats.grid import frame_of, widened
from kmeans_gui.files.layout.exported import WAS_HIDDEN, stays_hidden
from kmeans_gui.files.layout.roles import depend_on_full_marks
from kmeans_gui.files.writing.atomic import atomic_write
from kmeans_gui.files.writing.csv_writer import write_csv
from kmeans_gui.files.writing.places import check_place
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError, tr

if TYPE_CHECKING:
    from kmeans_gui.engine.analysis.comparison import Comparison

Rows = Sequence[Sequence[object]]

_BATCH_CELLS = 300_000


def check_target(path: Path, source: Path | None = None) -> None:
    """What can be known before the work is done."""
    if path.suffix.lower() not in (".csv", ".xlsx", ".txt", ""):
        raise InputError("{name} can't be written: the name must end in .csv or .xlsx.", name=path.name)
    check_place(path, source)


def write_table(
    path: Path, table: Table, new_columns: Sequence[Column], summary: Rows | None = None, source: Path | None = None
) -> None:
    """`summary` is a workbook's second sheet."""
    check_target(path, source)
    sheets = {tr("Summary"): summary} if summary else {}
    _write(path, table, _batches(table), lambda rows: [replace(c, cells=c.cells[rows]) for c in new_columns], sheets)


def write_rows(path: Path, header: Sequence[str], rows: Rows, source: Path | None = None) -> None:
    """A small table of numbers and words."""
    columns = []
    for index, name in enumerate(header):
        values = [row[index] for row in rows]
        make = Column.of_numbers if any(isinstance(value, Real) for value in values) else Column.of_text
        columns.append(make(name, list(map(_spelt, values))))
    write_table(path, Table.of(columns), [], source=source)


def export_comparison(path: Path, comparison: "Comparison", features: Features, source: Path | None = None) -> None:
    """One row for each run. Parts of the preparation that had no effect get no column."""
    preparation = preparation_in_use(features)
    scale = preparation.pop("scale")
    more = {
        name: ",".join(map(str, value)) if isinstance(value, list) else value
        for name, value in preparation.items()
        if value and value not in ("euclidean", "auto")
    }
    rows = [
        [
            start,
            run,
            settings["k"],
            scale,
            settings["seed"],
            iterations,
            sse,
            tr("yes") if converged else tr("no"),
            *more.values(),
        ]
        for start, trials in comparison.starts.items()
        for run, (settings, iterations, sse, converged) in enumerate(
            zip(trials.settings, trials.iterations, trials.sse, trials.converged, strict=True), 1
        )
    ]
    header = [tr("start"), tr("run"), "k", tr("scale"), tr("seed"), tr("iterations"), "sse", tr("converged")]
    write_rows(path, [*header, *more], rows, source)


def export_clustering(
    path: Path, clustering: Clustering, source: Path | None = None, new: Clustering | None = None
) -> None:
    """With `new`, the rows written are those that were assigned to the clusters."""
    check_target(path, source)
    written = new or clustering
    table = written.features.table
    sheets = {tr("Summary"): _summary(clustering, (source if new else path))}
    if path.suffix.lower() == ".xlsx":
        from kmeans_gui.data.study.study import Study
        from kmeans_gui.data.study.tables import plain_rows

        sheets[tr("Description")] = plain_rows(Study(clustering))
    _write(path, table, _batches(table), _ClusterColumns(written), sheets)


class _ClusterColumns:
    """The new columns for some of the rows, so that the text of millions is never held at once."""

    def __init__(self, clustering: Clustering) -> None:
        features, result = clustering.features, clustering.result
        self._labels = features.labels_by_row(result.labels)
        self._distances = None if result.step.centres is None else features.values_by_row(result.distances)
        self._own = [(column, features.values_by_row(column.values)) for column in clustering.row_columns]
        # Looked up by label: the clusters, then noise, then no cluster.
        numbers = [str(label + 1) for label in range(result.k)]
        names = [clustering.names.get(label) or number for label, number in enumerate(numbers)]
        self._k = result.k
        self._lookups = [Column.of_numbers(tr("cluster"), [*numbers, tr("noise"), ""])]
        if clustering.names:
            self._lookups.append(Column.of_text(tr("cluster_name"), [*names, tr("noise"), ""]))

    def __call__(self, rows: slice) -> list[Column]:
        labels = self._labels[rows]
        places = np.where(labels >= 0, labels, np.where(labels == NOISE, self._k, self._k + 1))
        columns = [
            Column(each.name, each.cells[places], None if each.numbers is None else each.numbers[places])
            for each in self._lookups
        ]
        if self._distances is not None:
            columns.append(_of_values(tr("distance"), self._distances[rows]))
        for column, values in self._own:
            if column.words:
                words = pl.Series([*map(str, column.words), ""])
                columns.append(Column(str(column.name), words[column.places(values[rows])]))
            else:
                own = _of_values(str(column.name), values[rows])
                columns.append(replace(own, cells=own.cells.str.strip_suffix(".0")))  # some are counts
        return columns


def _of_values(name: str, values: Floats) -> Column:
    numbers = pl.Series(values)
    return Column(name, numbers.fill_nan(None).cast(pl.String).fill_null(""), numbers)


def _write(
    path: Path,
    table: Table,
    batches: Iterable[pl.DataFrame],
    added: Callable[[slice], Sequence[Column]],
    sheets: Mapping[str, Rows],
) -> None:
    whole = table
    for column in added(slice(0, 0)):
        whole = replace(whole, columns=(*whole.columns, replace(column, name=whole.free_name(column.name))))
    if not whole.columns:
        raise InputError("The table has no columns to export.")

    def joined() -> Iterator[pl.DataFrame]:
        done = 0
        yield from _row_of_full_marks(table, len(whole.columns))
        for cells in batches:
            checkpoint(done / len(table))
            rows = slice(done, done := done + cells.height)
            yield frame_of([*cells.get_columns(), *(column.cells for column in added(rows))])

    with atomic_write(path) as out:
        if path.suffix.lower() == ".xlsx":
            from kmeans_gui.files.writing.xlsx_writer import write_xlsx  # its library is slow to import

            write_xlsx(out, whole, joined(), sheets)
        else:
            write_csv(out, list(map(_csv_name, whole.columns)), joined())


def _row_of_full_marks(table: Table, width: int) -> Iterator[pl.DataFrame]:
    """Only where the export would reopen with other scores without it."""
    stated = [row for row in table.aside if row.reason == "full_marks"]
    if stated and depend_on_full_marks(table.columns):
        yield widened(frame_of(pl.Series([stated[0].cells.get(column.key, "")]) for column in table.columns), width)


def _csv_name(column: Column) -> str:
    return column.name.removesuffix(WAS_HIDDEN) + WAS_HIDDEN if stays_hidden(column) else column.name


def _summary(clustering: Clustering, source: Path | None) -> Rows:
    """`source` holds the clustered rows. Settings keep the command line's names for them, in every language."""
    features, result = clustering.features, clustering.result
    clusters = [
        [label + 1, *[clustering.names.get(label)] * bool(clustering.names), size, *centre]
        for label, (size, centre) in enumerate(
            zip(result.sizes.tolist(), named_centres(clustering)[1].tolist(), strict=True)
        )
    ]
    recorded = {"method": result.method.id, **settings_in_use(result), **start_in_use(clustering)}
    recorded |= {**preparation_in_use(features), "columns": columns_in_use(features)}
    if result.scale != "none":
        recorded["scale"] = [result.scale, tr("sse and distance are in scaled units; centres are not")]
    return [
        [tr("cluster"), *[tr("cluster_name")] * bool(clustering.names), tr("size"), *named_centres(clustering)[0]],
        *clusters,
        [],
        *(
            [name, *value] if isinstance(value, list) else [name, value]
            for name, value in recorded.items()
            if value != []
        ),
        ["command", repeating_command(clustering, source.name if source else "FILE")],
        [],
        [tr("rows"), len(features.table)],
        [tr("left_out"), features.left_out],
        [tr("filled"), features.filled_count],
        [tr("noise"), noise_count(result)],
        [tr("iterations"), result.iterations],
        [tr("converged"), result.converged],
        ["sse", result.sse],
    ]


def _spelt(value: object) -> str:
    if isinstance(value, float):
        return spell_number(value) if np.isfinite(value) else ""
    return "" if value is None else str(value)


def _batches(table: Table) -> Iterator[pl.DataFrame]:
    cells = frame_of(column.cells for column in table.columns)
    return cells.iter_slices(_BATCH_CELLS // max(cells.width, 1))
