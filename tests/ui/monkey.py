"""Somebody who does anything at all in the window, at random, and seldom waits for it."""

import csv
from itertools import count, cycle

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QTabBar,
    QTableView,
    QWidget,
)

from kmeans_gui.engine.methods import METHOD_IDS
from kmeans_gui.ui.basics.corner_menu import CornerMenu
from kmeans_gui.ui.shell.sidebar import PANELS
from tests.ui.driver import LEFT

COMMANDS = (
    "step step step back run run reset play improve undo undo redo select add add brush erase fit add_row delete_rows "
    "start_here compare copy cut paste select_all regions names add_numbers add_text"
)
RARE_COMMANDS = (
    "show_reading show_reading join transpose assign find_the_groups race race present predict predict larger_text "
    "smaller_text show_table show_side find_rows export export_table export_plot report"
)
GRADING_COMMANDS = "undo undo redo add_row delete_rows copy cut paste"
ENTRIES = ["12", "-3.5", "", "1e9", "abc", "缺考", "0", "=1+1", "<b>", "1e400", "55", "2", "100", "70"]
PASTES = ["1\t2\n3\t4\n", "a\tb\n5\t6\n", "7", "x\ty\tz\n1\t2\t3\n", "words only", "", "Bo\t61\nAnn\t48\n"]
CONTROLS = (QAbstractButton, QComboBox, QLineEdit, QAbstractSpinBox, QTabBar, QTableView)


