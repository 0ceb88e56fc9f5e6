from dataclasses import replace
from pathlib import Path

from kmeans_gui.data.table import Column, Table
from kmeans_gui.grades.result_columns import result_columns
from kmeans_gui.grades.rule import grade
from kmeans_gui.grades.settings import GradeSettings

GRADEBOOKS = Path(__file__).parents[1] / "fixtures" / "gradebooks"
FOUR = [(100, 100), (200, 100), (400, 300), (500, 400)]


def sheet(rows):
    """Scores S1, S2 ..., with keys 0, 1 ..., and then the names P1, P2 ..."""
    scores = [
        Column.of_numbers(f"S{i + 1}", [str(c) for c in cells]) for i, cells in enumerate(zip(*rows, strict=True))
    ]
    return Table.of([*scores, Column.of_text("Name", [f"P{i + 1}" for i in range(len(rows))])], name_column=len(scores))


def graded(rows, full_marks=None, weights=(), **settings):
    full_marks = [100] * len(rows[0]) if full_marks is None else full_marks
    given = {
        "columns": tuple(range(len(rows[0]))),
        "full_marks": dict(enumerate(full_marks)),
        "weights": dict(enumerate(weights)),
    }
    return grade(sheet(rows), GradeSettings(**given | settings))


def exported(grading):
    return {column.name: column.cells.to_list() for column in result_columns(grading).values()}


def random_class(random):
    """Rows, full marks and settings. Marks are coarse, so that ties and totals exactly on the cut are common."""
    full_marks = random.choice([3, 7, 10, 20, 30, 100, 150], random.integers(1, 5))
    ability = random.uniform(0.2, 0.9) + random.normal(0, random.uniform(0.02, 0.3), (random.integers(1, 40), 1))
    shares = (ability + random.normal(0, 0.15, (len(ability), len(full_marks)))).clip(0, 1)
    settings = {"pass_mark": float(random.choice([40, 50, 60, 62.5])), "leeway": float(random.choice([0, 5, 10, 30]))}
    if random.random() < 0.5:
        settings["weights"] = random.integers(1, 5, len(full_marks)).tolist()
    return (shares * full_marks).round().astype(int).tolist(), full_marks.tolist(), settings


def book(names, rows):
    """Scores with these headers, and then the names P1, P2 ..."""
    table = sheet(rows)
    return replace(
        table, columns=tuple(replace(c, name=n) for c, n in zip(table.columns, [*names, "Name"], strict=True))
    )
