"""A private slip for each student: a page of their own marks and result, with nothing of anybody else's."""

from collections.abc import Iterator, Sequence

from kmeans_gui.engine.picture import Tabulation, Words
from kmeans_gui.grades.roster import FullRoster
from kmeans_gui.grades.rounding import spell
from kmeans_gui.grades.rule import Grading
from kmeans_gui.grades.settings import DETAILS, RESULTS
from kmeans_gui.grades.student import explain
from kmeans_gui.grades.wording import scheme_sentences, total_name
from kmeans_gui.progress import checkpoint
from kmeans_gui.reports.blocks import Block, Cell, Form, Heading, PageBreak, Paragraph, Report, Space, Table
from kmeans_gui.text import InputError, Text, prose, tr

MOST_SLIPS = 5000
_TITLE = Text("Result slip")


def slips_report(grading: Grading, rows: Sequence[int] | None = None) -> Report:
    """For these rows of the table, or for all."""
    rows = range(len(grading.table)) if rows is None else rows
    if len(rows) > MOST_SLIPS:
        raise InputError("At most {most:,} slips are made at a time, not {n:,}.", most=MOST_SLIPS, n=len(rows))
    roster, rule = FullRoster(grading), prose(*scheme_sentences(grading))
    return Report(_TITLE, [block for row in rows for block in _slip(grading, roster, int(row), rule)], footer=False)


def _slip(grading: Grading, roster: FullRoster, row: int, rule: str) -> Iterator[Block]:
    checkpoint()
    scheme, details, why = grading.scheme, grading.settings.details, explain(grading, row)
    who: list[tuple[Words, Words]] = list(zip(roster.header, roster.cells(row), strict=True))
    shown = ("course", "teacher", "date") if roster.classes else ("course", "class", "teacher", "date")
    who += [(DETAILS[key], details[key]) for key in shown if details.get(key)]
    outcome: list[tuple[Words, Words]] = [
        (total_name(scheme), spell(grading.shown_totals[row])),
        (Text("Result"), list(RESULTS.values())[grading.results[row]]),
    ]
    if grading.letters and grading.letters.labels[row] >= 0:
        outcome.append((Text("Letter"), grading.letters.names[grading.letters.labels[row]]))
    yield Heading(_TITLE, 0)
    yield _boxes(who)
    yield Table(_marks(grading, row), ruled=True)
    yield _boxes(outcome)
    yield Paragraph(why.sentence, bold=True)
    yield from map(Paragraph, filter(None, (why.sum, tr("; ").join(why.notes))))
    yield Space(2)
    yield Paragraph(rule, "note")
    yield PageBreak()


def _marks(grading: Grading, row: int) -> Tabulation:
    scheme = grading.scheme
    columns = zip(scheme.short_names, scheme.columns, scheme.full_marks, strict=True)
    marks = [[name, column.cells[row].strip() or "–", spell(full)] for name, column, full in columns]
    if scheme.resit and (resit := scheme.resit.cells[row].strip()):
        marks.append([scheme.resit.name, resit, spell(scheme.resit_full_marks)])
    return Tabulation("", [Text("Score"), Text("Mark"), Text("Full marks")], marks)


def _boxes(pairs: Sequence[tuple[Words, Words]]) -> Form:
    """Two to a row; an odd one has the last row to itself."""
    cells = [cell for name, value in pairs for cell in (Cell(name, label=True), Cell(value))]
    if len(pairs) % 2:
        cells[-1] = Cell(pairs[-1][1], 3)
    return Form([cells[first : first + 4] for first in range(0, len(cells), 4)], widths=(2, 3, 2, 3))
