"""Choosing the language, and handing its Qt Linguist catalogue to the whole package."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

from kmeans_gui.languages import LANGUAGES
from kmeans_gui.paths import RESOURCES
from kmeans_gui.text import language, use_translator

CONTEXT = "kmeans_gui"
_SIMPLIFIED = ["Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC"]
_TRADITIONAL = ["Noto Sans CJK TC", "Source Han Sans TC", "Microsoft JhengHei", "PingFang TC"]

_installed: list[QTranslator] = []


def language_of(locale: QLocale) -> str:
    for tag in locale.uiLanguages():
        wanted = QLocale(tag)
        if wanted.language() in (QLocale.Language.Chinese, QLocale.Language.Cantonese):
            return "zh_TW" if wanted.script() == QLocale.Script.TraditionalHanScript else "zh_CN"
        if wanted.language() == QLocale.Language.English:
            break
    return "en"


def chinese_fonts() -> list[str]:
    """The installed ones, those for the language in use first. Left to itself, Qt may pick Japanese letter forms."""
    code = language() if language() != "en" else language_of(QLocale.system())
    wanted = [*_TRADITIONAL, *_SIMPLIFIED] if code == "zh_TW" else [*_SIMPLIFIED, *_TRADITIONAL]
    return [family for family in wanted if QFontDatabase.hasFamily(family)]


def apply_language(code: str) -> str:
    """Use a language of LANGUAGES, or for anything else the system's; return the one in use."""
    code = code if code in LANGUAGES else language_of(QLocale.system())
    _install_catalogues(code)
    font = QApplication.font()
    font.setFamilies([QFontInfo(font).family(), *chinese_fonts()[:1]])
    QApplication.setFont(font)
    return code


def _install_catalogues(code: str) -> None:
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if code == "en":
        use_translator(str)
        return
    for name, folder in (
        (f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        (code, str(RESOURCES / "translations")),
    ):
        translator = QTranslator()
        if translator.load(name, folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    use_translator(lambda template: QCoreApplication.translate(CONTEXT, template), code)
