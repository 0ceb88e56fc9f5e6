"""The `grades` subcommand's options for the rule, and the settings that they make."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kmeans_gui.cli.common import comma_separated
from kmeans_gui.cli.printing import note
from kmeans_gui.grades.settings import BAND_COUNTS, DETAILS, GAP_CHOICES, GAP_KINDS, GradeSettings, Part, band_names
from kmeans_gui.text import InputError

if TYPE_CHECKING:
    from kmeans_gui.data.table import Column, Table

Values = list[float] | dict[str, float]

_PLAIN_OPTIONS = ("pass_mark", "leeway", "decimals", "resit_cap", "letters", "margin", "excellence")
_SWITCHES = ("bonus", "lower_is_better", "ranks")
_LEVELS = {"pass_mark": "--pass-mark", "resit_cap": "--resit-cap", "excellence": "--excellence"}


class _Fraction(float):
    """Between 0 and 1 with no per cent sign: as a percentage it would pass everybody."""


def add_rule_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the rule", "levels are in per cent, unless lower is better").add_argument
    add("--full-marks", metavar="500,400", type=_values, help="for each score, one value for all, or as NAME=N")
    add("--part", metavar="NAME=A,B", type=_part, action="append", help="a named set of scores; may be repeated")
    add("--weights", metavar="40,60", type=_values, help="or as NAME=N (default: the headers', else the full marks)")
    add("--drop-lowest", metavar="PART=1", type=_named, action="append", help="leave out a part's worst scores")
    add("--round", metavar="0", dest="decimals", type=int, help="round the total to so many decimals, half up")
    add("--pass-mark", metavar="60", type=_level, help="the total that passes")
    add("--minimum", metavar="NAME=50", type=_named, action="append", help="what a pass needs in a score or part")
    add("--resit", metavar="COLUMN", help="the resit marks, which stand for the whole course")
    add("--resit-full-marks", metavar="100", type=_number, help="what the resit is out of")
    add("--resit-cap", metavar="60", type=_level, help="the best total that a resit gives (default: the pass mark)")
    add("--letters", metavar="A=90,B=80", type=_named, help="letters, each with the worst total that earns it")
    add("--lower-is-better", action="store_true", help="totals and levels are then in the scale's own units")
    add("--bonus", action="store_true", help="count marks over the full marks as they are")
    add("--scheme", metavar="OLD.kmeans", type=Path, help="take the grade settings of another project")
    gaps = parser.add_argument_group(
        "missing marks", "each makes the student incomplete (the default), counts as zero, or leaves the rest to total"
    )
    for kind in GAP_KINDS:
        gaps.add_argument(f"--{kind}", choices=GAP_CHOICES)
    add = parser.add_argument_group("findings").add_argument
    add("--adopt", action="store_true", help="let the class's own cut decide, in place of the pass mark")
    add("--leeway", metavar="0", type=_number, help="let the class's cut decide, down to so far under the pass mark")
    add("--bands", metavar="N|X,Y,Z", type=_bands, help="add 3 to 5 tiers: how many, or their names, best first")
    add("--by", metavar="COLUMN", help="compare the classes that this column names")
    add("--ranks", action="store_true", help="add each student's rank")
    add("--borderline", metavar="3", dest="margin", type=_number, help="how near the line a borderline total is")
    add("--excellence", metavar="85", type=_level, help="the mark of excellence")


def settings_of(arguments: Namespace, table: "Table", saved: GradeSettings) -> GradeSettings:
    """The options take the place of what a project has saved, one by one."""
    from kmeans_gui.grades.scores import score_columns

    settings = _borrowed(arguments.scheme, table, saved) if arguments.scheme else saved
    settings = _with_columns(arguments, table, replace(settings, **_plain_changes(arguments, settings)))
    _refuse_fractions(arguments, settings)
    scores = score_columns(table, settings)
    if arguments.columns:  # lists of values follow the order in which the scores were named
        named = [column.key for column in _columns(table, arguments.columns)]
        scores.sort(key=lambda column: [*named, column.key].index(column.key))
    settings = _with_full_marks(arguments, table, settings, scores)
    if arguments.weights is not None:
        settings = _with_weights(arguments.weights, table, settings, scores)
    for name, count in _merged(arguments.drop_lowest).items():
        if count % 1 or not (part := _part_named(settings, name)):
            raise InputError("--drop-lowest takes a --part and a whole number, such as Homework=1.")
        settings = _with_part(settings, replace(part, drop=int(count)))
    for name, level in _merged(arguments.minimum).items():
        if part := _part_named(settings, name):
            settings = _with_part(settings, replace(part, minimum=level))
        else:
            settings = replace(settings, minimums={**settings.minimums, _score(table, scores, name).key: level})
    return settings


def _borrowed(path: Path, table: "Table", saved: GradeSettings) -> GradeSettings:
    from kmeans_gui.grades.borrowing import KeptScheme

    scheme = KeptScheme.from_project(path)
    settings = scheme.applied_to(table, saved)
    if unknown := scheme.unknown(table):
        note(f"Not in the scheme, so not counted unless --columns names them: {', '.join(unknown)}.")
    return settings


def _plain_changes(arguments: Namespace, settings: GradeSettings) -> dict[str, Any]:
    def given(names: Sequence[str] | Mapping[str, object]) -> dict[str, Any]:
        values = {name: getattr(arguments, name, None) for name in names}
        return {name: value for name, value in values.items() if value is not None and value is not False}

    changes = given((*_PLAIN_OPTIONS, *_SWITCHES))
    changes |= {"gaps": {**settings.gaps, **given(GAP_KINDS)}, "details": {**settings.details, **given(DETAILS)}}
    if arguments.bands:
        changes["bands"] = band_names(arguments.bands) if isinstance(arguments.bands, int) else arguments.bands
    if "pass_mark" in changes or "leeway" in changes:  # or they would decide nothing
        changes["adopted_cut"] = None
    return changes


def _refuse_fractions(arguments: Namespace, settings: GradeSettings) -> None:
    levels = [(option, getattr(arguments, name)) for name, option in _LEVELS.items()]
    levels += [("--minimum", level) for level in _merged(arguments.minimum).values()]
    levels += [("--letters", level) for level in (arguments.letters or {}).values()]
    for option, level in levels:
        if isinstance(level, _Fraction) and not settings.lower_is_better:
            raise InputError(
                "{option} is in per cent: write {meant:g}, or {level:g}% if that is meant.",
                option=option,
                meant=100 * level,
                level=level,
            )


def _with_columns(arguments: Namespace, table: "Table", settings: GradeSettings) -> GradeSettings:
    changes: dict[str, Any] = {}
    if arguments.columns:
        keys = tuple(column.key for column in _columns(table, arguments.columns))
        if len(set(keys)) < len(keys):
            raise InputError("--columns names a column twice.")
        parts = (replace(part, columns=tuple(key for key in part.columns if key in keys)) for part in settings.parts)
        changes |= {"columns": keys, "parts": tuple(part for part in parts if part.columns)}
    if arguments.part:
        changes["parts"] = tuple(
            Part(name, tuple(column.key for column in _columns(table, names))) for name, names in arguments.part
        )
    if arguments.resit:
        changes["resit"] = _columns(table, [arguments.resit])[0].key
    if arguments.by:
        changes["by"] = _columns(table, [arguments.by])[0].key
    elif str(arguments.sheet).lower() == "all" and settings.by is None:
        changes["by"] = next((column.key for column in table.columns if column.name == "sheet"), None)
    return replace(settings, **changes)


def _with_full_marks(
    arguments: Namespace, table: "Table", settings: GradeSettings, scores: "Sequence[Column]"
) -> GradeSettings:
    from kmeans_gui.grades.scores import column_of

    given, resit, marks = arguments.full_marks, column_of(table, settings.resit), dict(settings.full_marks)
    if isinstance(given, dict):
        marks |= {_columns(table, [name])[0].key: value for name, value in given.items()}
    elif given and len(given) == 1:
        marks |= {column.key: given[0] for column in (*scores, *([resit] if resit and not resit.full_marks else []))}
    elif given and scores:
        _check_count("--full-marks", given, [column.name for column in scores])
        marks |= {column.key: value for column, value in zip(scores, given, strict=True)}
    if resit and arguments.resit_full_marks is not None:
        marks[resit.key] = arguments.resit_full_marks
    return replace(settings, full_marks=marks)


def _with_weights(given: Values, table: "Table", settings: GradeSettings, scores: "Sequence[Column]") -> GradeSettings:
    if isinstance(given, list):
        owners = {key: part.name for part in settings.parts for key in part.columns}
        names = list(dict.fromkeys(owners.get(column.key, column.name) for column in scores))
        if [name for name in names if name in owners.values()] != [part.name for part in settings.parts]:
            raise InputError("The parts are not in the order of the scores, so give --weights as NAME=N.")
        _check_count("--weights", given, names)
        given = dict(zip(names, given, strict=True))
    settings = replace(settings, weights={}, parts=tuple(replace(part, weight=None) for part in settings.parts))
    for name, weight in given.items():
        if part := _part_named(settings, name):
            settings = _with_part(settings, replace(part, weight=weight))
            continue
        key = _score(table, scores, name).key
        if owner := next((part for part in settings.parts if key in part.columns), None):
            raise InputError("{name} is in the part {part}. Give the part a weight.", name=name, part=owner.name)
        settings = replace(settings, weights={**settings.weights, key: weight})
    return settings


def _check_count(option: str, values: Sequence[float], names: Sequence[str]) -> None:
    if names and len(values) != len(names):
        raise InputError(
            "{option} has {given} {given:value|values}, but there {n:is|are} {n} {n:score|scores}: {names}.",
            option=option,
            given=len(values),
            n=len(names),
            names=names,
        )


def _columns(table: "Table", names: Sequence[str]) -> "list[Column]":
    from kmeans_gui.files.layout.columns import listed_columns

    return [table.columns[index] for index in listed_columns(table, tuple(names))]


def _score(table: "Table", scores: "Sequence[Column]", name: str) -> "Column":
    column = _columns(table, [name])[0]
    if column not in scores:
        raise InputError("{name} is not one of the scores: {names}.", name=name, names=[each.name for each in scores])
    return column


def _part_named(settings: GradeSettings, name: str) -> Part | None:
    return next((part for part in settings.parts if part.name.casefold() == name.casefold()), None)


def _with_part(settings: GradeSettings, changed: Part) -> GradeSettings:
    return replace(settings, parts=tuple(changed if part.name == changed.name else part for part in settings.parts))


def _merged(repeated: Sequence[Mapping[str, float]] | None) -> dict[str, float]:
    return {name: value for values in repeated or () for name, value in values.items()}


def _items(text: str) -> list[str]:
    return [item.strip() for item in comma_separated(text.replace("＝", "="))]


def _number(text: str) -> float:
    try:
        return float(text.strip().removesuffix("%"))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a number") from None


def _level(text: str) -> float:
    value = _number(text)
    return _Fraction(value) if 0 < value < 1 and "%" not in text else value


def _named(text: str) -> dict[str, float]:
    pairs = [item.rpartition("=") for item in _items(text)]
    values = {name.strip(): _level(value) for name, _, value in pairs if name.strip()}
    if len(values) < len(pairs):
        raise ArgumentTypeError("give each name once, with its value, as in Exam=50")
    return values


def _values(text: str) -> Values:
    return _named(text) if "=" in "".join(_items(text)) else [_number(item) for item in _items(text)]


def _part(text: str) -> tuple[str, list[str]]:
    name, _, scores = text.replace("＝", "=").partition("=")
    if not name.strip() or not all(_items(scores)):
        raise ArgumentTypeError('give a name and its scores, as in "Homework=HW 1,HW 2"')
    return name.strip(), _items(scores)


def _bands(text: str) -> int | tuple[str, ...]:
    if text in map(str, BAND_COUNTS):
        return int(text)
    if len(names := tuple(_items(text))) not in BAND_COUNTS:
        raise ArgumentTypeError("give 3, 4 or 5, or that many names")
    return names
