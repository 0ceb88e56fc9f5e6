from dataclasses import replace

import numpy as np
import pytest

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.resolve import resolve
from kmeans_gui.engine.run import Run, Turn
from kmeans_gui.progress import Cancelled

KMEANS = find_method("kmeans")
DATA = Dataset.of([[100, 100], [200, 100], [400, 300], [500, 400]], "range")
SETTINGS = resolve(KMEANS, DATA, {"start_rows": [0, 1]})


def test_a_run_cancelled_inside_a_step_goes_on_with_the_same_steps():
    interruptions = [Cancelled]

    def interrupted_once(data, settings):
        for number, step in enumerate(KMEANS.steps(data, settings)):
            if number == 3 and interruptions:
                raise interruptions.pop()
            yield step

    run = Run(replace(KMEANS, steps=interrupted_once), DATA, SETTINGS)
    with pytest.raises(Cancelled):
        run.reach(None)
    run.reach(None)
    assert [str(step.message) for step in run.steps] == [str(step.message) for step in KMEANS.steps(DATA, SETTINGS)]


def test_dragged_centres_join_the_history_in_the_datas_units():
    run = Run(KMEANS, DATA, SETTINGS)
    turned = run.turned(Turn(2, ((450.0, 300.0), (120.0, 150.0))))
    end = turned.reach(None)
    assert turned.steps[:2] == run.steps[:2]
    np.testing.assert_allclose(turned.result(3).centres, [[450, 300], [120, 150]])
    assert turned.result(end).labels.tolist() == [1, 1, 0, 0]


def test_the_settings_of_a_turned_run_give_its_end_by_themselves():
    dragged = Run(KMEANS, DATA, SETTINGS).turned(Turn(2, ((450.0, 300.0), (120.0, 150.0))))
    for run in (dragged, dragged.turned(Turn(0))):
        end = run.end()
        assert Run(KMEANS, DATA, end.settings).end().labels.tolist() == end.labels.tolist() == [1, 1, 0, 0]
    assert run.following(()).end().labels.tolist() == [0, 0, 1, 1]
