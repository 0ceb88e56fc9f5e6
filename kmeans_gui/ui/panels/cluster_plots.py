"""The silhouette chart and the profile chart."""

from collections.abc import Callable, Sequence

import numpy as np

from kmeans_gui.engine.analysis.scores import Silhouettes
from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.picture import Chart, Cut, Series
from kmeans_gui.text import tr

_MOST_BARS = 600
_MOST_COLUMNS = 16
_MOST_PROFILES = 30
_LINE = 19  # pixels for each named row


def height_for(chart: Chart) -> int:
    return max(170, 80 + _LINE * min(len(chart.x_names or ()), _MOST_COLUMNS))


def silhouette_chart(found: Silhouettes, name: Callable[[int], str]) -> Chart:
    order = np.lexsort((-found.values, found.labels))
    order = order[np.linspace(0, len(order) - 1, min(len(order), _MOST_BARS)).round().astype(int)]
    labels, values = found.labels[order], found.values[order]
    present, firsts, counts = np.unique(labels, return_index=True, return_counts=True)
    return Chart(
        "",
        tr("Silhouette (dashes: the mean)"),
        [Series("bars", np.arange(len(order), dtype=float), values, labels.astype(np.int64), width=1)],
        x_names=dict(zip((firsts + (counts - 1) / 2).tolist(), map(name, present.tolist()), strict=True)),
        guides=[Cut(found.mean, colour="text")],
        y_range=(min(0, values.min()) - 0.02, 1.02),
        sideways=True,
    )


def profile_chart(
    profiles: Floats, largest_first: Ints, columns: Sequence[str], name: Callable[[int], str]
) -> tuple[Chart, list[str]]:
    """With sentences on what there was no room for."""
    labels = np.sort(largest_first[:_MOST_PROFILES]).tolist()
    telling = np.sort(np.argsort(-np.ptp(profiles[labels], axis=0), kind="stable")[:_MOST_COLUMNS])
    places, reach = np.arange(1.0, len(telling) + 1), 1.1 * float(np.abs(profiles[labels][:, telling]).max()) or 1
    chart = Chart(
        "",
        tr("Standard deviations from the mean"),
        [Series("line", places, profiles[label, telling], name=name(label), colour=label) for label in labels],
        x_names=[columns[column] for column in telling],
        guides=[Cut(0, colour="text")],
        y_range=(-reach, reach),
        sideways=True,
    )
    return chart, [
        tr("The {n} largest clusters.", n=len(labels)) if len(labels) < len(largest_first) else "",
        tr("The {n} columns in which the centres differ most.", n=len(places)) if len(places) < len(columns) else "",
    ]
