"""The `compare` subcommand."""

from argparse import ArgumentParser, Namespace
from dataclasses import astuple

from kmeans_gui.cli.common import add_reading_options, read_input
from kmeans_gui.cli.preparing import (
    add_preparation_options,
    check_columns,
    note_left_out,
    table_figures,
    with_preparation,
)
from kmeans_gui.cli.printing import print_json, print_table, progress
from kmeans_gui.engine.analysis.comparison import RUNS, Comparison, compare_starts
from kmeans_gui.engine.settings import K
from kmeans_gui.languages import speaking
from kmeans_gui.text import tr


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("-k", metavar="N", help="how many clusters (default: 2)")
    parser.add_argument("--runs", metavar="N", default=RUNS.default, help="for each random start (default: 100)")
    parser.add_argument("--refine", action="store_true", help="add the weighted start, improved after it converges")
    add_preparation_options(parser)
    add_reading_options(parser)


def run(arguments: Namespace) -> int:
    from kmeans_gui.files.writing.export import export_comparison

    runs, given_k = RUNS.parse(arguments.runs), arguments.k and K.parse(arguments.k)
    project = read_input(arguments)
    setup = with_preparation(project.setup.with_method("kmeans"), project.document.table, arguments)
    check_columns(project.document.table, setup, arguments)
    features = setup.features(project.document.table)
    note_left_out(features)
    scale = features.data.scaling.kind
    k = given_k or K.parse(setup.settings.get("k", K.default))
    features.check_enough_for(k)
    seed = arguments.seed or setup.settings.get("seed", 0)
    with progress("Comparing"):
        comparison = compare_starts(features.data, k, runs, seed, refined=arguments.refine)
    if arguments.output:
        with speaking(arguments.language):
            export_comparison(arguments.output, comparison, features, arguments.file)
    if arguments.json:
        starts = {name: {"iterations": each.iterations, "sse": each.sse} for name, each in comparison.starts.items()}
        verdict = str(comparison.verdict())
        print_json({**table_figures(features), "k": k, "starts": starts, "verdict": verdict})
    else:
        print(tr("k-means: {k:,} {k:cluster|clusters} of {n:,} {n:row|rows}.", k=k, n=len(features.rows)))
        _print_summary(comparison, scale)
    return 0


def _print_summary(comparison: Comparison, scale: str) -> None:
    starts = comparison.starts.items()
    print()
    print_table(
        ["iterations", "runs", "best", "median", "worst"],
        [[name, len(trials.sse), *astuple(trials.iteration_spread)] for name, trials in starts],
    )
    print()
    print_table(
        ["SSE" if scale == "none" else "SSE, scaled", "best", "median", "worst", "% at the lowest"],
        [[name, *astuple(trials.sse_spread), round(100 * trials.share_best, 1)] for name, trials in starts],
    )
    print(f"\n{comparison.verdict()}")
