"""The results as columns beside the table, in the current language."""

from collections.abc import Collection, Iterable, Iterator

import numpy as np
import polars as pl

from kmeans_gui.data.table import Column
from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.grades.classes import ranks_of
from kmeans_gui.grades.marks import Flaw
from kmeans_gui.grades.rounding import spell
from kmeans_gui.grades.rule import GROUPS, Grading
from kmeans_gui.grades.scores import column_of
from kmeans_gui.grades.settings import RESULTS
from kmeans_gui.grades.wording import level, total_name
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import Text, language, tr

# In their order. An export always has `result`, by which the set is known when the file is opened again.
RESULT_COLUMNS = {
    "total": Text("total"),
    "group": Text("group"),
    "result": Text("result"),
    "note": Text("note"),
    "band": Text("band"),
    "letter": Text("letter"),
    "rank": Text("rank"),
    "class_rank": Text("class_rank"),
}

_CELL = "\ue000"  # stands for the cell's text, so that a sentence is made once for a whole column
_MISSING = {
    "absent": Text("absent"),
    "deferred": Text("deferred"),
    "excused": Text("excused"),
    "blank": Text("blank"),
    "other": Text("not a mark"),
}


def available_columns(grading: Grading) -> list[str]:
    """The keys of RESULT_COLUMNS that the settings give."""
    ranks, by = grading.settings.ranks, column_of(grading.table, grading.settings.by)
    optional = {"band": grading.bands, "letter": grading.letters, "rank": ranks, "class_rank": ranks and by}
    return [key for key in RESULT_COLUMNS if optional.get(key, True)]


def result_columns(grading: Grading, chosen: Collection[str] = RESULT_COLUMNS) -> dict[str, Column]:
    """By the keys of RESULT_COLUMNS."""
    return {key: _column(grading, key) for key in available_columns(grading) if key in chosen}


def notes(grading: Grading, quote: bool = True) -> pl.Series:
    """What there is to say about each student. Unless `quote`, no cell or reason is quoted: it may hold a name."""
    parts = []
    for rows, said in _remarks(grading, quote):
        checkpoint()
        parts.append(pl.DataFrame({"row": rows, "said": said}, schema={"row": pl.Int64, "said": pl.String}))
    joined = pl.concat(parts).group_by("row").agg(pl.col("said").str.join(tr("; ")))
    return pl.repeat("", len(grading.table), eager=True).scatter(joined["row"], joined["said"])


def flaw_notes(grading: Grading, row: int) -> list[str]:
    """Of one student's cells that are not ordinary marks."""
    own = [flaw for flaw in grading.marks.flaws if row in flaw.rows[np.searchsorted(flaw.rows, row) :][:1]]
    return [_flaw_notes(grading, flaw, np.array([row]), True)[0] for flaw in own]


def _column(grading: Grading, key: str) -> Column:
    name = str(RESULT_COLUMNS[key])
    if key == "total":
        name = name if language() == "en" else str(total_name(grading.scheme))
        return _of_numbers(name, grading.shown_totals, grading.scheme.columns[0].decimal)
    if key in ("rank", "class_rank"):
        return _of_numbers(name, ranks_of(grading, within_class=key == "class_rank"))
    if bands := {"band": grading.bands, "letter": grading.letters}.get(key):
        return Column.of_text(name, _named(bands.labels, bands.names))
    if key == "note":
        return Column.of_text(name, notes(grading))
    labels, names = (grading.groups, GROUPS) if key == "group" else (grading.results, RESULTS)
    return Column.of_text(name, _named(labels, names.values()))


def _of_numbers(name: str, values: Floats, decimal: str = ".") -> Column:
    return Column(name, _spelt(values).str.replace(".", decimal, literal=True), pl.Series(values), decimal)


def _spelt(values: Floats) -> pl.Series:
    return pl.Series(values).fill_nan(None).cast(pl.String).str.strip_suffix(".0").fill_null("")


def _remarks(grading: Grading, quote: bool) -> Iterator[tuple[Ints, pl.Series]]:
    overridden = []
    for row, override in grading.overrides.items():
        was = list(RESULTS.values())[grading.by_rule[row]]
        told = Text("overridden (by the rule: {was}): {reason}", was=was, reason=override.reason)
        overridden.append(str(told) if quote else tr("overridden (by the rule: {was})", was=was))
    yield np.array(list(grading.overrides), np.int64), pl.Series(overridden, dtype=pl.String)
    for flaw in grading.marks.flaws:
        yield flaw.rows, _flaw_notes(grading, flaw, flaw.rows, quote)
    plain = [
        (np.flatnonzero(each.missed), tr("{name}: short of the minimum of {level}", name=each.name, level=shown))
        for each in grading.minimums
        for shown in [level(grading.scheme, each.level)]
    ]
    plain += zip(
        grading.moved, (tr("passes short of the pass mark"), tr("fails despite reaching the pass mark")), strict=True
    )
    for rows, said in plain:
        yield rows, pl.repeat(said, len(rows), eager=True)
    yield from _resit_remarks(grading)


def _resit_remarks(grading: Grading) -> Iterator[tuple[Ints, pl.Series]]:
    if resit := grading.scheme.resit:
        marks = resit.values()
        for who, sentence in (
            (grading.by_resit, tr("passes by the resit ({mark})", mark=_CELL)),
            (grading.falls_short(grading.resits, grading.cuts.pass_mark), tr("resit not passed ({mark})", mark=_CELL)),
            (
                np.isnan(grading.marks.resits) & ~np.isnan(marks),
                tr("the resit mark {mark} is out of range", mark=_CELL),
            ),
        ):
            yield np.flatnonzero(who), _filled(sentence, _spelt(marks[who]))


def _flaw_notes(grading: Grading, flaw: Flaw, rows: Ints, quote: bool) -> pl.Series:
    cells = grading.scheme.columns[flaw.score].cells.gather(rows).str.strip_chars()
    plain, quoting = (_filled(str(_flaw_text(grading, flaw, each)), cells) for each in (False, quote))
    says_no_more = cells.str.to_lowercase().is_in(["", *map(str, _MISSING.values())])
    return plain.zip_with(says_no_more, quoting)


def _flaw_text(grading: Grading, flaw: Flaw, quote: bool) -> Text:
    scheme = grading.scheme
    column, full = scheme.short_names[flaw.score], spell(scheme.full_marks[flaw.score])
    if flaw.kind == "under":
        return Text("{column}: {mark} is under 0", column=column, mark=_CELL)
    if flaw.kind == "over":
        return Text("{column}: {mark} is over the full marks of {full}", column=column, mark=_CELL, full=full)
    what = Text("{kind} ({cell})", kind=_MISSING[flaw.kind], cell=_CELL) if quote else _MISSING[flaw.kind]
    if flaw.choice == "zero":
        mark = full if scheme.lower_is_better else 0
        return Text("{column}: {what}, counted as {mark}", column=column, what=what, mark=mark)
    if flaw.choice == "rest":
        return Text("{column}: {what}, left out of the total", column=column, what=what)
    if flaw.choice == "resit":
        return Text("{column}: {what}, filled by the resit", column=column, what=what)
    return Text("{column}: {what}", column=column, what=what)


def _filled(sentence: str, cells: pl.Series) -> pl.Series:
    before, quoted, after = sentence.partition(_CELL)
    return before + cells + after if quoted else pl.repeat(before, len(cells), eager=True)


def _named(labels: Labels, names: Iterable[object]) -> pl.Series:
    """Empty where the label is negative."""
    return pl.Series(["", *map(str, names)]).gather(np.maximum(labels + 1, 0))
