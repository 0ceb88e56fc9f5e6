"""Which rows of two tables are the same person or thing, by their ids and names."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from kmeans_gui.data.table import SAMPLE_ROWS, Table
from kmeans_gui.data.words import fold
from kmeans_gui.engine.arrays import Bools, Ints
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import Text, and_more

NOBODY = -1
SEVERAL = -2  # more than one row has the key, on one side or the other

_LEAST_DISTINCT = 0.6  # the share of a key's cells that differ; namesakes are allowed for
_LEAST_SHARED = 0.5  # the share of the smaller table's keys that the other has, where the headers differ
_MOST_CANDIDATES = 6
_MOST_NAMED = 12
_ID, _NAME, _ROW_NUMBER = range(3)  # the kinds of key, the most trusted first


def match_rows(ours: Sequence[pl.Series], theirs: Sequence[pl.Series]) -> Ints:
    """For each of their rows, our row, `NOBODY` or `SEVERAL`. No two get the same row.

    The key columns come most trusted first. Rows that agree in all of them match, and then rows that agree in one,
    where no other tells them apart. An id outranks a name that is spelt differently; a first name does not.
    """
    our_keys, their_keys = list(map(as_keys, ours)), list(map(as_keys, theirs))
    found = _look_up(_together(our_keys), _together(their_keys))
    for place in range(len(ours) if len(ours) > 1 else 0):
        rows = _look_up(our_keys[place], their_keys[place])
        found[(found == NOBODY) & (rows == SEVERAL) & _are_blank(their_keys[:place], len(rows))] = SEVERAL
        open_rows = np.flatnonzero((found < 0) & (rows >= 0) & ~np.isin(rows, found))
        is_id = their_keys[place].gather(open_rows).str.contains(r"\d")
        fit = pl.repeat(True, len(open_rows), eager=True)
        for other, (our_key, their_key) in enumerate(zip(our_keys, their_keys, strict=True)):
            agree = (our_key.gather(rows[open_rows]) == their_key.gather(open_rows)).fill_null(True)
            fit &= agree | is_id if other > place else agree
        open_rows = open_rows[fit.to_numpy()]
        found[open_rows] = rows[open_rows]
    return found


def shared_keys(table: Table, other: Table) -> list[tuple[int, int]]:
    """Pairs of columns, ours and theirs, that identify the rows of both, most trusted first."""
    our_kinds, their_kinds = _key_kinds(table), _key_kinds(other)
    their_names = {fold(name): index for index, name in enumerate(other.names)}
    pairs: list[tuple[int, int, int]] = []
    for ours, kind in our_kinds.items():
        keys = as_keys(table.columns[ours].cells).drop_nulls().unique()
        namesake = their_names.get(fold(table.names[ours]))
        # Any two lists have the same row numbers.
        unlike = [theirs for theirs in their_kinds if _ROW_NUMBER not in (kind, their_kinds[theirs])]
        for theirs in ([] if namesake is None else [namesake]) + unlike:
            share = _shared_share(keys, as_keys(other.columns[theirs].cells).drop_nulls().unique())
            enough = share > 0 if theirs == namesake else share >= _LEAST_SHARED
            if enough and all(theirs != taken for _, _, taken in pairs):
                pairs.append((kind, ours, theirs))
                break
    if not pairs and _lead_with_the_same_codes(table, other):
        return [(0, 0)]
    better = [pair for pair in pairs if pair[0] != _ROW_NUMBER]
    return [(ours, theirs) for _, ours, theirs in sorted(better or pairs)]


def as_keys(cells: pl.Series) -> pl.Series:
    """Without spaces, letter case, width and the zeros that spreadsheets drop. A blank cell becomes null."""
    checkpoint()
    if not cells.str.contains(r"[^0-9A-Za-z]|^0").any():  # most ids, which are spared the slow steps
        return cells.str.to_lowercase().replace("", None)
    bare = cells.str.normalize("NFKC").str.to_lowercase().str.replace_all("[\\s\u200b\ufeff]", "")
    return bare.str.replace(r"""^(?:'|=")?0*(\d+)(?:\.0+)?"?$""", "$1").replace("", None)


def unmatched(theirs: Sequence[pl.Series], rows: Ints) -> list[Text]:
    """Who of theirs has no row of ours, by what `match_rows` gave."""
    notices = []
    if (rows == NOBODY).any():
        notices.append(Text("Matched nobody, and not added: {who}.", who=who(theirs, rows == NOBODY)))
    if (rows == SEVERAL).any():
        several = who(theirs, rows == SEVERAL)
        notices.append(Text("Not added, as more than one row has the same id or name: {who}.", who=several))
    return notices


def who(keys: Sequence[pl.Series], chosen: Bools) -> object:
    """The chosen rows by their ids and names, for a notice."""
    rows = np.flatnonzero(chosen)
    first = rows[:_MOST_NAMED].tolist()
    return few([" ".join(key[row].strip() for key in keys[:2]).strip() or str(row + 1) for row in first], len(rows))


def few(names: Sequence[str], count: int | None = None) -> object:
    """The first of `count` names, and how many more there are."""
    return and_more(names[:_MOST_NAMED], count or len(names))


def _together(keys: Sequence[pl.Series]) -> pl.Series:
    if len(keys) == 1:
        return keys[0]
    joined = pl.select(pl.concat_str([pl.lit(key.fill_null("")) for key in keys], separator="\n")).to_series()
    return joined.replace("\n" * (len(keys) - 1), None)


def _are_blank(keys: Sequence[pl.Series], rows: int) -> Bools:
    return np.asarray(np.logical_and.reduce([np.ones(rows, bool), *(key.is_null().to_numpy() for key in keys)]))


def _look_up(ours: pl.Series, theirs: pl.Series) -> Ints:
    checkpoint()
    rows = pl.DataFrame({"key": ours, "row": np.where(ours.is_duplicated(), SEVERAL, np.arange(len(ours)))})
    joined = theirs.to_frame("key").join(rows.unique("key"), on="key", how="left", maintain_order="left")
    found = joined["row"].fill_null(NOBODY).to_numpy()
    return np.where((found >= 0) & theirs.is_duplicated().to_numpy(), SEVERAL, found)


def _key_kinds(table: Table) -> dict[int, int]:
    kinds = {}
    for index, column in enumerate(table.columns):
        if column.reason == "row_number":
            kinds[index] = _ROW_NUMBER
        elif column.reason in ("id", "perhaps_id"):
            kinds[index] = _ID
        elif index == table.name_column or (column.reason == "text" and _mostly_differ(column.cells)):
            kinds[index] = _NAME
    return dict(sorted(kinds.items(), key=lambda item: item[1])[:_MOST_CANDIDATES])


def _lead_with_the_same_codes(table: Table, other: Table) -> bool:
    """Ids that neither their header nor their values mark as such."""
    if not table.columns or fold(table.names[0]) != fold(other.names[0]):
        return False
    ours, theirs = (as_keys(each.columns[0].cells) for each in (table, other))
    are_codes = all(keys.is_unique().all() and not keys.str.contains("[.,]").any() for keys in (ours, theirs))
    return are_codes and _shared_share(ours, theirs) >= _LEAST_SHARED


def _mostly_differ(cells: pl.Series) -> bool:
    first = cells.head(SAMPLE_ROWS)
    return first.n_unique() >= _LEAST_DISTINCT * len(first)


def _shared_share(ours: pl.Series, theirs: pl.Series) -> float:
    return float(theirs.is_in(ours.implode()).sum()) / max(min(len(ours), len(theirs)), 1)
