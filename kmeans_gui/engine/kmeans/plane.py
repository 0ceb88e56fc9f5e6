"""Nearest centres in one or two columns, by filtering the centres down a tree of boxes (Kanungo and others, 2002).

Points are sorted along a Z-shaped curve through a grid, so a box is a range of them. A box that only one centre can
win changes hands whole, by its stored sum; only the boxes on a border have their points measured.
"""

import math
from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.kernels.exact import accumulate, add_value
from kmeans_gui.engine.kernels.jit import bare_kernel, inner_kernel
from kmeans_gui.engine.kernels.simd import (
    LANES,
    add,
    differing,
    if_less,
    load,
    lowest_bit,
    multiply,
    spread,
    store,
    subtract,
)
from kmeans_gui.engine.kmeans.relay import Relay, claim_part, first_to_come, hand_in, open_pass

LEAF = 48  # a box with more points is halved, as far as the grid goes
MOST_LEVELS = 24
MIXED = -1  # the owner of a box whose points belong to several clusters
START, STOP, LEVEL, AFTER = range(4)  # columns of `Tree.nodes`; AFTER is the next node that is not inside this one


class Tree(NamedTuple):
    """A tree for each part of the sorted points. A node comes before those inside it."""

    order: Labels  # the row of each sorted point
    xy: Floats  # 2 x points, sorted, with room to read past the end
    roots: Ints
    nodes: Labels
    boxes: Floats  # nodes x 2 axes x (low, high)
    totals: Floats  # nodes x 3 x 2 axes, as a cluster's sums


class Owners(NamedTuple):
    """An owner holds only where all the boxes around are MIXED, and a label only in a MIXED leaf."""

    of_nodes: Labels
    of_points: Labels


class Scratch(NamedTuple):
    """One thread's own."""

    rivals: Floats  # levels x k x (x, y, number): the centres still in the running
    counts: Ints  # of rivals, at each level
    winners: Floats


@bare_kernel
def find_cells(points: Floats, grid: Floats, x_bits: Labels, y_bits: Labels, cells: Labels, counts: Labels) -> None:
    """`grid` holds each axis's start and its cells per unit; the bits of a point's two places make its cell."""
    last = points.shape[1] - 1
    for row in range(len(points)):
        x = min(max((points[row, 0] - grid[0, 0]) * grid[0, 1], 0.0), len(x_bits) - 1.0)
        y = min(max((points[row, last] - grid[1, 0]) * grid[1, 1], 0.0), len(y_bits) - 1.0)
        cells[row] = x_bits[np.uint32(x)] | y_bits[np.uint32(y)]
    for row in range(len(points)):
        counts[np.uint32(cells[row])] += 1


@bare_kernel
def sort_rows(cells: Labels, places: Labels, first_row: int, order: Labels) -> None:
    """`places` holds where the next row of each cell goes. Uses up `cells`."""
    for row in range(len(cells)):
        cell = np.uint32(cells[row])
        cells[row] = places[cell]
        places[cell] += 1
    for row in range(len(cells)):
        order[np.uint32(cells[row])] = first_row + row


