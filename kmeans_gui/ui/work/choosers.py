"""Asking where to read and write, and exporting there. Every file dialog is made here."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from kmeans_gui.files.writing.places import refuse_source
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.profile import preferences
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import writing

_TABLE_SUFFIXES = ".csv .tsv .tab .txt .dat .data .xlsx .xlsm .xlsb .xls .ods .sav .zsav .dta .arff .parquet"


def _folder() -> Path:
    return Path(str(preferences().value("folder", str(Path.home()))))


def start_beside(path: Path) -> None:
    """The next dialog will start in this file's folder."""
    preferences().setValue("folder", str(path.parent))


def _remember(name: str) -> Path | None:
    if not name:
        return None
    start_beside(Path(name))
    return Path(name)


def ask_to_open(parent: QWidget, title: str, filters: str) -> Path | None:
    return _remember(QFileDialog.getOpenFileName(parent, title, str(_folder()), filters)[0])


def ask_for_folder(parent: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(_folder()))
    return Path(name) if name else None


def ask_to_open_table(parent: QWidget, title: str, project_suffix: str = "") -> Path | None:
    kind = tr("Tables and projects") if project_suffix else tr("Tables")
    endings = " ".join(f"*{suffix}" for suffix in (*_TABLE_SUFFIXES.split(), project_suffix) if suffix)
    return ask_to_open(parent, title, f"{kind} ({endings});;{tr('All files')} (*)")


def ask_to_save(parent: QWidget, title: str, stem: str, kinds: dict[str, str]) -> Path | None:
    """`kinds` names each allowed ending, such as {".csv": "CSV"}; the path returned has one of them."""
    filters = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(_folder() / stem), ";;".join(filters))
    path = _remember(name)
    if path is None or path.suffix.lower() in kinds:
        return path
    # The dialog asked about replacing the name as typed, which is not the file that will be written.
    path = path.with_name(path.name + filters.get(chosen, next(iter(kinds))))
    if path.exists() and not confirm(parent, title, tr("A file of that name already exists. Replace it?")):
        return None
    return path


def confirm(parent: QWidget, title: str, question: str) -> bool:
    buttons = QMessageBox.StandardButton
    return QMessageBox.question(parent, title, question, buttons.Yes | buttons.No, buttons.No) == buttons.Yes


def document_kinds() -> dict[str, str]:
    return {".pdf": tr("PDF document"), ".docx": tr("Word document")}


def ask_to_save_table(parent: QWidget, title: str, stem: str) -> Path | None:
    return ask_to_save(parent, title, stem, {".csv": tr("CSV table"), ".xlsx": tr("Excel workbook")})


def export_to(state: State, path: Path, write: Callable[[], object]) -> None:
    # A project knows its files by name alone, as it may have been moved with them, or sent to somebody else.
    files_read = [*state.files_read, *(path.parent / name for name in state.source_names)]

    def work() -> None:
        for source in files_read:
            refuse_source(path, source)
        write()

    def done(_: object) -> None:
        state.said.emit(tr("Exported {name}.", name=path.name))

    state.tasks.start(writing(path), work, done, label=tr("Exporting"))
