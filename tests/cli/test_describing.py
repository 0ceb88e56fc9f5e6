"""`--describe`, the workbook's description, and `--report` with the command that ends it."""

import csv
import json
import shlex

import docx
import numpy as np
import openpyxl
import pytest
from scipy import stats
from sklearn.decomposition import PCA
from sklearn.metrics import silhouette_score

from kmeans_gui.cli import main
from kmeans_gui.data.clustering import Clustering, Setup
from kmeans_gui.data.study import charts
from kmeans_gui.data.study.study import Study
from kmeans_gui.engine.methods import METHOD_IDS, all_methods, find_method
from kmeans_gui.files.reading import read_table
from kmeans_gui.reports.study.references import Reference
from kmeans_gui.reports.study.report import Origin, study_report

pytestmark = pytest.mark.usefixtures("qapp")  # which a report draws with

ROWS = 90
_random = np.random.default_rng(2)
VALUES = (np.eye(3)[np.arange(ROWS) % 3] * 8 + _random.normal(size=(ROWS, 3))).round(2) * [1, 10, 100]
AGES = _random.integers(20, 60, ROWS)
SEXES = np.where(np.arange(ROWS) % 10, np.where(_random.random(ROWS) < 0.3 + np.arange(ROWS) % 3 / 5, "F", "M"), "NA")
USED = "--columns", "$cost,floor area,depth"


