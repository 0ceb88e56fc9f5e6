"""How well two labellings of the same rows agree."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class CrossTable:
    """How often each label of one labelling meets each of another. Only the pairs that occur are kept."""

    first: Ints  # the distinct labels, rising
    second: Ints
    rows: Ints  # for each pair, its place in `first`
    columns: Ints  # and in `second`
    counts: Ints

    @classmethod
    def of(cls, a: Ints, b: Ints) -> "CrossTable":
        first, in_first = _distinct(a)
        second, in_second = _distinct(b)
        pairs, in_pairs = _distinct(in_first * len(second) + in_second)
        return cls(first, second, pairs // len(second), pairs % len(second), np.bincount(in_pairs))

    def corner(self, rows: int, columns: int) -> tuple[Ints, Ints]:
        """Up to `rows` x `columns` counts, and the label of each column, ordered to put matches on a diagonal."""
        by_count = np.argsort(-self.counts, kind="stable")
        fullest = by_count[np.unique(self.columns[by_count], return_index=True)[1]]  # each column's largest count
        order = np.lexsort((-self.counts[fullest], self.rows[fullest]))
        places = np.argsort(order)[self.columns]
        table = np.zeros((min(rows, len(self.first)), min(columns, len(self.second))), np.int64)
        inside = (self.rows < rows) & (places < columns)
        table[self.rows[inside], places[inside]] = self.counts[inside]
        return table, self.second[order[:columns]]

    @property
    def adjusted_rand(self) -> float:
        together = _pairs(self.counts)
        in_first = _pairs(np.bincount(self.rows, self.counts))
        in_second = _pairs(np.bincount(self.columns, self.counts))
        if in_first == in_second == together:
            return 1.0
        # In whole numbers, which Python never rounds.
        total = _pairs(self.counts.sum(keepdims=True))
        chance = in_first * in_second
        return 2 * (together * total - chance) / ((in_first + in_second) * total - 2 * chance)


def adjusted_rand(a: Ints, b: Ints) -> float:
    """1 for the same groups under any names, about 0 for chance. Noise is a class like any other."""
    return CrossTable.of(a, b).adjusted_rand


def _pairs(sizes: Ints | Floats) -> int:
    whole = sizes.astype(np.int64)
    return int((whole * (whole - 1) // 2).sum())


def _distinct(labels: Ints) -> tuple[Ints, Ints]:
    """As `np.unique` with `return_inverse`, but without sorting where the labels are small whole numbers."""
    labels = np.asarray(labels)
    if labels.dtype.kind != "i" or int(labels.max()) - int(labels.min()) > len(labels):
        return np.unique(labels, return_inverse=True)
    low = int(labels.min())
    shifted = labels.astype(np.int64) - low
    present = np.bincount(shifted) > 0
    return np.flatnonzero(present) + low, (np.cumsum(present) - 1)[shifted]
