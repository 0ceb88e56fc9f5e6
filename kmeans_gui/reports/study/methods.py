"""What was done, in the words of a paper's methods section."""

from collections.abc import Iterator, Sequence

import kmeans_gui
from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.study.study import Study
from kmeans_gui.data.study.tables import MOST_COLUMNS
from kmeans_gui.data.summary import columns_in_use, settings_in_use
from kmeans_gui.engine.analysis.stability import STABLE, UNSTABLE
from kmeans_gui.engine.settings import AUTO
from kmeans_gui.reports.study import references as works
from kmeans_gui.reports.study.references import References
from kmeans_gui.text import Text, number, prose, tr

_MOST_NAMED, _FIRST_NAMED = 12, 8
_DISTANCES = {
    "euclidean": Text("the Euclidean distance"),
    "manhattan": Text("the Manhattan distance"),
    "cosine": Text("the cosine distance"),
    "correlation": Text("the correlation distance (1 − Pearson's r)"),
    "great-circle": Text("the great-circle distance in kilometres"),
    "matrix": Text("the given distances"),
}
_LINKAGES = {
    "single": Text("Clusters were merged by single linkage."),
    "complete": Text("Clusters were merged by complete linkage."),
    "average": Text("Clusters were merged by average linkage."),
}
# These have sentences of their own, or leave the result as it is.
_NOT_LISTED = ("k", "init", "refine", "linkage", "centre", "max_iter", "insist", "show_bic", "seed")


def methods(study: Study, setup: Setup, source: str, references: References) -> list[str]:
    """Two paragraphs: how the clusters were found, and how they were judged."""
    finding = [*_data(study, source), *_scaling(study), *_method(study, references), _number(study, setup, references)]
    if setup.found and setup.found.k > 1:
        finding.append(
            tr(
                "The method was selected automatically from several candidates, by the share of links between nearest "
                "neighbours that crossed the borders of its clusters, with a preference for simpler methods."
            )
        )
    software = tr("All analyses were run in kmeans-gui {version}.", version=kmeans_gui.__version__)
    return [prose(*finding), prose(*_judging(study, references), *_tests(study), software)]


def listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        return tr("{names} and {n:,} others", names=list(names[:_FIRST_NAMED]), n=len(names) - _FIRST_NAMED)
    return tr("{names} and {last}", names=list(names[:-1]), last=names[-1]) if len(names) > 1 else "".join(names)


def _data(study: Study, source: str) -> Iterator[str]:
    features = study.features
    table, columns = features.table, columns_in_use(features)
    if features.data.distance.name == "matrix":
        yield tr("The data ({source}) were the distances between {n:,} objects.", source=source, n=len(table))
    elif (
        len(columns) > _MOST_NAMED and len(study.description.columns) == len(columns) <= MOST_COLUMNS and study.result.k
    ):
        yield tr(
            "The data ({source}) comprised {n:,} observations, clustered on the {d:,} variables in the table of means.",
            source=source,
            n=len(table),
            d=len(columns),
        )
    else:
        yield tr(
            "The data ({source}) comprised {n:,} {n:observation|observations}, clustered on {d:,} "
            "{d:variable|variables}: {names}.",
            source=source,
            n=len(table),
            d=len(columns),
            names=listed(columns),
        )
    by_hand = sorted(features.preparation.left_out_rows(table).tolist())
    if incomplete := features.left_out - len(by_hand):
        yield tr("Because of missing values, {n:,} {n:observation was|observations were} excluded.", n=incomplete)
    if by_hand:
        names = listed([table.row_name(row) for row in by_hand])
        yield tr("The analyst excluded {n:,} {n:observation|observations} ({names}).", n=len(by_hand), names=names)
    if features.left_out:
        yield tr("This left {n:,} for analysis.", n=len(features.rows))
    if features.filled_count:
        yield tr(
            "For {n:,} {n:observation|observations} that lacked at most a quarter of the values, the missing ones were "
            "imputed from the other variables, for the clustering only.",
            n=features.filled_count,
        )


def _scaling(study: Study) -> Iterator[str]:
    data = study.result.data
    if logged := [data.column_names[column] for column in data.scaling.logged]:
        yield tr("To reduce skew, {names} {n:was|were} log-transformed.", names=listed(logged), n=len(logged))
    for logarithm in data.scaling.logarithms:
        if logarithm.shift and len(logged) <= _MOST_NAMED:
            name = data.column_names[logarithm.column]
            yield tr("Before this, {shift:num} was added to {name}.", shift=logarithm.shift, name=name)
    if data.scaling.kind == "range":
        yield tr("Each variable was rescaled to the range 0 to 1.")
    elif data.scaling.kind != "none":
        yield tr("Each variable was standardised to a mean of 0 and a standard deviation of 1.")
    elif data.distance.scalable:
        yield tr("The variables were not rescaled.")


