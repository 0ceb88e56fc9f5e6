"""A first mixture that was typed in, as an exercise gives it."""

import re
import unicodedata

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.kmeans.starts import checked_centres, checked_rows
from kmeans_gui.engine.methods.gmm.em import Fitter, Mixture
from kmeans_gui.engine.settings import Setting, Settings
from kmeans_gui.text import InputError, Text

WEIGHTS = Setting(
    "start_weights",
    Text("Start weights"),
    Text("One for each component, such as 0.5, 0.3, 0.2 or 1/3, 2/3. With a typed start they are otherwise equal."),
    "text",
    advanced=True,
)
COVARIANCE = Setting(
    "start_covariance",
    Text("Start covariance"),
    Text("A variance, such as 0.1 for 0.1 I, or a matrix row by row: 2, 1; 1, 2. Give one for all, or one for each."),
    "text",
    advanced=True,
    in_units=True,
)


def is_typed(settings: Settings) -> bool:
    return any(settings[name] is not None for name in ("centres", WEIGHTS.name, COVARIANCE.name))


def typed_means(fitter: Fitter, settings: Settings) -> Floats | None:
    data = fitter.data
    if settings["start_rows"] is not None:
        return data.points[checked_rows(data, settings["start_rows"], settings["k"])]
    return None if settings["centres"] is None else checked_centres(data, settings["centres"], settings["k"])


def typed_mixture(fitter: Fitter, settings: Settings, means: Floats) -> Mixture:
    """What was not typed is neutral: equal weights, and the spread of all the rows."""
    k, d = means.shape
    weights = np.ones(k) if settings[WEIGHTS.name] is None else _numbers(settings[WEIGHTS.name])
    if len(weights) != k or (weights <= 0).any():
        raise InputError("Give {k} start {k:weight|weights} above 0, one for each component.", k=k)
    if settings[COVARIANCE.name] is None:
        covariances = fitter.from_labels(np.zeros(len(fitter.data), np.int32), 1).covariances
    else:
        covariances = _covariances(_numbers(settings[COVARIANCE.name]), k, d) / np.outer(fitter.unit, fitter.unit)
    covariances = np.broadcast_to(covariances, (k, d, d)).copy()
    diagonal = covariances * np.eye(d)
    allowed = {"shared": covariances[0], "diagonal": diagonal, "spherical": covariances[:, :1, :1] * np.eye(d)}
    if not np.allclose(covariances, allowed.get(fitter.shape, covariances)):
        raise InputError("The start covariance doesn't have the chosen shape. Change one of the two.")
    return Mixture(weights / weights.sum(), (means - fitter.origin) / fitter.unit, covariances)


def _covariances(numbers: Floats, k: int, d: int) -> Floats:
    """A count that could be either one matrix or k variances is taken for the matrix."""
    if len(numbers) in (d * d, k * d * d):
        matrices = numbers.reshape(-1, d, d)
    elif len(numbers) in (1, k):
        matrices = numbers[:, None, None] * np.eye(d)
    else:
        raise InputError(
            "Give the start covariance as a variance or a {d} × {d} matrix: one for all, or one for each component.",
            d=d,
        )
    if not np.allclose(matrices, matrices.swapaxes(1, 2), atol=0) or np.linalg.eigvalsh(matrices).min() <= 0:
        raise InputError("A start covariance must be a variance above 0, or a symmetric, positive definite matrix.")
    return matrices


def _numbers(text: str) -> Floats:
    """Fractions too, and "0.1 I". Empty if anything else is among them."""
    words = re.findall(r"[^\s,;、()\[\]I*×]+", unicodedata.normalize("NFKC", text).replace("。", ".").replace("−", "-"))
    try:
        parts = [word.partition("/") for word in words or ["1"] * ("I" in text)]
        numbers = np.array([float(above) / float(below or 1) for above, _, below in parts])
    except (ValueError, ZeroDivisionError):
        return np.empty(0)
    return numbers if np.isfinite(numbers).all() else np.empty(0)
