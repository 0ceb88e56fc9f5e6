"""Leaving a local optimum, after Fritzke's breathing k-means (2020).

A breath adds centres to the clusters with the most error, lets all settle, removes as many of the least useful, and
lets the rest settle. It is kept only if the SSE has fallen. On a large table the breaths are taken on a coreset, and
the whole table judges only their outcome.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import EUCLIDEAN
from kmeans_gui.engine.kernels.jit import always_compile
from kmeans_gui.engine.kernels.threads import over_chunks, parallel_map
from kmeans_gui.engine.kmeans.blocks import appraise
from kmeans_gui.engine.kmeans.coreset import coreset, coreset_size, counts_of
from kmeans_gui.engine.kmeans.layouts import blocked_points
from kmeans_gui.engine.kmeans.lloyd import MAX_ITER, Lloyd, Solution, converge
from kmeans_gui.engine.kmeans.starts import distinct_count, kmeans_plus_plus_rows
from kmeans_gui.progress import part

DEPTH = 5  # the centres added in the first breath; each breath that fails adds one fewer next time
QUICK_BREATHS = 3
RESTARTS = 12
RESTART_PASSES = 15
SEEDING_ROWS = 200  # for each centre of a restart
RESTARTED_CENTRES = 300  # in all restarts together: the more clusters, the less a fresh start can offer
NONE_RELOCATED = np.empty(0, np.int64)
WORTHWHILE = 1e-4  # the share of the SSE that a breath must save, not to count as failed
VISIBLE = 1e-5  # a smaller saving would not show in the figures, and is not kept


@dataclass(frozen=True, eq=False)
class Improvement:
    solution: Solution
    relocated: Ints  # the centres that were taken away and put elsewhere


def improvements(data: Dataset, start: Solution, seed: int, every_row: bool = False) -> Iterator[Improvement]:
    """Ever lower SSEs."""
    return (found for found in _attempts(data, start, seed, every_row) if found)


def refined(data: Dataset, start: Solution, seed: int) -> Solution:
    for found in improvements(data, start, seed):
        start = found.solution
    return start


def quick_improvement(data: Dataset, start: Solution, seed: int, every_row: bool) -> float:
    """The SSE after the first few breaths of the refinement that `improvements` would make."""
    tried = islice(_attempts(data, start, seed, every_row), QUICK_BREATHS)
    return min((found.solution.sse for found in tried if found), default=start.sse)


def settled(data: Dataset, centres: Floats, max_iter: int = MAX_ITER) -> Lloyd:
    """A run until hardly any points change cluster: the long tail after that barely lowers the SSE."""
    lloyd = Lloyd(data, centres)
    lloyd.run(max_iter, few_changes=len(data) // 400)
    return lloyd


def least_useful(data: Dataset, centres: Floats, count: int) -> list[int]:
    """The `count` centres, at most half of them, that would be missed least."""
    removed: list[int] = []
    spared: set[int] = set()
    for centre in np.argsort(_appraisal(data, centres)[1], kind="stable").tolist() if count else []:
        if centre in spared:
            continue
        removed.append(centre)
        if len(removed) == count:
            break
        # Two close centres each look useless, but only while the other stays.
        distances = ((centres - centres[centre]) ** 2).sum(axis=1)
        distances[removed] = np.inf
        spared.add(int(distances.argmin()))
    return removed


def _attempts(data: Dataset, start: Solution, seed: int, every_row: bool) -> Iterator[Improvement | None]:
    size = coreset_size(len(data), len(start.centres))
    if every_row or size is None:
        yield from _breaths(data, start, seed)
    elif len(start.centres) > 1 and start.sse:
        always_compile()  # or the sample's small jobs would run as plain Python, though numba is loaded
        found = _search(coreset(data, start.labels(), start.centres, size), start.centres, seed)
        yield found and _if_lower(data, start, found.solution.centres, found.relocated)


def _search(few: Dataset, centres: Floats, seed: int) -> Improvement | None:
    """Breaths from these centres, and again from the best of some fresh starts if that is lower."""
    k = len(centres)
    first, fewer = converge(few, centres), Dataset.of(few.points[: SEEDING_ROWS * k])

    def breathed(start: Solution) -> Improvement:
        found = [Improvement(start, NONE_RELOCATED), *filter(None, _breaths(few, start, seed))]
        return Improvement(found[-1].solution, np.unique(np.concatenate([each.relocated for each in found])))

    def restarted(turn: int) -> Improvement:
        run = settled(few, fewer.points[kmeans_plus_plus_rows(fewer, k, seed + turn)], RESTART_PASSES)
        return Improvement(run.solution(), NONE_RELOCATED)

    restarts = min(RESTARTS, RESTARTED_CENTRES // k) if distinct_count(fewer, k) == k else 0
    tasks = [partial(breathed, first), *(partial(restarted, turn) for turn in range(restarts))]
    best, *fresh = parallel_map(lambda task: task(), tasks)
    rival = min(fresh, key=lambda each: each.solution.sse, default=best)
    if _is_worthwhile(rival.solution, best.solution):
        end = breathed(rival.solution).solution
        best = Improvement(converge(few, _numbered_like(end.centres, centres)), NONE_RELOCATED)
    return best if _is_worthwhile(best.solution, first) else None


def _is_worthwhile(new: Solution, old: Solution) -> bool:
    return new.sse < old.sse * (1 - WORTHWHILE)


def _numbered_like(centres: Floats, old: Floats) -> Floats:
    """Each takes the number of an old centre, the closest pair first, so that most clusters keep theirs."""
    apart, numbered = EUCLIDEAN.between(centres, old), np.empty_like(centres)
    for _ in centres:
        centre, number = divmod(int(apart.argmin()), len(old))
        numbered[number], apart[centre], apart[:, number] = centres[centre], np.inf, np.inf
    return numbered


def _breaths(data: Dataset, best: Solution, seed: int) -> Iterator[Improvement | None]:
    k = len(best.centres)
    generator = np.random.default_rng(seed)
    deepest = min(k, distinct_count(data, k + DEPTH) - k) if k > 1 and best.sse else 0
    depth = DEPTH if deepest else 0
    loosest = None  # the clusters of `best`, by falling SSE
    while depth:
        with part(1 - depth / DEPTH):
            if loosest is None:
                loosest = np.argsort(-_appraisal(data, best.centres)[0], kind="stable")
            found = _breathe(data, best, loosest[: min(depth, deepest)], generator)
        if found is None or not _is_worthwhile(found.solution, best):
            depth -= 1
        if found:
            best, loosest = found.solution, None
        yield found


def _breathe(data: Dataset, best: Solution, worst: Ints, generator: "np.random.Generator") -> Improvement | None:
    k, columns = best.centres.shape
    depth, rows = len(worst), counts_of(data).sum() or len(data)
    nudges = generator.normal(0, 0.01 * np.sqrt(best.sse / (rows * columns)), (depth, columns))
    grown = settled(data, np.vstack([best.centres, best.centres[worst] + nudges])).centres
    removed = least_useful(data, grown, depth)
    # The new centres take the numbers of those removed, so that every other cluster keeps its own.
    order, relocated = np.arange(k), np.array(sorted(centre for centre in removed if centre < k), np.int64)
    order[relocated] = [centre for centre in range(k, len(grown)) if centre not in removed]
    return _if_lower(data, best, grown[order], relocated)


def _if_lower(data: Dataset, best: Solution, centres: Floats, relocated: Ints) -> Improvement | None:
    """The end of a run from these centres, if it is better."""
    trial = settled(data, centres)
    if trial.sse() >= best.sse * (1 - VISIBLE):
        return None
    if not trial.converged:
        trial.move()
        trial.run(trial.iterations + MAX_ITER - 1)
    end = trial.solution()
    # By the Manhattan distance, going on can raise the SSE again.
    return Improvement(end, relocated) if end.sse < best.sse else None


def _appraisal(data: Dataset, centres: Floats) -> Floats:
    """Two rows: each cluster's SSE, and how far the SSE would rise without its centre."""
    blocks = blocked_points(data)
    width = blocks.shape[2]

    def appraise_chunk(start: int, stop: int) -> Floats:
        figures = np.zeros((2, len(centres)))
        rows, counts = len(data) - start * width, counts_of(data)[start * width :]
        appraise(blocks[start:stop], rows, counts, centres, np.zeros((4, width)), figures)
        return figures

    chunk = 1 + 1_000_000 // (len(centres) * (blocks.shape[1] + 2) * width)
    return sum(over_chunks(appraise_chunk, len(blocks), chunk), np.zeros((2, len(centres))))
