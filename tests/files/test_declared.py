"""SPSS, Stata, ARFF and Parquet files, which declare their columns."""

import datetime

import polars as pl
import pyreadstat
import pytest

from kmeans_gui.data.table import Table
from kmeans_gui.files.reading import read_table
from kmeans_gui.files.writing.export import write_table
from kmeans_gui.text import InputError
from tests.files.support import GRADEBOOKS, cells, read, said, used, values

AGREEMENT = dict(enumerate(["Strongly disagree", "Disagree", "Unsure", "Agree", "Strongly agree", "Wholly agree"], 1))
SURVEY = pl.DataFrame(
    {
        "who": ["Ann", "Bo", "Total", "张三"],
        "gender": [2, 1, 1, 2],
        "q1": [6, 1, 9, 3],
        "region": [4, 1, 2, 2],
        "height": [170.5, None, 181.0, 164.25],
    }
)
LABELS = {
    "gender": {1: "Male", 2: "Female"},
    "q1": AGREEMENT | {9: "Refused"},
    "region": {1: "North", 2: "East", 3: "South", 4: "West"},
}


def spss(path, **options):
    pyreadstat.write_sav(SURVEY, path, variable_value_labels=LABELS, missing_ranges={"q1": [9]}, **options)
    return path


@pytest.mark.parametrize("packing", [{}, {"compress": True}, {"row_compress": True}])
def test_spss_ratings_are_numbers_and_other_labels_categories(tmp_path, packing):
    reading = read_table(spss(tmp_path / "survey", **packing))
    assert reading.table.names == ["who", "gender", "q1", "region", "region_code", "height"]
    assert cells(reading.table)[2] == ["Total", "Male", "n/a (9 Refused)", "East", "2", "181"]
    assert (used(reading), values(reading)) == (["q1", "height"], [[6, 170.5], [1, None], [None, 181], [3, 164.25]])
    assert reading.table.columns[4].numeric
    assert "Not understood" not in said(reading)


def test_a_missing_value_is_still_missing_after_an_export(tmp_path):
    table = read_table(spss(tmp_path / "survey.sav")).table
    write_table(tmp_path / "out.csv", Table.of([table.columns[2], table.columns[5]]), [])
    assert [row[0] for row in values(read_table(tmp_path / "out.csv"))] == [6, 1, None, 3]


@pytest.mark.parametrize(
    ("labels", "measure", "other", "is_rating"),
    [
        ("Never Rarely Often Always", "ordinal", {}, True),
        ("Never Rarely Often Always", "nominal", {"b": "Never Rarely Often Always"}, True),
        ("很不满意 不满意 满意 很满意", "nominal", {}, True),
        ("Male Female Other", "scale", {}, False),
        ("Red Green Blue Black", "nominal", {}, False),
    ],
)
def test_what_makes_a_labelled_variable_a_rating(tmp_path, labels, measure, other, is_rating):
    listed = {name: dict(enumerate(words.split(), 1)) for name, words in ({"a": labels} | other).items()}
    frame = pl.DataFrame({"a": [3, 1, 2, 1], "b": [2, 2, 1, 3]})
    pyreadstat.write_sav(frame, tmp_path / "s.sav", variable_value_labels=listed, variable_measure={"a": measure})
    assert read_table(tmp_path / "s.sav").table.columns[0].cells[0] == ("3" if is_rating else labels.split()[2])


@pytest.mark.parametrize("version", [8, 12, 15])
def test_stata_with_its_lettered_missing_values(tmp_path, version):
    frame = pl.DataFrame({"gender": [2, 1, 1], "q1": pl.Series([6, "a", 2], dtype=pl.Object), "h": [1.5, None, 2.5]})
    labels = {"gender": LABELS["gender"], "q1": AGREEMENT | {"a": "Refused"}}
    missing = {"q1": ["a"]}
    pyreadstat.write_dta(
        frame, tmp_path / "s", version=version, variable_value_labels=labels, missing_user_values=missing
    )
    reading = read_table(tmp_path / "s")
    assert cells(reading.table) == [["Female", "6", "1.5"], ["Male", "n/a (a Refused)", ""], ["Male", "2", "2.5"]]
    assert used(reading) == ["q1", "h"]


def test_a_stata_float_is_spelt_as_it_was_typed():
    assert cells(read_table(GRADEBOOKS.parent / "formats" / "floats.dta").table) == [["0.1"], ["0.7"]]


def test_parquet_of_every_type(tmp_path):
    pl.DataFrame(
        {
            "2024": pl.Series([0.1, float("nan")], dtype=pl.Float32),
            "count": [None, 12],
            "day": [datetime.datetime(2025, 3, 1), datetime.datetime(2025, 3, 1, 9, 30)],
            "done": [True, False],
            "kind": pl.Series(["7", "9"], dtype=pl.Categorical),
            "tags": [[1, 2], None],
        }
    ).write_parquet(tmp_path / "t[1]")
    reading = read_table(tmp_path / "t[1]")
    assert used(reading) == ["2024", "count"]
    assert cells(reading.table) == [
        ["0.1", "", "2025-03-01", "TRUE", "7", "[1, 2]"],
        ["", "12", "2025-03-01 09:30:00", "FALSE", "9", ""],
    ]


ARFF = "% note\n@RELATION r\n@attribute 'leaf width' NUMERIC\n@attribute who string\n@attribute grade {3,5}\n@DATA\n"


def test_arff_with_quotes_comments_weights_and_sparse_rows(tmp_path):
    reading = read(tmp_path, ARFF + "1.5, 'O\\'Neil, A', 5 % late\n\n% gap\n?,\"50%\",3,{2}\n{1 Bo}\n")
    assert cells(reading.table) == [["1.5", "O'Neil, A", "5"], ["?", "50%", "3"], ["0", "Bo", "3"]]
    assert (used(reading), values(reading)) == (["leaf width"], [[1.5], [None], [0]])


@pytest.mark.parametrize("row", ["2,Bo", "2,Bo,3,4", "{7 1}", "{0 1"])
def test_an_arff_row_that_does_not_fit_is_named(tmp_path, row):
    with pytest.raises(InputError, match="Line 8 does not have one value for each of the 3 columns"):
        read(tmp_path, f"{ARFF}1,Ann,5\n{row}\n")


@pytest.mark.parametrize("write", [spss, SURVEY.write_parquet, lambda path: pyreadstat.write_dta(SURVEY, path)])
def test_a_file_cut_short_is_refused(tmp_path, write):
    write(tmp_path / "whole")
    content = (tmp_path / "whole").read_bytes()
    for share in (0.1, 0.5, 0.9):
        with pytest.raises(InputError, match="damaged or cut short"):
            read(tmp_path, content[: int(len(content) * share)])
