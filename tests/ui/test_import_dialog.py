import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QListWidget, QPushButton, QTableView

from kmeans_gui.files.options import ReadOptions
from kmeans_gui.files.reading import read_table
from kmeans_gui.ui.basics.widgets import Problem
from kmeans_gui.ui.dialogs.import_dialog import ImportDialog
from tests.files.support import GRADEBOOKS, used, values, workbook
from tests.ui.support import settle


class User:
    def __init__(self, qtbot, controller, path):
        self.qtbot, self.controller = qtbot, controller
        self.dialog = ImportDialog(controller.state, path, ReadOptions())
        qtbot.addWidget(self.dialog)
        self.dialog.show()
        self.sheet = self.dialog.findChild(QTableView).model()
        self.columns = self.dialog.findChild(QListWidget, "columns")
        self.problem = self.dialog.findChild(Problem)
        settle(qtbot, controller)

    def box(self, option):
        return self.dialog.findChild(QComboBox, option)

    def press(self, widget, *keys):
        for key in keys:
            self.qtbot.keyClick(widget, key)
            settle(self.qtbot, self.controller)

    def choose(self, option, value):
        box = self.box(option)
        self.press(box, Qt.Key.Key_Home, *[Qt.Key.Key_Down] * box.findData(value))

    def click(self, text):
        button = next(button for button in self.dialog.findChildren(QPushButton) if button.text() == text)
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        settle(self.qtbot, self.controller)
        return self.dialog.result() == QDialog.DialogCode.Accepted

    def listed(self):
        return [self.columns.item(row).text() for row in range(self.columns.count())]


@pytest.fixture
def open_dialog(qtbot, controller):
    return lambda path: User(qtbot, controller, path)


def test_it_shows_what_was_decided_and_a_column_can_be_dropped(open_dialog):
    path = GRADEBOOKS / "zh_gbk_title_footer.csv"
    user = open_dialog(path)
    assert user.box("encoding").currentText() == "Automatic: Simplified Chinese (GBK)"
    assert user.listed() == ["学号 (an id)", "姓名 (text)", "语文", "数学", "英语"]
    fonts = [user.sheet.index(row, 0).data(Qt.ItemDataRole.FontRole) for row in range(8)]
    assert [row for row, font in enumerate(fonts) if font.bold()] == [2]
    assert [row for row, font in enumerate(fonts) if font.italic()] == [0, 1, 7]
    user.columns.setCurrentRow(0)
    user.press(user.columns, Qt.Key.Key_End, Qt.Key.Key_Space, Qt.Key.Key_Up, Qt.Key.Key_Space)
    assert user.click("Open")
    assert used(read_table(path, user.dialog.options)) == ["语文"]


def test_an_ambiguous_file_opens_only_once_it_is_settled(open_dialog, tmp_path):
    path = tmp_path / "prices.csv"
    path.write_text("a;b\n1.234;5\n2.000;2\n")
    user = open_dialog(path)
    assert "decimal mark" in user.problem.text()
    assert user.sheet.index(1, 0).data() == "1.234"
    assert not user.click("Open")
    user.choose("decimal", ",")
    assert not user.problem.isVisible()
    assert user.click("Open")
    assert values(read_table(path, user.dialog.options)) == [[1234, 5], [2000, 2]]


def test_the_preview_follows_separator_encoding_and_header_and_can_be_reset(open_dialog):
    user = open_dialog(GRADEBOOKS / "tw_big5.csv")
    user.choose("name_column", "學號")
    user.choose("separator", ";")
    assert (user.sheet.columnCount(), user.problem.text()) == (1, "")
    user.choose("encoding", "utf_8")
    assert "not valid" in user.problem.text()
    user.click("Reset")
    assert user.sheet.columnCount() == 6
    user.choose("header_row", 3)
    assert user.listed()[3] == "78"
    assert user.dialog.options == ReadOptions(header_row=3)


def test_a_workbook_offers_its_sheets(open_dialog, tmp_path):
    rows = [[1, 2], [3, 5], [4, 9]]
    user = open_dialog(workbook(tmp_path / "two.xlsx", First=[["a", "b"], *rows], Second=[["c", "d"], *rows], Empty=[]))
    assert user.box("sheet").isVisible()
    assert not user.box("separator").isVisible()
    user.choose("sheet", "Empty")
    assert "empty" in user.problem.text()
    user.choose("sheet", "Second")
    assert user.listed() == ["c", "d"]


def test_only_the_first_rows_of_a_long_file_are_read(open_dialog, tmp_path):
    path = tmp_path / "long.csv"
    path.write_text("x,y\n" + "1,2\n" * 100_000)
    user = open_dialog(path)
    assert (user.sheet.rowCount(), user.listed()) == (2000, ["x", "y"])
