import numpy as np
import pytest

from kmeans_gui import InputError, cluster
from kmeans_gui.engine.analysis.comparison import Comparison, Spread, Trials, compare_starts
from kmeans_gui.engine.dataset import Dataset
from tests.engine.kmeans_support import STUDENTS


def test_the_four_students():
    starts = compare_starts(Dataset.of(STUDENTS), 2).starts
    assert {name: len(trials.sse) for name, trials in starts.items()} == {"weighted": 1, "random": 100, "kmeans++": 100}
    assert starts["weighted"].iterations == [2]
    assert starts["random"].iteration_spread == Spread(2, 2, 3)
    assert all((trials.sse_spread.worst, trials.share_best) == (15000, 1) for trials in starts.values())


@pytest.mark.parametrize("max_iter", [3, 1000])
@pytest.mark.parametrize("shape", [(300, 3), (3000, 2)])
def test_every_run_replays_exactly(shape, max_iter):
    points = np.random.default_rng(0).random(shape)
    starts = compare_starts(Dataset.of(points), 9, runs=5, seed=2**32 - 2, max_iter=max_iter, refined=True).starts
    assert list(starts) == ["weighted", "random", "kmeans++", "refined"]
    assert len(set(starts["random"].sse)) > 1
    assert starts["refined"].sse <= starts["weighted"].sse
    for trials in starts.values():
        replays = [cluster(points, **settings) for settings in trials.settings]
        assert [(each.iterations, each.sse) for each in replays] == list(
            zip(trials.iterations, trials.sse, strict=True)
        )


@pytest.mark.parametrize(
    ("iterations", "sse", "random_sse", "words"),
    [
        (4, 10, [10, 10 + 1e-12, 10], "never slower; 2 of 3 random starts took longer. All ended with the same SSE."),
        (5, 10, [10, 10, 10], "took 5 iterations; 1 of 3 random starts took fewer, and 1 took more."),
        (7, 10, [10, 12, 13], "None ended with a lower SSE, and 2 ended with a higher."),
        (3, 15, [10, 12, 20], "2 ended with a lower SSE, and 1 with a higher. Its SSE is 50% above the lowest found."),
        (3, 12, [12, 12, 12], "All ended with the same SSE. Its SSE is 20% above the lowest found."),
        (1000, 12, [10, 12, 20], "had not converged"),
    ],
)
def test_the_verdict_is_true(iterations, sse, random_sse, words):
    weighted = Trials([iterations], [sse], [iterations < 1000], [{}], 10)
    random = Trials([4, 5, 9], random_sse, [True] * 3, [{}] * 3, 10)
    assert words in str(Comparison({"weighted": weighted, "random": random}).verdict())


@pytest.mark.parametrize(
    ("settings", "cause"), [({"k": 5}, "distinct"), ({"k": 0}, "at least 1"), ({"k": 2, "runs": 0}, "runs must be")]
)
def test_bad_requests_are_refused(settings, cause):
    with pytest.raises(InputError, match=cause):
        compare_starts(Dataset.of(STUDENTS), **settings)
