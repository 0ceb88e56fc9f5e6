import csv

from PySide6.QtCore import Qt

from kmeans_gui.data.table import Column, Table


def settle(qtbot, controller):
    """Wait until no work is left. The first use of a kernel compiles it, hence the long limit."""
    qtbot.waitUntil(lambda: controller.state.tasks.idle, timeout=300_000)


def four_students():
    return Table.of(
        [
            Column.of_text("Student", ["Ann", "Bo", "Cy", "Di"]),
            Column.of_numbers("Coursework", ["100", "200", "400", "500"]),
            Column.of_numbers("Exam", ["100", "100", "300", "400"]),
        ],
        name_column=0,
    )


def headings(app):
    model = app.find("table").model()
    return [model.headerData(column, Qt.Orientation.Horizontal) for column in range(model.columnCount())]


def read_csv(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))
