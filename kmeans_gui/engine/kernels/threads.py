"""One thread pool for all kernels. numba's own `parallel=True` aborts when two threads enter it."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import cache
from typing import Any, TypeVar

from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

T = TypeVar("T")
R = TypeVar("R")

_inside = threading.local()


def thread_count() -> int:
    """KMEANS_GUI_THREADS, or else every core that this process may use."""
    if wanted := os.environ.get("KMEANS_GUI_THREADS"):
        if not wanted.strip().isdecimal():
            raise InputError("KMEANS_GUI_THREADS must be a whole number, not {value}.", value=wanted)
        return max(1, int(wanted))
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    # One for each process: a forked child has none of its parent's threads.
    return ThreadPoolExecutor(thread_name_prefix="kernel")


def free_threads() -> int:
    """How many threads `parallel_map` would use from here."""
    return 1 if getattr(_inside, "busy", False) else thread_count()


def parallel_map(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """`work` on each item, shared between the cores, in the items' order. A nested call stays on its thread."""
    if len(items) == 1:
        checkpoint()
        return [work(items[0])]
    results: list[Any] = [None] * len(items)
    queue = iter(range(len(items)))
    nested = getattr(_inside, "busy", False)
    helpers = min(free_threads(), len(items)) - 1

    def drain() -> None:
        _inside.busy = nested or helpers > 0
        try:
            for index in queue:
                checkpoint()
                results[index] = work(items[index])
        finally:
            _inside.busy = nested
            for _ in queue:  # after an error, leave nothing for the other threads
                pass

    futures = [_pool(os.getpid()).submit(copy_context().run, drain) for _ in range(helpers)]
    try:
        drain()
    finally:
        for future in futures:
            if not future.cancel():
                future.result()
    return results


def map_ahead(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """`map`, with other threads a few items ahead: for a stream that is too large to be held at once."""
    threads = free_threads()
    pending: deque[Future[R]] = deque()
    with ThreadPoolExecutor(threads) as pool:  # its own, or it could wait behind the whole of another job
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def over_chunks(work: Callable[[int, int], R], count: int, chunk: int = 32768) -> list[R]:
    """`work(start, stop)` over fixed chunks, so that sums come out the same on any number of cores."""
    return parallel_map(lambda start: work(start, min(start + chunk, count)), range(0, count, chunk))


def over_chunks_reporting(work: Callable[[int, int], R], count: int, chunk: int) -> list[R]:
    """`over_chunks` for work that may be long, and so reports its progress."""
    lock, done = threading.Lock(), 0

    def reporting(start: int, stop: int) -> R:
        nonlocal done
        result = work(start, stop)
        with lock:
            done += stop - start
            checkpoint(done / count)
        return result

    return over_chunks(reporting, count, chunk)


def rows_per_chunk(work_per_row: int) -> int:
    """Enough rows of light work to be worth handing to another thread."""
    return max(256, 2**19 // (work_per_row + 2))


def even_share(most: int) -> int:
    """A number of parts that divides evenly between the usual numbers of cores: a power of two, and at least 1."""
    return 1 << max(0, most.bit_length() - 1)
