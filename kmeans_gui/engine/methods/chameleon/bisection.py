"""A balanced minimum cut of a graph: coarsen by heavy edges, cut the small graph, and refine on the way back."""

from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import Bools, Floats, Ints
from kmeans_gui.engine.kernels.heap import heap_drop_first, heap_push
from kmeans_gui.engine.kernels.jit import kernel
from kmeans_gui.progress import checkpoint

_COARSEST = 40
_TRIES = 6
_MOST_PASSES = 8
_PATIENCE = 50  # moves without a better cut, after which a pass ends


class Graph(NamedTuple):
    """Vertex v's edges are at starts[v] to starts[v + 1]. Each edge is there from both of its ends."""

    starts: Ints
    targets: Ints
    weights: Floats
    sizes: Ints  # how many points each vertex stands for


class Bisection(NamedTuple):
    side: Bools
    weight: float
    edges: int


def bisect(graph: Graph, least_share: float) -> Bisection:
    """Each side gets at least that share of the points, rounded down, and at least one of two or more."""
    total = int(graph.sizes.sum())
    least = max(1, int(total * least_share))
    finer = []
    while len(graph.sizes) > _COARSEST:
        checkpoint()
        groups, count = _match(graph, max(2, total // 20))
        if count > 0.95 * len(groups):
            break
        finer.append((graph, groups))
        graph = contract(graph, np.arange(len(groups)), groups, count)
    side = _first_cut(graph, least)
    for graph, groups in reversed(finer):
        checkpoint()
        side = side[groups]
        _refine(graph, side, least)
    return Bisection(side, *_measure(graph, side))


@kernel
def contract(graph: Graph, vertices: Ints, groups: Ints, count: int) -> Graph:
    """One vertex for each group. `vertices` are those in a group; the rest have a negative one and are left out."""
    starts, targets, weights, sizes = graph
    first, following = np.full(count, -1), np.empty(len(vertices), np.int64)
    room = 0
    for index, vertex in enumerate(vertices):
        following[index], first[groups[vertex]] = first[groups[vertex]], index
        room += starts[vertex + 1] - starts[vertex]
    new_starts, new_sizes, slot = np.full(count + 1, 0), np.full(count, 0), np.full(count, -1)
    new_targets, new_weights = np.empty(room, np.int64), np.empty(room)
    used = 0
    for group in range(count):
        index = first[group]
        while index >= 0:
            vertex = vertices[index]
            new_sizes[group] += sizes[vertex]
            for edge in range(starts[vertex], starts[vertex + 1]):
                target = groups[targets[edge]]
                if target < 0 or target == group:
                    continue
                if slot[target] < new_starts[group]:
                    slot[target], new_targets[used], new_weights[used] = used, target, 0.0
                    used += 1
                new_weights[slot[target]] += weights[edge]
            index = following[index]
        new_starts[group + 1] = used
    return Graph(new_starts, new_targets[:used], new_weights[:used], new_sizes)


@kernel
def connected_parts(graph: Graph, side: Bools) -> Ints:
    """Numbered from 0, without the edges between the sides."""
    starts, targets, _, sizes = graph
    parts, stack = np.full(len(sizes), -1), np.empty(len(sizes), np.int64)
    count = 0
    for seed in range(len(sizes)):
        if parts[seed] >= 0:
            continue
        parts[seed], stack[0], size = count, seed, 1
        while size:
            size -= 1
            vertex = stack[size]
            for target in targets[starts[vertex] : starts[vertex + 1]]:
                if parts[target] < 0 and side[target] == side[vertex]:
                    parts[target], stack[size] = count, target
                    size += 1
        count += 1
    return parts


@kernel
def _match(graph: Graph, largest: int) -> tuple[Ints, int]:
    starts, targets, weights, sizes = graph
    groups, count = np.full(len(sizes), -1), 0
    for turn in range(len(sizes)):
        vertex = turn * 2147483647 % len(sizes)  # a prime stride visits each once, in a scattered order
        if groups[vertex] >= 0:
            continue
        mate, heaviest = vertex, 0.0
        for edge in range(starts[vertex], starts[vertex + 1]):
            target = targets[edge]
            if groups[target] < 0 and sizes[vertex] + sizes[target] <= largest:
                weight = weights[edge] / sizes[target]
                if weight > heaviest:
                    mate, heaviest = target, weight
        groups[vertex] = groups[mate] = count
        count += 1
    return groups, count


@kernel
def _measure(graph: Graph, side: Bools) -> tuple[float, int]:
    starts, targets, weights, _ = graph
    weight, edges = 0.0, 0
    for vertex in range(len(side)):
        for edge in range(starts[vertex], starts[vertex + 1]):
            if side[vertex] and not side[targets[edge]]:
                weight, edges = weight + weights[edge], edges + 1
    return weight, edges


@kernel
def _first_cut(graph: Graph, least: int) -> Bools:
    """The best of a few, each grown from one vertex by the refinement's own search for balance."""
    count = len(graph.sizes)
    best, lightest = np.full(count, False), np.inf
    for attempt in range(min(_TRIES, count)):
        side = np.full(count, False)
        side[attempt * count // min(_TRIES, count)] = True
        _refine(graph, side, least)
        weight = _measure(graph, side)[0]
        if weight < lightest:
            best, lightest = side, weight
    return best


@kernel
def _refine(graph: Graph, side: Bools, least: int) -> None:
    """Fiduccia and Mattheyses: move each vertex at most once, best first, then go back to the best cut on the way."""
    starts, targets, weights, sizes = graph
    count = len(sizes)
    costs, locked, moved = np.empty(count), np.full(count, False), np.empty(count, np.int64)
    keys, items = np.empty((2, count + len(targets))), np.empty((2, count + len(targets)), np.int64)
    waiting, held = np.full(2, 0), np.full(2, 0)
    for _pass in range(_MOST_PASSES):
        waiting[0] = waiting[1] = held[0] = held[1] = 0
        for vertex in range(count):
            own = int(side[vertex])
            costs[vertex], locked[vertex], on_border = 0.0, False, False
            held[own] += sizes[vertex]
            for edge in range(starts[vertex], starts[vertex + 1]):
                across = side[targets[edge]] != side[vertex]
                costs[vertex] += -weights[edge] if across else weights[edge]
                on_border |= across
            if on_border:
                waiting[own] = heap_push(keys[own], items[own], waiting[own], costs[vertex], vertex)
        change, moves = 0.0, 0
        best_lack, best_change, best_moves = max(0, least - min(held[0], held[1])), 0.0, 0
        while best_lack or moves < best_moves + _PATIENCE:
            own = -1
            for option in range(2):
                while waiting[option] and (locked[items[option, 0]] or keys[option, 0] != costs[items[option, 0]]):
                    waiting[option] = heap_drop_first(keys[option], items[option], waiting[option])
                may_give = waiting[option] > 0 and held[option] - sizes[items[option, 0]] >= least
                if may_give and (own < 0 or keys[option, 0] < keys[own, 0]):
                    own = option
            if own < 0:
                break
            vertex = moved[moves] = items[own, 0]
            side[vertex], locked[vertex] = not side[vertex], True
            held[own], held[1 - own] = held[own] - sizes[vertex], held[1 - own] + sizes[vertex]
            change, moves = change + costs[vertex], moves + 1
            for edge in range(starts[vertex], starts[vertex + 1]):
                target = targets[edge]
                if not locked[target]:
                    costs[target] += 2 * weights[edge] if side[target] == side[vertex] else -2 * weights[edge]
                    its = int(side[target])
                    waiting[its] = heap_push(keys[its], items[its], waiting[its], costs[target], target)
            lack = max(0, least - min(held[0], held[1]))
            if lack < best_lack or (lack == best_lack and change < best_change):
                best_lack, best_change, best_moves = lack, change, moves
        for vertex in moved[best_moves:moves]:
            side[vertex] = not side[vertex]
        if best_moves == 0:
            break
