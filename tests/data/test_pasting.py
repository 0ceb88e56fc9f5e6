"""Pasted cells reach the student whom they are about, and what belongs to a student stays theirs."""

from dataclasses import replace

import numpy as np
import pytest

from kmeans_gui.data import blocks, edits
from kmeans_gui.data.cluster_names import ClusterName
from kmeans_gui.data.document import Document
from kmeans_gui.data.following import moved_ids, with_table
from kmeans_gui.data.table import Column, Table
from kmeans_gui.text import InputError
from kmeans_gui.ui.table.clipboard import pasted_block, pasted_table
from tests.data.test_edits import rows_of

CLASS = [["01", "Ann", "50"], ["02", "Bob", "60"], ["03", "Cy", "70"], ["04", "Dan", "80"]]
BACKWARDS = "04|Dan|80 03|Cy|70 02|Bob|60 01|Ann|50"


def register(rows=CLASS, ids=True):
    numbers, names, marks = zip(*rows, strict=True)
    columns = [Column.of_text("Name", names), Column.of_numbers("Test", marks)]
    if ids:
        columns.insert(0, replace(Column.of_text("ID", numbers), reason="id"))
    return Table.of(columns, name_column=int(ids))


def paste(table, left, text, top=0):
    """In `text`, a bar parts cells and a space rows."""
    text = text.replace("|", "\t").replace(" ", "\r\n") + "\r\n"
    return blocks.paste(table, np.arange(top, len(table)), left, pasted_block(text, table, left))


def told(notices):
    return " ".join(map(str, notices))


@pytest.mark.parametrize("awaited", [None, "Oral", "Column 4"])
@pytest.mark.parametrize("header", ["ID|Name|Oral", "学号|姓名|Oral"])
def test_a_new_column_goes_to_its_students_and_strangers_are_named(awaited, header):
    table = edits.add_column(register(), awaited, numeric=True) if awaited else register()
    pasted = paste(table, 3, f"{header} 4|Dan|9 9|Eve|1 1|ann|6 2|Bob|7")
    assert rows_of(pasted.table) == [[*row, mark] for row, mark in zip(CLASS, ["6", "7", "", "9"], strict=True)]
    assert "Matched nobody, and not added: 9 Eve." in told(pasted.notices)
    assert "Cy." in told(pasted.notices)


@pytest.mark.parametrize(("left", "top"), [(0, 0), (2, 2), (0, 4)])
def test_marks_under_a_header_replace_the_old_ones_wherever_they_are_pasted(left, top):
    table = paste(register(), left, "Name|Test Dan|1 Ann|2", top).table
    assert rows_of(table) == [["01", "Ann", "2"], CLASS[1], CLASS[2], ["04", "Dan", "1"]]


def test_names_without_a_header_are_matched_too():
    table = paste(register(ids=False), 2, "Dan|1 Cy|2 Bob|3 Ann|4").table
    assert rows_of(table) == [["Ann", "50", "4"], ["Bob", "60", "3"], ["Cy", "70", "2"], ["Dan", "80", "1"]]
    assert rows_of(paste(table, 0, "Dan|8 Cy|7 Bob|6 Ann|5").table)[0] == ["Ann", "5", "4"]


def test_marks_that_equal_ids_are_not_taken_for_them():
    assert rows_of(paste(register(), 2, "4|9 3|8 2|7 1|6").table)[0] == ["01", "Ann", "4", "9"]


def test_namesakes_get_nothing_unless_their_ids_tell_them_apart():
    twins = [["01", "Li", "50"], ["02", "Li", "60"], ["03", "Cy", "70"]]
    pasted = paste(register(twins), 3, "Name|Oral Li|1 Cy|2")
    assert pasted.table.columns[3].cells.to_list() == ["", "", "2"]
    assert "more than one row has the same id or name: Li" in told(pasted.notices)
    assert paste(register(twins), 3, "ID|Name|Oral 02|Li|1").table.columns[3].cells.to_list() == ["", "1", ""]


def test_another_class_is_refused_as_a_column_and_added_as_rows():
    with pytest.raises(InputError, match="Nothing was pasted"):
        paste(register(), 3, "ID|Name|Oral 11|Eve|1 12|Flo|2")
    assert rows_of(paste(register(), 0, "ID|Name|Test 11|Ann|1", top=4).table) == [*CLASS, ["11", "Ann", "1"]]


