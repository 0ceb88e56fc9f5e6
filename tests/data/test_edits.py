from dataclasses import replace
from itertools import zip_longest

import numpy as np
import polars as pl
import pytest

from kmeans_gui.data import blocks, edits
from kmeans_gui.data.table import Column, Table
from kmeans_gui.text import InputError


def marks(decimal="."):
    columns = [
        Column.of_text("Name", ["Ann", "Bo", "Cy"]),
        Column.of_numbers("Test", ["1", "2", "3"], decimal),
        Column.of_numbers("Exam", ["10", "20", "30"], decimal),
    ]
    return Table.of(columns, name_column=0)


def rows_of(table):
    return [list(row) for row in zip(*(column.cells for column in table.columns), strict=True)]


def pasted(table, top, left, rows):
    block = [pl.Series(cells) for cells in zip_longest(*rows, fillvalue="")]
    return blocks.paste(table, np.arange(top, len(table)), left, block).table


def test_a_cell_keeps_its_spelling_and_the_old_table_is_untouched():
    before = marks()
    after = edits.set_cells(before, [2, 0], {1: ["07.50", "absent"]})
    assert after.columns[1].cells.to_list() == ["absent", "2", "07.50"]
    np.testing.assert_array_equal(after.columns[1].values(), [np.nan, 2, 7.5])
    assert before.columns[1].cells.to_list() == ["1", "2", "3"]
    assert after.ids is before.ids
    assert after.columns[2] is before.columns[2]


@pytest.mark.parametrize("cell", ["twelve", "1..2", "=1+1", "1e200"])
def test_what_is_no_usable_number_is_refused_with_its_place(cell):
    with pytest.raises(InputError, match="Row 2, column Exam"):
        edits.set_cells(marks(), [0, 1], {2: ["5", cell]})
    with pytest.raises(InputError, match="Row 4, column Exam"):
        edits.add_rows(marks(), 1, {2: [cell]})


def test_a_column_with_decimal_commas_takes_them():
    assert edits.set_cells(marks(","), [0], {1: ["2,5"]}).columns[1].values()[0] == 2.5


def test_ids_and_keys_are_never_given_out_twice():
    table = edits.delete_column(edits.delete_rows(marks(), np.array([False, False, True])), 2)
    table = edits.add_column(edits.add_rows(table, 1), "New", numeric=True)
    assert table.ids.to_list() == [0, 1, 3]
    assert [column.key for column in table.columns] == [0, 1, 3]
    successor = edits.succeeding(table, marks())
    assert successor.ids.to_list() == [4, 5, 6]
    assert [column.key for column in successor.columns] == [4, 5, 6]


def test_roles_follow_their_columns():
    table = edits.set_known_column(edits.set_name_column(marks(), 1), 2)
    assert not table.columns[2].used
    table = edits.delete_column(table, 0)
    assert (table.name_column, table.known_column) == (0, 1)
    assert edits.delete_column(table, 0).name_column is None


def test_an_empty_new_column_leaves_no_row_out():
    assert not edits.add_column(marks(), "More", numeric=True).columns[3].used
    assert edits.add_column(Table.blank(), "z", numeric=True).columns[2].used


def test_names_of_columns_stay_distinct():
    assert edits.add_column(marks(), "exam", numeric=False).names[3] == "exam_2"
    assert edits.rename_column(marks(), 2, " EXAM ").names[2] == "EXAM"
    for name, cause in (("test", "already"), ("  ", "needs a name")):
        with pytest.raises(InputError, match=cause):
            edits.rename_column(marks(), 2, name)


def test_renaming_a_row_makes_a_column_of_names_if_there_is_none():
    table = edits.rename_row(edits.delete_column(marks(), 0), 1, "Bea", "Name")
    assert [table.row_name(row) for row in range(3)] == ["1", "Bea", "3"]


