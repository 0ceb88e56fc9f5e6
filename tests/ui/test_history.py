import gc
import pickle
import random
import weakref
from dataclasses import replace

import numpy as np
import polars as pl
import pytest

from kmeans_gui.data import edits
from kmeans_gui.data.document import Document
from kmeans_gui.data.patches import Patch
from kmeans_gui.data.table import Column, Table
from kmeans_gui.data.transposing import transposed
from kmeans_gui.ui.work import history
from kmeans_gui.ui.work.state import State

ROWS = 20_000


def numbered(rows, columns=3):
    cells = pl.int_range(rows, eager=True).cast(pl.String)
    return Table.of([Column.of_numbers(f"c{n}", cells) for n in range(columns)])


def contents(table):
    columns = [(c.key, c.name, c.used, c.cells.to_list(), c.numeric and c.values().tobytes()) for c in table.columns]
    return table.ids.to_list(), table.next_id, table.next_key, table.name_column, columns


def any_edit(table, chance):
    rows = chance.sample(range(len(table)), min(len(table), chance.choice([1, 3, 30])))
    column = chance.randrange(len(table.columns))
    return chance.choice(
        [
            lambda: edits.set_cells(table, rows, {column: [chance.choice(["", "7", "1.5"]) for _ in rows]}),
            lambda: edits.delete_rows(table, np.isin(np.arange(len(table)), rows)),
            lambda: edits.add_rows(table, chance.choice([1, 20])),
            lambda: edits.add_column(table, "new", chance.random() < 0.5),
            lambda: edits.delete_column(table, column) if column else table,
            lambda: edits.set_numeric(table, column, False),
            lambda: edits.set_name_column(table, column),
            lambda: edits.succeeding(table, numbered(40)),
            lambda: transposed(table).table if len(table) and any(c.used for c in table.columns) else table,
        ]
    )()


@pytest.fixture
def state():
    state = State()
    yield state
    state.tasks.shut_down()


@pytest.mark.parametrize("seed", range(3))
def test_undo_and_redo_give_every_version_back_from_patches(qtbot, state, monkeypatch, seed):
    monkeypatch.setattr(history, "SMALL_TABLE", 20)
    chance, gesture = random.Random(seed), object()
    state.load(Document(numbered(40)))
    expected = [contents(state.table)]
    for _ in range(120):
        if chance.random() < 0.6:
            table = any_edit(state.table, chance)
            state.edit("", table, chance.choice([None, None, gesture]))
            expected[state.undo.index() :] = [contents(table)]
            del table
        else:
            state.undo.setIndex(chance.randint(max(0, state.undo.index() - 4), state.undo.count()))
        assert contents(state.table) == expected[state.undo.index()]
        if chance.random() < 0.3:
            qtbot.waitUntil(lambda: state.tasks.idle)
    while state.undo.canUndo():
        state.undo.undo()
        assert contents(state.table) == expected[state.undo.index()]


def test_only_the_nearest_tables_are_kept_and_the_saved_one_comes_back_itself(qtbot, state):
    saved, tables = Document(numbered(ROWS)), []
    state.load(saved)
    for turn in range(8):
        state.edit("", edits.delete_rows(state.table, np.arange(len(state.table)) % 70 == turn))
        tables.append(weakref.ref(state.table))
    qtbot.waitUntil(lambda: state.tasks.idle)
    gc.collect(1)
    assert [table() is not None for table in tables] == [False] * 6 + [True] * 2
    state.undo.setIndex(0)
    assert state.document is saved


def test_undoing_a_change_of_settings_leaves_the_table_itself(qtbot, state):
    state.load(Document(numbered(ROWS)))
    table = state.table
    for mark in range(5):
        state.change("", replace(state.document, grades={"pass_mark": mark}))
    qtbot.waitUntil(lambda: state.tasks.idle)
    state.undo.setIndex(1)
    assert (state.table, state.document.grades) == (table, {"pass_mark": 0})


@pytest.mark.parametrize(
    "edit",
    [
        lambda table: edits.delete_rows(table, np.arange(ROWS) % 100 == 0),
        lambda table: edits.fill(table, [(np.arange(0, ROWS, 100), range(3))], ""),
        lambda table: edits.add_rows(table, 200),
        lambda table: edits.rename_column(table, 0, "x"),
    ],
)
def test_a_patch_is_about_as_large_as_the_change(edit):
    table = numbered(ROWS)
    for patch in (Patch.between(table, edit(table)), Patch.between(edit(table), table)):
        assert len(pickle.dumps(patch)) < len(pickle.dumps(table)) / 30
