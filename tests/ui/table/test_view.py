from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QMenu

from kmeans_gui.data import edits
from kmeans_gui.data.document import Document
from kmeans_gui.data.table import Column, Table
from kmeans_gui.ui.basics.widgets import Problem
from kmeans_gui.ui.table.pinned import PinnedColumns
from kmeans_gui.ui.table.results import ResultColumn, Results
from kmeans_gui.ui.work.tasks import Queue
from tests.ui.support import settle

LEFT, CTRL, SHIFT = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
Key, Role = Qt.Key, Qt.ItemDataRole


def click(qtbot, view, row, column, modifier=Qt.KeyboardModifier.NoModifier):
    qtbot.mouseClick(view.viewport(), LEFT, modifier, view.visualRect(view.model().index(row, column)).center())


def click_header(qtbot, view, column):
    at = QPoint(view.columnViewportPosition(column) + view.columnWidth(column) // 2, 10)
    qtbot.mouseClick(view.horizontalHeader().viewport(), LEFT, pos=at)


def enter(qtbot, view, row, column, text):
    click(qtbot, view, row, column)
    qtbot.keyClick(view, Key.Key_F2)
    editor = view.indexWidget(view.currentIndex())
    qtbot.keyClick(editor, Key.Key_Backspace)
    qtbot.keyClicks(editor, text)
    qtbot.keyClick(editor, Key.Key_Return)
    QApplication.processEvents()
    return editor


def shown(view, column, role=Role.DisplayRole):
    return [view.model().index(row, column).data(role) for row in range(view.model().rowCount())]


def cells(controller, column):
    return controller.state.table.columns[column].cells.to_list()


def problems(widget):
    return [label.text() for label in widget.findChildren(Problem) if label.isVisible()]


def choose(menu, title):
    next(action for action in menu.actions() if action.text() == title).trigger()


def large_table(rows):
    values = np.random.default_rng(0).permutation(rows)
    return Table.of([Column.of_numbers(name, pl.Series(values).cast(pl.String)) for name in "xy"]), values


def test_typing_changes_a_cell_moves_down_and_can_be_undone(qtbot, view, controller):
    enter(qtbot, view, 1, 2, "150")
    assert cells(controller, 2) == ["100", "150", "300", "400"]
    assert view.currentIndex().row() == 2
    controller.state.undo.undo()
    assert shown(view, 2) == ["100", "100", "300", "400"]


def test_a_double_click_below_the_rows_adds_one_to_type_in(qtbot, view, controller):
    qtbot.mouseDClick(view.viewport(), LEFT, pos=QPoint(30, 300))
    for cell in ("Ed", "7", "8"):
        qtbot.keyClicks(QApplication.focusWidget(), cell)
        qtbot.keyClick(QApplication.focusWidget(), Key.Key_Tab)
    assert [cells(controller, column)[4] for column in range(3)] == ["Ed", "7", "8"]


def test_an_invalid_entry_keeps_its_editor_and_says_why(qtbot, view, controller):
    editor = enter(qtbot, view, 1, 2, "1o0")
    assert editor.isVisible()
    assert editor.text() == "1o0"
    assert "“1o0” is not a number" in problems(view)[0]
    assert controller.state.undo.count() == 0
    qtbot.keyClick(editor, Key.Key_Escape)
    assert not editor.isVisible()
    assert not problems(view)


def test_leaving_an_invalid_entry_keeps_the_old_value_and_says_so(qtbot, view, controller, said):
    enter(qtbot, view, 1, 2, "1o0")
    click(qtbot, view, 0, 0)
    assert cells(controller, 2)[1] == "100"
    assert "not a number" in said[0]
    assert not problems(view)
    enter(qtbot, view, 1, 2, "7")
    assert cells(controller, 2)[1] == "7"


def test_a_result_that_arrives_leaves_what_is_being_typed(qtbot, view, controller):
    click(qtbot, view, 0, 1)
    qtbot.keyClick(view, Key.Key_4)
    controller.run()
    settle(qtbot, controller)
    assert view.indexWidget(view.currentIndex()).text() == "4"


def test_cluster_and_distance_are_shown_and_never_stale(qtbot, view, controller):
    controller.run()
    settle(qtbot, controller)
    assert (shown(view, 3), shown(view, 4)) == (["1", "1", "2", "2"], ["50", "50", "70.71", "70.71"])
    marker = shown(view, 3, Role.DecorationRole)[2].pixmap(48).toImage()
    assert marker.pixelColor(24, 24) == controller.state.theme.colour(1)
    controller.name_cluster(1, "High")
    assert shown(view, 3)[2] == "High"
    controller.state.edit("", edits.set_cells(controller.state.table, [1], {1: ["900"]}))
    assert shown(view, 3) == shown(view, 4) == [""] * 4


def test_a_row_without_a_value_is_greyed_with_the_reason(qtbot, view, controller):
    enter(qtbot, view, 2, 2, "absent")
    controller.run()
    settle(qtbot, controller)
    assert shown(view, 3) == ["1", "1", "Left out", "2"]
    assert shown(view, 4) == ["50", "50", "", "0"]
    assert [ink is not None for ink in shown(view, 0, Role.ForegroundRole)] == [False, False, True, False]
    assert "Exam has no value: absent" in shown(view, 0, Role.ToolTipRole)[2]


def test_the_top_row_of_a_sorted_table_is_the_one_edited(qtbot, view, controller):
    click_header(qtbot, view, 2)
    assert shown(view, 0) == ["Ann", "Bo", "Cy", "Di"]
    click_header(qtbot, view, 2)
    assert shown(view, 0) == ["Di", "Cy", "Ann", "Bo"]
    assert not controller.state.selected.any()
    enter(qtbot, view, 0, 2, "5")
    assert cells(controller, 2) == ["100", "100", "300", "5"]
    assert shown(view, 0) == ["Di", "Cy", "Ann", "Bo"]


def test_a_sort_puts_blanks_last_and_outlasts_deleting_adding_and_undoing(qtbot, view, controller):
    enter(qtbot, view, 0, 1, "")
    for order, names in ((Qt.SortOrder.AscendingOrder, "Bo Cy Di Ann"), (Qt.SortOrder.DescendingOrder, "Di Cy Bo Ann")):
        view.model().sort(1, order)
        assert shown(view, 0) == names.split()
    click(qtbot, view, 1, 0)
    view.delete_rows()
    view.add_row()
    assert shown(view, 0) == ["Di", "Bo", "Ann", ""]
    assert view.currentIndex().row() == 3
    controller.state.undo.undo()
    controller.state.undo.undo()
    assert shown(view, 0) == ["Di", "Cy", "Bo", "Ann"]
    choose(view.column_menu(), "Original order")
    assert shown(view, 0) == ["Ann", "Bo", "Cy", "Di"]


def test_selection_is_linked_both_ways_through_a_sort(qtbot, view, controller):
    view.model().sort(1, Qt.SortOrder.DescendingOrder)
    click(qtbot, view, 0, 1)
    click(qtbot, view, 2, 1, CTRL)
    assert controller.state.selected.tolist() == [False, True, False, True]
    controller.state.select([0])
    assert [index.row() for index in view.selectionModel().selectedRows()] == [3]


def test_copy_gives_what_a_spreadsheet_takes(qtbot, view, controller):
    controller.state.edit("", edits.set_cells(controller.state.table, [0, 1], {0: ['A "1"\tb', "=1+1"], 1: ["-5", ""]}))
    click(qtbot, view, 0, 0)
    click(qtbot, view, 1, 1, SHIFT)
    qtbot.keyClick(view, Key.Key_C, CTRL)
    assert QApplication.clipboard().text() == '"A ""1""\tb"\t-5\n\'=1+1\t\n'
    view.copy(with_header=True)
    assert QApplication.clipboard().text().startswith("Student\tCoursework\n")


def test_rows_copied_with_their_results_paste_back_as_they_were(qtbot, view, controller):
    controller.state.edit("", edits.set_cells(controller.state.table, [3], {0: ["=Di"]}))
    controller.run()
    settle(qtbot, controller)
    controller.state.select([0, 3])
    view.copy()
    assert QApplication.clipboard().text().startswith("Ann\t100\t100\t1\t50")
    controller.state.select([])
    view.paste()
    assert controller.state.table.names == ["Student", "Coursework", "Exam"]
    assert cells(controller, 0)[4:] == ["Ann", "=Di"]


def test_paste_follows_the_rows_as_shown_and_is_one_undo(qtbot, view, controller):
    view.model().sort(1, Qt.SortOrder.DescendingOrder)
    click(qtbot, view, 2, 1)
    QApplication.clipboard().setText("1\t2\r\n3\t4\r\n5\t6\r\n")
    qtbot.keyClick(view, Key.Key_V, CTRL)
    assert cells(controller, 1) == ["3", "1", "400", "500", "5"]
    assert controller.state.undo.count() == 1


@pytest.mark.parametrize(
    ("column", "text", "expected"),
    [(0, "Lee, Ann\nKim; Bo\n", ["Lee, Ann", "Kim; Bo", "Cy", "Di"]), (2, "7\n\n9\n", ["7", "", "9", "400"])],
)
def test_one_pasted_column_is_not_split_or_closed_up(qtbot, view, controller, column, text, expected):
    click(qtbot, view, 0, column)
    QApplication.clipboard().setText(text)
    view.paste()
    assert cells(controller, column) == expected


def test_decimal_commas_paste_as_one_column_and_lines_of_csv_as_several(qtbot, view, controller):
    for decimal, text, expected in (
        (",", "1,5\n2,25\n", [["1,5", "2,25"], ["3", "4"]]),
        (".", "1.5,5\n2,2.5\n", [["1.5", "2"], ["5", "2.5"]]),
    ):
        controller.state.load(Document(Table.of([Column.of_numbers(name, "34", decimal) for name in "xy"])))
        click(qtbot, view, 0, 0)
        QApplication.clipboard().setText(text)
        view.paste()
        assert [cells(controller, 0), cells(controller, 1)] == expected


def test_one_cell_fills_the_selection_and_a_bad_one_changes_nothing(qtbot, view, controller, said):
    click(qtbot, view, 0, 1)
    click(qtbot, view, 2, 1, SHIFT)
    click(qtbot, view, 3, 2, CTRL)
    for text in ("0\n", "zero"):
        QApplication.clipboard().setText(text)
        view.paste()
        assert (cells(controller, 1), cells(controller, 2)) == (["0", "0", "0", "500"], ["100", "100", "300", "0"])
    assert "“zero” is not a number" in said[0]


@pytest.mark.parametrize("header", ["", "Who\tA\tB\n"])
def test_a_paste_into_an_empty_table_is_read_like_a_file(qtbot, view, controller, header):
    controller.state.load(Document())
    QApplication.clipboard().setText(header + "Ann\t1\t2\nBo\t3\t4\nCy\t5\t7\n")
    view.paste()
    settle(qtbot, controller)
    assert [cells(controller, column) for column in (0, 2)] == [["Ann", "Bo", "Cy"], ["2", "4", "7"]]
    assert [column.used for column in controller.state.table.columns] == [False, True, True]
    controller.state.undo.undo()
    assert controller.state.table.names == ["x", "y"]


def test_delete_clears_cells_but_removes_whole_rows(qtbot, view, controller):
    click(qtbot, view, 0, 1)
    qtbot.keyClick(view, Key.Key_Delete)
    assert cells(controller, 1) == ["", "200", "400", "500"]
    qtbot.mouseClick(view.verticalHeader().viewport(), LEFT, pos=QPoint(5, view.rowViewportPosition(1) + 5))
    qtbot.keyClick(view, Key.Key_X, CTRL)
    assert cells(controller, 0) == ["Ann", "Cy", "Di"]
    assert QApplication.clipboard().text().startswith("Bo\t200\t100")


def test_the_column_menu_sets_roles_and_the_header_tells_them(qtbot, view, controller):
    def tip(column):
        return view.model().headerData(column, Qt.Orientation.Horizontal, Role.ToolTipRole)

    assert "names the points" in tip(0)
    assert "A feature" in tip(2)
    click(qtbot, view, 0, 2)
    choose(view.column_menu(), "Use as a feature")
    choose(view.column_menu(), "Use to name the points")
    assert "Not used" in tip(2)
    assert controller.state.table.row_name(3) == "400"
    choose(view.column_menu(), "Delete column")
    assert controller.state.table.names == ["Student", "Coursework"]


def test_a_name_that_is_taken_is_refused_in_its_dialog(qtbot, view, controller):
    click(qtbot, view, 0, 2)
    view.rename_column()
    dialog = view.findChild(QDialog)
    field = dialog.findChild(QLineEdit)
    for name, open_after in (("student", True), ("Final", False)):
        field.selectAll()
        qtbot.keyClicks(field, name)
        qtbot.keyClick(field, Key.Key_Return)
        assert dialog.isVisible() == bool(problems(dialog)) == open_after
    assert controller.state.table.names[2] == "Final"


def test_the_context_menu_adds_a_column(view, controller):
    QApplication.sendEvent(view.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(), QPoint()))
    menu = next(menu for menu in view.findChildren(QMenu) if menu.isVisible())
    choose(menu, "Add column of text")
    menu.close()
    assert controller.state.table.names[3] == "Column 4"
    assert view.currentIndex().column() == 3


