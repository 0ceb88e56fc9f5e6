"""Writing cells as CSV that Excel opens rightly and safely."""

import codecs
import io
from collections.abc import Iterable, Sequence
from typing import BinaryIO

import polars as pl

from kmeans_gui.data.numbers import are_numbers
from kmeans_gui.engine.kernels.threads import map_ahead
from kmeans_gui.files.formats.grid import frame_of
from kmeans_gui.progress import checkpoint


def write_csv(out: BinaryIO, header: Sequence[str], batches: Iterable[pl.DataFrame]) -> None:
    out.write(codecs.BOM_UTF8)
    names = guarded(pl.Series(values=header, dtype=pl.String))
    out.write(_lines(frame_of(names[index : index + 1] for index in range(len(names)))))
    out.writelines(map_ahead(_guarded_lines, batches))


def _guarded_lines(cells: pl.DataFrame) -> memoryview:
    worded = cells.cast(pl.Float64, strict=False).null_count().row(0)
    return _lines(frame_of(guarded(column) if some else column for column, some in zip(cells, worded, strict=True)))


def _lines(cells: pl.DataFrame) -> memoryview:
    text = io.BytesIO()  # written to the file by Python, so that a full disk is an ordinary OSError
    empty = '""' if cells.width == 1 else ""  # a blank line would be no row at all
    cells.write_csv(text, include_header=False, null_value=empty)
    return text.getbuffer()


def guarded(cells: pl.Series) -> pl.Series:
    """An apostrophe goes before what a spreadsheet would take for a formula. Empty cells become null, unquoted."""
    checkpoint()
    rows = cells.cast(pl.Float64, strict=False).is_null().arg_true()
    if not len(rows):
        return cells
    texts = cells.gather(rows)
    risky = texts.str.contains(r"^\s*[=+\-@]") & ~texts.str.contains(r"^[\s-]*$")
    if risky.any():
        risky = risky & (~are_numbers(texts) | texts.str.contains("=", literal=True))
        cells = cells.clone().scatter(rows.filter(risky), "'" + texts.filter(risky))
    return cells.replace("", None)
