import re
import zlib

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QLabel, QPushButton, QScrollArea

from kmeans_gui.text import tr
from kmeans_gui.ui.grades.scores_model import NAME
from tests.ui.driver import LEFT


class Teacher:
    """Works the Grades page of a real window with mouse and keys. Labels are given in English."""

    def __init__(self, app):
        self.app, self.state = app, app.state
        self.panel = app.window.show_panel("grades")
        self.scheme = self.panel.scheme
        app.settle()

    @property
    def headline(self):
        return self.panel.summary.headline.text()

    @property
    def asked(self):
        return " ".join(label.text() for label in self.panel.prompts.findChildren(QLabel) if label.isVisible())

    @property
    def dialog(self):
        [dialog] = [dialog for dialog in self.panel.findChildren(QDialog) if dialog.isVisible()]
        return dialog

    def column(self, name):
        [column] = [column for column in self.panel.table_results.columns() if column.name == tr(name)]
        return [column.text(row) for row in range(len(self.state.table))]

    def press(self, label, **fields):
        buttons = self.panel.findChildren(QPushButton)
        self.click(next(each for each in buttons if each.isVisible() and each.text() == tr(label, **fields)))
        QApplication.processEvents()

    def click(self, widget):
        QApplication.processEvents()
        assert widget.isVisible()
        for frame in self.panel.findChildren(QScrollArea):
            if frame.isAncestorOf(widget):
                frame.ensureWidgetVisible(widget)
        middle = widget.rect().center()
        QTest.mouseClick(widget, LEFT, pos=QPoint(8, middle.y()) if isinstance(widget, QCheckBox) else middle)
        self.app.settle()

    def open_tab(self, title):
        bar = self.panel.tabs.tabBar()
        [place] = [place for place in range(bar.count()) if bar.tabText(place) == tr(title)]
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(place).center())
        self.app.settle()

    def click_cell(self, view, row, column=0):
        QApplication.processEvents()
        index = view.model().index(row, column)
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
        self.app.settle()

    def choose(self, box, label, **fields):
        self.click(box)
        place = box.findText(tr(label, **fields))
        assert place >= 0
        QTest.keyClick(box.view(), Qt.Key.Key_Home)
        for key in [Qt.Key.Key_Down] * place + [Qt.Key.Key_Return]:
            QTest.keyClick(box.view(), key)
        self.app.activate()
        self.app.settle()

    def choose_from_menu(self, button, label):
        [action] = [action for action in button.menu().actions() if action.text() == tr(label)]
        assert button.isVisible()
        button.menu().popup(QPoint(0, 0))
        QTest.mouseClick(button.menu(), LEFT, pos=button.menu().actionGeometry(action).center())
        self.app.settle()

    def type(self, widget, text, enter=True):
        widget.setFocus()
        widget.selectAll()
        QTest.keyClick(widget, Qt.Key.Key_Delete)
        QTest.keyClicks(widget, text)
        if enter:
            QTest.keyClick(widget, Qt.Key.Key_Return)
        QApplication.processEvents()
        self.app.settle()

    def click_score(self, name, field=NAME):
        view = self.scheme.scores.view
        self.app.activate()
        self.click_cell(view, [row[NAME] for row in shown(view)].index(name), field)

    def type_score(self, name, field, text, enter=True):
        self.click_score(name, field)
        self.type(QApplication.focusWidget(), text, enter)

    def save(self, path, act):
        """Does what opens a file dialog, answers it, and waits for the file."""
        self.app.pick_file(path)
        act()
        self.app.qtbot.waitUntil(lambda: path.name in self.app.notices, timeout=60_000)
        return path


def shown(view):
    model = view.model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


def pdf_pages(data):
    """The text that each page draws, a line for each run of glyphs, read back through the fonts' Unicode maps."""
    objects = {int(n): body for n, body in re.findall(rb"(\d+) 0 obj(.*?)endobj", data, re.S)}

    def stream(number):
        head, body = re.match(rb"(.*?)stream\r?\n(.*)endstream", objects[int(number)], re.S).groups()
        return zlib.decompressobj().decompress(body) if b"FlateDecode" in head else body

    def characters(font):
        mapping = stream(re.search(rb"/ToUnicode (\d+)", objects[int(font)])[1]).partition(b"beginbfrange")[2]
        found = {}
        for first, last, codes in re.findall(rb"<(\w+)> <(\w+)> (\[.*?\]|<\w+>)", mapping, re.S):
            codes = [int(code, 16) for code in re.findall(rb"<(\w+)>", codes)]
            for step, glyph in enumerate(range(int(first, 16), int(last, 16) + 1)):
                found[glyph] = chr(codes[step] if len(codes) > 1 else codes[0] + step)
        return found

    fonts, pages = {}, []
    for body in objects.values():
        if re.search(rb"/Type /Page\s", body):
            runs = []
            for font, run in re.findall(
                rb"/F(\d+) [\d.]+ Tf(.*?)ET", stream(re.search(rb"/Contents (\d+)", body)[1]), re.S
            ):
                known = fonts.get(font) or fonts.setdefault(font, characters(font))
                runs.append("".join(known[int(glyph, 16)] for glyph in re.findall(rb"<(\w+)> Tj", run)))
            pages.append("\n".join(runs).replace("\t", " "))
    return pages
