"""The checks that every method passes, driven by its declaration."""

import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import kmeans_gui
from kmeans_gui.engine.agreement import adjusted_rand
from kmeans_gui.engine.arrays import NOISE, UNASSIGNED
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels import threads
from kmeans_gui.engine.method import FAMILIES
from kmeans_gui.engine.methods import METHOD_IDS, all_methods, find_method
from kmeans_gui.engine.picture import Boxes, Ellipses, Segments
from kmeans_gui.engine.resolve import resolve
from kmeans_gui.engine.run import Run, final_result
from kmeans_gui.engine.scaling import Scaling
from kmeans_gui.progress import Cancelled, Job, running
from kmeans_gui.text import InputError
from tests.engine.methods.support import same_partition, three_blobs

POINTS, TRUTH = three_blobs()
MOST_STEPS, MOST_DRAWN, MOST_LISTED = 1000, 20_000, 1000


@pytest.fixture(params=METHOD_IDS)
def method(request):
    return find_method(request.param)


def given(method, k=3, **settings):
    return {"k": k, **settings} if method.setting("k") else settings


def steps_of(method, points, k=3, scale="none", **settings):
    return list(kmeans_gui.steps(points, method=method.id, scale=scale, **given(method, k, **settings)))


def checked(method, points, k=3, **settings):
    """The result, once its first and last steps have been shown to be sound."""
    results = steps_of(method, points, k, **settings)
    for result in (*results[:3], *results[-2:]):
        check_step(result)
    last = results[-1]
    assert last.labels.min() >= NOISE
    assert set(last.labels[last.labels >= 0]) == set(range(last.k))
    assert np.isfinite(last.centres).all()
    assert np.isfinite(last.sse)
    return last


def check_step(result):
    step, (rows, columns) = result.step, result.data.points.shape
    assert (result.labels.dtype, result.labels.shape) == (np.int32, (rows,))
    assert result.labels.min() >= UNASSIGNED
    assert result.message.endswith(".")
    assert str(step.action)
    assert step.objective is None or np.isfinite(step.objective)
    if step.centres is not None:
        assert step.centres.shape[1] == columns
        assert result.labels.max() < len(step.centres)
    picture = step.picture()
    assert all(0 <= axis < columns for axis in picture.axes)
    for shape in picture.shapes:
        check_shape(shape, columns)
    for chart in picture.charts:
        assert chart.cut is None or result.method.setting(chart.cut.setting)
        assert all(len(series.x) == len(series.y) for series in chart.series)
    for working in picture.working:
        assert len(working.rows) <= MOST_LISTED
        assert all(len(row) == len(working.header) for row in working.rows)
        assert all(row < len(working.rows) and column < len(working.header) for row, column in working.bold)
        assert len(working.picks) in (0, len(working.rows))
        assert all(result.method.setting(name) for pick in working.picks for name in pick)
        words = "".join(str(cell) for row in ([working.title], working.header, *working.rows) for cell in row)
        assert not re.search(r"\{[a-z_]+[:}]", words)  # a field that was not filled in


def check_shape(shape, columns):
    if isinstance(shape, Segments):
        arrays = shape.start, shape.end
    elif isinstance(shape, Boxes):
        arrays = shape.low, shape.high
        assert (shape.low <= shape.high).all()
        assert shape.shade is None or ((shape.shade >= 0) & (shape.shade <= 1)).all()
    else:
        arrays = (shape.at,)
    count = len(arrays[0])
    assert count <= MOST_DRAWN
    assert all(array.shape == (count, columns) and np.isfinite(array).all() for array in arrays)
    assert shape.clusters is None or len(shape.clusters) == count
    if isinstance(shape, Ellipses):
        assert shape.spread.shape in ((count,), (count, columns, columns))
        assert np.isfinite(shape.spread).all()