def test_text_and_numbers_turn_into_each_other_without_changing_a_cell():
    text = edits.set_numeric(marks(), 1, False)
    assert (text.columns[1].numeric, text.columns[1].used) == (False, False)
    again = edits.set_numeric(edits.set_cells(text, [0], {1: ["1,5"]}), 1, True)
    assert again.columns[1].values().tolist() == [1.5, 2, 3]
    assert again.columns[1].cells[0] == "1,5"
    assert again.columns[1].key == 1
    with pytest.raises(InputError, match="Row 1, column Name: “Ann”"):
        edits.set_numeric(marks(), 0, True)


def test_the_limits_hold(monkeypatch):
    monkeypatch.setattr(edits, "MAX_ROWS", 4)
    monkeypatch.setattr(edits, "MAX_COLUMNS", 3)
    assert len(edits.add_rows(marks(), 1)) == 4
    with pytest.raises(InputError, match="at most 4 rows"):
        pasted(marks(), 3, 0, [["a"], ["b"]])
    with pytest.raises(InputError, match="at most 3 columns"):
        pasted(marks(), 0, 2, [["1", "2"]])
    with pytest.raises(InputError, match="only column"):
        edits.delete_column(Table.of(marks().columns[:1]), 0)


def test_an_edit_shares_the_cells_that_it_leaves():
    table = Table.of([Column.of_numbers("x", pl.int_range(100_000, eager=True).cast(pl.String))])
    original = table.columns[0].numbers.to_numpy()
    for edited in (
        edits.set_cells(table, [50_000], {0: ["-1"]}),
        edits.add_rows(table, 1),
        edits.delete_rows(table, np.arange(100_000) == 7),
    ):
        pieces = [piece.to_numpy() for piece in edited.columns[0].numbers.get_chunks()]
        assert sum(len(piece) for piece in pieces if not np.shares_memory(piece, original)) <= 1


def test_many_and_scattered_edits_stay_right():
    random = np.random.default_rng(0)
    expected = np.arange(2000.0)
    table = Table.of([Column.of_numbers("x", map(str, range(2000)))])
    for count in [1] * 300 + [700]:
        rows, values = random.permutation(2000)[:count], random.integers(1000, size=count)
        table = edits.set_cells(table, rows, {0: [str(value) for value in values]})
        expected[rows] = values
        assert table.columns[0].cells.n_chunks() <= 256
    doomed = random.random(2000) < 0.5
    table = edits.delete_rows(table, doomed)
    assert table.columns[0].cells.cast(pl.Float64).to_list() == expected[~doomed].tolist()
    np.testing.assert_array_equal(table.columns[0].values(), expected[~doomed])
    np.testing.assert_array_equal(table.ids, np.flatnonzero(~doomed))


def test_a_paste_adds_the_rows_and_columns_that_it_needs():
    table = pasted(marks(), 2, 2, [["31", "good"], ["41"]])
    assert rows_of(table)[1:] == [["Bo", "2", "20", ""], ["Cy", "3", "31", "good"], ["", "", "41", ""]]
    assert not table.columns[3].numeric


def test_a_header_is_not_pasted_and_sends_columns_to_their_names():
    assert rows_of(pasted(marks(), 3, 0, [["exam", "NAME"], ["40", "Di"]]))[3:] == [["Di", "", "40"]]
    assert rows_of(pasted(marks(), 3, 0, [["Who", "A", "B"], ["Di", "4", "40"]]))[3:] == [["Di", "4", "40"]]
    table = pasted(marks(), 0, 3, [["Oral"], ["7"], ["8"], ["9"]])
    assert (table.names[3], table.columns[3].used, table.columns[3].values().tolist()) == ("Oral", True, [7, 8, 9])


def test_a_first_row_of_data_is_never_dropped_as_a_header():
    assert rows_of(pasted(marks(), 3, 0, [["Di", "absent", "absent"], ["Ed", "5", "50"]]))[3][0] == "Di"
    assert rows_of(pasted(marks(), 0, 0, [["Name"], ["Other"]]))[0][0] == "Name"
    numbered = marks().with_column(1, replace(marks().columns[1], name="1"))
    assert rows_of(pasted(numbered, 1, 1, [["1"], ["5"]]))[1][1] == "1"
    with pytest.raises(InputError, match="Row 4, column Exam"):
        pasted(marks(), 3, 0, [["Di", "4", "oops"], ["Ed", "5", "50"]])
