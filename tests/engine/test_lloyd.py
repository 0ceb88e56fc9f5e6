"""Every assigner takes plain Lloyd's own steps, to the last bit."""

import threading
import tracemalloc

import numpy as np
import pytest

import kmeans_gui
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kmeans import assigners, lloyd
from kmeans_gui.engine.kmeans.starts import random_rows
from kmeans_gui.progress import Cancelled, Job, running
from tests.engine.kmeans_support import plain_lloyd, squared_distances


def with_outliers(points, sizes):
    points[: len(sizes)] *= np.array(sizes)[:, None]
    return points


KINDS = {
    "blobs": lambda g, shape: g.normal(size=shape) + 3 * g.integers(3, size=(shape[0], 1)),
    "ties": lambda g, shape: g.integers(9, size=shape).astype(float),
    "tenths": lambda g, shape: g.integers(-6, 7, size=shape) / 10,
    "duplicates": lambda g, shape: g.normal(size=(14, shape[1]))[g.integers(14, size=shape[0])],
    "outliers": lambda g, shape: with_outliers(g.normal(size=shape), [1e4, 1e9, 1e15]),
    "vast outliers": lambda g, shape: with_outliers(g.normal(size=shape), [1e20, 1e40, 1e60, 1e100, 1e140]),
    "offset": lambda g, shape: 1.7e12 + 20 * g.normal(size=shape),
    "far apart": lambda g, shape: g.normal(size=shape) + 1e7 * g.integers(2, size=(shape[0], 1)),
    "uneven columns": lambda g, shape: g.normal(size=shape) * 10.0 ** g.integers(-9, 9, size=shape[1]),
    "constant column": lambda g, shape: g.normal(size=shape) * (np.arange(shape[1]) == shape[1] - 1) + 0.1,
    "heavy tails": lambda g, shape: g.lognormal(0, 6, size=shape),
    "tiny": lambda g, shape: 1e-135 * g.normal(size=shape),
    "huge": lambda g, shape: 1e140 * g.normal(size=shape),
    "sorted": lambda g, shape: np.sort(g.random(shape), axis=0),
}
SHAPES = {
    assigners.Plain: [(40, 1), (33, 3)],
    assigners.Screened: [(37, 1), (700, 2), (301, 9), (150, 40), (9000, 3)],
    assigners.Bounded: [(37, 1), (300, 3), (150, 70), (60, 33)],
    assigners.Filtered: [(30, 2), (1500, 1), (3000, 2)],
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("assigner", SHAPES)
def test_each_pass_is_plain_lloyds(assigner, kind, monkeypatch):
    monkeypatch.setattr(lloyd, "assigner_for", assigner)
    monkeypatch.setattr("kmeans_gui.engine.kmeans.layouts.POINTS_PER_TREE", 900)
    generator = np.random.default_rng(list(KINDS).index(kind))
    for seed, shape in enumerate(SHAPES[assigner]):
        data = Dataset.of(KINDS[kind](generator, shape))
        start = data.points[random_rows(data, int(generator.integers(1, 9)), seed)]
        if seed % 2:  # two centres in one place, so that a cluster empties
            start[-1] = start[0]
        expected = plain_lloyd(data.points, start, 12)

        stepped = lloyd.Lloyd(data, start)
        for centres, labels in expected:
            assert not stepped.converged
            before = stepped.labels().copy() if stepped.iterations else -1
            changed = stepped.assign()
            np.testing.assert_array_equal(stepped.centres, centres)
            np.testing.assert_array_equal(stepped.labels(), labels)
            assert changed == np.count_nonzero(labels != before)
            stepped.move()

        whole = lloyd.converge(data, start, 12)
        assert (whole.iterations, whole.converged) == (len(expected), stepped.converged)
        np.testing.assert_array_equal(whole.centres, stepped.centres)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("shape", [(500, 2), (5000, 2), (900, 17), (200, 130)])
def test_nearest_is_exact_for_any_centres(kind, shape):
    generator = np.random.default_rng(1)
    points = KINDS[kind](generator, shape)
    centres = np.vstack([points[:20], (points[20:50] + points[50:80]) / 2, points[:2], np.full((1, shape[1]), 1e141)])
    np.testing.assert_array_equal(lloyd.nearest(points, centres), squared_distances(points, centres).argmin(axis=1))


@pytest.mark.parametrize("shape", [(150_000, 2), (150_000, 7), (5000, 400)])
def test_any_number_of_cores_gives_the_same_bits(shape, monkeypatch):
    points = np.random.default_rng(2).normal(size=shape)
    outcomes = set()
    for threads in ("1", "2", "5"):
        monkeypatch.setenv("KMEANS_GUI_THREADS", threads)
        result = kmeans_gui.cluster(points, 6, max_iter=25)
        outcomes.add((result.labels.tobytes(), result.centres.tobytes(), result.sse))
    assert len(outcomes) == 1


@pytest.mark.parametrize("columns", [2, 5])
def test_passes_cut_into_many_calls_give_the_same_run(columns, monkeypatch):
    data = Dataset.of(np.random.default_rng(3).normal(size=(60_000, columns)))
    expected = lloyd.converge(data, data.points[:5], 15)
    monkeypatch.setattr(assigners, "WORK_PER_CALL", 1)
    np.testing.assert_array_equal(lloyd.converge(data, data.points[:5], 15).centres, expected.centres)


def test_runs_on_several_threads_at_once_do_not_disturb_each_other():
    data = Dataset.of(np.random.default_rng(4).normal(size=(50_000, 4)))
    found = []
    threads = [
        threading.Thread(target=lambda: found.append(lloyd.converge(data, data.points[:4], 20).sse)) for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == [lloyd.converge(data, data.points[:4], 20).sse] * 4


@pytest.mark.parametrize("kind", ["blobs", "offset", "outliers", "far apart"])
def test_the_quick_sse_is_right_to_nine_digits(kind):
    data = Dataset.of(KINDS[kind](np.random.default_rng(5), (60_000, 2)))
    run = lloyd.Lloyd(data, data.points[10:15])
    for act in [run.assign, run.move] * 6:
        act()
        assert run.quick_sse() == pytest.approx(((data.points - run.centres[run.labels()]) ** 2).sum(), rel=1e-9)


@pytest.mark.parametrize("columns", [2, 4])
def test_memory_does_not_grow_with_rows_times_k(columns):
    points = np.random.default_rng(6).random((50_000, columns))
    kmeans_gui.cluster(points, 3, max_iter=1)
    tracemalloc.start()
    kmeans_gui.cluster(points, 500, max_iter=3)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10 * points.nbytes


def test_a_run_can_be_cancelled():
    data, job = Dataset.of(np.random.default_rng(7).random((5000, 3))), Job()
    job.cancelled = True
    with running(job), pytest.raises(Cancelled):
        lloyd.converge(data, data.points[:3])


@pytest.mark.parametrize("settings", [{}, {"init": "random"}, {"init": "kmeans++"}, {"start_rows": [0, 1, 2, 3, 4]}])
@pytest.mark.parametrize("size", [1e-30, 1e30])
@pytest.mark.parametrize("columns", [130, 450])
def test_wide_float32_gives_the_bits_of_float64(settings, size, columns):
    singles = (size * KINDS["blobs"](np.random.default_rng(8), (400, columns))).astype(np.float32)
    one, other = (kmeans_gui.cluster(points, 5, **settings) for points in (singles, singles.astype(float)))
    np.testing.assert_array_equal(one.data.points, other.data.points, strict=True)
    assert (one.iterations, one.sse, one.message) == (other.iterations, other.sse, other.message)
    for name in ("labels", "centres", "distances"):
        np.testing.assert_array_equal(getattr(one, name), getattr(other, name), strict=True)
    np.testing.assert_array_equal(one.predict(singles), other.labels)


def test_wide_float32_needs_less_room_than_a_float64_copy():
    singles = np.random.default_rng(8).random((3000, 450), np.float32)
    kmeans_gui.cluster(singles, 5, max_iter=2)
    tracemalloc.start()
    assert kmeans_gui.cluster(singles, 5, max_iter=2).centres.any()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < singles.nbytes


def test_infinity_in_wide_float32_is_refused():
    singles = np.ones((3, 130), np.float32)
    singles[1, 2] = np.inf
    with pytest.raises(kmeans_gui.InputError, match="Row 2, column 3 is inf"):
        kmeans_gui.cluster(singles)


@pytest.mark.parametrize("kind", ["blobs", "ties", "far apart", "duplicates", "vast outliers"])
def test_many_wide_centres_take_plain_lloyds_steps(kind):
    data = Dataset.of(KINDS[kind](np.random.default_rng(9), (400, 130)))
    start = data.points[:37] if kind != "duplicates" else data.points[:18]
    centres, labels = plain_lloyd(data.points, start, 4)[-1]
    run = lloyd.Lloyd(data, start)
    while run.assign() and run.iterations < 4:
        run.move()
    np.testing.assert_array_equal(run.centres, centres)
    np.testing.assert_array_equal(run.labels(), labels)
