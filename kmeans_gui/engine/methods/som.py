"""The self-organising map, trained in batches, with its units then grouped by k-means.

Units are numbered along the map's first row, then its second, and so on.
"""

import math
from collections.abc import Iterator, Sized
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import NOISE, UNASSIGNED, Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import STRAIGHT_DISTANCES
from kmeans_gui.engine.kernels.tallies import cluster_means, cluster_sizes
from kmeans_gui.engine.kernels.threads import over_chunks, rows_per_chunk
from kmeans_gui.engine.kmeans.lloyd import nearest
from kmeans_gui.engine.kmeans.starts import checked_rows, distinct_count, require_distinct
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.picture import Markers, Picture, Segments, Working
from kmeans_gui.engine.projection import column_moments, principal_components
from kmeans_gui.engine.settings import SEED, START_ROWS, K, Setting, Settings
from kmeans_gui.engine.shared.partition import good_partition
from kmeans_gui.engine.shared.thinning import thinned
from kmeans_gui.engine.step import Step
from kmeans_gui.text import InputError, Text

_LAY = Text("Lay the mesh")
_LONGEST_SIDE = 50
_USUAL_MOST_UNITS = 300
_UNITS_FOR_EACH_CLUSTER = 10
_ROWS_TO_GROUP = 5000
_LEAST_WEIGHT = 1e-200  # a unit that no row pulls harder than this is not reached
_LEAST_RADIUS = 0.01  # a narrower bell reaches no neighbour


