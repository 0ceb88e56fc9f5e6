"""All that the window benchmark times. Each group yields a name, the action, and what to do before each try."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from kmeans_gui.data.clustering import Setup
from kmeans_gui.engine.methods import all_methods
from kmeans_gui.ui.grades.dialogs import FormChoices
from kmeans_gui.ui.lessons.exporting import ExercisesDialog
from kmeans_gui.ui.panels.verdict import VerdictBar
from kmeans_gui.ui.plots.saving import save_picture
from kmeans_gui.ui.plots.views import ChartView
from tests.benchmarks.harness import K
from tests.benchmarks.session import LEFT, RIGHT, rest

FILES = {
    "a CSV with names": "named.csv",
    "a CSV in GBK": "gbk.csv",
    "Parquet": "named.parquet",
    "xlsx (100,000 rows at most)": "named.xlsx",
    "SPSS": "named.sav",
}


def files(s):
    def opening(name):
        return lambda: s.open(s.file(name))

    named, ran = s.after(file="named.csv"), s.after(position=None)
    yield "Open a CSV", s.open, lambda: None
    for kind, name in FILES.items():
        yield f"Open {kind}", opening(name), partial(s.file, name)
    yield "Import options", partial(s.command, "import_options"), named
    yield "What was read", partial(s.command, "show_reading"), named
    yield "Join", partial(s.read, "join", "other.csv"), s.after(partial(s.file, "other.csv"), file="named.csv")
    yield "Assign new rows", partial(s.read, "assign", "named.csv"), ran
    yield "Export CSV", partial(s.write, "export", "out.csv"), ran
    yield "Export xlsx", partial(s.write, "export", "out.xlsx"), ran
    save = partial(s.write, "save_as", "work.kmeans")
    yield "Save a project", save, s.afresh
    yield "Open a project", partial(s.open, s.folder / "work.kmeans"), s.after(save)


def plot(s):
    def chart():
        QFileDialog.getSaveFileName = lambda *_: (str(s.folder / "chart.png"), "")
        save_picture(s.window.show_panel("steps").findChild(ChartView), s.state)

    for name in ("step", "back", "run"):
        yield name.capitalize(), partial(s.command, name), s.afresh
    yield "Drag a centre", s.drag_centre, s.afresh
    yield "Hover", lambda: QTest.mouseMove(s.port, s.somewhere()), s.afresh
    yield "Pan", partial(s.drag, RIGHT), s.afresh
    yield "Zoom", s.zoom, s.afresh
    yield "Principal components", lambda: s.window.scatter.set_axes(["pc1", "pc2"]), s.afresh
    yield "Colour by a column", lambda: s.window.scatter.colour_by(s.state.table.columns[0].key), s.afresh
    s.window.scatter.colour_by(None)
    yield "Select by box", partial(s.drag, modifier=Qt.KeyboardModifier.ControlModifier), s.afresh
    yield "Add a point", lambda: QTest.mouseClick(s.port, LEFT, pos=s.somewhere()), s.after(tool="add")
    yield "Brush", s.drag, s.after(tool="brush")
    yield "Erase", s.drag, s.after(tool="erase")
    for kind in ("png", "svg", "pdf"):
        yield f"Save the plot as {kind.upper()}", partial(s.write, "export_plot", f"plot.{kind}"), s.afresh
    yield "Copy the plot", partial(s.command, "copy_plot"), s.afresh
    yield "Save a chart", chart, s.afresh


def table(s):
    def select_cluster():
        s.state.select(s.controller.frame.labels == 0)

    def from_elsewhere():
        QApplication.clipboard().setText(s.sheet.read_text().replace(",", "\t"))

    def find(query):
        s.window.views.table_pane.find_box.setText(query)

    yield "Select all", partial(s.command, "select_all"), s.afresh
    yield "Scroll the table", s.scroll, s.afresh
    yield "Sort", lambda: s.window.table.model().sort(0), s.afresh
    yield "Edit a cell", s.edit, s.afresh
    yield "Undo", partial(s.command, "undo"), s.after(s.edit)
    yield "Delete a cluster's rows", partial(s.command, "delete_rows"), s.after(select_cluster)
    yield "Add a column", partial(s.command, "add_numbers"), s.afresh
    yield "Transpose", partial(s.command, "transpose"), s.afresh
    yield "Copy the table", partial(s.command, "copy"), s.afresh
    yield "Paste a table", partial(s.command, "paste"), s.after(from_elsewhere)
    yield "Find words", partial(find, "学生 12"), s.after(file="named.csv")
    yield "Find by a condition", partial(find, "mark 1<50"), s.after(file="named.csv")


def analysis(s):
    def analyse(name):
        s.window.show_panel(name).work_out()

    def find_groups():
        s.controller.start(Setup().finding_groups(None), None)

    ran = s.after(position=None)
    yield "Compare starts", partial(analyse, "compare"), s.afresh
    yield "Choose k", partial(analyse, "choose_k"), s.after(s.edit)
    yield "Find the groups", find_groups, s.after(s.edit)
    yield "Describe the clusters", partial(analyse, "clusters"), ran
    yield "Verdict", lambda: s.window.findChild(VerdictBar)._judge(), ran
    yield "Compare methods", s.compare_methods, s.after(s.edit)
    for kind in ("docx", "pdf"):
        yield f"Report as {kind}", partial(s.write, "report", f"report.{kind}"), ran


def methods(s):
    def run(setup):
        return partial(s.controller.start, setup, None)

    for method in all_methods()[1:]:
        yield f"Run {method.name}", run(Setup(method.id, {"k": K} if method.setting("k") else {})), s.afresh
    yield "Run Genie", run(Setup("agnes", {"k": K, "linkage": "genie"})), s.afresh
    for distance in ("manhattan", "cosine", "correlation"):
        yield f"Run by {distance} distance", run(Setup(settings={"k": K}).prepared(distance=distance)), s.afresh
    yield "Run by gower distance", run(Setup("kmedoids", {"k": K}).prepared(distance="gower")), s.afresh


def grades(s):
    def panel():
        return s.window.show_panel("grades")

    def confirm():
        for prompt in panel().prompts.shown[-1:]:
            prompt.answers[0][1]()

    def saving(name, act):
        def save():
            QFileDialog.getSaveFileName = lambda *_: (str(s.folder / name), "")
            act(panel().handing_in)

        return save

    def open_tab(place):
        panel().tabs.setCurrentIndex(place)

    after = partial(s.after, file="named.csv")
    graded = after(panel, confirm, partial(open_tab, 0))
    yield "Open Grades", partial(s.command, "show_grades"), after()
    yield "Confirm the full marks", confirm, after(panel)
    yield "Change the pass mark", lambda: panel().editor.change("", pass_mark=55), graded
    for place, name in enumerate(("Results", "Groups", "Classes", "Questions"), 1):
        yield f"Grades: {name}", partial(open_tab, place), graded
    yield "Export grades", partial(s.write, "export", "grades.csv"), graded
    yield "Summary form", saving("form.pdf", lambda out: out.make_form(FormChoices(), ".pdf")), graded
    yield "Slips", saving("slips.pdf", lambda out: out.slips.menu().actions()[0].trigger()), graded


def lessons(s):
    def exercises():
        QFileDialog.getExistingDirectory = lambda *_: str(s.folder)
        s.command("exercises")
        s.window.findChildren(ExercisesDialog)[-1]._make()

    race, present, predict = (partial(s.command, name) for name in ("race", "present", "predict"))
    yield "Begin a race", race, s.afresh
    yield "Step in a race", partial(s.command, "step"), s.after(race)
    yield "Run a race", partial(s.command, "run"), s.after(race)
    yield "End a race", race, s.after(race)
    yield "Present", present, s.afresh
    yield "Leave Present", present, s.after(present)
    yield "Predict", predict, s.afresh
    for kind in ("pdf", "docx"):
        yield f"Worked solution as {kind}", partial(s.write, "export_working", f"working.{kind}"), s.afresh
    yield "Animated GIF", partial(s.write, "export_animation", "steps.gif"), s.afresh
    yield "Make 30 exercises", exercises, s.afresh


def looks(s):
    yield "Change the theme", partial(s.prefer, "theme", ("dark", "light")), s.afresh
    yield "Larger text", partial(s.command, "larger_text"), s.after(partial(s.command, "smaller_text"))
    s.command("smaller_text")
    rest(s.window)
    yield "Change the language", partial(s.prefer, "language", ("zh_CN", "en")), s.afresh
    s.window.menuBar().findChild(QAction, "language_en").trigger()
    rest(s.window)


GROUPS = {group.__name__: group for group in (files, plot, table, analysis, methods, grades, lessons, looks)}
