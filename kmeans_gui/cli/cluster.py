"""The `cluster` subcommand."""

import shutil
import textwrap
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kmeans_gui.cli.common import add_reading_options, read_input
from kmeans_gui.cli.describing import described_figures, print_description, save_report
from kmeans_gui.cli.preparing import (
    add_preparation_options,
    check_columns,
    note_left_out,
    row_numbers,
    table_figures,
    table_rows,
    with_preparation,
)
from kmeans_gui.cli.printing import note, print_json, progress
from kmeans_gui.cli.summary import print_summary, spelt
from kmeans_gui.engine.kernels.tallies import cluster_sizes
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import all_methods, find_method
from kmeans_gui.engine.resolve import parsed
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.settings import AUTO, SEED, K, Setting, Settings
from kmeans_gui.languages import speaking
from kmeans_gui.text import InputError

if TYPE_CHECKING:
    from kmeans_gui.data.clustering import Clustering, Setup
    from kmeans_gui.data.table import Table


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-k", metavar="N|auto", help="how many clusters (default: 2, or auto with --method auto)")
    add("--method", metavar="ID", type=str.lower, help="one of those below, or auto to choose (default: kmeans)")
    add("--init", metavar="START", help="weighted, random or kmeans++ (default: weighted, then --refine)")
    add(
        "--start-rows", metavar="1,2", type=row_numbers, help="start from these rows of the table, one for each cluster"
    )
    add("--centres", metavar="2,10;5,8", help="start from these centres, in the data's units")
    add("--assign", metavar="NEW", type=Path, help="give the rows of another file these clusters; -o then writes them")
    add("--steps", action="store_true", help="print each step with its working, before the summary")
    add("--refine", action="store_const", const=True, help="improve the clustering after it converges")
    add("--set", metavar="NAME=VALUE", type=_setting, action="append", default=[], help="a setting of the method")
    add("--describe", action="store_true", help="also say what the clusters are like, and whether they are real")
    add("--report", metavar="OUT", type=Path, help="write the methods, tables and figures to a .pdf or .docx file")
    add(
        "--working",
        metavar="OUT",
        type=Path,
        help="write each step to a .pdf, .docx or .gif, or to numbered .png files",
    )
    add_preparation_options(parser)
    add_reading_options(parser)
    # Worked out only when asked for, as it imports every method.
    options_help = parser.format_help
    parser.format_help = lambda: options_help() + _methods_help()  # type: ignore[method-assign]


def run(arguments: Namespace) -> int:
    from kmeans_gui.data.assigning import assigned
    from kmeans_gui.data.clustering import Clustering
    from kmeans_gui.files.writing.export import check_target, export_clustering

    if arguments.method and arguments.method != AUTO:
        find_method(arguments.method)
    if arguments.k and arguments.k.strip().lower() != AUTO:
        K.parse(arguments.k)  # refused before a long file is read
    if arguments.steps and arguments.json:
        raise InputError("--steps prints text, so it can't go with --json. Give only one of them.")
    if arguments.output:
        check_target(arguments.output, arguments.assign)
    if arguments.report:
        from kmeans_gui.reports.names import check_report_name

        check_report_name(arguments.report, arguments.file)
    if arguments.working:
        from kmeans_gui.ui.lessons.handouts import check_handout_name

        check_handout_name(arguments.working, arguments.file)
    project = read_input(arguments)
    note(*project.notices)
    table = project.document.table
    setup = _setup(arguments, project.setup, table)
    check_columns(table, setup, arguments)
    new_table = _new_rows(arguments.assign) if arguments.assign else None
    turns, drawn = (project.turns, project.drawn) if setup == project.setup else ((), {})
    with progress("Clustering"):
        setup = setup.decided(table) if setup.to_find else setup
        clustering = Clustering.of(table, setup, turns, project.document.cluster_names, drawn)
        new = None if new_table is None else assigned(clustering, new_table)
    _note(setup, clustering, new)
    chosen = _note_choices(setup, clustering.result, drawn)
    if arguments.output:
        with progress("Writing"), speaking(arguments.language):
            export_clustering(arguments.output, clustering, arguments.file, new)
    if arguments.report:
        with progress("Writing the report"), speaking(arguments.language):
            save_report(clustering, setup, arguments)
    if arguments.working:
        from kmeans_gui.cli.working import save_working

        with progress("Writing the working"), speaking(arguments.language):
            save_working(replace(project, setup=setup, turns=turns, drawn=drawn), arguments)
    if arguments.steps:
        from kmeans_gui.cli.steps import print_steps

        with speaking(arguments.language):
            print_steps(setup.run(clustering.features, drawn).following(turns))
    if arguments.json:
        figures = _figures(clustering) | chosen | (described_figures(clustering) if arguments.describe else {})
        print_json(figures | ({"assigned": _assigned_figures(new, clustering.result.k)} if new else {}))
    else:
        print_summary(setup, clustering, new)
        if arguments.describe:
            print_description(clustering)
    return 0


