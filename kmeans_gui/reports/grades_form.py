"""The one-page summary form that a college asks for with a course's results (成绩分析表)."""

import math
from datetime import date

import numpy as np

from kmeans_gui.engine.picture import Words
from kmeans_gui.grades.charts import FormBands
from kmeans_gui.grades.own_total import own_total
from kmeans_gui.grades.rounding import brief, spell
from kmeans_gui.grades.rule import Grading
from kmeans_gui.grades.settings import DETAILS, GAP_KINDS
from kmeans_gui.grades.statistics import Statistics, excellence_of, reliability, score_statistics, total_statistics
from kmeans_gui.grades.wording import (
    headline,
    level,
    line_sentence,
    percent,
    remarks,
    scheme_sentences,
    total_name,
)
from kmeans_gui.reports.blocks import Block, Cell, Figure, Form, Heading, Paragraph, Space
from kmeans_gui.text import Text, prose, tr

FORM_TITLE = Text("Summary of results")

_COLUMNS = 6
_CHART_HEIGHT, _LOWEST_CHART, _COMMENTS_HEIGHT, _LINE_HEIGHT = 52, 30, 32, 5  # millimetres
_LINE_BYTES = 85  # of UTF-8: roughly a line of the form, in English and in Chinese alike
_LINES_ALLOWED_FOR = 3
_LONGEST_SCHEME = 600  # characters


def summary_form(grading: Grading, score: int | None = None) -> list[Block]:
    """For the total, or for the score at that place in the scheme."""
    scheme = grading.scheme
    figures = total_statistics(grading) if score is None else score_statistics(grading)[score]
    if scheme.lower_is_better:
        bands = FormBands.rising(grading.totals if score is None else grading.marks.sat[:, score])
    else:
        bands = FormBands.in_tens(figures, "" if score is None or scheme.full_marks[score] == 100 else "%")
    said = _rule_and_outcome(grading) if score is None else []
    comments = grading.settings.details.get("comments", "")
    # Long texts take their room from the space to write in, and then from the chart, so that the form stays one page.
    extra = _LINE_HEIGHT * (sum(_lines(text) for _, text in said) + _lines(comments) - _LINES_ALLOWED_FOR)
    room = _COMMENTS_HEIGHT - max(extra, 0)
    chart = Figure(bands.chart(), height=max(_CHART_HEIGHT + min(room, 0), _LOWEST_CHART))
    rows = [
        *_details(grading, score),
        *([_label(name), Cell(text, _COLUMNS - 1, align="left")] for name, text in said),
        *_figures(grading, figures, score),
        [_label(Text("Range of marks")), *(Cell(name, label=True) for name in bands.names)],
        [_label(Text("Students")), *(Cell(f"{count:,}") for count in bands.counts.tolist())],
        [_label(Text("Share of students")), *(Cell(percent(n / (figures.count or math.nan))) for n in bands.counts)],
        [Cell([chart], _COLUMNS)],
        [_label(DETAILS["comments"]), Cell([Paragraph(comments), Space(max(room, 1))], _COLUMNS - 1)],
        [_signature(Text("Teacher's signature:")), _signature(Text("Head of department's signature:"))],
    ]
    return [Heading(FORM_TITLE, 0), Form(rows)]


def _details(grading: Grading, score: int | None) -> list[list[Cell]]:
    scheme = grading.scheme
    details = {"date": date.today().isoformat()} | {key: text for key, text in grading.settings.details.items() if text}
    what: Words = total_name(scheme)
    if score is not None:
        full_marks, what = scheme.full_marks[score], scheme.short_names[score]
        what = what if math.isnan(full_marks) else Text("{name} (out of {full})", name=what, full=spell(full_marks))
    lines: Words = level(scheme, scheme.pass_mark)
    if not math.isnan(excellence := excellence_of(grading)):
        lines = Text("{mark} (excellence: {excellence})", mark=lines, excellence=level(scheme, excellence))
    pairs = [(DETAILS[key], details.get(key, "")) for key in ("course", "class", "teacher", "date")]
    cells = [
        cell
        for name, value in (*pairs, (Text("Analysed"), what), (Text("Pass mark"), lines))
        for cell in (_label(name), Cell(value, 2))
    ]
    return [cells[first : first + 4] for first in range(0, len(cells), 4)]


def _rule_and_outcome(grading: Grading) -> list[tuple[Text, str]]:
    """k-means is spoken of only where it has decided something."""
    rule = [_shortened(sentence) for sentence in scheme_sentences(grading)]
    if grading.cuts.applied != grading.cuts.pass_mark:
        rule += [line_sentence(grading), Text("That cut comes from the class's own division by k-means.")]
    differing = own_total(grading)
    outcome = [Text("{headline}.", headline=headline(grading)), *remarks(grading)]
    return [
        (Text("Scheme"), prose(*rule)),
        (Text("Results"), prose(differing.sentence if differing else "", *outcome)),
    ]


def _shortened(sentence: Text) -> Text:
    return Text("The total is the weighted mean of the scores.") if len(str(sentence)) > _LONGEST_SCHEME else sentence


def _figures(grading: Grading, figures: Statistics, score: int | None) -> list[list[Cell]]:
    alpha = reliability(grading).alpha
    last = (Text("Median mark"), brief(figures.median)) if score is not None else (Text("Reliability"), brief(alpha, 3))
    pairs = [
        *_attendance(grading, score),
        (Text("Highest"), brief(figures.highest)),
        (Text("Lowest"), brief(figures.lowest)),
        (Text("Mean mark"), brief(figures.mean)),
        (Text("Standard deviation"), brief(figures.sd)),
        (Text("Pass rate"), percent(figures.pass_rate)),
        (Text("Rate of excellence"), percent(figures.excellence_rate)),
        (Text("Difficulty"), brief(figures.difficulty, 3)),
        (Text("Discrimination"), brief(figures.discrimination, 3)),
        last,
    ]
    cells = [cell for name, value in pairs for cell in (_label(name), Cell(value))]
    return [cells[first : first + _COLUMNS] for first in range(0, len(cells), _COLUMNS)]


def _attendance(grading: Grading, score: int | None) -> list[tuple[Text, str]]:
    """A student whose absence counts as 0 has a total, but has still not sat."""
    marks = grading.marks
    absent = marks.students_with("absent", score)
    missing = (
        np.isnan(grading.totals) | (absent & ~grading.by_resit) if score is None else np.isnan(marks.sat[:, score])
    )
    left, others = missing & ~absent, []
    for kind, name in GAP_KINDS.items():
        who = left & marks.students_with(kind, score)
        left &= ~who
        others += [f"{name} {int(who.sum()):,}"] if who.any() else []
    count = f"{int(missing.sum()):,}"
    return [
        (Text("Entered"), f"{len(missing):,}"),
        (Text("Sat"), f"{int((~missing).sum()):,}"),
        (Text("Did not sit"), tr("{n} (incl. {others})", n=count, others=others) if others else count),
    ]


def _label(name: Words) -> Cell:
    return Cell(name, label=True)


def _signature(name: Text) -> Cell:
    return Cell([Paragraph(name), Space(7), Paragraph(Text("Date:"))], _COLUMNS // 2)


def _lines(text: str) -> int:
    return sum(len(line.encode(errors="replace")) // _LINE_BYTES + 1 for line in text.split("\n"))