@dataclass(frozen=True, eq=False)
class _Mesh:
    data: Dataset
    width: int
    units: Floats

    def winners(self) -> Labels:
        points = self.data.points
        chunk = 16 * rows_per_chunk(self.units.size)
        return np.concatenate(over_chunks(lambda a, b: nearest(points[a:b], self.units), len(points), chunk))

    def error(self, winners: Labels) -> float:
        return float(self.data.distances_to_own(winners, self.units).mean())

    def trained(self, winners: Labels, neighbourhood: str, radius: float) -> "_Mesh":
        """Each unit becomes the mean of all rows, weighted by how near on the map each row's winner is."""
        count, origin = len(self.units), self.data.points[0]
        hits = cluster_sizes(winners, count)[:, None]
        sums = np.nan_to_num(cluster_means(self.data.points, winners, count) - origin) * hits
        totals: Floats = np.hstack([sums, hits]).reshape(count // self.width, self.width, -1)
        # Both kinds of neighbourhood are a product of one across and one down.
        totals = _pull(self.width, neighbourhood, radius) @ totals
        totals = (_pull(len(totals), neighbourhood, radius) @ totals.reshape(len(totals), -1)).reshape(count, -1)
        reached = totals[:, -1] > _LEAST_WEIGHT
        units = self.units.copy()
        units[reached] = origin + totals[reached, :-1] / totals[reached, -1:]
        return replace(self, units=self.data.distance.as_centres(units))

    def picture(self, groups: Ints | None = None) -> Picture:
        numbers = np.arange(len(self.units)).reshape(-1, self.width)
        first, second = np.append(numbers[:, :-1], numbers[:-1]), np.append(numbers[:, 1:], numbers[1:])
        shared = None if groups is None else np.where(groups[first] == groups[second], groups[first], NOISE)
        shapes: list[Segments | Markers] = [
            Segments(self.units[first], self.units[second], shared, strong=groups is None),
            Markers(self.units, "gem", groups, Text("Map unit")),
        ]
        header = [str(column + 1) for column in range(self.width)]
        hits = cluster_sizes(self.winners(), len(self.units)).reshape(numbers.shape)
        working = [Working(Text("Rows won by each unit"), header, hits.tolist())]
        if groups is not None:
            cells = [[group + 1 if group >= 0 else "" for group in row] for row in groups[numbers].tolist()]
            working.insert(0, Working(Text("Cluster of each unit"), header, cells))
        return Picture(shapes, working=working)


def _pull(side: int, neighbourhood: str, radius: float) -> Floats:
    apart = np.abs(np.arange(side)[:, None] - np.arange(side))
    if neighbourhood == "bubble" or radius < _LEAST_RADIUS:
        return np.where(apart <= radius, 1.0, 0.0)
    pull: Floats = np.exp(-0.5 * (apart / radius) ** 2)
    return pull


def _first_units(data: Dataset, settings: Settings) -> tuple[Floats, Text]:
    width, height = settings["width"], settings["height"]
    size = {"width": width, "height": height}
    if (rows := settings["start_rows"]) is not None:
        rows = checked_rows(data, rows, _start_count(settings))
        if len(rows) != width * height:
            raise InputError(
                "The start has {n} {n:row|rows}, but the map is {width} × {height}. Choose one row for each unit.",
                n=len(rows),
                **size,
            )
        return data.points[rows], Text("A mesh of {width} × {height} units starts on the chosen rows.", **size)
    if settings["start"] == "random":
        rows = np.random.default_rng(settings["seed"]).choice(len(data), width * height, width * height > len(data))
        return data.points[rows], Text("A mesh of {width} × {height} units starts tangled, on random rows.", **size)
    components = principal_components(data.points)
    reach = 1.5 * np.sqrt(components.shares * column_moments(data.points)[1].sum())[:, None] * components.axes
    across, down = reach if width >= height else reach[::-1]
    x, y = ((2 * np.arange(side) + 1) / side - 1 for side in (width, height))
    units = components.mean + np.outer(np.tile(x, height), across) + np.outer(np.repeat(y, width), down)
    return units, Text("A mesh of {width} × {height} units is laid along the data's two main directions.", **size)


def _start_count(settings: Settings) -> int:
    rows = settings["start_rows"]
    return len(rows) if isinstance(rows, Sized) else 0


def _epochs(mesh: _Mesh, settings: Settings) -> Iterator[tuple[_Mesh, float, Labels]]:
    winners = mesh.winners()
    first, last = settings["radius"], min(settings["radius"], settings["final_radius"])
    # Shrinking by a constant factor leaves enough epochs for the fine detail.
    for radius in (np.geomspace(1 + first, 1 + last, settings["epochs"]) - 1).round(9).tolist():
        mesh = mesh.trained(winners, settings["neighbourhood"], radius)
        winners = mesh.winners()
        yield mesh, radius, winners


def _grouped(mesh: _Mesh, winners: Labels, k: int, seed: int) -> Ints:
    """Each unit's cluster, or NOISE if it won no row. Units count by their rows, so a stray one gets no cluster."""
    hits = cluster_sizes(winners, len(mesh.units))
    copies = np.ceil(hits * min(1, _ROWS_TO_GROUP / len(winners))).astype(np.int64)
    owners = np.repeat(np.arange(len(hits)), copies)
    weighted = Dataset.of(mesh.units[owners])
    groups = np.full(len(hits), NOISE)
    groups[owners] = good_partition(weighted, distinct_count(weighted, k), seed)
    return groups


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    k, epochs = settings["k"], settings["epochs"]
    require_distinct(data, k)
    if k > settings["width"] * settings["height"]:
        raise InputError("The map has fewer units than the {k} clusters asked for. Enlarge it, or lower k.", k=k)
    units, message = _first_units(data, settings)
    first = _Mesh(data, settings["width"], units)
    unassigned = partial(np.full, len(data), UNASSIGNED, np.int32)
    yield Step(_LAY, message, unassigned, picture=first.picture)
    for number, (mesh, radius, winners) in thinned(_epochs(first, settings)):
        error = mesh.error(winners)
        message = Text(
            "Epoch {n} of {epochs}: each unit moves to the mean of the rows won by it and its neighbours, with a "
            "radius of {radius:.3g}. A row is now {error:num} from its unit on average.",
            n=number,
            epochs=epochs,
            radius=radius,
            error=error,
        )
        yield Step(Text("Train an epoch"), message, unassigned, None, number, error, picture=mesh.picture)
    groups = _grouped(mesh, winners, k, settings["seed"])
    if (found := int(groups.max()) + 1) == k:
        message = Text("k-means groups the units into {k} {k:cluster|clusters}, and each row follows its unit.", k=k)
    else:
        message = Text(
            "Only {n} {n:unit wins|units win} any rows, too few for {k} clusters. Enlarge the map or lower the radius.",
            n=found,
            k=k,
        )
    labels = groups.astype(np.int32)[winners]
    picture = partial(mesh.picture, groups)
    yield Step(Text("Group the units"), message, lambda: labels, None, epochs, error, True, picture)


def _suggest(data: Dataset, settings: Settings) -> Settings:
    """About 5√n units (Vesanto's rule), on a map about as oblong as the data."""
    width, height = settings["width"], settings["height"]
    if units := _start_count(settings):
        if not width and not height:
            height = max(side for side in range(1, math.isqrt(units) + 1) if units % side == 0)
    else:
        units = round(max(min(5 * math.sqrt(len(data)), _USUAL_MOST_UNITS), _UNITS_FOR_EACH_CLUSTER * settings["k"]))
        if not width and not height:
            most, next_most = principal_components(data.points).shares
            oblong = min(math.sqrt(most / next_most), 3) if next_most > 1e-12 else units
            height = _side(max(math.sqrt(units / oblong), settings["k"] / _LONGEST_SIDE * 2))
    width, height = width or _side(units / height), height or _side(units / width)
    radius = max(1.0, max(width, height) / (2 if settings["start"] == "random" else 4))
    return {"width": width, "height": height, "radius": radius}


def _side(units: float) -> int:
    return min(_LONGEST_SIDE, max(1, round(units)))


METHOD = Method(
    id="som",
    name=Text("Self-organising map"),
    family="model",
    summary=Text("Drapes a flat mesh over the data, so that neighbouring units hold similar rows."),
    citation="Kohonen (2001), Self-organizing maps",
    settings=(
        K,
        Setting("width", Text("Map width"), Text("How many units the map has across."), "int", None, 1, _LONGEST_SIDE),
        Setting("height", Text("Map height"), Text("How many units the map has down."), "int", None, 1, _LONGEST_SIDE),
        Setting(
            "start",
            Text("Start"),
            Text("Where the units lie at first."),
            "choice",
            "plane",
            choices={"plane": Text("Flat"), "random": Text("Random")},
            applies=lambda settings: settings["start_rows"] is None,
        ),
        Setting("epochs", Text("Epochs"), Text("How many passes over the rows."), "int", 20, 1, 10_000, advanced=True),
        Setting(
            "neighbourhood",
            Text("Neighbourhood"),
            Text("A winning unit pulls its neighbours less with distance, or equally within a square."),
            "choice",
            "gaussian",
            choices={"gaussian": Text("Gaussian"), "bubble": Text("Bubble")},
            advanced=True,
        ),
        Setting(
            "radius",
            Text("First radius"),
            Text("How far across the map a unit pulls in the first epoch, in units."),
            "float",
            maximum=1000,
            advanced=True,
        ),
        Setting(
            "final_radius",
            Text("Last radius"),
            Text("How far a unit pulls in the last epoch. It is never more than the first radius."),
            "float",
            0.4,
            maximum=1000,
            advanced=True,
        ),
        SEED,
        START_ROWS,
    ),
    first_action=_LAY,
    steps=_steps,
    suggest=_suggest,
    distances=STRAIGHT_DISTANCES,
    limits=lambda settings: (2_000_000, 1000),
    objective=Text("Mean distance to unit"),
)
