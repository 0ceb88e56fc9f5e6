"""What the mixture's steps show."""

from dataclasses import replace

import numpy as np

from kmeans_gui.engine.methods.gmm.bic import Scores
from kmeans_gui.engine.methods.gmm.em import Fitter, Mixture
from kmeans_gui.engine.picture import Chart, Ellipses, Markers, Picture, Series, Shape, Working
from kmeans_gui.engine.shared.thinning import MOST_DRAWN, sampled_rows
from kmeans_gui.text import Text, number

_MOST_LISTED = 100
_MOST_ACROSS = 20
_SURE = 0.8


def components_picture(fitter: Fitter, mixture: Mixture) -> Picture:
    data, centres, covariances = fitter.data, fitter.centres(mixture), fitter.covariances(mixture)
    names = data.column_names[: _MOST_ACROSS // 2]
    means = data.scaling.undo(centres)[:, : len(names)].tolist()
    spread = np.sqrt(covariances.diagonal(axis1=1, axis2=2))
    deviations = ((data.scaling.undo(centres + spread) - data.scaling.undo(centres - spread)) / 2)[
        :, : len(names)
    ].tolist()
    rows: list[list[str | float]] = [
        [
            c + 1,
            weight,
            *(f"{number(m, 4)} ± {number(s, 3)}" for m, s in zip(means[c], deviations[c], strict=True)),
        ]
        for c, weight in enumerate(mixture.weights[:_MOST_LISTED].tolist())
    ]
    title = Text("Components: mean ± standard deviation")
    clusters = np.arange(len(centres))
    shapes = [
        Ellipses(centres, covariances, clusters, Text("One and two standard deviations")),
        Ellipses(centres, 4 * covariances, clusters),
    ]
    return Picture(shapes, working=[Working(title, [Text("Cluster"), Text("Weight"), *names], rows)])


def shares_picture(fitter: Fitter, mixture: Mixture) -> Picture:
    data, components = fitter.data, components_picture(fitter, mixture)
    sample = sampled_rows(len(data), MOST_DRAWN)
    shares = fitter.shares(mixture, sample)
    unsure = np.flatnonzero(shares.max(axis=1) < _SURE)
    shapes: list[Shape] = list(components.shapes)
    if len(unsure):
        legend = Text("Less than {share:.0%} sure", share=_SURE)
        shapes.append(Markers(data.points[sample[unsure]], "ring", shares[unsure].argmax(axis=1), legend))
    listed = fitter.shares(mixture, np.arange(min(len(data), _MOST_LISTED)))
    rows = [[data.row_name(row), *own[:_MOST_ACROSS].round(4).tolist()] for row, own in enumerate(listed)]
    header = [Text("Row"), *(Text("Cluster {n}", n=c + 1) for c in range(len(rows[0]) - 1))]
    bold = frozenset((row, int(c) + 1) for row, c in enumerate(listed.argmax(axis=1)) if c < _MOST_ACROSS)
    return Picture(
        shapes, working=[Working(Text("Probability of each cluster"), header, rows, bold), *components.working]
    )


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
    return replace(components_picture(fitter, mixture), charts=[chart], working=[working])
