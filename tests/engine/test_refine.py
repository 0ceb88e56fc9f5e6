"""Improving a run, and the sweep over k that is built from the same moves."""

import numpy as np
import pytest

from kmeans_gui import InputError, cluster, steps
from kmeans_gui.engine.choosing_k.sweep import sweep
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kmeans.coreset import Coreset, coreset
from kmeans_gui.engine.kmeans.lloyd import converge, nearest
from kmeans_gui.engine.methods.kmeans import METHOD
from tests.engine.kmeans_support import LOWEST_SSE, STUDENTS, benchmark_points, squared_distances

GROUPS = np.repeat(np.arange(25), 40)
GRID = 20.0 * np.column_stack(np.divmod(GROUPS, 5)) + np.random.default_rng(0).normal(size=(1000, 2))
GRID_SSE = sum(GRID[group == GROUPS].var(axis=0).sum() * 40 for group in range(25))


def test_improving_mends_a_poor_start_in_steps_that_each_lower_the_sse():
    plain = cluster(GRID, 25, init="random")
    assert plain.sse > 5 * GRID_SSE
    improved = list(METHOD.improve(plain.data, plain.settings, plain.step))
    assert (np.diff([plain.sse, *(step.objective for step in improved)]) < 0).all()
    assert improved[-1].objective == pytest.approx(GRID_SSE)
    for step in improved:
        assert (step.iteration, len(step.centres), step.converged) == (plain.iterations, 25, True)
        assert step.objective == pytest.approx(squared_distances(GRID, step.centres).min(axis=1).sum())
    assert improved[0].picture().shapes

    refined = list(steps(GRID, 25, init="random", refine=True))[-len(improved) :]
    assert [each.centres.tolist() for each in refined] == [step.centres.tolist() for step in improved]
    assert improved[-1].objective <= METHOD.try_improving(plain.data, plain.settings, plain.step) < plain.sse / 2


@pytest.mark.parametrize("k", [1, 2, 3, 4])
def test_finding_nothing_is_one_step_that_says_so(k):
    plain = cluster(STUDENTS, k)
    (step,) = METHOD.improve(plain.data, plain.settings, plain.step)
    assert "no lower SSE" in str(step.message)
    assert (step.objective, step.labels().tolist()) == (plain.sse, plain.labels.tolist())


@pytest.mark.parametrize("seed", range(20))
def test_refining_never_raises_the_sse_nor_empties_a_cluster(seed):
    generator = np.random.default_rng(seed)
    points = generator.integers(4, size=(30, 2)) ** 3
    settings = {"k": 2 + seed % 9, "init": "random", "seed": seed, "max_iter": 1 + seed}
    plain, refined = cluster(points, **settings), cluster(points, refine=True, **settings)
    assert refined.sse <= plain.sse
    assert (refined.iterations, refined.k, refined.sizes.all()) == (plain.iterations, plain.k, True)


@pytest.mark.parametrize("name", LOWEST_SSE)
def test_refining_reaches_the_lowest_known_sse(public_data, name):
    points, (k, lowest) = benchmark_points(public_data, name), LOWEST_SSE[name]
    for start in [{}, *({"init": "random", "seed": seed} for seed in range(10))]:
        assert cluster(points, k, refine=True, **start).sse < 1.001 * lowest


def crowded_grid():
    """Nine large groups and a far one of five rows, in more rows than Improve searches."""
    groups = np.append(np.arange(45_000) % 9, [9] * 5)
    centres = np.vstack([12.0 * np.column_stack([*np.divmod(np.arange(9), 3), np.zeros(9)]), [0, 0, 5000]])
    points = centres[groups] + np.random.default_rng(1).normal(size=(len(groups), 3))
    return points, sum(points[groups == group].var(axis=0).sum() * (groups == group).sum() for group in range(10))


@pytest.mark.parametrize("start_rows", [[0, 9, 18, 1, 10, 2, 3, 12, 4, -1], [0, 9, 18, 27, 1, 10, 2, 3, 12, 4]])
def test_a_large_table_is_improved_on_a_sample_that_keeps_a_rare_group(start_rows):
    points, lowest = crowded_grid()
    start = {"init": points[start_rows]}
    plain, improved = cluster(points, **start), cluster(points, refine=True, **start)
    assert plain.sse > 2 * lowest
    assert improved.sse == pytest.approx(lowest)
    assert (improved.iterations, improved.converged) == (plain.iterations, True)
    np.testing.assert_array_equal(improved.labels, squared_distances(points, improved.centres).argmin(axis=1))
    *_, stepped = steps(points, refine=True, **start)
    np.testing.assert_array_equal(stepped.centres, improved.centres)
    assert cluster(points, refine=True, every_row=True, **start).sse == pytest.approx(lowest)


def test_the_sample_stands_for_the_table_in_any_order_of_its_rows():
    generator = np.random.default_rng(2)
    points = generator.lognormal(0, 1.5, (60_000, 3)).round()  # with outliers, and many rows alike
    centres, other = points[:4] + 0.137 * generator.random((4, 3)), points[4:12]
    shuffled = [Dataset.of(rows) for rows in (points, generator.permutation(points))]
    one, two = (coreset(data, nearest(data.points, centres), centres, 5000) for data in shuffled)
    np.testing.assert_array_equal(one.points, two.points)
    assert len(one) < 5500
    assert one.counts.sum() == pytest.approx(len(points), rel=0.05)
    sse = squared_distances(one.points, other).min(axis=1) @ one.counts
    assert sse == pytest.approx(squared_distances(points, other).min(axis=1).sum(), rel=0.02)


@pytest.mark.parametrize("columns", [2, 450])
def test_a_row_of_a_sample_counts_as_that_many_copies(columns):
    generator = np.random.default_rng(3)
    data, counts = Dataset.of(generator.integers(50, size=(200, columns))), generator.integers(1, 9, 200)
    start = data.points[:5]
    weighted = converge(Coreset(data.points, data.scaling, data.column_names, counts=counts), start)
    copied = converge(Dataset.of(data.points.repeat(counts, axis=0)), start)
    np.testing.assert_array_equal(weighted.centres, copied.centres)
    assert (weighted.iterations, weighted.sse) == (copied.iterations, pytest.approx(copied.sse))


def test_the_sweep_answers_in_the_order_asked_and_finds_the_groups():
    ks = [25, 1, 40, 24, 2, 25]
    solutions = sweep(Dataset.of(GRID), ks)
    assert [len(solution.centres) for solution in solutions] == ks
    assert solutions[0].sse == pytest.approx(GRID_SSE)
    assert solutions[1].sse == pytest.approx(GRID.var(axis=0).sum() * len(GRID))
    for solution in solutions:
        assert len(set(solution.labels())) == len(solution.centres)
        assert solution.sse == pytest.approx(((GRID - solution.centres[solution.labels()]) ** 2).sum())


def test_the_sweep_goes_as_far_as_the_distinct_points():
    data = Dataset.of(STUDENTS * 2)
    assert [solution.sse for solution in sweep(data, [2, 3, 4])] == [30_000, 10_000, 0]
    with pytest.raises(InputError, match="only 4 distinct points"):
        sweep(data, [5])
