"""A complete tree of merges, lowest first: where to cut it, and its chart."""

from typing import Literal

import numpy as np

from kmeans_gui.engine.arrays import Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kmeans.starts import require_distinct
from kmeans_gui.engine.picture import Chart, Cut, Series
from kmeans_gui.engine.settings import Setting, Settings
from kmeans_gui.engine.shared.merges import Merges
from kmeans_gui.engine.shared.writing import figure, names_of
from kmeans_gui.text import Text

HEIGHT = Setting(
    "height",
    Text("Cut height"),
    Text("Cut the dendrogram at this height, in place of asking for k clusters. You can also drag the cut."),
    "float",
    in_units=True,
    overrides="k",
)

_MOST_LEAVES = 200
_MOST_NAMES = 40  # while it grows
_MOST_HEIGHTS = 15  # leaves of a tree whose merges have their heights written beside them
_HEADROOM = 1.15


def require_cut(data: Dataset, settings: Settings) -> None:
    if settings["height"] is None:
        require_distinct(data, settings["k"])


def merges_below_cut(tree: Merges, settings: Settings) -> int:
    if settings["height"] is None:
        return int(tree.items - settings["k"])
    return int(np.searchsorted(tree.heights, settings["height"], "right"))


def dendrogram(
    data: Dataset,
    tree: Merges,
    settings: Settings,
    done: int,
    labels: Labels,
    height: Text,
    growing: Literal["up", "down"],
) -> Chart:
    """The top of the tree, with the first `done` merges in the colours of `labels`.

    Until the run's end it has only the joints made so far: merges grow it up, and splits down.
    """
    whole_tree = done == merges_below_cut(tree, settings)
    hidden = max(0, tree.items - _MOST_LEAVES)
    shown = list(zip(tree.stays[hidden:].tolist(), tree.goes[hidden:].tolist(), tree.heights[hidden:], strict=True))
    leaves = [shown[-1][0]] if shown else [0]
    for stays, goes, _ in reversed(shown):
        leaves.insert(leaves.index(stays) + 1, goes)
    tops = {leader: (float(place), 0.0) for place, leader in enumerate(leaves, 1)}
    ends: list[tuple[float, float]] = []
    clusters: list[int] = []
    for merge, (stays, goes, level) in enumerate(shown, hidden):
        left, right = tops[stays], tops[goes]
        if not whole_tree and (merge >= done) == (growing == "up"):
            tops[stays] = ((left[0] + right[0]) / 2, 0.0)
            continue
        corners = (left[0], level), (right[0], level)
        ends += [left, corners[0], *corners, right, corners[1]]
        # The stem of a whole cluster keeps its colour up to the merge that is still to come.
        whole = [merge < done or tops[leader][1] <= _last_height(tree, done) for leader in (stays, goes)]
        clusters += [
            labels[stays] if whole[0] else -1,
            labels[stays] if merge < done else -1,
            labels[goes] if whole[1] else -1,
        ]
        tops[stays] = ((left[0] + right[0]) / 2, level)
    x, y = np.array(ends).reshape(-1, 2).T
    series = [Series("segments", x, y, np.array(clusters, np.int64))]
    if len(leaves) <= _MOST_HEIGHTS and settings.get("linkage") != "genie":  # Genie's heights are not its distances
        middles = x.reshape(-1, 6)[:, 2:4].mean(axis=1)
        levels = y[2::6]
        series.append(Series("dots", middles, levels, colour="muted", labels=[figure(level) for level in levels]))
    top = max(float(tree.heights.max(initial=0)), _cut_level(tree, settings))
    return Chart(
        Text("The top {n:,} branches", n=len(leaves)) if hidden else Text("Row"),
        height,
        series,
        Cut(_cut_level(tree, settings), HEIGHT.name) if whole_tree else None,
        names_of(data, leaves) if tree.items <= (_MOST_LEAVES if whole_tree else _MOST_NAMES) else (),
        x_range=(0.5, len(leaves) + 0.5),
        y_range=(0, _HEADROOM * top or 1),  # that of the whole tree, so that the axes hold still as it grows
        staged=True,
    )


def _last_height(tree: Merges, done: int) -> float:
    return float(tree.heights[done - 1]) if done else 0.0


def _cut_level(tree: Merges, settings: Settings) -> float:
    if settings["height"] is not None:
        return float(settings["height"])
    done = merges_below_cut(tree, settings)
    below = _last_height(tree, done)
    return (below + float(tree.heights[done])) / 2 if done < len(tree) else below * 1.05
