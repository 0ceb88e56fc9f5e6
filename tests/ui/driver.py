"""Works the main window as a person would: by its buttons, menus and keys."""

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QMenu, QMessageBox, QPushButton, QToolBar

from kmeans_gui.ui import open_window

LEFT = Qt.MouseButton.LeftButton
STUDENTS_CSV = "Student,Coursework,Exam\nAnn,100,100\nBo,200,100\nCy,400,300\nDi,500,400\n"


class App:
    def __init__(self, qtbot, monkeypatch, path=None):
        self.qtbot = qtbot
        self._monkeypatch = monkeypatch
        self.window = open_window(path)
        self.window.resize(1280, 720)
        self.controller = self.window.controller
        self.state = self.window.state
        self.activate()
        self.settle()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def settle(self):
        self.qtbot.waitUntil(lambda: self.state.tasks.idle and not self.window.views.stepper.playing, timeout=600_000)

    def find(self, name, kind=QObject):
        found = self.window.findChild(kind, name)
        assert found is not None, name
        return found

    @property
    def status(self):
        return self.find("status").text()

    @property
    def notices(self):
        bars = [bar for bar in self.window.findChildren(QObject, "notice") if not bar.isHidden()]
        return " ".join(bar.findChild(QLabel).text() for bar in bars)

    def cells(self):
        return [list(row) for row in zip(*(column.cells for column in self.state.table.columns), strict=True)]

    def button(self, name):
        [bar] = [bar for bar in self.window.findChildren(QToolBar) if bar.isVisible()]
        return bar.widgetForAction(self.find(name, QAction))

    def press(self, *names):
        """Click buttons of the tool bar."""
        for name in names:
            assert self.button(name).isEnabled(), name
            QTest.mouseClick(self.button(name), LEFT)
            self.settle()

    def click(self, label):
        """Click the push button with this label."""
        [button] = [b for b in self.window.findChildren(QPushButton) if b.isVisible() and b.text() == label]
        QTest.mouseClick(button, LEFT)
        self.settle()

    def keys(self, sequence):
        self.activate()
        QTest.keySequence(self.window.focusWidget() or self.window, sequence)
        self.settle()

    def choose(self, label):
        """Click the menu entry with this label."""
        [(menu, action)] = [
            (menu, action)
            for menu in self.window.menuBar().findChildren(QMenu)
            for action in menu.actions()
            if action.text() == label
        ]
        menu.popup(QPoint(0, 0))
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.settle()

    def click_plot(self, across, down):
        viewport = self.find("plot").viewport()
        QTest.mouseClick(viewport, LEFT, pos=QPoint(int(viewport.width() * across), int(viewport.height() * down)))
        self.settle()

    def pick_file(self, path):
        """What the next file dialogs will answer."""
        for dialog in ("getOpenFileName", "getSaveFileName"):
            self._monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))

    @property
    def question(self):
        return next((box for box in self.window.findChildren(QMessageBox) if box.isVisible()), None)

    def answer(self, button):
        QTest.mouseClick(self.question.button(getattr(QMessageBox.StandardButton, button)), LEFT)
        self.settle()
