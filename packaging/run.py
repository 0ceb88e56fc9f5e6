"""Set everything up if need be, then run kmeans-gui with these arguments: python packaging/run.py [ARGUMENTS]"""

import os
import subprocess
import sys

import environment
import system_libraries

_NO_WINDOW = ("cluster", "compare", "exercises", "grades", "prepare", "-h", "--help", "--version")


def main(arguments: list[str]) -> int:
    fresh = environment.prepare()
    window = not arguments or arguments[0] not in _NO_WINDOW
    if window or arguments[0] == "exercises" or any(word.startswith(("--report", "--working")) for word in arguments):
        system_libraries.prepare(font=fresh or not window)
    if os.name != "nt":
        os.execv(environment.program("kmeans-gui"), ["kmeans-gui", *arguments])
    if window:  # by the launcher that has no console, so that this one can close
        subprocess.Popen([environment.program("kmeans-gui-window"), *arguments])
        return 0
    return subprocess.call([environment.program("kmeans-gui"), *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
