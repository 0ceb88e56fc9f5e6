"""Two runs side by side, and presenting, by real clicks and keys."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from kmeans_gui import cluster
from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.edits import set_cells
from kmeans_gui.engine.analysis.matching import matching_numbers
from kmeans_gui.ui.work.rivals import Rival, starting_frames
from tests.ui.driver import LEFT
from tests.ui.support import four_students


@pytest.fixture
def racing(app):
    app.choose("Four students")
    return app


def race(app):
    return app.window.views.stage.race


def headings(app):
    return [(each.name.text(), *each.headline.figures.values()) for each in app.window.views.stage.race_view.headings]


def positions(app):
    return [frame.position for frame in race(app).frames]


def captions(app):
    return [each.text() for each in app.window.findChildren(QWidget, "caption") if each.isVisible()]


def race_against(app, label):
    menu = app.find("race_against").menu()
    menu.popup(QPoint())
    [action] = [action for action in menu.actions() if action.text() == label]
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    app.settle()


def test_the_four_students_open_as_a_race_of_two_iterations_against_three(racing):
    assert racing.find("plot").isVisible() and racing.find("rival_plot").isVisible()
    seen = []
    while racing.button("step").isEnabled():
        racing.press("step")
        seen.append(positions(racing))
    assert seen == [[1, 1], [2, 2], [3, 3], [4, 4], [4, 5], [4, 6]]
    assert headings(racing) == [
        ("k-means: Weighted", "2", "15,000"),
        ("k-means: from Student 1, Student 2", "3", "15,000"),
    ]
    racing.press("back")
    assert positions(racing) == [4, 5]
    QTest.keyClick(racing.find("timeline"), Qt.Key.Key_Home)
    racing.settle()
    assert positions(racing) == [0, 0]


def test_play_goes_on_until_the_longer_run_ends(racing):
    racing.controller.steps_per_second = 1000
    racing.press("play")
    assert positions(racing) == [4, 6]
    assert racing.button("play").text() == "Play"


def test_both_runs_follow_an_edit_and_k(racing):
    racing.press("run")
    racing.state.edit("edit", set_cells(racing.state.table, [0], {1: ["0"]}))
    racing.settle()
    assert [sse for *_, sse in headings(racing)] == ["30,000", "30,000"]
    QTest.keyClick(racing.find("k"), Qt.Key.Key_Up)
    racing.settle()
    assert [frame.result.k for frame in race(racing).frames] == [3, 3]


@pytest.mark.parametrize("panned", ["plot", "rival_plot"])
def test_both_plots_look_at_the_same_place(racing, panned):
    viewport, right = racing.find(panned).viewport(), Qt.MouseButton.RightButton
    racing.qtbot.wait(20)
    before = racing.find(panned).camera.middle
    QTest.mousePress(viewport, right, pos=QPoint(200, 200))
    QTest.mouseMove(viewport, QPoint(260, 240))
    QTest.mouseRelease(viewport, right, pos=QPoint(260, 240))
    assert racing.find(panned).camera.middle[0] < before[0] - 20
    assert racing.find("plot").camera.middle == pytest.approx(racing.find("rival_plot").camera.middle)


def test_two_linkages_race_and_a_rival_that_fails_says_why(app):
    app.choose("Rings")
    app.controller.set_method("agnes")
    app.settle()
    app.keys("Ctrl+B")
    app.press("run")
    assert len({frame.run.settings["linkage"] for frame in race(app).frames if frame.at_end}) == 2
    race(app).set_rival(Rival("dbscan", {"eps": -1}))
    app.settle()
    assert "must be" in captions(app)[1]
    app.press("reset", "step", "step")
    assert positions(app) == [2]


@pytest.mark.parametrize("rival", ["Random", "AGNES", "DBSCAN"])
def test_matching_clusters_have_matching_numbers(app, rival):
    app.choose("Blobs")
    app.keys("Ctrl+B")
    race_against(app, next(action.text() for action in rivals(app) if action.text().startswith(rival)))
    app.press("run")
    left, right = race(app).frames
    alone = cluster(right.run.data.points, method=right.run.method.id, **right.run.given)
    assert len({*zip(alone.labels, right.labels, strict=True)}) == len(set(alone.labels))
    assert np.mean(left.labels == right.labels) > 0.6
    assert right.result.sse == pytest.approx(alone.sse)


def rivals(app):
    menu = app.find("race_against").menu()
    menu.aboutToShow.emit()
    return menu.actions()


def test_the_largest_overlaps_are_matched_first():
    own, other = np.array([0, 0, 0, 1, 1, 2, -1]), np.array([2, 2, 0, 2, 0, 7, 1])
    assert matching_numbers(own, other, 3).tolist() == [2, 0, 1]


def test_ending_a_race_brings_the_table_back_and_can_keep_the_rival(racing):
    assert not racing.find("table").isVisible()
    racing.press("run")
    race_against(racing, "Go on with the right-hand run alone")
    assert race(racing) is None
    assert racing.find("table").isVisible()
    assert racing.status.startswith("Converged after 3 iterations.")


def test_a_project_keeps_its_race(racing, start_app, tmp_path):
    racing.press("run")
    racing.pick_file(tmp_path / "lesson.kmeans")
    racing.keys("Ctrl+S")
    assert headings(start_app(tmp_path / "lesson.kmeans")) == headings(racing)


def test_a_races_frames_need_no_window():
    leader, rival = Setup(settings={"init": "weighted"}), Rival("kmeans", start_ids=(1, 0))
    left, right = (frame.run for frame in starting_frames(four_students(), leader, rival=rival))
    assert (left.reach(None), right.reach(None)) == (4, 6)
    assert right.result(6).labels.tolist() == left.result(4).labels.tolist() == [0, 0, 1, 1]
    assert right.result(6).centres.tolist() == [[150, 100], [450, 350]]


@pytest.mark.parametrize("sample", ["Blobs", "Four students"])
def test_presenting_fills_the_screen_and_a_clicker_steps(app, sample):
    app.choose(sample)
    size = QApplication.font().pointSizeF()
    app.keys("F11")
    assert app.window.isFullScreen()
    assert QApplication.font().pointSizeF() > 1.4 * size
    for key in ("PgDown", "PgDown", "PgDown", "PgUp"):
        app.keys(key)
    assert app.controller.frame.position == 2
    assert captions(app)[0] == app.controller.frame.result.message
    plots = [plot for name in ("plot", "rival_plot") for plot in app.window.findChildren(QWidget, name)]
    assert sum(plot.width() * plot.height() for plot in plots) >= 0.7 * app.window.width() * app.window.height()
    app.keys("W")
    assert app.find("presented_working").isVisible()
    app.keys("Esc")
    assert not app.window.isFullScreen()
    app.qtbot.waitUntil(app.button("step").isVisible)
    assert QApplication.font().pointSizeF() == size


def test_text_size_is_changed_everywhere_and_kept(racing, start_app):
    racing.press("run")
    before = racing.find("k").font().pointSizeF()
    racing.keys("Ctrl+=")
    racing.qtbot.wait(20)
    racing.settle()
    for app in (racing, start_app()):
        assert app.window.table.font().pointSizeF() == pytest.approx(1.15 * before)
    assert positions(racing) == [4, 6]
