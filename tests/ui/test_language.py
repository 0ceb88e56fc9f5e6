import re

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QWidget

from kmeans_gui.data.samples import FOUR_STUDENTS
from kmeans_gui.languages import LANGUAGES
from kmeans_gui.ui.basics.language import language_of
from kmeans_gui.ui.shell.sidebar import PANELS
from tests.ui.driver import STUDENTS_CSV

NAMES = r"k-means|k-prototypes|kmeans-gui|Language|English|Word|Chameleon|WaveCluster|Gower|Genie"
NAMES += r"|Calinski–Harabasz|[A-Z]{2,}"
KEYS = r"Ctrl|Shift|Alt|Right|Left|Del|Ins|Esc"


@pytest.mark.parametrize(
    ("locale", "language"),
    [("zh_CN", "zh_CN"), ("zh_SG", "zh_CN"), ("zh_TW", "zh_TW"), ("zh_HK", "zh_TW"), ("en_GB", "en"), ("de_DE", "en")],
)
def test_the_language_follows_the_locale(locale, language):
    assert language_of(QLocale(locale)) == language


@pytest.mark.parametrize(
    ("language", "status", "headers"),
    [("zh_CN", "迭代 2 次后收敛。", "簇,距离"), ("zh_TW", "迭代 2 次後收斂。", "群集,距離")],
    ids=["zh_CN", "zh_TW"],
)
def test_choosing_a_language_keeps_the_run_and_exports_in_it(start_app, tmp_path, language, status, headers):
    (tmp_path / "marks.csv").write_text(STUDENTS_CSV)
    app = start_app(tmp_path / "marks.csv")
    app.press("run")
    app.choose(LANGUAGES[language])
    app.qtbot.waitUntil(lambda: app.status.startswith(status))
    assert "誤差平方和 15,000" in app.status or "误差平方和 15,000" in app.status

    app.pick_file(tmp_path / "out.csv")
    app.press("export")
    assert (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()[0] == f"Student,Coursework,Exam,{headers}"
    assert start_app().window.language == language


def words_shown(window):
    for action in window.findChildren(QAction):
        if action.associatedObjects():  # pyqtgraph makes one that is shown nowhere
            yield action.text()
    for widget in window.findChildren(QWidget):
        yield from (widget.toolTip(), widget.accessibleName())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))


@pytest.mark.parametrize("language", ["zh_CN", "zh_TW"])
def test_no_control_is_left_in_english(app, language):
    app.choose(LANGUAGES[language])
    app.qtbot.waitUntil(lambda: app.window.language == language)
    app.choose(str(FOUR_STUDENTS.name))
    app.press("run")
    for panel in PANELS:
        app.window.show_panel(panel)
        app.settle()
    shown = {re.sub(f"<[^>]*>|&nbsp;|{NAMES}|{KEYS}", "", words) for words in words_shown(app.window)}
    assert len(shown) > 100
    assert [words for words in shown if re.search("[A-Za-z]{3}", words)] == []