def _setup(arguments: Namespace, saved: "Setup", table: "Table") -> "Setup":
    """The options take the place of what a project has saved."""
    setup = with_preparation(saved, table, arguments).decided(table)
    if arguments.method == AUTO:
        return _to_be_found(arguments, setup.with_able_method())
    setup = setup.with_method(arguments.method) if arguments.method else setup.with_able_method()
    given = _given(arguments, find_method(setup.method))
    starts = [name for name in ("start_rows", "centres") if getattr(arguments, name)]
    if not starts:
        return setup.with_settings(given)
    option = "--" + starts[0].replace("_", "-")
    if given.get("k") == AUTO:
        raise InputError("{option} and -k auto each choose k. Give only one of them.", option=option)
    if len(starts) > 1 or given.pop("init", "manual") != "manual":
        other = "--centres" if len(starts) > 1 else "--init"
        raise InputError(
            "{option} and {other} each choose the start. Give only one of them.", option=option, other=other
        )
    if arguments.centres:
        from kmeans_gui.data.centres import read_centres
        from kmeans_gui.data.features import feature_columns

        started = setup.with_settings({"centres": read_centres(arguments.centres, len(feature_columns(table)))})
    else:
        started = setup.with_start_rows(table, table_rows(table, arguments.start_rows))
    return replace(started, settings={**started.settings, **given})  # a k that differs is refused by the run


def _to_be_found(arguments: Namespace, setup: "Setup") -> "Setup":
    """Only a k that is given now is kept, not a project's."""
    from kmeans_gui.engine.analysis.find_groups import wanted_k

    options = {name: getattr(arguments, name) for name in ("k", "seed", "init", "refine", "start_rows", "centres")}
    given = {name: value for name, value in options.items() if value is not None} | dict(arguments.set)
    seed = {SEED.name: SEED.parse(given[SEED.name])} if SEED.name in given else {}
    return setup.with_settings(seed).finding_groups(wanted_k(given))


def _new_rows(path: Path) -> "Table":
    from kmeans_gui.files.project import read_any_table

    with progress("Reading"):
        return read_any_table(path)


def _note(setup: "Setup", clustering: "Clustering", new: "Clustering | None") -> None:
    from kmeans_gui.data.choices import outlier_choice

    if text := clustering.features.data.categories:
        note(f"This method and distance take text, so these are used as well: {', '.join(text.names)}.")
    note_left_out(clustering.features)
    if new:
        note_left_out(new.features, " of the new file")
    if far := outlier_choice(setup, clustering.features, clustering.result):
        note(f"{far.sentence} {far.change}: {far.option}")


def _given(arguments: Namespace, method: Method) -> dict[str, Any]:
    given = {name: value for name in ("k", "init", "seed", "refine") if (value := getattr(arguments, name)) is not None}
    for name, value in arguments.set:
        if str(given.setdefault(name, value)).lower() != value.lower():
            raise InputError("{name} is given twice, with different values. Give only one.", name=name)
        if (setting := method.setting(name)) and not _can_be_typed(setting):
            raise InputError("{name} can't be given with --set. Use --start-rows or --centres.", name=name)
    return parsed(method, given)


def _note_choices(setup: "Setup", result: Result, drawn: Settings) -> dict[str, object]:
    """Says why this k, if it was left to the data. Returns the same, and why this method, for the JSON."""
    choice = setup.found.choice if setup.found else None
    if setup.settings.get("k") == AUTO and "k" not in drawn:
        from kmeans_gui.engine.choosing_k.choose_k import choice_behind

        if not (choice := choice_behind(result.method, result.data, result.settings)):
            note(f"Chose k = {result.k}.")
    figures: dict[str, object] = {}
    if choice:
        note(choice.reason)
        figures = {"shortlist": choice.shortlist, "clarity": choice.clarity, "reason": choice.reason}
    return figures | ({"reason": setup.found.reason} if setup.found else {})


def _figures(clustering: "Clustering") -> dict[str, object]:
    from kmeans_gui.data.summary import named_centres, noise_count, settings_in_use, start_in_use

    result = clustering.result
    return {
        **table_figures(clustering.features),
        "method": result.method.id,
        "k": result.k,
        "iterations": result.iterations,
        "converged": result.converged,
        "sse": result.sse,
        "centres": named_centres(clustering)[1],
        "sizes": result.sizes,
        "noise": noise_count(result),
        "settings": settings_in_use(result),
        **start_in_use(clustering),
    }


def _assigned_figures(new: "Clustering", k: int) -> dict[str, object]:
    from kmeans_gui.data.summary import noise_count

    features = new.features
    counts = {"rows": len(features.table), "left_out": features.left_out, "filled": features.filled_count}
    return {**counts, "sizes": cluster_sizes(new.result.labels, k), "noise": noise_count(new.result)}


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name.strip() and equals):
        raise ArgumentTypeError(f"give NAME=VALUE, not {text}")
    return name.strip().lower().replace("-", "_"), value.strip()


def _can_be_typed(setting: Setting) -> bool:
    return setting.kind not in ("rows", "centres")


def _methods_help() -> str:
    lines = ["", "methods, and their settings for --set:"]
    for method in all_methods():
        lines += _method_help(method, min(shutil.get_terminal_size().columns, 120) - 2)
    return "\n".join(lines) + "\n"


def _method_help(method: Method, width: int) -> list[str]:
    lines = textwrap.wrap(
        f"{method.name}. {method.summary} {method.citation}.",
        width,
        initial_indent=f"  {method.id:13}",
        subsequent_indent=" " * 15,
    )
    for setting in filter(_can_be_typed, method.settings):
        choices = f" One of {', '.join(setting.choices)}." if setting.choices else ""
        default = "" if setting.default is None else f" Default: {spelt(setting.default)}."
        lines += textwrap.wrap(
            f"{setting.help}{choices}{default}",
            width,
            initial_indent=f"    {setting.name:19} ",
            subsequent_indent=" " * 24,
        )
    return lines
