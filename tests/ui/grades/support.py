import re
import zlib

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.driver import LEFT


class Teacher:
    """Works the Grades panel of a real window with mouse and keys."""

    def __init__(self, app):
        self.app, self.state = app, app.state
        self.panel = app.window.show_panel("grades")
        app.settle()

    @property
    def headline(self):
        return self.panel.summary.headline.text()

    def column(self, name):
        [column] = [column for column in self.panel.table_results.columns() if column.name == name]
        return [column.text(row) for row in range(len(self.state.table))]

    def click(self, widget):
        assert widget.isVisible()
        QTest.mouseClick(
            widget, LEFT, pos=widget.rect().center() if widget.width() < 150 else widget.rect().center() / 8
        )
        self.app.settle()

    def click_cell(self, view, row, column):
        index = view.model().index(row, column)
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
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

    def type_score(self, row, column, text, enter=True):
        self.click_cell(self.panel.scores.view, row, column)
        self.type(QApplication.focusWidget(), text, enter)

    def step_down(self, box):
        QTest.keyClick(box, Qt.Key.Key_Down)
        self.app.settle()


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
