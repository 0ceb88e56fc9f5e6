"""Light and dark looks, and the one colour and shape that each cluster has everywhere."""

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from kmeans_gui.engine.arrays import LEFT_OUT, NOISE

# pyqtgraph's symbols. Their count shares no factor with the colours', so 70 clusters pass before a pair repeats.
SYMBOLS = ("o", "s", "t1", "d", "t", "p", "star")

_OUTLINED = "QCheckBox", "QRadioButton", "QListWidget", "QSlider", "QLineEdit", "QAbstractSpinBox", "QToolButton"


@dataclass(frozen=True)
class Theme:
    dark: bool
    window: str
    base: str  # behind tables and plots
    text: str
    muted: str  # secondary text, axes and noise
    line: str  # borders and grids
    accent: str
    error: str
    notice: str  # behind a notice
    clusters: tuple[str, ...]  # Okabe and Ito's colours for colour-blind readers, then three of Paul Tol's

    def colour(self, label: int) -> QColor:
        if label >= 0:
            return QColor(self.clusters[label % len(self.clusters)])
        return QColor(self.muted).lighter(70 if self.dark else 150) if label == LEFT_OUT else QColor(self.muted)


class Themed(Protocol):
    """Whatever holds the theme in use."""

    theme: Theme

    @property
    def theme_changed(self) -> SignalInstance: ...


def symbol(label: int) -> str:
    return SYMBOLS[label % len(SYMBOLS)] if label >= 0 else "x" if label == NOISE else "o"


LIGHT = Theme(
    *(False, "#f3f4f6", "#ffffff", "#1c2128", "#636c76", "#d3d8de", "#0b66c3", "#b42318", "#e6f0fb"),
    ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#b8a600", "#332288", "#882255", "#6b4f2a"),
)
DARK = Theme(
    *(True, "#24282e", "#181b20", "#e6e9ed", "#9aa4af", "#3d444d", "#2f7fd6", "#ff8a80", "#1d3350"),
    ("#3d9be0", "#e69f00", "#1fbf8f", "#e08fbd", "#f0702a", "#a5dcfa", "#f0e442", "#9a8cf0", "#d9557f", "#c2a878"),
)


def apply_theme(theme: Theme) -> None:
    """A palette of our own, as a bare X server has no colour scheme to follow."""
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.window), QColor(theme.window))
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.base, (role.Base, role.ToolTipBase)),
        (theme.window, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.line, (role.Mid,)),
        (theme.accent, (role.Highlight, role.Accent)),
        ("#7db8f7" if theme.dark else theme.accent, (role.Link, role.LinkVisited)),
        ("#ffffff", (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(theme.muted)
    faded.setAlpha(160)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    if QApplication.style().objectName() != "fusion":
        QApplication.setStyle("Fusion")
    QApplication.setPalette(palette)
    # Fusion outlines a control in a darker shade of the window, which on a dark one can't be seen.
    outlined = QPalette(palette)
    outlined.setColor(role.Window, QColor("#7c8692" if theme.dark else theme.window))
    for kind in _OUTLINED:
        QApplication.setPalette(outlined, kind)  # type: ignore[arg-type]  # the stub asks for bytes
    # A drop-down list is filled with the menus' window colour, so text must stay legible on it.
    outlined.setColor(role.Window, QColor(theme.line if theme.dark else theme.window))
    QApplication.setPalette(outlined, "QMenu")  # type: ignore[arg-type]