@pytest.fixture
def shops(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with open("my shops.csv", "w", newline="") as out:
        rows = [[f"Shop {row}", *VALUES[row], AGES[row], SEXES[row]] for row in range(ROWS)]
        csv.writer(out).writerows([["name", "$cost", "floor area", "depth", "age", "sex"], *rows])
    return tmp_path / "my shops.csv"


@pytest.fixture
def run(capsys):
    def run(*words, status=0):
        assert main(["cluster", *map(str, words)]) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in words else out

    return run


def labels_in(path):
    with open(path, encoding="utf-8-sig") as lines:
        return np.array([int(row["cluster"]) for row in csv.DictReader(lines)])


def test_the_json_agrees_with_scipy_and_scikit_learn(run, shops):
    figures = run(shops, *USED, "-k", 3, "--describe", "--json", "-o", "out.csv")
    labels = labels_in("out.csv")
    assert figures["silhouette"] == pytest.approx(silhouette_score(stats.zscore(VALUES), labels))
    f = stats.f_oneway(*(VALUES[labels == label] for label in (1, 2, 3))).statistic
    assert [each["f"] for each in figures["anova"]] == pytest.approx(f)
    assert [each["eta_squared"] for each in figures["anova"]] == pytest.approx(2 * f / (2 * f + ROWS - 3))
    assert all("p" not in each for each in figures["anova"])
    [sex], [age] = figures["crossings"], figures["other_numbers"]
    expected = stats.chi2_contingency(stats.contingency.crosstab(labels[SEXES != "NA"], SEXES[SEXES != "NA"]).count)
    assert (sex["column"], sex["categories"]) == ("sex", ["F", "M"])
    assert (sex["chi_square"], sex["p"]) == pytest.approx(expected[:2])
    assert age["p"] == pytest.approx(stats.f_oneway(*(AGES[labels == label] for label in (1, 2, 3))).pvalue)
    assert (figures["verdict"], len(figures["stability"])) == ("real", 3)


def test_the_summary_and_the_workbook_have_the_same_means(run, shops):
    printed = run(shops, *USED, "-k", 3, "--describe", "-o", "out.xlsx")
    assert f"{VALUES[:, 1].mean():.1f} ({VALUES[:, 1].std(ddof=1):.1f})" in printed
    assert "There are no p-values" in printed
    rows = list(openpyxl.load_workbook("out.xlsx")["Description"].values)
    assert rows[0][0] == "The data has real groups, and every cluster is stable."
    assert any("Stability" in row for row in rows)
    overall = [row[4] for row in rows if row[0] == "floor area"][:2]
    assert overall == pytest.approx([VALUES[:, 1].mean(), VALUES[:, 1].std(ddof=1)])
    assert run("out.xlsx", *USED, "--json")["rows"] == ROWS


def test_answers_beside_their_codes_are_crossed_once_and_in_order(run, tmp_path):
    rows = [f"{row % 2 * 9 + row / 40},{('never', 'sometimes', 'always')[row % 3]},{row % 3 + 1}" for row in range(30)]
    (tmp_path / "a.csv").write_text("\n".join(["x,smokes,smokes_code", *rows]))
    [crossing] = run(tmp_path / "a.csv", "--columns", "x", "--describe", "--json")["crossings"]
    assert (crossing["column"], crossing["categories"]) == ("smokes", ["never", "sometimes", "always"])


def test_loadings_are_correlations_with_scikit_learns_components(shops):
    clustering = Clustering.of(read_table(shops).table.using([1, 2, 3, 4]), Setup(settings={"k": 3}))
    values = np.column_stack([VALUES, AGES])
    expected = np.corrcoef(values.T, PCA(2).fit_transform(stats.zscore(values)).T)[:4, 4:]
    loadings = np.array([row[1:] for row in charts.components(Study(clustering))[1].content.rows])
    assert loadings * np.sign(loadings[0] * expected[0]) == pytest.approx(expected)


@pytest.mark.parametrize(
    "options",
    [
        [*USED, "-k", "auto", "--leave-out", "3,4", "--language", "zh_CN"],
        ["--method", "auto", "--header-row", "2", "--separator", "comma", "--language", "zh_TW"],
        ["--method", "agnes", "--transpose", "--columns", "$cost,floor area,depth,age"],
        ["--method", "kmedoids", "--distance", "gower", "--columns", "depth,sex", "-k", "4"],
    ],
    ids=" ".join,
)
def test_a_report_ends_with_the_command_that_repeats_it(run, shops, options):
    first = run(shops, *options, "--describe", "--json", "--report", "report.docx")
    command = docx.Document("report.docx").paragraphs[-1].text
    assert "$" not in command or "'$cost" in command  # a shell must not take it for a variable
    program, subcommand, *words = shlex.split(command)
    again = run(*words, "--describe", "--json")
    assert (program, subcommand) == ("kmeans-gui", "cluster")
    assert again == {name: first[name] for name in again}


def test_the_methods_say_what_was_done(run, shops):
    run(shops, *USED, "--method", "agnes", "-k", 3, "--leave-out", 1, "--report", "report.docx")
    text = " ".join(paragraph.text for paragraph in docx.Document("report.docx").paragraphs)
    for fact in (
        "90 observations, clustered on 3 variables: $cost, floor area and depth.",
        "excluded 1 observation (Shop 0). This left 89",
        "standardised",
        "Euclidean",
        "(Ward, 1963)",
        "Ward (1963). Hierarchical grouping",
        "set to 3 by the analyst",
        "Hennig (2007).",
        "with sex was tested",
    ):
        assert fact in text


def test_a_report_with_a_wrong_name_is_refused(run, shops):
    assert ".pdf or .docx" in run(shops, "--report", "report.txt", status=2)


@pytest.mark.parametrize("method", METHOD_IDS)
def test_every_method_has_a_report_with_each_distance_that_it_takes(shops, method):
    table, distances = read_table(shops).table.using([1, 2, 3, 5]), find_method(method).distances
    for distance in {"euclidean", "correlation", "gower"} & set(distances):
        setup = Setup(method).prepared(distance=distance, left_out_ids=tuple(range(30, ROWS)))
        clustering = Clustering.of(table, setup)
        assert f"--distance {distance}" in study_report(clustering, setup, "Shops", Origin("a.csv")).blocks[-1].text


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("x\n1\n", ["-k", 1]),
        ("x,y\n1,1\n1,1\n1,1\n", ["-k", 1]),
        ("x,y\n1,5\n2,5\n3,5\n", ["-k", 3]),
        ("x,y,z\n1,5,1\n20,9,1\n3,70,1\n", ["--method", "dbscan", "--set", "eps=0.1", "--set", "min_points=2"]),
        ("a,b\nx,u\nx,u\ny,v\ny,v\n", ["--method", "kprototypes", "--columns", "a,b"]),
        (",A,B,C\nA,0,1,7\nB,1,0,6\nC,7,6,0\n", []),
    ],
)
def test_so_has_a_table_with_next_to_nothing_to_say(run, tmp_path, text, options):
    (tmp_path / "a.csv").write_text(text)
    assert "too few rows" in run(tmp_path / "a.csv", *options, "--describe", "--report", tmp_path / "a.pdf")
    assert run(tmp_path / "a.csv", *options, "--describe", "--json", "-o", tmp_path / "a.xlsx")["verdict"] == "unknown"


def test_every_method_is_cited_with_its_source():
    for method in all_methods():
        reference = Reference.of(method.citation)
        assert not str(reference).endswith(f"{reference.title}."), method.id
