"""The weighted start against random and k-means++ starts, on the same points."""

from dataclasses import dataclass
from statistics import median
from typing import Any

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.threads import parallel_map
from kmeans_gui.engine.kmeans import refine
from kmeans_gui.engine.kmeans.lloyd import MAX_ITER, Solution, converge
from kmeans_gui.engine.methods.kmeans import METHOD
from kmeans_gui.engine.methods.kmeans.start import start_of
from kmeans_gui.engine.resolve import resolve
from kmeans_gui.engine.settings import SEED, Setting
from kmeans_gui.progress import part
from kmeans_gui.text import Text

RUNS = Setting("runs", Text("Runs"), Text("How many times to try each random start."), "int", 100, 1, 10_000)
SAME_SSE = 1e-9  # two SSEs this close, relatively, differ only by rounding


@dataclass(frozen=True)
class Spread:
    best: float
    median: float
    worst: float

    @classmethod
    def of(cls, values: list[int] | list[float]) -> "Spread":
        return cls(min(values), median(values), max(values))


@dataclass(frozen=True, eq=False)
class Trials:
    """The runs from one kind of start; the lists have one entry for each."""

    iterations: list[int]
    sse: list[float]
    converged: list[bool]
    settings: list[dict[str, Any]]  # the k-means settings that replay the run
    lowest_sse: float  # of all the runs in the comparison

    @property
    def iteration_spread(self) -> Spread:
        return Spread.of(self.iterations)

    @property
    def sse_spread(self) -> Spread:
        return Spread.of(self.sse)

    @property
    def share_best(self) -> float:
        """The share of the runs that reached the lowest SSE of the whole comparison."""
        return sum(not _above(sse, self.lowest_sse) for sse in self.sse) / len(self.sse)


@dataclass(frozen=True, eq=False)
class Comparison:
    starts: dict[str, Trials]

    def verdict(self) -> Text:
        """Counts the random runs that did better and worse than the weighted one."""
        weighted, random = self.starts["weighted"], self.starts["random"]
        if not weighted.converged[0]:
            return Text(
                "The weighted start had not converged at the limit of {n} {n:iteration|iterations}; raise the limit "
                "for a fair comparison.",
                n=weighted.iterations[0],
            )
        speed, sse = _on_speed(weighted.iterations[0], random), weighted.sse[0]
        verdict = Text("{first} {second}", first=speed, second=_on_sse(sse, random))
        if not _above(sse, weighted.lowest_sse):
            return verdict
        excess = Text("Its SSE is {excess} above the lowest found.", excess=_excess(sse, weighted.lowest_sse))
        return Text("{first} {second}", first=verdict, second=excess)


def _on_speed(iterations: int, random: Trials) -> Text:
    quicker = sum(other < iterations for other in random.iterations)
    longer = sum(
        other > iterations or not ended for other, ended in zip(random.iterations, random.converged, strict=True)
    )
    counts = {"n": iterations, "runs": len(random.iterations), "quicker": quicker, "longer": longer}
    if quicker:
        return Text(
            "The weighted start took {n} {n:iteration|iterations}; {quicker:,} of {runs:,} random "
            "{runs:start|starts} took fewer, and {longer:,} took more.",
            **counts,
        )
    if longer:
        return Text(
            "The weighted start took {n} {n:iteration|iterations} and was never slower; {longer:,} of {runs:,} "
            "random {runs:start|starts} took longer.",
            **counts,
        )
    return Text("The weighted start took {n} {n:iteration|iterations}, as did every random start.", n=iterations)


def _on_sse(sse: float, random: Trials) -> Text:
    lower, higher = sum(_above(sse, other) for other in random.sse), sum(_above(other, sse) for other in random.sse)
    if lower:
        return Text("{lower:,} ended with a lower SSE, and {higher:,} with a higher.", lower=lower, higher=higher)
    if higher:
        return Text("None ended with a lower SSE, and {higher:,} ended with a higher.", higher=higher)
    return Text("All ended with the same SSE.")


def _above(sse: float, other: float) -> bool:
    return sse > other * (1 + SAME_SSE)


def _excess(sse: float, other: float) -> Text:
    percent = 100 * (sse / other - 1) if other else float("inf")
    return Text("{percent:num}%", percent=float(f"{percent:.2g}"))


def compare_starts(
    data: Dataset, k: int, runs: int = 100, seed: int = 0, max_iter: int = MAX_ITER, refined: bool = False
) -> Comparison:
    """One weighted run, and `runs` each of random and k-means++ with the seeds from `seed` on."""
    base = resolve(METHOD, data, {"k": k, "seed": seed, "max_iter": max_iter})
    seeds = [(base["seed"] + run) % (int(SEED.maximum) + 1) for run in range(RUNS.parse(runs))]
    common = {"k": base["k"], "max_iter": base["max_iter"], "refine": False}
    plans = [{**common, "init": "weighted", "seed": seeds[0]}]
    plans += [{**common, "init": init, "seed": each} for each in seeds for init in ("random", "kmeans++")]

    def attempt(index: int) -> Solution:
        with part(index / len(plans)):
            return converge(data, start_of(data, plans[index]).centres, base["max_iter"])

    solutions = [attempt(0), *parallel_map(attempt, range(1, len(plans)))]
    groups: dict[str, list[tuple[dict[str, Any], Solution, int]]] = {}
    for plan, solution in zip(plans, solutions, strict=True):
        groups.setdefault(plan["init"], []).append((plan, solution, solution.iterations))
    if refined:
        better = refine.refined(data, converge(data, solutions[0].centres), seeds[0])
        groups["refined"] = [({**plans[0], "refine": True}, better, solutions[0].iterations)]
    lowest = min(solution.sse for group in groups.values() for _, solution, _ in group)
    return Comparison(
        {
            name: Trials(
                [iterations for _, _, iterations in group],
                [solution.sse for _, solution, _ in group],
                [solution.converged for _, solution, _ in group],
                [plan for plan, _, _ in group],
                lowest,
            )
            for name, group in groups.items()
        }
    )
