"""Rectangles of cells, as they are copied to a spreadsheet and pasted from one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.data import edits
from kmeans_gui.data.edits import Edited
from kmeans_gui.data.following import key_columns
from kmeans_gui.data.matching import SEVERAL, as_keys, match_rows, unmatched, who
from kmeans_gui.data.table import SAMPLE_ROWS, Table
from kmeans_gui.engine.arrays import Ints
from kmeans_gui.text import InputError, Text, tr

Block = Sequence[pl.Series]  # columns of text, all of one length

_KEYS_WITHIN = 4  # ids and names are looked for in this many of a block's first columns
_LIKE_A_MARK = r"^[0-9.,]{1,4}$"  # such a cell may equal an id by chance
# 8O, l00, 7..5, 55+ or 60?, but not Q1, 1st or 2024-01-05.
_SLIP = re.compile(r"(?=.{,6}$)(?=.*\d)(?:[\W\dOoIl]+|\d[\W\d]*[a-z][\W\d]*)")


def paste(table: Table, rows: Ints, first_column: int, block: Block, may_grow: bool = True) -> Edited:
    """Write a block down `rows` and rightwards from `first_column`, adding the rows and columns that it needs.

    A header is not pasted, and sends each column to the one of its name. Cells that come with ids or names go to
    the rows that have those.
    """
    headed = _has_header(table, first_column, block, len(rows))
    header = [cells[0].strip() if headed else "" for cells in block]
    body = [cells.slice(int(headed)) for cells in block]
    named = _named_columns(table, header)
    targets = list(named.values()) if len(named) == len(block) else list(range(first_column, first_column + len(block)))
    keys = _keys_in(table, body, named)
    if 0 < len(keys) < len(block) and len(body[0]):
        found = match_rows([table.columns[key].cells for key in keys.values()], [body[place] for place in keys])
        in_place = all(targets[place] == key for place, key in keys.items())
        if not (in_place and _goes_by_position(table, rows, targets, keys, found, headed)):
            others = [place for place in range(len(block)) if place not in keys]
            if in_place and not headed:
                chosen = {place: targets[place] for place in others}
            else:
                chosen = _targets_beside_keys(table, first_column, others, named, headed)
            return _paste_matched(table, found, keys, chosen, header, body)
    length = len(body[0])
    if length > len(rows):
        if len(rows) and not may_grow:
            raise InputError(
                "Nothing was pasted: there are {n:,} rows to paste, but Find shows only {room:,} from here down.",
                n=length,
                room=len(rows),
            )
        added = np.arange(len(table), len(table) + length - len(rows))
        table, rows = edits.add_rows(table, len(added)), np.concatenate([rows, added])
    table = _written(table, rows[:length], targets, header, body)
    return Edited(table, [Text("The first row was taken for a header, not for data.")] * headed)


def _written(table: Table, rows: Ints, targets: Sequence[int], header: Sequence[str], body: Block) -> Table:
    """Targets past the last column are added, in their order."""
    for target, heading, cells in zip(targets, header, body, strict=True):
        if target >= len(table.columns):
            name = heading or tr("Column {n}", n=target + 1)
            slipped = len(cells) > 1 and is_slip(cells[0])  # refused below, by its row
            kind = edits.column_of(name, cells.slice(slipped), edits.decimal_mark(table))
            table = edits.add_column(table, name, kind.numeric)
            # Only a full column becomes a feature: one with gaps would leave rows out.
            used = kind.numeric and len(rows) == len(table) and not np.isnan(kind.values()).all()
            table = table.with_column(target, replace(table.columns[target], decimal=kind.decimal, used=used))
    return edits.set_cells(table, rows, dict(zip(targets, body, strict=True)))


# The header


def _named_columns(table: Table, header: Sequence[str]) -> dict[int, int]:
    """The table's column for each of the block's that has its name; for the first, if two have."""
    known = {name.strip().casefold(): index for index, name in enumerate(table.names)}
    found = {}
    for place, heading in enumerate(header):
        if heading and (index := known.pop(heading.casefold(), None)) is not None:
            found[place] = index
    return found


def _is_word(cell: str) -> bool:
    return not _is_value(cell) and not is_slip(cell)


def is_slip(cell: str) -> bool:
    """Whether it is a number that was mistyped."""
    return _SLIP.fullmatch(cell.strip()) is not None and not _is_value(cell)


def _is_value(cell: str) -> bool:
    return edits.column_of("", pl.Series([cell])).numeric


def _has_header(table: Table, first_column: int, block: Block, room: int) -> bool:
    """Whether the first row names the table's columns, or has a word above each column of numbers.

    Anything else in it that is no number is a mistake, to be refused: dropping it would shift every other row.
    """
    first = [cells[0].strip() for cells in block]
    named, keys = _named_columns(table, first), key_columns(table)
    # Cells such as "1" or "A" may be data although a column is so called; a word over numbers can't be.
    if any(table.columns[index].numeric and _is_word(first[place]) for place, index in named.items()):
        return True
    if len(block) > 1 and any(index in keys for index in named.values()):
        return True
    if any(
        table.columns[key].cells.index_of(cell) is not None for key in keys for cell in first[:_KEYS_WITHIN] if cell
    ):
        return False
    over_numbers = []
    for target, cells in enumerate(block[:SAMPLE_ROWS], first_column):
        holds_text = target < len(table.columns) and not table.columns[target].numeric
        if not holds_text and not np.isnan(edits.column_of("", cells.slice(1, 100)).values()).all():
            if not _is_word(cells[0]):
                return False
            over_numbers.append(target)
    if len(over_numbers) == 1 and over_numbers[0] < len(table.columns):
        return len(block[0]) == room + 1  # a lone word may be a remark, such as "sick", unless it is the row too many
    return bool(over_numbers)


# Matching by id or name


def _keys_in(table: Table, body: Block, named: Mapping[int, int]) -> dict[int, int]:
    """The block's columns that hold the table's ids or names, with the table's; known by header or by values."""
    wanted = key_columns(table) if len(body) > 1 else []
    keys = {place: index for place, index in named.items() if index in wanted}
    samples = [cells.head(SAMPLE_ROWS) for cells in body[:_KEYS_WITHIN]]
    for key in (key for key in reversed(wanted) if key not in keys.values()):
        ours = as_keys(table.columns[key].cells)
        rows = None
        if keys:
            theirs = [body[place].head(SAMPLE_ROWS) for place in keys]
            found = pl.Series(match_rows([table.columns[other].cells for other in keys.values()], theirs))
            rows = found.set(found < 0, None)
        for place, cells in enumerate(samples):
            known = as_keys(cells).is_in(ours.implode()) & ~cells.str.contains(_LIKE_A_MARK)
            if rows is not None:  # short ids are told from marks by standing beside the right names
                known |= as_keys(cells) == ours.gather(rows)
            if place not in {*named, *keys} and 2 * known.sum() > min(len(cells), len(table)):
                keys[place] = key
                break
    return dict(sorted(keys.items(), key=lambda pair: wanted.index(pair[1])))


