"""A clustering with its description, and with the table's other columns set against it."""

from collections.abc import Mapping
from copy import copy
from functools import cached_property

import numpy as np

from kmeans_gui.data.clustering import Clustering
from kmeans_gui.data.features import gathered
from kmeans_gui.data.known import KnownClasses
from kmeans_gui.data.reasons import DESCRIBING
from kmeans_gui.data.summary import noise_count
from kmeans_gui.data.table import SAMPLE_ROWS, Column
from kmeans_gui.engine.agreement import CrossTable
from kmeans_gui.engine.analysis.description import Description
from kmeans_gui.engine.analysis.differences import Anova, Contingency
from kmeans_gui.engine.analysis.traits import Category
from kmeans_gui.engine.arrays import UNASSIGNED, Floats, Ints
from kmeans_gui.engine.projection import column_shares
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import tr

MOST_COMPARED = 30  # clusters, side by side in a table or a chart
_MOST_CATEGORIES = 50
_CODES = ("group", "code", "category", "label")  # reasons that mark numbers as categories
_FEW_LEVELS, _FEWEST_LEVELS = 10, 3  # as categories: of a background column, and of any column of numbers
_TELLING_NOTHING = ("id", "perhaps_id", "row_number", "empty", "beside", "date", "copy", "full_marks", "result")
_LONGEST_HEADING = 24


class Study:
    """Its figures are worked out when first asked for, which is best done off the window's thread."""

    def __init__(self, clustering: Clustering, finished: bool = True) -> None:
        self.finished = finished  # or else it is of a step on the way
        self.features, self.result, self.names = clustering.features, clustering.result, clustering.names
        self.description = Description(self.result)
        self.noise = noise_count(self.result)
        self.unassigned = int(np.count_nonzero(self.result.labels == UNASSIGNED))

    def named(self, names: Mapping[int, str]) -> "Study":
        study = copy(self)
        study.names = names
        return study

    def heading(self, label: int) -> str:
        """Its name, unless some name is too long for a column or a legend."""
        short = label in self.names and max(map(len, self.names.values())) <= _LONGEST_HEADING
        return self.names[label] if short else tr("Cluster {n}", n=label + 1)

    @cached_property
    def compared(self) -> Ints:
        """The labels of the largest clusters, rising."""
        present = self.description.present
        return np.sort(present[np.argsort(-self.result.sizes[present], kind="stable")[:MOST_COMPARED]])

    @cached_property
    def sse(self) -> Floats:
        """Each cluster's, after scaling."""
        labels = self.result.labels
        return np.bincount(labels[labels >= 0], self.result.squared_distances[labels >= 0], self.result.k).astype(float)

    @cached_property
    def variance_shares(self) -> Floats:
        """Each clustered column's, after scaling."""
        return column_shares(self.result.data.points)

    @property
    def crossings(self) -> list[Category]:
        """The categories that were not clustered."""
        return self._others[0]

    @property
    def other_numbers(self) -> tuple[list[str], Anova]:
        """The columns of numbers that were not clustered."""
        return self._others[1]

    @cached_property
    def agreement(self) -> float | None:
        """The adjusted Rand index with the known labels, if there are any."""
        known = KnownClasses.of(self.features)
        cross = known.against(self.result.labels) if known else None
        return cross.adjusted_rand if cross else None

    @cached_property
    def _others(self) -> tuple[list[Category], tuple[list[str], Anova]]:
        table, rows, labels, k = self.features.table, self.features.rows, self.description.labels, self.result.k
        clustered_text = {category.name for category in self.description.categories}
        found: dict[int, KnownClasses] = {}
        numbers = []
        for index, column in enumerate(table.columns):
            checkpoint()
            known = index == table.known_column
            if column.used and (column.numeric or column.name in clustered_text):
                continue
            if not known and (index == table.name_column or column.reason in _TELLING_NOTHING):
                continue
            if classes := _categories(column, rows, known):
                beside = found.get(index - 1) if column.numeric and not table.columns[index - 1].numeric else None
                if beside and (ordered := _in_order_of(classes, beside)):
                    found[index - 1] = ordered
                else:
                    found[index] = classes
            elif column.numeric and not known:
                numbers.append(column)
        crossings = [
            Category(table.names[index], each.names.to_list(), Contingency.of(each.codes, len(each.names), labels, k))
            for index, each in found.items()
        ]
        return crossings, ([column.name for column in numbers], Anova.of(gathered(numbers, rows), labels, k))


def _in_order_of(numbers: KnownClasses, words: KnownClasses) -> KnownClasses | None:
    """The words in the order of their codes, if that is what the numbers are, as in a file from SPSS."""
    cross = CrossTable.of(numbers.codes, words.codes)
    pairs = np.column_stack([cross.first[cross.rows], cross.second[cross.columns]])
    if not len(pairs) == len(cross.first) == len(cross.second) or ((pairs[:, 0] < 0) != (pairs[:, 1] < 0)).any():
        return None
    return KnownClasses(numbers.codes, words.names.gather(pairs[pairs[:, 0] >= 0, 1]))


def _categories(column: Column, rows: Ints, known: bool) -> KnownClasses | None:
    """None for measurements, and for names or remarks, which hardly repeat."""
    most = _MOST_CATEGORIES
    if column.numeric and not known and column.reason not in _CODES:
        most = _FEW_LEVELS if column.reason in DESCRIBING else _FEWEST_LEVELS
    values = column.cells.str.strip_chars() if column.numbers is None else column.numbers
    if values.head(SAMPLE_ROWS).n_unique() > most + 1 or values.n_unique() > most + 1:  # one may be the gap
        return None
    classes = KnownClasses.of_column(column, rows, numbers_only=column.numeric and not known)
    repeats = known or 2 * len(classes.names) <= np.count_nonzero(classes.codes >= 0)
    return classes if 0 < len(classes.names) <= most and repeats else None
