"""The `cluster` subcommand."""

import shutil
import textwrap
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from kmeans_gui.cli.common import (
    add_reading_options,
    add_seed_and_scale,
    check_columns,
    note_preparation,
    read_input,
    table_figures,
    with_preparation,
)
from kmeans_gui.cli.printing import note, print_json, print_table, progress
from kmeans_gui.data.summary import noise_count, settings_in_use
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import all_methods, find_method
from kmeans_gui.engine.resolve import parsed
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.settings import AUTO, K, Setting
from kmeans_gui.text import InputError, number, tr

if TYPE_CHECKING:
    from kmeans_gui.data.clustering import Setup
    from kmeans_gui.data.features import Features
    from kmeans_gui.data.table import Table

_MOST_CLUSTERS_SHOWN = 50
_MOST_COLUMNS_SHOWN = 12


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-k", metavar="N|auto", help="how many clusters (default: 2)")
    add("--method", metavar="ID", type=str.lower, help="one of the methods below (default: kmeans)")
    add("--init", metavar="START", help="weighted, random or kmeans++ (default: weighted)")
    add("--start-rows", metavar="1,2", type=_rows, help="start from these rows of the table, one for each cluster")
    add("--refine", action="store_const", const=True, help="improve the clustering after it converges")
    add("--set", metavar="NAME=VALUE", type=_setting, action="append", default=[], help="a setting of the method")
    add_seed_and_scale(parser)
    add_reading_options(parser)
    # Worked out only when asked for, as it imports every method.
    options_help = parser.format_help
    parser.format_help = lambda: options_help() + _methods_help()  # type: ignore[method-assign]


def run(arguments: Namespace) -> int:
    from kmeans_gui.data.clustering import Clustering
    from kmeans_gui.files.writing.export import export_clustering

    if arguments.method:
        find_method(arguments.method)
    if arguments.k and arguments.k.strip().lower() != "auto":
        K.parse(arguments.k)  # refused before a long file is read
    project = read_input(arguments)
    setup = _setup(arguments, project.setup, project.document.table)
    table, turns = project.document.table, project.turns if setup == project.setup else ()
    check_columns(table, setup, arguments)
    with progress("Clustering"):
        clustering = Clustering.of(table, setup, turns, project.document.cluster_names)
    features, result = clustering.features, clustering.result
    note_preparation(features)
    if setup.settings.get("k") == AUTO:
        note(_why_this_k(result))
    if arguments.output:
        with progress("Writing"):
            export_clustering(arguments.output, clustering, arguments.file)
    if arguments.json:
        print_json(_figures(features, result))
    else:
        _print_summary(features, result, clustering.names)
    return 0


def _setup(arguments: Namespace, saved: "Setup", table: "Table") -> "Setup":
    """The options take the place of what a project has saved."""
    setup = with_preparation(saved.with_method(arguments.method or saved.method), arguments)
    given = _given(arguments, find_method(setup.method))
    if rows := arguments.start_rows:
        if given.get("k") == AUTO:
            raise InputError("--start-rows and -k auto each choose k. Give only one of them.")
        if given.pop("init", "manual") != "manual":
            raise InputError("--start-rows and --init each choose the start. Give only one of them.")
        if max(rows) > len(table):
            raise InputError("There is no row {row}: the table has {n}.", row=max(rows), n=len(table))
        started = setup.with_start_rows(table, [row - 1 for row in rows])
        return replace(started, settings={**started.settings, **given})  # a k that differs is refused by the run
    return setup.with_settings(given)


def _given(arguments: Namespace, method: Method) -> dict[str, Any]:
    given = {name: value for name in ("k", "init", "seed", "refine") if (value := getattr(arguments, name)) is not None}
    for name, value in arguments.set:
        if str(given.setdefault(name, value)).lower() != value.lower():
            raise InputError("{name} is given twice, with different values. Give only one.", name=name)
        if (setting := method.setting(name)) and not _can_be_typed(setting):
            raise InputError("{name} can't be given with --set. To start from rows, use --start-rows.", name=name)
    return parsed(method, given)


def _why_this_k(result: Result) -> str:
    if result.method.id != "kmeans":
        return f"Chose k = {result.k}."
    from kmeans_gui.engine.analysis.choose_k import choose_k

    return str(choose_k(result.data, result.settings["seed"]).reason)


def _figures(features: "Features", result: Result) -> dict[str, object]:
    return {
        **table_figures(features),
        "method": result.method.id,
        "k": result.k,
        "iterations": result.iterations,
        "converged": result.converged,
        "sse": result.sse,
        "centres": result.centres,
        "sizes": result.sizes,
        "noise": noise_count(result),
        "scale": features.data.scaling.kind,
        "settings": settings_in_use(result),
    }


def _print_summary(features: "Features", result: Result, called: Mapping[int, str]) -> None:
    about = {"method": result.method.name, "k": result.k, "n": len(features.rows)}
    print(tr("{method}: {k:,} {k:cluster|clusters} of {n:,} {n:row|rows}.", **about))
    if noise := noise_count(result):
        print(f"Noise: {noise:,}.")
    if features.left_out:
        print(f"Left out: {features.left_out:,}.")
    if result.iterations and result.step.centres is not None:  # the other methods count stages, and just finish
        ending = "Converged after" if result.converged else "Stopped, not converged, after"
        print(f"{ending} {result.iterations:,} iteration{'s' * (result.iterations != 1)}.")
    scale = features.data.scaling.kind
    print(f"SSE {number(result.sse)}" + ("." if scale == "none" else f", in scaled units ({scale})."))
    print("Settings: " + ", ".join(f"{name}={_typed(value)}" for name, value in settings_in_use(result).items()))
    names = features.data.column_names[:_MOST_COLUMNS_SHOWN]
    shown = range(min(result.k, _MOST_CLUSTERS_SHOWN))
    rows = [
        [called.get(label, label + 1), int(result.sizes[label]), *result.centres[label, : len(names)].tolist()]
        for label in shown
    ]
    if rows:
        print()
        print_table(["cluster", "size", *names], rows)
    if result.k > len(rows) or len(features.columns) > len(names):
        print("This table is cut short; --json gives all of it.")


def _rows(text: str) -> list[int]:
    rows = [part.strip() for part in text.split(",")]
    if not all(row.isdecimal() and int(row) > 0 for row in rows):
        raise ArgumentTypeError("give row numbers from 1, such as 1,2")
    return list(map(int, rows))


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name.strip() and equals):
        raise ArgumentTypeError(f"give NAME=VALUE, not {text}")
    return name.strip().lower().replace("-", "_"), value.strip()


def _can_be_typed(setting: Setting) -> bool:
    return setting.kind not in ("rows", "centres")


def _typed(value: Any) -> str:
    return f"{value:.6g}" if isinstance(value, float) else str(value).lower()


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
        default = "" if setting.default is None else f" Default: {_typed(setting.default)}."
        lines += textwrap.wrap(
            f"{setting.help}{choices}{default}",
            width,
            initial_indent=f"    {setting.name:19} ",
            subsequent_indent=" " * 24,
        )
    return lines
