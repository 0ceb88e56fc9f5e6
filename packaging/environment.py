"""The checkout's own virtual environment, made from pinned versions. Needs nothing but Python."""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this runs before anything has checked the version)
    sys.exit("kmeans-gui needs Python 3.11 or later; this is " + sys.version.split()[0] + ".")

import obstacles

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PINS = ROOT / "packaging" / "pins.txt"


def program(name: str) -> str:
    return str(FOLDER / "Scripts" / f"{name}.exe" if os.name == "nt" else FOLDER / "bin" / name)


def prepare(extra: str = "") -> bool:
    """Install the project, with one of its extras, unless that is already done. Says whether it had to."""
    wanted = hashlib.sha256(PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = FOLDER / f"ready-{extra or 'app'}"
    usable = Path(program("python")).exists() and Path(program("pip")).exists()
    if usable and stamp.exists() and stamp.read_text() == wanted:
        return False
    print(f"Setting up {FOLDER}. This takes a minute or two, once.", file=sys.stderr)
    if not usable and _quietly(sys.executable, "-m", "venv", "--clear", str(FOLDER)):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu: sudo apt-get install python3-venv")
    _point_at_checkout()  # a misread path from an earlier set-up would stop pip itself
    _install(f".[{extra}]" if extra else ".")
    _point_at_checkout()
    # pip does this for what it copies, but not for a checkout; the first start is quicker for it.
    _quietly(program("python"), "-m", "compileall", "-q", "kmeans_gui")
    stamp.write_text(wanted)
    return True


def _install(project: str) -> None:
    # Building a library from its source fails slowly and obscurely. clevercsv's needs only a C compiler.
    wheels = ["--only-binary", ",".join(name for name in _pinned_names() if name != "clevercsv")]
    command = [program("python"), "-m", "pip", "install", "--quiet", *wheels, "-c", "packaging/pins.txt", "-e", project]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    if done.returncode:
        cause = obstacles.cause(obstacles.this_computer(), done.stdout)
        sys.exit(f"{done.stdout}\nThe packages could not be installed. {cause}")


def _pinned_names() -> list[str]:
    return re.findall(r"^[\w-]+", PINS.read_text("utf-8"), re.MULTILINE)


def _point_at_checkout() -> None:
    """By a relative path. pip's is in UTF-8, which Python before 3.13 reads in the system's code page on Windows."""
    for file in FOLDER.glob("Lib/site-packages/*kmeans_gui.pth"):
        file.write_text(os.path.relpath(ROOT, file.parent), "ascii")


def _quietly(*command: str) -> int:
    # A subcommand's stdout may be a pipe that expects its JSON alone.
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr)
