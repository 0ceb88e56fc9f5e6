"""Lloyd's iterations shared between threads, without going back to Python in between.

The table is in parts, each with its own sums. Threads claim parts one at a time; whichever finishes a pass's last part
moves the centres and opens the next pass. A thread that has waited long just leaves, so none depends on another.
"""

from typing import NamedTuple

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.kernels.exact import MOVED, write_means
from kmeans_gui.engine.kernels.jit import inner_kernel
from kmeans_gui.engine.kernels.simd import atomic_add, atomic_read, atomic_swap

# Places in `Relay.board`.
NEXT_PART, MOST_PASSES, FEW_CHANGES, PARTS_DONE, CHANGING, CHANGED, PASSES, BEGUN, FINISHED = range(9)
PATIENCE = 10_000_000  # looks at the board; a few milliseconds


class Relay(NamedTuple):
    board: Ints
    centres: Floats  # those of the pass under way, or of the last
    means: Floats
    sums: Floats  # parts x k x 3 x columns
    sizes: Ints  # parts x k


@inner_kernel
def first_to_come(board: Ints) -> bool:
    """True for the one thread that must open the first pass."""
    return not atomic_swap(board, BEGUN, 1)


@inner_kernel
def claim_part(board: Ints, parts: int) -> int:
    """-1 when there is nothing to wait for."""
    for _ in range(PATIENCE):
        if atomic_read(board, FINISHED):
            break
        if atomic_read(board, NEXT_PART) < parts:
            part: int = atomic_add(board, NEXT_PART, 1)
            if part < parts:
                return part
    return -1


@inner_kernel
def hand_in(relay: Relay, changed: int) -> bool:
    """Report a part done. True if that ended a pass and another is due, with its centres in `means`."""
    board = relay.board
    atomic_add(board, CHANGING, changed)
    if atomic_add(board, PARTS_DONE, 1) + 1 < len(relay.sizes):
        return False
    board[CHANGED] = atomic_swap(board, CHANGING, 0)
    board[PASSES] += 1
    due = board[CHANGED] > board[FEW_CHANGES] and board[PASSES] < board[MOST_PASSES]
    if due and write_means(relay.sums, relay.sizes, relay.means) == MOVED:
        return True
    atomic_swap(board, FINISHED, 1)
    return False


@inner_kernel
def open_pass(relay: Relay) -> None:
    for centre in range(len(relay.centres)):
        for column in range(relay.centres.shape[1]):
            relay.centres[centre, column] = relay.means[centre, column]
    atomic_swap(relay.board, PARTS_DONE, 0)
    atomic_swap(relay.board, NEXT_PART, 0)
