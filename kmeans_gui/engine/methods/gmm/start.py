"""The partition from which a mixture starts."""

import numpy as np

from kmeans_gui.engine.agreement import adjusted_rand
from kmeans_gui.engine.arrays import Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.tallies import cluster_sizes
from kmeans_gui.engine.kmeans.lloyd import nearest
from kmeans_gui.engine.kmeans.starts import checked_rows, random_rows
from kmeans_gui.engine.methods.gmm.em import Fitter
from kmeans_gui.engine.methods.gmm.merging import merged_pieces
from kmeans_gui.engine.settings import Settings
from kmeans_gui.engine.shared.partition import good_partition
from kmeans_gui.engine.shared.thinning import sampled_rows
from kmeans_gui.text import InputError, Text

_FROM_KMEANS = Text("Each k-means cluster lends a component its mean, spread and weight.")
_TRIAL_ROWS, _TRIAL_ITERATIONS = 3000, 2
_HANDICAP = 0.02  # in log-likelihood, for each row
_MOST_MERGED = 600  # clusters times columns
_SAME_GROUPS = 0.99  # an adjusted Rand index


def likeliest_start(fitter: Fitter, k: int, seed: int) -> tuple[Labels, Text]:
    """k-means, unless merged pieces fit a sample clearly better after a few iterations."""
    data = fitter.data
    labels = good_partition(data, k, seed)
    rows = sampled_rows(len(data), _TRIAL_ROWS)
    if k == 1 or k * data.points.shape[1] > _MOST_MERGED or not cluster_sizes(labels[rows], k).all():
        return labels, _FROM_KMEANS
    trial = fitter if len(rows) == len(data) else Fitter(Dataset.of(data.points[rows]), fitter.shape)
    merged = merged_pieces(trial.data, k, seed)
    if merged is None or adjusted_rand(merged, labels[rows]) > _SAME_GROUPS:
        return labels, _FROM_KMEANS
    usual, rival = (trial.last_round(start, k, 0.0, _TRIAL_ITERATIONS) for start in (labels[rows], merged))
    # k-means cuts off the tails of clusters that overlap, which costs it a little at first even where it is right.
    if rival.likelihood <= usual.likelihood + _HANDICAP * len(rows) + k or not trial.is_supported(rival.mixture):
        return labels, _FROM_KMEANS
    if trial is not fitter:
        chosen, merged = merged, fitter.labels(fitter.adopted(rival.mixture, trial))
        merged[rows] = chosen  # so that no component is left without rows
    return merged, Text("Small groups of rows are merged into the first components, which fit better than k-means.")


def starting_labels(fitter: Fitter, settings: Settings) -> tuple[Labels, Text]:
    data, k, seed = fitter.data, settings["k"], settings["seed"]
    if settings["start_labels"] is not None:
        message = Text("Each given group lends a component its mean, spread and weight.")
        return _checked_labels(settings["start_labels"], len(data), k), message
    if settings["start_rows"] is not None:
        rows = checked_rows(data, settings["start_rows"], k)
        message = Text("The rows nearest to each chosen row lend a component their mean, spread and weight.")
    elif settings["start"] == "random":
        rows = random_rows(data, k, seed)
        message = Text("The rows nearest to each of some random rows lend a component their mean, spread and weight.")
    elif settings["start"] == "kmeans":
        return good_partition(data, k, seed), _FROM_KMEANS
    else:
        return likeliest_start(fitter, k, seed)
    labels = nearest(data.points, data.points[rows])
    labels[rows] = np.arange(k)
    return labels, message


def _checked_labels(given: object, count: int, k: int) -> Labels:
    try:
        values = np.asarray(given)
    except ValueError:
        values = np.empty(0)
    if values.shape != (count,) or values.dtype.kind not in "iuU":
        raise InputError("start_labels must be a list of {n:,} whole numbers or names, one for each row.", n=count)
    groups, labels = np.unique(values, return_inverse=True)
    if len(groups) != k:
        raise InputError("start_labels has {n} {n:group|groups}, but k is {k}. Make them equal.", n=len(groups), k=k)
    return labels.astype(np.int32)
