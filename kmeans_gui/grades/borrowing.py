"""Taking one class's scheme to another, by the names of the columns."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kmeans_gui.data.table import Column, Table
from kmeans_gui.data.words import fold
from kmeans_gui.files.layout.full_marks import bare_name
from kmeans_gui.files.project import load_project
from kmeans_gui.grades.scores import column_of, full_marks_of, score_columns
from kmeans_gui.grades.settings import GradeSettings
from kmeans_gui.grades.stored import from_plain, to_plain
from kmeans_gui.text import InputError

_LASTING_DETAILS = ("course", "teacher")


@dataclass(frozen=True)
class KeptScheme:
    """Settings with nothing of any student or of that one class: no override, adopted cut or comment."""

    names: Mapping[int, str]  # of every column of the table that it came from, by key
    settings: GradeSettings

    @classmethod
    def of(cls, table: Table, settings: GradeSettings) -> "KeptScheme":
        scores = score_columns(table, settings)
        marked = [*scores, *filter(None, [column_of(table, settings.resit)])]
        kept = replace(
            settings,
            columns=tuple(column.key for column in scores),
            full_marks={column.key: full for column in marked if (full := full_marks_of(column, settings))},
            overrides={},
            adopted_cut=None,
            declined=(),
            details={name: text for name, text in settings.details.items() if name in _LASTING_DETAILS},
        )
        return cls({column.key: column.name for column in table.columns}, kept)

    @classmethod
    def from_project(cls, path: Path) -> "KeptScheme":
        document = load_project(path).document
        if not document.grades:
            raise InputError("{name} has no grade settings.", name=path.name)
        return cls.of(document.table, GradeSettings.from_json(document.grades))

    def to_json(self) -> dict[str, Any]:
        return {"names": to_plain(self.names), "settings": self.settings.to_json()}

    @classmethod
    def from_json(cls, saved: object) -> "KeptScheme":
        try:
            scheme: KeptScheme = from_plain(cls, saved)
        except (TypeError, ValueError, OverflowError):
            raise InputError("The saved grade settings are damaged.") from None
        return scheme

    def fits(self, table: Table) -> bool:
        """Whether the table has every score, and none besides, so that the scheme can be offered for it."""
        return bool(self.settings.columns) and not self.missing(table) and not self.unknown(table)

    def missing(self, table: Table) -> list[str]:
        """The scheme's scores that the table lacks."""
        found = self._matches(table)
        return [self.names.get(key, "?") for key in self.settings.columns or () if key not in found]

    def unknown(self, table: Table) -> list[str]:
        """What look like scores in the table, but were not in the earlier one. They would not count."""
        known = {column.key for column in self._matches(table).values()}
        return [column.name for column in score_columns(table, GradeSettings()) if column.key not in known]

    def applied_to(self, table: Table, own: GradeSettings) -> GradeSettings:
        """`own` are the table's settings so far, of which its overrides and the form's details stay."""
        if missing := self.missing(table):
            raise InputError("The scheme needs columns that this sheet lacks: {columns}.", columns=missing[:10])
        old, found = self.settings, self._matches(table)

        def keys(old_keys: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(found[key].key for key in old_keys if key in found)

        def rekeyed(values: Mapping[int, float]) -> dict[int, float]:
            return {found[key].key: value for key, value in values.items() if key in found}

        # Full marks that the new sheet states are its own: this term's exam may be out of more.
        unstated = {key: full for key, full in old.full_marks.items() if key in found and not found[key].full_marks}
        return replace(
            old,
            columns=keys(old.columns or ()),
            full_marks=rekeyed(unstated),
            weights=rekeyed(old.weights),
            minimums=rekeyed(old.minimums),
            parts=tuple(replace(part, columns=keys(part.columns)) for part in old.parts),
            resit=found[old.resit].key if old.resit in found else None,
            by=found[old.by].key if old.by in found else None,
            unexported_columns=keys(old.unexported_columns),
            overrides=own.overrides,
            details={**old.details, **own.details},
        )

    def _matches(self, table: Table) -> dict[int, Column]:
        """By the whole name, or else without its brackets, where Canvas puts an id that changes with each course."""
        found: dict[int, Column] = {}
        for spelt in (str, fold, lambda name: fold(bare_name(name))):
            taken = {column.key for column in found.values()}
            old: dict[str, list[int]] = {}
            new: dict[str, list[Column]] = {}
            for key in self.names.keys() - found.keys():
                old.setdefault(spelt(self.names[key]), []).append(key)
            for column in table.columns:
                if column.key not in taken:
                    new.setdefault(spelt(column.name), []).append(column)
            found |= {keys[0]: new[name][0] for name, keys in old.items() if len(keys) == 1 == len(new.get(name, ()))}
        return found
