"""The plot has the room, and each page only its own tools."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QToolBar, QToolButton

from tests.ui.driver import LEFT
from tests.ui.support import headings


def share_of_screen(app):
    QApplication.processEvents()
    plot = app.find("plot")
    assert app.window.size().toTuple() == (1280, 720)
    return plot.width() * plot.height() / (1280 * 720)


def test_the_plot_has_two_fifths_of_the_screen_for_two_columns(app, start_app, tmp_path):
    assert share_of_screen(app) >= 0.4
    path = tmp_path / "points.csv"
    path.write_text("height,weight\n" + "".join(f"{150 + row % 47}.5,{50 + row % 31}.25\n" for row in range(500)))
    opened = start_app(path)
    opened.press("run")
    assert share_of_screen(opened) >= 0.4


def test_side_panels_fold_away_and_come_back_when_needed(students):
    before = share_of_screen(students)
    students.keys("Ctrl+Shift+T")
    students.keys("Ctrl+Shift+B")
    assert share_of_screen(students) > 0.7
    students.keys("Ctrl+F")
    assert students.find("find").hasFocus()
    students.keys("Alt+1")
    assert share_of_screen(students) == before


def test_a_dragged_divider_is_kept(students, start_app):
    side = students.window.views.sidebar
    before, handle = side.width(), side.parent().handle(2)
    QTest.mousePress(handle, LEFT, pos=QPoint(1, 50))
    QTest.mouseMove(handle, QPoint(-79, 50))
    QTest.mouseRelease(handle, LEFT, pos=QPoint(1, 50))
    assert side.width() == pytest.approx(before + 80, abs=3)
    assert start_app().window.views.sidebar.width() == side.width()


def test_settings_fold_during_a_run_with_k_at_hand(students):
    start = students.find("init")
    assert start.isVisible()
    students.press("step")
    assert not start.isVisible()
    assert students.find("k").isVisible()
    assert students.find("fold").text() == "Weighted"
    QTest.mouseClick(students.find("fold"), LEFT)
    students.press("step")
    assert start.isVisible()
    students.press("reset", "run")
    assert not start.isVisible()
    students.press("reset")
    assert start.isVisible()


def test_iteration_and_sse_stand_above_the_plot(students):
    students.press("run")
    assert students.find("headline").figures == {"Iteration": "2", "SSE": "15,000"}
    students.press("reset")
    assert students.find("headline").figures == {}


def test_each_page_has_its_own_tools_and_results(students):
    students.press("run", "show_grades")
    assert students.button("step") is None
    assert not students.find("plot").isVisible()
    assert "Cluster" not in headings(students)
    assert "SSE" not in students.status
    students.press("show_cluster")
    assert students.button("report") is None
    assert "Cluster" in headings(students)
    assert "SSE 15,000" in students.status
    students.press("show_grades")
    students.keys("F7")
    assert students.find("plot").isVisible()


@pytest.mark.parametrize("page", ["cluster", "grades"])
def test_a_chart_takes_the_stage_until_it_is_closed(students, page):
    students.press(f"show_{page}")
    students.state.enlarge_wanted.emit(lambda: QLabel(objectName="chart"))
    QApplication.processEvents()
    assert students.find("chart").width() > 600
    assert not students.find("plot").isVisible()
    QTest.mouseClick(students.find("close_chart"), LEFT)
    assert students.find("table").isVisible()
    assert students.find("plot").isVisible() == (page == "cluster")


def test_a_steps_chart_can_share_the_stage(students):
    whole = share_of_screen(students)
    students.state.share_wanted.emit(lambda: QLabel(objectName="chart"))
    students.qtbot.waitUntil(lambda: share_of_screen(students) < 0.7 * whole)
    assert students.find("chart").isVisible() and students.find("plot").isVisible()
    students.state.share_wanted.emit(None)
    students.qtbot.waitUntil(lambda: share_of_screen(students) == whole)


def test_at_1024_wide_every_button_is_in_view(students):
    students.window.resize(1024, 700)
    students.press("run")
    assert students.window.width() == 1024
    [bar] = [bar for bar in students.window.findChildren(QToolBar) if bar.isVisible()]
    assert all(button.isVisible() for button in bar.findChildren(QToolButton) if button.defaultAction())
    assert students.find("timeline").isVisible()
    assert students.find("plot").width() > 450
