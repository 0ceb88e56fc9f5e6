"""The cells of SPSS and Stata files, whose numbers may have labels and may stand for no value."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import polars as pl
import pyreadstat

from kmeans_gui.files.formats.declared import Variable, declared_grid, spelt
from kmeans_gui.files.formats.grid import Declared, Grid
from kmeans_gui.files.limits import check_cells
from kmeans_gui.files.options import Ambiguous, ReadOptions
from kmeans_gui.text import InputError, Text

Labels = Mapping[str, str]  # by the value as it is spelt in a cell

_STATA_DATE = re.compile("%-?[td]")
_FEWEST_STEPS = 3  # of a rating
_FEWEST_UNDECLARED_STEPS = 4  # of one that only its labels show: three are as often the answers to "gender"


def labelled_grid(path: Path, is_spss: bool, options: ReadOptions) -> Grid:
    values, about = _read(path, is_spss, options.encoding)
    labels = {name: _spelt_labels(own) for name, own in about.variable_value_labels.items()}
    uses = Counter(tuple(own.items()) for own in labels.values())
    variables: list[Variable] = []
    for name in about.column_names:
        own = labels.get(name, {})
        stored_as = about.readstat_variable_types[name]
        if is_spss or stored_as == "string":
            column, missing = _split_by_ranges(values.pop(name), about.missing_ranges.get(name, []))
        else:
            column, missing = _split_by_letters(values.pop(name))
        if _STATA_DATE.match(about.original_variable_types[name] or ""):  # a count of days or months since 1960
            variables.append(Variable(name, spelt(column), Declared("category")))
            continue
        if stored_as == "float":  # or 0.1 would be spelt 0.10000000149011612
            column = column.cast(pl.Float32)
        is_shared = uses[tuple(own.items())] > 1
        variables += _variables(name, column, missing, own, about.variable_measure.get(name), is_shared)
    rated = [each.name for each in variables if each.declared.kind == "rating"]
    notice = Text("{n:,} labelled {n:item is|items are} read as numbers, such as {name}.", n=len(rated), name=rated[:1])
    return declared_grid(variables, options, [notice] if rated else [])


def _read(path: Path, is_spss: bool, encoding: str | None) -> tuple[dict[str, list[Any]], Any]:
    read = pyreadstat.read_sav if is_spss else pyreadstat.read_dta
    try:
        with path.open("rb") as raw:
            _, about = read(raw, metadataonly=True, encoding=encoding, output_format="dict")
            check_cells(about.number_rows or 0, about.number_columns)
            raw.seek(0)
            values, about = read(raw, user_missing=True, encoding=encoding, output_format="dict")
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError, OverflowError) as error:
        if isinstance(error, UnicodeError) or "encoding" in str(error) or "character set" in str(error):
            raise Ambiguous("Its text is not in the encoding expected. Choose one.", option="encoding") from error
        raise InputError("It is damaged or cut short. Save or download it again.") from error
    return values, about


def _spelt_labels(labels: Mapping[object, str]) -> Labels:
    return {value if isinstance(value, str) else repr(value).removesuffix(".0"): text for value, text in labels.items()}


def _split_by_letters(values: list[Any]) -> tuple[pl.Series, pl.Series]:
    """The values that count, and the letters that Stata has for missing ones; each null elsewhere."""
    if str not in set(map(type, values)):
        return _split_by_ranges(values, ())
    letters = pl.Series(values=[value if isinstance(value, str) else None for value in values], dtype=pl.String)
    numbers = pl.Series(values=[None if isinstance(value, str) else value for value in values], dtype=pl.Float64)
    return numbers, letters


def _split_by_ranges(values: list[Any], ranges: Sequence[Mapping[str, Any]]) -> tuple[pl.Series, pl.Series]:
    """The values that count, and the cells of those that the file declares to be missing; each null elsewhere."""
    column = pl.Series(values=values, strict=False)
    missing = pl.repeat(False, len(column), eager=True)
    for each in ranges if column.dtype.is_numeric() or column.dtype == pl.String else ():
        missing |= column.is_between(pl.lit(each["lo"]), pl.lit(each["hi"])).fill_null(False)
    rows = missing.arg_true()
    cells = pl.repeat(None, len(column), dtype=pl.String, eager=True).scatter(rows, spelt(column.gather(rows)))
    return column.set(missing, None) if len(rows) else column, cells


def _variables(
    name: str, values: pl.Series, missing: pl.Series, labels: Labels, measure: str | None, is_shared: bool
) -> Iterator[Variable]:
    """A category has its labels in its cells, and a rating its numbers. What may be either becomes both."""
    marks = {code: f"n/a ({code} {labels.get(code, '')}".strip() + ")" for code in missing.drop_nulls().unique()}
    codes = spelt(values)
    if marks:
        codes = missing.replace(marks).zip_with(missing.is_not_null(), codes)
    present = set(codes.unique()) - {"", *marks.values()} if labels else set()
    if not present or not present <= labels.keys():  # such as ages with one label, or a scale with its ends labelled
        yield Variable(name, codes, Declared("number" if values.dtype.is_numeric() else "text"))
        return
    steps = _steps(labels, present) if values.dtype.is_numeric() else []
    is_long = len(steps) >= _FEWEST_UNDECLARED_STEPS
    is_ordered = measure == "ordinal" or is_shared or (is_long and (measure == "scale" or _are_graded(steps)))
    if len(steps) >= _FEWEST_STEPS and is_ordered:
        yield Variable(name, codes, Declared("rating"))
        return
    yield Variable(name, codes.replace(labels), Declared("category"))
    if is_long:
        yield Variable(f"{name}_code", codes, Declared("category"))


def _steps(labels: Labels, present: set[str]) -> list[str]:
    """The labels of the unbroken run of whole numbers that holds every value present. Empty if there is none."""
    whole = {int(code) for code in labels if code.removeprefix("-").isdecimal()}
    if not present <= set(map(str, whole)):
        return []
    low = high = min(map(int, present))
    while low - 1 in whole:
        low -= 1
    while high + 1 in whole:
        high += 1
    return [labels[str(code)] for code in range(low, high + 1)] if high >= max(map(int, present)) else []


def _are_graded(labels: Sequence[str]) -> bool:
    """Whether most labels are part of another or hold one, as "agree" and "strongly agree" do, in any language."""
    folded = [label.casefold() for label in labels]
    related = [one for one in folded if any(one != other and (one in other or other in one) for other in folded)]
    return len(related) > len(labels) / 2
