import json
import random
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from kmeans_gui.data.cluster_names import ClusterName
from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.document import Document
from kmeans_gui.data.preparation import Decision, Preparation
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.run import Turn
from kmeans_gui.files import project as projects
from kmeans_gui.files.project import Project, load_project, save_project
from kmeans_gui.grades.settings import GradeSettings, Override
from kmeans_gui.text import InputError

KEPT = Path(__file__).parent.parent / "fixtures" / "projects"
CELLS = ["", " ", "0", "007", "1,5", "-2.50", "1e3", "缺考", "=1+1", "<b>", 'a"b', "two\r\nlines", "\0", "😀"]


def contents(project):
    table = project.document.table
    columns = [
        (c.name, c.key, c.cells.to_list(), c.numeric, c.values().tobytes(), c.decimal, c.used, c.reason, c.full_marks)
        for c in table.columns
    ]
    roles = (table.ids.to_list(), table.next_id, table.next_key, table.name_column, table.known_column)
    run = (project.setup, project.turns, project.position, project.view)
    return columns, roles, run, project.document.cluster_names, project.document.grades


def random_project(rng):
    rows = rng.choice([0, 1, 7, 40])
    columns = []
    for _ in range(rng.randint(1, 5)):
        name, cells = rng.choice(CELLS), rng.choices(CELLS, k=rows)
        column = rng.choice([Column.of_text(name, cells), Column.of_numbers(name, cells, rng.choice(".,"))])
        columns.append(replace(column, used=rng.random() < 0.5, full_marks=rng.choice([None, 20.0])))
    return Project(
        Document(
            Table.of(columns, rng.choice([None, 0])),
            (ClusterName(rng.choice(CELLS), (0, 3)),),
            {"pass_mark": rng.random()},
        ),
        Setup("kmeans", {"k": 3, "init": "random", "seed": rng.randrange(99)}, Preparation("standard"), (0, 2)),
        (Turn(2, ((rng.random(), 1e-300),)), Turn(9)),
        rng.choice([None, 0, 5]),
        {"axes": [1, 0]},
    )


@pytest.mark.parametrize("seed", range(40))
def test_any_project_comes_back_unchanged(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(projects, "_CELLS_IN_A_PART", 30)
    project = random_project(random.Random(seed))
    save_project(tmp_path / "a.kmeans", project)
    assert contents(load_project(tmp_path / "a.kmeans")) == contents(project)


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "a.kmeans"
    save_project(path, Project(Document(Table.of([Column.of_numbers("x", ["1", "2", "3"])]))))
    return path


def rewrite(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    described = json.loads(members["project.json"])
    change(described)
    members["project.json"] = json.dumps(described)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def test_a_newer_file_asks_for_an_update(saved):
    rewrite(saved, lambda described: described.update(version=projects.VERSION + 1, table=None))
    with pytest.raises(InputError, match="newer kmeans-gui"):
        load_project(saved)


@pytest.mark.parametrize(
    "change",
    [
        lambda d: d.pop("table"),
        lambda d: d.update(method="os.system"),
        lambda d: d.update(settings={"k": "many"}),
        lambda d: d.update(position=-3),
        lambda d: d["preparation"].update(scale="cubic"),
        lambda d: d.update(drawn={"init": "psychic"}),
        lambda d: d.update(turns=[{"position": 1, "centres": [["x"]]}]),
        lambda d: d.update(turns=[{"position": 1, "centres": [[1], [2, 3]]}]),
        lambda d: d["table"].update(rows=2),
        lambda d: d["table"].update(rows=10**12),
        lambda d: d["table"].update(name_column=4),
        lambda d: d["table"].update(next_id=1),
    ],
)
def test_a_file_that_contradicts_itself_is_refused(saved, change):
    rewrite(saved, change)
    with pytest.raises(InputError, match="damaged"):
        load_project(saved)


def test_a_cut_or_corrupted_file_is_refused_or_unharmed(saved):
    whole, expected = saved.read_bytes(), contents(load_project(saved))
    for place in range(0, len(whole), 23):
        saved.write_bytes(whole[:place])
        with pytest.raises(InputError, match="damaged"):
            load_project(saved)
        saved.write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        try:
            assert contents(load_project(saved)) == expected
        except InputError as error:
            assert "damaged" in str(error)


def test_there_is_a_kept_file_of_every_version():
    assert {path.stem for path in KEPT.glob("*.kmeans")} == {f"version-{n + 1}" for n in range(projects.VERSION)}


def test_version_2_opens_whole():
    project = load_project(KEPT / "version-2.kmeans")
    preparation = Preparation(distance="manhattan", left_out_ids=(6,))
    assert (project.setup, project.drawn) == (Setup("dbscan", {"k": 3, "min_points": 2}, preparation), {"eps": 2.2})
    assert project.setup.preparation.decision == Decision((0, 1, 2, 3), "standard", (), "euclidean")


def test_a_default_that_changes_later_stays_as_it_was_saved(saved):
    rewrite(saved, lambda described: described["defaults"].update(max_iter=described["defaults"]["max_iter"] + 1))
    assert load_project(saved).setup.settings == {"max_iter": 1001}


def test_version_1_opens_whole():
    project = load_project(KEPT / "version-1.kmeans")
    table = project.document.table
    assert table.names == ["学号", "姓名", "Coursework", "Exam"]
    assert [column.cells[4] for column in table.columns] == ["005", "=1+1", "12,5", "缺考"]
    assert [(column.used, column.reason) for column in table.columns] == [(False, "id"), (False, ""), *[(True, "")] * 2]
    np.testing.assert_array_equal(table.columns[2].values(), [100, 200, 400, 500, 12.5])
    assert (table.row_name(0), table.columns[2].full_marks) == ("张三", 500)
    assert project.setup == Setup(
        "kmeans", {"k": 2, "init": "weighted", "refine": False}, Preparation("range", "leave-out", "euclidean"), (0, 1)
    )
    assert (project.turns, project.position) == ((Turn(2, ((450, 300), (120, 150))),), 4)
    assert project.document.cluster_names == (ClusterName("Strong", (2, 3)),)
    assert GradeSettings.from_json(project.document.grades) == GradeSettings(
        full_marks={3: 400},
        pass_mark=55,
        leeway=5,
        header_weights=False,
        bands=tuple("ABC"),
        overrides={1: Override("pass", "Resat the exam")},
    )
