"""STING, WaveCluster, and the defaults that they share with CLIQUE."""

import numpy as np
import pytest
import pywt
from scipy import ndimage
from sklearn.datasets import make_blobs, make_circles, make_moons

import kmeans_gui
from kmeans_gui.engine.agreement import adjusted_rand
from kmeans_gui.engine.arrays import NOISE
from kmeans_gui.engine.methods.wavecluster.transform import transformed
from kmeans_gui.engine.shared.grids.cells import Densities, Grid, bounds_of
from kmeans_gui.text import InputError
from tests.engine.methods.support import oracle_points, same_partition, three_blobs

WAVELETS = {"hat": "rbio2.2", "cdf22": "bior2.2", "db2": "db2", "haar": "haar"}
CENTRES = [(0, 0), (9, 1), (3, 9)]

each_grid_method = pytest.mark.parametrize("method", ["sting", "wavecluster", "clique"])


def counted(points, side):
    return Densities.counted(Grid.over(bounds_of(points), side), points)


def with_noise(points, truth):
    noise = np.random.default_rng(0).uniform(points.min(axis=0), points.max(axis=0), (len(points) // 10, 2))
    return np.vstack([points, noise]), np.append(truth, np.full(len(noise), -1))


@pytest.mark.parametrize(("columns", "side", "threshold"), [(1, 90, 3), (2, 16, 3), (2, 21, 1), (3, 11, 2), (5, 6, 2)])
def test_sting_gives_the_answer_of_a_flat_grid(columns, side, threshold):
    points = oracle_points("rand300x5")[:, :columns]
    counts, edges = np.histogramdd(points, side)
    regions, _ = ndimage.label(counts >= threshold, np.ones((3,) * columns))
    expected = regions[tuple(np.digitize(values, cuts[1:-1]) for values, cuts in zip(points.T, edges, strict=True))]
    labels = kmeans_gui.cluster(points, method="sting", cells=side, threshold=threshold).labels
    assert same_partition(labels, expected)
    assert np.array_equal(labels == NOISE, expected == 0)


def test_sting_never_opens_a_cell_that_is_not_relevant():
    points = [[0, 0], [0.1, 0.1], [0.2, 0], [8, 8]]
    _, halves, quarters, *_ = kmeans_gui.steps(points, method="sting", cells=8, threshold=2)
    assert halves.labels[3] == NOISE
    cells = [[str(cell) for cell in row] for row in halves.step.picture().working[0].rows]
    assert cells[0][:4] == ["(1, 1)", "3", "Yes", "0.1 ± 0.0816 (0 to 0.2)"]
    assert cells[1][:3] == ["(2, 2)", "1", "No"]
    picture = quarters.step.picture()
    assert [str(row[0]) for row in picture.working[0].rows] == ["(1, 1)"]
    assert picture.shapes[0].high.tolist() == [[2, 2]]


def test_cells_at_opposite_edges_do_not_touch():
    points = [[0, 9], [1, 0], [9, 5]]
    assert kmeans_gui.cluster(points, method="sting", cells=10, threshold=1).k == 3


@pytest.mark.parametrize("wavelet", WAVELETS)
@pytest.mark.parametrize(("columns", "side"), [(1, 20), (2, 16), (2, 13), (3, 9)])
def test_the_transform_agrees_with_pywavelets(wavelet, columns, side):
    points = np.ascontiguousarray(oracle_points("rand300x5")[:, :columns])
    found, expected = counted(points, side), np.histogramdd(points, side)[0]
    for _ in range(2):
        found = transformed(found, points, wavelet)
        expected = pywt.dwtn(expected, WAVELETS[wavelet], "zero")["a" * columns] * np.sqrt(2) ** columns
        dense = np.zeros(found.grid.shape)
        dense.flat[found.keys] = found.values
        assert dense == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("wavelet", WAVELETS)
def test_transformed_cells_lie_over_the_rows_that_they_describe(wavelet):
    points = np.random.default_rng(0).normal(size=(50_000, 2))
    found = counted(points, 64)
    for _ in range(2):
        found = transformed(found, points, wavelet)
        middles = found.grid.corners(found.grid.places(found.keys) + 0.5)
        assert found.values @ middles / len(points) == pytest.approx(points.mean(axis=0), abs=0.005)


def test_each_transform_gives_coarser_clusters():
    points, _ = make_blobs(2000, centers=[(0, 0), (3, 0), (30, 30), (33, 30)], cluster_std=0.2, random_state=0)
    settings = {"method": "wavecluster", "cells": 128, "threshold": 5}
    assert [kmeans_gui.cluster(points, levels=levels, **settings).k for levels in (1, 4)] == [4, 2]


@each_grid_method
@pytest.mark.parametrize(
    "make",
    [
        lambda: make_blobs(24, centers=CENTRES, cluster_std=0.7, random_state=11),
        lambda: make_blobs(40_000, centers=CENTRES, cluster_std=0.7, random_state=12),
        lambda: make_blobs([800, 150, 60], centers=CENTRES, cluster_std=[1, 0.5, 0.7], random_state=13),
        lambda: make_moons(1500, noise=0.05, random_state=14),
        lambda: make_circles(1500, noise=0.04, factor=0.5, random_state=15),
        lambda: with_noise(*make_moons(3000, noise=0.05, random_state=16)),
    ],
    ids=["tiny", "large", "unequal", "moons", "rings", "noisy"],
)
def test_the_defaults_suit_many_kinds_of_table(method, make):
    points, truth = make()
    assert adjusted_rand(truth, kmeans_gui.cluster(points * [1000, 0.01], method=method).labels) > 0.85


@each_grid_method
@pytest.mark.parametrize("stray", [(999, 5), (-1e30, 1e12)])
def test_a_far_stray_is_noise_and_leaves_the_clusters_alone(method, stray):
    points, truth = make_blobs(600, centers=CENTRES, random_state=0)
    labels = kmeans_gui.cluster([*points, stray], method=method).labels
    assert labels[-1] == NOISE
    assert adjusted_rand(truth, labels[:-1]) > 0.9


@pytest.mark.parametrize("method", ["sting", "wavecluster"])
@pytest.mark.parametrize("seed", range(4))
def test_thin_rings_are_not_shattered(method, seed):
    rng, ring = np.random.default_rng(seed), np.repeat([0, 1, 2], [200, 400, 600])
    around = np.exp(2j * np.pi * rng.random(len(ring))) * rng.normal(1 + 1.2 * ring, 0.1)
    assert adjusted_rand(ring, kmeans_gui.cluster(np.c_[around.real, around.imag], method=method).labels) > 0.85


@each_grid_method
def test_whole_marks_are_not_split_one_from_the_next(method):
    points, truth = make_blobs(900, centers=CENTRES, random_state=0)
    assert adjusted_rand(truth, kmeans_gui.cluster(points.round(), method=method).labels) > 0.9


@each_grid_method
def test_even_scatter_is_one_cluster(method):
    assert kmeans_gui.cluster(np.random.default_rng(5).random((2000, 2)), method=method).k == 1


@each_grid_method
def test_row_order_does_not_matter(method):
    points = oracle_points("rand200x2")
    forwards, backwards = (kmeans_gui.cluster(rows, method=method).labels for rows in (points, points[::-1]))
    assert np.array_equal(forwards, backwards[::-1])


@pytest.mark.parametrize("given", [{"cells": 16}, {"threshold": 3}])
@pytest.mark.parametrize("method", ["sting", "wavecluster"])
def test_one_given_setting_is_kept_and_the_other_suits_it(method, given):
    points, truth = three_blobs(600)
    result = kmeans_gui.cluster(points, method=method, **given)
    assert given.items() <= result.settings.items()
    assert adjusted_rand(truth, result.labels) > 0.9


def test_a_grid_too_large_to_count_is_refused():
    with pytest.raises(InputError, match="too many to count"):
        kmeans_gui.cluster(three_blobs(columns=6)[0], method="sting", cells=10_000, threshold=1)