def test_the_declaration_is_complete(method):
    assert method.family in FAMILIES
    assert all(map(str, (method.name, method.summary, method.citation)))
    assert len(method.defaults()) == len(method.settings)
    for setting in method.settings:
        assert str(setting.label)
        assert str(setting.help)
        assert setting.default is None or setting.parse(setting.default) == setting.default
        assert setting.applies(method.defaults()) in (True, False)


def test_listing_the_methods_loads_no_heavy_library():
    script = (
        "import sys; from kmeans_gui.engine.methods import all_methods; all_methods();"
        "print(*{'numba', 'scipy', 'sklearn', 'PySide6'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "\n"


def test_it_runs_with_no_settings(method):
    assert kmeans_gui.cluster(POINTS, method=method.id).k >= 1


def test_it_finds_clear_clusters(method):
    assert adjusted_rand(TRUTH, checked(method, POINTS).labels) > 0.9


def test_the_settings_shown_give_the_same_result_when_typed(method):
    result = checked(method, POINTS)
    typed = {name: str(value) for name, value in result.settings.items() if value is not None}
    assert same_partition(kmeans_gui.cluster(POINTS, method=method.id, **typed).labels, result.labels)


def test_one_row(method):
    assert checked(method, [[3.0, 4.0]], k=1).labels.tolist() in ([0], [NOISE])


@pytest.mark.parametrize("rows", [2, 3, 5])
def test_a_few_rows(method, rows):
    assert checked(method, POINTS[:rows], k=2).k <= rows


def test_all_rows_the_same(method):
    assert len(set(checked(method, np.full((40, 2), 7.0), k=1).labels)) == 1


def test_duplicates_stay_together(method):
    labels = checked(method, np.tile(POINTS[:60], (3, 1))).labels.reshape(3, -1)
    assert (labels == labels[0]).all()


def test_more_clusters_than_distinct_rows_are_refused(method):
    if not method.setting("k"):
        pytest.skip("takes no k")
    with pytest.raises(InputError, match="2 distinct"):
        kmeans_gui.cluster([1, 1, 1, 5, 5], 3, method=method.id)


def test_a_constant_column_changes_little(method):
    wider = np.insert(POINTS, 1, 5.0, axis=1)
    assert adjusted_rand(TRUTH, checked(method, wider).labels) > 0.9


def test_one_column(method):
    assert adjusted_rand(TRUTH, checked(method, POINTS[:, :1]).labels) > 0.8


def test_many_columns(method):
    points, truth = three_blobs(columns=min(60, method.limits(method.defaults())[1]))
    assert adjusted_rand(truth, checked(method, points).labels) > 0.8


def test_a_large_offset_changes_nothing(method):
    exact = np.round(POINTS * 2**16) / 2**16  # so that adding the offset loses no digit
    assert same_partition(checked(method, exact + 1e9).labels, checked(method, exact).labels)


@pytest.mark.parametrize("unit", [2.0**-40, 2.0**60])
def test_the_unit_hardly_matters(method, unit):
    assert adjusted_rand(checked(method, POINTS * unit).labels, checked(method, POINTS).labels) > 0.95


def test_scaled_columns(method):
    assert adjusted_rand(TRUTH, checked(method, POINTS * [1, 1000], scale="standard").labels) > 0.9


# Tables on which each method shares its work between threads, where the usual one is too small for that.
SHARED_SHAPES = dict.fromkeys(("kprototypes", "sting", "wavecluster", "clique"), (70_000, 2)) | {
    "som": (15_000, 3),
    "agnes": (30_000, 3),
}


def test_the_same_seed_gives_the_same_steps_on_any_number_of_cores(method, monkeypatch):
    points = np.random.default_rng(1).normal(size=SHARED_SHAPES.get(method.id, (9000, 3)))
    pool, handed_over = threads._pool, []
    monkeypatch.setattr(threads, "_pool", lambda process: handed_over.append(process) or pool(process))

    def outcome(cores):
        monkeypatch.setenv("KMEANS_GUI_THREADS", str(cores))
        run = Run(method, Dataset.of(points), given(method, seed=7))
        run.reach(None)
        return [(str(step.message), step.objective) for step in run.steps], run.steps[-1].labels().tobytes()

    alone = outcome(1)
    assert not handed_over
    assert outcome(3) == alone
    assert handed_over


def test_the_last_step_is_the_result(method):
    points = np.random.default_rng(2).normal(size=(200, 3))
    last, result = steps_of(method, points)[-1], kmeans_gui.cluster(points, method=method.id, **given(method))
    assert np.array_equal(last.labels, result.labels)
    assert np.array_equal(last.centres, result.centres)
    assert (last.iterations, last.converged, last.sse) == (result.iterations, result.converged, result.sse)
    assert last.converged


def test_steps_can_be_shown_later_in_any_order_and_leave_the_input_alone(method):
    points = POINTS[:60].copy()
    seen = [
        (r, r.labels.copy(), r.message, r.centres.copy())
        for r in kmeans_gui.steps(points, method=method.id, **given(method))
    ]
    assert str(seen[0][0].step.action) == str(method.first_action)
    for index in np.random.default_rng(0).permutation(len(seen)):
        result, labels, message, centres = seen[index]
        check_step(result)
        assert np.array_equal(result.step.labels(), labels)
        assert result.message == message
        assert result.step.centres is None or np.array_equal(result.step.centres, centres)
    assert np.array_equal(points, POINTS[:60])


def test_history_and_pictures_stay_small_on_a_larger_table(method):
    data = Dataset.of(np.random.default_rng(3).random((2500, 2)))
    run = Run(method, data, resolve(method, data, given(method)))
    assert 1 <= run.reach(None) <= MOST_STEPS
    check_step(run.result(len(run.steps) // 2 + 1))
    check_step(run.result(len(run.steps)))


@pytest.mark.parametrize("extra", [(1, 0), (0, 1)], ids=["rows", "columns"])
def test_past_its_limit_it_refuses_before_any_work(method, extra):
    rows, columns = method.limits(method.defaults())
    shape = (rows + 1, 2) if extra[0] else (10, columns + 1)
    data = Dataset(np.broadcast_to(0.0, shape), Scaling.fit(np.zeros((1, shape[1])), "none"), ())
    idle = replace(method, steps=None, suggest=None, last_step=None)
    with pytest.raises(InputError, match=f"at most {rows:,} rows and {columns:,} columns") as refusal:
        final_result(idle, data, {})
    able = [other for other in all_methods() if other.takes(data, other.defaults())]
    assert not able or any(str(refusal.value).endswith(f"Try {other.name}.") for other in able)


class CancelledLater(Job):
    """Counts the checkpoints, and is cancelled from the given one on."""

    def __init__(self, checkpoint):
        self.fraction, self.left, self.give_way = None, checkpoint, lambda: None

    @property
    def cancelled(self):
        self.left -= 1
        return self.left < 0


def test_it_can_be_cancelled_within_its_own_work_and_then_run_again(method):
    points = np.random.default_rng(4).normal(size=(400, 2))
    counter = CancelledLater(10**9)
    with running(counter):
        expected = final_result(method, Dataset.of(points), given(method))
    checkpoints = 10**9 - counter.left
    assert checkpoints > 0
    data = Dataset.of(points)
    with running(CancelledLater(checkpoints // 2)), pytest.raises(Cancelled):
        final_result(method, data, given(method))
    assert np.array_equal(final_result(method, data, given(method)).labels, expected.labels)


def test_every_choice_and_each_setting_at_its_least_gives_a_result_or_a_clear_refusal(method):
    worked = []
    for setting in method.settings:
        least = [setting.minimum + setting.above_minimum] if setting.kind in ("int", "float") else []
        for value in [*setting.choices, *least, *([True, False] if setting.kind == "bool" else [])]:
            try:
                checked(method, POINTS[:45], **{setting.name: value})
                worked.append(True)
            except InputError as refusal:
                assert str(refusal).endswith(".")
                worked.append(False)
    assert np.mean(worked) > 0.5
