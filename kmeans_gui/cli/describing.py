"""`--describe` and `--report`, of the `cluster` subcommand."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kmeans_gui.cli.common import read_options
from kmeans_gui.cli.printing import print_table, printable, progress
from kmeans_gui.engine.picture import Tabulation
from kmeans_gui.text import prose

if TYPE_CHECKING:
    from kmeans_gui.data.clustering import Clustering, Setup
    from kmeans_gui.data.study.study import Study
    from kmeans_gui.engine.analysis.differences import Anova
    from kmeans_gui.engine.analysis.traits import Category


def described_figures(clustering: "Clustering") -> dict[str, object]:
    study = _judged(clustering)
    description = study.description
    verdict, anova, (other_names, others) = description.verdict, description.anova, study.other_numbers
    return {
        "silhouette": description.silhouettes and description.silhouettes.mean,
        "stability": verdict.stability.jaccard,
        "verdict": verdict.kind,
        "explained": description.explained,
        "descriptions": list(map(str, description.sentences)),
        "typical_rows": [study.features.rows[rows] + 1 for rows in description.typical],
        "centre_distances": description.centre_distances(),
        "anova": _of_numbers(description.columns, anova),
        "crossings": [_of_category(each) for each in study.crossings],
        "other_numbers": [
            {**figures, "p": p} for figures, p in zip(_of_numbers(other_names, others), others.p, strict=True)
        ],
    }


def print_description(clustering: "Clustering") -> None:
    from kmeans_gui.data.study import tables

    study = _judged(clustering)
    verdict = study.description.verdict
    print("\n" + printable(prose(verdict.sentence, *verdict.reasons)))
    print(printable(prose(tables.headline(study), tables.agreement(study))))
    for exhibit in tables.every_table(study, verdict.stability.jaccard):
        assert isinstance(exhibit.content, Tabulation)
        print("\n" + printable(exhibit.title))
        print_table(exhibit.content.header, exhibit.content.rows)
        if exhibit.note:
            print(printable(exhibit.note))


def save_report(clustering: "Clustering", setup: "Setup", arguments: Namespace) -> None:
    from kmeans_gui.reports.study.report import Origin, study_report
    from kmeans_gui.ui.documents.files import write_report

    options = read_options(arguments)
    if not arguments.transpose:  # with it, the columns are those that become rows
        options = replace(options, columns=None)
    reading = options.as_words()
    if arguments.join:
        beside = arguments.join.absolute().parent == arguments.file.absolute().parent
        reading += ["--join", arguments.join.name if beside else str(arguments.join.absolute())]
    origin = Origin(arguments.file.name, (*reading, *["--transpose"] * arguments.transpose))
    write_report(arguments.report, study_report(clustering, setup, arguments.file.stem, origin), arguments.file)


def _judged(clustering: "Clustering") -> "Study":
    from kmeans_gui.data.study.study import Study

    with progress("Describing"):
        study = Study(clustering)
        study.description.verdict  # noqa: B018 (the slow part, which is then kept)
    return study


def _of_numbers(names: Sequence[str], anova: "Anova") -> list[dict[str, object]]:
    return [
        {"column": name, "f": f, "eta_squared": eta, "means": means, "sds": sds}
        for name, f, eta, means, sds in zip(names, anova.f, anova.eta_squared, anova.means.T, anova.sds.T, strict=True)
    ]


def _of_category(category: "Category") -> dict[str, object]:
    test = category.test
    figures = {"chi_square": test.chi_square, "df": test.degrees, "p": test.p, "cramers_v": test.cramers_v}
    return {"column": category.name, **figures, "categories": category.levels, "counts": test.counts}
