"""Any of the methods as a scikit-learn estimator. Only this module needs scikit-learn."""

from collections.abc import Mapping
from typing import Any, Self

from kmeans_gui.engine.api import cluster
from kmeans_gui.engine.arrays import Labels
from kmeans_gui.engine.methods import METHOD_IDS, find_method

try:
    from sklearn.base import BaseEstimator, ClusterMixin
    from sklearn.utils.validation import check_is_fitted, validate_data
except ImportError as error:
    raise ImportError("kmeans_gui.sklearn needs scikit-learn 1.6 or later: pip install scikit-learn") from error


class Clusterer(ClusterMixin, BaseEstimator):  # type: ignore[misc]
    """The arguments are those of `kmeans_gui.cluster`, with the method's own in the dict `settings`.

    Fitting sets `labels_`, `cluster_centers_`, `inertia_`, `n_iter_`, `n_clusters_`, `settings_` and `model_`.
    """

    def __init__(
        self,
        k: int | str | None = None,
        *,
        method: str = "kmeans",
        scale: str = "none",
        missing: str | None = None,
        distance: str = "euclidean",
        settings: Mapping[str, Any] | None = None,
    ) -> None:
        self.k = k
        self.method = method
        self.scale = scale
        self.missing = missing
        self.distance = distance
        self.settings = settings

    def fit(self, X: Any, y: object = None) -> Self:
        preparation = {"scale": self.scale, "missing": self.missing, "distance": self.distance}
        options: dict[str, Any] = {"method": self.method, **preparation, **(self.settings or {})}
        result = cluster(self._checked(X, fitting=True), self.k, **options)
        self.labels_, self.cluster_centers_, self.inertia_ = result.labels, result.centres, result.sse
        self.n_iter_, self.n_clusters_ = result.iterations, result.k
        self.settings_, self.model_ = result.settings, result.model
        return self

    def predict(self, X: Any) -> Labels:
        check_is_fitted(self)
        return self.model_.predict(self._checked(X, fitting=False))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = self.missing is not None
        tags.input_tags.string = self._takes_text()
        tags.input_tags.pairwise = self.distance == "matrix"
        return tags

    def _takes_text(self) -> bool:
        return self.distance == "gower" or (self.method in METHOD_IDS and find_method(self.method).takes_text)

    def _checked(self, points: Any, fitting: bool) -> Any:
        """A frame is passed on as it is, as its names matter to the automatic scale."""
        checked = validate_data(
            self,
            points,
            reset=fitting,
            dtype=None if self._takes_text() else "numeric",
            ensure_all_finite=False if self._takes_text() else "allow-nan" if self.missing else True,
            ensure_min_samples=2 if fitting else 1,
        )
        return points if hasattr(points, "columns") and hasattr(self, "feature_names_in_") else checked
