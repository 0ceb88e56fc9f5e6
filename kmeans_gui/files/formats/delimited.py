"""The cells of CSV, TSV and other text tables."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import IO, Any, AnyStr, TextIO

import polars as pl

from kmeans_gui.engine.method import MAX_COLUMNS
from kmeans_gui.files.formats.aligned import Aligned
from kmeans_gui.files.formats.decoding import check_is_text, check_line_count, find_encoding, open_text
from kmeans_gui.files.formats.separator import find_separator
from kmeans_gui.files.formats.sheet import Batch, PlainColumns, Sheet
from kmeans_gui.files.limits import check_area
from kmeans_gui.files.options import SPACES, ReadOptions
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

_SMALL_BLOCK = 1 << 16  # characters that Python parses between checkpoints
_LARGE_BLOCK = 2_000_000
_LONGEST_LINE = 1 << 22
_LONE_RETURN = re.compile(b"\r(?!\n)")


def sheet_of_file(path: Path, options: ReadOptions) -> Sheet:
    check_line_count(path)
    encoding = options.encoding or find_encoding(path)
    return _sheet(lambda: open_text(path, encoding), path.stat().st_size, replace(options, encoding=encoding))


def sheet_of_text(text: str, options: ReadOptions) -> Sheet:
    data = text.encode(errors="replace")  # a StringIO would copy it all, each time it is opened
    return _sheet(lambda: io.TextIOWrapper(io.BytesIO(data), "utf_8", newline=""), len(data), options)


def _sheet(opened: Callable[[], AbstractContextManager[TextIO]], size: int, options: ReadOptions) -> Sheet:
    with opened() as text:
        sample = text.read(_SMALL_BLOCK).lstrip("\ufeff")
        check_is_text(sample)
        sample += _rest_of_line(text)
    separator = find_separator(sample) if options.separator is None else options.separator
    if len(separator) > 1 or separator in ('"', "\r", "\n"):
        raise InputError("The separator must be one character, and not a quotation mark or a line end.")

    def batches(plain: PlainColumns) -> Iterator[Batch]:
        with opened() as text:
            yield from _Parser(text, separator, sample).batches(size, plain)

    return Sheet(batches, replace(options, separator=separator, sheet=None))


def _rest_of_line(text: IO[AnyStr]) -> AnyStr:
    line = text.readline(_LONGEST_LINE)
    if len(line) == _LONGEST_LINE:
        raise InputError("It has a line of millions of characters, so it is not a table that can be read.")
    return line


class _Parser:
    """The csv module takes whatever people write. Polars, ten times as fast, takes the blocks that are regular."""

    def __init__(self, text: TextIO, separator: str, sample: str) -> None:
        # Polars reads UTF-8, so a file in it need not be decoded. Lines of bytes end only at a line feed.
        as_bytes = text.encoding == "utf_8" and not _LONE_RETURN.search(sample.encode())
        self._source: IO[Any] = text.buffer if as_bytes else text
        self._separator = separator or "\x1f"
        self._aligned = Aligned(sample) if separator == SPACES else None
        self._padded = bool(separator) and bool(re.search(re.escape(separator) + ' +"', sample))
        self._rows = 0
        self._width = 1
        self._read = 0

    def batches(self, size: int, plain: PlainColumns) -> Iterator[Batch]:
        block = self._block(_SMALL_BLOCK).decode().lstrip("\ufeff").encode()
        while block:
            if self._rows and (regular := self._regular(block, dict(plain))):
                yield self._counted(regular, len(block), size)
            else:
                lines = io.StringIO(block.decode(), newline="")
                while few := lines.readlines(_SMALL_BLOCK):
                    yield self._counted(self._parsed(few, lines), sum(map(len, few)), size)
            block = self._block(_LARGE_BLOCK)

    def _block(self, length: int) -> bytes:
        """Whole lines, in UTF-8."""
        block = self._source.read(length) + _rest_of_line(self._source)
        return block if isinstance(block, bytes) else block.encode()

    def _counted(self, batch: Batch, characters: int, size: int) -> Batch:
        self._rows += batch.cells.height
        self._width = max(self._width, batch.cells.width)
        self._read += characters
        check_area(self._rows, self._width, self._read // 4)
        checkpoint(min(self._read / size, 1))
        return batch

    def _regular(self, block: bytes, plain: PlainColumns) -> Batch | None:
        """The block's cells, if both parsers would agree on them."""
        if not self._separator.isascii() or self._padded or not block.endswith(b"\n"):
            return None
        commas = "," in plain.values()
        if len(block) < _LARGE_BLOCK or (commas and b"." in block):  # a footer, or thousands marks, need their text
            plain = {}
        schema = {name: pl.Float64 if name in plain else pl.String for name in map(str, range(self._width))}
        # A float has no room for a quotation mark out of place.
        quoted = b'"' in block and pl.String in schema.values()
        if self._aligned or quoted or (b"\r" in block and _LONE_RETURN.search(block)):
            mark = rf"\x{ord(self._separator):02x}"
            cell = r'[^\s"#]+' if self._aligned else rf'(?:"(?:[^"]|"")*"|[^"\r\n{mark}]*)'
            if not pl.Series([block.decode()]).str.contains(rf"\A(?:{cell}(?:{mark}{cell})*\r?\n)*\z").item():
                return None
        if self._width > 20:
            check_area(block.count(b"\n"), self._width, len(block) // 4)
        # The header keeps polars from taking the block's first bytes for a compressed file's.
        headed = f"{self._separator.join(schema)}\n".encode() + block
        try:
            return Batch(
                pl.read_csv(
                    headed, separator=self._separator, schema=schema, decimal_comma=commas, empty_string_is_null=False
                )
            )
        except (pl.exceptions.SchemaError, pl.exceptions.ComputeError):  # a word among floats, or a longer row
            return self._regular(block, {}) if plain else None

    def _parsed(self, lines: list[str], following: TextIO) -> Batch:
        lines[-1] = lines[-1].rstrip("\x1a")  # the end-of-file mark of old programs
        rows = list(map(self._aligned.cells, lines)) if self._aligned else self._records(lines, following)
        check_area(len(rows), min(max(map(len, rows), default=0), MAX_COLUMNS), sum(map(len, rows)) + self._read // 4)
        lengths = {len(row) for row in rows[-6:-1]}
        unfinished = not lines[-1].endswith(("\n", "\r")) and len(lengths) == 1 and len(rows[-1]) < min(lengths)
        return Batch.of(rows, unfinished)

    def _records(self, lines: list[str], following: TextIO) -> list[list[str]]:
        """A quoted cell that runs past the lines takes the rest of itself from what follows."""
        wanted = len(lines)

        def more() -> Iterator[str]:
            while line := following.readline() or self._block(0).decode():
                lines.append(line)
                yield line

        reader = csv.reader(chain(lines[:], more()), delimiter=self._separator, skipinitialspace=self._padded)
        rows: list[list[str]] = []
        done = 0
        try:
            for row in reader:
                if reader.line_num > done + 1 or (reader.line_num >= wanted and '"' in lines[done]):
                    self._check_quotes_close(lines[done : reader.line_num], row)
                rows.append(row)
                if (done := reader.line_num) >= wanted:
                    break
        except csv.Error:
            raise InputError(
                "Row {row} has a quotation mark that is never closed, or an enormous cell. "
                "Correct it or, if the file was cut short, save it again.",
                row=self._rows + len(rows) + 1,
            ) from None
        return rows

    def _check_quotes_close(self, lines: list[str], row: list[str]) -> None:
        """A stray quotation mark would otherwise swallow the rows after it, unnoticed."""
        if len(lines) > 1:
            list(csv.reader(lines, delimiter=self._separator, skipinitialspace=self._padded, strict=True))
        elif next(csv.reader([lines[0], "more"], delimiter=self._separator, skipinitialspace=self._padded)) != row:
            raise csv.Error
