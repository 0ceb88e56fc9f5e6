"""One step of a run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.picture import Picture
from kmeans_gui.text import Text

SSE = Text("SSE")  # as a `Method.objective`, it saves working the SSE out again

# Gives new rows their clusters. It holds only plain arrays and numbers, so that it pickles.
Rule = Callable[[Dataset], Labels]


@dataclass(frozen=True, eq=False)
class RowColumn:
    """Something more to say about each row, which the table and the exports show beside its cluster."""

    name: Text  # in lower case, as an export's header
    values: Floats  # NaN for none
    words: Sequence[Text] = ()  # if there are any, the values are places in this list
    detail: bool = False  # exported, but not worth room in the window

    def places(self, values: Floats) -> Ints:
        """Of some of its values in `words`; a row with none gets the place after the last."""
        return np.nan_to_num(values, nan=len(self.words)).astype(np.int64)


@dataclass(frozen=True, eq=False)
class Step:
    """Immutable and small: a run keeps every step, and builds labels and pictures only for the one on show.

    Its functions may be called at any later time, in any order, from any thread.
    """

    action: Text  # what the Step button says when this step comes next, in two or three words
    message: Text  # a sentence on what has just happened
    labels: Callable[[], Labels]  # callers don't change the array; in the last step, clusters are 0 to k - 1
    centres: Floats | None = None  # in the scaled space; row i belongs to cluster i
    iteration: int = 0
    objective: float | None = None  # what the method optimises, named by `Method.objective`
    converged: bool = False  # true where a run has reached its end by itself, not at a limit
    picture: Callable[[], Picture] = Picture
    columns: Callable[[], Sequence[RowColumn]] = tuple
    rule: Callable[[], Rule] | None = None  # None: by the nearest centre if the method says so, or the nearest row