def test_a_pages_results_take_the_place_of_the_clusters(view, controller):
    columns = [Column.of_numbers("Total", "1234"), Column.of_text("Note", ["", "", "", "top"])]
    results = Results(controller.state)
    view.show_results(results)
    results.show(controller.state.table, [*map(ResultColumn.of, columns)])
    assert shown(view, 4) == ["", "", "", "top"]
    assert not view.model().setData(view.model().index(0, 3), "9")
    view.show_results(None)
    assert shown(view, 4) == [""] * 4


def test_clusters_stay_in_sight_in_a_wide_table(qtbot, view, controller):
    pinned = view.findChildren(PinnedColumns)[-1]
    controller.state.load(Document(Table.of([Column.of_numbers(f"c{n}", "1289") for n in range(30)])))
    controller.run()
    settle(qtbot, controller)
    picture = view.grab(pinned.geometry()).toImage()
    colours = {picture.pixelColor(x, y).name() for x in range(picture.width()) for y in range(130)}
    assert set(controller.state.theme.clusters[:2]) <= colours
    click(qtbot, view, 0, 0)
    for _ in range(12):
        qtbot.keyClick(view, Key.Key_Right)
        assert view.visualRect(view.currentIndex()).right() < pinned.x() - view.viewport().x()


def test_a_very_wide_table_is_edited_on_a_worker_and_reaches_its_last_column(qtbot, view, controller):
    column = Column.of_numbers("", ["1", "2", "3"])
    controller.state.load(Document(Table.of([replace(column, name=f"c{n}") for n in range(2000)])))
    controller.state.select([1])
    view.delete_rows()
    assert len(controller.state.table) == 3
    settle(qtbot, controller)
    view.scrollTo(view.model().index(1, 1999))
    enter(qtbot, view, 1, 1999, "7")
    assert cells(controller, 1999) == ["1", "7"]


