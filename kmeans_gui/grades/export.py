"""The files that a grading is written to."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import BinaryIO

from kmeans_gui.files.writing.atomic import atomic_write
from kmeans_gui.files.writing.export import Rows, refuse_source, write_table
from kmeans_gui.grades.columns import result_columns
from kmeans_gui.grades.rule import Grading
from kmeans_gui.grades.settings import GAP_KINDS, RESULTS


def export_results(path: Path, grading: Grading, source: Path | None) -> None:
    write_table(path, grading.table, result_columns(grading), _summary(grading), source)


def report_file(path: Path, source: Path | None) -> AbstractContextManager[BinaryIO]:
    refuse_source(path, source)
    return atomic_write(path)


def _summary(grading: Grading) -> Rows:
    """A workbook's second sheet. Like the result columns, it is the same in every language."""
    settings, scheme, cuts = grading.settings, grading.scheme, grading.shown_cuts
    return [
        ["score", "full marks", "weight"],
        *map(list, zip(scheme.names, scheme.full_marks.tolist(), scheme.weights.tolist(), strict=True)),
        [],
        ["pass mark", settings.pass_mark],
        ["leeway", settings.leeway],
        ["class's cut", "" if cuts.class_cut is None else cuts.class_cut],
        ["cut", cuts.applied],
        [],
        *([name, grading.count(result)] for result, name in enumerate(RESULTS)),
        ["overridden", len(grading.overrides)],
        [],
        *([f"{kind} counts as", settings.gap_choice(kind)] for kind in GAP_KINDS),
        ["bonus marks", "allowed" if settings.bonus else "not allowed"],
    ]
