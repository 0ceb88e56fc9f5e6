"""The exercises solved from their definitions, in plain Python and exact fractions. A tie is an AssertionError."""

from fractions import Fraction
from itertools import combinations


def squared(one, other):
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=True))


def manhattan(one, other):
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))


def least(costs):
    first, second = sorted(costs, key=costs.get)[:2]
    assert costs[first] < costs[second], "a tie"
    return first


def nearest(points, centres, distance):
    return [least({n: distance(point, centre) for n, centre in enumerate(centres)}) for point in points]


def kmeans(points, start):
    """The labels and the new centres of each iteration."""
    centres, history = [points[row] for row in start], []
    while len(history) < 2 or history[-1][0] != history[-2][0]:
        labels = nearest(points, centres, squared)
        groups = [[point for point, label in zip(points, labels, strict=True) if label == n] for n in range(len(start))]
        centres = [[Fraction(sum(column), len(group)) for column in zip(*group, strict=True)] for group in groups]
        history.append((labels, centres))
    return history


def pam(points, start):
    """The medoids, the labels and the cost at the start and after each swap."""

    def cost(medoids):
        return sum(min(manhattan(point, points[row]) for row in medoids) for point in points)

    medoids, history = tuple(start), []
    while not history or medoids != history[-1][0]:
        history.append((medoids, nearest(points, [points[row] for row in medoids], manhattan), cost(medoids)))
        free = set(range(len(points))) - set(medoids)
        swaps = [tuple(new if row == old else row for row in medoids) for old in medoids for new in free]
        medoids = least({each: cost(each) for each in (medoids, *swaps)})
    return history


def agnes(points, linkage, k=2):
    """The clusters after each merge, with its distance."""
    combine = {"single": min, "complete": max, "average": lambda apart: Fraction(sum(apart), len(apart))}[linkage]
    clusters, history = {frozenset({row}) for row in range(len(points))}, []
    while len(clusters) > k:
        apart = {
            (one, other): combine([manhattan(points[a], points[b]) for a in one for b in other])
            for one, other in combinations(clusters, 2)
        }
        one, other = least(apart)
        clusters = clusters - {one, other} | {one | other}
        history.append((clusters, apart[one, other]))
    return history


def dbscan(points, eps, min_points):
    """The core rows, the clusters and the noise."""
    rows = range(len(points))
    assert all(squared(one, other) != eps**2 for one, other in combinations(points, 2)), "a tie"
    near = [{other for other in rows if squared(points[row], points[other]) < eps**2} for row in rows]
    cores = {row for row in rows if len(near[row]) >= min_points}
    clusters = set()
    for core in cores:
        cluster = {core}
        while (grown := cluster.union(*(near[row] for row in cluster & cores))) != cluster:
            cluster = grown
        clusters.add(frozenset(cluster))
    clustered = set().union(*clusters)
    assert sum(map(len, clusters)) == len(clustered), "a tie"
    return cores, clusters, set(rows) - clustered
