"""A study's tables."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.data.study.exhibit import Exhibit, cut_short, fixed, narrowed, p_value, to_match
from kmeans_gui.data.study.study import Study
from kmeans_gui.engine.analysis.differences import Anova
from kmeans_gui.engine.analysis.traits import Category
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.distances import DISTANCES
from kmeans_gui.engine.picture import Tabulation, Words, cell_text
from kmeans_gui.text import Spelt, prose, tr

MOST_LISTED = 1000  # clusters, one to a line
MOST_COLUMNS = 200
_MOST_CROSS_TABLES = 12
_MOST_LEVELS = 50

Row = list[Words | float]


def headline(study: Study) -> str:
    description = study.description
    count, found = len(description.present), description.silhouettes
    if count < 2 or np.isnan(description.explained):
        return tr("{n:,} {n:cluster|clusters}", n=count)
    facts = {"n": count, "share": description.explained}
    if found is None:
        return tr("{n:,} clusters explain {share:.1%} of the variance.", **facts)
    return tr("{n:,} clusters explain {share:.1%} of the variance (silhouette {mean:z.2f}).", mean=found.mean, **facts)


def overview(study: Study, stability: Floats | None = None) -> list[Exhibit]:
    description, sizes, total = study.description, study.result.sizes, len(study.result.labels)
    scores = {
        tr("Silhouette"): description.silhouettes.by_cluster if description.silhouettes else None,
        tr("Stability"): stability,
    }
    scored = {name: values for name, values in scores.items() if values is not None}
    rows: list[Row] = []
    for label in description.present[:MOST_LISTED].tolist():
        name, words = study.names.get(label, ""), str(description.sentences[label])
        figures = [fixed(100 * sizes[label] / total, 1), *(fixed(values[label]) for values in scored.values())]
        words = tr("{name}: {words}", name=name, words=words) if name not in ("", words) else words
        rows.append([str(label + 1), words, int(sizes[label]), *figures])
    note = first_of(len(rows), len(description.present))
    if study.noise:
        rows.append([tr("Noise"), "", study.noise, fixed(100 * study.noise / total, 1), *[np.nan] * len(scored)])
    header = [tr("Cluster"), tr("What sets it apart"), tr("Size"), "%", *scored]
    sampled = description.silhouettes and description.silhouettes.sampled
    return [
        Exhibit.table(tr("The clusters"), header, rows, note, tr("Silhouettes are from a sample.") if sampled else "")
    ]


def evidence(study: Study) -> list[Exhibit]:
    """For the verdict. It takes a second or so."""
    if not study.finished:
        return []
    verdict, labels = study.description.verdict, study.description.present[:MOST_LISTED].tolist()
    jaccard = verdict.stability.jaccard
    rows: list[Row] = [[study.heading(label), fixed(jaccard[label]), verdict.grade(label)] for label in labels]
    header = [tr("Cluster"), tr("Stability"), ""]
    return [Exhibit.table(tr("Stability in bootstrap samples"), header, rows, verdict.sentence, *verdict.reasons)]


def typical_rows(study: Study) -> list[Exhibit]:
    description, data = study.description, study.result.data
    labels = description.present[:MOST_LISTED].tolist()
    rows = [
        [study.heading(label), tr("{names}", names=[data.row_name(row) for row in description.typical[label].tolist()])]
        for label in labels
    ]
    by_number = study.features.table.name_column is None
    return [
        Exhibit.table(
            tr("The most typical rows"),
            [tr("Cluster"), tr("Row numbers") if by_number else tr("Row names")],
            rows,
            tr("Those nearest to the middle of their cluster, nearest first."),
            first_of(len(rows), len(description.present)),
        )
    ]


def means(study: Study) -> list[Exhibit]:
    description = study.description
    gaps = tr("Estimated values are not counted.") if study.features.filled_count else ""
    numbers = _means(study, tr("Means and standard deviations"), description.columns, description.anova, gaps)
    return [*numbers, *(_cross_table(study, each) for each in description.categories[:_MOST_CROSS_TABLES])]


def ranking(study: Study) -> list[Exhibit]:
    description = study.description
    anova, names, order = description.anova, description.columns, description.anova.ranking[:MOST_COLUMNS]
    if len(description.present) < 2:
        return []
    why = tr(
        "There are no p-values: the clusters were made to differ in these columns, so a test would find differences "
        "even in random data."
    )
    f, eta, exhibits = anova.f, anova.eta_squared, []
    if names:
        exhibits.append(
            Exhibit.table(
                tr("Columns, ranked by how well they separate the clusters"),
                [tr("Variable"), "F", "η²"],
                [[names[column], fixed(f[column]), fixed(eta[column], 3)] for column in order],
                tr("η² is the share of a column's variance that lies between the clusters."),
                why,
                narrowed(len(order), len(names)),
            )
        )
    if categories := _strongest(description.categories):
        rows: list[Row] = [[c.name, fixed(c.test.chi_square), fixed(c.test.cramers_v, 3)] for c in categories]
        title = tr("Categories, ranked by how well they separate the clusters")
        exhibits.append(Exhibit.table(title, [tr("Variable"), "χ²", tr("Cramér's V")], rows, why))
    return exhibits


def centres(study: Study) -> list[Exhibit]:
    description, labels = study.description, study.compared
    names, spreads = description.columns[:MOST_COLUMNS], description.anova.overall_sd
    if study.result.step.centres is None or not names:
        return []
    places = study.result.centres[labels]
    rows: list[Row] = [[name, *(to_match(v, spreads[at]) for v in places[:, at])] for at, name in enumerate(names)]
    header = [tr("Variable"), *map(study.heading, labels.tolist())]
    return [Exhibit.table(tr("Centres, in the data's units"), header, rows, _cut(study))]


def centre_distances(study: Study) -> list[Exhibit]:
    data, labels = study.result.data, study.compared
    if len(labels) < 2:
        return []
    names, distances = [study.heading(label) for label in labels.tolist()], study.description.centre_distances(labels)
    rows: list[Row] = [
        [name, *(to_match(value, distances.max()) for value in row)] for name, row in zip(names, distances, strict=True)
    ]
    notes = [
        tr("Distance: {name}.", name=DISTANCES[data.distance.name]),
        tr("Measured after scaling.") if data.scaling.kind != "none" else "",
        tr("Each cluster's most typical row stands for its centre.") if data.measured is not None else "",
    ]
    return [Exhibit.table(tr("Distances between the centres"), ["", *names], rows, *notes, _cut(study))]


def shares(study: Study) -> list[Exhibit]:
    data = study.result.data
    if data.distance.name != "euclidean" or len(data.column_names) < 2:
        return []
    parts = study.variance_shares
    rows: list[Row] = [[data.column_names[at], fixed(100 * parts[at], 1)] for at in np.argsort(-parts, kind="stable")]
    return [Exhibit.table(tr("Each column's share of the distances"), [tr("Variable"), tr("Share (%)")], rows)]


def other_columns(study: Study) -> list[Exhibit]:
    """Those that were not clustered, and so can be tested."""
    if len(study.description.present) < 2:
        return []
    crossings, (names, anova), exhibits = _strongest(study.crossings), study.other_numbers, []
    if crossings:
        exhibits.append(_chi_squares(crossings))
        exhibits += [_cross_table(study, each, tested=True) for each in crossings[:_MOST_CROSS_TABLES]]
    if names:
        f, p, eta, (between, within) = anova.f, anova.p, anova.eta_squared, anova.degrees
        rows: list[Row] = [
            [names[at], fixed(f[at]), int(between[at]), int(within[at]), p_value(p[at]), fixed(eta[at], 3)]
            for at in anova.ranking[:MOST_COLUMNS]
        ]
        exhibits += _means(study, tr("Other numbers, by cluster"), names, anova)
        title, header = tr("Analysis of variance of the other numbers"), [tr("Variable"), "F", "df1", "df2", "p", "η²"]
        exhibits.append(Exhibit.table(title, header, rows, narrowed(len(rows), len(names))))
    return exhibits


def agreement(study: Study) -> str:
    table = study.features.table
    if study.agreement is None or table.known_column is None:
        return ""
    return tr(
        "The adjusted Rand index between the clusters and {column} is {index:z.3f}; 1 would mean the very same groups.",
        column=table.columns[table.known_column].name,
        index=study.agreement,
    )


def _chi_squares(crossings: Sequence[Category]) -> Exhibit:
    tests = [(each.name, each.test) for each in crossings]
    rows: list[Row] = [[name, fixed(t.chi_square), t.degrees, p_value(t.p), fixed(t.cramers_v, 3)] for name, t in tests]
    thin = [name for name, test in tests if test.thin]
    return Exhibit.table(
        tr("Chi-square tests of the other categories"),
        [tr("Variable"), "χ²", "df", "p", tr("Cramér's V")],
        rows,
        tr("Cramér's V runs from 0 for no link to 1 for a perfect one."),
        tr("For {names}, many cells expect under 5 rows, so p is only rough.", names=thin) if thin else "",
        tr("The {n} strongest have cross-tables.", n=_MOST_CROSS_TABLES) if len(rows) > _MOST_CROSS_TABLES else "",
    )


def _means(study: Study, title: str, names: Sequence[str], anova: Anova, note: str = "") -> list[Exhibit]:
    if not names or not len(study.compared):
        return []
    shown = np.sort(anova.ranking[:MOST_COLUMNS])

    def rounded(by_cluster: Floats, overall: Floats) -> list[list[float]]:
        figures = np.vstack([by_cluster[study.compared], overall])
        return [[to_match(value, anova.overall_sd[at]) for value in figures[:, at]] for at in shown]

    middles, spreads = rounded(anova.means, anova.overall_mean), rounded(anova.sds, anova.overall_sd)
    paired = _paired(
        study, title, tr("Variable"), [names[at] for at in shown], {tr("mean"): middles, tr("SD"): spreads}
    )
    notes = tr("Mean (SD), in the data's units."), note, narrowed(len(shown), len(names)), _cut(study)
    return [replace(paired, note=prose(*notes))]


def _cross_table(study: Study, category: Category, tested: bool = False) -> Exhibit:
    test = category.test
    counts = np.vstack([test.counts[study.compared], test.counts.sum(axis=0)])
    shown = np.sort(np.argsort(-counts[-1], kind="stable")[:_MOST_LEVELS])
    with np.errstate(invalid="ignore"):
        percentages = [[fixed(v, 1) for v in row] for row in (100 * counts.T / counts.sum(axis=1))[shown]]
    paired = _paired(
        study,
        tr("{column} by cluster", column=category.name),
        category.name,
        [category.levels[level] for level in shown],
        {tr("count"): counts.T[shown].tolist(), "%": percentages},
    )
    gaps = int(study.result.sizes.sum() - test.counts.sum())
    p = cell_text(p_value(test.p)) if tested else ""
    notes = [
        tr("Count (% of the cluster)."),
        tr("{n:,} {n:row has|rows have} no value here.", n=gaps) if gaps else "",
        tr("The {n} commonest categories are shown.", n=len(shown)) if len(shown) < len(category.levels) else "",
        _cut(study),
    ]
    if tested and test.degrees:
        p = p if p.startswith("<") else f"= {p}"
        notes.append(f"χ²({test.degrees}) = {test.chi_square:,.2f}, p {p}, V = {test.cramers_v:.3f}")
    return replace(paired, note=prose(*notes))


def _paired(study: Study, title: str, corner: str, names: Sequence[str], both: dict[str, list[list[float]]]) -> Exhibit:
    """Two figures in each cell, the second in brackets, for each cluster and for all together."""
    header = [corner, *map(study.heading, study.compared.tolist()), tr("Overall")]

    def table(title: str, figures: Sequence[Sequence[float]]) -> Tabulation:
        return Tabulation(title, header, [[name, *row] for name, row in zip(names, figures, strict=True)])

    cells = [
        [Spelt(a, f"{cell_text(a)} ({cell_text(b)})") for a, b in zip(firsts, seconds, strict=True)]
        for firsts, seconds in zip(*both.values(), strict=True)
    ]
    plain = [table(tr("{name}: {words}", name=title, words=kind), figures) for kind, figures in both.items()]
    return Exhibit(title, table(title, cells), plain=plain)


def _strongest(categories: Sequence[Category]) -> list[Category]:
    return sorted(categories, key=lambda each: -np.nan_to_num(each.test.cramers_v))


def _cut(study: Study) -> str:
    return cut_short(len(study.compared), len(study.description.present))


def first_of(shown: int, total: int) -> str:
    return tr("The first {n:,} of {all:,} clusters are shown.", n=shown, all=total) if shown < total else ""


def plain_rows(study: Study) -> list[Sequence[object]]:
    """For a spreadsheet: one table under another, with a single number in each cell."""
    verdict = study.description.verdict
    rows: list[Sequence[object]] = [[str(sentence)] for sentence in (verdict.sentence, *verdict.reasons)]
    rows.append([prose(headline(study), agreement(study))])
    for exhibit in every_table(study, verdict.stability.jaccard):
        whole = [exhibit.content] if isinstance(exhibit.content, Tabulation) else []
        for table in exhibit.plain or whole:
            rows += [[], [table.title], table.header, *table.rows]
        if exhibit.note and not exhibit.plain:
            rows.append([exhibit.note])
    return rows


def every_table(study: Study, stability: Floats) -> list[Exhibit]:
    """For the command line and a workbook."""
    parts = means, ranking, centre_distances, typical_rows, other_columns
    return [*overview(study, stability), *(exhibit for part in parts for exhibit in part(study))]
