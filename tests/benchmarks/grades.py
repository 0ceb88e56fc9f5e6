"""The Grades panel in the real window: python -m tests.benchmarks.grades [50] [100000]

A change is timed until all that follows from it is painted, the resampling and the borderline students included. The
stall is the longest time for which the GUI thread took no events meanwhile. The time is the best of three tries and
the stall the worst; an export is tried once, and cancelled after two seconds.
"""

import itertools
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import polars as pl
from PySide6.QtWidgets import QApplication

from kmeans_gui.data.document import Document
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.warm_up import warm_up
from kmeans_gui.grades.settings import GradeSettings
from kmeans_gui.ui import open_window
from kmeans_gui.ui.grades.dialogs import FormChoices
from kmeans_gui.ui.work import choosers
from tests.benchmarks.harness import duration, print_header, print_row
from tests.benchmarks.session import rest
from tests.benchmarks.window import figures, measure

SIZES = (50, 100_000)


def gradebook(students):
    """One crowd, which takes k-means longer than two groups; three scores, with one cell in 50 an absence."""
    random = np.random.default_rng(0)
    ability = random.normal(57, 14, students)
    columns = [Column.of_text("Name", [f"学生 {number}" for number in range(students)])]
    for name in ("Coursework", "Midterm", "Exam"):
        marks = pl.Series((ability + random.normal(0, 9, students)).clip(0, 100).round(1)).cast(pl.String)
        columns.append(Column.of_numbers(name, marks.scatter(np.flatnonzero(random.random(students) < 0.02), "absent")))
    settings = GradeSettings(full_marks=dict.fromkeys((1, 2, 3), 100))
    return Document(Table.of(columns, name_column=0), grades=settings.to_json())


def timings(window, folder):
    panel, model, turn = window.show_panel("grades"), window.table.model(), itertools.count()
    for name, act in {
        "Change the pass mark": lambda: panel.editor.change("", pass_mark=55 + next(turn)),
        "Select a student": lambda: window.state.select([next(turn)]),
        "Edit a mark": lambda: model.setData(model.index(3, 1), str(next(turn))),
    }.items():
        yield name, figures(window, act)
    for place in range(1, panel.tabs.count()):
        yield f"Open {panel.tabs.tabText(place)}", measure(window, partial(panel.tabs.setCurrentIndex, place))
    form = partial(panel.handing_in.make_form, FormChoices(), ".pdf")
    for name, act in (("CSV", panel.export_results), ("xlsx", panel.export_results), ("PDF", form)):
        choosers.ask_to_save = lambda *_, name=name: folder / f"out.{name.lower()}"
        yield f"Export {name}", measure(window, act)


def main(wanted, folder):
    warm_up()  # as the window does by itself, soon after it opens
    window = open_window()
    window.resize(1280, 720)
    print_header("Students", "Action", "Time", "Stall")
    for students in SIZES:
        if not wanted or str(students) in wanted:
            window.state.load(gradebook(students))
            rest(window)
            for name, (seconds, stall, _) in timings(window, folder):
                print_row(
                    f"{students:,}", name, "cancelled" if np.isinf(seconds) else duration(seconds), duration(stall)
                )
    window.workspace.give_up()
    window.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as os.environ["KMEANS_GUI_HOME"]:
        application = QApplication([])
        main(sys.argv[1:], Path(os.environ["KMEANS_GUI_HOME"]))
