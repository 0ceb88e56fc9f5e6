"""What belongs to a student follows them when an edit moves them to another row, or is dropped with a notice."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from difflib import SequenceMatcher

import numpy as np
import polars as pl

from kmeans_gui.data.document import Document
from kmeans_gui.data.edits import Edited
from kmeans_gui.data.matching import as_keys, few, match_rows, who
from kmeans_gui.data.table import Table
from kmeans_gui.engine.arrays import Bools, Ints
from kmeans_gui.text import Text

Moves = Mapping[int, int | None]  # from a row's id to that of the row where its student now is, if any
Versions = list[tuple[pl.Series, pl.Series]]  # the cells of some columns, before and after

_ALIKE = 0.6  # the share of its letters that a name keeps when its spelling is corrected
_LOOSELY_MATCHED = 20_000  # rows; among more, only the very same spelling is looked for


def key_columns(table: Table) -> list[int]:
    """Those that say who a row is, the most trusted first."""
    ids = [index for index, column in enumerate(table.columns) if column.reason in ("id", "perhaps_id")][:1]
    return ids if table.name_column is None or table.name_column in ids else [*ids, table.name_column]


def with_table(document: Document, edited: Edited) -> tuple[Document, list[Text]]:
    """The document after an edit, and all that there is to tell."""
    before, after, notices = document.table, edited.table, list(edited.notices)
    grades, overrides = document.grades, (document.grades or {}).get("overrides", {})
    if grades and (moves := moved_ids(before, after, list(map(int, overrides)))):
        now = ((moves.get(int(row_id), row_id), override) for row_id, override in overrides.items())
        grades = {**grades, "overrides": {str(row_id): override for row_id, override in now if row_id is not None}}
        lost = np.isin(before.ids.to_numpy(), [row_id for row_id, target in moves.items() if target is None])
        if lost.any():
            students = who([before.columns[index].cells for index in key_columns(before)], lost)
            notices.append(
                Text("Overrides dropped, as the student is not found: {who}. Undo restores them.", who=students)
            )
    names = document.cluster_names
    if moves := moved_ids(before, after, {row_id for named in names for row_id in named.row_ids}, renaming=True):
        names = tuple(replace(named, row_ids=followed(named.row_ids, moves)) for named in names)
        if gone := [named.name for named in names if not named.row_ids]:
            notices.append(Text("Cluster names dropped with their rows: {names}. Undo restores them.", names=few(gone)))
        names = tuple(named for named in names if named.row_ids)
    return replace(document, table=after, grades=grades, cluster_names=names), notices


def followed(ids: Collection[int], moves: Moves) -> tuple[int, ...]:
    return tuple(now for row_id in ids if (now := moves.get(row_id, row_id)) is not None)


def moved_ids(before: Table, after: Table, ids: Collection[int], renaming: bool = False) -> Moves:
    """Those of these rows whose student is now elsewhere, or gone.

    With `renaming`, a row that gets a new name but keeps its numbers is still the same.
    """
    if not ids:
        return {}
    wanted = np.array(sorted(ids), np.int64)
    rows, rows_now = _rows_of(before, wanted), _rows_of(after, wanted)
    moves: dict[int, int | None] = dict.fromkeys(wanted[(rows >= 0) & (rows_now < 0)].tolist())
    keys = _versions(before, after, key_columns(before))
    if all(old is new for old, new in keys):
        return moves
    there = (rows >= 0) & (rows_now >= 0)
    wanted, rows, rows_now = wanted[there], rows[there], rows_now[there]
    had_name = np.any([(old.gather(rows) != "").to_numpy() for old, _ in keys], axis=0)
    rewritten = had_name & _differ(keys, rows, rows_now)
    if not rewritten.any():
        return moves
    wanted, rows, rows_now = wanted[rewritten], rows[rewritten], rows_now[rewritten]
    found = _whereabouts(before, after, keys, rows)
    if renaming:
        numbers = _versions(before, after, [index for index, column in enumerate(before.columns) if column.used])
        stays = (found < 0) & ~_differ(numbers, rows, rows_now) & ~np.isin(rows_now, found)
        found[stays] = rows_now[stays]
    for row_id, row, same in zip(wanted.tolist(), found.tolist(), found == rows_now, strict=True):
        if not same:
            moves[row_id] = None if row < 0 else after.ids[row]
    return moves


def _whereabouts(before: Table, after: Table, keys: Versions, rows: Ints) -> Ints:
    """The present row of each student whose id or name was overwritten; negative where that is not certain."""
    origins = _rows_of(before, after.ids.to_numpy())
    written = np.flatnonzero((origins < 0) | _differ(keys, np.maximum(origins, 0), np.arange(len(after))))
    theirs = [old.gather(rows) for old, _ in keys]
    if len(written) == 1 and all(
        _is_corrected(old[0], new[int(written[0])], new) for old, (_, new) in zip(theirs, keys, strict=True)
    ):
        return written
    if len(written) > _LOOSELY_MATCHED:
        spelt_alike = [new.gather(written).is_in(old.implode()) for old, (_, new) in zip(theirs, keys, strict=True)]
        written = written[np.any([alike.to_numpy() for alike in spelt_alike], axis=0)]
    if not len(written):
        return np.full(len(rows), -1)
    ours = [new.gather(written) for _, new in keys]
    found = match_rows(ours, theirs)
    places = np.maximum(found, 0)
    certain = found >= 0
    # An id in one row and its name in another leave it open who is who.
    for their, our in zip(map(as_keys, theirs), map(as_keys, ours), strict=True):
        certain &= ~(their.ne_missing(our.gather(places)) & their.is_in(our.implode())).fill_null(False).to_numpy()
    return np.where(certain, written[places], -1)


def _is_corrected(old: str, new: str, column: pl.Series) -> bool:
    """Whether a cell is as it was, or much like it and nobody else's."""
    if old == new:
        return True
    old, spelt = old.casefold(), new.casefold()
    alike = not old or old in spelt or SequenceMatcher(None, old, spelt).ratio() >= _ALIKE
    return alike and (column == new).sum() == 1


def _versions(before: Table, after: Table, columns: list[int]) -> Versions:
    cells_now = {column.key: column.cells for column in after.columns}
    kept = (before.columns[index] for index in columns)
    return [(column.cells, cells_now[column.key]) for column in kept if column.key in cells_now]


def _rows_of(table: Table, ids: Ints) -> Ints:
    """-1 for an id that it lacks."""
    if not len(table):
        return np.full(len(ids), -1)
    own = table.ids.to_numpy()
    rows = np.minimum(np.searchsorted(own, ids), len(own) - 1)
    return np.where(own[rows] == ids, rows, -1)


def _differ(versions: Versions, rows: Ints, rows_now: Ints) -> Bools:
    differs = np.zeros(len(rows), bool)
    for old, new in versions:
        differs |= (old.gather(rows) != new.gather(rows_now)).to_numpy()
    return differs
