"""Columns such as age that stand beside a block of like items. They describe the clusters, and must not make them."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from kmeans_gui.data.table import Column
from kmeans_gui.data.words import words
from kmeans_gui.files.layout.codes import Found, categories
from kmeans_gui.files.layout.evidence import Evidence, rank_correlation, stem

_FEWEST_ITEMS = 5
_MOST_LEVELS = 21  # of a rating, or of a quiz out of 20
_LEAST_SHARE = 0.6  # of the columns of numbers are in the block
_LOWEST_TOP = 3  # columns of 0 and 1 are as often unrelated facts, unless they are numbered alike
_SCALE_SLACK = 1.5  # the commonest best mark need not be the top of the scale
_MOSTLY = 0.8
_RELATED = 0.3  # rank correlation
_ROWS_TO_SHOW_A_SCALE = 100  # with fewer, an item may not have been given its highest rating
_MOST_COMPARED = 50  # items


def background(features: Sequence[Evidence], columns: Sequence[Column]) -> Found:
    """A score, or a column that rises with the block, is never background. With no block, only categories are."""
    personal = [seen for seen in features if words("columns", "no_score").are(seen.name) and not seen.is_score]
    scores = [seen for seen in features if seen.is_score]
    if len(scores) > 1 and len(scores) + len(personal) == len(features):
        yield from ((seen, "personal") for seen in personal)
        return
    items = _block(features)
    if len(items) < max(_FEWEST_ITEMS, _LEAST_SHARE * len(features)):
        yield from categories(features, columns)
        return
    ratings = np.column_stack([item.values for item in items])
    answered = np.isfinite(ratings).sum(axis=1)
    means = np.nansum(ratings, axis=1) / np.where(answered, answered, np.nan)
    top, members = max(item.highest for item in items), set(items)
    for seen in features:
        if seen in members or seen.is_score or rank_correlation(seen.values, means) >= _RELATED:
            continue
        near_the_scale = seen.lowest <= top and _fits_scale(seen, _SCALE_SLACK * top)
        if not (near_the_scale and _may_be_an_item(seen, items)):
            yield seen, "background"


def _block(features: Sequence[Evidence]) -> list[Evidence]:
    """The columns on the commonest scale, from the first that reaches its top to the last."""
    tops = Counter(seen.highest for seen in features if _is_rating(seen))
    top, count = max(tops.items(), key=lambda pair: (pair[1], pair[0]), default=(0, 0))
    if count < _FEWEST_ITEMS - 1:
        return []
    reaching = [place for place, seen in enumerate(features) if _is_rating(seen) and seen.highest == top]
    items = [seen for seen in features[reaching[0] : reaching[-1] + 1] if _fits_scale(seen, top)]
    numbered = [item for item in items if stem(item.header)]
    if len(numbered) < _MOSTLY * len(items):
        return items if top >= _LOWEST_TOP else []
    stems = {stem(item.header) for item in numbered}
    return [
        seen
        for seen in features
        if stem(seen.header) in stems or (stem(seen.header) and _fits_scale(seen, _SCALE_SLACK * top))
    ]


def _is_rating(seen: Evidence) -> bool:
    return seen.whole and len(seen.levels) <= _MOST_LEVELS


def _fits_scale(seen: Evidence, top: float) -> bool:
    return _is_rating(seen) and seen.highest <= top


def _may_be_an_item(seen: Evidence, items: Sequence[Evidence]) -> bool:
    """It may be worded the other way round, or have too few answers to show its scale."""
    named_alike = bool(stem(seen.header)) == bool(stem(items[0].header))
    if named_alike and len(seen.known) < _ROWS_TO_SHOW_A_SCALE and len(seen.levels) > 2:
        return True
    return any(abs(rank_correlation(seen.values, item.values)) >= _RELATED for item in items[:_MOST_COMPARED])
