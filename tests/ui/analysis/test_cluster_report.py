"""The verdict beside the result, and the report from the window."""

import shlex
from dataclasses import replace

import docx
import numpy as np
import pytest
from PySide6.QtPrintSupport import QPrintDialog

from kmeans_gui.cli import main
from tests.ui.analysis.support import blobs, cells, show, table_of
from tests.ui.grades.support import pdf_pages

THREE = [(0, 0), (12, 0), (0, 12)]


def verdict(app):
    label = app.find("verdict")
    app.qtbot.waitUntil(label.isEnabled, timeout=120_000)
    return label.text()


def test_the_verdict_follows_the_result_and_opens_its_reasons(app):
    show(app, table_of(blobs(THREE, 90)[0]), "steps", k=3)
    assert "real groups, and every cluster is stable" in verdict(app)
    random = np.random.default_rng(0)
    show(app, table_of(3 * random.normal(size=(200, 1)) + random.normal(size=(200, 3))), "steps", k=2)
    assert "slices of one cloud" in verdict(app)
    app.click("Details")
    app.qtbot.wait(20)
    [view] = app.window.show_panel("clusters").exhibits.list.views
    assert "not be reported as distinct types" in view.note.text()
    assert view.content.visibleRegion().boundingRect().height() == view.content.height()
    app.press("back")
    assert not app.find("verdict").isVisible()


def test_a_handful_of_points_gets_no_verdict(students):
    students.press("run")
    assert not students.find("verdict").isVisible()


def test_the_sentences_become_names_in_one_step_and_spare_a_typed_one(app):
    panel = show(app, table_of(blobs(THREE, 90)[0]), "clusters", k=3)
    app.controller.name_cluster(int(app.controller.frame.labels[0]), "Mine")
    app.settle()
    app.click("Use as names")
    assert sorted(app.controller.names.values()) == ["Mine", "high c1, low c2", "low c1, high c2"]
    app.press("undo")
    assert sum(":" in row[0] for row in cells(panel.list)) == 1


def test_an_enlarged_dendrogram_names_every_row_and_follows_the_run(app):
    app.controller.set_method("agnes")
    named = replace(table_of(blobs(THREE, 90)[0], range(90)), name_column=2, known_column=None)
    panel = show(app, named, "clusters", k=3)
    panel.exhibits.choose("tree")
    app.settle()
    app.click("Enlarge")
    [view] = app.window.views.stage.enlarged.findChild(type(panel.exhibits.list)).views
    assert len(view.content.chart.x_names) == 90
    assert view.content.height() > app.window.height() == 720
    level = view.content.chart.cut.level
    app.controller.set({"k": 2})
    app.settle()
    assert view.content.chart.cut.level > level


@pytest.mark.parametrize("edited", [False, True])
def test_the_reports_command_gives_the_windows_clusters(start_app, tmp_path, monkeypatch, edited):
    monkeypatch.chdir(tmp_path)
    np.savetxt("my points.csv", np.random.default_rng(0).random((40, 2)), delimiter=",", header="x,y", comments="")
    app = start_app(tmp_path / "my points.csv")
    app.controller.set({"k": 5, "init": "random", "seed": 7})
    if edited:
        app.press("add")
        app.click_plot(0.5, 0.5)
    app.pick_file(tmp_path / "report.docx")
    app.choose("Report…")  # which runs to the end first
    *_, advice, command = (paragraph.text for paragraph in docx.Document("report.docx").paragraphs)
    assert ("Save it as the project my points.kmeans" in advice) == edited
    if edited:
        app.pick_file(tmp_path / "my points.kmeans")
        app.choose("Save project")
    assert main([*shlex.split(command)[1:], "-o", "again.csv"]) == 0
    again = np.loadtxt("again.csv", delimiter=",", skiprows=1, usecols=2)
    assert (again - 1).tolist() == app.controller.frame.labels.tolist()


def test_the_panel_saves_and_prints_the_report(app, tmp_path, monkeypatch):
    def print_to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return True

    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    show(app, table_of(blobs(THREE, 30)[0]), "clusters", k=3)
    app.pick_file(tmp_path / "saved.pdf")
    app.click("Report…")
    app.keys("Ctrl+P")
    for name in ("saved.pdf", "printed.pdf"):
        assert "Table 1. The clusters" in pdf_pages((tmp_path / name).read_bytes())[0]
