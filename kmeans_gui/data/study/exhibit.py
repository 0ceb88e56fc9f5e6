"""A table or a chart with its title and its note, which the window, the command line and documents all show."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.picture import Chart, Tabulation, Words
from kmeans_gui.text import Spelt, prose, tr

_SMALLEST_P = 0.001


@dataclass(frozen=True, eq=False)
class Exhibit:
    title: Words
    content: Tabulation | Chart
    note: Words = ""
    plain: Sequence[Tabulation] = ()  # with one number in each cell, where the content has two

    @classmethod
    def table(
        cls, title: Words, header: Sequence[Words], rows: Sequence[Sequence[Words | float]], *notes: Words
    ) -> "Exhibit":
        return cls(title, Tabulation(title, header, rows), prose(*notes))


def named_lines(chart: Chart) -> int:
    """How many names run down its side, each of which wants a line."""
    return len((chart.x_names if chart.sideways else chart.y_names) or ())


def fixed(value: float, decimals: int = 2) -> float:
    if np.isinf(value):
        return Spelt(value, "∞")
    return Spelt(value, f"{value:z,.{decimals}f}") if np.isfinite(value) else np.nan


def to_match(value: float, spread: float) -> float:
    """To three digits of the spread that it is judged against."""
    digits = 2 - int(np.floor(np.log10(spread))) if 0 < spread < np.inf else 2
    return fixed(value, max(digits, 0)) if abs(digits) < 8 else float(value)


def p_value(p: float) -> float:
    return Spelt(p, f"< {_SMALLEST_P}") if p < _SMALLEST_P else fixed(p, 3)


def cut_short(shown: int, total: int) -> str:
    return tr("The {n:,} largest of {all:,} clusters are shown.", n=shown, all=total) if shown < total else ""


def narrowed(shown: int, total: int) -> str:
    return tr("The {n:,} of {all:,} columns that differ most are shown.", n=shown, all=total) if shown < total else ""
