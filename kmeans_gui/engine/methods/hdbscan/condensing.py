"""From the spanning tree to HDBSCAN's condensed tree, and the clusters that last longest in it.

Links of one length are cut together, as in the paper, so the result doesn't depend on the order of the rows.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kmeans_gui.engine.arrays import NOISE, Bools, Floats, Ints, Labels
from kmeans_gui.engine.kernels.jit import kernel
from kmeans_gui.engine.kernels.union_find import find_root

NONE = -1


@dataclass(frozen=True, eq=False)
class CondensedTree:
    """Its branches are the groups of at least `min_size` rows. Each comes before its parent, so the root is last.

    Levels are distances, which fall from the root to the leaves. A density is 1 over a level.
    """

    parent: Ints  # by branch
    end: Floats  # by branch, the level at which it splits or fades
    size: Ints  # by branch, at its start
    home: Ints  # by row, the last branch that it is in
    leaves_at: Floats  # by row

    @classmethod
    def of(cls, pairs: Ints, lengths: Floats, min_size: int) -> "CondensedTree":
        """The links are the spanning tree's, shortest first."""
        rows = len(pairs) + 1
        room = 2 * (rows // min(min_size, rows)) + 1
        parent, end, size = np.full(room, NONE), np.zeros(room), np.full(room, rows)
        home, leaves_at = np.zeros(rows, np.int64), np.zeros(rows)
        branches = max(1, _condense(pairs, lengths, min(min_size, rows), parent, end, size, home, leaves_at))
        return cls(parent[:branches], end[:branches], size[:branches], home, leaves_at)

    def __len__(self) -> int:
        return len(self.parent)

    @cached_property
    def start(self) -> Floats:
        return np.append(self.end[self.parent[:-1]], np.inf)

    def density(self, levels: Floats) -> Floats:
        """Copies of one row would be infinitely dense, so they count as twice the densest of the others."""
        densities: Floats = 1 / np.maximum(levels, self._least_level)
        return densities

    @cached_property
    def _least_level(self) -> float:
        levels = np.append(self.leaves_at, self.end)
        return float(levels[levels > 0].min()) / 2 if levels.any() else 1.0

    @cached_property
    def stability(self) -> Floats:
        """By branch, the sum over its rows of the range of density through which they stay in it."""
        born = self.density(self.start)
        leaving = np.bincount(self.home, self.density(self.leaves_at) - born[self.home], len(self))
        passed_on = np.bincount(self.parent[:-1], self.size[:-1], len(self)) * (self.density(self.end) - born)
        return np.asarray(leaving + passed_on, np.float64)

    @cached_property
    def best_below(self) -> Floats:
        """By branch, the most stability that separate branches below it have together."""
        below = [0.0] * len(self)
        for branch, (parent, own) in enumerate(zip(self.parent[:-1].tolist(), self.stability.tolist(), strict=False)):
            below[parent] += max(own, below[branch])
        return np.array(below)

    @cached_property
    def splits(self) -> Bools:
        return np.bincount(self.parent[:-1], minlength=len(self)) > 0

    def owners(self, wanted: Bools) -> Ints:
        """By branch, the wanted one at or above it that is nearest to the root, if any."""
        owners, parents = np.where(wanted, np.arange(len(self)), NONE).tolist(), self.parent.tolist()
        for branch in range(len(self) - 2, -1, -1):
            if owners[parents[branch]] != NONE:
                owners[branch] = owners[parents[branch]]
        return np.array(owners)

    def chosen(self, finest: bool) -> Ints:
        """The most stable branches that don't overlap, or else the leaves, largest first. The root is never one."""
        wanted = ~self.splits if finest else self.stability >= self.best_below
        wanted[-1] = False
        branches = np.flatnonzero(self.owners(wanted) == np.arange(len(self)))
        return branches[np.argsort(-self.size[branches], kind="stable")]

    def numbered(self, branches: Ints, numbers: Ints) -> Labels:
        """By branch, the number of the one among `branches` that it is or lies below, or else NOISE."""
        by_branch = np.full(len(self) + 1, NOISE, np.int32)
        by_branch[branches] = numbers
        return by_branch[self.owners(by_branch[:-1] != NOISE)]


@kernel
def _condense(
    pairs: Ints, lengths: Floats, min_size: int, parent: Ints, end: Floats, size: Ints, home: Ints, leaves_at: Floats
) -> int:
    """Joins the rows from the shortest link up, which finds the branches from the leaves to the root."""
    rows = len(home)
    sets, members, branch_of = np.arange(rows), np.ones(rows, np.int64), np.full(rows, NONE)
    follows = np.arange(rows)  # a set that is still too small hands its rows on to the set that takes it in
    parts, seen = np.empty(rows, np.int64), np.full(rows, NONE)
    large_parts, goes_on = np.zeros(rows, np.int64), np.full(rows, NONE)
    branches = first = 0
    while first < len(pairs):
        level, last, count = lengths[first], first, 0
        while last < len(pairs) and lengths[last] == level:
            one, other = find_root(sets, pairs[last, 0]), find_root(sets, pairs[last, 1])
            for part in (one, other):
                if seen[part] != first:
                    seen[part], parts[count], large_parts[part], goes_on[part] = first, part, 0, NONE
                    count += 1
            stays, goes = (one, other) if members[one] >= members[other] else (other, one)
            sets[goes], members[stays], last = stays, members[one] + members[other], last + 1
        for part in parts[:count]:
            whole = find_root(sets, part)
            if branch_of[part] != NONE:
                large_parts[whole] += 1
                goes_on[whole] = branch_of[part]
        for part in parts[:count]:
            if sets[part] == part and members[part] >= min_size:
                if large_parts[part] != 1:
                    goes_on[part], end[branches], branches = branches, level, branches + 1
                size[goes_on[part]] = members[part]
        for part in parts[:count]:
            whole = find_root(sets, part)
            if goes_on[whole] == NONE:
                follows[part] = whole
            elif branch_of[part] == NONE:
                home[part], leaves_at[part] = goes_on[whole], level
            elif branch_of[part] != goes_on[whole]:
                parent[branch_of[part]] = goes_on[whole]
            branch_of[part] = goes_on[whole]
        first = last
    for row in range(rows):
        leader = find_root(follows, row)
        home[row], leaves_at[row] = home[leader], leaves_at[leader]
    return branches
