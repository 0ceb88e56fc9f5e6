"""Are the clusters real? The test against one cloud and the bootstrap, in one answer."""

from dataclasses import dataclass
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np

from kmeans_gui.engine.analysis.stability import STABLE, UNSTABLE, Stability, bootstrap
from kmeans_gui.engine.arrays import Ints
from kmeans_gui.engine.choosing_k.tendency import CloudTest, against_one_cloud
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text

Kind = Literal["real", "uncertain", "unstable", "no groups", "unknown"]

_MOST_NAMED = 4
_judged: WeakKeyDictionary[Step, "Verdict"] = WeakKeyDictionary()  # the window and its report ask about one step


@dataclass(frozen=True, eq=False)
class Verdict:
    clusters: int  # that have rows
    cloud: CloudTest
    stability: Stability

    @classmethod
    def of(cls, result: Result) -> "Verdict":
        if (verdict := _judged.get(result.step)) is None:
            clusters = int(np.count_nonzero(result.sizes))
            # The Euclidean distance would pass over the categories that the method has used.
            data = (
                result.data.measured_by("gower") if result.method.takes_text and result.data.categories else result.data
            )
            verdict = cls(clusters, against_one_cloud(data, max(clusters, 2)), bootstrap(result))
            _judged[result.step] = verdict
        return verdict

    @property
    def kind(self) -> Kind:
        """One cloud comes first: a long one is cut in the same place every time, and so is stable."""
        if self.cloud.too_few:
            return "unknown"
        if not self.cloud.has_groups:
            return "no groups"
        if self.clusters < 2 or not self.stability.resamples:
            return "unknown"
        return "unstable" if len(self._under(UNSTABLE)) else "uncertain" if len(self._under(STABLE)) else "real"

    @property
    def sentence(self) -> Text:
        kind = self.kind
        if kind == "real":
            return Text("The data has real groups, and every cluster is stable.")
        if kind == "no groups":
            if self.clusters < 2:
                return Text("No groups were found: the rows look like one cloud.")
            return Text("No sign of real groups: these clusters could be slices of one cloud.")
        if kind == "unknown":
            return self.cloud.sentence if self.cloud.too_few else Text("The data has groups that this run didn't find.")
        weak = self._under(UNSTABLE if kind == "unstable" else STABLE).tolist()
        if len(weak) > _MOST_NAMED:
            if kind == "unstable":
                return Text("The data has groups, but {n:,} of these clusters are unstable.", n=len(weak))
            return Text("The data has groups, but {n:,} of these clusters have uncertain borders.", n=len(weak))
        about = {"n": len(weak), "names": [label + 1 for label in weak]}
        if kind == "unstable":
            return Text("The data has groups, but {n:cluster|clusters} {names} {n:is|are} unstable.", **about)
        return Text("The data has groups, but {n:cluster|clusters} {names} {n:has|have} uncertain borders.", **about)

    @property
    def reasons(self) -> list[Text]:
        if self.cloud.too_few:
            return []
        reasons, jaccard = [self._against_clouds], self.stability.jaccard
        if self.clusters < 2 or not self.stability.resamples:
            return reasons
        reasons.append(
            Text(
                "Stability is how well a cluster is found again in {n} bootstrap samples of the rows: under {unstable} "
                "is unstable, and {stable} or more is stable. The lowest here is {least:.2f}.",
                least=np.nanmin(jaccard),
                n=self.stability.resamples,
                unstable=UNSTABLE,
                stable=STABLE,
            )
        )
        if self.kind == "no groups":
            reasons.append(Text("Slices can be stable, and useful, but should not be reported as distinct types."))
        elif self.kind == "unstable":
            reasons.append(Text("Another number of clusters, or another method, may fit better."))
        return reasons

    def grade(self, label: int) -> Text | str:
        score = self.stability.jaccard[label].round(2)
        if np.isnan(score):
            return ""
        return Text("unstable") if score < UNSTABLE else Text("uncertain") if score < STABLE else Text("stable")

    @property
    def _against_clouds(self) -> Text:
        """The test's k is only that of a trial, and must not read as advice."""
        cloud = self.cloud
        if cloud.by_gap or not cloud.clouds:
            return cloud.sentence
        figures = {"k": cloud.k, "explained": cloud.explained, "by_chance": cloud.by_chance}
        if cloud.has_groups:
            return Text(
                "The rows cluster more tightly than simulated clouds with the same spread and correlations: a trial "
                "split into {k} explains {explained:.0%} of their variance, against {by_chance:.0%} of the clouds'.",
                **figures,
            )
        return Text(
            "The rows cluster no more tightly than simulated clouds with the same spread and correlations, beyond "
            "chance: a trial split into {k} explains {explained:.0%} of their variance, against {by_chance:.0%} of "
            "the clouds'.",
            **figures,
        )

    def _under(self, level: float) -> Ints:
        return np.flatnonzero(self.stability.jaccard.round(2) < level)  # as it is shown
