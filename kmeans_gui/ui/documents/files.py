"""Writing a report as a PDF or Word file. It needs no window, and may run on any thread."""

from pathlib import Path
from typing import cast

from kmeans_gui.files.writing.atomic import atomic_write
from kmeans_gui.reports.blocks import Figure, Report
from kmeans_gui.reports.names import check_report_name
from kmeans_gui.ui.documents.pages import pdf_file
from kmeans_gui.ui.plots import output

_PIXELS_TO_A_POINT = 1.5  # a chart's text then prints a little smaller than the paragraphs'


def write_report(path: Path, report: Report, source: Path | None = None) -> None:
    """By the ending of its name, in the current language. `source` is the file that must not be replaced."""
    check_report_name(path, source)
    content = report_bytes(report, path.suffix)
    with atomic_write(path) as out:
        out.write(content)


def report_bytes(report: Report, suffix: str = ".pdf") -> bytes:
    if suffix.lower() == ".docx":
        from kmeans_gui.reports.word import word_file

        return word_file(report, draw_figure)
    output.application()
    return pdf_file(report, draw_figure)


def draw_figure(figure: Figure, width: float, height: float) -> bytes:
    size = round(width * _PIXELS_TO_A_POINT), round(height * _PIXELS_TO_A_POINT)
    return output.render(cast(output.Figure, figure.content), *size)
