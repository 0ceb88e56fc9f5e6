import json

import numpy as np
import pytest

from kmeans_gui.cli import main
from tests.engine.methods.shapes import generated


@pytest.fixture
def cluster(capsys):
    def figures(path, *options):
        assert main(["cluster", str(path), *options, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return figures


@pytest.fixture
def moons(tmp_path):
    np.savetxt(tmp_path / "moons.csv", generated("moons", 400)[0], delimiter=",", header="x,y", comments="")
    return tmp_path / "moons.csv"


def test_wine_has_three_groups(cluster, public_data):
    found = cluster(public_data / "tables" / "wine.csv", "-k", "auto")
    assert (found["k"], found["shortlist"][0], found["clarity"]) == (3, 3, "weak")


def test_the_mall_has_five_by_income_and_spending(cluster, public_data):
    columns = "Annual Income (k$),Spending Score (1-100)"
    assert cluster(public_data / "jobs" / "mall.csv", "--columns", columns, "-k", "auto")["k"] == 5


def test_the_penguins_are_not_one_cloud_and_their_species_are_on_the_shortlist(cluster, public_data):
    found = cluster(public_data / "jobs" / "penguins_as_published.csv", "-k", "auto")
    assert found["k"] > 1
    assert 3 in found["shortlist"]


def test_the_method_that_was_chosen_is_named_and_gives_the_same_again(cluster, moons):
    found = cluster(moons, "--method", "auto")
    assert found["sizes"] == [200, 200]
    assert "was chosen" in found["reason"]
    settings = [f"--set={name}={value}" for name, value in found["settings"].items()]
    assert cluster(moons, "--method", found["method"], *settings)["centres"] == found["centres"]


def test_a_given_k_is_kept_and_the_summary_says_so(moons, capsys):
    assert main(["cluster", str(moons), "--method", "auto", "-k", "3"]) == 0
    printed = capsys.readouterr().out
    assert "3 clusters" in printed
    assert "Your k = 3 was kept" in printed


@pytest.mark.parametrize("option", [("--init", "random"), ("--set", "eps=1"), ("--start-rows", "1,2")])
def test_settings_of_a_method_are_refused(moons, capsys, option):
    assert main(["cluster", str(moons), "--method", "auto", *option]) != 0
    assert "chooses its own settings" in capsys.readouterr().err
