"""Set everything up if need be, then run the tests: python packaging/check.py [--lint | PYTEST ARGUMENTS]"""

import subprocess
import sys

import environment
import system_libraries

_LINTERS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])
# Each process takes its own stretch of the tests, so that two seldom compile the same kernel. "-n 0" overrides this.
_IN_PARALLEL = ("-n", "auto", "--maxprocesses", "4", "--dist", "worksteal")


def _call(name: str, *arguments: str) -> int:
    return subprocess.call([environment.program(name), *arguments], cwd=environment.ROOT)


def main(arguments: list[str]) -> int:
    if arguments == ["--lint"]:
        environment.prepare("lint")
        return int(any([_call(*linter) for linter in _LINTERS]))  # noqa: C419 (all of them run)
    environment.prepare("test")
    system_libraries.prepare(font=True)
    return _call("python", "-m", "pytest", *_IN_PARALLEL, *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
