import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.ui.scatter.support import LEFT, PLAIN, click, drag, load, pixel, points, table_of
from tests.ui.support import four_students, settle

Key = Qt.Key


def test_clicks_add_rounded_points_and_the_view_holds_still(qtbot, view, controller):
    assert "Click to add points" in view.plot.message
    camera, places = view.plot.camera, [(20, 30), (80, 75), (21, 31), (21, 31)]
    for place in places:
        click(qtbot, view, *place)
        settle(qtbot, controller)
    np.testing.assert_allclose(points(controller), places, atol=0.2)
    assert all(len(cell) <= 4 for cell in controller.state.table.columns[0].cells)
    assert view.plot.camera == camera
    assert not view.plot.message
    controller.state.undo.undo()
    assert len(controller.state.table) == 3


def test_a_click_on_the_axes_adds_a_point_at_the_edge(qtbot, view, controller):
    qtbot.mouseClick(view.plot.viewport(), LEFT, pos=QPoint(5, pixel(view, 50, 30).y()))
    np.testing.assert_allclose(points(controller), [(view.plot.camera.bounds[0][0], 30)], atol=1)


def test_the_second_of_two_quick_clicks_adds_a_point_too(qtbot, view, controller):
    qtbot.mouseDClick(view.plot.viewport(), LEFT, pos=pixel(view, 50, 50))
    qtbot.mouseRelease(view.plot.viewport(), LEFT, pos=pixel(view, 50, 50))
    assert len(controller.state.table) == 1


def test_a_point_added_to_a_wider_table_has_empty_cells(qtbot, view, controller):
    load(qtbot, controller, table_of([[1.7e12, 0, 5], [1.7e12 + 10, 10, 6]]))
    click(qtbot, view, 1.7e12 + 4, 7)
    np.testing.assert_allclose(points(controller)[2] - [1.7e12, 0, 0], [4, 7, np.nan], atol=0.05)
    assert controller.state.table.columns[2].cells[2] == ""


