"""The tables of figures that the page, the command line and the report all show."""

from collections.abc import Callable, Sequence

import numpy as np

from kmeans_gui.engine.arrays import Bools, Ints
from kmeans_gui.engine.picture import Tabulation, Words
from kmeans_gui.grades.classes import SchoolClass
from kmeans_gui.grades.profiles import Profile
from kmeans_gui.grades.rounding import brief, spell
from kmeans_gui.grades.rule import GROUPS, Bands, Grading
from kmeans_gui.grades.statistics import Reliability, Statistics, total_statistics
from kmeans_gui.grades.wording import class_name, percent, total_name
from kmeans_gui.text import Text, tr

_Row = list[Words | float]

# What a table of class against subject can show.
MEASURES: dict[str, tuple[Text, Callable[[Statistics], str]]] = {
    "mean": (Text("Mean mark"), lambda figures: _fixed(figures.mean)),
    "pass_rate": (Text("Pass rate"), lambda figures: percent(figures.pass_rate)),
    "excellence_rate": (Text("Rate of excellence"), lambda figures: percent(figures.excellence_rate)),
}


def scheme_table(grading: Grading) -> Tabulation:
    scheme = grading.scheme
    header: list[Words] = [Text("Score"), Text("Full marks"), Text("Share")]
    columns = [scheme.names, list(map(spell, scheme.full_marks)), list(map(percent, scheme.shares))]
    if grading.settings.parts:
        owners = {score: part.name for part in scheme.parts for score in part.scores}
        header.append(Text("Part"))
        columns.append([owners[score] for score in range(len(scheme.columns))])
    return Tabulation(Text("Scores"), header, list(zip(*columns, strict=True)))


def statistics_table(grading: Grading, scores: Sequence[Statistics]) -> Tabulation:
    """`scores` are `score_statistics`. The last row is the total's."""
    header = [Text("Score"), Text("Students"), Text("Highest"), Text("Lowest"), Text("SD")]
    names: list[Words] = [*grading.scheme.short_names, total_name(grading.scheme)]
    rows: list[_Row] = [
        [
            name,
            each.count,
            brief(each.highest),
            brief(each.lowest),
            _fixed(each.sd),
            *(of(each) for _, of in MEASURES.values()),
        ]
        for name, each in zip(names, [*scores, total_statistics(grading)], strict=True)
    ]
    return Tabulation(Text("Statistics"), [*header, *(name for name, _ in MEASURES.values())], rows)


def questions_table(grading: Grading, scores: Sequence[Statistics]) -> Tabulation:
    header = [Text("Score"), Text("Full marks"), Text("Mean mark"), Text("Difficulty"), Text("Discrimination")]
    rows: list[_Row] = [
        [
            name,
            spell(full),
            _fixed(each.mean),
            each.difficulty,
            each.discrimination,
            tr("; ").join(map(str, each.flags)),
        ]
        for name, full, each in zip(grading.scheme.short_names, grading.scheme.full_marks, scores, strict=True)
    ]
    bold = frozenset((row, column) for row, each in enumerate(scores) if each.flags for column in (0, len(header)))
    return Tabulation(Text("Questions"), [*header, Text("Note")], rows, bold, decimals=3)


def reliability_sentence(found: Reliability) -> Text:
    if np.isnan(found.alpha):
        return Text("Reliability needs two scores or more, and students whose sums differ.")
    return Text(
        "Reliability (Cronbach's alpha) is {alpha:.3f}. The standard error of measurement is {error:.1f} marks.",
        alpha=found.alpha,
        error=found.standard_error,
    )


def classes_table(
    grading: Grading, classes: Sequence[SchoolClass], scores: Sequence[Statistics], measure: str = "mean"
) -> Tabulation:
    """Class against subject, for one of MEASURES. `scores` are everybody's, for the last row."""
    title, figure = MEASURES[measure]
    everybody = SchoolClass(tr("All classes"), np.arange(len(grading.table)), total_statistics(grading), list(scores))
    header: list[Words] = [Text("Class"), Text("Students"), *grading.scheme.short_names, total_name(grading.scheme)]
    rows: list[_Row] = [
        [class_name(each.name), len(each.rows), *map(figure, (*each.scores, each.total))]
        for each in (*classes, everybody)
    ]
    if measure == "mean":
        header += [Text("Passed"), Text("Pass rate")]
        for row, each in zip(rows, (*classes, everybody), strict=True):
            row += [each.total.passed, percent(each.total.pass_rate)]
    return Tabulation(title, header, rows, frozenset((len(classes), column) for column in range(len(header))))


def groups_table(grading: Grading) -> Tabulation:
    """The lower and the upper group, in the order of their labels."""
    groups = enumerate(GROUPS.values() if grading.cuts.class_cut is not None else ())
    rows = [[name, *_of_group(grading, grading.groups == group)] for group, name in groups]
    return Tabulation(Text("The class's own division"), [Text("Group"), *_GROUP_HEADER], rows)


def tiers_table(grading: Grading) -> Tabulation:
    return _bands_table(grading, grading.bands, Text("Tiers"), Text("Tier"))


def letters_table(grading: Grading) -> Tabulation:
    return _bands_table(grading, grading.letters, Text("Letters"), Text("Letter"))


def profiles_table(grading: Grading, profiles: Sequence[Profile]) -> Tabulation:
    rows = [[profile.name, *_of_group(grading, profile.rows)] for profile in profiles]
    return Tabulation(Text("Who leans to which subjects"), [Text("Leaning"), *_GROUP_HEADER], rows)


_GROUP_HEADER = Text("Students"), Text("Mean total"), Text("Passed")


def _bands_table(grading: Grading, bands: Bands | None, title: Text, name: Text) -> Tabulation:
    rows: list[_Row] = []
    if bands:
        for place, (band, start) in enumerate(zip(bands.names, (*bands.shown_cuts, np.nan), strict=False)):
            rows.append([band, spell(start), *_of_group(grading, bands.labels == place)])
    return Tabulation(title, [name, Text("From total"), *_GROUP_HEADER], rows)


def _fixed(value: float) -> str:
    """With both decimals, so that a column of them lines up."""
    return "–" if np.isnan(value) else f"{float(brief(value)):.2f}"


def _of_group(grading: Grading, who: Bools | Ints) -> _Row:
    figures = total_statistics(grading, who)
    return [figures.count, _fixed(figures.mean), figures.passed]
