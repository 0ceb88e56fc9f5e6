from functools import partial

from tests.benchmarks.method_cases import Case, Quality, blobs, labels_from_groups

K = 10


def cut(tree):
    from scipy.cluster.hierarchy import fcluster

    return fcluster(tree, K, "maxclust")


def scipy_linkage(linkage, points):
    from scipy.cluster import hierarchy

    return cut(hierarchy.linkage(points, linkage))


def fastcluster_linkage(linkage, points):
    import fastcluster

    without_matrix = linkage in ("single", "ward")
    return cut((fastcluster.linkage_vector if without_matrix else fastcluster.linkage)(points, linkage))


def sklearn_single(points):
    from sklearn.cluster import AgglomerativeClustering

    return AgglomerativeClustering(K, linkage="single").fit_predict(points)


def genieclust_single(points):
    from genieclust import Genie

    return Genie(K, gini_threshold=1.0).fit_predict(points)


def genieclust_genie(points):
    from genieclust import Genie

    return Genie(K).fit_predict(points)


def quitefastmst_tree(points):
    """The spanning tree alone, with no clusters, so its agreement means nothing."""
    from quitefastmst import mst_euclid

    mst_euclid(points)
    return [0] * len(points)


def sklearn_birch(points):
    from sklearn.cluster import Birch

    return Birch(n_clusters=K, threshold=0.5).fit_predict(points)


def pyclustering_cure(points):
    from pyclustering.cluster.cure import cure

    found = cure(points.tolist(), K, 5, 0.3)
    found.process()
    return labels_from_groups(found.get_clusters(), len(points))


def chameleon_cluster(points):
    from pychameleon import Chameleon

    return Chameleon(K).fit(points).labels_


def case(method, rows, columns=2, peers=None, name=None, **settings):
    return Case(name or method, blobs(rows, columns), {"method": method, "k": K, **settings}, peers or {})


def agnes_case(linkage, rows, columns=2):
    peers = {"SciPy": partial(scipy_linkage, linkage), "fastcluster": partial(fastcluster_linkage, linkage)}
    if linkage == "single":
        peers |= {"scikit-learn": sklearn_single, "genieclust": genieclust_single}
    return case("agnes", rows, columns, peers, f"agnes, {linkage}", linkage=linkage)


def cure_case(rows):
    same_job = {"representatives": 5, "shrink": 0.3, "sample": rows, "remove_outliers": False}
    return case("cure", rows, 2, {"pyclustering": pyclustering_cure}, "cure, no sampling", **same_job)


CASES = [
    *(
        Case(f"agnes, {linkage}, tree", blobs(*shape), {"method": "agnes", "k": K, "linkage": linkage}, peers)
        for linkage, peers in (
            ("single", {"quitefastmst": quitefastmst_tree}),
            ("genie", {"genieclust": genieclust_genie}),
        )
        for shape in ((200_000, 2), (50_000, 5))
    ),
    *(
        agnes_case(linkage, rows, columns)
        for linkage in ("single", "complete", "average", "ward")
        for rows, columns in ((300, 2), (10_000, 2), (3000, 32), (1500, 200))
    ),
    case("agnes", 100_000, 2, {"genieclust": genieclust_single}, "agnes, single", linkage="single"),
    case("agnes", 100_000, name="agnes, ward", linkage="ward"),
    *(case("diana", rows) for rows in (300, 10_000)),
    *(
        case("birch", rows, 2, {"scikit-learn": sklearn_birch}, "birch, threshold given", threshold=0.5, passes=0)
        for rows in (300, 100_000)
    ),
    *(case("birch", 100_000, columns) for columns in (2, 32)),
    *(cure_case(rows) for rows in (300, 5000)),
    case("cure", 100_000),
    *(case("chameleon", rows, 2, {"chameleon-cluster": chameleon_cluster}) for rows in (300, 10_000)),
    case("chameleon", 100_000),
]
QUALITY = [
    Quality("agnes", "spiral", 1.0, {"linkage": "single"}),
    Quality("agnes", "chainlink", 1.0, {"linkage": "single"}),
    Quality("diana", "hepta", 0.8),
    Quality("diana", "d31", 0.8),
    Quality("birch", "birch1", 0.9),
    Quality("cure", "aggregation", 0.95),
    Quality("cure", "lsun", 0.98),
    Quality("chameleon", "jain", 0.98),
    Quality("chameleon", "aggregation", 0.95),
    Quality("chameleon", "chameleon_t7_10k", 0.75),
]
