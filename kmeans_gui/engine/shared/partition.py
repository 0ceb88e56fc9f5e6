"""A good k-means partition, for the methods that build on one."""

import numpy as np

from kmeans_gui.engine.arrays import Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kmeans.lloyd import converge, nearest
from kmeans_gui.engine.kmeans.refine import refined
from kmeans_gui.engine.kmeans.starts import kmeans_plus_plus_rows
from kmeans_gui.engine.shared.thinning import sampled_rows

_REFINED_ROWS = 5000


def good_partition(data: Dataset, k: int, seed: int) -> Labels:
    """k-means, lifted out of its local optimum. Large tables do the lifting on a sample."""
    rows, most = kmeans_plus_plus_rows(data, k, seed), max(_REFINED_ROWS, 50 * k)
    # The spread-out rows join the sample, so that it misses no small cluster and has k different points.
    sample = data if len(data) <= most else Dataset.of(data.points[np.union1d(rows, sampled_rows(len(data), most))])
    best = refined(sample, converge(sample, data.points[rows]), seed)
    return nearest(data.points, best.centres)
