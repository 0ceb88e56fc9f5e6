"""Each cluster in a few words, from the columns that set it apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.analysis.differences import Contingency
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.text import Text

_NOTABLE = 0.4  # standard deviations from the overall mean
_MOST_TRAITS = 3
_BRACKETS = re.compile(r"(?<=\S)(\s+\([^()]*\)|（[^（）]*）)$")  # but not those of log(x)
_MOSTLY = 0.6  # of a cluster's rows


@dataclass(frozen=True, eq=False)
class Category:
    """A column of categories, against the clusters."""

    name: str
    levels: Sequence[str]
    test: Contingency


def traits(profiles: Floats, columns: Sequence[str], categories: Sequence[Category]) -> list[list[Text]]:
    """For each cluster, in the columns' order. `profiles` are its means, in standard deviations from the overall."""
    scores = np.nan_to_num(np.hstack([profiles, *(_leaning(each.test)[:, None] for each in categories)]))
    strongest = np.sort(np.argsort(-np.abs(scores), axis=1, kind="stable")[:, :_MOST_TRAITS], axis=1)
    chosen = [own[np.abs(score[own]) >= _NOTABLE].tolist() for score, own in zip(scores, strongest, strict=True)]
    alike = defaultdict(list)
    for label, own in enumerate(chosen):
        alike[tuple((column, scores[label, column] > 0) for column in own)].append(label)
    very = set()  # tells apart clusters that would have the same words
    for key, labels in alike.items():
        if key and len(labels) > 1:
            column = max((column for column, _ in key), key=lambda column: np.ptp(scores[labels, column]))
            very.add((labels[int(np.abs(scores[labels, column]).argmax())], column))

    names = _without_units(columns)

    def words(label: int, column: int) -> Text:
        if column >= len(columns):
            category = categories[column - len(columns)]
            level = category.levels[int(category.test.counts[label].argmax())]
            return Text("{column} mostly {level}", column=category.name, level=level)
        name, high = names[column], scores[label, column] > 0
        if (label, column) in very:
            return Text("very high {column}", column=name) if high else Text("very low {column}", column=name)
        return Text("high {column}", column=name) if high else Text("low {column}", column=name)

    return [[words(label, column) for column in own] for label, own in enumerate(chosen)]


def _without_units(columns: Sequence[str]) -> list[str]:
    """Income (k$) becomes Income, unless the brackets are all that tells it from another column."""
    short = [_BRACKETS.sub("", name) for name in columns]
    counts = Counter(short)
    return [bare if counts[bare] == 1 else name for bare, name in zip(short, columns, strict=True)]


def _leaning(test: Contingency) -> Floats:
    """How far each cluster's commonest category is above its overall share, in standard deviations."""
    if not test.counts.any():
        return np.zeros(len(test.counts))
    own = np.nan_to_num(test.shares).max(axis=1)
    overall = (test.counts.sum(axis=0) / test.counts.sum())[test.counts.argmax(axis=1)]
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.where((own >= _MOSTLY) & (own > overall), (own - overall) / np.sqrt(overall * (1 - overall)), 0)
