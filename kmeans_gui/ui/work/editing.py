"""Making an edit: at once if it is quick, otherwise on a worker."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kmeans_gui.data import edits
from kmeans_gui.data.table import Table
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Purpose, Queue

_QUICK_CELLS = 100_000
_COLUMN_COST = 1000  # touching a column at all takes as long as this many cells
_FEW_STRETCHES = 10
_QUEUE = Queue("edit", Purpose.WRITING)


def is_quick(rows: int, columns: int) -> bool:
    return (rows + _COLUMN_COST) * columns <= _QUICK_CELLS


def apply_edit(
    state: State,
    label: str,
    work: Callable[[Table], Table | edits.Edited],
    quick: bool = True,
    gesture: object = None,
    then: Callable[[Table], None] | None = None,
) -> bool:
    """Whether the edit has been made by now. A refusal is told to the user. `then` gets the table as it was."""
    table = state.table

    def outcome() -> edits.Edited:
        edited = work(table)
        edited = edited if isinstance(edited, edits.Edited) else edits.Edited(edited)
        return edited if quick else replace(edited, table=_in_one_piece(edited.table, table))

    def done(edited: edits.Edited) -> None:
        if state.table is table:
            state.edit(label, edited.table, gesture, edited.notices)
            if then:
                then(table)
        else:
            state.said.emit(tr("{action}: not done, as the table changed meanwhile. Try again.", action=label))

    def failed(error: InputError) -> None:
        state.said.emit(str(error))

    if state.tasks.pending(_QUEUE):
        state.said.emit(tr("{action}: not done, as another edit is under way. Try again.", action=label))
    elif quick:
        try:
            done(outcome())
        except InputError as error:
            failed(error)
    else:
        state.tasks.start(_QUEUE, outcome, done, failed=failed, label=label)
    return state.table is not table


def _in_one_piece(edited: Table, before: Table) -> Table:
    """Joins the new numbers' chunks here on the worker, or the scatter would have to."""
    kept = {id(column.numbers) for column in before.columns}
    columns = tuple(
        column
        if column.numbers is None or id(column.numbers) in kept
        else replace(column, numbers=column.numbers.rechunk())
        for column in edited.columns
    )
    return replace(edited, columns=columns)


def delete_rows(state: State, doomed: Bools, gesture: object = None) -> None:
    if doomed.any():
        table = state.table
        copied = len(table) if len(edits.stretches(doomed)) > _FEW_STRETCHES else 0  # or else the rest are shared
        quick = is_quick(copied, len(table.columns))
        apply_edit(state, tr("Delete rows"), partial(edits.delete_rows, doomed=doomed), quick, gesture)
