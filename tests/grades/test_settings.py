import json

import pytest

from kmeans_gui.grades.settings import GradeSettings, Override, Part, band_names
from kmeans_gui.text import InputError


def test_settings_survive_json():
    settings = GradeSettings(
        (3, 1),
        {3: 20.5},
        {1: 0, 3: 2},
        55,
        2.5,
        {"absent": "zero"},
        True,
        ("优", "良", "中"),
        {7: Override("pass", "补考")},
        parts=(Part("作业", (1, 2), 20.5, 1, 40),),
        minimums={3: 50},
        decimals=0,
        resit=9,
        letters={"A": 90, "1": 0},
        adopted_cut=52.755,
        details={"course": "高等数学"},
    )
    assert GradeSettings.from_json(json.loads(json.dumps(settings.to_json()))) == settings
    assert GradeSettings.from_json(None) == GradeSettings.from_json(GradeSettings().to_json()) == GradeSettings()


def test_the_first_releases_settings_keep_its_defaults():
    assert GradeSettings.from_json({}) == GradeSettings(leeway=10, header_weights=False)
    assert GradeSettings.from_json({"leeway": 2}).leeway == 2


@pytest.mark.parametrize(
    "saved",
    [
        [],
        {"columns": "12"},
        {"columns": [[1]]},
        {"pass_mark": "60"},
        {"pass_mark": True},
        {"pass_mark": 600},
        {"leeway": 10**400},
        {"full_marks": {"a": 1}},
        {"weights": {"1": float("inf")}},
        {"gaps": {"absent": "maybe"}},
        {"bands": ["A"]},
        {"parts": [{"name": "A"}]},
        {"parts": [{"name": "A", "columns": [1]}, {"name": "B", "columns": [1]}]},
        {"decimals": 0.5},
        {"overrides": {"1": "pass"}},
        {"overrides": {"1": {"result": "pass", "reason": " "}}},
        {"overrides": {str(2**70): {"result": "pass", "reason": "x"}}},
    ],
)
def test_damaged_settings_are_refused(saved):
    with pytest.raises(InputError):
        GradeSettings.from_json(saved)


def test_tiers_are_named_in_words_and_keep_typed_names():
    assert band_names(3) == ("top tier", "middle tier", "bottom tier")
    assert band_names(4, ("Best", *band_names(3)[1:])) == ("Best", *band_names(4)[1:])
