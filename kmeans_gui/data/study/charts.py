"""A study's charts."""

from dataclasses import replace

import numpy as np

from kmeans_gui.data.study.exhibit import Exhibit, cut_short, fixed, narrowed
from kmeans_gui.data.study.study import Study
from kmeans_gui.engine.arrays import NOISE, Floats, Ints
from kmeans_gui.engine.picture import Chart, Cut, Heat, Series, Words
from kmeans_gui.engine.projection import principal_components
from kmeans_gui.engine.shared.dendrogram import HEIGHT
from kmeans_gui.engine.shared.thinning import MOST_DRAWN, evenly_spaced, sampled_rows
from kmeans_gui.text import prose, tr

_MOST_BARS = 600
_MOST_COLUMNS = 30
_MOST_HEAT_ROWS = 400
_MOST_NAMED_ROWS = 55
_MOST_ARROWS = 10
_MOST_LOADINGS = 200
_MOST_PILES = 200  # places, at each of which equal points get their number
_ROOM_FOR_NAMES = 0.6  # beyond the arrows, as a loading
_ARROW_REACH = 1.15  # of the longest, over the distance within which nearly all points lie


def profiles(study: Study) -> list[Exhibit]:
    description, labels = study.description, study.compared.tolist()
    if not description.columns or not labels:
        return []
    shown = _telling_columns(study)
    values, places = description.profiles[:, shown], np.arange(1.0, len(shown) + 1)
    reach = 1.1 * float(np.abs(np.nan_to_num(values[labels])).max()) or 1
    chart = Chart(
        "",
        tr("Standard deviations from the mean"),
        [Series("line", places, values[label], name=study.heading(label), colour=label) for label in labels],
        x_names=[description.columns[column] for column in shown],
        guides=[Cut(0, colour="text")],
        y_range=(-reach, reach),
        sideways=True,
    )
    note = prose(cut_short(len(labels), len(description.present)), _about_columns(study, shown))
    return [Exhibit(tr("Profiles of the clusters"), chart, note)]


def heat_map(study: Study) -> list[Exhibit]:
    description, data = study.description, study.result.data
    members = np.flatnonzero(description.labels >= 0)
    if not description.columns or not len(members):
        return []
    rows, shown = members[sampled_rows(len(members), _MOST_HEAT_ROWS)], _telling_columns(study)
    values, labels = description.standardised(rows)[:, shown], description.labels[rows].astype(np.int64)
    order = np.lexsort((-np.nansum(values, axis=1), labels))
    rows, values, labels = rows[order], values[order], labels[order]
    named = len(rows) <= _MOST_NAMED_ROWS
    chart = Chart(
        "",
        "",
        [Heat(values, tr("Standard deviations from the mean"), labels)],
        x_names=[description.columns[column] for column in shown],
        y_names=[data.row_name(row) for row in rows.tolist()] if named else _middles(study, labels, first=1),
    )
    note = prose(_sampled(len(rows), len(members)), _about_columns(study, shown))
    return [Exhibit(tr("Heat map, with the rows in cluster order"), chart, note)]


def dendrogram(study: Study) -> list[Exhibit]:
    trees = [chart for chart in study.result.step.picture().charts if chart.cut and chart.cut.setting == HEIGHT.name]
    if not trees or not (cut := trees[0].cut):
        return []
    tree = trees[0]
    chart = replace(tree, x_label="" if tree.x_names else tree.x_label, cut=replace(cut, setting=""), sideways=True)
    if study.features.table.name_column is None and len(study.result.data) > _MOST_NAMED_ROWS:
        chart = replace(chart, x_names=())  # mere row numbers are not worth more pages
    return [Exhibit(tr("Dendrogram"), chart, tr("The dashed line is the cut that gives the clusters."))]


