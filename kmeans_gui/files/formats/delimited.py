"""The cells of CSV, TSV and other text tables.

One parser reads the whole of a file: polars if the file follows RFC 4180, and otherwise the csv module, which is ten
times slower but takes the stray quotation marks that people type.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

import numpy as np
import polars as pl

from kmeans_gui.engine.arrays import Ints
from kmeans_gui.engine.kernels.threads import map_ahead
from kmeans_gui.engine.method import MAX_COLUMNS
from kmeans_gui.files.formats.aligned import Aligned
from kmeans_gui.files.formats.grid import Grid, frame_of_rows, stacked
from kmeans_gui.files.formats.separator import find_separator
from kmeans_gui.files.limits import BYTES_PER_CELL, check_area, check_columns, check_lines
from kmeans_gui.files.options import SPACES, ReadOptions
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError, Text

_SAMPLE_BYTES = 1 << 16
_BLOCK_BYTES = 4_000_000  # that polars parses between checkpoints
_BATCH_ROWS = 2000  # that Python does
_LONGEST_LINE = 1 << 22
_LAST_ROWS = 5  # a last row that is shorter than all these is cut short
_NEVER_TYPED = "\x1f"  # the separator of a file with one column

Part = tuple[pl.DataFrame, Ints]  # some rows, and how many cells each was written with


def delimited_grid(text: bytes, options: ReadOptions) -> Grid:
    """`text` is in UTF-8."""
    text = text.rstrip(b"\x1a")  # the end-of-file mark of old programs
    check_lines(_count_lines(text))
    sample = text[: _end_of_line(text, _SAMPLE_BYTES)].decode()
    separator = find_separator(sample) if options.separator is None else options.separator
    if len(separator) > 1 or separator in ('"', "\r", "\n"):
        raise InputError("The separator must be one character, and not a quotation mark or a line end.")
    grid = _split(text, replace(options, separator=separator, sheet=None), sample)
    if separator == "\t" and options.separator is None and _is_lined_up_with_tabs(grid):
        grid = _split(re.sub(rb"(?<![^\t\r\n])\t", b"", text), grid.options, sample)
        return replace(grid, notices=(Text("Several tabs in a row were read as one."),))
    return grid


def _split(text: bytes, options: ReadOptions, sample: str) -> Grid:
    frames, row_lengths, rows, width = [], [np.zeros(0, np.int64)], 0, 0
    for cells, written in _parts(text, options.separator or _NEVER_TYPED, sample):
        rows, width = rows + cells.height, max(width, cells.width)
        check_area(rows, width, len(text) // BYTES_PER_CELL)
        frames.append(cells)
        row_lengths.append(written)
    lengths = np.concatenate(row_lengths)
    cut_short = not text.endswith((b"\n", b"\r")) and _last_is_short(lengths)
    return Grid(stacked(frames), options, lengths=lengths, cut_short=cut_short)


def _is_lined_up_with_tabs(grid: Grid) -> bool:
    """Whether every row has as many values as the others, though some have spare tabs between them."""
    if len(np.unique(grid.lengths[grid.lengths > 1])) < 2:
        return False
    filled = (grid.cells != "").sum_horizontal().to_numpy()
    values = int(filled.max())
    spills = any((column != "").any() for column in grid.cells.get_columns()[values:])
    return spills and bool(np.isin(filled, (0, values)).all())


def _parts(text: bytes, separator: str, sample: str) -> Iterator[Part]:
    if _is_standard(text, separator):
        return map_ahead(lambda block: _standard_part(block, separator), _blocks(text))
    if separator == SPACES:
        return _in_batches(map(Aligned(sample).cells, _lines(text)), len(text))
    padded = bool(re.search(re.escape(separator) + ' +"', sample))
    return _in_batches(_lenient_rows(_lines(text), separator, padded), len(text))


def _count_lines(text: bytes) -> int:
    """Several times quicker than `bytes.count`, and other threads run meanwhile."""
    codes = np.frombuffer(text, np.uint8)
    blocks = (codes[start : start + _BLOCK_BYTES] for start in range(0, len(codes), _BLOCK_BYTES))
    return sum(int(np.count_nonzero(block == ord("\n"))) for block in blocks)


def _last_is_short(lengths: Ints) -> bool:
    before = set(lengths[-_LAST_ROWS - 1 : -1].tolist())
    return len(before) == 1 and bool(lengths[-1] < min(before))


def _end_of_line(text: bytes, start: int) -> int:
    """The place after the first line end from `start` on."""
    for mark in (b"\n", b"\r"):
        if (found := text.find(mark, start, start + _LONGEST_LINE)) >= 0:
            return found + 1
    if len(text) > start + _LONGEST_LINE:
        raise InputError("It has a line of millions of characters, so it is not a table that can be read.")
    return len(text)


def _blocks(text: bytes, report: bool = True) -> Iterator[bytes]:
    """Whole rows, where quotation marks come in pairs."""
    start = 0
    while start < len(text):
        checkpoint(start / len(text) if report else None)
        end = _end_of_line(text, start + _BLOCK_BYTES)
        quotes = text.count(b'"', start, end) if text.find(b'"', start, end) >= 0 else 0
        while quotes % 2 and end < min(len(text), start + _BLOCK_BYTES + _LONGEST_LINE):
            line_start, end = end, _end_of_line(text, end)
            quotes += text.count(b'"', line_start, end)
        block, start = text[start:end], end
        yield block if block.endswith(b"\n") else block + b"\n"


def _is_standard(text: bytes, separator: str) -> bool:
    if not separator.isascii():
        return False
    if separator != SPACES and b'"' not in text and b"\r" not in text:
        return True
    mark = rf"\x{ord(separator):02x}"
    cell = r'[^\s"#]+' if separator == SPACES else rf'(?:"(?:[^"]|"")*"|[^"\r\n{mark}]*)'
    rows = rf"\A(?:{cell}(?:{mark}{cell})*\r?\n)*\z"
    blocks = (pl.Series([block]).cast(pl.String) for block in _blocks(text, report=False))
    return all(block.str.contains(rows).item() for block in blocks)


def _standard_part(block: bytes, separator: str) -> Part:
    lengths = _row_lengths(block, separator)
    if lengths.max() > MAX_COLUMNS:  # a spreadsheet may write every empty cell up to its last column
        block = b"\n".join(line.rstrip(b"\r" + separator.encode()) for line in block.split(b"\n"))
        lengths = _row_lengths(block, separator)
    width = int(lengths.max())
    check_columns(width)
    check_area(len(lengths), width, len(block) // BYTES_PER_CELL)
    schema = dict.fromkeys(map(str, range(width)), pl.String)
    # The header keeps polars from taking the block's first bytes for a compressed file's.
    headed = f"{separator.join(schema)}\n".encode() + block
    return pl.read_csv(headed, separator=separator, schema=schema, empty_string_is_null=False), lengths


def _row_lengths(block: bytes, separator: str) -> Ints:
    others = bytes(set(range(256)) - set(f'{separator}"\n'.encode()))
    marks = np.frombuffer(block.translate(None, others), np.uint8)
    if (quotes := marks == ord('"')).any():
        marks = marks[~(quotes | np.logical_xor.accumulate(quotes))]
    return np.diff(np.flatnonzero(marks == ord("\n")), prepend=-1)


def _lines(text: bytes) -> Iterator[str]:
    raw = io.BytesIO(text)
    lines = io.TextIOWrapper(raw, "utf_8", newline="")
    while some := lines.readlines(_SAMPLE_BYTES):
        checkpoint(raw.tell() / len(text))
        yield from some


def _in_batches(rows: Iterator[list[str]], size: int) -> Iterator[Part]:
    while batch := list(islice(rows, _BATCH_ROWS)):
        lengths = np.array(list(map(len, batch)))
        check_area(len(batch), min(int(lengths.max()), MAX_COLUMNS), size // BYTES_PER_CELL)
        yield frame_of_rows(batch), lengths


def _lenient_rows(lines: Iterable[str], separator: str, padded: bool) -> Iterator[list[str]]:
    """A row of several lines must be quoted properly, or a stray quotation mark would swallow the rows after it."""
    taken: list[str] = []

    def noted() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line
        taken.append("")  # so that a quotation mark left open on the last line shows too

    count = 0
    try:
        for row in csv.reader(noted(), delimiter=separator, skipinitialspace=padded):
            if len(taken) > 1:
                list(csv.reader(taken, delimiter=separator, skipinitialspace=padded, strict=True))
            taken.clear()
            count += 1
            yield row
    except csv.Error:
        raise InputError(
            "Row {row} has a quotation mark that is never closed, or an enormous cell. "
            "Correct it or, if the file was cut short, save it again.",
            row=count + 1,
        ) from None
