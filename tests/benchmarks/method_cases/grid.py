from tests.benchmarks.method_cases import Case, Quality, blobs, labels_from_groups

INTERVALS, ROWS_EXCEEDED = 40, 2


def pyclustering_clique(points):
    from pyclustering.cluster.clique import clique

    found = clique(points.tolist(), INTERVALS, ROWS_EXCEEDED).process()
    return labels_from_groups(found.get_clusters(), len(points))


def clique_case(rows):
    settings = {"method": "clique", "intervals": INTERVALS, "threshold": ROWS_EXCEEDED / rows, "subspace": "x1, x2"}
    return Case("clique, grid given", blobs(rows), settings, {"pyclustering": pyclustering_clique})


CASES = [
    *(clique_case(rows) for rows in (1000, 10_000)),
    Case("clique", blobs(10_000), {"method": "clique"}, {"pyclustering, grid given": pyclustering_clique}),
    *(Case(method, blobs(300), {"method": method}) for method in ("sting", "wavecluster", "clique")),
    *(
        Case(method, blobs(100_000, columns), {"method": method})
        for method in ("sting", "wavecluster", "clique")
        for columns in (2, 6)
    ),
]
QUALITY = [
    Quality("sting", "chameleon_t7_10k", 0.8),
    Quality("wavecluster", "chameleon_t7_10k", 0.75),
    Quality("clique", "chameleon_t7_10k", 0.8),
    Quality("clique", "chameleon_t8_8k", 0.55),
]
