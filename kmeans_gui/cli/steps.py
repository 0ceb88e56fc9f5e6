"""`cluster --steps`: each step's sentence and working, as text."""

from collections.abc import Sequence
from numbers import Real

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
        columns = [_spelt(column, working.decimals) for column in zip(working.header, *working.rows, strict=True)]
        header, *rows = zip(*columns, strict=True)
        print_table(header, rows)


def _spelt(column: Sequence[object], decimals: int | None) -> list[str]:
    """Numbers are aligned to the right, with their heading."""
    texts = [cell_text(cell, decimals) for cell in column]
    width = max(map(len, texts)) if any(isinstance(cell, Real) for cell in column) else 0
    return [text.rjust(width) for text in texts]
