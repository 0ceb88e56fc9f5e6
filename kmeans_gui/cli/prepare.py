"""The `prepare` subcommand, which the window runs in the background at its first launch."""

from argparse import ArgumentParser, Namespace

from kmeans_gui.cli.printing import progress
from kmeans_gui.engine.warm_up import warm_up, warm_up_the_rest
from kmeans_gui.ui.plots.scatter.raster import load_kernels


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s"


def run(arguments: Namespace) -> int:
    with progress("Compiling"):
        load_kernels()
        warm_up()
        warm_up_the_rest()
    return 0