def components(study: Study) -> list[Exhibit]:
    """With two columns, those themselves."""
    description, data = study.description, study.result.data
    rows, names = sampled_rows(len(data), MOST_DRAWN), data.column_names
    sampled = _sampled(len(rows), len(data))
    if len(names) == 2:
        places = description.values[rows] if description.columns else data.points[rows]
        across, up = (1, 0) if getattr(data.distance, "latitude", None) == 0 else (0, 1)
        chart = Chart(names[across], names[up], _dots(study, rows, places[:, [across, up]]))
        return [Exhibit(tr("The rows, by cluster"), chart, sampled)]
    if len(names) < 2 or len(data) < 2:
        return []
    plane = principal_components(data.points)
    scores, variances = plane.project(data.points[rows]), study.variance_shares
    with np.errstate(invalid="ignore", divide="ignore"):
        loadings = np.where(variances > 0, plane.axes * np.sqrt(plane.shares[:, None] / variances), 0).T
    order = np.argsort(-np.hypot(*loadings.T), kind="stable")
    drawn = order[:_MOST_ARROWS]
    reach = _ARROW_REACH * np.quantile(np.hypot(*scores.T), 0.99) / (np.hypot(*loadings[order[0]]) or 1)
    tips = loadings[drawn] * reach
    arrows = Series("arrows", tips[:, 0], tips[:, 1], colour="text", labels=[names[column] for column in drawn])
    axes = [tr("Component {n} ({share:.1%})", n=n, share=share) for n, share in enumerate(plane.shares, 1)]
    spare = _ROOM_FOR_NAMES * reach
    across = np.r_[1.05 * scores[:, 0], tips[:, 0] - spare, tips[:, 0] + spare]
    x_range = across.min(), across.max()
    chart = Chart(axes[0], axes[1], _dots(study, rows, scores, arrows), x_range=x_range if spare else None, equal=True)
    few = tr("The {n} longest arrows are shown.", n=len(drawn)) if len(drawn) < len(names) else ""
    listed: list[list[Words | float]] = [
        [names[at], *map(fixed, loadings[at])] for at in np.sort(order[:_MOST_LOADINGS])
    ]
    return [
        Exhibit(
            tr("Principal components"), chart, prose(tr("Arrows are in proportion to the loadings."), few, sampled)
        ),
        Exhibit.table(
            tr("Loadings on the principal components"),
            [tr("Variable"), *axes],
            listed,
            tr("A loading is the correlation between a column, as it was clustered, and a component."),
            tr("The {n} largest are shown.", n=len(listed)) if len(listed) < len(names) else "",
        ),
    ]


def silhouettes(study: Study) -> list[Exhibit]:
    if (found := study.description.silhouettes) is None:
        return []
    order = np.lexsort((-found.values, found.labels))
    order = order[evenly_spaced(len(order), _MOST_BARS)]
    labels, values = found.labels[order].astype(np.int64), found.values[order]
    chart = Chart(
        "",
        tr("Silhouette (dashes: the mean)"),
        [Series("bars", np.arange(len(order), dtype=float), values, labels, width=1)],
        x_names=_middles(study, labels, first=0),
        guides=[Cut(found.mean, colour="text")],
        y_range=(min(0, values.min()) - 0.02, 1.02),
        sideways=True,
    )
    meaning = tr("Near 1, a row lies well inside its cluster; under 0, it is nearer to another.")
    return [Exhibit(tr("Silhouettes"), chart, prose(meaning, _sampled(len(found.rows), study.result.sizes.sum())))]


def _dots(study: Study, rows: Ints, places: Floats, *on_top: Series) -> list[Series]:
    """Each cluster's points, and then the rows' names or the numbers of equal points."""
    labels, data, nowhere = study.description.labels[rows].astype(np.int64), study.result.data, np.zeros(0)
    series = [Series("dots", places[:, 0], places[:, 1], labels)]
    for label in [*study.compared.tolist(), *[NOISE] * bool(study.noise)]:  # for the legend
        name = tr("Noise") if label == NOISE else study.heading(label)
        series.append(Series("dots", nowhere, nowhere, name=name, colour=label))
    _, firsts, counts = np.unique(places, axis=0, return_index=True, return_counts=True)
    if len(rows) <= _MOST_NAMED_ROWS and study.features.table.name_column is not None:
        marked, words = np.arange(len(rows)), [data.row_name(row) for row in rows.tolist()]
    else:
        piled = (counts > 1) & (len(counts) <= min(_MOST_PILES, len(rows) / 2))
        marked, words = firsts[piled], [f"×{count:,}" for count in counts[piled]]
    named = Series("dots", places[marked, 0], places[marked, 1], labels[marked], labels=words)
    return [*series, *on_top, *([named] if words else [])]


def _telling_columns(study: Study) -> Ints:
    return np.sort(study.description.anova.ranking[:_MOST_COLUMNS])


def _about_columns(study: Study, shown: Ints) -> str:
    logged = tr("Columns that were clustered by their logarithms are drawn so.")
    return prose(narrowed(len(shown), len(study.description.columns)), logged * bool(study.result.data.scaling.logged))


def _middles(study: Study, labels: Ints, first: int) -> dict[float, Words]:
    """Each cluster's name, beside the middle of its run of labels."""
    present, starts, counts = np.unique(labels, return_index=True, return_counts=True)
    return dict(zip((first + starts + (counts - 1) / 2).tolist(), map(study.heading, present.tolist()), strict=True))


def _sampled(shown: int, total: int) -> str:
    return tr("Sampled: from {n:,} of the rows.", n=shown) if shown < total else ""
