"""The `grades` subcommand."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kmeans_gui.cli.common import add_reading_options, read_input
from kmeans_gui.cli.printing import hide_cells, note, print_json, print_table, progress
from kmeans_gui.grades.settings import (
    BAND_COUNTS,
    FAIL,
    GAP_CHOICES,
    GAP_KINDS,
    INCOMPLETE,
    PASS,
    GradeSettings,
    band_names,
)
from kmeans_gui.text import InputError

if TYPE_CHECKING:
    from kmeans_gui.data.table import Column, Table
    from kmeans_gui.grades.listings import Listing
    from kmeans_gui.grades.rule import Grading

_MOST_LISTED = 20


def add_arguments(parser: ArgumentParser) -> None:
    add_reading_options(parser)
    rule = parser.add_argument_group("the rule").add_argument
    rule("--full-marks", metavar="500,400", type=_numbers, help="for each score, or one value for all")
    rule("--weights", metavar="40,60", type=_numbers, help="for each score (default: the full marks)")
    rule("--pass-mark", metavar="60", type=_percentage, help="the total, in per cent, with which nobody fails")
    rule("--leeway", metavar="10", type=_number, help="how many points under the pass mark the cut may go")
    rule("--bonus", action="store_true", help="count marks over the full marks as they are")
    rule(
        "--bands", metavar="N|A,B,C", type=_bands, help="add 3 to 5 ranked bands: how many, or their names, best first"
    )
    gaps = parser.add_argument_group(
        "missing marks", "each makes the student incomplete (the default), counts as zero, or leaves the rest to total"
    )
    for kind in GAP_KINDS:
        gaps.add_argument(f"--{kind}", choices=GAP_CHOICES)
    report = parser.add_argument_group("the report").add_argument
    report("--report", metavar="OUT.pdf", type=Path, help="write a printable report")
    report("--no-names", action="store_true", help="leave names out of the report, the summary and the notices")


def run(arguments: Namespace) -> int:
    from kmeans_gui.grades.rule import grade
    from kmeans_gui.grades.wording import bands_problem

    if arguments.report and arguments.report.suffix.lower() != ".pdf":
        raise InputError(
            "The report is a PDF, so its name must end in .pdf, unlike {name}.", name=arguments.report.name
        )
    if arguments.no_names:
        hide_cells()
    document = read_input(arguments).document
    table, saved = document.table, GradeSettings.from_json(document.grades)
    with progress("Grading"):
        grading = grade(table, _settings(arguments, table, saved))
        _write(arguments, grading)
    if problem := bands_problem(grading):
        note(problem)
    if arguments.json:
        print_json(_figures(grading))
    else:
        _print_summary(grading, named=not arguments.no_names)
    return 0


def _number(text: str) -> float:
    try:
        return float(text.strip().removesuffix("%"))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a number") from None


def _percentage(text: str) -> float:
    value = _number(text)
    if 0 < value < 1 and "%" not in text:  # more likely a fraction, and as a percentage it would pass everybody
        raise ArgumentTypeError(f"it is in per cent: write {100 * value:g}, or {value:g}% if that is meant")
    return value


def _numbers(text: str) -> list[float]:
    return [_number(part) for part in text.replace("，", ",").split(",")]


def _bands(text: str) -> tuple[str, ...]:
    if text in map(str, BAND_COUNTS):
        return band_names(int(text))
    names = tuple(name.strip() for name in text.replace("，", ",").split(","))
    if len(names) not in BAND_COUNTS:
        raise ArgumentTypeError("give 3, 4 or 5, or that many names")
    return names


def _settings(arguments: Namespace, table: "Table", saved: GradeSettings) -> GradeSettings:
    """The options take the place of what a project has saved."""
    from kmeans_gui.files.layout.columns import listed_columns
    from kmeans_gui.grades.scheme import score_columns, suggest_full_marks, unconfirmed

    if arguments.columns:
        scores = [table.columns[index] for index in listed_columns(table, arguments.columns)]
        if len({column.key for column in scores}) < len(scores):
            raise InputError("--columns names a column twice.")
    else:
        scores = score_columns(table, saved)
    changes: dict[str, Any] = {
        "columns": tuple(column.key for column in scores),
        "full_marks": _by_key("--full-marks", arguments.full_marks, scores),
        "weights": _by_key("--weights", arguments.weights, scores),
        "pass_mark": arguments.pass_mark,
        "leeway": arguments.leeway,
        "gaps": {**saved.gaps, **{kind: getattr(arguments, kind) for kind in GAP_KINDS if getattr(arguments, kind)}},
        "bonus": arguments.bonus or None,
        "bands": arguments.bands,
    }
    settings = replace(saved, **{name: value for name, value in changes.items() if value is not None})
    if len(table) and (unknown := unconfirmed(table, settings)):
        likely = (
            suggest_full_marks(c) if c in unknown else settings.full_marks.get(c.key, c.full_marks) for c in scores
        )
        raise InputError(
            "{name} doesn't state the full marks of {columns}. Give them for every score with --full-marks "
            "(perhaps {likely}), or choose other scores with --columns.",
            name=arguments.file.name,
            columns=[column.name for column in unknown[:_MOST_LISTED]],
            likely=",".join(f"{value or 0:g}" for value in likely),
        )
    return settings


def _by_key(option: str, values: list[float] | None, scores: "Sequence[Column]") -> dict[int, float] | None:
    if values is None or not scores:
        return None
    if len(values) == 1 and option == "--full-marks":
        values = values * len(scores)
    if len(values) != len(scores):
        raise InputError(
            "{option} has {given} {given:value|values}, but there {n:is|are} {n} {n:score|scores}: {names}.",
            option=option,
            given=len(values),
            n=len(scores),
            names=[column.name for column in scores],
        )
    return {column.key: value for column, value in zip(scores, values, strict=True)}


def _write(arguments: Namespace, grading: "Grading") -> None:
    """The report is put in place only once the table has been, so that a refusal leaves neither."""
    from kmeans_gui.grades.export import export_results, report_file

    with ExitStack() as files:
        if arguments.report:
            from kmeans_gui.grades.report import build_report
            from kmeans_gui.ui.grades.pdf import render_without_window

            report = build_report(grading, arguments.file.stem, named=not arguments.no_names)
            out = files.enter_context(report_file(arguments.report, arguments.file))
            out.write(render_without_window(report))
            out.flush()
        if arguments.output:
            export_results(arguments.output, grading, arguments.file)


def _figures(grading: "Grading") -> dict[str, object]:
    from kmeans_gui.grades.shape import shape_of

    return {
        "rows": len(grading.table),
        "columns": grading.scheme.names,
        "left_out": len(grading.table) - len(grading.cohort),
        "full_marks": grading.scheme.full_marks,
        "weights": grading.scheme.weights,
        "pass_mark": grading.settings.pass_mark,
        "leeway": grading.settings.leeway,
        "class_cut": grading.cuts.class_cut,
        "cut": grading.cuts.applied,
        "passed": grading.count(PASS),
        "failed": grading.count(FAIL),
        "incomplete": grading.count(INCOMPLETE),
        "overridden": len(grading.overrides),
        "shape": shape_of(grading).name.lower(),
    }


def _print_summary(grading: "Grading", named: bool) -> None:
    from kmeans_gui.grades import listings, wording
    from kmeans_gui.grades.borderline import REASONS_KEY, Borderline
    from kmeans_gui.grades.columns import notes
    from kmeans_gui.grades.resampling import cut_interval
    from kmeans_gui.grades.roster import NamelessRoster, Roster

    roster = Roster(grading) if named else NamelessRoster(grading)
    interval = cut_interval(grading)
    print(wording.headline(grading), *wording.explanation(grading), wording.interval_sentence(interval), sep="\n")
    _print_listing("Scores", listings.scheme_listing(grading))
    _print_listing("Bands", listings.bands_listing(grading))
    _print_listing(
        "Borderline", listings.borderline_listing(grading, Borderline(grading, interval), roster), REASONS_KEY
    )
    _print_listing("Incomplete", listings.incomplete_listing(grading, notes(grading, str, named), roster))
    _print_listing("Overrides", listings.overrides_listing(grading, roster))


def _print_listing(title: str, listing: "Listing", *key: object) -> None:
    if len(listing.rows):
        print(f"\n{title} ({len(listing.rows):,}):", *key, sep="\n")
        print_table(listing.header, listing.rows[:_MOST_LISTED])
        if len(listing.rows) > _MOST_LISTED:
            print(f"and {len(listing.rows) - _MOST_LISTED:,} more")
