"""Changes to the parts and weights of a scheme, and what to suggest for them."""

import math
import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from kmeans_gui.data.table import Column, Table
from kmeans_gui.files.layout.full_marks import bare_name
from kmeans_gui.grades.scheme import has_own_weights, parts_of
from kmeans_gui.grades.scores import full_marks_of, header_weight, score_columns, suggest_full_marks
from kmeans_gui.grades.settings import GradeSettings, Part

Weights = Mapping[Part, float | None]  # by the parts that `parts_of` gives


def weights_in_force(table: Table, settings: GradeSettings) -> Weights:
    """The teacher's, or the headers', or else the full marks. None where one is lacking."""
    parts = parts_of(table, settings)
    if has_own_weights(table, settings):
        return {part: part.weight for part in parts}
    columns = score_columns(table, settings)
    by_score = {column.key: header_weight(column.name) for column in columns}
    if not (settings.header_weights and any(by_score.values())):
        by_score = {column.key: _plain_weight(column, settings) for column in columns}
    own = {part: [by_score[key] for key in part.columns] for part in parts}
    return {part: None if None in each else math.fsum(filter(None, each)) for part, each in own.items()}


def suggested_weights(table: Table, settings: GradeSettings) -> Weights:
    """Those that are lacking share what is left of 100. All are then brought to 100."""
    weights = weights_in_force(table, settings)
    left = max(100 - sum(filter(None, weights.values())), 0)
    lacking = list(weights.values()).count(None)
    filled = {part: left / lacking if weight is None else weight for part, weight in weights.items()}
    return {part: 100 * weight / sum(filled.values()) for part, weight in filled.items()}


def with_weights(settings: GradeSettings, weights: Weights) -> GradeSettings:
    by_name = {(part.name, key): weight for part, weight in weights.items() for key in part.columns}
    parts = tuple(
        replace(
            part, weight=next((by_name[part.name, key] for key in part.columns if (part.name, key) in by_name), None)
        )
        for part in settings.parts
    )
    grouped = {key for part in parts for key in part.columns}
    loose = {key: weight for (_, key), weight in by_name.items() if key not in grouped and weight is not None}
    return replace(settings, parts=parts, weights=loose)


def with_scores(settings: GradeSettings, keys: Collection[int]) -> GradeSettings:
    """A score that is no longer chosen leaves its part too."""
    parts = (replace(part, columns=tuple(key for key in part.columns if key in keys)) for part in settings.parts)
    return replace(settings, columns=tuple(sorted(keys)), parts=tuple(part for part in parts if part.columns))


def with_part(table: Table, settings: GradeSettings, name: str, keys: Collection[int], old: str = "") -> GradeSettings:
    """Makes a part of these scores, in place of the one named `old`. With no scores, only takes that one apart.

    Typed weights go with the scores: a new part has their sum, and those that leave for no part have none yet.
    """
    settings = with_scores(settings, [column.key for column in score_columns(table, settings)])
    before = next((part for part in settings.parts if part.name == old), None)
    typed = [settings.weights[key] for key in keys if key in settings.weights]
    others = (
        replace(part, columns=tuple(key for key in part.columns if key not in keys))
        for part in settings.parts
        if part is not before
    )
    parts = [part for part in others if part.columns]
    if keys:
        blank = Part(name, (), math.fsum(typed) if typed else None)
        parts.append(replace(before or blank, name=name, columns=tuple(keys)))
    weights = {key: weight for key, weight in settings.weights.items() if key not in keys}
    return replace(settings, parts=tuple(parts), weights=weights)


def suggested_parts(table: Table, settings: GradeSettings) -> dict[str, list[int]]:
    """Scores whose names differ only by a number, such as HW 1 and HW 2, unless they are all the scores."""
    columns, grouped = score_columns(table, settings), {key for part in settings.parts for key in part.columns}
    alike: dict[str, list[int]] = {}
    for column in columns:
        if column.key not in grouped:
            alike.setdefault(re.sub(r"\d+", "", bare_name(column.name)).strip(" _-.#"), []).append(column.key)
    taken = {"", *(part.name for part in settings.parts)}
    return {name: keys for name, keys in alike.items() if 1 < len(keys) < len(columns) and name not in taken}


def _plain_weight(column: Column, settings: GradeSettings) -> float:
    return 1 if settings.lower_is_better else full_marks_of(column, settings) or suggest_full_marks(column)