def test_a_large_table_sorts_and_deletes_scattered_rows_on_a_worker(qtbot, view, controller):
    table, values = large_table(60_000)
    controller.state.load(Document(table))
    click_header(qtbot, view, 0)
    assert controller.state.tasks.pending(Queue("sort"))
    settle(qtbot, controller)
    controller.state.select(values % 2 == 0)
    assert [view.model().index(row, 0).data(Role.BackgroundRole) is not None for row in (0, 1)] == [True, False]
    qtbot.keyClick(view, Key.Key_Delete)
    settle(qtbot, controller)
    assert [view.model().index(row, 0).data() for row in range(3)] == ["1", "3", "5"]
    view.selectAll()
    assert controller.state.selected.sum() == 30_000


def test_a_slow_paste_never_overwrites_a_later_edit(qtbot, view, controller, said):
    QApplication.clipboard().setText("Ed\t1\t2\n" * 5000)
    view.paste()
    view.model().setData(view.model().index(0, 0), "Anna")
    settle(qtbot, controller)
    assert cells(controller, 0) == ["Anna", "Bo", "Cy", "Di"]
    assert "table changed" in said[0]


def test_a_script_sets_only_cells_that_exist(view, controller):
    model, table = view.model(), controller.state.table
    assert not model.setData(model.index(99, 1), "1")
    assert controller.state.table is table
    assert model.setData(model.index(0, 1), None)
    assert cells(controller, 1)[0] == ""


def test_a_table_of_text_announces_no_cells_that_it_lacks(qtbot, view, controller):
    controller.state.load(Document(Table.of([Column.of_text("Name", ["Ann", "Bo"])])))
    announced = []
    view.model().dataChanged.connect(lambda first, *_: announced.append(first.isValid()))
    view.show_results(Results(controller.state))
    settle(qtbot, controller)
    assert all(announced)
