"""`cluster --steps`: each step's sentence and working, as text."""

from kmeans_gui.cli.printing import print_table, printable
from kmeans_gui.engine.picture import Working, cell_text
from kmeans_gui.engine.run import Run


def print_steps(run: Run) -> None:
    for number, step in enumerate(run.steps[: run.reach(None)], 1):
        print(printable(f"{number}. {step.message}"))
        for working in step.picture().working:
            print(f"\n{printable(working.title)}")
            _print_working(working)
        print()


def _print_working(working: Working) -> None:
    if working.written:
        print(*(printable(line) for (line,) in working.rows), sep="\n")
    else:
        print_table(working.header, working.rows, lambda value: cell_text(value, working.decimals))
