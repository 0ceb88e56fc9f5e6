"""The summary of a clustering, as the `cluster` subcommand prints it."""

from typing import TYPE_CHECKING, Any

from kmeans_gui.cli.printing import print_table, printable
from kmeans_gui.engine.kernels.tallies import cluster_sizes
from kmeans_gui.text import number, tr

if TYPE_CHECKING:
    from kmeans_gui.data.clustering import Clustering, Setup

_MOST_CLUSTERS_SHOWN = 50
_MOST_COLUMNS_SHOWN = 12


def print_summary(setup: "Setup", clustering: "Clustering", new: "Clustering | None") -> None:
    from kmeans_gui.data.choices import choices
    from kmeans_gui.data.summary import noise_count, settings_in_use

    features, result = clustering.features, clustering.result
    about = {"method": result.method.name, "k": result.k, "n": len(features.rows)}
    print(tr("{method}: {k:,} {k:cluster|clusters} of {n:,} {n:row|rows}.", **about))
    if noise := noise_count(result):
        print(f"Noise: {noise:,}.")
    if features.left_out:
        print(f"Left out: {features.left_out:,}.")
    for choice in choices(setup, features, result.settings):
        print(printable(f"{choice.sentence} To change: {choice.option}"))
    if result.iterations and result.step.centres is not None:  # the other methods count stages, and just finish
        ending = "Converged after" if result.converged else "Stopped, not converged, after"
        print(f"{ending} {result.iterations:,} iteration{'s' * (result.iterations != 1)}.")
    distance = features.data.distance.name
    if distance in ("euclidean", "manhattan"):
        print(f"SSE {number(result.sse)}" + ("." if result.scale == "none" else f", in scaled units ({result.scale})."))
    settings = settings_in_use(result) | ({} if distance == "euclidean" else {"distance": distance})
    print("Settings: " + ", ".join(f"{name}={spelt(value)}" for name, value in settings.items()))
    _print_clusters(clustering, new)


def spelt(value: Any) -> str:
    return f"{value:.6g}" if isinstance(value, float) else str(value).lower()


def _print_clusters(clustering: "Clustering", new: "Clustering | None") -> None:
    from kmeans_gui.data.summary import named_centres

    result, (every_name, centres) = clustering.result, named_centres(clustering)
    names = every_name[:_MOST_COLUMNS_SHOWN]
    counts = {"size": result.sizes} | ({"new rows": cluster_sizes(new.result.labels, result.k)} if new else {})
    rows = [
        [
            clustering.names.get(label, label + 1),
            *(int(sizes[label]) for sizes in counts.values()),
            *centres[label, : len(names)].tolist(),
        ]
        for label in range(min(result.k, _MOST_CLUSTERS_SHOWN))
    ]
    if rows:
        print()
        print_table(["cluster", *counts, *names], rows)
    if result.k > len(rows) or len(every_name) > len(names):
        print("This table is cut short; --json gives all of it.")
