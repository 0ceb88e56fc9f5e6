"""The `grades` subcommand."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from kmeans_gui.cli.common import add_reading_options, comma_separated, read_input
from kmeans_gui.cli.grade_options import add_rule_options, settings_of
from kmeans_gui.cli.printing import hide_cells, note, print_json, print_table, printable, progress, say
from kmeans_gui.grades.settings import DETAILS, FAIL, INCOMPLETE, PASS, GradeSettings
from kmeans_gui.languages import speaking
from kmeans_gui.reports.grades_lists import LISTS
from kmeans_gui.text import InputError, prose

if TYPE_CHECKING:
    from kmeans_gui.data.table import Table
    from kmeans_gui.engine.picture import Tabulation
    from kmeans_gui.grades.rule import Grading
    from kmeans_gui.grades.scheme import Question
    from kmeans_gui.reports.blocks import Report

_MOST_LISTED = 20


def add_arguments(parser: ArgumentParser) -> None:
    add_reading_options(parser)
    add_rule_options(parser)
    add = parser.add_argument_group("what is handed in").add_argument
    add("--add", metavar="A,B", type=_words, help="the columns that -o adds beside result, such as total,note")
    add("--report", metavar="OUT.pdf|docx", type=Path, help="write the summary form, and lists after it")
    add("--lists", metavar="A,B", type=_lists, help=f"all, none, or some of {', '.join(LISTS)}")
    add("--score", metavar="NAME", help="make the form for this score, not for the total")
    for detail in DETAILS:
        add(f"--{detail}", metavar="TEXT", help="for the form")
    add("--no-names", action="store_true", help="leave names out of the report, the summary and the notices")
    add("--slips", metavar="OUT.pdf|docx", type=Path, help="write a private page for each student")


def run(arguments: Namespace) -> int:
    from kmeans_gui.grades.own_total import own_total
    from kmeans_gui.grades.scores import unused_resits
    from kmeans_gui.grades.wording import bands_problem
    from kmeans_gui.reports.names import check_report_name

    for path in filter(None, (arguments.report, arguments.slips)):
        for source in (arguments.file, arguments.join, arguments.scheme):
            check_report_name(path, source)
    if arguments.report and arguments.slips and arguments.report.resolve() == arguments.slips.resolve():
        raise InputError("Give --report and --slips different names.")
    if arguments.no_names:
        hide_cells()
    document = read_input(arguments, grading=True).document
    with progress("Grading"), speaking(arguments.language):
        settings = settings_of(arguments, document.table, GradeSettings.from_json(document.grades))
        grading = _grade(arguments, document.table, settings)
        figures = _figures(grading) if arguments.json or settings.by is not None else {}  # it may yet refuse
        _write(arguments, grading)
    if differing := own_total(grading):
        say(differing.sentence)  # before any result, unlike other notices
    if problem := bands_problem(grading):
        note(problem)
    for column in unused_resits(grading.table, settings):
        note(f"{column.name} seems to hold resit marks, and is not used. To count them, give --resit.")
    if arguments.json:
        print_json(
            figures | {"own_total": differing and {"column": differing.column.name, "weights": differing.weights}}
        )
    else:
        _print_summary(grading, named=not arguments.no_names)
    return 0


def _words(text: str) -> list[str]:
    return [word.strip().lower() for word in comma_separated(text)]


def _lists(text: str) -> list[str]:
    lists = {"all": list(LISTS), "none": []}.get(text, _words(text))
    if not LISTS.keys() >= set(lists):
        raise ArgumentTypeError(f"give all, none, or some of {', '.join(LISTS)}")
    return lists


def _grade(arguments: Namespace, table: "Table", settings: GradeSettings) -> "Grading":
    from kmeans_gui.grades.rule import grade
    from kmeans_gui.grades.scheme import Question

    try:
        grading = grade(table, settings)
    except Question as question:
        raise _refusal(question, arguments.file, table, settings) from None
    return grade(table, grading.adopting()) if arguments.adopt else grading


def _refusal(question: "Question", file: Path, table: "Table", settings: GradeSettings) -> InputError:
    """The command can't ask, so it names the option that answers."""
    from kmeans_gui.files.layout.scores import refusal
    from kmeans_gui.grades.scheme import unconfirmed
    from kmeans_gui.grades.scores import doubtful_scores, full_marks_of, score_columns, suggest_full_marks

    scores = score_columns(table, settings)
    if question.about == "columns":
        return refusal(doubtful_scores(table, settings), scores)
    if question.about != "full_marks":
        return InputError("{question} Use --{option}.", question=question.text, option=question.about.replace("_", "-"))
    return InputError(
        "{name} doesn't state the full marks of {columns}. Give them for every score with --full-marks "
        "(perhaps {likely}), or choose other scores with --columns.",
        name=file.name,
        columns=[column.name for column in unconfirmed(table, settings)[:_MOST_LISTED]],
        likely=",".join(f"{full_marks_of(c, settings) or suggest_full_marks(c):g}" for c in scores),
    )


