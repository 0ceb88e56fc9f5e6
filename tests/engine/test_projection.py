import numpy as np
import pytest
from sklearn.decomposition import PCA

from kmeans_gui.engine.projection import principal_components


@pytest.mark.parametrize("shape", [(50, 2), (70_000, 5), (400, 600), (4, 300)])
def test_components_match_scikit_learn_whatever_the_offset(shape):
    rng = np.random.default_rng(0)
    points = rng.normal(size=shape) + (rng.normal(size=(shape[0], 2)) * [3, 1]) @ rng.normal(size=(2, shape[1]))
    expected = PCA(2, svd_solver="full").fit(points)
    found = principal_components(points + 1e8)
    assert found.axes == pytest.approx(expected.components_, abs=1e-5)
    assert found.shares == pytest.approx(expected.explained_variance_ratio_)
    assert np.allclose(found.project(points + 1e8), expected.transform(points), atol=1e-4)


@pytest.mark.parametrize("shape", [(1, 3), (5, 1), (5, 300)])
def test_identical_rows_have_no_spread(shape):
    points = np.full(shape, 0.1)
    found = principal_components(points)
    assert found.shares.tolist() == [0, 0]
    assert found.project(points).tolist() == [[0, 0]] * shape[0]