@pytest.mark.parametrize(("first", "left"), [("8O", 2), ("8O", 3), ("l00", 3), ("7..5", 3), ("60?", 2), ("good", 2)])
def test_a_slip_in_the_first_row_is_refused_and_shifts_nobody(first, left):
    with pytest.raises(InputError, match=r"Row 1, .* is not a number"):
        paste(register(), left, f"{first} 55 66 77")


def test_nor_is_a_slip_the_header_of_a_new_table():
    with pytest.raises(InputError, match="8O"):
        pasted_table("8O\n55\n66\n77\n", Table.blank())


def test_the_first_cell_alone_may_show_a_new_columns_decimal_mark():
    assert paste(register(), 3, "1,5|a 2|b 3|c 4|d").table.columns[3].values().tolist() == [1.5, 2, 3, 4]


@pytest.mark.parametrize(("header", "left"), [("Test", 2), ("Maths", 2), ("Q1", 3), ("1st", 3), ("期末", 3)])
def test_a_header_over_one_column_is_left_out(header, left):
    assert paste(register(), left, f"{header} 44 55 66 77").table.columns[left].cells.to_list() == [
        "44",
        "55",
        "66",
        "77",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('1\tgood\r\n2\t"\r\n3\t"\r\n4\tlate\r\n', [["1", "2", "3", "4"], ["good", '"', '"', "late"]]),
        ('" \t1\n"big\t2\n5"\t3\n', [['" ', '"big', '5"'], ["1", "2", "3"]]),
        ('good\n"\n"\nlate\n', [["good", '"', '"', "late"]]),
        ('"\t"\n"so" so\t5"\n', [['"', '"so" so'], ['"', '5"']]),
        ('1\t"two\nlines"\n2\t"a ""b""\n"\n3\t""""\n', [["1", "2", "3"], ["two\nlines", 'a "b"\n', '"']]),
    ],
)
def test_ditto_marks_are_cells_and_quoted_cells_stay_whole(text, expected):
    assert [cells.to_list() for cells in pasted_block(text, register(), 3)] == expected


def overridden(table, edited):
    """Who has Bob's override after the edit, and what is said."""
    document = Document(table, grades={"overrides": {"1": {"result": "pass", "reason": "ill"}}})
    document, notices = with_table(document, edits.Edited(edited))
    return [edited.row_name(edited.row_of(int(row_id))) for row_id in document.grades["overrides"]], told(notices)


@pytest.mark.parametrize("text", [BACKWARDS, f"ID|Name|Test {BACKWARDS}", "09|Eve|1 04|Dan|8 03|Cy|7 01|Ann|5 2|bob|6"])
def test_an_override_follows_its_student(text):
    pasted = paste(register(), 0, text).table
    assert pasted.row_name(1) != "Bob"
    assert [name.title() for name in overridden(register(), pasted)[0]] == ["Bob"]


@pytest.mark.parametrize(
    "edit",
    [
        lambda table: paste(table, 0, "11|Eve|1 12|Flo|2 13|Gus|3 14|Hal|4").table,
        lambda table: paste(table, 1, "Cy Dan Ann Bob").table,  # the ids stay, so who is who is open
        lambda table: edits.fill(table, [(np.arange(4), range(3))], ""),
        lambda table: edits.delete_rows(table, np.arange(4) == 1),
    ],
)
def test_an_override_whose_student_is_lost_is_dropped_with_a_notice(edit):
    holders, said = overridden(register(), edit(register()))
    assert holders == []
    assert "Overrides dropped" in said
    assert "Bob" in said


def test_a_corrected_spelling_keeps_the_override_and_another_name_does_not():
    table = register(ids=False)
    assert overridden(table, edits.set_cells(table, [1], {0: ["Bobby"]})) == (["Bobby"], "")
    assert overridden(table, edits.set_cells(table, [1], {0: ["Dan"]}))[0] == []
    assert overridden(register(), edits.set_cells(register(), [1], {1: ["Robert"]})) == (["Robert"], "")


def test_cluster_names_follow_their_rows_and_outlast_a_renaming():
    table = register(ids=False)
    document = Document(table, (ClusterName("Weak", (0, 1)),))
    after, _ = with_table(document, paste(table, 0, "Dan|80 Cy|70 Bob|60 Ann|50"))
    assert after.cluster_names == (ClusterName("Weak", (3, 2)),)
    assert moved_ids(table, paste(table, 0, "P Q R S").table, [0, 1], renaming=True) == {}
    after, notices = with_table(document, paste(table, 0, "P|1 Q|2 R|3 S|4"))
    assert after.cluster_names == ()
    assert "Weak" in told(notices)
