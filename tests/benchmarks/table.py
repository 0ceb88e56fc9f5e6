"""The table in the real window: python -m tests.benchmarks.table [time|memory] [ROWSxCOLUMNS]

`time` gives each action's time and the window's longest stall. `memory` gives the size of the process (on Linux)
after a few edits of one kind and after many, which shows what undo keeps.
"""

import argparse
import gc
import os
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl
from PySide6.QtWidgets import QApplication, QWidget

from kmeans_gui.data import edits
from kmeans_gui.data.document import Document
from kmeans_gui.data.table import Column, Table
from kmeans_gui.ui import open_window
from kmeans_gui.ui.shell.warm_up import load_kernels
from kmeans_gui.ui.work.state import State
from tests.benchmarks.harness import blobs, duration, print_header, print_row
from tests.benchmarks.window import figures

RANDOM = np.random.default_rng(1)
SETTLING, COUNTED = 6, 24  # edits


def sheet(rows, columns):
    names = replace(
        Column.of_text("name", "a long name, no. " + pl.int_range(rows, eager=True).cast(pl.String)), reason="text"
    )
    marks = [
        Column.of_numbers(f"m{n}", pl.Series(values).cast(pl.String)) for n, values in enumerate(blobs(rows, columns).T)
    ]
    return Table.of([names, *marks], name_column=0)


def scattered(table, count=300):
    return RANDOM.choice(len(table), min(count, len(table) // 10), replace=False)


def resident():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def print_memory(table):
    kinds = {
        "Delete 300 scattered rows": lambda t: edits.delete_rows(t, np.isin(np.arange(len(t)), scattered(t))),
        "Clear 300 scattered rows": lambda t: edits.fill(t, [(scattered(t), range(len(t.columns)))], ""),
        "Edit 50 scattered cells": lambda t: edits.fill(t, [(scattered(t, 50), [1])], "5"),
        "Add 300 rows": lambda t: edits.add_rows(t, 300),
        "Fill a whole column": lambda t: edits.fill(t, [(np.arange(len(t)), [1])], str(RANDOM.integers(999))),
    }
    print_header("Edit", f"After {SETTLING}", f"After {SETTLING + COUNTED}")
    for name, edit in kinds.items():
        state, sizes = State(), []
        state.load(Document(table))
        for _ in range(SETTLING + COUNTED):
            state.edit(name, edit(state.table))
            while not state.tasks.idle:
                QApplication.processEvents()
            sizes.append(resident())
        print_row(name, *(f"{size / 1e6:,.0f} MB" for size in (sizes[SETTLING - 1], sizes[-1])))
        state.load(Document())


def print_times(table):
    window = open_window()
    window.resize(1280, 720)
    load_kernels()
    gc.freeze()
    state, view, box = window.state, window.findChild(QWidget, "table"), window.findChild(QWidget, "find")
    bar = view.horizontalScrollBar()

    def choose(rows):
        state.select(scattered(state.table, rows))

    def paste_by_name():
        names = state.table.columns[0].cells.gather(scattered(state.table))
        QApplication.clipboard().setText("name\tm0\n" + "".join(f"{name}\t7\n" for name in names))
        view.paste()

    actions = {
        "Show": (lambda: state.load(Document(table)), lambda: state.load(Document())),
        "Scroll sideways": (lambda: bar.setValue(bar.maximum() // 2), lambda: bar.setValue(0)),
        "Find words": (lambda: box.setText("no. 12"), box.clear),
        "Find by a condition": (lambda: box.setText("m1<50"), box.clear),
        "Select all found": (view.selectAll, view.clearSelection),
        "Delete found rows": (view.delete_rows, lambda: choose(300)),
        "Show all again": (box.clear, lambda: box.setText("m1<50")),
        "Edit a cell": (lambda: view.model().setData(view.model().index(1, 1), RANDOM.integers(99)), lambda: choose(0)),
        "Paste by name": (paste_by_name, lambda: None),
        "Delete scattered rows": (view.delete_rows, lambda: choose(300)),
        "Undo": (state.undo.undo, lambda: None),
        "Add a row": (view.add_row, view.reset),
        "Clear a row": (view.clear_cells, lambda: state.select([1])),
        "Transpose": (view.transpose, lambda: state.load(Document(table))),
    }
    print_header("Action", "Time", "Stall")
    for name, (act, prepare) in actions.items():
        print_row(name, *map(duration, figures(window, act, prepare)[:2]))
    window.workspace.give_up()
    window.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["time", "memory"])
    parser.add_argument("size", nargs="?", default="1000000x8")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KMEANS_GUI_HOME"] = folder
        application = QApplication([])
        gc.disable()
        (print_times if arguments.what == "time" else print_memory)(sheet(*map(int, arguments.size.split("x"))))
        application.quit()


if __name__ == "__main__":
    main()
