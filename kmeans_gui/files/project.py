"""Project files: a zip of one JSON description and the table in Parquet parts. See docs/project-format.md."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import polars as pl

from kmeans_gui.data.cluster_names import ClusterName
from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.document import Document
from kmeans_gui.data.reasons import REASONS, ROW_REASONS
from kmeans_gui.data.table import AsideRow, Column, Table
from kmeans_gui.engine.method import MAX_COLUMNS, MAX_ROWS
from kmeans_gui.engine.run import Turn
from kmeans_gui.engine.settings import Settings
from kmeans_gui.files.migration import migrated
from kmeans_gui.files.stored import describe_setup, read_setup, read_turn, require, typed, whole_numbers
from kmeans_gui.files.writing.atomic import atomic_write
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError, Text

SUFFIX = ".kmeans"
FORMAT = "kmeans-gui project"
VERSION = 2

_DESCRIPTION = "project.json"
_CELLS_IN_A_PART = 1_000_000  # small enough to cancel between parts
_LARGEST_MEMBER = 2**31
_NONE = type(None)
_COLUMN_FIELDS: dict[str, tuple[type, ...]] = {
    "name": (str,),
    "key": (int,),
    "decimal": (str,),
    "used": (bool,),
    "reason": (str,),
    "full_marks": (int, float, _NONE),
}


@dataclass(frozen=True, eq=False)
class Project:
    document: Document
    setup: Setup = field(default_factory=Setup)
    turns: tuple[Turn, ...] = ()
    position: int | None = 0  # None is the end of the run
    view: Mapping[str, Any] = field(default_factory=dict)  # hints for the window, such as the axes
    drawn: Settings = field(default_factory=dict)  # the values of automatic settings, which hold until an edit
    notices: tuple[Text, ...] = ()  # from opening it
    source_names: frozenset[str] = frozenset()  # of the files that were read for it, without their folders


def is_project(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def save_project(path: Path, project: Project, private: bool = False) -> None:
    table = project.document.table
    series = {"id": table.ids}
    for index, column in enumerate(table.columns):
        series[f"text{index}"] = column.cells
        if column.numbers is not None:
            series[f"number{index}"] = column.numbers
    rows = pl.DataFrame(series)
    size = _CELLS_IN_A_PART // max(1, len(table.columns))
    starts = range(0, max(1, len(table)), size)
    with atomic_write(path, private) as out, zipfile.ZipFile(out, "w") as archive:
        archive.writestr(_DESCRIPTION, json.dumps(_describe(project, len(starts)), ensure_ascii=False, indent=1))
        for number, start in enumerate(starts):
            checkpoint(number / len(starts))
            part = io.BytesIO()
            rows.slice(start, size).write_parquet(part, compression="lz4", statistics=False)
            archive.writestr(_part_name(number), part.getbuffer())


def load_project(path: Path) -> Project:
    try:
        with zipfile.ZipFile(path) as archive:
            require(all(member.file_size <= _LARGEST_MEMBER for member in archive.infolist()))
            described = json.loads(archive.read(_DESCRIPTION))
            require(described["format"] == FORMAT)
            version = typed(described["version"], int)
            if version <= VERSION:
                described, notices = migrated(described)
                return _project(described, _table(described["table"], archive), notices)
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise InputError("{name} could not be read: {cause}.", name=path.name, cause=error.strerror) from error
    except (
        *(zipfile.BadZipFile, zlib.error, pl.exceptions.PolarsError, pl.exceptions.PanicException),
        *(ValueError, TypeError, LookupError, OSError, EOFError, RuntimeError, OverflowError),
    ) as error:
        raise InputError("{name} is damaged, or is not a kmeans-gui project.", name=path.name) from error
    raise InputError(
        "{name} was saved by a newer kmeans-gui (format {version}). Update kmeans-gui to open it.",
        name=path.name,
        version=version,
    )


def read_any_table(path: Path) -> Table:
    """A project's table, or that of any other file as it is read by default."""
    from kmeans_gui.files.reading import read_table

    return load_project(path).document.table if is_project(path) else read_table(path).table