@bare_kernel
def grow(tree: Tree, points: Floats, edges: Labels, root: int, start: int, stop: int, stack: Ints) -> None:
    """The tree of the sorted points `start` to `stop`. `edges` holds where each cell's points begin."""
    nodes, boxes, totals, xy = tree.nodes, tree.boxes, tree.totals, tree.xy
    for index in range(np.uint64(start), np.uint64(stop)):
        row = np.uint32(tree.order[index])
        xy[0, index] = points[row, 0]
        xy[1, index] = points[row, 1] if points.shape[1] > 1 else 0.0
    stack[0, 0], stack[0, 1], stack[0, 2] = 0, len(edges) - 1, 0
    waiting, end = 1, root
    while waiting:
        waiting -= 1
        cell, cells, level = stack[waiting, 0], stack[waiting, 1], stack[waiting, 2]
        low, high = max(start, edges[cell]), min(stop, edges[cell + cells])
        while cells > 1 and high - low > LEAF:
            cells //= 2
            if edges[cell + cells] <= low:
                cell += cells
            elif edges[cell + cells] < high:
                for half in (cell + cells, cell):
                    stack[waiting, 0], stack[waiting, 1], stack[waiting, 2] = half, cells, level + 1
                    waiting += 1
                break
        nodes[end, START], nodes[end, STOP], nodes[end, LEVEL] = low, high, level
        end += 1
    for node in range(end - 1, root - 1, -1):
        leaf = node + 1 == end or nodes[node + 1, LEVEL] <= nodes[node, LEVEL]
        other = node if leaf else nodes[node + 1, AFTER]
        nodes[node, AFTER] = node + 1 if leaf else nodes[other, AFTER]
        for axis in range(2):
            least, most, total = math.inf, -math.inf, (0.0, 0.0, 0.0)
            if leaf:
                for index in range(np.uint64(nodes[node, START]), np.uint64(nodes[node, STOP])):
                    value = xy[axis, index]
                    least, most, total = min(least, value), max(most, value), accumulate(total, value)
            else:
                for half in (node + 1, other):
                    least, most = min(least, boxes[half, axis, 0]), max(most, boxes[half, axis, 1])
                    total = accumulate(accumulate(total, totals[half, 0, axis]), totals[half, 1, axis])
                    total = total[0], total[1], total[2] + totals[half, 2, axis]
            boxes[node, axis, 0], boxes[node, axis, 1] = least, most
            totals[node, 0, axis], totals[node, 1, axis], totals[node, 2, axis] = total


@inner_kernel
def narrow(box: Floats, rivals: Floats, level: int, count: int) -> int:
    """Copy to the next level the `rivals` (x, y, number) that may be nearest, or tie, somewhere in the box."""
    left, right, bottom, top = box[0, 0], box[0, 1], box[1, 0], box[1, 1]
    given, kept = rivals[level], rivals[level + 1]
    best, least = 0, math.inf
    for index in range(count):
        x, y = given[index, 0], given[index, 1]
        farthest = max(x - left, right - x) ** 2 + max(y - bottom, top - y) ** 2
        best, least = index if farthest < least else best, min(least, farthest)
    best_x, best_y, margin = given[best, 0], given[best, 1], 1e-14 * least + 1e-300  # covers all rounding
    found = 0
    for index in range(count):
        x, y = given[index, 0], given[index, 1]
        x_lead = min((left - x) ** 2 - (left - best_x) ** 2, (right - x) ** 2 - (right - best_x) ** 2)
        y_lead = min((bottom - y) ** 2 - (bottom - best_y) ** 2, (top - y) ** 2 - (top - best_y) ** 2)
        if x_lead + y_lead <= margin:
            kept[found, 0], kept[found, 1], kept[found, 2] = x, y, given[index, 2]
            found += 1
    return found


@inner_kernel
def give_point(xy: Floats, index: int, cluster: int, labels: Labels, sums: Floats, sizes: Ints) -> None:
    for each, sign in ((int(np.int64(labels[index])), -1), (cluster, 1)):
        if each >= 0:
            sizes[each] += sign
            for axis in range(sums.shape[2]):
                add_value(sums, each, axis, sign * xy[axis, index])
    labels[index] = cluster


@inner_kernel
def give_box(tree: Tree, owners: Owners, top: int, cluster: int, sums: Floats, sizes: Ints) -> int:
    """Returns how many points changed cluster."""
    nodes, node, changed = tree.nodes, top, 0
    while node < nodes[top, AFTER]:
        owner, start, stop = int(np.int64(owners.of_nodes[node])), nodes[node, START], nodes[node, STOP]
        if owner == MIXED and nodes[node, AFTER] == node + 1:
            for index in range(start, stop):
                if owners.of_points[index] != cluster:
                    give_point(tree.xy, index, cluster, owners.of_points, sums, sizes)
                    changed += 1
        elif owner != MIXED and owner != cluster:
            changed += stop - start
            for each, sign in ((owner, -1), (cluster, 1)):
                if each >= 0:
                    sizes[each] += sign * (stop - start)
                    for axis in range(sums.shape[2]):
                        add_value(sums, each, axis, sign * tree.totals[node, 0, axis])
                        add_value(sums, each, axis, sign * tree.totals[node, 1, axis])
                        sums[each, 2, axis] += tree.totals[node, 2, axis]
        node = node + 1 if owner == MIXED else nodes[node, AFTER]
    owners.of_nodes[top] = cluster
    return changed


