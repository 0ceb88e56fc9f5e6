"""The condensed tree as a chart: each branch is as wide as its rows, so its area is its stability."""

import numpy as np

from kmeans_gui.engine.arrays import Labels
from kmeans_gui.engine.methods.hdbscan.condensing import CondensedTree
from kmeans_gui.engine.picture import Chart, Series
from kmeans_gui.text import Text

_MOST_BRANCHES = 120
_SLICES = 300  # across the chart's height; together they fill a branch
_GAP = 0.04  # between branches, as a share of all rows
_DENSE_ROWS_CUT = 0.02  # the share of the densest rows that may run off the top


def condensed_chart(tree: CondensedTree, level: float, colours: Labels) -> Chart:
    """The tree as far as `level`, with a colour for each branch."""
    # A parent is larger than its children, so these hang together.
    shown = np.sort(np.argsort(-tree.size, kind="stable")[:_MOST_BRANCHES])[::-1].tolist()
    born, ends, leaving = tree.density(tree.start), tree.density(tree.end), tree.density(tree.leaves_at)
    top = max(float(np.quantile(leaving, 1 - _DENSE_ROWS_CUT)), 1.1 * born[shown].max())
    reached = min(top, float(tree.density(np.array(level))))
    middles = _middles(tree, shown)
    lines = []  # x, y, x, y, colour
    for branch in shown:
        middle, last = middles[branch], min(ends[branch], reached)
        if born[branch] > reached:
            continue
        heights = np.append(np.arange(born[branch], last, top / _SLICES), max(last, born[branch]))
        halves = (tree.size[branch] - np.searchsorted(np.sort(leaving[tree.home == branch]), heights)) / 2
        lines += [(middle - w, y, middle + w, y, colours[branch]) for y, w in zip(heights, halves, strict=True)]
        lines.append((middle, born[branch], middle, heights[-1], colours[branch]))
        lines.append((middles.get(int(tree.parent[branch]), middle), born[branch], middle, born[branch], -1))
    table = np.array(lines)
    branches = Series("segments", table[:, [0, 2]].ravel(), table[:, [1, 3]].ravel(), table[:, 4].astype(np.int64))
    return Chart(
        Text("Rows: a branch's area is its stability"),
        Text("Density (1 ÷ distance)"),
        [branches],
        x_range=(0, 2 * middles[shown[0]]),
        y_range=(0, top),
        staged=True,
    )


def _middles(tree: CondensedTree, shown: list[int]) -> dict[int, float]:
    """Branches, parents first, side by side over their parent."""
    gap = _GAP * len(tree.home)
    below, widths = dict.fromkeys([*shown, -1], 0.0), {}
    for branch in reversed(shown):
        widths[branch] = max(float(tree.size[branch]) + gap, below[branch])
        below[int(tree.parent[branch])] += widths[branch]
    free, middles = {-1: 0.0}, {}
    for branch in shown:
        parent = int(tree.parent[branch])
        middles[branch] = free[parent] + widths[branch] / 2
        free[parent] += widths[branch]
        free[branch] = middles[branch] - below[branch] / 2
    return middles