class Monkey:
    def __init__(self, app, rng, grading):
        self.app, self.window, self.rng = app, app.window, rng
        rare = RARE_COMMANDS.split()
        self.rare_commands = cycle(rng.sample(rare, len(rare)))  # so that every seed meets each of them
        self.commands = GRADING_COMMANDS if grading else COMMANDS
        self.moves = [self.type, self.type, self.pick_rows, self.sort, self.find, self.copy_elsewhere]
        self.moves += [
            app.state.tasks.cancel,
            self.rare_command,
            self.rare_command,
            self.rare_command,
            self.use_a_chart,
        ]
        if grading:
            self.moves += [self.command] * 3 + [self.use_the_side] * 14 + [self.show_grades, self.pick_rows] * 2
        else:
            self.moves += [self.command] * 8 + [self.click] * 3 + [self.use_the_side] * 6 + [self.use_the_stage]
            self.moves += [self.drag, self.change_k, self.change_method, self.scrub, self.show_panel, self.show_panel]

    def answer_file_dialogs(self, monkeypatch, folder):
        """Dialogs that would wait for an answer get one at once. Nothing is printed."""
        numbers = count()

        def name_to_save(_parent, _title, _start, filters):
            return str(folder / f"saved{next(numbers)}"), self.rng.choice(filters.split(";;"))

        def file_to_open(*_):
            """A few of the table's rows with one more column, fit to be joined or assigned."""
            path = folder / f"other{next(numbers)}.csv"
            rows = [[*row, self.rng.randint(40, 90)] for row in self.app.cells()[3::-1]]
            with open(path, "w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([[*self.app.state.table.names, "Resit"], *rows])
            return str(path), ""

        monkeypatch.setattr(QFileDialog, "getOpenFileName", file_to_open)
        monkeypatch.setattr(QFileDialog, "getSaveFileName", name_to_save)
        monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.No)
        monkeypatch.setattr(QDialog, "exec", lambda _: 0)
        monkeypatch.setattr("PySide6.QtPrintSupport.QPrintDialog.exec", lambda _: 0)

    def act(self):
        dialog = QApplication.activeModalWidget() or next(filter(QDialog.isVisible, self.dialogs()), None)
        if menu := QApplication.activePopupWidget():
            menu.close()
            if isinstance(menu, QMenu):
                self.choose_from(menu)
        elif dialog and self.rng.random() < 0.15:
            dialog.reject()
        elif dialog and (dialog.isModal() or self.rng.random() < 0.6):
            self.use_a_control(dialog)
        else:
            self.rng.choice(self.moves)()

    def dialogs(self):
        return self.window.findChildren(QDialog)

    def spot(self, widget):
        return QPoint(self.rng.randrange(max(1, widget.width())), self.rng.randrange(max(1, widget.height())))

    def click_in(self, widget, keys=Qt.KeyboardModifier.NoModifier):
        spot = self.spot(widget)
        if widget.isVisible():
            QTest.mouseClick(widget, LEFT, keys, spot)

    def command(self):
        self.window.commands[self.rng.choice(self.commands.split())].trigger()

    def rare_command(self):
        self.window.commands[next(self.rare_commands)].trigger()

    def use_the_side(self):
        self.use_a_control(self.window.views.sidebar)

    def use_the_stage(self):
        self.use_a_control(self.window.views.stage)

    def use_a_chart(self):
        if corners := [each for each in self.window.views.sidebar.findChildren(CornerMenu) if each.isVisible()]:
            self.rng.choice(corners).click()

    def use_a_control(self, holder):
        """Whichever are on show, so that a new one is tried with no change here."""
        controls = [w for w in holder.findChildren(QWidget) if isinstance(w, CONTROLS) and w.isVisible()]
        control = self.rng.choice([each for each in controls if each.isEnabled()] or [None])
        if isinstance(control, QAbstractButton):
            if menu := getattr(control, "menu", lambda: None)():
                self.choose_from(menu)
            else:
                middle = control.rect().center()
                QTest.mouseClick(control, LEFT, pos=QPoint(8, middle.y()) if isinstance(control, QCheckBox) else middle)
        elif isinstance(control, QComboBox | QAbstractSpinBox):
            QTest.keyClick(control, self.rng.choice([Qt.Key.Key_Down, Qt.Key.Key_Up]))
        elif isinstance(control, QLineEdit):
            self.enter(control)
        elif isinstance(control, QTableView):
            self.click_in(control.viewport())
            self.type_in(control)
        elif control:
            self.click_in(control)

    def choose_from(self, menu):
        menu.aboutToShow.emit()
        if actions := [action for action in menu.actions() if action.isEnabled() and action.text()]:
            self.rng.choice(actions).trigger()

    def click(self):
        self.click_in(self.app.find("plot").viewport())

    def drag(self):
        viewport = self.app.find("plot").viewport()
        if viewport.isVisible():
            QTest.mousePress(viewport, LEFT, pos=self.spot(viewport))
            QTest.mouseMove(viewport, self.spot(viewport))
            if self.rng.random() < 0.3:
                self.command()
            QTest.mouseRelease(viewport, LEFT, pos=self.spot(viewport))

    def enter(self, editor):
        editor.selectAll()
        editor.insert(self.rng.choice(ENTRIES))
        QTest.keyClick(editor, Qt.Key.Key_Return)

    def type(self):
        self.type_in(self.window.table)

    def type_in(self, table):
        model = table.model()
        if model.rowCount() and model.columnCount() and table.isVisible():
            table.setCurrentIndex(model.index(*map(self.rng.randrange, (model.rowCount(), model.columnCount()))))
            QTest.keyClick(table, Qt.Key.Key_F2)
        if table.state() == QAbstractItemView.State.EditingState and (editors := table.findChildren(QLineEdit)):
            self.enter(editors[-1])
            QApplication.sendPostedEvents()
            if table.state() == QAbstractItemView.State.EditingState:  # the entry was refused
                QTest.keyClick(editors[-1], Qt.Key.Key_Escape)

    def pick_rows(self):
        keys = self.rng.choice([Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier])
        self.click_in(self.window.table.viewport(), keys)

    def sort(self):
        self.click_in(self.window.table.horizontalHeader().viewport())

    def find(self):
        self.app.find("find").setText(self.rng.choice(["", "", "", "1", "x>3", "nobody"]))

    def change_k(self):
        self.app.find("k").setValue(self.rng.randint(1, 6))

    def change_method(self):
        self.app.controller.set_method(self.rng.choice([*METHOD_IDS, *["kmeans"] * 12]))

    def scrub(self):
        self.click_in(self.app.find("timeline"))

    def show_panel(self):
        self.window.commands["show_" + self.rng.choice([*PANELS, "cluster", "clusters"])].trigger()
        if self.rng.random() < 0.5:
            self.window.commands["run"].trigger()  # most panels have little to show before the end

    def show_grades(self):
        self.window.commands["present" if self.window.views.presenting else "show_grades"].trigger()

    def copy_elsewhere(self):
        QGuiApplication.clipboard().setText(self.rng.choice(PASTES))
