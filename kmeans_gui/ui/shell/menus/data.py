"""The Data menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from kmeans_gui.text import tr
from kmeans_gui.ui.shell.commands import CommandMenu
from kmeans_gui.ui.shell.views import Views


def fill(menu: CommandMenu, views: Views) -> None:
    table = views.table
    menu.command("show_reading", tr("What was read…"), partial(_show_reading, views))
    views.workspace.reading_wanted.connect(menu.actions()[-1].trigger)
    menu.addSeparator()
    menu.command("add_row", tr("Add row"), table.add_row, "Ctrl+Shift+N")
    menu.command(
        "delete_rows",
        tr("Delete selected rows"),
        table.delete_rows,
        "Ctrl+Del",
        "Ctrl+Shift+Backspace",
        when=views.has_selection,
    )
    menu.addSeparator()
    menu.command("add_numbers", tr("Add column of numbers"), partial(table.add_column, True))
    menu.command("add_text", tr("Add column of text"), partial(table.add_column, False))
    menu.submenu(tr("Current column"), partial(_list_column_commands, views))
    menu.command("transpose", tr("Transpose"), table.transpose, when=views.has_rows)


def _show_reading(views: Views) -> None:
    from kmeans_gui.ui.dialogs.what_was_read import WhatWasRead

    views.show_dialog(WhatWasRead, views.state)


def _list_column_commands(views: Views, menu: CommandMenu) -> None:
    for old in menu.findChildren(QMenu):
        old.deleteLater()
    commands = views.table.column_menu()
    commands.setParent(menu, commands.windowFlags())
    menu.addActions(commands.actions())
