import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QApplication

from kmeans_gui.data.document import Document
from kmeans_gui.data.finding import matching_rows
from kmeans_gui.data.table import Column, Table
from tests.ui.support import four_students, settle
from tests.ui.table.test_view import CTRL, Key, cells, click, enter, large_table, shown


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("ÉMILE", [0]),
        ("张", [1]),
        ("5 bo", [2]),
        ("５９。５", [1]),
        ("(b", [2]),
        ("final mark<60", [1, 2]),
        ("Final mark 》= 59.5；张", [1]),
        ("final mark=5", [2]),
        ("final mark=", [3]),
        ("final mark=absent", [3]),
        ("final mark<", [0, 1, 2, 3]),
        ("name!=émile", [1, 2, 3]),
        ("a=b", [3]),
    ],
)
def test_what_a_query_finds(query, rows):
    columns = [
        Column.of_text("Name", ["Émile", "张三", "Bo (b)", "a=b"]),
        Column.of_numbers("Final mark", ["100", "59.5", "5", "absent"]),
    ]
    assert np.flatnonzero(matching_rows(query, columns)).tolist() == rows


def test_ctrl_f_narrows_the_table_and_escape_brings_it_back(students):
    view = students.find("table")
    students.press("run")
    students.keys("Ctrl+F")
    students.qtbot.keyClicks(QApplication.focusWidget(), "cluster=2")
    assert shown(view, 0) == ["Cy", "Di"]
    assert view.model().headerData(0, Qt.Orientation.Vertical) == "3"
    students.keys("Esc")
    assert shown(view, 0) == ["Ann", "Bo", "Cy", "Di"]
    students.find("find").setText("Bo")
    students.choose("Blobs")
    assert (students.find("find").text(), view.model().rowCount()) == ("", 240)


@pytest.fixture
def narrowed(view):
    view.model().sort(1, Qt.SortOrder.DescendingOrder)
    view.model().find("400")
    assert shown(view, 0) == ["Di", "Cy"]
    return view


def test_an_edited_row_stays_on_show_and_a_new_one_joins_it(qtbot, narrowed, controller):
    enter(qtbot, narrowed, 0, 2, "7")
    narrowed.add_row()
    assert cells(controller, 2) == ["100", "100", "300", "7", ""]
    assert shown(narrowed, 0) == ["Di", "Cy", ""]


def test_a_paste_fills_the_rows_on_show_and_no_more(qtbot, narrowed, controller, said):
    click(qtbot, narrowed, 0, 2)
    for text in ("1\n2\n", "7\n8\n9\n"):
        QApplication.clipboard().setText(text)
        qtbot.keyClick(narrowed, Key.Key_V, CTRL)
        assert cells(controller, 2) == ["100", "100", "2", "1"]
    assert "Find shows only 2" in said[0]


@pytest.mark.parametrize("key", [Key.Key_Delete, Key.Key_Backspace])
def test_hidden_rows_are_neither_selected_nor_copied_nor_deleted(qtbot, narrowed, controller, said, key):
    narrowed.selectAll()
    assert controller.state.selected.tolist() == [False, False, True, True]
    controller.state.select([0, 2])  # as on the plot
    narrowed.copy()
    assert QApplication.clipboard().text().split() == ["Cy", "400", "300"]
    qtbot.keyClick(narrowed, key)
    assert cells(controller, 0) == ["Ann", "Bo", "Di"]
    assert "kept: 1" in said[0]
    assert shown(narrowed, 0) == ["Di"]
    controller.state.undo.undo()
    assert shown(narrowed, 0) == ["Di", "Cy"]


def test_a_large_table_is_searched_on_a_worker_and_the_last_query_wins(qtbot, view, controller):
    table, values = large_table(60_000)
    controller.state.load(Document(table))
    for query in ("1", "12", "1234"):
        view.model().find(query)
    assert view.model().rowCount() == 60_000
    settle(qtbot, controller)
    assert shown(view, 0) == [str(value) for value in values if "1234" in str(value)]


def test_the_model_keeps_qts_rules(qtbot, qtlog, view, controller):
    model = view.model()
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, view)
    for act in (
        controller.run,
        lambda: model.find("400"),
        lambda: model.sort(1),
        view.add_row,
        lambda: controller.set_method("dbscan"),
        lambda: view.add_column(True),
        lambda: model.find("nobody"),
        controller.state.undo.undo,
        view.transpose,
        lambda: controller.state.load(Document(Table.blank())),
        lambda: controller.state.load(Document(four_students())),
    ):
        act()
        settle(qtbot, controller)
    assert [record.message for record in qtlog.records if "FAIL" in record.message] == []