def _goes_by_position(
    table: Table, rows: Ints, targets: Sequence[int], keys: Mapping[int, int], found: Ints, headed: bool
) -> bool:
    """Whether a block whose ids or names land on the table's is written as a spreadsheet would write it."""
    width, matched = len(table.columns), np.flatnonzero(found >= 0)
    whole_rows = set(targets) >= set(range(width))
    if not len(matched) and not (found == SEVERAL).any():  # new students, where there were none
        vacant = all((table.columns[key].cells.gather(rows[: len(found)]) == "").all() for key in keys.values())
        return whole_rows or (vacant and (len(rows) > 0 or max(targets) < width))
    if not headed and len(matched) and matched[-1] < len(rows) and (rows[matched] == found[matched]).all():
        return True
    if not whole_rows or max(targets) >= width:
        return False
    covers_the_table = len(rows) == len(table) and len(found) >= len(table)
    return not headed or not len(rows) or covers_the_table


def _targets_beside_keys(
    table: Table, first_column: int, places: Sequence[int], named: Mapping[int, int], headed: bool
) -> dict[int, int]:
    """Under a header, a column that the table lacks is added, unless an empty one awaits it at the cursor."""
    width, keys = len(table.columns), key_columns(table)
    free = []
    for index in range(first_column, width):
        if index in keys or index in named.values():
            continue
        if headed and not (table.columns[index].cells == "").all():
            break
        free.append(index)
    following = iter([*free, *range(width, width + len(places))])
    return {place: named[place] if place in named else next(following) for place in places}


def _paste_matched(
    table: Table, found: Ints, keys: Mapping[int, int], targets: Mapping[int, int], header: Sequence[str], body: Block
) -> Edited:
    by = [table.names[key] for key in keys.values()]
    filled = np.any([(cells.str.strip_chars() != "").to_numpy() for cells in body], axis=0)
    found, body = found[filled], [cells.filter(filled) for cells in body]
    matched = found >= 0
    if not matched.any():
        raise InputError("Nothing was pasted: no pasted row matches just one of the table's by {keys}.", keys=by)
    cells = [body[place].filter(matched) for place in targets]
    table = _written(table, found[matched], list(targets.values()), [header[place] for place in targets], cells)
    notices = [Text("{n:,} {n:row was|rows were} matched by {keys}.", n=int(matched.sum()), keys=by)]
    notices += unmatched([body[place] for place in keys], found)
    if (missed := ~np.isin(np.arange(len(table)), found)).any():
        ours = [table.columns[key].cells for key in key_columns(table)]
        notices.append(Text("Not in what was pasted: {who}.", who=who(ours, missed)))
    return Edited(table, notices)
