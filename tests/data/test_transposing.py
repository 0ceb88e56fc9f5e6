import numpy as np
import pytest

from kmeans_gui.data import transposing
from kmeans_gui.data.table import Column, Table
from kmeans_gui.data.transposing import transposed
from kmeans_gui.text import InputError
from tests.data.test_edits import marks, rows_of


def test_columns_become_named_rows_and_come_back():
    turned = transposed(marks())
    assert turned.table.names == ["Name", "Ann", "Bo", "Cy"]
    assert rows_of(turned.table) == [["Test", "1", "2", "3"], ["Exam", "10", "20", "30"]]
    assert not turned.notices
    assert rows_of(transposed(turned.table).table) == rows_of(marks())


def test_values_survive_mixed_decimal_marks_and_what_is_left_out_is_named():
    columns = [
        Column.of_text("Who", ["Li", "Li"]),
        Column.of_text("Remark", ["a", "b"]),
        Column.of_numbers("a", ["1.50", "absent"]),
        Column.of_numbers("b", ["1,250", "2"], ","),
    ]
    turned = transposed(Table.of(columns, name_column=0))
    assert turned.table.names == ["Name", "Li", "Li_2"]
    assert rows_of(turned.table) == [["a", "1.50", "absent"], ["b", "1.25", "2"]]
    np.testing.assert_array_equal([c.values() for c in turned.table.columns[1:]], [[1.5, 1.25], [np.nan, 2]])
    assert "Remark" in str(turned.notices[0])


def test_too_many_rows_are_refused(monkeypatch):
    monkeypatch.setattr(transposing, "MAX_COLUMNS", 3)
    with pytest.raises(InputError, match="fewer than 3 rows"):
        transposed(marks())
