"""Project files: a zip of one JSON description and the table in Parquet parts. See docs/projects.md."""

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
from kmeans_gui.data.preparation import Preparation
from kmeans_gui.data.reasons import REASONS, ROW_REASONS
from kmeans_gui.data.table import AsideRow, Column, Table
from kmeans_gui.engine.dataset import as_points
from kmeans_gui.engine.method import MAX_COLUMNS, MAX_ROWS
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.run import Turn
from kmeans_gui.engine.scaling import SCALES
from kmeans_gui.files.writing.atomic import atomic_write
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

SUFFIX = ".kmeans"
FORMAT = "kmeans-gui project"
VERSION = 1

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
            _require(all(member.file_size <= _LARGEST_MEMBER for member in archive.infolist()))
            described = json.loads(archive.read(_DESCRIPTION))
            _require(described["format"] == FORMAT)
            version = _typed(described["version"], int)
            if version <= VERSION:
                return _project(described, _table(described["table"], archive))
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
        "method": setup.method,
        "settings": dict(setup.settings),
        "scale": setup.preparation.scale,
        "start_ids": setup.start_ids,
        "turns": [{"position": turn.position, "centres": turn.centres} for turn in project.turns],
        "position": project.position,
        "cluster_names": [asdict(named) for named in document.cluster_names],
        "grades": document.grades,
        "view": dict(project.view),
    }


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("the project contradicts its format")


def _typed(value: Any, *types: type) -> Any:
    _require(type(value) in types)
    return value


def _project(described: dict[str, Any], table: Table) -> Project:
    method = find_method(described["method"])
    settings = _typed(described["settings"], dict)
    for name, value in settings.items():
        setting = method.setting(name)
        _require(setting is not None or name in ("k", "seed"))
        if setting and value != "auto":
            settings[name] = setting.parse(value)
    _require(described["scale"] in SCALES)
    names = tuple(ClusterName(_typed(n["name"], str), _row_ids(n["row_ids"])) for n in described["cluster_names"])
    position = _typed(described["position"], int, _NONE)
    _require(position is None or position >= 0)
    return Project(
        Document(table, names, _typed(described["grades"], dict, _NONE)),
        Setup(method.id, settings, Preparation(described["scale"]), _row_ids(described["start_ids"])),
        tuple(map(_turn, described["turns"])),
        position,
        _typed(described["view"], dict),
    )


def _row_ids(described: list[Any]) -> tuple[int, ...]:
    return tuple(_typed(row_id, int) for row_id in described)


def _turn(described: dict[str, Any]) -> Turn:
    position, centres = _typed(described["position"], int), described["centres"]
    return Turn(position, None if centres is None else tuple(map(tuple, as_points(centres).tolist())))


def _table(described: dict[str, Any], archive: zipfile.ZipFile) -> Table:
    count = _typed(described["rows"], int)
    _require(count <= MAX_ROWS and len(described["columns"]) <= MAX_COLUMNS)
    parts, left = [], count
    for number in range(described["parts"]):
        checkpoint(number / described["parts"])
        part = pl.scan_parquet(archive.read(_part_name(number)))
        left -= part.select(pl.len()).collect().item()  # from its footer, before anything is unpacked
        _require(left >= 0)
        parts.append(part.collect())
    rows = pl.concat(parts)
    _require(left == 0 and not any(rows.null_count().row(0)))

    present = set(rows.columns)

    def series(name: str, kind: type[pl.DataType]) -> pl.Series:
        _require(rows[name].dtype == kind)
        return rows[name].alias("")

    columns = []
    for index, column in enumerate(described["columns"]):
        fields = {name: _typed(column[name], *types) for name, types in _COLUMN_FIELDS.items()}
        _require(fields["decimal"] in (".", ",") and fields["reason"] in ("", *REASONS))
        numbers = series(f"number{index}", pl.Float64).rechunk() if f"number{index}" in present else None
        columns.append(Column(cells=series(f"text{index}", pl.String), numbers=numbers, **fields))
    ids = series("id", pl.Int64).rechunk()
    next_id, next_key = _typed(described["next_id"], int), _typed(described["next_key"], int)
    keys = {column.key for column in columns}
    _require(bool((ids[1:] > ids[:-1]).all()) and (count == 0 or ids[-1] < next_id))
    _require(len(keys) == len(columns) and all(key < next_key for key in keys))
    roles = [_typed(described[role], int, _NONE) for role in ("name_column", "known_column")]
    _require(all(role is None or 0 <= role < len(columns) for role in roles))
    aside = tuple(map(_aside_row, described.get("aside", ())))
    reserved = [row.row_id for row in aside]
    _require(reserved == sorted(set(reserved)) and all(row_id < next_id for row_id in reserved))
    _require(not reserved or not ids.is_in(reserved).any())
    return Table(tuple(columns), ids, next_id, next_key, roles[0], roles[1], aside)


def _aside_row(described: dict[str, Any]) -> AsideRow:
    _require(described["reason"] in ROW_REASONS)
    cells = {int(key): _typed(cell, str) for key, cell in _typed(described["cells"], dict).items()}
    number, row_id = _typed(described["number"], int), _typed(described["row_id"], int)
    return AsideRow(number, row_id, described["reason"], cells)
