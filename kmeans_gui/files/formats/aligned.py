"""Cells of text that is lined up with spaces."""

import re
from collections import Counter
from collections.abc import Sequence

# A cell is quoted, or else ends at any space, or only at two spaces where cells have single ones in them.
_AT_ONE_SPACE = re.compile(r'"[^"]*"(?!\S)|\S+')
_AT_TWO_SPACES = re.compile(r'"[^"]*"(?!\S)|\S+(?: \S+)*')


class Aligned:
    def __init__(self, sample: str) -> None:
        lines = [line for line in sample.splitlines()[:200] if line.strip()]
        rules = [_AT_ONE_SPACE, _AT_TWO_SPACES] if re.search(r"\S  +\S", sample) else [_AT_ONE_SPACE]
        self._cell = max(rules, key=lambda cell: _usual_width(cell, lines)[1])
        self._width = _usual_width(self._cell, lines)[0]
        full = [spans for line in lines if len(spans := self._spans(line)) == self._width][-20:]
        self._columns = [(min(s for s, _ in spans), max(e for _, e in spans)) for spans in zip(*full, strict=True)]

    def cells(self, line: str) -> list[str]:
        cells = line.split() if self._cell is _AT_ONE_SPACE and '"' not in line else self._unquoted(line)
        if len(cells) == self._width + 1 and cells[0] == "#":
            return cells[1:]
        return self._placed(line, cells) if 1 < len(cells) < self._width else cells

    def _unquoted(self, line: str) -> list[str]:
        return [cell[1:-1] if cell[0] == cell[-1] == '"' else cell for cell in self._cell.findall(line)]

    def _spans(self, line: str) -> list[tuple[int, int]]:
        return [found.span() for found in self._cell.finditer(line)]

    def _placed(self, line: str, cells: list[str]) -> list[str]:
        """A row with gaps: each cell goes to the column that it stands in, if that is clear."""
        if "  " not in line:
            return cells
        places = [
            max(range(self._width), key=lambda c: min(end, self._columns[c][1]) - max(start, self._columns[c][0]))
            for start, end in self._spans(line)
        ]
        if len(set(places)) < len(cells):
            return cells
        placed = dict(zip(places, cells, strict=True))
        return [placed.get(column, "") for column in range(self._width)]


def _usual_width(cell: re.Pattern[str], lines: Sequence[str]) -> tuple[int, int]:
    """The commonest number of cells over one, and how many lines have it."""
    widths = Counter(width for line in lines if (width := len(cell.findall(line))) > 1)
    return max(widths.items(), key=lambda item: item[::-1], default=(1, 0))
