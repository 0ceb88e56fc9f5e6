"""The window takes the same path to a result as the command line."""

import json
from dataclasses import replace
from itertools import product

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kmeans_gui.cli import main
from kmeans_gui.data.edits import delete_rows
from kmeans_gui.data.summary import repeating_options
from kmeans_gui.data.table import Column
from kmeans_gui.files.project import load_project, save_project
from kmeans_gui.ui.dialogs.new_rows import NewRowsDialog
from kmeans_gui.ui.panels.choose_k import ChooseKPanel
from tests.ui.analysis.support import blobs, show, table_of
from tests.ui.driver import LEFT, STUDENTS_CSV
from tests.ui.support import headings

THREE = [(0, 0), (9, 0), (0, 9)]


def pick(app, name, value):
    """Choose from a list of the settings with the keyboard."""
    box = app.find(name)
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(box.findData(value), 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    app.settle()
    assert box.currentData() == value


def test_k_outlasts_a_visit_to_a_method_without_one(app):
    show(app, table_of(blobs(THREE, 90)[0]), "clusters")
    QTest.keyClick(app.find("k"), Qt.Key.Key_Up)
    app.press("run")
    pick(app, "method", "dbscan")
    assert "Point kind" in headings(app)
    pick(app, "method", "gmm")
    assert (app.find("k").value(), app.controller.frame.result.k) == (3, 3)
    assert "Probability" in headings(app)


def opened(app, path, text):
    path.write_text(text)
    app.pick_file(path)
    app.choose("Open…")


def birds(stray=""):
    values = blobs(THREE, 90)[0] * [1, 300] + [40, 3000]
    return "bill,mass\n" + "".join(f"{bill:.2f},{mass:.0f}\n" for bill, mass in values) + stray


def said(app):
    return app.find("choices").accessibleName()


def follow_link(app, words):
    """A label doesn't tell where its links are, so the pointer looks for this one."""
    label = app.find("choices")
    wanted, hovered = str([str(choice.change) for choice in label.shown].index(words)), [""]
    label.linkHovered.connect(hovered.append)
    QApplication.processEvents()
    for x, y in product(range(2, label.width(), 12), range(6, label.height(), 6)):
        QTest.mouseMove(label, QPoint(x, y))
        if hovered[-1] == wanted:
            QTest.mouseClick(label, LEFT, pos=QPoint(x, y))
            return app.settle()
    raise AssertionError(words)


def type_into(app, name, text):
    if not app.find(name).isVisible() and not app.find("more").isVisible():
        QTest.mouseClick(app.find("fold"), LEFT)
    if not app.find(name).isVisible():
        QTest.mouseClick(app.find("more"), LEFT)
    QTest.keyClicks(app.find(name), text)
    QTest.keyClick(app.find(name), Qt.Key.Key_Return)
    app.settle()


def test_each_choice_is_said_and_a_link_changes_it(app, tmp_path):
    opened(app, tmp_path / "birds.csv", birds())
    app.press("run")
    assert said(app) == "Columns are standardised, as their ranges differ. Weighted start, then Improve."
    follow_link(app, "Don't improve")
    follow_link(app, "Don't scale")
    result = app.controller.frame.result
    assert (said(app), result.scale, result.settings["refine"], app.controller.frame.at_end) == (
        "",
        "none",
        False,
        True,
    )


def test_a_stray_row_is_named_left_out_and_brought_back(app, tmp_path):
    opened(app, tmp_path / "birds.csv", birds("45,-99999\n"))
    app.press("run")
    assert "Row 91 lies far from the rest" in said(app)
    follow_link(app, "Leave out and run again")
    assert (app.controller.frame.features.left_out, app.controller.frame.result.sizes.min()) == (1, 30)
    follow_link(app, "Bring back")
    assert app.controller.frame.features.left_out == 0


def test_the_scale_does_not_flip_while_cells_are_edited_or_on_saving(app, tmp_path):
    opened(app, tmp_path / "a.csv", "a,b\n1,1\n2,2\n8,9\n9,8\n")
    app.state.edit("edit", app.state.table.with_column(1, Column.of_numbers("b", ["1", "2", "9", "8000"])))
    app.pick_file(tmp_path / "a.kmeans")
    app.choose("Save project")
    app.choose("Open…")
    assert (app.controller.setup.preparation.scale, app.controller.frame.features.data.scaling.kind) == ("auto", "none")


def test_a_drawn_setting_is_saved_with_its_value_and_stays_automatic(app, tmp_path):
    opened(app, tmp_path / "birds.csv", birds())
    pick(app, "method", "dbscan")
    eps = app.controller.frame.run.settings["eps"]
    app.pick_file(tmp_path / "a.kmeans")
    app.choose("Save project")
    project = load_project(tmp_path / "a.kmeans")
    assert project.drawn["eps"] == eps
    save_project(tmp_path / "b.kmeans", replace(project, drawn={**project.drawn, "eps": 7.0}))
    app.pick_file(tmp_path / "b.kmeans")
    app.choose("Open…")
    assert app.find("eps").placeholderText() == "7 (automatic)"
    app.state.edit("edit", delete_rows(app.state.table, np.arange(90) == 0))
    app.settle()
    assert app.controller.frame.run.settings["eps"] < 2


def test_a_typed_length_is_in_the_datas_units_and_a_dragged_one_in_the_charts(app, tmp_path):
    opened(app, tmp_path / "birds.csv", birds())
    pick(app, "method", "dbscan")
    type_into(app, "eps", "200")
    assert (app.controller.scale, "own units: Radius" in said(app)) == ("none", True)
    follow_link(app, "Clear it")
    app.controller.set({"eps": 0.5})
    app.settle()
    assert app.controller.scale == "standard"


def test_typed_centres_are_the_first_step(app, tmp_path):
    opened(app, tmp_path / "a.csv", "x,y\n2,10\n2,5\n8,4\n5,8\n7,5\n6,4\n1,2\n4,9\n")
    type_into(app, "centres", "2,10; 5,8; 1,2")
    assert (app.find("k").value(), app.controller.frame.result.centres.tolist()) == (3, [[2, 10], [5, 8], [1, 2]])
    app.press("run")
    assert app.controller.frame.result.sizes.tolist() == [3, 3, 2]
    QTest.keyClick(app.find("k"), Qt.Key.Key_Down)
    app.settle()
    assert (app.find("centres").text(), app.controller.frame.result.k) == ("", 2)


def test_a_matrix_opens_in_agnes_and_k_means_says_why_it_cannot(app, tmp_path):
    opened(app, tmp_path / "a.csv", ",A,B,C,D\nA,0,,,\nB,1,0,,\nC,7,6,0,\nD,9,8,2,0\n")
    app.press("run")
    assert (app.find("method").currentData(), app.controller.frame.result.sizes.tolist()) == ("agnes", [2, 2])
    assert "matrix of distances" in said(app)
    pick(app, "method", "kmeans")
    assert "can't use this distance" in app.find("problem").text()


def test_another_files_rows_are_assigned_and_exported(app, tmp_path):
    opened(app, tmp_path / "a.csv", STUDENTS_CSV)
    (tmp_path / "new.csv").write_text("Student,Exam,Coursework\nEd,390,480\nFay,90,120\nGus,,1\n")
    app.pick_file(tmp_path / "new.csv")
    app.choose("Assign new rows…")
    dialog = app.window.findChild(NewRowsDialog)
    assert [row[:2] for row in dialog.grid.contents()[1]] == [["Ed", "2"], ["Fay", "1"], ["Gus", ""]]
    assert "1 is left out (in row 3, Exam is empty)" in dialog.summary.text()
    app.pick_file(tmp_path / "out.csv")
    app.click("Export…")
    assert "Ed,390,480,2,50" in (tmp_path / "out.csv").read_text("utf-8-sig")
    assert len(app.state.table) == 4


def test_an_export_after_a_click_in_choose_k_records_what_gives_it(app, tmp_path, capsys):
    values = np.random.default_rng(0).random((200, 2)) * [1, 100]
    opened(app, tmp_path / "a.csv", "a,b\n" + "".join(f"{a},{b}\n" for a, b in values))
    panel = app.window.show_panel("choose_k") or app.window.findChild(ChooseKPanel)
    app.settle()
    panel.grid.picked.emit(6, 0)
    app.settle()
    capsys.readouterr()
    assert main(["cluster", str(tmp_path / "a.csv"), *repeating_options(app.controller.clustering), "--json"]) == 0
    result, again = app.controller.frame.result, json.loads(capsys.readouterr().out)
    assert (again["k"], again["sizes"], again["sse"]) == (7, result.sizes.tolist(), result.sse)


def test_a_row_that_was_left_out_stays_out_when_the_rows_are_pasted_in_another_order(app, tmp_path):
    opened(app, tmp_path / "a.csv", STUDENTS_CSV)
    app.controller.configure(app.controller.setup.prepared(left_out_ids=(0,)))
    table = app.state.table
    columns = [
        replace(c, cells=c.cells.reverse(), numbers=c.numbers.reverse() if c.numeric else None) for c in table.columns
    ]
    app.state.edit("edit", replace(table, columns=tuple(columns)))
    app.settle()
    assert (app.controller.frame.features.rows.tolist(), "row Ann" in said(app)) == ([0, 1, 2], True)
