"""The arithmetic of each step, as tables that a student can check by hand."""

from collections.abc import Callable

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import DISTANCES, Manhattan
from kmeans_gui.engine.kmeans.assigners import labels_for
from kmeans_gui.engine.kmeans.refine import Improvement
from kmeans_gui.engine.kmeans.starts import Weighting
from kmeans_gui.engine.methods.kmeans.start import Start
from kmeans_gui.engine.picture import Markers, Picture, Segments, Words, Working
from kmeans_gui.engine.shared import writing
from kmeans_gui.text import Text

MOST_ROWS = 200
MOST_CELLS = 4000


def by_medians(data: Dataset) -> bool:
    return isinstance(data.distance, Manhattan) and data.distance.medians


def start_picture(data: Dataset, start: Start) -> Picture:
    names = [] if start.rows is None else [data.row_name(int(row)) for row in start.rows]
    centres = _centres_table(Text("First centres"), data, start.centres, Text("Row") if names else None, names)
    if start.kind != "weighted" or start.rows is None:
        return Picture(working=[centres])
    return Picture(working=[_weighted_table(data, start.rows), centres])


def distances_picture(data: Dataset, centres: Floats, earlier: Floats | None = None) -> Picture:
    """`earlier` are the centres of the assignment before."""
    shown = data.subset(np.arange(_rows_shown(data, len(centres))))
    distances, labels = _distances(shown, centres), labels_for(shown, centres)
    title = Text("Distance to each centre") if data.scaling.kind == "none" else Text("Scaled distance to each centre")
    if data.distance.name != "euclidean":
        title = Text("{title}: {distance}", title=title, distance=DISTANCES[data.distance.name])
    notable = [*([] if earlier is None else np.flatnonzero(labels != labels_for(shown, earlier))), *_tied(distances)]
    table = Working(
        _of_first_rows(title, len(shown), data),
        [
            Text("Value") if writing.named_by_value(data) else Text("Row"),
            *(Text("Centre {n}", n=centre + 1) for centre in range(len(centres))),
        ],
        [[name, *row] for name, row in zip(writing.names_of(data, range(len(shown))), distances.tolist(), strict=True)],
        frozenset((row, label + 1) for row, label in enumerate(labels.tolist())),
        focus=int(notable[0]) if notable else None,
    )
    if len(data) > writing.BY_HAND or len(shown) < len(data):
        return Picture(working=[table])
    return Picture(working=[table, writing.written_out(Text("Clusters"), writing.cluster_sets(data, labels))])


def with_ties(message: Text, data: Dataset, centres: Floats) -> Text:
    """Said only of a table that could be worked by hand."""
    if len(data) > writing.BY_HAND or not (tied := _tied(_distances(data, centres))):
        return message
    return Text(
        "{sentence} A tie: {rows} {n:is|are} equally near to two centres, and {n:takes|take} the lower number.",
        sentence=message,
        rows=writing.names_of(data, tied),
        n=len(tied),
    )


def _distances(data: Dataset, centres: Floats) -> Floats:
    if data.distance.name == "euclidean":
        return np.column_stack([np.linalg.norm(data.points - centre, axis=1) for centre in centres])
    return data.distance.between(data.points, centres)


def _tied(distances: Floats) -> list[int]:
    return np.flatnonzero((distances == distances.min(axis=1, keepdims=True)).sum(axis=1) > 1).tolist()


def means_picture(
    data: Dataset, centres: Floats, sizes: Ints, refills: tuple[tuple[int, int], ...], labels: Callable[[], Labels]
) -> Picture:
    title = Text("New medians") if by_medians(data) else Text("New means")
    working = [_centres_table(title, data, centres, Text("Points"), sizes.tolist())]
    small = len(data) <= writing.BY_HAND and data.points.shape[1] <= writing.MOST_COLUMNS
    if small and data.values is None and data.distance.name in ("euclidean", "manhattan"):
        working.append(writing.written_out(Text("Working"), _sums(data, centres, labels())))
    if not refills:
        return Picture(working=working)
    rows, clusters = np.array(refills).T
    return Picture(
        [Markers(data.points[rows], "pointer", clusters, Text("Taken by an empty cluster"))], working=working
    )


