"""A column whose logarithm is clustered is drawn on a logarithmic axis, and still edited in its own units."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF

from kmeans_gui.ui.plots.scatter.figure import step_figure
from tests.ui.scatter.support import LEFT, load, points, table_of
from tests.ui.scatter.test_meanings import named, words
from tests.ui.support import settle

SPENT = np.round(10 ** np.random.default_rng(0).uniform(1, 5, (200, 2)))


def ticks(view, axis):
    """The pixel of each label."""
    return {
        text: view.plot.camera.pixels(np.array([at, at]))[axis]
        for at, text in view.plot.axes[axis].ticks.labels.items()
    }


def test_rows_that_run_over_magnitudes_fill_the_plot_until_scaling_is_turned_off(qtbot, view, controller):
    load(qtbot, controller, table_of(SPENT), None, scale="auto")
    at, plane = ticks(view, 0), view.plot.shown.plane
    assert at["10,000"] - at["1,000"] == pytest.approx(at["1,000"] - at["100"])
    across = view.plot.camera.pixels(plane.at(np.arange(len(SPENT))))[:, 0]
    assert ((across < at["1,000"]) == (SPENT[:, 0] < 1000)).all()
    labels = controller.frame.labels
    assert np.exp(view.plot.shown.centres[0]) == pytest.approx(np.exp(np.log(SPENT[labels == 0]).mean(axis=0)))
    assert {"c0 (log scale)", "1,000"} <= set(words(step_figure(controller.frame)))
    controller.configure(controller.setup.prepared(scale="none"))
    settle(qtbot, controller)
    assert view.plot.axes[0].title == "c0"
    assert view.plot.camera.holds(tuple(zip(SPENT.min(axis=0), SPENT.max(axis=0), strict=True)))


def test_a_click_adds_the_values_that_the_axes_show_and_moves_nothing(qtbot, view, controller):
    load(qtbot, controller, table_of(SPENT), None, scale="auto")
    view.set_tool("add")
    camera = view.plot.camera
    qtbot.mouseClick(view.plot.viewport(), LEFT, pos=QPointF(ticks(view, 0)["100"], ticks(view, 1)["10,000"]).toPoint())
    settle(qtbot, controller)
    assert points(controller)[-1] == pytest.approx([100, 10_000], rel=0.03)
    assert view.plot.camera == camera


@pytest.mark.parametrize("factor", [1e-6, 0.01, 30, 1e4])
def test_counts_with_zeros_have_labels_at_any_zoom(qtbot, view, controller, factor):
    load(qtbot, controller, table_of(SPENT - SPENT.min(axis=0)), scale="log")
    assert "0" in ticks(view, 0)
    view.plot.zoom(factor, view.plot.camera.rect.center())
    assert len(ticks(view, 0)) >= 2


def test_a_unit_on_one_axis_alone_does_not_stretch_the_other_to_match(qtbot, view, controller):
    load(qtbot, controller, named(table_of([[18, 15], [70, 137], [30, 60]]), "Age", "Income (k$)"))
    assert view.plot.camera.bounds[0][0] > 0
