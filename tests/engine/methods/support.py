"""Inputs and measures that the methods' tests and benchmark share."""

import json
from pathlib import Path

import numpy as np

import kmeans_gui
from kmeans_gui.engine.agreement import adjusted_rand
from kmeans_gui.engine.methods import find_method

ORACLES = Path(__file__).parents[2] / "fixtures" / "oracles"


def oracle(name):
    return json.loads((ORACLES / f"{name}.json").read_text())


def oracle_points(name):
    return np.loadtxt(ORACLES / "inputs" / f"{name}.csv", delimiter=",", skiprows=1)


def public_set(folder, name):
    """Points and their true labels, in which 0 is noise."""
    table = np.loadtxt(folder / "benchmarks" / f"{name}.csv", delimiter=",", skiprows=1)
    return table[:, :-1], table[:, -1].astype(int)


def default_quality(folder, method, dataset, **settings):
    """The adjusted Rand index on a public set, given the true k where the method takes one."""
    points, truth = public_set(folder, dataset)
    k = int(truth.max()) if find_method(method).setting("k") else None
    return adjusted_rand(truth, kmeans_gui.cluster(points, k, method=method, **settings).labels)


def three_blobs(rows=150, columns=2, seed=0):
    """Far apart in every column, so that any method should find them."""
    truth = np.arange(rows) % 3
    centres = np.array([np.roll([0.0, 12.0, 24.0], column) for column in range(columns)]).T
    return centres[truth] + np.random.default_rng(seed).normal(size=(rows, columns)), truth


def same_partition(first, second):
    return adjusted_rand(np.asarray(first), np.asarray(second)) == 1
