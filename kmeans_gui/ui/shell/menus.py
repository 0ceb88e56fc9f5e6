"""Where the commands sit in the menus and the tool bar."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar, QToolBar

from kmeans_gui.data.samples import DISPUTED_SAMPLES, FOUR_STUDENTS, PLAIN_SAMPLES
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.icons import ICON_SIZE
from kmeans_gui.ui.basics.keyboard import Menu
from kmeans_gui.ui.basics.language import LANGUAGES
from kmeans_gui.ui.basics.profile import preferences, recent_files, set_recent_files
from kmeans_gui.ui.shell.sidebar import PANELS

if TYPE_CHECKING:
    from kmeans_gui.ui.shell.window import MainWindow


def _fill(holder: QMenu | QToolBar, window: "MainWindow", names: str) -> None:
    for name in names.split():
        if name == "|":
            holder.addSeparator()
        else:
            holder.addAction(window.commands[name])


def _entry(menu: QMenu, label: object, act: Callable[[], object]) -> None:
    menu.addAction(str(label).replace("&", "&&")).triggered.connect(lambda: act())


def _submenu(parent: QMenu | QMenuBar, title: str) -> QMenu:
    menu = Menu(title, parent)
    parent.addMenu(menu)
    return menu


def tool_bar(window: "MainWindow") -> QToolBar:
    bar = QToolBar(tr("Tools"), movable=False)
    bar.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
    bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    bar.toggleViewAction().setVisible(False)
    _fill(bar, window, "open export | undo redo | select add brush erase fit | reset back step play run improve")
    bar.addWidget(window.timeline)
    # Wide enough for any label, so that the buttons stay under the pointer as their names change.
    em = bar.fontMetrics().horizontalAdvance("m")
    for name, width in (("step", 12 * em), ("play", 4 * em + 8)):
        bar.widgetForAction(window.commands[name]).setMinimumWidth(width)
    return bar


def menu_bar(window: "MainWindow") -> QMenuBar:
    bar = QMenuBar()
    file = _submenu(bar, tr("&File"))
    _fill(file, window, "new open")
    recent = _submenu(file, tr("Open recent"))
    recent.aboutToShow.connect(partial(_list_recent, recent, window))
    _fill(
        file, window, "import_options | save save_as | export export_table export_plot export_comparison report | quit"
    )
    _fill(
        _submenu(bar, tr("&Edit")),
        window,
        "undo redo | cut copy copy_header paste select_all | copy_plot | select add brush erase",
    )
    data = _submenu(bar, tr("&Data"))
    _fill(data, window, "add_row delete_rows | add_numbers add_text")
    column = _submenu(data, tr("Current column"))
    column.aboutToShow.connect(partial(_list_column_commands, column, window))
    _samples(_submenu(bar, tr("&Samples")), window)
    _fill(
        _submenu(bar, tr("&Cluster")),
        window,
        "step back run reset improve | play faster slower | start_here | compare compare_methods",
    )
    view = _submenu(bar, tr("&View"))
    panels = " ".join(f"show_{name}" for name in PANELS)
    _fill(view, window, f"fit regions trails lines names | {panels} | go_table go_plot go_timeline |")
    system = {"system": tr("As the system")}
    themes = {**system, "light": tr("Light"), "dark": tr("Dark")}
    _choices(_submenu(view, tr("Theme")), "theme", themes, window.apply_theme)
    # In both languages, so that it can be found from the wrong one.
    _choices(_submenu(view, "Language / 语言"), "language", {**system, **LANGUAGES}, window.change_language)
    _fill(_submenu(bar, tr("&Help")), window, "manual shortcuts about")
    return bar


def _samples(menu: QMenu, window: "MainWindow") -> None:
    workspace = window.workspace
    menu.setObjectName("samples")
    _entry(menu, FOUR_STUDENTS.name, partial(workspace.open_sample, FOUR_STUDENTS))
    _entry(menu, tr("Play them from students 1 and 2"), partial(workspace.replay_four_students, (0, 1)))
    _entry(menu, tr("Play them from the weighted start"), partial(workspace.replay_four_students, ()))
    for samples in (PLAIN_SAMPLES, DISPUTED_SAMPLES):
        menu.addSeparator()
        for sample in samples:
            _entry(menu, sample.name, partial(workspace.open_sample, sample))


def _choices(menu: QMenu, preference: str, labels: Mapping[str, str], apply: Callable[[], None]) -> None:
    def choose(value: str) -> None:
        preferences().setValue(preference, value)
        apply()

    group = QActionGroup(menu)
    for value, label in labels.items():
        action = menu.addAction(label)
        action.setObjectName(f"{preference}_{value}")
        action.setCheckable(True)
        action.setChecked(value == preferences().value(preference, "system"))
        action.triggered.connect(lambda _=False, value=value: choose(value))
        group.addAction(action)


def _list_recent(menu: QMenu, window: "MainWindow") -> None:
    menu.clear()
    for path in recent_files():
        _entry(menu, f"{path.name}  ({path.parent.name})", partial(window.workspace.open, path))
    menu.addSeparator()
    _entry(menu, tr("Clear the list"), partial(set_recent_files, []))


def _list_column_commands(menu: QMenu, window: "MainWindow") -> None:
    for old in menu.findChildren(QMenu):
        old.deleteLater()
    menu.clear()
    commands = window.table.column_menu()
    commands.setParent(menu, commands.windowFlags())
    menu.addActions(commands.actions())
