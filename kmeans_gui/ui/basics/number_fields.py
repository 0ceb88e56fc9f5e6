"""Fields for numbers. They take the wide digits and marks that a Chinese input method types, such as ５ and 5。5."""

from typing import Any

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit, QSpinBox

Verdict = tuple[QValidator.State, str, int]  # with the text and the cursor as they are to be

_NARROW = str.maketrans("０１２３４５６７８９。．｡，；－−＋％　", "0123456789...,;--+% ")


def narrowed(text: str) -> str:
    """One character for each, so that the cursor stays where it was."""
    return text.translate(_NARROW)


class SpinBox(QSpinBox):
    def validate(self, text: str, position: int) -> Verdict:
        return super().validate(narrowed(text), position)


class DoubleSpinBox(QDoubleSpinBox):
    def validate(self, text: str, position: int) -> Verdict:
        point = self.locale().decimalPoint()
        return super().validate(narrowed(text.replace("。", point).replace("．", point)), position)


class Narrowing(QValidator):
    """Refuses nothing: whoever reads the field says what is wrong with it."""

    def validate(self, text: str, position: int) -> Verdict:
        return QValidator.State.Acceptable, narrowed(text), position


class NumberEdit(QLineEdit):
    """For a number that may be left empty, or a list of numbers."""

    def __init__(self, *arguments: Any, **properties: Any) -> None:
        super().__init__(*arguments, **properties)
        self.setValidator(Narrowing(self))
