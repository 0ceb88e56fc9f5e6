"""The Gaussian mixture. A row's label is its most probable component."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import UNASSIGNED, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods.gmm.bic import bic_scores, most_columns
from kmeans_gui.engine.methods.gmm.em import Fitter, Mixture, Round
from kmeans_gui.engine.methods.gmm.pictures import bic_picture, components_picture, shares_picture
from kmeans_gui.engine.methods.gmm.start import starting_labels
from kmeans_gui.engine.methods.gmm.typed import COVARIANCE, WEIGHTS, is_typed, typed_means, typed_mixture
from kmeans_gui.engine.settings import CENTRES, SEED, START_ROWS, K, Setting, Settings
from kmeans_gui.engine.shared.thinning import thinned
from kmeans_gui.engine.step import RowColumn, Step
from kmeans_gui.text import Text

_START, _EXPECT, _MAXIMISE = Text("Start components"), Text("Expectation"), Text("Maximisation")


def _start(fitter: Fitter, settings: Settings) -> tuple[Mixture, Labels, Text]:
    means = typed_means(fitter, settings) if is_typed(settings) else None
    if means is None:
        labels, message = starting_labels(fitter, settings)
        mixture = fitter.from_labels(labels, settings["k"])
        if not is_typed(settings):
            return mixture, labels, message
        means = fitter.centres(mixture)
    message = Text("The components start as given. Otherwise their weights are equal, and their spread is the table's.")
    return typed_mixture(fitter, settings, means), np.full(len(fitter.data), UNASSIGNED, np.int32), message


def _steps(data: Dataset, settings: Settings, every: bool = True) -> Iterator[Step]:
    fitter = Fitter(data, settings["covariance"])
    mixture, given, message = _start(fitter, settings)
    yield Step(
        _START, message, lambda: given, fitter.centres(mixture), picture=partial(components_picture, fitter, mixture)
    )
    for _, done in thinned(fitter.rounds(mixture, settings["tolerance"], settings["max_iter"], every)):
        number = done.number
        labels, centres = partial(fitter.labels, done.mixture), fitter.centres(done.mixture)
        message = _expectation_message(fitter, done, number)
        picture = partial(shares_picture, fitter, done.mixture)
        step = Step(_EXPECT, message, labels, centres, number - 1, done.likelihood, done.converged, picture)
        rule = partial(fitter.rule, done.mixture)
        step = replace(step, columns=partial(_probabilities, fitter, done.mixture), rule=rule)
        yield step
        if done.updated:
            message = Text(
                "Each component takes the mean, spread and weight of the rows, counted by their probabilities."
            )
            picture = partial(components_picture, fitter, done.updated, done.mixture)
            yield Step(_MAXIMISE, message, labels, fitter.centres(done.updated), number, picture=picture)
    if settings["show_bic"]:
        scores = bic_scores(data, settings)
        if scores.rows == len(data):
            message = Text("BIC weighs fit against complexity, and is lowest with k = {k}.", k=scores.best)
        else:
            message = Text("On a sample of {n:,} rows, BIC is lowest with k = {k}.", n=scores.rows, k=scores.best)
        picture = partial(bic_picture, fitter, done.mixture, scores)
        yield replace(step, action=Text("Compare k"), message=message, picture=picture)


def _probabilities(fitter: Fitter, mixture: Mixture) -> list[RowColumn]:
    return fitter.rule(mixture).columns(fitter.data)


def _expectation_message(fitter: Fitter, done: Round, number: int) -> Text:
    fields = {"likelihood": done.likelihood, "gain": done.gain, "n": number - 1}
    if number == 1:
        return Text("Each row gets a probability for each component. The log-likelihood is {likelihood:num}.", **fields)
    if done.updated:
        return Text(
            "The rows get new probabilities. The log-likelihood rises by {gain:.3g} to {likelihood:num}.", **fields
        )
    fields["bic"] = fitter.bic(len(done.mixture.weights), done.likelihood)
    if not done.converged:
        return Text(
            "Stopped at the limit of {n} {n:iteration|iterations}, with a log-likelihood of {likelihood:num} "
            "and BIC {bic:num}.",
            **fields,
        )
    if narrow := fitter.narrow_count(done.mixture):
        return Text(
            "The log-likelihood has settled at {likelihood:num}; BIC is {bic:num}. {narrow} "
            "{narrow:component was|components were} kept from collapsing onto a point or a line.",
            narrow=narrow,
            **fields,
        )
    return Text("The log-likelihood has settled at {likelihood:num}; BIC is {bic:num}.", **fields)


def _suggest(data: Dataset, settings: Settings) -> Settings:
    # Small tables can afford the last digits; on large ones those cost many passes and move hardly a row.
    return {"tolerance": float(f"{np.clip(len(data) * 1e-9, 1e-6, 1e-4):.0e}")}


def _has_no_given_start(settings: Settings) -> bool:
    return all(settings.get(name) is None for name in ("start_rows", "start_labels", "centres"))


METHOD = Method(
    id="gmm",
    name=Text("Gaussian mixture"),
    family="model",
    summary=Text("Finds stretched or overlapping clusters, and gives each row a probability for each."),
    citation="Dempster, Laird and Rubin (1977), Maximum likelihood from incomplete data via the EM algorithm",
    settings=(
        K,
        Setting(
            "covariance",
            Text("Shape"),
            Text("The shapes that the components may take. Simpler shapes need fewer rows."),
            "choice",
            "full",
            choices={
                "full": Text("Any ellipse"),
                "shared": Text("One ellipse for all"),
                "diagonal": Text("Along the axes"),
                "spherical": Text("Round"),
            },
        ),
        Setting("show_bic", Text("Compare k by BIC"), Text("End with a plot of BIC for each k."), "bool", False),
        Setting(
            "start",
            Text("Start"),
            Text("How the first components are chosen."),
            "choice",
            "best",
            choices={"best": Text("Best fit"), "kmeans": Text("k-means"), "random": Text("Random")},
            applies=_has_no_given_start,
        ),
        Setting(
            "tolerance",
            Text("Tolerance"),
            Text("Stop when the log-likelihood gains less than this for each row."),
            "float",
            advanced=True,
        ),
        Setting(
            "max_iter",
            Text("Most iterations"),
            Text("Stop after this many iterations, even if the fit is still improving."),
            "int",
            1000,
            1,
            100_000,
            advanced=True,
        ),
        replace(SEED, applies=_has_no_given_start),
        WEIGHTS,
        COVARIANCE,
        START_ROWS,
        CENTRES,
        Setting("start_labels", Text("Start labels"), Text("The group in which each row starts."), "rows"),
    ),
    first_action=_START,
    steps=_steps,
    suggest=_suggest,
    limits=lambda settings: (5_000_000, most_columns(settings["k"])),
    objective=Text("Log-likelihood"),
    last_step=lambda data, settings: deque(_steps(data, settings, every=False), maxlen=1)[0],
    choose_k=lambda data, settings: bic_scores(data, settings).best,
)
