"""Rounds of Predict, by real clicks and keys."""

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget

from kmeans_gui.exercises.problems import make_exercises
from kmeans_gui.files.project import save_project
from tests.exercises import solver
from tests.ui.driver import LEFT


@pytest.fixture
def homework(start_app, tmp_path):
    def start(kind):
        [exercise] = make_exercises(kind, 1, 1)
        save_project(tmp_path / "exercise.kmeans", exercise.project())
        return start_app(tmp_path / "exercise.kmeans"), exercise

    return start


def said(app):
    labels = app.find("predict_panel").findChildren(QLabel)
    return "\n".join(label.text() for label in labels if label.isVisible())


def pixel(app, at):
    return app.find("plot").camera.pixel(*map(float, at)).toPoint()


def click_at(app, *places):
    for at in places:
        QTest.mouseClick(app.find("plot").viewport(), LEFT, pos=pixel(app, at))


def type_in(app, text):
    for letter in text:
        QTest.keyClicks(app.window.focusWidget(), letter) if letter != "\t" else app.keys("Tab")


def check_right(app):
    app.click("Check")
    assert "✓ Right." in said(app)
    app.click("Next")


def test_a_round_of_kmeans_with_one_mistake(homework):
    app, exercise = homework("kmeans")
    points, table = exercise.points, app.state.table
    (first, moved), (second, settled), _ = solver.kmeans(points, exercise.start)
    app.click("Check")
    assert "Still to answer: A, B" in said(app) and app.controller.frame.position == 1
    mistaken = [1 - first[0], *first[1:]]
    click_at(app, *(point for point, label in zip(points, mistaken, strict=True) for _ in range(label + 1)))
    app.click("Check")
    (x, y), (to_x, to_y) = points[0], points[exercise.start[0]]
    assert "✗ Not quite." in said(app) and f"√(({x} − {to_x})² + ({y} − {to_y})²)" in said(app)
    assert "B is nearest" not in said(app)
    assert app.controller.frame.labels.tolist() == first
    app.click("Next")

    viewport = app.find("plot").viewport()
    for row, to in reversed([*zip(exercise.start, moved, strict=True)]):
        QTest.mousePress(viewport, LEFT, pos=pixel(app, points[row]))
        QTest.mouseMove(viewport, pixel(app, to))
        QTest.mouseRelease(viewport, LEFT, pos=pixel(app, to))
    check_right(app)
    type_in(app, "".join(str(label + 1) for label in second))
    check_right(app)
    type_in(app, "\t".join(str(value) for centre in settled for value in centre))
    app.keys("Return")
    assert "✓ Right." in said(app)
    app.press("step")
    check_right(app)  # nothing changes
    assert "Finished: 4 of 5 right." in said(app)
    assert app.state.table is table and not app.controller.turns and not app.window.workspace.unsaved
    app.click("Start again")
    assert app.controller.frame.position == 1 and "right" not in said(app).split("\n")[0]


def test_a_round_of_pam(homework):
    app, exercise = homework("kmedoids")
    history = solver.pam(exercise.points, exercise.start)
    type_in(app, "".join(str(label + 1) for label in history[0][1]))
    check_right(app)
    for n in (0, 1):
        click_at(app, *(exercise.points[row] for row in set(history[n][0]) ^ set(history[n + 1][0])))
        check_right(app)
    for _ in exercise.points:
        app.keys("Tab")
    app.keys("Space")
    check_right(app)
    assert "Finished: 4 of 4 right." in said(app)


def test_a_round_of_merges(homework):
    app, exercise = homework("average")
    before = {frozenset({row}) for row in range(len(exercise.points))}
    for clusters, _ in solver.agnes(exercise.points, "average"):
        assert not app.find("staged_chart").isVisible()  # the order of its leaves would tell
        click_at(app, *(exercise.points[min(cluster)] for cluster in before - clusters))
        app.keys("Return")
        app.keys("Return")
        before = clusters
    assert "Finished: 4 of 4 right." in said(app) and app.find("staged_chart").isVisible()


def test_a_missed_core_point_is_explained(homework):
    app, exercise = homework("dbscan")
    missed, *cores = sorted(solver.dbscan(exercise.points, 3, 3)[0])
    click_at(app, *(exercise.points[row] for row in cores))
    app.click("Check")
    assert f"{exercise.names[missed]} is core: it has" in said(app) and said(app).count("core: it has") == 1
    assert app.find("plot").shown.shapes
    app.click("Next")
    assert "starts a cluster" in said(app) and not app.find("plot").shown.shapes  # its circle would tell


def test_nothing_shows_the_next_step_until_predict_is_left(homework):
    app, _ = homework("kmeans")
    assert app.find("step").iconText() == "Check" and app.controller.frame.labels.max() < 0
    assert "regions" not in app.find("plot").shown.options
    for name in ("run", "play", "compare", "compare_methods", "race", "export_working", "timeline", "show_choose_k"):
        assert not app.find(name).isEnabled(), name
    assert app.find("timeline").maximum() == 0
    assert not app.find("message", QWidget).isVisible()
    app.controller.run()  # as any other command might
    app.settle()
    assert app.controller.frame.position == 1
    app.click("Leave Predict")
    app.press("run")
    assert app.controller.frame.at_end and "regions" in app.find("plot").shown.options


def test_ones_own_table_is_asked_about_afresh_after_an_edit(students):
    app = students
    app.press("run")
    app.keys("Ctrl+Shift+G")
    assert "Which centre" in said(app) and app.controller.frame.position == 1
    type_in(app, "1122")
    check_right(app)
    app.state.select([1])
    app.window.table.setFocus()
    app.choose("Delete selected rows")
    assert "Which centre" in said(app) and "of 1 right" not in said(app)
    assert len(app.state.table) == 3 and np.all(app.controller.frame.labels < 0)


def test_it_says_what_it_cannot_ask_about_and_ends_with_its_table(app):
    app.choose("Blobs")
    app.choose("Predict the next step")
    assert "at most 30 rows" in said(app) and not app.find("step").isEnabled()
    app.choose("Four students")
    assert app.window.views.predict is None and app.find("run").isEnabled()


def test_find_the_groups_cannot_replace_the_exercise(homework):
    app, _ = homework("kmeans")
    assert not app.find("find_groups").isVisible()
    app.click("Leave Predict")
    assert app.find("find_groups").isVisible()


def test_a_run_that_is_refused_as_predict_begins_is_not_tried_for_ever(students):
    app = students
    app.controller.start(app.controller.setup.with_settings({"k": 9}), 1)
    app.window.commands["predict"].trigger()
    app.qtbot.waitUntil(lambda: app.state.tasks.idle and app.controller.problem is not None)
    assert str(app.controller.problem) in said(app)
