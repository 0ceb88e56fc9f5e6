"""Saving and printing a report from the window, which stays alive meanwhile."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from kmeans_gui.reports.blocks import Report
from kmeans_gui.text import tr
from kmeans_gui.ui.documents.files import draw_figure, write_report
from kmeans_gui.ui.documents.pages import paint_pages
from kmeans_gui.ui.work import choosers
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Purpose, Queue


def save_report(parent: QWidget, state: State, stem: str, build: Callable[[], Report], suffix: str = ".pdf") -> None:
    """Asks where, offering `suffix` first.

    `build` runs on a worker, so it must hold what it needs, and not read the state.
    """
    kinds = choosers.document_kinds()
    if path := choosers.ask_to_save(parent, tr("Export the report"), stem, {suffix: kinds[suffix]} | kinds):
        source = state.source
        choosers.export_to(state, path, lambda: write_report(path, build(), source))


def print_report(parent: QWidget, state: State, build: Callable[[], Report]) -> None:
    """Asks for the printer. `build` runs on a worker."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(state.name)
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    accepted = dialog.exec()
    dialog.deleteLater()
    if accepted:
        state.tasks.start(
            Queue("print", Purpose.WRITING, subject=id(printer)),
            lambda: paint_pages(build(), printer, draw_figure),
            lambda _: state.said.emit(tr("Sent to the printer.")),
            label=tr("Printing"),
        )
