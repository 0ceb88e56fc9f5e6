"""Centres as people type them: "2,10; 5,8", or "(2, 10) (5, 8)"."""

import math
import re
import unicodedata
from collections.abc import Sequence

from kmeans_gui.data.numbers import spell_number
from kmeans_gui.text import InputError


def read_centres(text: str, columns: int) -> list[list[float]]:
    """With one column, "2, 4" is two centres."""
    if not columns:
        raise InputError("There are no points to cluster.")
    plain = unicodedata.normalize("NFKC", text).replace("。", ".").replace("−", "-").replace("、", ",")
    parts = [re.findall(r"[^,\s(\[]+", part) for part in re.split(r"[;)\]\n]", plain)]
    try:
        centres = [[float(word) for word in words] for words in parts if words]
    except ValueError:
        centres = []
    if columns == 1 and len(centres) == 1:
        centres = [[value] for value in centres[0]]
    if not centres or not all(len(centre) == columns and all(map(math.isfinite, centre)) for centre in centres):
        raise InputError(
            "Give each centre as {n} {n:number|numbers}, one for each column, "
            "with a semicolon between centres: {example}",
            n=columns,
            example=spell_centres([[first + column for column in range(min(columns, 4))] for first in (1, 5)]),
        )
    return centres


def spell_centres(centres: Sequence[Sequence[float]]) -> str:
    return "; ".join(", ".join(spell_number(float(value)) for value in centre) for centre in centres)
