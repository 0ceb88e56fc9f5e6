"""Well-known exercises: `cluster --steps` shows every number of the book's answer."""

import csv
import re

import pytest

from kmeans_gui.cli import main


@pytest.fixture
def worked(public_data, capsys):
    def steps(name, options):
        """The text of each step, with single spaces; the summary is at the end of the last."""
        assert main(["cluster", str(public_data / "textbook" / name), "--steps", *options.split()]) == 0
        return [re.sub(" +", " ", step) for step in re.split(r"^\d+\. ", capsys.readouterr().out, flags=re.M)[1:]]

    return steps


def has(step, *lines):
    for line in lines:
        assert line in [each.strip() for each in step.splitlines()], step


@pytest.mark.parametrize("distance", ["euclidean", "manhattan"])
def test_han_and_kambers_eight_points(worked, distance):
    steps = worked("eight_points.csv", f"--start-rows 1,4,7 --distance {distance}")
    has(steps[2], "1 1 2.0 10.0", "2 5 6.0 6.0", "3 2 1.5 3.5", "x: (2 + 1) / 2 = 1.5")
    has(steps[4], "1 2 3.00 9.50", "2 4 6.50 5.25", "3 2 1.50 3.50", "C1 = {A1, C2}", "x: (2 + 4) / 2 = 3")
    has(steps[6], "1 3 3.667 9.000", "2 3 7.000 4.333", "3 2 1.500 3.500")
    has(steps[3], "C2 3 5 8" if distance == "manhattan" else "C2 2.236 3.606 6.042")
    assert "converged after 4 iterations" in steps[7]


def test_medians_are_written_out(worked):
    steps = worked("eight_points.csv", "--start-rows 1,4,7 --distance manhattan --set centre=median")
    has(steps[2], "y: median of 4, 4, 5, 8, 9 = 5")


def test_one_column_with_a_tie(worked):
    steps = worked("one_column.csv", "--centres 2,4")
    assert [n for n, step in enumerate(steps) if "A tie: 3 is equally near" in step] == [1]
    has(steps[2], "C1 = {2, 3}", "v: (2 + 3) / 2 = 2.5", "v: (4 + 10 + 12 + 20 + 30 + 11 + 25) / 7 = 16")
    has(steps[-2], "1 6 7", "2 3 25")
    has(steps[-1], "SSE 150.")


def test_pam_lists_the_candidate_swaps(worked):
    start, swap, end = worked("ten_points.csv", "--method kmedoids --distance manhattan --start-rows 2,8")
    has(start, "Total distance = 3 + 4 + 4 + 3 + 1 + 1 + 2 + 2 = 20")
    has(swap, "New medoid For X2 For X8", "X1 18 34", "X7 32 22")
    assert "A tie: 3 swaps" in swap
    assert "lowers the total distance of 18." in end


@pytest.mark.parametrize(
    ("linkage", "heights", "line"),
    [
        ("single", [0.11, 0.14, 0.15, 0.15, 0.22], "d({p3}, {p6}) = 0.11"),
        ("complete", [0.11, 0.14, 0.22, 0.34, 0.39], "d({p3, p6}, {p4}) = max(0.15, 0.22) = 0.22"),
        ("average", [0.11, 0.14, 0.185, 0.26, 0.28], "d({p3, p6}, {p4}) = (0.15 + 0.22) / 2 = 0.185"),
    ],
)
@pytest.mark.parametrize("triangle", [False, True])
def test_tans_matrix_of_distances(worked, public_data, tmp_path, linkage, heights, line, triangle):
    header, *rows = (public_data / "textbook/six_distances.csv").read_text().split()
    kept = [",".join(row.split(",")[: n + 2] + [""] * (5 - n)) if triangle else row for n, row in enumerate(rows)]
    (tmp_path / "matrix.csv").write_text("\n".join([header, *kept]))
    steps = worked(tmp_path / "matrix.csv", f"-k 1 --set linkage={linkage}")
    assert [float(re.search(r"at distance ([\d.]+),", step)[1]) for step in steps[1:]] == heights
    assert [n for n, step in enumerate(steps) if "A tie" in step] == ([3] if linkage == "single" else [])
    has("".join(steps), line)


def test_zhous_watermelons_by_dbscan(worked, tmp_path):
    steps = worked("watermelon.csv", f"--method dbscan --set eps=0.11 --set min_points=5 -o {tmp_path / 'out.csv'}")
    has(steps[0], "3 5 Yes {3, 4, 5, 13, 14}")
    has(steps[-1], "Core points: {3, 5, 6, 8, 9, 13, 14, 18, 19, 24, 25, 28, 29}", "Noise: {11, 15}")
    assert "13 core and 15 border" in steps[-1]
    with open(tmp_path / "out.csv", encoding="utf-8-sig") as lines:
        rows = list(csv.DictReader(lines))
    assert [n for n, row in enumerate(rows, 1) if row["point_kind"] == "noise"] == [11, 15]
    assert all((int(row["neighbours"]) >= 5) == (row["point_kind"] == "core") for row in rows)


@pytest.mark.parametrize(
    "start",
    [
        "--start-rows 6,22,27 --set start_covariance=0.1",
        "--centres .403,.237;.714,.346;.532,.472 --set start_weights=1/3,1/3,1/3 --set start_covariance=.1,0;0,.1",
    ],
)
def test_zhous_watermelons_by_a_mixture(worked, start):
    _, expectation, maximisation, *_ = worked("watermelon.csv", f"--method gmm {start} --set max_iter=1")
    has(expectation, "1 0.219 0.404 0.377")
    has(maximisation, "1 0.361 0.491 0.251", "2 0.323 0.571 0.281", "3 0.316 0.534 0.295")
    first_row = re.search(r"^ ?1 密度 (\S+) (\S+)$", maximisation, re.M).groups()
    assert [round(float(cell), 3) for cell in first_row] == [0.025, 0.004]
