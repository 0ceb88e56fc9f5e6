from functools import partial

from tests.benchmarks.method_cases import Case, Quality, blobs, labels_from_groups

MIN_POINTS, MIN_SIZE = 10, 50


def sklearn_dbscan(eps, points):
    from sklearn.cluster import DBSCAN

    return DBSCAN(eps, min_samples=MIN_POINTS, n_jobs=-1 if len(points) > 1000 else None).fit_predict(points)


def specialist_dbscan(eps, points):
    from dbscan import DBSCAN

    return DBSCAN(points, eps, MIN_POINTS)[0]


def sklearn_optics(eps, points):
    from sklearn.cluster import OPTICS

    return OPTICS(min_samples=MIN_POINTS, cluster_method="dbscan", eps=eps).fit_predict(points)


def pyclustering_optics(eps, points):
    """It orders only within eps, which is less work than the whole ordering, and doesn't count the point itself."""
    from pyclustering.cluster.optics import optics

    return labels_from_groups(optics(points.tolist(), eps, MIN_POINTS - 1).process().get_clusters(), len(points))


def sklearn_hdbscan(points):
    from sklearn.cluster import HDBSCAN

    return HDBSCAN(min_cluster_size=MIN_SIZE, min_samples=MIN_POINTS, copy=True).fit_predict(points)


def fast_hdbscan(points):
    """It doesn't count the point itself."""
    from fast_hdbscan import HDBSCAN

    return HDBSCAN(min_cluster_size=MIN_SIZE, min_samples=MIN_POINTS - 1).fit_predict(points)


def case(method, rows, columns, eps, peers):
    settings = {"method": method, "eps": eps, "min_points": MIN_POINTS}
    with_eps = {name: partial(peer, eps) for name, peer in peers.items()}
    return Case(f"{method}, eps {eps:g}", blobs(rows, columns), settings, with_eps)


DBSCAN_PEERS = {"scikit-learn": sklearn_dbscan, "dbscan": specialist_dbscan}
OPTICS_PEERS = {"scikit-learn": sklearn_optics, "pyclustering": pyclustering_optics}
HDBSCAN = {"method": "hdbscan", "min_size": MIN_SIZE, "min_points": MIN_POINTS}

CASES = [
    *(Case("hdbscan", blobs(rows), HDBSCAN, {"scikit-learn": sklearn_hdbscan}) for rows in (300, 10_000)),
    *(Case("hdbscan", blobs(*shape), HDBSCAN, {"fast-hdbscan": fast_hdbscan}) for shape in ((200_000, 2), (50_000, 5))),
    case("dbscan", 300, 2, 1.5, DBSCAN_PEERS),
    case("dbscan", 100_000, 2, 0.15, DBSCAN_PEERS),
    case("dbscan", 20_000, 8, 2.0, {"scikit-learn": sklearn_dbscan}),
    case("dbscan", 10_000, 32, 6.0, {"scikit-learn": sklearn_dbscan}),
    case("dbscan", 2000, 200, 19.0, {"scikit-learn": sklearn_dbscan}),
    case("dbscan", 100_000, 2, 1000, {"dbscan": specialist_dbscan}),
    case("optics", 300, 2, 1.5, OPTICS_PEERS),
    case("optics", 10_000, 2, 0.4, {"scikit-learn": sklearn_optics}),
    *(Case(method, blobs(100_000), {"method": method}) for method in ("dbscan", "optics")),
]
QUALITY = [
    Quality("dbscan", "chameleon_t4_8k", 0.85),
    Quality("dbscan", "chameleon_t7_10k", 0.85),
    Quality("dbscan", "spiral", 0.95),
    Quality("optics", "chameleon_t7_10k", 0.85),
]
