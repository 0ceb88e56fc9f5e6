"""The options that `cluster` and `compare` share, on how the table is prepared."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import TYPE_CHECKING, Any

from kmeans_gui.cli.common import column_names
from kmeans_gui.cli.printing import note
from kmeans_gui.engine.distances import DISTANCES
from kmeans_gui.engine.filling import MISSING
from kmeans_gui.engine.scaling import SCALES
from kmeans_gui.engine.settings import AUTO
from kmeans_gui.text import InputError

if TYPE_CHECKING:
    from kmeans_gui.data.clustering import Setup
    from kmeans_gui.data.features import Features
    from kmeans_gui.data.table import Table


def add_preparation_options(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="N", help="for random choices (default: 0)")
    add = parser.add_argument_group("preparing the table", "each of these is automatic unless given").add_argument
    add("--scale", choices=SCALES, help="put the columns on a common scale; log takes logarithms of heavy tails first")
    add("--log-columns", metavar="A,B", type=column_names, help="take logarithms of exactly these, then standardise")
    add("--missing", choices=MISSING, help="estimate a row's few gaps, or leave out every row that has one")
    add("--distance", metavar="NAME", choices=(AUTO, *DISTANCES), help=f"one of {', '.join(DISTANCES)}")
    add("--leave-out", metavar="1,2", type=_rows_or_none, help="rows that take no part, such as outliers")


def with_preparation(setup: "Setup", table: "Table", arguments: Namespace) -> "Setup":
    changes: dict[str, Any] = {n: value for n in ("scale", "missing", "distance") if (value := getattr(arguments, n))}
    if arguments.scale:
        changes["log_columns"] = None
    if arguments.log_columns:
        if changes.setdefault("scale", "log") != "log":
            raise InputError("--log-columns goes with --scale log. Leave out one of them.")
        changes["log_columns"] = _keys_in_use(table, arguments.log_columns)
    if arguments.leave_out is not None:
        changes["left_out_ids"] = tuple(table.ids[row] for row in table_rows(table, arguments.leave_out))
    return setup.prepared(**changes) if changes else setup


def row_numbers(text: str) -> list[int]:
    rows = [part.strip() for part in text.split(",")]
    if not all(row.isdecimal() and int(row) > 0 for row in rows):
        raise ArgumentTypeError("give row numbers from 1, such as 1,2")
    return list(map(int, rows))


def table_rows(table: "Table", numbers: list[int]) -> list[int]:
    if max(numbers, default=0) > len(table):
        raise InputError("There is no row {row}: the table has {n}.", row=max(numbers), n=len(table))
    return [number - 1 for number in numbers]


def check_columns(table: "Table", setup: "Setup", arguments: Namespace) -> None:
    from kmeans_gui.data.features import check_used_are_numbers

    if arguments.columns and not setup.takes_text:
        check_used_are_numbers(table)


def note_left_out(features: "Features", of: str = "") -> None:
    if features.left_out:
        row = features.first_left_out()
        count = f"1 row{of} is" if features.left_out == 1 else f"{features.left_out:,} rows{of} are"
        note(f"{count} left out; the first is row {row + 1}, where {features.why_left_out(row)}.")


def table_figures(features: "Features") -> dict[str, object]:
    from kmeans_gui.data.summary import columns_in_use, preparation_in_use

    counts = {"left_out": features.left_out, "filled": features.filled_count}
    return {"rows": len(features.table), "columns": columns_in_use(features), **counts, **preparation_in_use(features)}


def _rows_or_none(text: str) -> list[int]:
    return [] if text.strip().lower() == "none" else row_numbers(text)


def _keys_in_use(table: "Table", names: tuple[str, ...]) -> tuple[int, ...]:
    from kmeans_gui.files.layout.columns import with_choices
    from kmeans_gui.files.options import ReadOptions

    named = [column.used for column in with_choices(table, ReadOptions(columns=names)).columns]
    columns = [column for column, is_named in zip(table.columns, named, strict=True) if is_named]
    if idle := next((column for column in columns if not column.is_feature), None):
        raise InputError("Column {name} is not clustered, so it can't be among --log-columns.", name=idle.name)
    return tuple(column.key for column in columns)
