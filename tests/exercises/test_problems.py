"""Generated exercises, run as their projects are, against an independent solver."""

import re

import numpy as np
import pytest

from kmeans_gui.exercises.asking import questions_of
from kmeans_gui.exercises.problems import KINDS, make_exercises
from kmeans_gui.text import InputError
from tests.exercises import solver

SEEDS = range(25)


def runs(kind):
    for seed in SEEDS:
        for exercise in make_exercises(kind, 2, seed):
            project = exercise.project()
            run = project.setup.run(project.setup.features(project.document.table))
            assert all(isinstance(value, int) for point in exercise.points for value in point)
            yield exercise, run, questions_of(run)


def partition(labels):
    return {frozenset(np.flatnonzero(labels == label).tolist()) for label in set(labels.tolist()) if label >= 0}


def test_kmeans():
    for exercise, run, questions in runs("kmeans"):
        history = solver.kmeans(exercise.points, exercise.start)
        assert len(history) == run.steps[-1].iteration == 3
        for (labels, _), question in zip(history, questions[::2], strict=True):
            assert run.steps[question.position].labels().tolist() == labels
            assert question.mark(labels).right
        for (_, centres), question in zip(history[:-1], questions[1::2], strict=True):
            assert run.steps[question.position].centres == pytest.approx(np.array(centres, float))
            assert question.mark(np.array(centres, float).round(1), [False, False]).right


def test_pam():
    for exercise, run, questions in runs("kmedoids"):
        history = solver.pam(exercise.points, exercise.start)
        assert len(history) == 3
        for (medoids, labels, cost), step in zip([*history, history[-1]], run.steps, strict=True):
            assert step.centres.tolist() == [list(exercise.points[row]) for row in medoids]
            assert (step.labels().tolist(), step.objective) == (labels, cost)
        swaps = [set(history[n][0]) ^ set(history[n + 1][0]) for n in (0, 1)]
        assert [question.answer for question in questions[1:]] == [*swaps, {len(exercise.points)}]


@pytest.mark.parametrize("linkage", ["single", "complete", "average"])
def test_linkages(linkage):
    for exercise, run, questions in runs(linkage):
        history = solver.agnes(exercise.points, linkage)
        for (clusters, height), question in zip(history, questions, strict=True):
            assert frozenset(row for option in question.answer for row in question.options[option].rows) in clusters
            assert question.costs[question.answer] == pytest.approx(float(height))
            said = re.search(r"distance ([\d.]+)", str(run.steps[question.position].message))
            assert float(said[1]) == pytest.approx(float(height), abs=0.001)
        assert partition(run.steps[-1].labels()) == history[-1][0]


def test_dbscan():
    for exercise, run, questions in runs("dbscan"):
        cores, clusters, noise = solver.dbscan(exercise.points, 3, 3)
        assert questions[0].answer == cores
        assert partition(run.steps[-1].labels()) == clusters
        assert len(clusters) == 2 and noise and len(cores) + len(noise) < len(exercise.points)


@pytest.mark.parametrize("kind", KINDS)
def test_each_student_has_another_problem_and_a_seed_repeats_them(kind):
    thirty = make_exercises(kind, 30, 1)
    assert len({frozenset(exercise.points) for exercise in thirty}) == 30
    assert [exercise.number for exercise in thirty] == [*range(1, 31)]
    assert make_exercises(kind, 3, 1) == thirty[:3] != make_exercises(kind, 3, 2)


@pytest.mark.parametrize("count", [0, -1, 501])
def test_a_count_out_of_range_is_refused(count):
    with pytest.raises(InputError, match="from 1 to 500"):
        make_exercises("kmeans", count, 1)


def test_a_seed_gives_what_it_gave_when_a_key_was_printed():
    [exercise] = make_exercises("kmeans", 1, 1)
    assert exercise.points == ((9, 5), (1, 12), (8, 1), (1, 11), (2, 9), (9, 12), (4, 6))
    assert exercise.start == (4, 5)
