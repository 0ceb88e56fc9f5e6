import threading
import time
import weakref

from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import delete

from kmeans_gui.progress import checkpoint
from kmeans_gui.ui.work.pacing import PacedPainting, Pacer
from kmeans_gui.ui.work.tasks import Queue, Tasks


def for_ever():
    while True:
        checkpoint(0.5)
        time.sleep(0.001)


def test_only_the_newest_request_of_a_queue_arrives(qtbot):
    tasks, arrived, gate = Tasks(), [], threading.Event()
    tasks.start(Queue("queue"), gate.wait, arrived.append)
    for number in range(5):
        tasks.start(Queue("queue"), lambda number=number: number, arrived.append)
    gate.set()
    qtbot.waitUntil(lambda: tasks.idle)
    assert arrived == [4]


def test_cancel_stops_the_work_and_says_so(qtbot):
    tasks, events = Tasks(), []
    tasks.start(Queue("queue"), for_ever, events.append, stopped=lambda: events.append("stopped"), label="Working")
    qtbot.waitUntil(lambda: tasks.progress() == ("Working", 0.5))
    tasks.cancel()
    assert not tasks.busy
    qtbot.waitUntil(lambda: tasks.idle)
    assert events == ["stopped"]


def test_work_may_outlive_the_window(qtbot, monkeypatch):
    tasks, gate, errors = Tasks(), threading.Event(), []
    monkeypatch.setattr(threading, "excepthook", errors.append)
    tasks.start(Queue("outliving"), gate.wait, errors.append)
    (thread,) = (thread for thread in threading.enumerate() if thread.name == "task outliving")
    delete(tasks)
    gate.set()
    thread.join()
    assert errors == []


def test_after_a_long_piece_the_others_and_the_painting_wait_but_all_come(qtbot):
    done = []

    class Window(QWidget):
        def paintEvent(self, event):
            done.append("painted")

    window = Window()
    qtbot.addWidget(window)
    pacer = Pacer(window)
    PacedPainting(window, pacer)
    window.show()
    qtbot.waitUntil(lambda: bool(done))
    done.clear()
    pacer.run(lambda: time.sleep(0.03))
    pacer.run(lambda: 1 / 0)
    pacer.run(lambda: done.append("piece"))
    window.update()
    QApplication.sendPostedEvents()
    assert done == []
    with qtbot.captureExceptions() as errors:
        qtbot.waitUntil(lambda: done == ["piece", "painted"])
    assert len(errors) == 1


def test_work_that_gives_way_still_ends_while_the_window_waits_for_it(qtbot):
    tasks, ended = Tasks(), threading.Event()

    def work():
        for _ in range(50):
            checkpoint()
            time.sleep(0.001)
        ended.set()

    tasks.start(Queue("queue"), work, lambda _: None)
    assert ended.wait(30)
    qtbot.waitUntil(lambda: tasks.idle)


def test_what_cancelled_work_has_made_is_destroyed_on_its_own_thread(qtbot):
    tasks, threads = Tasks(), []

    def work():
        made = threading.Event()
        weakref.finalize(made, lambda: threads.append(threading.current_thread().name))
        for_ever()

    tasks.start(Queue("pages"), work, threads.append)
    tasks.cancel()
    qtbot.waitUntil(lambda: tasks.idle)
    assert threads == ["task pages"]
