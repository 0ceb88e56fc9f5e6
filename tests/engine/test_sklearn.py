import subprocess
import sys

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from kmeans_gui.sklearn import Clusterer


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
@pytest.mark.parametrize(
    "clusterer",
    [Clusterer(), Clusterer(k=3), Clusterer(3, method="agnes"), Clusterer(3, scale="auto", missing="auto")],
    ids=repr,
)
def test_it_passes_the_estimator_checks(clusterer):
    check_estimator(clusterer)


def test_it_fits_and_predicts_in_a_pipeline():
    points, truth = make_blobs(300, centers=[(0, 0), (12, 0), (0, 12)], random_state=0)
    points *= [1, 1000]
    pipeline = make_pipeline(StandardScaler(), Clusterer(k=2, method="gmm", settings={"covariance": "diagonal"}))
    pipeline = clone(pipeline).set_params(clusterer__k=3)
    assert adjusted_rand_score(truth[200:], pipeline.fit(points[:200]).predict(points[200:])) == 1
    np.testing.assert_array_equal(pipeline.predict(points[:200]), pipeline[-1].labels_)
    assert pipeline[-1].settings_["covariance"] == "diagonal"


def test_the_rest_works_without_scikit_learn():
    script = "import sys; sys.modules['sklearn'] = None; import kmeans_gui; print(kmeans_gui.cluster([0, 1, 9]).sse); "
    done = subprocess.run([sys.executable, "-c", script + "import kmeans_gui.sklearn"], capture_output=True, text=True)
    assert done.stdout == "0.5\n"
    assert "needs scikit-learn" in done.stderr
