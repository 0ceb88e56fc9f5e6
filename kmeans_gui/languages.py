"""The program's languages, and speaking one of them without Qt, as the command line does for its files."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from kmeans_gui.paths import RESOURCES
from kmeans_gui.text import Language, chosen_language

LANGUAGES = {"en": "English", "zh_CN": "简体中文", "zh_TW": "繁體中文"}


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """On this thread alone, whatever the window's language."""
    token = chosen_language.set(Language(code, lambda template: _catalogue(code).get(template) or template))
    try:
        yield
    finally:
        chosen_language.reset(token)


@cache
def _catalogue(code: str) -> dict[str | None, str | None]:
    if code == "en":
        return {}
    from xml.etree import ElementTree

    messages = ElementTree.parse(RESOURCES / "translations" / f"{code}.ts").iter("message")
    return {message.findtext("source"): message.findtext("translation") for message in messages}