def _sums(data: Dataset, centres: Floats, labels: Labels) -> list[Words]:
    """Each cluster's members, and under them the sum for each column."""
    values, lines = data.in_units(data.points), list[Words]()
    for cluster, centre in enumerate(data.in_units(centres)):
        rows = np.flatnonzero(labels == cluster)
        lines.append(f"C{cluster + 1} = {writing.set_of(data, rows)}")
        for name, column, mean in zip(data.column_names, values[rows].T, centre, strict=True):
            if by_medians(data):
                sum_: Words = Text("median of {values}", values=[*map(writing.figure, np.sort(column))])
            else:
                sum_ = writing.mean_of(column)
            line = Text("    {column}: {sum} = {result}", column=name, sum=sum_, result=writing.figure(mean))
            lines.append(line if len(rows) > 1 else f"    {name}: {writing.figure(mean)}")
    return lines


def improved_picture(data: Dataset, before: Floats, found: Improvement) -> Picture:
    moved, after = found.relocated, found.solution.centres
    table = _centres_table(Text("Improved centres"), data, after, None, [])
    if not len(moved):
        return Picture(working=[table])
    shapes: list[Markers | Segments] = [
        Markers(before[moved], "cross", moved, Text("Least needed here")),
        Segments(before[moved], after[moved], moved, strong=True),
    ]
    return Picture(shapes, working=[table])


def _weighted_table(data: Dataset, chosen: Ints) -> Working:
    first = _rows_shown(data, data.points.shape[1])
    rows = [*range(first), *sorted(row for row in chosen.tolist() if row >= first)[:first]]
    weighting, points = Weighting.of(data), data.points[rows]
    values = np.column_stack([weighting.values(points), weighting.scores(points)])
    if weighting.shift.any():
        title = Text(
            "Weighted values: value × column maximum ÷ column sum, with negative columns shifted to start at 0"
        )
    else:
        title = Text("Weighted values: value × column maximum ÷ column sum")
    if data.scaling.kind != "none":
        title = Text("{title}, after scaling", title=title)
    if len(rows) > first:
        title = Text(
            "{title} (the first {n} of {total:,} rows, and chosen ones)", title=title, n=first, total=len(data)
        )
    else:
        title = _of_first_rows(title, first, data)
    return Working(
        title,
        [Text("Row"), *("xyz" if data.distance.name == "great-circle" else data.column_names), Text("Their sum")],
        [[data.row_name(row), *cells] for row, cells in zip(rows, values.tolist(), strict=True)],
        frozenset((index, values.shape[1]) for index in np.flatnonzero(np.isin(rows, chosen)).tolist()),
    )


def _centres_table(
    title: Text, data: Dataset, centres: Floats, note_name: Text | None, notes: list[str] | list[int]
) -> Working:
    """In the data's own units, with a column of notes if it has a name."""
    shown = data.in_units(centres[: max(10, MOST_CELLS // centres.shape[1])]).tolist()
    if len(shown) < len(centres):
        title = Text("{title} (the first {n} of {total:,} rows)", title=title, n=len(shown), total=len(centres))
    return Working(
        title,
        [Text("Centre"), *([note_name] if note_name else []), *data.column_names],
        [[str(index + 1), *notes[index : index + 1], *values] for index, values in enumerate(shown)],
    )


def _rows_shown(data: Dataset, columns: int) -> int:
    return min(len(data), MOST_ROWS, max(10, MOST_CELLS // columns))


def _of_first_rows(title: Text, shown: int, data: Dataset) -> Text:
    if shown == len(data):
        return title
    return Text("{title} (the first {n} of {total:,} rows)", title=title, n=shown, total=len(data))
