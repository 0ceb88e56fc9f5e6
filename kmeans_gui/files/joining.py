"""Reading a second file, and joining it to a table."""

from dataclasses import replace
from pathlib import Path

from kmeans_gui.data.edits import Edited
from kmeans_gui.data.joining import joined
from kmeans_gui.data.table import Table
from kmeans_gui.files.layout.columns import with_choices
from kmeans_gui.files.layout.notices import about_table
from kmeans_gui.files.options import AUTOMATIC, Ambiguous, ReadOptions
from kmeans_gui.files.reading import Reading, read_table


def read_joined(path: Path, other: Path, options: ReadOptions) -> Reading:
    """The columns that `options` choose may be in either file."""
    first = read_table(path, replace(options, columns=None, known_column=None))
    join = join_file(first.table, other, options)
    table = with_choices(join.table, options)
    outdated = {text.template for text in about_table(first.table)}
    about_file = [text for text in first.notices if text.template not in outdated]
    return replace(first, table=table, notices=[*about_file, *join.notices, *about_table(table)])


def join_file(table: Table, path: Path, options: ReadOptions) -> Edited:
    """Of `options`, which are those of the table's own file, only what this file leaves in doubt is used."""
    own = AUTOMATIC
    while True:
        try:
            return joined(table, read_table(path, own).table, path.name)
        except Ambiguous as doubt:
            if (answer := getattr(options, doubt.option)) in (None, getattr(own, doubt.option)):
                raise
            own = replace(own, **{doubt.option: answer})
