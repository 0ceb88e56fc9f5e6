"""Borůvka's minimum spanning tree on a k-d tree: in each round, every piece takes its shortest link to another.

A link is at least as long as the core distance of either end. Distances are squared throughout. The points of a leaf
search together, and only those that might still beat their piece's shortest link so far. Threads share that bound
without a lock: it only saves work, and never changes which link is taken.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.kernels.jit import bare_kernel, kernel, kernel_with
from kmeans_gui.engine.kernels.kdtree import (
    STACK,
    Tree,
    squared_gap,
    squared_gap_between_boxes,
    squared_gap_to_box,
    stack_children,
    stack_from_leaf,
)
from kmeans_gui.engine.kernels.union_find import find_root

_NONE = -1
_JUST_OVER = 1 + 1e-14  # so that a link which ties with a bound, however that was rounded, is still found
_SMALLEST = 1e-300


class _Forest(NamedTuple):
    core: Floats  # by place
    piece: Ints  # by place, its piece's number in this round
    partner: Ints  # by place, the nearest place in another piece, if that is known
    length: Floats  # by place, of the link to its partner, or else the least that this can be
    bound: Floats  # by piece, the length of some link out of it
    node_piece: Ints  # by node, the piece that holds all its points, if one does
    node_core: Floats  # by node, the least


def spanning_links(tree: Tree, squared_core: Floats) -> tuple[Ints, Floats]:
    """Pairs of rows and the lengths of their links, in no order. `squared_core` is by place."""
    count, nodes = len(tree.rows), len(tree.start)
    forest = _Forest(
        squared_core,
        np.arange(count),
        np.full(count, _NONE),
        squared_core.copy(),
        np.full(count, np.inf),
        np.empty(nodes, np.int64),
        np.empty(nodes),
    )
    pairs, squared = np.empty((count - 1, 2), np.int64), np.empty(count - 1)
    pieces = count
    while pieces > 1:
        _label_nodes(tree, forest)
        tree.search_leaves(partial(_search, tree, forest))
        pieces = _join(forest, pieces, pairs, squared)
    return tree.rows[pairs], np.sqrt(squared)


@bare_kernel
def _label_nodes(tree: Tree, forest: _Forest) -> None:
    core, piece, _, _, _, node_piece, node_core = forest
    for node in range(len(node_piece) - 1, 0, -1):
        if 2 * node < len(node_piece):
            node_piece[node] = node_piece[2 * node] if node_piece[2 * node] == node_piece[2 * node + 1] else _NONE
            node_core[node] = min(node_core[2 * node], node_core[2 * node + 1])
            continue
        own, least, mixed = piece[tree.start[node]], np.inf, False
        for place in range(tree.start[node], tree.stop[node]):
            mixed |= piece[place] != own
            least = min(least, core[place])
        node_piece[node], node_core[node] = _NONE if mixed else own, least


@kernel_with(fastmath={"nnan", "nsz"})
def _search(tree: Tree, forest: _Forest, first: int, last: int) -> None:
    points, _, _, start, stop, axis, low, high = tree
    core, piece, partner, length, bound, node_piece, node_core = forest
    leaves = len(start) // 2
    stack, room = np.empty(STACK, np.int64), len(points) // leaves + 2
    seekers, limits = np.empty(room, np.uint64), np.empty(room)  # a seeker looks only for links below its limit
    near = np.empty(room, np.uint64)
    for leaf in range(leaves + first, leaves + last):
        count, widest = 0, 0.0
        for place in range(start[leaf], stop[leaf]):
            limit = bound[piece[place]] * _JUST_OVER + _SMALLEST
            seeks = (partner[place] == _NONE) & (length[place] < limit)
            seekers[count], limits[count], widest = place, limit, max(widest, limit if seeks else 0.0)
            count += seeks
        size = stack_from_leaf(stack, leaf, leaves) if count else 0
        while size:
            size -= 1
            node = stack[size]
            if node_piece[node] == node_piece[leaf] != _NONE:
                continue
            apart = max(node_core[node], squared_gap_between_boxes(low, high, leaf, node))
            if apart >= widest:
                continue
            if node < leaves:
                size = stack_children(stack, size, node, low[leaf, axis[node]] >= low[2 * node + 1, axis[node]])
                continue
            reached = 0  # listed first, as a branch for each seeker would be guessed wrongly too often
            for seeker in range(count):
                place = seekers[seeker]
                least = max(squared_gap_to_box(points, place, low, high, node), apart, core[place])
                near[reached] = seeker
                reached += (least < limits[seeker]) & (piece[place] != node_piece[node])
            for index in range(reached):
                place, limit, best = seekers[near[index]], limits[near[index]], np.int64(_NONE)
                own, least = piece[place], core[place]
                for other in range(np.uint64(start[node]), np.uint64(stop[node])):
                    link = max(squared_gap(points, place, points, other), core[other], least)
                    link = max(link, np.inf if piece[other] == own else 0.0)
                    best, limit = np.int64(other) if link < limit else best, min(link, limit)
                if best != _NONE:
                    partner[place], length[place] = best, limit
                    if limit < bound[own]:
                        bound[own] = limit
                limits[near[index]] = limit
            widest = 0.0
            for seeker in range(count):
                place = seekers[seeker]
                limit = limits[seeker] = min(limits[seeker], bound[piece[place]] * _JUST_OVER + _SMALLEST)
                widest = max(widest, limit if limit > core[place] else 0.0)
        for seeker in range(count):
            place = seekers[seeker]
            if partner[place] == _NONE or limits[seeker] < length[place]:  # the search was cut short by the bound
                partner[place], length[place] = _NONE, limits[seeker] / _JUST_OVER**2


@kernel
def _join(forest: _Forest, pieces: int, pairs: Ints, squared: Floats) -> int:
    """Take each piece's shortest link, number the pieces anew, and return how many there are."""
    _, piece, partner, length, bound, _, _ = forest
    shortest, parents, numbers = np.full(pieces, _NONE), np.arange(pieces), np.empty(pieces, np.int64)
    for place in range(len(piece)):
        if partner[place] != _NONE and (shortest[piece[place]] == _NONE or length[place] < bound[piece[place]]):
            shortest[piece[place]], bound[piece[place]] = place, length[place]
    done = len(piece) - pieces
    for place in shortest:
        one, other = find_root(parents, piece[place]), find_root(parents, piece[partner[place]])
        if one != other:
            parents[max(one, other)] = min(one, other)
            pairs[done, 0], pairs[done, 1], squared[done] = place, partner[place], length[place]
            done += 1
    left = 0
    for old in range(pieces):  # a parent comes before its children
        numbers[old] = left if parents[old] == old else numbers[parents[old]]
        left += parents[old] == old
        bound[old] = np.inf
    for place in range(len(piece)):
        piece[place] = numbers[piece[place]]
    for place in range(len(piece)):
        if partner[place] != _NONE and piece[partner[place]] != piece[place]:
            bound[piece[place]] = min(bound[piece[place]], length[place])
        else:
            partner[place] = _NONE
    return left