def _part_name(number: int) -> str:
    return f"rows/{number}.parquet"


def _describe(project: Project, parts: int) -> dict[str, Any]:
    document, setup, table = project.document, project.setup, project.document.table
    return {
        "format": FORMAT,
        "version": VERSION,
        "table": {
            "rows": len(table),
            "parts": parts,
            "columns": [{name: getattr(column, name) for name in _COLUMN_FIELDS} for column in table.columns],
            "next_id": table.next_id,
            "next_key": table.next_key,
            "name_column": table.name_column,
            "known_column": table.known_column,
            "aside": [asdict(row) for row in table.aside],
        },
        **describe_setup(setup, project.drawn),
        "turns": [{"position": turn.position, "centres": turn.centres} for turn in project.turns],
        "position": project.position,
        "cluster_names": [asdict(named) for named in document.cluster_names],
        "grades": document.grades,
        "view": dict(project.view),
        "source_names": sorted(project.source_names),
    }


def _project(described: dict[str, Any], table: Table, notices: tuple[Text, ...]) -> Project:
    setup, drawn = read_setup(described)
    names = tuple(ClusterName(typed(n["name"], str), whole_numbers(n["row_ids"])) for n in described["cluster_names"])
    position = typed(described["position"], int, _NONE)
    require(position is None or position >= 0)
    document = Document(table, names, typed(described["grades"], dict, _NONE))
    turns = tuple(map(read_turn, described["turns"]))
    sources = frozenset(typed(name, str) for name in typed(described.get("source_names", []), list))
    return Project(document, setup, turns, position, typed(described["view"], dict), drawn, notices, sources)


def _table(described: dict[str, Any], archive: zipfile.ZipFile) -> Table:
    count = typed(described["rows"], int)
    require(count <= MAX_ROWS and len(described["columns"]) <= MAX_COLUMNS)
    parts, left = [], count
    for number in range(described["parts"]):
        checkpoint(number / described["parts"])
        part = pl.scan_parquet(archive.read(_part_name(number)))
        left -= part.select(pl.len()).collect().item()  # from its footer, before anything is unpacked
        require(left >= 0)
        parts.append(part.collect())
    rows = pl.concat(parts)
    require(left == 0 and not any(rows.null_count().row(0)))

    present = set(rows.columns)

    def series(name: str, kind: type[pl.DataType]) -> pl.Series:
        require(rows[name].dtype == kind)
        return rows[name].alias("")

    columns = []
    for index, column in enumerate(described["columns"]):
        fields = {name: typed(column[name], *types) for name, types in _COLUMN_FIELDS.items()}
        require(fields["decimal"] in (".", ",") and fields["reason"] in ("", *REASONS))
        numbers = series(f"number{index}", pl.Float64).rechunk() if f"number{index}" in present else None
        columns.append(Column(cells=series(f"text{index}", pl.String), numbers=numbers, **fields))
    ids = series("id", pl.Int64).rechunk()
    next_id, next_key = typed(described["next_id"], int), typed(described["next_key"], int)
    keys = {column.key for column in columns}
    require(bool((ids[1:] > ids[:-1]).all()) and (count == 0 or ids[-1] < next_id))
    require(len(keys) == len(columns) and all(key < next_key for key in keys))
    roles = [typed(described[role], int, _NONE) for role in ("name_column", "known_column")]
    require(all(role is None or 0 <= role < len(columns) for role in roles))
    aside = tuple(map(_aside_row, described.get("aside", ())))
    reserved = [row.row_id for row in aside]
    require(reserved == sorted(set(reserved)) and all(row_id < next_id for row_id in reserved))
    require(not reserved or not ids.is_in(reserved).any())
    return Table(tuple(columns), ids, next_id, next_key, roles[0], roles[1], aside)


def _aside_row(described: dict[str, Any]) -> AsideRow:
    require(described["reason"] in ROW_REASONS)
    cells = {int(key): typed(cell, str) for key, cell in typed(described["cells"], dict).items()}
    number, row_id = typed(described["number"], int), typed(described["row_id"], int)
    return AsideRow(number, row_id, described["reason"], cells)
