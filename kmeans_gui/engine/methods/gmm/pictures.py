"""What the mixture's steps show."""

from dataclasses import replace

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.methods.gmm.bic import Scores
from kmeans_gui.engine.methods.gmm.em import Fitter, Mixture
from kmeans_gui.engine.picture import Blends, Chart, Ellipses, Picture, Series, Shape, Words, Working
from kmeans_gui.engine.shared.thinning import MOST_DRAWN, sampled_rows
from kmeans_gui.engine.shared.writing import MOST_COLUMNS
from kmeans_gui.text import Text

_MOST_LISTED = 100
_MOST_ACROSS = 20
_SURE = 0.95  # a row that is surer keeps its cluster's own colour
_DECIMALS = 3


def components_picture(fitter: Fitter, mixture: Mixture, expected: Mixture | None = None) -> Picture:
    """The rows are coloured by their probabilities under `expected`."""
    data, centres, covariances = fitter.data, fitter.centres(mixture), fitter.covariances(mixture)
    names = data.column_names[: _MOST_ACROSS // 2]
    means = data.scaling.undo(centres)[:_MOST_LISTED, : len(names)].tolist()
    rows = [[c + 1, float(mixture.weights[c]), *mean] for c, mean in enumerate(means)]
    header: list[Words] = [Text("Cluster"), Text("Weight"), *names]
    clusters = np.arange(len(centres))
    shapes: list[Shape] = [
        *([_blends(fitter, expected)] if expected else []),
        Ellipses(centres, covariances, clusters, Text("One and two standard deviations")),
        Ellipses(centres, 4 * covariances, clusters),
    ]
    spread = _spread_table(fitter, centres[:_MOST_LISTED], covariances[:_MOST_LISTED])
    return Picture(shapes, working=[Working(Text("Weights and means"), header, rows), spread])


def _spread_table(fitter: Fitter, centres: Floats, covariances: Floats) -> Working:
    """In the data's units: whole covariance matrices where they are small, or else the standard deviations."""
    undo, names = fitter.data.scaling.undo, fitter.data.column_names[: _MOST_ACROSS // 2]
    scaled = np.sqrt(covariances.diagonal(axis1=1, axis2=2))
    deviations = (undo(centres + scaled) - undo(centres - scaled)) / 2
    if len(names) > MOST_COLUMNS:
        rows = [[c + 1, *own[: len(names)]] for c, own in enumerate(deviations.tolist())]
        return Working(Text("Standard deviations"), [Text("Cluster"), *names], rows)
    stretch = deviations / scaled
    matrices = (covariances * stretch[:, :, None] * stretch[:, None]).tolist()
    rows = [[c + 1, name, *line] for c, own in enumerate(matrices) for name, line in zip(names, own, strict=True)]
    return Working(Text("Covariances"), [Text("Cluster"), "", *names], rows)


def _blends(fitter: Fitter, mixture: Mixture) -> Blends:
    sample = sampled_rows(len(fitter.data), MOST_DRAWN)
    shares = fitter.shares(mixture, sample)
    unsure = shares.max(axis=1) < _SURE
    legend = Text("Mixed colour: shared between clusters")
    return Blends(fitter.data.points[sample[unsure]], shares[unsure], shares[unsure].argmax(axis=1), legend)


def shares_picture(fitter: Fitter, mixture: Mixture) -> Picture:
    data, components = fitter.data, components_picture(fitter, mixture, mixture)
    listed = fitter.shares(mixture, np.arange(min(len(data), _MOST_LISTED)))
    rows = [[data.row_name(row), *own[:_MOST_ACROSS].tolist()] for row, own in enumerate(listed)]
    header = [Text("Row"), *(Text("Cluster {n}", n=c + 1) for c in range(len(rows[0]) - 1))]
    bold = frozenset((row, int(c) + 1) for row, c in enumerate(listed.argmax(axis=1)) if c < _MOST_ACROSS)
    table = Working(Text("Probability of each cluster"), header, rows, bold, decimals=_DECIMALS)
    return replace(components, working=[table, *components.working])


def bic_picture(fitter: Fitter, mixture: Mixture, scores: Scores) -> Picture:
    ks, values = list(scores.by_k), list(scores.by_k.values())
    label = Text("BIC (lower is better)")
    chart = Chart(Text("Clusters (k)"), label, [Series("line", np.array(ks, float), np.array(values))])
    working = Working(
        Text("Click a row to use that k"),
        [Text("Clusters (k)"), label],
        list(scores.by_k.items()),
        frozenset({(ks.index(scores.best), 1)}),
        [{"k": k} for k in ks],
    )
    return replace(components_picture(fitter, mixture, mixture), charts=[chart], working=[working])
