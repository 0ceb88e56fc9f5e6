"""A run's headline figures, for the window and for an animation."""

from kmeans_gui.engine.arrays import NOISE
from kmeans_gui.engine.step import SSE
from kmeans_gui.text import number, tr
from kmeans_gui.ui.work.frame import Frame


def has_clusters(frame: Frame) -> bool:
    """A method without centres has only parts of clusters until its end, and their figures would mislead."""
    result = frame.result
    return bool(result and result.labels.max() >= NOISE and (frame.at_end or result.step.centres is not None))


def sse_name(scale: str) -> str:
    return tr("SSE") if scale == "none" else tr("Scaled SSE")


def figures(frame: Frame | None, compared: bool = True) -> dict[str, str]:
    """Each figure by its name; none before the first step. A run that is not `compared` shows its own cost."""
    if frame is None or (result := frame.result) is None:
        return {}
    has_centres = result.step.centres is not None
    if has_centres and result.iterations:
        shown = {tr("Iteration"): f"{result.iterations:,}"}
    elif frame.at_end:
        shown = {tr("Clusters (k)"): f"{result.k:,}"}
    else:
        shown = {tr("Steps"): f"{frame.position:,}"}
    method = frame.run.method
    cost = next((step.objective for step in reversed(frame.history) if step.objective is not None), None)
    if not compared and method.family in ("partitioning", "model") and method.objective is not SSE and cost is not None:
        shown[str(method.objective)] = number(cost)
    elif has_clusters(frame) and result.k:
        shown[sse_name(frame.features.data.scaling.kind)] = number(result.sse)
    return shown