def _method(study: Study, references: References) -> Iterator[str]:
    result, cite = study.result, references.cite
    method, settings = result.method, result.settings
    about = {
        "method": method.name,
        "source": cite(method.citation),
        "distance": _DISTANCES.get(result.data.distance.name)
        or tr("Gower's distance ({source})", source=cite(works.GOWER)),
    }
    if method.id == "gmm":
        yield tr("A Gaussian mixture was fitted by the EM algorithm ({source}).", **about)
    elif method.id == "agnes":
        yield tr("Agglomerative hierarchical clustering ({method}; {source}) was applied, using {distance}.", **about)
    else:
        yield tr("Clusters were found by {method} ({source}), using {distance}.", **about)
    if (linkage := settings.get("linkage")) == "ward":
        yield tr("Clusters were merged by Ward's minimum-variance criterion ({source}).", source=cite(works.WARD))
    elif linkage == "genie":
        yield tr("Clusters were merged by the Genie criterion ({source}).", source=cite(works.GENIE))
    elif linkage:
        yield str(_LINKAGES[linkage])
    yield from _start(study, references)
    if others := [_setting(study, name) for name in settings_in_use(result) if name not in _NOT_LISTED]:
        yield tr("The settings were as follows: {settings}.", settings=others)
    if "seed" in settings_in_use(result):
        yield tr("The random seed was {seed}.", seed=settings["seed"])


def _start(study: Study, references: References) -> Iterator[str]:
    result, cite = study.result, references.cite
    settings = result.settings
    if (rows := settings.get("start_rows")) is not None:
        names = listed([result.data.row_name(row) for row in rows])
        yield tr("The initial centres were the observations {names}.", names=names)
    elif settings.get("centres") is not None:
        yield tr("The initial centres were supplied by the analyst.")
    elif settings.get("init") == "weighted":
        yield tr(
            "The initial centres were chosen deterministically, by an extension of the weighted method ({source}).",
            source=cite(works.WEIGHTED_START),
        )
    elif settings.get("init") == "kmeans++":
        yield tr("The initial centres were chosen by k-means++ ({source}).", source=cite(works.PLUS_PLUS))
    elif settings.get("init") == "random":
        yield tr("The initial centres were observations drawn at random.")
    if settings.get("centre") == "median":
        yield tr("Each centre was its cluster's median.")
    if result.iterations and result.step.centres is not None and not result.converged:
        yield tr(
            "The algorithm was stopped after {n:,} {n:iteration|iterations}, before converging.", n=result.iterations
        )
    elif settings.get("refine"):
        yield tr(
            "After convergence, the solution was refined by adding and removing centres, following breathing k-means "
            "({source}).",
            source=cite(works.BREATHING),
        )


def _setting(study: Study, name: str) -> str:
    setting, value = study.result.method.setting(name), study.result.settings[name]
    assert setting
    if isinstance(value, bool):
        value = tr("yes") if value else tr("no")
    elif isinstance(value, float):
        value = number(value, 4)
    return f"{_in_sentence(setting.label)} = {_in_sentence(setting.choices[value]) if setting.choices else value}"


def _in_sentence(label: Text) -> str:
    text = str(label)
    return text[:1].lower() + text[1:]


def _number(study: Study, setup: Setup, references: References) -> str:
    result = study.result
    overridden = any(
        each.overrides == "k" and result.settings[each.name] is not None for each in result.method.settings
    )
    if "k" not in result.settings or overridden:
        return tr("The number of clusters was not fixed in advance, but followed from these settings.")
    if setup.settings.get("k") != AUTO and not (setup.found and setup.found.choice):
        return tr("The number of clusters was set to {k} by the analyst.", k=result.k)
    if result.method.id == "gmm" and not setup.found:
        return tr("The number of clusters, {k}, was chosen by the Bayesian information criterion.", k=result.k)
    return tr(
        "The number of clusters, {k}, was chosen automatically, by comparing the mean silhouette width ({source}) "
        "of solutions with different numbers of clusters, checked against the number of dense groups and against data "
        "without groups.",
        k=result.k,
        source=references.cite(works.SILHOUETTES),
    )


def _judging(study: Study, references: References) -> Iterator[str]:
    verdict, cite, rows = study.description.verdict, references.cite, len(study.result.data)
    cloud, stability = verdict.cloud, verdict.stability
    if study.description.silhouettes:
        yield tr("Separation was measured by the mean silhouette width ({source}).", source=cite(works.SILHOUETTES))
    if stability.resamples and verdict.clusters > 1:
        yield tr(
            "The stability of each cluster was assessed as its mean Jaccard similarity to the most similar cluster in "
            "{n} bootstrap samples ({source}); values below {unstable} were regarded as unstable, and values of "
            "{stable} or more as stable.",
            n=stability.resamples,
            source=cite(works.STABILITY),
            unstable=UNSTABLE,
            stable=STABLE,
        )
        if stability.rows < rows:
            yield tr("The bootstrap drew on a random subset of {n:,} observations.", n=stability.rows)
    if cloud.clouds:
        yield tr(
            "To test whether the data contain groups at all, {rows:,} observations were compared with simulated data "
            "of the same spread and correlations but without groups, in the manner of the gap statistic ({source}), "
            "on the variance explained by k-means and on the widest gap. Data sets were simulated in rounds, stopping "
            "early if the outcome was clear ({n} in all).",
            rows=cloud.rows,
            n=cloud.clouds,
            source=cite(works.GAP),
        )


def _tests(study: Study) -> Iterator[str]:
    if len(study.description.present) < 2:
        return
    if study.description.columns:
        yield tr("The clustering variables were ranked by η², without significance tests, as they define the clusters.")
    if study.crossings:
        yield tr(
            "The association of the clusters with {names} was tested by Pearson's chi-square test, with Cramér's V as "
            "the effect size.",
            names=listed([each.name for each in study.crossings]),
        )
    if names := study.other_numbers[0]:
        yield tr("Differences in {names} were tested by one-way analysis of variance.", names=listed(names))
    if study.crossings or names:
        yield tr("No correction was made for multiple comparisons.")
