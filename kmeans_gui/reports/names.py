"""What can be known of a report's file before the work is done."""

import os
from pathlib import Path

from kmeans_gui.files.writing.export import refuse_source
from kmeans_gui.text import InputError


def check_report_name(path: Path, source: Path | None = None) -> None:
    if path.suffix.lower() not in (".pdf", ".docx"):
        raise InputError("{name} can't be written: the name must end in .pdf or .docx.", name=path.name)
    if not os.path.isdir(path.parent):
        raise InputError("There is no folder {name}.", name=path.parent)
    refuse_source(path, source)
