"""What was chosen for the user: each choice in a plain sentence, with the one change that takes it back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.features import Features
from kmeans_gui.engine.analysis.outliers import outliers
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.preparing import SCALED_BY_DEFAULT
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.settings import AUTO, Settings
from kmeans_gui.text import Text

_MOST_NAMED = 3


@dataclass(frozen=True, eq=False)
class Choice:
    sentence: Text
    change: Text  # as a link or a button says it
    changed: Setup
    option: str  # the same change on the command line


def choices(setup: Setup, features: Features, settings: Settings) -> list[Choice]:
    """`settings` are those in force."""
    about_table = (*_distance(setup, features), *_scale(setup, features), *_rows(setup, features))
    return [*_found(setup), *about_table, *_of_method(setup, settings)]


def outlier_choice(setup: Setup, features: Features, result: Result) -> Choice | None:
    """For the end of a run."""
    table, rows = features.table, features.rows[outliers(result)].tolist()
    if not rows:
        return None
    changed = setup.prepared(left_out_ids=(*setup.preparation.left_out_ids, *table.ids.gather(rows)))
    return Choice(
        Text(
            "{n:Row|Rows} {names} {n:lies|lie} far from the rest, "
            "and took {n:a cluster to itself|clusters to themselves}.",
            n=len(rows),
            names=_some([table.row_name(row) for row in rows]),
        ),
        Text("Leave out and run again"),
        changed,
        "--leave-out " + ",".join(map(str, sorted(changed.preparation.left_out_rows(table) + 1))),
    )


def _found(setup: Setup) -> Iterator[Choice]:
    if (found := setup.found) is None:
        return
    choice = found.choice
    if not choice or found.k > 1:
        others = (setup.with_method(each).with_able_method() for each in ("kmeans", "agnes", "kmedoids"))
        other = next(each for each in others if each.method != found.method)
        change = Text("Use {method}", method=find_method(other.method).name)
        yield Choice(found.why, change, other, f"--method {other.method} -k {found.k}")
    if choice is None:
        sentence = Text("Your k = {k} was kept.", k=found.k)
        yield Choice(sentence, Text("Find k too"), setup.finding_groups(None), "-k auto")
    else:
        k = next((k for k in choice.shortlist if k != found.k), found.k + 1)
        sentence = Text("k = {k} was found. {clarity}", k=found.k, clarity=choice.how_clear)
        yield Choice(sentence, Text("Try k = {k}", k=k), setup.finding_groups(k), f"-k {k}")


def _distance(setup: Setup, features: Features) -> Iterator[Choice]:
    distance = features.data.distance.name
    if setup.preparation.distance == AUTO and distance != "euclidean":
        sentence = (
            Text("The table is read as a matrix of distances.")
            if distance == "matrix"
            else Text("Latitude and longitude: distances are in km over the Earth.")
        )
        changed = setup.prepared(distance="euclidean")
        yield Choice(sentence, Text("Use plain numbers"), changed, "--distance euclidean")


def _scale(setup: Setup, features: Features) -> Iterator[Choice]:
    scaling, decision, names = features.data.scaling, features.preparation.decision, features.data.column_names
    if scaling.kind != "none":
        if scaling.logged:
            logged = _some([names[column] for column in scaling.logged])
            sentence = Text("Columns are standardised, after logarithms of {names}.", names=logged)
        elif scaling.kind == "range":
            sentence = Text("Each column is scaled from 0 to 1.")
        elif setup.preparation.scale == AUTO:
            sentence = Text("Columns are standardised, as their ranges differ.")
        else:
            sentence = Text("Columns are standardised.")
        yield Choice(sentence, Text("Don't scale"), setup.prepared(scale="none"), "--scale none")
    elif setup.preparation.scale == AUTO and decision and features.data.distance.name in SCALED_BY_DEFAULT:
        if decision.scale == "none" and len(names) > 1:
            sentence = Text("Columns are not scaled.")
            yield Choice(sentence, Text("Standardise"), setup.prepared(scale="standard"), "--scale standard")
        elif decision.scale != "none" and (typed := setup.typed_in_units):
            sentence = Text("Columns are not scaled, as this is given in their own units: {name}.", name=typed.label)
            changed = setup.with_settings({typed.name: None})
            yield Choice(sentence, Text("Clear it"), changed, f"--scale {decision.scale}")


def _rows(setup: Setup, features: Features) -> Iterator[Choice]:
    if count := features.filled_count:
        sentence = Text("{n:,} {n:row takes|rows take} part with {n:its|their} gaps estimated.", n=count)
        yield Choice(sentence, Text("Leave out"), setup.prepared(missing="leave-out"), "--missing leave-out")
    if rows := setup.preparation.left_out_rows(features.table).tolist():
        names = _some([features.table.row_name(row) for row in rows])
        sentence = Text("You left out {n:row|rows} {names}.", n=len(rows), names=names)
        yield Choice(sentence, Text("Bring back"), setup.prepared(left_out_ids=()), "--leave-out none")


def _of_method(setup: Setup, settings: Settings) -> Iterator[Choice]:
    if settings.get("refine") and "refine" not in setup.settings:
        changed = setup.with_settings({"init": "weighted"})
        yield Choice(Text("Weighted start, then Improve."), Text("Don't improve"), changed, "--init weighted")
    if "linkage" in settings and "linkage" not in setup.settings:
        ward = settings["linkage"] == "ward"
        sentence = Text("Clusters merge by Ward's linkage.") if ward else Text("Clusters merge by average linkage.")
        yield Choice(sentence, Text("Use single"), setup.with_settings({"linkage": "single"}), "--set linkage=single")


def _some(names: Sequence[str]) -> Text:
    if len(names) <= _MOST_NAMED + 1:
        return Text("{names}", names=list(names))
    return Text("{name} and {n:,} more", name=list(names[:_MOST_NAMED]), n=len(names) - _MOST_NAMED)
