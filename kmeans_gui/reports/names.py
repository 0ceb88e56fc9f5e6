"""What can be known of a report's file before the work is done."""

from pathlib import Path

from kmeans_gui.files.writing.places import check_place
from kmeans_gui.text import InputError


def check_report_name(path: Path, source: Path | None = None) -> None:
    if path.suffix.lower() not in (".pdf", ".docx"):
        raise InputError("{name} can't be written: the name must end in .pdf or .docx.", name=path.name)
    check_place(path, source)
