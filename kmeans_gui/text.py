"""Words shown to people, translatable without importing Qt.

The first argument of `Text`, `tr` and `InputError` must be a string literal, so that it can be collected for
translation. It is a `str.format` template with named fields and three additions:

    {sse:num}       a number as people like to read it: 15,000 or 78.8514
    {n:row|rows}    the first word if n is 1, otherwise the second
    {names}         a list or tuple is joined with commas
"""

import math
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from string import Formatter
from typing import Any, NamedTuple

_SMALLEST_PLAIN, _LARGEST_PLAIN = 1e-4, 1e15  # beyond these, a number is written with an exponent
_MINUTE, _HOUR = 60, 3600


class Language(NamedTuple):
    code: str
    translate: Callable[[str], str]


_usual = Language("en", str)
chosen_language: ContextVar[Language] = ContextVar("language")  # for one piece of work, in place of the usual one


def use_translator(translate: Callable[[str], str], code: str = "en") -> None:
    global _usual
    _usual = Language(code, translate)


def language() -> str:
    """The code of the current one."""
    return chosen_language.get(_usual).code


class Spelt(float):
    """A number that brings its own spelling, such as "< 0.001", and keeps all its digits for a spreadsheet."""

    text: str

    def __new__(cls, value: float, text: str) -> "Spelt":
        spelt = super().__new__(cls, value)
        spelt.text = text
        return spelt


def number(value: float, digits: int = 6) -> str:
    """Round to `digits` significant digits for display, but never within the whole part."""
    if isinstance(value, Spelt):
        return value.text
    if value == 0:
        return "0"
    if not _SMALLEST_PLAIN <= abs(value) < _LARGEST_PLAIN:
        return f"{value:.{digits}g}"
    decimals = max(0, digits - 1 - math.floor(math.log10(abs(value))))
    shown = f"{value:,.{decimals}f}"
    return shown.rstrip("0").rstrip(".") if decimals else shown


class _Formatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list | tuple):
            comma = tr(", ")
            ambiguous = any(isinstance(item, str) and comma in item for item in value)  # such as "Smith, Ann"
            return (tr("; ") if ambiguous else comma).join(self.format_field(item, format_spec) for item in value)
        if format_spec == "num":
            return number(value)
        if "|" in format_spec:
            return format_spec.split("|")[0 if value == 1 else 1]
        return format(value, format_spec)


class Text:
    """A label or sentence that is put into the current language each time `str` is called on it."""

    __slots__ = ("fields", "template")

    def __init__(self, template: str, /, **fields: object) -> None:
        self.template = template
        self.fields = fields

    def __str__(self) -> str:
        words = chosen_language.get(_usual).translate(self.template)
        return _Formatter().vformat(words, (), self.fields) if "{" in words or "}" in words else words

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"


def tr(template: str, /, **fields: object) -> str:
    """`Text` in the current language, now."""
    return str(Text(template, **fields))


class InputError(ValueError):
    """Input that can't be used. The message names the cause and what to do, and is fit to show as it is."""

    def __init__(self, template: str, /, **fields: object) -> None:
        self.text = Text(template, **fields)
        super().__init__(str(self.text))

    def __str__(self) -> str:
        return str(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        # The message is already formatted, so its braces must not be read as fields again.
        return type(self), (str(self).replace("{", "{{").replace("}", "}}"),)


def prose(*sentences: object) -> str:
    """Those that are not empty, one after another. Chinese puts no space between them."""
    return (" " if language() == "en" else "").join(filter(None, map(str, sentences)))


def first_few(items: Sequence[object], most: int) -> list[object]:
    """A field for a sentence: the first items, and an ellipsis if there are more."""
    return [*items[:most], "…"] if len(items) > most else list(items)


def and_more(shown: Sequence[object], count: int) -> object:
    """A field for a sentence: the first few of `count` things, and how many more there are."""
    more = count - len(shown)
    return Text("{items} and {n:,} more", items=list(shown), n=more) if more else list(shown)


def duration(seconds: float) -> Text:
    """Roughly, in the largest unit that gives two or more."""
    if seconds < 2 * _MINUTE:
        return Text("{n} {n:second|seconds}", n=max(1, round(seconds)))
    if seconds < 2 * _HOUR:
        return Text("{n} minutes", n=round(seconds / _MINUTE))
    return Text("{n:,} hours", n=round(seconds / _HOUR))
