"""One position of a run, worked out on a worker thread so that views only have to draw it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.data.choices import Choice, outlier_choice
from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.features import Features
from kmeans_gui.engine.arrays import UNASSIGNED, Bools, Labels
from kmeans_gui.engine.picture import Picture
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.step import Step


@dataclass(frozen=True, eq=False)
class Frame:
    setup: Setup  # with what is automatic decided
    features: Features
    run: Run
    position: int  # 0 is before the first step
    result: Result | None  # None at position 0
    picture: Picture
    labels: Labels  # for each of the table's rows
    changed: Bools | None  # the table's rows that this step moved from one cluster to another
    outliers: Choice | None = None  # at the end

    @classmethod
    def at(
        cls, setup: Setup, features: Features, run: Run, wanted: int | None, shown: "Frame | None" = None
    ) -> "Frame":
        """`wanted` None is the end. `shown` saves work when it is the step before."""
        position = 0 if wanted == 0 else run.reach(wanted)
        if position == 0:
            unassigned = np.full(len(run.data), UNASSIGNED, np.int32)
            return cls(setup, features, run, 0, None, Picture(), features.labels_by_row(unassigned), None)
        result = run.result(position)
        result.sse, result.sizes, result.centres, result.row_columns  # noqa: B018 (cached here, off the GUI thread)
        labels = features.labels_by_row(result.labels)
        changed = None
        # Methods without centres renumber their clusters as they go, so a new number is no move.
        if position > 1 and result.step.centres is not None:
            if shown and shown.run is run and shown.position == position - 1:
                before = shown.labels
            else:
                before = features.labels_by_row(run.steps[position - 2].labels())
            changed = (before != labels) & (before >= 0)
        far = outlier_choice(setup, features, result) if run.complete and position == len(run.steps) else None
        return cls(setup, features, run, position, result, result.step.picture(), labels, changed, far)

    @property
    def history(self) -> Sequence[Step]:
        """The steps up to and including this one."""
        return self.run.steps[: self.position]

    @property
    def improved(self) -> bool:
        """Whether this is the end of a run that went on after converging."""
        return self.at_end and bool(self.run.settings_at(self.position).get("refine"))

    @property
    def at_end(self) -> bool:
        return self.run.complete and self.position == len(self.run.steps)
