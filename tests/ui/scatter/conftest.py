import pytest

from kmeans_gui.ui.plots.scatter.view import ScatterView


@pytest.fixture
def view(qtbot, controller):
    view = ScatterView(controller)
    qtbot.addWidget(view)
    view.resize(600, 600)
    with qtbot.waitActive(view):
        view.show()
        view.activateWindow()
    return view
