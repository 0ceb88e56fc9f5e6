import json

import pytest

from kmeans_gui.cli import main

MARKS = "Name,Maths,Physics,Art,Music\nAnn,90,88,20,25\nBob,30,35,80,85\nCy,60,62,50,45\nDan,70,75,10,15\n"


def test_transpose_clusters_the_columns(tmp_path, capsys):
    (source := tmp_path / "marks.csv").write_text(MARKS)
    assert main(["cluster", str(source), "--transpose", "-k", "2", "--json", "-o", str(tmp_path / "out.csv")]) == 0
    assert json.loads(capsys.readouterr().out)["columns"] == ["Ann", "Bob", "Cy", "Dan"]
    rows = [line.split(",") for line in (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()[1:]]
    assert [row[0] for row in rows] == ["Maths", "Physics", "Art", "Music"]
    assert rows[0][5] == rows[1][5] != rows[2][5] == rows[3][5]


@pytest.mark.parametrize("options", [[], ["--join", "other.csv"]])
def test_no_names_quotes_no_cell_in_a_notice(tmp_path, monkeypatch, capsys, options):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "marks.csv").write_text(f"Tutor: Zed\n{MARKS}Eve,see Zed,50,50,50\nFlo,55,56,57,58\n")
    (tmp_path / "other.csv").write_text("Name,Oral\nAnn,50\nBob,70\nCy,65\nZed,60\n")
    command = ["grades", "marks.csv", "--full-marks", "100", *options]
    for hiding in (True, False):
        main(command + ["--no-names"] * hiding)
        printed = "".join(capsys.readouterr()) if hiding else capsys.readouterr().err
        assert any(name in printed for name in ("Ann", "Dan", "Eve", "Zed")) != hiding, printed


def test_no_names_quotes_no_cell_in_a_refusal(tmp_path, capsys):
    (source := tmp_path / "marks.csv").write_text('Name,Fee\nAnn,"1,234"\nBob,"5,678"\n')
    for hiding in (True, False):
        assert main(["grades", str(source), *["--no-names"] * hiding]) == 2
        assert ("1,234" in capsys.readouterr().err) != hiding
