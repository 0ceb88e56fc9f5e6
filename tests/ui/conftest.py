import gc

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from kmeans_gui.ui.basics.language import apply_language
from kmeans_gui.ui.basics.profile import preferences
from kmeans_gui.ui.basics.text_size import apply_text_size
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.state import State
from tests.ui.driver import STUDENTS_CSV, App


@pytest.fixture(autouse=True)
def private_profile(qapp, tmp_path, monkeypatch):
    """Settings, logs and autosaves of this test alone, and no garbage collection on worker threads."""
    monkeypatch.setenv("KMEANS_GUI_HOME", str(tmp_path / "profile"))
    gc.disable()
    yield
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(1)


@pytest.fixture
def controller():
    state = State()
    yield Controller(state)
    state.tasks.shut_down()


@pytest.fixture
def start_app(qtbot, monkeypatch):
    """Opens real main windows, and closes them without a question."""
    apps = []

    def start(path=None):
        apps.append(App(qtbot, monkeypatch, path))
        return apps[-1]

    yield start
    for app in apps:
        app.window.workspace.give_up()
        app.settle()
        app.window.close()
        app.window.deleteLater()
    apply_language("en")
    preferences().clear()
    apply_text_size()


@pytest.fixture
def app(start_app):
    return start_app()


@pytest.fixture
def students(start_app, tmp_path):
    path = tmp_path / "class.csv"
    path.write_text(STUDENTS_CSV)
    return start_app(path)
