"""Cells as numbers, and numbers as cells."""

import re
from functools import cache

import polars as pl

from kmeans_gui.data.words import fold, missing_marks, words

_NEARLY_ALL = 0.9


def parse_numbers(cells: pl.Series, decimal: str = ".") -> pl.Series:
    """Float64 values of text cells under one decimal mark; NaN where a cell holds no finite number.

    Thousands marks, full-width digits, spaces, a currency or per cent sign and accountants' brackets are understood.
    """
    values = _plain_numbers(cells if decimal == "." else cells.str.replace_many([".", ","], ["!", "."]))
    failed = values.is_nan().arg_true()
    if len(failed):
        failed = failed.filter(cells.gather(failed).str.contains(r"^[^A-Za-z]*[0-9０-９]"))
    if len(failed):
        values.scatter(failed, _plain_numbers(_undressed(cells.gather(failed), decimal)))
    return values


def _plain_numbers(cells: pl.Series) -> pl.Series:
    """Only the numbers that are written as programs write them, which is much quicker."""
    values = cells.cast(pl.Float64, strict=False)
    if values.has_nulls():
        values = values.fill_null(float("nan"))
    infinite = values.is_infinite()
    return values.set(infinite, float("nan")) if infinite.any() else values


def are_numbers(cells: pl.Series) -> pl.Series:
    """Which cells hold a number under one decimal mark or the other."""
    numbers = parse_numbers(cells, ".").is_not_nan()
    others = (~numbers).arg_true()
    return numbers.scatter(others, parse_numbers(cells.gather(others), ",").is_not_nan()) if len(others) else numbers


def shared_ending(cells: pl.Series) -> str:
    """What a column's numbers are all written with: "/20" of 17/20, or "cm" of 150 cm. "" if they differ."""
    parts = cells.str.extract_groups(ending_pattern()).struct.unnest().drop_nulls()
    if parts.height < 2:
        return ""
    endings = parts["ending"].str.replace_all(r"\s|[.,]0+$", "")
    ending: str = endings.mode().min()  # type: ignore[assignment]
    fitting = endings == ending
    if ending.startswith("/"):  # a mark is within its full marks, as a day or a blood pressure need not be
        fitting &= parse_numbers(parts["number"].str.replace(",", ".")) <= float(ending[1:])
    return ending if fitting.sum() >= _NEARLY_ALL * len(fitting) else ""


def without_ending(cells: pl.Series, ending: str) -> pl.Series:
    if not ending:
        return cells
    return cells.str.replace(rf"(\d)\s*{ending.replace('/', '/ *')}(?:[.,]0+)?\s*$", "$1")


def without_shared_ending(cells: pl.Series) -> pl.Series:
    return without_ending(cells, shared_ending(cells))


@cache
def ending_pattern() -> str:
    # A lone capital is more often a class, such as 7M.
    measures = "|".join(unit if len(unit) == 1 else f"(?i:{unit})" for unit in words("other", "measures").listed)
    return rf"^\s*(?<number>-?\d[\d.,]*)\s*(?<ending>/ *[1-9]\d{{0,2}}(?:[.,]0+)?|{measures})\s*$"


def spell_number(value: float, decimal: str = ".") -> str:
    """The shortest cell that reads back as `value`."""
    return repr(float(value)).removesuffix(".0").replace(".", decimal)


def missing_kind(cell: str) -> str | None:
    """What a mark for no value means: "blank", "absent", "deferred", "excused" or "other". None for any other cell."""
    mark = fold(cell)
    if not mark:
        return "blank"
    unexplained = mark.partition("(")[0].strip()  # as in "absent (ill)"
    return missing_marks().get(mark.strip("()[] ")) or missing_marks().get(unexplained or mark)


def shares_done(cells: pl.Series) -> pl.Series:
    """1 for "complete", 0 for "incomplete", and NaN for any other cell."""
    said = cells.str.strip_chars().str.to_lowercase()
    worded = said.filter(said.str.contains(r"^\D+$")).unique()
    shares = {word: float(_is_done(word)) for word in worded if _is_done(word) or words("marks", "not_done").are(word)}
    return said.replace_strict(shares, default=float("nan"), return_dtype=pl.Float64)


def are_done_or_not(cells: pl.Series) -> bool:
    """Whether work was marked complete or incomplete. Among numbers alone, "incomplete" means no mark yet."""
    return any(map(_is_done, set(cells.to_list())))


def _is_done(cell: str) -> bool:
    return cell[:1].isalpha() and words("marks", "done").are(cell)


def _undressed(cells: pl.Series, decimal: str) -> pl.Series:
    """Each cell as a plain number, or null."""
    text = (
        pl.first()
        .str.replace_all("[²³¹⁰-₉]", "^")
        .str.normalize("NFKC")
        .str.replace_many(["−", "–", "’", "。", "\u200b", "\u200e", "\ufeff"], ["-", "-", "'", ".", "", "", ""])
        .str.strip_chars()
        .str.strip_chars_end(";")  # which a spreadsheet adds to the lines of a comma file that it took for one column
        .str.replace(r"""^'?="\s*(.*?)\s*"$""", "$1")  # how some programs keep Excel from reformatting a cell
        .str.replace(r"^\((.*[\d][.,]\d.*|.*[$€£¥].*)\)$", "-$1")
        .str.replace(r"^(.*\d[.,]\d+)-$", "-$1")
        .str.replace(r"(\d)[.,]-+", "$1")
    )
    tidy = cells.to_frame().select(text)
    plain = pl.first().str.replace_all(rf"[^0-9eE+\-{decimal}]", "").str.replace(",", ".", literal=True)
    return tidy.select(pl.when(pl.first().str.contains(_number_pattern(decimal))).then(plain)).to_series()


@cache
def _number_pattern(decimal: str) -> str:
    other = "," if decimal == "." else r"\."
    grouped = "|".join(rf"[1-9][0-9]{{0,2}}(?:{mark}[0-9]{{3}})+" for mark in (other, " ", "'"))
    lakhs = r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}" if decimal == "." else ""
    digits = rf"(?:(?:[0-9]+|{grouped}{lakhs})(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)(?:[eE][+-]?[0-9]+)?"
    units = "|".join(map(re.escape, words("other", "units").listed))
    return rf"^'?[+-]? ?(?:[$€£¥] ?[+-]?)?{digits} ?(?i:{units})?$"
