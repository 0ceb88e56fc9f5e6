from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kmeans_gui.data.edits import delete_column
from tests.engine.methods.shapes import generated
from tests.ui.analysis.support import blobs, show, table_of

THREE = [(0, 0), (12, 0), (0, 12)]


def test_one_click_finds_two_moons_in_a_run_that_can_be_stepped(app):
    show(app, table_of(generated("moons", 400)[0]), "steps")
    app.click("Find the groups")
    controller = app.controller
    assert controller.frame.result.sizes.tolist() == [200, 200]
    assert app.find("method").currentData() == controller.setup.method != "kmeans"
    assert "k = 2 was found" in app.find("choices").text()
    assert app.find("find_groups").text() == "Find the groups"
    end = controller.frame.position
    app.find("back").trigger()
    app.settle()
    assert controller.frame.position == end - 1


def test_a_typed_k_is_kept_until_the_link_gives_it_up(app):
    show(app, table_of(blobs(THREE, 150)[0]), "steps")
    app.find("k").selectAll()
    QTest.keyClicks(app.find("k"), "4")
    QTest.keyClick(app.find("k"), Qt.Key.Key_Return)
    app.settle()
    app.click("Find 4 groups")
    choices = app.find("choices")
    assert app.controller.frame.result.k == 4
    assert "Your k = 4 was kept" in choices.text()
    choices.linkActivated.emit(str([str(each.change) for each in choices.shown].index("Find k too")))
    app.settle()
    assert app.find("k").value() == app.controller.frame.result.k == 3


def test_the_reason_goes_when_the_values_change(app):
    show(app, table_of(blobs(THREE, 150)[0]), "steps")
    app.click("Find the groups")
    assert "was chosen" in app.find("choices").text()
    app.state.edit("edit", delete_column(app.state.table, 1))
    app.settle()
    assert "was chosen" not in app.find("choices").text()


def test_stopping_leaves_the_method_as_it_was(app):
    show(app, table_of(generated("moons", 3000)[0]), "steps")
    app.controller.find_groups()
    app.state.tasks.cancel()
    app.settle()
    app.find("run").trigger()
    app.settle()
    assert app.controller.frame.result.method.id == "kmeans"
