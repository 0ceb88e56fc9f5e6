"""The File menu."""

from functools import partial

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.profile import recent_files, set_recent_files
from kmeans_gui.ui.plots.saving import add_sizes
from kmeans_gui.ui.shell.cluster_reports import ClusterReports
from kmeans_gui.ui.shell.commands import CommandMenu
from kmeans_gui.ui.shell.exports import Exports
from kmeans_gui.ui.shell.views import Views


def fill(menu: CommandMenu, views: Views) -> None:
    workspace, rows = views.workspace, views.has_rows
    exports = Exports(views, views.controller, views.scatter)
    reports = ClusterReports(views, views.controller, workspace)

    def results() -> bool:
        """Predict keeps them back."""
        return rows() and (views.page == "grades" or views.predict is None)

    def export_what_is_shown() -> None:
        if views.page == "grades":
            views.show_panel("grades").export_results()
        else:
            exports.clusters()

    def print_what_is_shown() -> None:
        if views.page == "grades":
            views.show_panel("grades").print_report()
        elif views.sidebar.current == "clusters":
            reports.print()
        else:
            _print_plot(views)

    def report_what_is_shown() -> None:
        if views.page == "grades":
            views.show_panel("grades").export_report()
        else:
            reports.save()

    menu.command("new", tr("New"), workspace.new, "Ctrl+N")
    menu.command("open", tr("Open…"), workspace.choose_file, "Ctrl+O", icon="open")
    menu.submenu(tr("Open recent"), partial(_list_recent, views))
    menu.command("import_options", tr("Import options…"), workspace.change_import, when=lambda: workspace.read_options)
    menu.command("join", tr("Join another file…"), partial(_join, views), when=rows)
    menu.addSeparator()
    menu.command("save", tr("Save project"), workspace.save, "Ctrl+S", icon="save")
    menu.command("save_as", tr("Save project as…"), workspace.save_as, "Ctrl+Shift+S")
    menu.addSeparator()
    menu.command("export", tr("Export…"), export_what_is_shown, "Ctrl+E", when=results, icon="export")
    menu.command("export_table", tr("Export the table alone…"), exports.table, when=rows)
    menu.command("export_plot", tr("Export the plot…"), exports.plot, "Ctrl+Shift+E")
    menu.submenu(tr("Size of pictures"), partial(add_sizes, parent=views))
    menu.command(
        "export_comparison", tr("Export the comparison…"), lambda: views.show_panel("compare").export(), when=results
    )
    menu.command("report", tr("Report…"), report_what_is_shown, when=results, icon="report")
    menu.command("print", tr("Print…"), print_what_is_shown, "Ctrl+P", when=results)
    menu.addSeparator()
    menu.command("quit", tr("Quit"), lambda: views.window().close(), "Ctrl+Q")


def _join(views: Views) -> None:
    from kmeans_gui.ui.dialogs.joining import join_another_file

    join_another_file(views.window(), views.state)


def _print_plot(views: Views) -> None:
    from kmeans_gui.reports.blocks import Figure, Report
    from kmeans_gui.ui.documents.actions import print_report

    report = Report(views.state.name, [Figure(views.scatter.figure(), height=160)], landscape=True)
    print_report(views.window(), views.state, lambda: report)


def _list_recent(views: Views, menu: CommandMenu) -> None:
    for path in recent_files():
        menu.entry(f"{path.name}  ({path.parent.name})", partial(views.workspace.open, path))
    menu.addSeparator()
    menu.entry(tr("Clear the list"), partial(set_recent_files, []))
