"""What is painted is a whole number, or plainly none."""

import pytest
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from kmeans_gui.data.document import Document
from kmeans_gui.data.table import Column, Table
from kmeans_gui.ui.table.pinned import PinnedColumns
from kmeans_gui.ui.table.results import ResultColumn, Results
from tests.ui.support import settle


@pytest.fixture
def painted(view, monkeypatch):
    """Paints the cells, and gives each text with the x of its two ends in the viewport."""
    texts, draw = [], QPainter.drawText

    def record(painter, room, alignment, text):
        width = painter.fontMetrics().horizontalAdvance(text)
        texts.append((text, room.right() - width, room.right()))
        draw(painter, room, alignment, text)

    def paint():
        QApplication.processEvents()
        texts.clear()
        with monkeypatch.context() as patch:
            patch.setattr(QPainter, "drawText", record)
            view.viewport().grab()
        return texts

    return paint


def test_no_edge_and_no_pinned_column_cuts_a_number(qtbot, view, controller, painted):
    marks = [Column.of_numbers(f"c{n}", ["1239.125"]) for n in range(12)]
    table = Table.of([Column.of_text("Name", ["Ann"]), *marks], name_column=0)
    controller.state.load(Document(table))
    results = Results(controller.state, view)
    view.show_results(results)
    results.show(table, [ResultColumn.of(Column.of_text("Result", ["pass"]), pinned=True)])
    names, result = view.findChildren(PinnedColumns)
    seen = set()
    for scrolled in range(0, 150, 3):
        view.horizontalScrollBar().setValue(scrolled)
        assert (names.isVisible(), result.isVisible()) == (scrolled > 0, True)
        for text, left, right in painted():
            seen.add(text)
            if text[:1].isdigit():
                assert text == "1239.125"
                assert names.covered <= left < right < view.viewport().width() - result.covered
    assert {"1239.125", "…"} <= seen


def test_a_column_grows_for_a_long_number_far_down(qtbot, view, controller, painted):
    long = "-1234567.890123456789012345"
    controller.state.load(Document(Table.of([Column.of_numbers(name, ["1"] * 99 + [long]) for name in "xyz"])))
    settle(qtbot, controller)
    view.scrollToBottom()
    painted()
    assert long in [text for text, _, _ in painted()]


def test_the_table_asks_for_just_the_width_that_it_needs(qtbot, view):
    view.resize(view.sizeHint().width(), 80)
    qtbot.waitUntil(view.verticalScrollBar().isVisible)
    assert view.horizontalScrollBar().maximum() == 0
    view.resize(view.sizeHint().width() - 10, 80)
    qtbot.waitUntil(view.horizontalScrollBar().isVisible)
