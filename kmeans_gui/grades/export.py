"""The sheet that a grading is written to, in the current language."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from kmeans_gui.files.writing.export import Rows, write_table
from kmeans_gui.grades.result_columns import RESULT_COLUMNS, result_columns
from kmeans_gui.grades.rule import Grading
from kmeans_gui.grades.settings import GAP_KINDS, RESULTS
from kmeans_gui.grades.wording import gap_choice_name, headline, line_sentence, scheme_sentences
from kmeans_gui.text import language, tr


def export_results(
    path: Path,
    grading: Grading,
    source: Path | None,
    chosen: Collection[str] = RESULT_COLUMNS,
    left_out: Collection[int] = (),
) -> None:
    """`chosen` are keys of RESULT_COLUMNS, and `left_out` the keys of those of the table's own columns not to write."""
    kept = tuple(column for column in grading.table.columns if column.key not in left_out)
    table = replace(grading.table, columns=kept, name_column=None, known_column=None) if left_out else grading.table
    write_table(path, table, list(result_columns(grading, {"result", *chosen}).values()), _summary(grading), source)


def _summary(grading: Grading) -> Rows:
    """A workbook's second sheet."""
    settings, scheme, cuts = grading.settings, grading.scheme, grading.shown_cuts
    choices = {kind: settings.gap_choice(kind) for kind in GAP_KINDS}
    if language() == "en":  # as the command's options spell them
        gaps = [[f"{kind} counts as", choice] for kind, choice in choices.items()]
    else:
        gaps = [[str(GAP_KINDS[kind]), str(gap_choice_name(scheme, choice))] for kind, choice in choices.items()]
    full_marks = [mark if mark == mark else "" for mark in scheme.full_marks.tolist()]
    return [
        [tr("score"), tr("full marks"), tr("weight")],
        *map(list, zip(scheme.names, full_marks, scheme.weights.tolist(), strict=True)),
        [],
        [tr("pass mark"), cuts.pass_mark],
        [tr("leeway"), settings.leeway],
        [tr("class's cut"), "" if cuts.class_cut is None else cuts.class_cut],
        [tr("cut"), cuts.applied],
        [],
        *([str(name), grading.count(result)] for result, name in enumerate(RESULTS.values())),
        [tr("overridden"), len(grading.overrides)],
        [],
        *gaps,
        [tr("bonus marks"), tr("allowed") if settings.bonus else tr("not allowed")],
        [],
        *([str(said)] for said in (headline(grading), line_sentence(grading), *scheme_sentences(grading))),
    ]
