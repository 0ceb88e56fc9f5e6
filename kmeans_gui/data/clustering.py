"""The one path from a table and a setup to clusters. The window, the command line and projects all take it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from kmeans_gui.data.cluster_names import ClusterName, names_by_label
from kmeans_gui.data.features import Features
from kmeans_gui.data.preparation import Preparation
from kmeans_gui.data.table import Table
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.resolve import typed_in_units
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.run import Run, Turn
from kmeans_gui.engine.settings import AUTO, Setting, Settings
from kmeans_gui.engine.step import RowColumn
from kmeans_gui.text import InputError

if TYPE_CHECKING:
    from kmeans_gui.engine.analysis.find_groups import Found

_METHOD_FOR = {"matrix": "agnes", "gower": "kmedoids"}  # distances that k-means can't take
_FOR_EVERY_METHOD = ("k", "seed")  # they are kept through a method that has no use for them


@dataclass(frozen=True)
class Setup:
    method: str = "kmeans"
    settings: Settings = field(default_factory=dict)  # only those that were given, as plain JSON values
    preparation: Preparation = field(default_factory=Preparation)
    start_ids: tuple[int, ...] = ()  # `Table.ids` of the rows chosen as a manual start
    to_find: Literal["", "method", "method and k"] = ""  # `decided` chooses these from the data
    found: "Found | None" = field(default=None, compare=False)  # why, until the setup or the values change

    @property
    def takes_text(self) -> bool:
        return find_method(self.method).takes_text or self.preparation.distance == "gower"

    @property
    def typed_in_units(self) -> Setting | None:
        """A setting that turns the automatic scale off."""
        return typed_in_units(find_method(self.method), self.settings) if self.preparation.scale == AUTO else None

    @property
    def shared_preparation(self) -> Preparation:
        """For other runs that are to be set beside this one."""
        return replace(self.preparation, scale="none") if self.typed_in_units else self.preparation

    def using(self, method_id: str, settings: Settings) -> "Setup":
        """Another run on the same preparation."""
        return Setup(method_id, settings, self.shared_preparation)

    def prepared(self, **changes: Any) -> "Setup":
        return replace(self, preparation=replace(self.preparation, decision=None, **changes), found=None)

    def with_method(self, method_id: str) -> "Setup":
        if method_id == self.method:
            return self
        settings = self.without_manual_start().settings
        kept = {name: settings[name] for name in _FOR_EVERY_METHOD if name in settings}
        return Setup(method_id, kept, self.preparation)

    def decided(self, table: Table) -> "Setup":
        """With what is automatic settled for the table's columns. A newly found matrix gets a method for it."""
        if self.to_find:
            return self._with_groups_found(table)
        preparation = self.preparation.decided(table)
        setup = replace(self, preparation=preparation)
        return setup if preparation.decision is self.preparation.decision else setup.with_able_method()

    @property
    def chosen_k(self) -> int | None:
        """The k that someone gave, which Find the groups keeps."""
        if self.found:
            return None if self.found.choice else self.found.k
        k = self.without_manual_start().settings.get("k")
        return k if k != AUTO and find_method(self.method).setting("k") else None

    def finding_groups(self, k: int | None) -> "Setup":
        """It stays an ordinary setup until `decided`, so the search can be given up."""
        return replace(self.with_settings({"k": k}), to_find="method") if k else replace(self, to_find="method and k")

    def _with_groups_found(self, table: Table) -> "Setup":
        from kmeans_gui.engine.analysis.find_groups import find_groups

        k = self.settings.get("k") if self.to_find == "method" else None
        plain = Setup(preparation=self.preparation).decided(table).with_able_method()
        features = plain.features(table)
        features.check_enough_for(k or 1)
        found = find_groups(features.data, k)
        kept = {name: self.settings[name] for name in _FOR_EVERY_METHOD if name in self.settings}
        return Setup(found.method, {**kept, "k": found.k, **found.settings}, plain.preparation, found=found)

    def with_able_method(self) -> "Setup":
        distance = self.preparation.in_force(()).distance
        able = distance in find_method(self.method).distances
        return self if able else self.with_method(_METHOD_FOR.get(distance, self.method))

    def with_scale_fixed(self, features: Features) -> "Setup":
        """For a length that was read off a chart, and so is in the scaled units."""
        scale, logged = features.preparation.scale, features.preparation.log_columns
        if scale == "none":
            return self
        return replace(self, preparation=replace(self.preparation, scale=scale, log_columns=logged))

    def with_settings(self, changes: Settings) -> "Setup":
        """None puts a setting back to its default."""
        restarted = changes.keys() & {"k", "init", "centres"}  # a start by hand is for one k
        base = self.without_manual_start() if restarted else self
        if changes.get("centres") is not None:
            changes = {"k": len(changes["centres"]), "init": None, **changes}
        overriding = {each.name: None for each in find_method(self.method).settings if each.overrides in changes}
        settings = {**base.settings, **overriding, **changes}
        given = {name: value for name, value in settings.items() if value is not None}
        return replace(base, settings=given, found=None)

    def with_start_rows(self, table: Table, rows: Sequence[int]) -> "Setup":
        settings = {name: value for name, value in self.settings.items() if name not in ("init", "centres")}
        if find_method(self.method).setting("k"):
            settings["k"] = len(rows)
        return replace(self, settings=settings, start_ids=tuple(int(table.ids[int(row)]) for row in rows), found=None)

    def without_manual_start(self) -> "Setup":
        """The k that the start stood for stays."""
        by_hand = {"centres", "start_rows", *(["init"] if self.settings.get("init") == "manual" else [])}
        k = len(self.start_ids or self.settings.get("centres", ()))
        settings = {name: value for name, value in self.settings.items() if name not in by_hand}
        return replace(self, settings={"k": k, **settings} if k else settings, start_ids=())

    def features(self, table: Table) -> Features:
        in_force = self.shared_preparation.decided(table).in_force(find_method(self.method).distances)
        return Features.of(table, in_force, self.takes_text)

    def given(self, features: Features) -> dict[str, Any]:
        """The settings as the engine takes them."""
        method = find_method(self.method)
        given = {n: value for n, value in self.settings.items() if n not in _FOR_EVERY_METHOD or method.setting(n)}
        features.check_enough_for(given.get("k", method.defaults().get("k")))
        if self.start_ids:
            given["start_rows"] = [_dataset_row(features, row_id) for row_id in self.start_ids]
            if method.setting("init"):
                given["init"] = "manual"
        return given

    def run(self, features: Features, drawn: Settings | None = None) -> Run:
        """No step is taken until one is asked for. `drawn` is `Run.drawn` of an earlier run on the same values."""
        return Run(find_method(self.method), features.data, self.given(features), drawn)


@dataclass(frozen=True, eq=False)
class Clustering:
    features: Features
    result: Result
    names: Mapping[int, str] = field(default_factory=dict)  # what the user calls a cluster, by its label

    @classmethod
    def of(
        cls,
        table: Table,
        setup: Setup,
        turns: Sequence[Turn] = (),
        names: Sequence[ClusterName] = (),
        drawn: Settings | None = None,
    ) -> "Clustering":
        """The end of the run."""
        features = setup.features(table)
        result = setup.run(features, drawn).following(turns).end()
        called = names_by_label(names, table, features.labels_by_row(result.labels)) if names else {}
        return cls(features, result, called)

    @property
    def row_columns(self) -> list[RowColumn]:
        return [*self.result.row_columns, *self.features.row_columns]


def _dataset_row(features: Features, row_id: int) -> int:
    row = features.table.row_of(row_id)
    if row is None:
        raise InputError("A row chosen as the start is not in the table. Choose the start again.")
    if reason := features.why_left_out(row):
        raise InputError("Row {row} can't be a start, as it is left out: {reason}.", row=row + 1, reason=reason)
    return int(np.searchsorted(features.rows, row))
