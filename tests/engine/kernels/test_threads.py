import threading

import pytest

from kmeans_gui import InputError
from kmeans_gui.engine.kernels.threads import map_ahead, over_chunks, parallel_map, thread_count


@pytest.fixture(autouse=True)
def three_threads(monkeypatch):
    monkeypatch.setenv("KMEANS_GUI_THREADS", "3")


def test_chunks_cover_the_range_in_order():
    assert over_chunks(lambda start, stop: (start, stop), 10, 4) == [(0, 4), (4, 8), (8, 10)]
    assert over_chunks(max, 0) == []


def test_work_is_shared_and_a_nested_call_stays_on_its_thread():
    together = threading.Barrier(3, timeout=30)

    def work(_):
        together.wait()
        return frozenset(parallel_map(lambda _: threading.get_ident(), range(50)))

    assert [len(threads) for threads in set(parallel_map(work, range(3)))] == [1, 1, 1]


def test_an_error_on_any_thread_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        parallel_map(lambda number: 1 / (number - 70), range(100))


def test_a_stream_keeps_its_order_and_is_taken_only_a_little_ahead():
    items = iter(range(100))
    results = map_ahead(lambda number: 1 / (number - 70), items)
    assert [next(results) for _ in range(10)] == [1 / (number - 70) for number in range(10)]
    assert next(items) < 15
    with pytest.raises(ZeroDivisionError):
        list(results)


def test_a_bad_thread_count_is_named(monkeypatch):
    monkeypatch.setenv("KMEANS_GUI_THREADS", "many")
    with pytest.raises(InputError, match="KMEANS_GUI_THREADS"):
        thread_count()
