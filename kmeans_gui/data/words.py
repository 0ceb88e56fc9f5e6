"""The words that mark ids, totals, absences and footers, from resources/words.toml."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache

from kmeans_gui.paths import RESOURCES

_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
_LONGEST = 300  # a longer text is judged by its beginning


def fold(text: str) -> str:
    """Without the differences that don't matter: letter case, width, accents, spacing and a closing stop."""
    letters = re.sub("[\u0300-\u036f\u200b\ufeff]", "", unicodedata.normalize("NFKD", text)).casefold()
    spaced = re.sub(f"(?<=[{_IDEOGRAPHS}]) (?=[{_IDEOGRAPHS}])", "", " ".join(letters.split()))
    return spaced.rstrip(". ") or spaced


@lru_cache(maxsize=32_768)
def _spaced(text: str) -> str:
    """Each word, number and ideograph between spaces, so that a phrase is found by a plain search."""
    parted = re.sub("(?<=[a-z])(?=[A-Z])", " ", text[:_LONGEST])
    words = re.findall(rf"[{_IDEOGRAPHS}#%]|\d+|[^\W\d_{_IDEOGRAPHS}]+", fold(parted).replace("°", "o"))
    return f" {' '.join(words)} "


class Words:
    """One of the lists, such as `Words("columns", "id")`."""

    def __init__(self, section: str, name: str) -> None:
        self.listed = _listed(section, name)
        self._phrases = tuple(sorted(map(_spaced, self.listed), key=len, reverse=True))
        self._first_words = frozenset(word for phrase in self._phrases for word in phrase.split()[:1])

    def are(self, text: str) -> bool:
        return _spaced(text) in self._phrases

    def begin(self, text: str) -> bool:
        return _spaced(text).startswith(self._phrases)

    def end(self, text: str) -> bool:
        return _spaced(text).endswith(self._phrases)

    def occur_in(self, text: str) -> bool:
        spaced = _spaced(text)
        return not self._first_words.isdisjoint(spaced.split()) and any(map(spaced.__contains__, self._phrases))

    def make_up(self, text: str) -> bool:
        """Whether the text is these words and nothing that alters them, as "Class average (n = 30)" is an average."""
        if not self.occur_in(text):
            return False
        rest = _spaced(text)
        for phrase in (*self._phrases, *words("other", "filler")._phrases):
            rest = rest.replace(phrase, " ")
        return not any(map(str.isalpha, rest))


@cache
def words(section: str, name: str) -> Words:
    return Words(section, name)


@cache
def missing_marks() -> dict[str, str]:
    """The kind of each mark that stands for no value."""
    return {word: kind for kind in _lists()["missing"] for word in _listed("missing", kind)}


def _listed(section: str, name: str) -> list[str]:
    return [fold(word) for word in re.split("[,\n]", _lists()[section][name])]


@cache
def _lists() -> dict[str, dict[str, str]]:
    return tomllib.loads((RESOURCES / "words.toml").read_text("utf-8"))
