"""The grade settings of the open document, and undoable changes to them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from kmeans_gui.grades.scores import doubtful_scores, has_own_columns, score_columns
from kmeans_gui.grades.settings import GradeSettings
from kmeans_gui.ui.work.state import State


class Editor:
    def __init__(self, state: State) -> None:
        self.state = state
        self._saved: Mapping[str, Any] | None = None
        self._settings = GradeSettings()

    @property
    def settings(self) -> GradeSettings:
        saved = self.state.document.grades
        if saved is not self._saved:
            self._settings, self._saved = GradeSettings.from_json(saved), saved
        return self._settings

    def change(self, label: str, **changes: Any) -> None:
        """Raises InputError, and changes nothing, if a value is not allowed."""
        self.apply(label, replace(self.settings, **changes))

    def apply(self, label: str, settings: GradeSettings, gesture: object = None) -> None:
        if settings == self.settings:
            return
        # From the first decision on, the scores no longer follow the columns that are chosen for clustering.
        table = self.state.table
        if len(table) and not has_own_columns(table, settings) and not doubtful_scores(table, settings):
            keys = tuple(column.key for column in score_columns(table, settings))
            settings = replace(settings, columns=keys)
        self.state.change(label, replace(self.state.document, grades=settings.to_json()), gesture)


def with_entry(values: Mapping[int, float], key: int | None, value: float | None) -> dict[int, float]:
    """A value of None takes the column's entry out."""
    others = {other: each for other, each in values.items() if other != key}
    return others if key is None or value is None else others | {key: value}