def _write(arguments: Namespace, grading: "Grading") -> None:
    """The documents are put in place only once the table has been, so that a refusal leaves no file."""
    from kmeans_gui.files.writing.atomic import atomic_write
    from kmeans_gui.grades.export import export_results
    from kmeans_gui.grades.result_columns import available_columns

    available = available_columns(grading)
    if not set(available) >= set(arguments.add or ()):
        raise InputError("With these settings, --add takes some of {names}.", names=available)
    with ExitStack() as files:
        for path, report in _documents(arguments, grading).items():
            from kmeans_gui.ui.documents.files import report_bytes

            content = report_bytes(report, path.suffix)
            out = files.enter_context(atomic_write(path))
            out.write(content)
            out.flush()
        if arguments.output:
            export_results(arguments.output, grading, arguments.file, arguments.add or available)


def _documents(arguments: Namespace, grading: "Grading") -> "dict[Path, Report]":
    from kmeans_gui.files.layout.columns import listed_columns
    from kmeans_gui.reports.grades import grades_report, usual_lists
    from kmeans_gui.reports.slips import slips_report

    documents, score = {}, None
    if arguments.score:
        column = grading.table.columns[listed_columns(grading.table, (arguments.score,))[0]]
        if column not in grading.scheme.columns:
            raise InputError("{name} is not one of the scores: {names}.", name=column.name, names=grading.scheme.names)
        score = grading.scheme.columns.index(column)
    if arguments.report:
        lists = usual_lists(grading.settings) if arguments.lists is None else arguments.lists
        documents[arguments.report] = grades_report(grading, arguments.file.stem, lists, score, not arguments.no_names)
    if arguments.slips:
        documents[arguments.slips] = slips_report(grading)
    return documents


def _figures(grading: "Grading") -> dict[str, object]:
    from kmeans_gui.grades.borderline import borderline_rows
    from kmeans_gui.grades.classes import class_rows
    from kmeans_gui.grades.shape import shape_of
    from kmeans_gui.grades.statistics import reliability, score_statistics, total_statistics

    scheme, shown = grading.scheme, ("count", "mean", "sd", "difficulty", "discrimination")
    classes = {name: (len(rows), total_statistics(grading, rows)) for name, rows in class_rows(grading).items()}
    return {
        "rows": len(grading.table),
        "columns": scheme.names,
        "left_out": len(grading.table) - len(grading.cohort),
        "full_marks": scheme.full_marks,
        "weights": scheme.weights,
        "parts": [
            {"name": p.name, "weight": p.weight, "scores": [scheme.names[s] for s in p.scores]} for p in scheme.parts
        ],
        "pass_mark": scheme.pass_mark,
        "leeway": grading.settings.leeway,
        "class_cut": grading.cuts.class_cut,
        "cut": grading.cuts.applied,
        "passed": grading.count(PASS),
        "failed": grading.count(FAIL),
        "incomplete": grading.count(INCOMPLETE),
        "overridden": len(grading.overrides),
        "shape": shape_of(grading).name.lower(),
        "would_differ": grading.would_differ + 1,
        "borderline": borderline_rows(grading) + 1,
        "scores": [
            {"name": name, **{key: getattr(figures, key) for key in shown}}
            for name, figures in zip(scheme.names, score_statistics(grading), strict=True)
        ],
        "alpha": reliability(grading).alpha,
        "by": {name: {"count": n, "passed": total.passed, "mean": total.mean} for name, (n, total) in classes.items()},
    }


def _print_summary(grading: "Grading", named: bool) -> None:
    from kmeans_gui.grades import listings, tables, wording
    from kmeans_gui.grades.classes import classes_of
    from kmeans_gui.grades.result_columns import notes
    from kmeans_gui.grades.roster import NamelessRoster, Roster
    from kmeans_gui.grades.statistics import score_statistics

    roster, scores = Roster(grading) if named else NamelessRoster(grading), score_statistics(grading)
    rule = prose(*wording.scheme_sentences(grading))
    print(wording.headline(grading), printable(rule), *wording.explanation(grading), sep="\n")
    classes = classes_of(grading)
    for table in (
        tables.scheme_table(grading),
        tables.statistics_table(grading, scores),
        *([tables.classes_table(grading, classes, scores)] if classes else []),
        tables.letters_table(grading),
        tables.tiers_table(grading),
        listings.borderline_listing(grading, roster),
        listings.differing_listing(grading, roster),
        listings.incomplete_listing(grading, notes(grading, named), roster),
        listings.overrides_listing(grading, roster),
    ):
        _print_table(table)


def _print_table(table: "Tabulation") -> None:
    if len(table.rows):
        print(f"\n{table.title}:")
        print_table(table.header, table.rows[:_MOST_LISTED])
        if len(table.rows) > _MOST_LISTED:
            print(f"and {len(table.rows) - _MOST_LISTED:,} more")
