"""The `exercises` subcommand."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kmeans_gui.cli.printing import printable, progress
from kmeans_gui.languages import speaking
from kmeans_gui.text import InputError

_OTHER_NAMES = {"pam": "kmedoids", "agnes": "single"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s --method ID -o FOLDER [options]"
    add = parser.add_argument
    add(
        "--method",
        metavar="ID",
        type=str.lower,
        default="kmeans",
        help="kmeans (the default), kmedoids, dbscan, or a linkage: single, complete or average",
    )
    add("--set", metavar="linkage=NAME", type=str.lower, help="with --method agnes (default: single)")
    add("--count", metavar="N", type=int, default=30, help="how many exercises (default: 30)")
    add("--seed", metavar="N", type=int, default=1, help="the same seed gives the same exercises (default: 1)")
    add("--format", choices=("pdf", "docx"), default="pdf", help="of the sheets and the answers (default: pdf)")
    add("-o", "--output", metavar="FOLDER", type=Path, required=True, help="for the sheets, answers and projects")


def run(arguments: Namespace) -> int:
    from kmeans_gui.ui.lessons.homework import ANSWERS, SHEETS, write_exercises

    kind, suffix = _kind(arguments.method, arguments.set), f".{arguments.format}"
    with progress("Writing"), speaking(arguments.language):
        write_exercises(arguments.output, kind, arguments.count, arguments.seed, suffix)
    projects = f"{arguments.count} project{'s' * (arguments.count > 1)}"
    print(printable(f"Wrote {SHEETS}{suffix}, {ANSWERS}{suffix} and {projects} in {arguments.output}."))
    return 0


def _kind(method: str, setting: str | None) -> str:
    from kmeans_gui.exercises.problems import KINDS

    if setting is not None:
        linkages = {f"linkage={name}": name for name, kind in KINDS.items() if kind.method == "agnes"}
        if method != "agnes" or setting not in linkages:
            raise InputError("--set goes with --method agnes, and is one of {choices}.", choices=list(linkages))
        return linkages[setting]
    if (kind := _OTHER_NAMES.get(method, method)) not in KINDS:
        raise InputError(
            "There are no exercises for {name}. Choose one of {choices}.", name=method, choices=list(KINDS)
        )
    return kind
