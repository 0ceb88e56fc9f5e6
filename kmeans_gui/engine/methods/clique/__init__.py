"""CLIQUE: clusters of dense units in every subspace. They overlap, so one subspace is chosen to label the rows."""

from collections.abc import Iterator
from functools import partial

from kmeans_gui.engine.arrays import Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods.clique.choosing import suggest
from kmeans_gui.engine.methods.clique.search import Search
from kmeans_gui.engine.methods.clique.subspaces import Level
from kmeans_gui.engine.settings import Setting, Settings
from kmeans_gui.engine.shared.grids.showing import DROP, dropping_message
from kmeans_gui.engine.shared.grids.tuning import MIN_ROWS, MOST_SIDE
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text

_FIND = Text("Find dense units")


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    search = Search(data, settings)
    for size, level in enumerate(search.levels, 1):
        labels, picture = partial(search.level_labels, size), partial(search.level_picture, size)
        action = _FIND if size == 1 else Text("Add a column")
        yield Step(action, _level_message(search, level, size), labels, iteration=size, picture=picture)
    yield from _last_steps(search)


def _level_message(search: Search, level: Level, size: int) -> Text:
    counts = {"units": sum(len(s.keys) for s in level.subspaces), "found": len(level.subspaces), "size": size}
    if size == 1:
        message = Text(
            "Each column is cut into {intervals:,} {intervals:interval|intervals}. {units:,} of them "
            "{units:is|are} dense, with at least {needed:,} {needed:row|rows}.",
            intervals=search.settings["intervals"],
            needed=search.units.needed,
            **counts,
        )
    else:
        message = Text(
            "A unit in {size} columns can be dense only if its projections are. That leaves {tried:,} "
            "{tried:subspace|subspaces} to count, with {units:,} dense {units:unit|units} in {found:,} of them.",
            tried=level.candidates,
            **counts,
        )
    if level.pruned:
        message = Text("{found} Pruning drops {n:,} more that cover few rows.", found=message, n=level.pruned)
    if level.cut_short:
        message = Text("{found} Wider subspaces are too many to search, but you can type one in.", found=message)
    return message


def _last_steps(search: Search) -> list[Step]:
    def step(action: Text, message: Text, clusters: Labels, last: bool) -> Step:
        labels, picture = partial(search.labels, clusters), partial(search.picture, clusters)
        return Step(action, message, labels, None, len(search.chosen.columns), None, last, picture)

    groups = search.chosen.clusters(1)
    dropping = dropping_message(groups, search.clusters, search.chosen.rows, search.settings["min_rows"])
    connecting = step(Text("Connect units"), _connecting_message(search, groups), groups, dropping is None)
    return [connecting, step(DROP, dropping, search.clusters, True)] if dropping else [connecting]


def _connecting_message(search: Search, groups: Labels) -> Text:
    columns, k = search.names(search.chosen), int(groups.max(initial=-1)) + 1
    if k:
        message = Text(
            "In {columns}, dense units that share a face form {k:,} {k:cluster|clusters}. "
            "{noise:,} {noise:row is|rows are} noise.",
            columns=columns,
            k=k,
            noise=len(search.data) - int(search.chosen.rows[groups >= 0].sum()),
        )
    else:
        message = Text(
            "There is no cluster in {columns}. Use fewer intervals, a lower threshold or another subspace.",
            columns=columns,
        )
    return message


METHOD = Method(
    id="clique",
    name=Text("CLIQUE"),
    family="grid",
    summary=Text("Finds clusters that show in only some of the columns, and describes each by ranges of values."),
    citation=(
        "Agrawal, Gehrke, Gunopulos and Raghavan (1998), "
        "Automatic subspace clustering of high dimensional data for data mining applications"
    ),
    settings=(
        Setting(
            "intervals",
            Text("Intervals"),
            Text("How many equal parts each column is cut into."),
            "int",
            None,
            1,
            MOST_SIDE,
        ),
        Setting(
            "threshold",
            Text("Density threshold"),
            Text("A unit is dense if it holds more than this share of the rows, from 0 to 1."),
            "float",
            maximum=1,
        ),
        Setting(
            "subspace",
            Text("Subspace"),
            Text("The columns whose clusters label the rows, with commas between."),
            "text",
        ),
        MIN_ROWS,
        Setting(
            "prune",
            Text("Prune subspaces"),
            Text("Drop the subspaces that cover few rows. It is quicker, but may miss clusters."),
            "bool",
            False,
            advanced=True,
        ),
        Setting(
            "max_subspaces",
            Text("Most subspaces"),
            Text("Beyond two columns, the search stops before a level with more subspaces than this."),
            "int",
            minimum=1,
            maximum=100_000,
            advanced=True,
        ),
    ),
    first_action=_FIND,
    steps=_steps,
    suggest=suggest,
    limits=lambda settings: (2_000_000, 100),
    # The labels need only the chosen subspace; the others are searched if the picture is asked for.
    last_step=lambda data, settings: _last_steps(Search(data, settings))[-1],
)
