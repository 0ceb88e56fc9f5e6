"""Cells as pictures and steps."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import NOISE, UNASSIGNED, Bools, Floats, Ints, Labels
from kmeans_gui.engine.picture import Boxes, Picture, Working
from kmeans_gui.engine.shared.grids.cells import Densities, Grid
from kmeans_gui.engine.shared.thinning import MOST_DRAWN
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text

MOST_LISTED = 200
_FULL_SHADE = 0.9  # from this quantile up, so that a few crowded cells don't make all the others pale
DROP = Text("Drop small groups")


def cell_boxes(
    grid: Grid,
    keys: Ints,
    legend: Text | None,
    values: Floats | None = None,
    clusters: Labels | None = None,
    faintest: float = 0.45,
) -> Boxes:
    """Shaded by `values` from `faintest` up, or else outlined.

    Where there are too many to draw, runs of cells become one box each.
    """
    places = grid.places(keys)
    first = last = np.arange(len(keys))
    if len(keys) > MOST_DRAWN:
        follows = (np.diff(keys) == 1) & (places[1:, -1] > 0)
        if clusters is not None:
            follows &= np.diff(clusters) == 0
        first, last = first[np.append(True, ~follows)], last[np.append(~follows, True)]
    lengths = last - first + 1
    totals = lengths if values is None or not len(keys) else np.add.reduceat(values, first)
    drawn = np.argsort(-totals, kind="stable")[:MOST_DRAWN]
    shade = None
    if values is not None:
        means = (totals / lengths)[drawn]
        full = np.quantile(means, _FULL_SHADE) if len(means) else 0
        shade = faintest + (1 - faintest) * np.clip(means / (full or 1), 0, 1)
    low, high = grid.corners(places[first[drawn]]), grid.corners(places[last[drawn]] + 1)
    return Boxes(low, high, None if clusters is None else clusters[first[drawn]], shade, legend)


def undecided_or_noise(kept: Bools) -> Labels:
    return np.where(kept, np.int32(UNASSIGNED), np.int32(NOISE))


def dropping_message(groups: Labels, clusters: Labels, rows: Ints, min_rows: int) -> Text | None:
    """About the groups of cells that are too small to be clusters, if there are any. All are given for each cell."""
    dropped = (groups >= 0) & (clusters < 0)
    if not dropped.any():
        return None
    return Text(
        "A cluster needs at least {least:,} rows. {n:,} smaller {n:group is|groups are} dropped, which leaves {k:,} "
        "{k:cluster|clusters}. {noise:,} {noise:row is|rows are} noise.",
        least=min_rows,
        n=len(np.unique(groups[dropped])),
        k=int(clusters.max()) + 1,
        noise=int(rows[clusters < 0].sum()),
    )


def connecting_steps(found: Densities, threshold: float, min_rows: int, iteration: int) -> Iterator[Step]:
    """The last steps of a method whose clusters are groups of touching cells."""

    def step(action: Text, message: Text, clusters: Labels, last: bool) -> Step:
        picture = partial(_clusters_picture, found, clusters)
        return Step(action, message, lambda: clusters[found.cell_of_row], None, iteration, None, last, picture)

    groups = found.clusters(threshold, True, 1)
    # Groups are numbered from the largest, so the others keep their numbers.
    enough = np.count_nonzero(np.bincount(groups[groups >= 0], found.rows[groups >= 0]) >= min_rows)
    clusters = np.where(groups < enough, groups, np.int32(NOISE))
    dropping = dropping_message(groups, clusters, found.rows, min_rows)
    if k := int(groups.max()) + 1:
        message = Text(
            "Cells that touch form {k:,} {k:cluster|clusters}. {noise:,} {noise:row is|rows are} noise.",
            k=k,
            noise=int(found.rows[groups < 0].sum()),
        )
    else:
        message = Text("No group of cells holds enough rows, so all are noise. Use fewer cells or a lower threshold.")
    yield step(Text("Connect cells"), message, groups, dropping is None)
    if dropping:
        yield step(DROP, dropping, clusters, True)


def _clusters_picture(found: Densities, clusters: Labels) -> Picture:
    inside = clusters >= 0
    cells, rows = np.bincount(clusters[inside]), np.bincount(clusters[inside], found.rows[inside])
    table = [[c + 1, int(cells[c]), int(rows[c])] for c in range(min(len(cells), MOST_LISTED))]
    boxes = cell_boxes(found.grid, found.keys[inside], Text("Dense cell"), found.values[inside], clusters[inside])
    return Picture([boxes], working=[Working(Text("Clusters"), [Text("Cluster"), Text("Cells"), Text("Rows")], table)])