@inner_kernel
def measure_leaf(
    xy: Floats, start: int, stop: int, rivals: Floats, winners: Floats, labels: Labels, sums: Floats, sizes: Ints
) -> int:
    """Returns how many points changed cluster."""
    changed = 0
    for first in range(start, stop, LANES):
        x, y = load(xy, first), load(xy, xy.shape[1] + first)
        best = least = spread(math.inf)
        for index in range(len(rivals)):
            across, up = subtract(x, rivals[index, 0]), subtract(y, rivals[index, 1])
            distance = add(multiply(across, across), multiply(up, up))
            best = if_less(distance, least, rivals[index, 2], best)
            least = if_less(least, distance, least, distance)
        store(winners, 0, best)
        moved = differing(best, labels, first) & ((1 << min(LANES, stop - first)) - 1)
        while moved:
            lane = lowest_bit(moved)
            moved &= moved - 1
            give_point(xy, first + lane, int(winners[lane]), labels, sums, sizes)
            changed += 1
    return changed


@inner_kernel
def filter_part(tree: Tree, owners: Owners, relay: Relay, scratch: Scratch, part: int) -> int:
    nodes, centres, sums, sizes = tree.nodes, relay.centres, relay.sums[part], relay.sizes[part]
    rivals, counts, winners = scratch
    counts[0] = len(centres)
    for centre in range(len(centres)):
        rivals[0, centre, 0], rivals[0, centre, 2] = centres[centre, 0], centre
        rivals[0, centre, 1] = centres[centre, 1] if centres.shape[1] > 1 else 0.0
    node, changed = tree.roots[part], 0
    end = nodes[node, AFTER]
    while node < end:
        level, owner = nodes[node, LEVEL], owners.of_nodes[node]
        count = counts[level + 1] = narrow(tree.boxes[node], rivals, level, counts[level])
        if count == 1:
            if owner != rivals[level + 1, 0, 2]:
                changed += give_box(tree, owners, node, int(rivals[level + 1, 0, 2]), sums, sizes)
            node = nodes[node, AFTER]
            continue
        if nodes[node, AFTER] == node + 1:
            start, stop = nodes[node, START], nodes[node, STOP]
            if owner != MIXED:
                for index in range(np.uint64(start), np.uint64(stop)):
                    owners.of_points[index] = owner
            left = rivals[level + 1, :count]
            changed += measure_leaf(tree.xy, start, stop, left, winners, owners.of_points, sums, sizes)
        elif owner != MIXED:
            owners.of_nodes[node + 1] = owners.of_nodes[nodes[node + 1, AFTER]] = owner
        owners.of_nodes[node] = MIXED
        node += 1
    return changed


@bare_kernel
def run_filter(tree: Tree, owners: Owners, relay: Relay, scratch: Scratch, most_parts: int) -> None:
    """Take part in the relay, which starts from `relay.means`, for so many parts at most."""
    due = first_to_come(relay.board)
    for turn in range(most_parts + 1):
        if due:
            open_pass(relay)
        part = claim_part(relay.board, len(relay.sizes)) if turn < most_parts else -1
        if part < 0:
            return
        due = hand_in(relay, filter_part(tree, owners, relay, scratch, part))


@bare_kernel
def write_labels(tree: Tree, owners: Owners, root: int, labels: Labels) -> None:
    nodes, node = tree.nodes, root
    while node < nodes[root, AFTER]:
        owner = owners.of_nodes[node]
        if owner != MIXED or nodes[node, AFTER] == node + 1:
            for index in range(np.uint64(nodes[node, START]), np.uint64(nodes[node, STOP])):
                labels[np.uint32(tree.order[index])] = owners.of_points[index] if owner == MIXED else owner
        node = node + 1 if owner == MIXED else nodes[node, AFTER]
