"""The list of columns and of rows set aside."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog

from kmeans_gui.data.edits import set_cells
from kmeans_gui.files.project import Project, load_project, save_project

SHEET = "Class 3B\nID,Name,Maths,English\n11,Ann,71,64\n12,<b>Bo</b>,55,48\n,Subtotal,126,112\n14,Cy,90,83\n"


@pytest.fixture
def app(start_app, tmp_path):
    (tmp_path / "marks.csv").write_text(SHEET)
    return start_app(tmp_path / "marks.csv")


@pytest.fixture
def dialog(app):
    app.click("What was read…")
    return app.find("what_was_read", QDialog)


def listed(view):
    model = view.model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


def click_row(qtbot, view, row, on_the_tick=False):
    cell = view.visualRect(view.model().index(row, 0))
    point = QPoint(cell.left() + 9, cell.center().y()) if on_the_tick else cell.center()
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)


def used(app):
    return [column.name for column in app.state.table.columns if column.used]


def test_every_column_and_row_set_aside_is_listed_with_its_reason(dialog):
    assert listed(dialog.columns) == [
        ["ID", "Kept, not used", "an id", "11, 12, 14"],
        ["Name", "Names the rows", "text", "Ann, <b>Bo</b>, Cy"],
        ["Maths", "Measurement", "numbers", "71, 55, 90"],
        ["English", "Measurement", "numbers", "64, 48, 83"],
    ]
    assert listed(dialog.rows) == [
        ["1", "above the table", "Class 3B"],
        ["5", "totals or statistics", "Subtotal | 126 | 112"],
    ]


def test_the_data_menu_opens_it_too(app):
    app.choose("What was read…")
    assert app.find("what_was_read", QDialog).isVisible()


def test_a_tick_changes_a_column_and_can_be_undone(app, dialog, qtbot):
    click_row(qtbot, dialog.columns, 0, on_the_tick=True)
    assert used(app) == ["ID", "Maths", "English"]
    assert listed(dialog.columns)[0][1:3] == ["Measurement", "used by choice; read as an id"]
    app.state.undo.undo()
    assert listed(dialog.columns)[0][1] == "Kept, not used"


def test_the_columns_found_can_be_left_out_together(app, dialog, qtbot):
    qtbot.keyClicks(dialog.search, "MEASURE")
    assert [row[0] for row in listed(dialog.columns)] == ["Maths", "English"]
    qtbot.keyClick(dialog.columns, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    qtbot.mouseClick(dialog.leave_out, Qt.MouseButton.LeftButton)
    assert used(app) == []


def test_a_column_can_name_the_rows_or_be_the_known_classes(app, dialog, qtbot):
    for row, button in ((0, dialog.name_rows), (3, dialog.known_classes)):
        click_row(qtbot, dialog.columns, row)
        qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    assert (app.state.table.name_column, app.state.table.known_column, used(app)) == (0, 3, ["Maths"])


def test_a_row_comes_back_to_its_place_after_edits_and_a_save(app, qtbot, tmp_path):
    app.state.edit("Edit", set_cells(app.state.table, [0], {2: ["75"]}))
    save_project(tmp_path / "marks.kmeans", Project(app.state.document))
    assert load_project(tmp_path / "marks.kmeans").document.table.aside == app.state.table.aside
    app.choose("What was read…")
    dialog = app.find("what_was_read", QDialog)
    click_row(qtbot, dialog.rows, 1)
    qtbot.mouseClick(dialog.bring_back, Qt.MouseButton.LeftButton)
    assert app.state.table.columns[2].values().tolist() == [75, 55, 126, 90]
    assert [row[0] for row in listed(dialog.rows)] == ["1"]
    app.state.undo.undo()
    assert app.state.table.columns[2].values().tolist() == [75, 55, 90]
    assert [row[0] for row in listed(dialog.rows)] == ["1", "5"]