def test_a_drag_moves_a_point_as_one_undo(qtbot, view, controller):
    load(qtbot, controller, four_students())
    qtbot.mouseClick(view.axis_bar.lock, LEFT, pos=QPoint(8, view.axis_bar.lock.height() // 2))
    drag(qtbot, view, (200, 100), (300, 250))
    np.testing.assert_allclose(points(controller)[1], [300, 250], atol=2)
    assert controller.state.undo.count() == 1


def test_selected_points_move_together(qtbot, view, controller):
    load(qtbot, controller, four_students())
    qtbot.mouseClick(view.axis_bar.lock, LEFT, pos=QPoint(8, view.axis_bar.lock.height() // 2))
    controller.state.select([0, 1])
    drag(qtbot, view, (200, 100), (250, 200))
    np.testing.assert_allclose(points(controller), [[150, 200], [250, 200], [400, 300], [500, 400]], atol=2)


def test_a_brush_stroke_is_a_cloud_and_the_eraser_takes_only_what_it_touches(qtbot, view, controller):
    view.set_tool("brush")
    drag(qtbot, view, (20, 20), (30, 20))
    first = len(controller.state.table)
    drag(qtbot, view, (70, 80), (80, 80))
    assert first >= 20
    np.testing.assert_allclose(points(controller)[:first].mean(axis=0), [24, 20], atol=4)
    assert 2 < points(controller)[:first, 1].std() < 6
    view.set_tool("erase")
    before = points(controller)
    drag(qtbot, view, (0, 20), (60, 20))
    reach = 16 / view.plot.camera.scale[1]
    gaps = np.abs(points(controller)[:, 1] - 20)
    assert gaps.min() > reach - 0.3
    assert len(gaps) >= (np.abs(before[:, 1] - 20) > reach + 0.3).sum()
    assert controller.state.undo.count() == 3


def test_select_by_click_box_and_ctrl(qtbot, view, controller):
    load(qtbot, controller, four_students())
    view.set_tool("select")
    for act, expected in (
        (lambda: click(qtbot, view, 400, 300), [2]),
        (lambda: click(qtbot, view, 100, 100, Qt.KeyboardModifier.ControlModifier), [0, 2]),
        (lambda: drag(qtbot, view, (520, 420), (150, 250)), [2, 3]),
        (lambda: click(qtbot, view, 300, 100), []),
    ):
        act()
        assert np.flatnonzero(controller.state.selected).tolist() == expected
    click(qtbot, view, 200, 100)
    qtbot.keyClick(view.plot, Key.Key_Delete)
    assert controller.state.table.columns[0].cells.to_list() == ["Ann", "Cy", "Di"]


def test_pan_zoom_and_fit(qtbot, view, controller):
    load(qtbot, controller, four_students())
    fitted, target = view.plot.camera, pixel(view, 300, 200)
    drag(qtbot, view, (200, 100), (300, 200), Qt.MouseButton.RightButton)
    assert (pixel(view, 200, 100) - target).manhattanLength() <= 2
    buttons, phase = Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(QPointF(target), QPointF(), QPoint(), QPoint(0, 240), buttons, PLAIN, phase, False)
    QApplication.sendEvent(view.plot.viewport(), wheel)
    assert view.plot.camera.scale[0] == pytest.approx(1.44 * fitted.scale[0])
    assert (pixel(view, 200, 100) - target).manhattanLength() <= 3
    assert controller.state.undo.count() == 0
    view.fit()
    assert view.plot.camera == fitted


def test_hovering_names_the_row(qtbot, view, controller):
    load(qtbot, controller, four_students(), None)
    qtbot.mouseMove(view.plot.viewport(), pixel(view, 400, 300) + QPoint(2, 2))
    assert view.plot.description == ["Cy (row 3)", "Coursework: 400", "Exam: 300", "Cluster 2"]
    qtbot.mouseMove(view.plot.viewport(), pixel(view, 150, 100))
    assert view.plot.description == ["Centre of cluster 1", "Coursework: 150", "Exam: 100", "2 points"]


@pytest.mark.parametrize("scale", ["none", "standard"])
def test_a_dragged_centre_becomes_a_step(qtbot, view, controller, scale):
    load(qtbot, controller, table_of([[0, 0, 1], [10, 0, 3], [90, 100, 50], [100, 100, 70]]), None, scale=scale)
    position = controller.frame.position
    drag(qtbot, view, (95, 100), (60, 40))
    settle(qtbot, controller)
    assert controller.frame.position == position + 1
    np.testing.assert_allclose(controller.frame.result.centres, [[5, 0, 2], [60, 40, 60]], atol=0.3)
    assert controller.state.undo.count() == 0


def test_a_centre_that_glides_away_from_the_pointer_is_no_longer_named(qtbot, view, controller):
    load(qtbot, controller, four_students(), 2, start_ids=(0, 1))
    qtbot.mouseMove(view.plot.viewport(), pixel(view, 200, 100))
    assert view.plot.description[0] == "Centre of cluster 2"
    controller.step()
    settle(qtbot, controller)
    assert view.plot.description[0] == "Bo (row 2)"


def test_escape_puts_a_dragged_centre_back(qtbot, view, controller):
    load(qtbot, controller, four_students(), None)
    frame, port = controller.frame, view.plot.viewport()
    qtbot.mousePress(port, LEFT, pos=pixel(view, 150, 100))
    qtbot.mouseMove(port, pixel(view, 150, 300))
    qtbot.keyClick(view.plot, Key.Key_Escape)
    qtbot.mouseRelease(port, LEFT, pos=pixel(view, 150, 300))
    settle(qtbot, controller)
    assert controller.frame is frame
    assert view.plot.centres[0].tolist() == [150, 100]


def test_the_keyboard_adds_visits_and_drags(qtbot, view, controller):
    plot, step = view.plot, 10 / view.plot.camera.scale[0]
    for key in (Key.Key_Return, Key.Key_Right, Key.Key_Right, Key.Key_Return, Key.Key_PageDown):
        qtbot.keyClick(plot, key)
    assert plot.description[0] == "Row 1"
    qtbot.keyClick(plot, Key.Key_Up, Qt.KeyboardModifier.ShiftModifier)
    np.testing.assert_allclose(points(controller), [[50, 50 + step], [50 + 2 * step, 50]], atol=0.1)


def test_in_a_crowd_a_drag_selects_and_the_eraser_works_on_a_worker(qtbot, view, controller):
    cloud = np.random.default_rng(0).uniform(0, 100, (60_000, 2))
    load(qtbot, controller, table_of(cloud))
    view.set_tool("select")
    drag(qtbot, view, (10, 10), (60, 60))
    assert controller.state.selected.mean() == pytest.approx(0.25, abs=0.01)
    view.set_tool("erase")
    drag(qtbot, view, (50, 20), (50, 80))
    settle(qtbot, controller)
    left = points(controller)
    assert not ((np.abs(left - 50) < (2, 29)).all(axis=1)).any()
    assert len(left) > 56_000
    assert controller.state.undo.count() == 1
