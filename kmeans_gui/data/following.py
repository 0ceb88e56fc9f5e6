"""What belongs to a student follows them when an edit moves them to another row, or is dropped with a notice."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.data.document import Document
from kmeans_gui.data.matching import as_keys, match_rows
from kmeans_gui.data.table import Table
from kmeans_gui.engine.arrays import Bools, Ints
from kmeans_gui.text import Text

MOST_NAMED = 8  # in a notice


def key_columns(table: Table) -> list[int]:
    """Those that say who a row is, the most trusted first."""
    ids = [index for index, column in enumerate(table.columns) if column.reason in ("id", "perhaps_id")][:1]
    return ids if table.name_column in (None, *ids) else [*ids, table.name_column]  # type: ignore[list-item]


def moved_ids(before: Table, after: Table, ids: Collection[int]) -> dict[int, int | None]:
    """Of these rows, those whose student is now in another row, with its id, or in none."""
    wanted = np.array(sorted(ids), np.int64)
    if not len(wanted):
        return {}
    rows, rows_now = _rows_of(before, wanted), _rows_of(after, wanted)
    wanted, rows, rows_now = wanted[rows >= 0], rows[rows >= 0], rows_now[rows >= 0]
    moves: dict[int, int | None] = dict.fromkeys(wanted[rows_now < 0].tolist())
    cells_now = {column.key: column.cells for column in after.columns}
    keys = [before.columns[index] for index in key_columns(before)]
    pairs = [(key.cells, cells_now[key.key]) for key in keys if key.key in cells_now]
    wanted, rows, rows_now = wanted[rows_now >= 0], rows[rows_now >= 0], rows_now[rows_now >= 0]
    if all(old is new for old, new in pairs) or len(after) < len(before):
        return moves
    named = np.any([(old.gather(rows) != "").to_numpy() for old, _ in pairs], axis=0)
    rewritten = named & _differ(pairs, rows, rows_now)
    if rewritten.any():
        targets = _whereabouts(before, after, pairs, rows[rewritten], rows_now[rewritten])
        for row_id, row in zip(wanted[rewritten].tolist(), targets.tolist(), strict=True):
            if row < 0 or after.ids[row] != row_id:
                moves[row_id] = None if row < 0 else after.ids[row]
    return moves


def with_table(document: Document, table: Table, typed: bool = False) -> tuple[Document, list[Text]]:
    """The document after an edit, and what to tell. A name that is `typed` over another corrects its spelling."""
    before, overrides = document.table, (document.grades or {}).get("overrides", {})
    witnesses = [row_id for named in document.cluster_names for row_id in named.row_ids]
    moves = {} if typed else moved_ids(before, table, {*map(int, overrides), *witnesses})
    document, notices = replace(document, table=table), []
    if not moves:
        return document, []
    if document.grades and overrides:
        kept = {moves.get(int(row_id), row_id): override for row_id, override in overrides.items()}
        kept = {str(row_id): override for row_id, override in kept.items() if row_id is not None}
        document = replace(document, grades={**document.grades, "overrides": kept})
        if lost := lost_names(before, moves, list(map(int, overrides))):
            notices.append(
                Text("Overrides were dropped, as these are no longer found: {names}. Undo brings them back.", names=lost)
            )
    names = [replace(named, row_ids=followed(named.row_ids, moves)) for named in document.cluster_names]
    if lost := [named.name for named in names if not named.row_ids]:
        notices.append(Text("Cluster names were dropped with their rows: {names}. Undo brings them back.", names=lost))
    return replace(document, cluster_names=tuple(named for named in names if named.row_ids)), notices


def followed(ids: Collection[int], moves: Mapping[int, int | None]) -> tuple[int, ...]:
    return tuple(now for row_id in ids if (now := moves.get(row_id, row_id)) is not None)


def lost_names(before: Table, moves: Mapping[int, int | None], ids: Collection[int]) -> list[str]:
    lost = np.array([row_id for row_id in ids if moves.get(row_id, row_id) is None], np.int64)
    return listed([before.row_name(row) for row in _rows_of(before, lost[: MOST_NAMED + 1]).tolist()])


def listed(names: list[str]) -> list[str]:
    return [name[:40] for name in names[:MOST_NAMED]] + ["…"] * (len(names) > MOST_NAMED)


def _rows_of(table: Table, ids: Ints) -> Ints:
    """-1 for an id that it lacks."""
    if not len(table):
        return np.full(len(ids), -1)
    rows = np.minimum(table.ids.search_sorted(pl.Series(ids)).to_numpy().astype(np.int64), len(table) - 1)
    return np.where(table.ids.gather(rows).to_numpy() == ids, rows, -1)


def _differ(pairs: list[tuple[pl.Series, pl.Series]], rows: Ints, rows_now: Ints) -> Bools:
    return np.asarray(np.any([(old.gather(rows) != new.gather(rows_now)).to_numpy() for old, new in pairs], axis=0))


def _whereabouts(
    before: Table, after: Table, pairs: list[tuple[pl.Series, pl.Series]], rows: Ints, rows_now: Ints
) -> Ints:
    """The present row of each student whose id or name was overwritten; negative where that is not certain."""
    # A student can only have gone to a row that the edit wrote.
    origins = _rows_of(before, after.ids.to_numpy())
    written = np.flatnonzero((origins < 0) | _differ(pairs, np.maximum(origins, 0), np.arange(len(after))))
    theirs, ours = [old.gather(rows) for old, _ in pairs], [new.gather(written) for _, new in pairs]
    found = match_rows(ours, theirs)
    found = np.where(found >= 0, written[np.maximum(found, 0)], -1)
    # An id that stays while its name turns up in another row leaves it open who is who.
    for their, our, (_, new) in zip(map(as_keys, theirs), map(as_keys, ours), pairs, strict=True):
        now = as_keys(new.gather(np.maximum(found, 0)))
        found[(their.ne_missing(now) & their.is_in(our.implode())).fill_null(False).to_numpy()] = -1
    return found
