"""Every command of the window as a QAction, and when each can be used."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from shiboken6 import isValid

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.icons import icon
from kmeans_gui.ui.basics.keyboard import finish_typing
from kmeans_gui.ui.basics.profile import preferences
from kmeans_gui.ui.basics.widgets import tooltip
from kmeans_gui.ui.shell.exports import Exports
from kmeans_gui.ui.shell.sidebar import PANELS

if TYPE_CHECKING:
    from kmeans_gui.ui.shell.window import MainWindow

_ICONS = {"open", "save", "export", "undo", "redo", "select", "add", "brush", "erase", "fit"}
_ICONS |= {"reset", "back", "step", "play", "run", "improve"}


class Commands(QObject):
    """Index it by an action's object name."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._controller = controller = window.controller
        self._state = state = window.state
        self._actions: dict[str, QAction] = {}
        self._exports = Exports(window, controller, window.scatter)
        self._add_file()
        self._add_edit()
        self._add_run()
        self._add_view()
        for signal in (
            *(controller.frame_changed, controller.playing_changed, controller.moved, window.workspace.changed),
            *(state.selection_changed, state.undo.indexChanged, state.theme_changed),
        ):
            signal.connect(self._update)
        self._update()

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def all(self) -> list[QAction]:
        return list(self._actions.values())

    def _add(self, name: str, label: str, act: Callable[[], object], *keys: str) -> QAction:
        action = QAction(label, self)
        action.setObjectName(name)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: self._carry_out(act))
        self._actions[name] = action
        return action

    def _carry_out(self, act: Callable[[], object]) -> None:
        finish_typing(self._window)
        act()

    def _add_file(self) -> None:
        window, workspace, exports = self._window, self._window.workspace, self._exports
        self._add("new", tr("New"), workspace.new, "Ctrl+N")
        self._add("open", tr("Open…"), workspace.choose_file, "Ctrl+O")
        self._add("import_options", tr("Import options…"), workspace.change_import)
        self._add("save", tr("Save project"), workspace.save, "Ctrl+S")
        self._add("save_as", tr("Save project as…"), workspace.save_as, "Ctrl+Shift+S")
        self._add("export", tr("Export…"), self._export_what_is_shown, "Ctrl+E")
        self._add("export_table", tr("Export the table alone…"), exports.table)
        self._add("export_plot", tr("Export the plot…"), exports.plot, "Ctrl+Shift+E")
        self._add("export_comparison", tr("Export the comparison…"), lambda: window.show_panel("compare").export())
        self._add("report", tr("Grades report (PDF)…"), lambda: window.show_panel("grades").export_report(), "Ctrl+P")
        self._add("quit", tr("Quit"), window.close, "Ctrl+Q")

    def _add_edit(self) -> None:
        table, undo = self._window.table, self._state.undo
        self._add("undo", tr("Undo"), undo.undo, "Ctrl+Z").setIconText(tr("Undo"))
        self._add("redo", tr("Redo"), undo.redo, "Ctrl+Y", "Ctrl+Shift+Z").setIconText(tr("Redo"))
        self._add("cut", tr("Cut"), table.cut, "Ctrl+X")
        self._add("copy", tr("Copy"), table.copy, "Ctrl+C")
        self._add("copy_header", tr("Copy with header"), partial(table.copy, with_header=True), "Ctrl+Shift+C")
        self._add("copy_plot", tr("Copy the plot"), self._exports.copy_plot, "Ctrl+Shift+P")
        self._add("paste", tr("Paste"), table.paste, "Ctrl+V")
        self._add("select_all", tr("Select all"), table.selectAll, "Ctrl+A")
        self._add("add_row", tr("Add row"), table.add_row, "Ctrl+Shift+N")
        self._add("delete_rows", tr("Delete selected rows"), table.delete_rows, "Ctrl+Del")
        self._add("add_numbers", tr("Add column of numbers"), partial(table.add_column, True))
        self._add("add_text", tr("Add column of text"), partial(table.add_column, False))
        tools = QActionGroup(self)
        labels = {"select": tr("Select"), "add": tr("Add"), "brush": tr("Brush"), "erase": tr("Erase")}
        for number, (tool, label) in enumerate(labels.items(), 1):
            action = self._add(tool, label, partial(self._window.scatter.set_tool, tool), f"Ctrl+{number}")
            action.setCheckable(True)
            tools.addAction(action)

    def _add_run(self) -> None:
        window, controller = self._window, self._controller
        self._add("reset", tr("Reset"), controller.reset, "Shift+F5", "Alt+Home")
        self._add("back", tr("Back"), controller.back, "F7", "Alt+Left")
        self._add("step", tr("Step"), controller.step, "F8", "Alt+Right")
        self._add("play", tr("Play"), lambda: controller.pause() if controller.playing else controller.play(), "F6")
        self._add("run", tr("Run to the end"), controller.run, "F5", "Alt+End").setIconText(tr("Run"))
        self._add("improve", tr("Improve"), controller.improve, "F9")
        self._add("faster", tr("Play faster"), partial(window.timeline.change_speed, 1), "Ctrl+]")
        self._add("slower", tr("Play slower"), partial(window.timeline.change_speed, -1), "Ctrl+[")
        self._add("start_here", tr("Start from the selected rows"), controller.start_from_selection, "Ctrl+R")
        self._add("compare", tr("Compare starts"), lambda: window.show_panel("compare").compare(), "Ctrl+K")
        self._add("compare_methods", tr("Compare methods…"), self._compare_methods, "Ctrl+Shift+K")

    def _add_view(self) -> None:
        window = self._window
        self._add("fit", tr("Fit"), window.scatter.fit, "Ctrl+0")
        options = {
            "regions": tr("Regions"),
            "trails": tr("Trails of the centres"),
            "lines": tr("Lines to the centres"),
            "names": tr("Names of the points"),
        }
        for option, label in options.items():
            action = self._add(option, label, partial(self._toggle, option))
            action.setCheckable(True)
            action.setChecked(bool(preferences().value(f"show/{option}", True, bool)))
            window.scatter.set_option(option, action.isChecked())
        for number, (panel, entry) in enumerate(PANELS.items(), 1):
            self._add(f"show_{panel}", str(entry.title), partial(window.show_panel, panel, focus=True), f"Alt+{number}")
        self._add("go_table", tr("Go to the table"), window.table.setFocus, "Ctrl+T")
        self._add("go_plot", tr("Go to the plot"), window.scatter.setFocus, "Ctrl+G")
        self._add("go_timeline", tr("Go to the timeline"), window.timeline.slider.setFocus, "Ctrl+L")
        self._add("manual", tr("User manual"), self._show_manual, "F1")
        self._add("shortcuts", tr("Keyboard shortcuts"), self._show_shortcuts, "Ctrl+/")
        self._add("about", tr("About kmeans-gui"), self._show_about)

    def _export_what_is_shown(self) -> None:
        if self._window.sidebar.current == "grades":
            self._window.show_panel("grades").export_results()
        else:
            self._exports.clusters()

    def _toggle(self, option: str) -> None:
        preferences().setValue(f"show/{option}", self[option].isChecked())
        self._window.scatter.set_option(option, self[option].isChecked())

    def _compare_methods(self) -> None:
        from kmeans_gui.ui.dialogs.compare_methods import CompareMethodsDialog

        self._window.show_dialog(CompareMethodsDialog, self._controller)

    def _show_manual(self) -> None:
        from kmeans_gui.ui.dialogs.help import Manual

        self._window.show_dialog(Manual, self._window.language)

    def _show_shortcuts(self) -> None:
        from kmeans_gui.ui.dialogs.help import Shortcuts

        self._window.show_dialog(Shortcuts, self.all())

    def _show_about(self) -> None:
        from kmeans_gui.ui.dialogs.help import About

        self._window.show_dialog(About)

    def _update(self) -> None:
        if not isValid(self._state.undo):  # it signals once more as it is destroyed
            return
        controller, state, frame = self._controller, self._state, self._controller.frame
        rows, selection = len(state.table) > 0, bool(state.selected.any())
        runnable = rows and controller.problem is None
        next_action = controller.next_action
        enabled = {
            **dict.fromkeys(("export", "export_table", "export_comparison", "report", "select_all"), rows),
            **dict.fromkeys(("play", "run", "compare", "compare_methods"), runnable),
            **dict.fromkeys(
                ("reset", "back"), runnable and (controller.target != 0 or frame is None or frame.position > 0)
            ),
            "step": runnable and next_action is not None,
            "improve": bool(frame and frame.at_end and controller.method.improve),
            "start_here": selection and controller.method.setting("start_rows") is not None,
            "delete_rows": selection,
            "import_options": self._window.workspace.read_options is not None,
            "undo": state.undo.canUndo(),
            "redo": state.undo.canRedo(),
        }
        for name, on in enabled.items():
            self[name].setEnabled(on)
        self["step"].setIconText(str(next_action or tr("Finished")))
        self["step"].setText(tr("Step: {action}", action=next_action) if next_action else tr("Step"))
        self["play"].setText(tr("Pause") if controller.playing else tr("Play"))
        self["undo"].setText(tr("Undo: {action}", action=state.undo.undoText()) if enabled["undo"] else tr("Undo"))
        self["redo"].setText(tr("Redo: {action}", action=state.undo.redoText()) if enabled["redo"] else tr("Redo"))
        for name in _ICONS:
            action = self[name]
            picture = icon("pause" if name == "play" and controller.playing else name, state.theme.text)
            if action.icon().cacheKey() != picture.cacheKey():
                action.setIcon(picture)
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(tooltip(f"{action.text().removesuffix('…')} ({keys})"))
