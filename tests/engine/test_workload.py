"""Limits by work, and the time left."""

from dataclasses import replace

import numpy as np
import pytest

from kmeans_gui import progress
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.resolve import resolve
from kmeans_gui.text import InputError

SLOW = ["agnes", "dbscan", "optics", "hdbscan"]


@pytest.fixture(scope="module")
def noise():
    return np.random.default_rng(0).normal(size=(500_000, 30))


def resolved(method, data, **given):
    return resolve(replace(find_method(method), suggest=lambda data, settings: {}), data, given)


@pytest.mark.parametrize("method", SLOW)
def test_hours_of_work_are_refused_with_a_way_out(noise, method):
    data = Dataset.of(noise)
    other = "BIRCH" if method == "agnes" else "k-means"
    with pytest.raises(InputError, match=rf"would take about \d+ (minutes|hours) .* Try {other}, .*insist=yes"):
        resolved(method, data)
    assert resolved(method, data, insist="yes")["insist"]


def test_a_table_of_the_same_size_that_a_tree_searches_quickly_is_taken(noise):
    data = Dataset.of(noise * np.append([1, 1], np.full(28, 1e-4)))
    assert not any(resolved(method, data)["insist"] for method in SLOW)


def test_the_time_left_follows_the_pace_of_the_present_stage(monkeypatch):
    job, seen = progress.Job(), []
    for now, fraction in (0, 0.0), (1, 0.1), (10, 0.25), (11, 0.0), (31, 0.5):
        monkeypatch.setattr(progress.time, "monotonic", lambda now=now: now)
        with progress.running(job):
            progress.checkpoint(fraction)
        seen.append(job.seconds_left())
    assert seen == [None, None, 30, None, 20]
