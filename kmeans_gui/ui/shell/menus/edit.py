"""The Edit menu."""

from functools import partial

from kmeans_gui.text import tr
from kmeans_gui.ui.shell.commands import CommandMenu
from kmeans_gui.ui.shell.exports import Exports
from kmeans_gui.ui.shell.views import Views
from kmeans_gui.ui.table.focus import FocusedEditing


def fill(menu: CommandMenu, views: Views) -> None:
    focused, undo = FocusedEditing(views.table, views.state), views.state.undo

    def undo_label() -> str:
        return tr("Undo: {action}", action=undo.undoText()) if undo.canUndo() else tr("Undo")

    def redo_label() -> str:
        return tr("Redo: {action}", action=undo.redoText()) if undo.canRedo() else tr("Redo")

    menu.command("undo", undo_label, undo.undo, "Ctrl+Z", when=undo.canUndo, icon="undo", short=tr("Undo"))
    menu.command(
        "redo", redo_label, undo.redo, "Ctrl+Y", "Ctrl+Shift+Z", when=undo.canRedo, icon="redo", short=tr("Redo")
    )
    menu.addSeparator()
    menu.command("cut", tr("Cut"), focused.cut, "Ctrl+X")
    menu.command("copy", tr("Copy"), focused.copy, "Ctrl+C")
    menu.command("copy_header", tr("Copy with header"), partial(focused.copy, with_header=True), "Ctrl+Shift+C")
    menu.command("paste", tr("Paste"), focused.paste, "Ctrl+V")
    menu.command("select_all", tr("Select all"), focused.select_all, "Ctrl+A", when=views.has_rows)
    menu.command("find_rows", tr("Find"), views.find_rows, "Ctrl+F")
    menu.addSeparator()
    menu.command(
        "copy_plot", tr("Copy the plot"), Exports(views, views.controller, views.scatter).copy_plot, "Ctrl+Shift+P"
    )
    menu.addSeparator()
    tools = {"select": tr("Select"), "add": tr("Add"), "brush": tr("Brush"), "erase": tr("Erase")}
    for number, (tool, label) in enumerate(tools.items(), 1):
        choose, chosen = partial(views.set_tool, tool), partial(views.uses_tool, tool)
        menu.command(tool, label, choose, f"Ctrl+{number}", checked=chosen, icon=tool, when=views.shows_scatter)
