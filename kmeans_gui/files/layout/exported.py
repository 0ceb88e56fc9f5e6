"""Knowing the columns that our own exports add, in any of the program's languages and with any choice of them."""

from collections.abc import Sequence

from kmeans_gui.data.table import SAMPLE_ROWS, Column
from kmeans_gui.data.words import words
from kmeans_gui.files.layout.evidence import uncounted

WAS_HIDDEN = " (hidden)"  # ends the name of such a column in a CSV export, which can't hide it

_KINDS = ("cluster", "about_cluster", "total", "verdict", "about_total")
_MOST_VERDICTS = 5


def stays_hidden(column: Column) -> bool:
    return column.reason == "hidden" and not column.used


def first_result(columns: Sequence[Column]) -> int:
    """Where the results of earlier exports begin. Only a whole set counts: a lone `distance` or `Note` is data."""
    start = len(columns)
    while earlier := _start_of_clusters(columns[:start]) or _start_of_grades(columns[:start]):
        start = earlier
    return start


def _start_of_clusters(columns: Sequence[Column]) -> int:
    """0 if the columns don't end in such a set."""
    start = len(columns) - 1
    while start and _kind(columns[start]) == "about_cluster":
        start -= 1
    return start if _kind(columns[start]) == "cluster" else 0


def _start_of_grades(columns: Sequence[Column]) -> int:
    """A teacher's own total and notes have these names too, so a column of our verdicts must be among them."""
    start = len(columns)
    while start > 1 and _kind(columns[start - 1]) in ("verdict", "about_total"):
        start -= 1
    verdicts = [place for place in range(start, len(columns)) if _kind(columns[place]) == "verdict"]
    if not verdicts:
        return 0
    return start - 1 if _kind(columns[start - 1]) == "total" else verdicts[0]


def _kind(column: Column) -> str:
    name = uncounted(column.name)
    kind = next((kind for kind in _KINDS if words("exported", kind).are(name)), "")
    if kind == "verdict":
        held = column.cells.head(SAMPLE_ROWS).unique().head(_MOST_VERDICTS)
        return kind if any(map(words("exported", "verdicts").are, held)) else ""
    return kind
