"""DBSCAN's clusters, by the route that suits the table."""

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.dbscan.growth import Growth, grow_clusters
from kmeans_gui.engine.methods.dbscan.pairs import grow_by_pairs
from kmeans_gui.engine.methods.dbscan.wide import grow_wide_clusters
from kmeans_gui.engine.shared.neighbourhood import is_wide, tree_of


def dense_clusters(data: Dataset, eps: float, min_points: int, in_order: bool = False) -> Growth:
    if not data.distance.straight:
        return grow_by_pairs(data, eps, min_points)
    if is_wide(data):
        return grow_wide_clusters(data.points, data.distance.chord(eps), min_points)
    return grow_clusters(tree_of(data), data.distance.chord(eps), min_points, in_order)
