"""The command line. It imports only what the chosen subcommand needs, and no Qt."""

import atexit
import gc
import os
import re
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from kmeans_gui import __version__
from kmeans_gui.cli.printing import is_closed_pipe, notices_after, say, set_up_streams
from kmeans_gui.files.options import Ambiguous
from kmeans_gui.languages import LANGUAGES
from kmeans_gui.text import InputError, Text
from kmeans_gui.ui.failed_start import failure_shown

_COMMANDS = {
    "cluster": "cluster a table, and export it with each row's cluster",
    "compare": "compare the weighted start of k-means with random and k-means++ starts",
    "exercises": "make a different exercise for each student, with a worked key",
    "grades": "decide who passes in a gradebook",
    "prepare": "compile the fast routines now, instead of at their first use",
}
_BAD_INPUT, _INTERRUPTED, _BROKEN_PIPE = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    set_up_streams()
    try:
        with notices_after():
            status = _run(list(sys.argv[1:] if argv is None else argv))
    except Ambiguous as error:
        return _refuse(Text("{problem} Use --{option}.", problem=error.text, option=error.option.replace("_", "-")))
    except InputError as error:
        return _refuse(error.text)
    except MemoryError:
        return _refuse("There is not enough memory for this table. Use fewer rows or columns.")
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if sys.stdout is not None:  # Python flushes once more on leaving, which must not fail again
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE if is_closed_pipe(error) else _refuse(str(error))
    return status


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError("{problem}. See {program} --help.", problem=message, program=self.prog)


def _run(words: list[str]) -> int:
    try:
        if words and words[0] in _COMMANDS:
            return _run_command(words[0], words[1:])
        with failure_shown():
            return _open_window(words)
    except SystemExit as done:  # argparse, after --help or --version
        return int(done.code or 0)


def _run_command(name: str, words: list[str]) -> int:
    gc.set_threshold(500_000)  # importing makes many objects and no garbage
    atexit.register(gc.freeze)  # nor is there any need to look for it on leaving
    command = import_module(f"{__name__}.{name}")
    description = _COMMANDS[name][0].upper() + _COMMANDS[name][1:] + "."
    parser = _Parser(f"kmeans-gui {name}", "%(prog)s FILE [options]", description, allow_abbrev=False)
    command.add_arguments(parser)
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="for reports and exports (default: en)")
    status: int = command.run(parser.parse_args(_with_negatives_attached(words)))
    return status


def _with_negatives_attached(words: list[str]) -> list[str]:
    """argparse would take a value such as -2,5;1,3 for an option."""
    attached = words[:1]
    for before, word in pairwise(words):
        if re.fullmatch(r"--[a-z-]+", before) and re.match(r"-[\d.]", word):
            attached[-1] += f"={word}"
        else:
            attached.append(word)
    return attached


def _open_window(words: list[str]) -> int:
    commands = "".join(f"  {name:9} {summary}\n" for name, summary in _COMMANDS.items())
    parser = _Parser(
        "kmeans-gui",
        "%(prog)s [FILE]\n       %(prog)s COMMAND FILE [options]",
        "Cluster a table and see how it happens. With no command, the window opens.",
        f"commands, each with its own --help:\n{commands}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a table or a project to open")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    if words and not words[0].startswith("-") and not os.path.exists(words[0]):
        raise InputError(
            "There is no file or command {name}. The commands are {names}.", name=words[0], names=list(_COMMANDS)
        )
    path = parser.parse_args(words).file

    from kmeans_gui.ui.shell.app import run

    return run(path)


def _refuse(problem: Text | str) -> int:
    say(Text("kmeans-gui: {problem}", problem=problem))
    return _BAD_INPUT
