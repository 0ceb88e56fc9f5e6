"""Why the packages can't be installed. pip's own words are much the same for an old system as for no network."""

import platform
import re
import sys
import sysconfig
from typing import NamedTuple

_NO_NETWORK = re.compile(r"Retrying \(|connection broken|Could not fetch URL|timed out|ProxyError|SSLError")
_NEWEST_WITH_ALL_WHEELS, _NEWEST_ON_INTEL_MACS = (3, 14), (3, 13)
_OLDEST_MACOS = (13,)
_OLDEST_GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}


class Computer(NamedTuple):
    system: str  # as in sys.platform
    processor: str  # that this Python was built for
    release: tuple[int, ...]  # of macOS, or of Linux's glibc; empty if there is neither
    python: tuple[int, int]


def this_computer() -> Computer:
    library, version = platform.libc_ver()
    release = platform.mac_ver()[0] or (version if library == "glibc" else "")
    processor = sysconfig.get_platform().removeprefix("win-") if sys.platform == "win32" else platform.machine()
    return Computer(sys.platform, processor, tuple(map(int, re.findall(r"\d+", release))), sys.version_info[:2])


def cause(computer: Computer, pip_output: str) -> str:
    if unsupported := _unsupported(computer):
        return unsupported
    if _NO_NETWORK.search(pip_output):
        return "pip could not reach the package index. Check the network and try again."
    if computer.python > _NEWEST_WITH_ALL_WHEELS:
        return (
            f"Not all of them are ready-built for Python {_dotted(computer.python)}, and building one failed. "
            f"{_use_python(_NEWEST_WITH_ALL_WHEELS)}"
        )
    return "pip's reason is above."


def _unsupported(computer: Computer) -> str | None:
    system, processor, release, python = computer
    if system == "win32" and processor != "amd64":
        return (
            "Not all of them are built for 32-bit or Arm Python. Delete .venv, and run this with 64-bit (x64) Python."
        )
    if system == "darwin" and release < _OLDEST_MACOS:
        return f"Qt needs macOS {_dotted(_OLDEST_MACOS)} or later; this is {_dotted(release)}."
    if system == "darwin" and processor == "x86_64" and python > _NEWEST_ON_INTEL_MACS:
        return f"numba is not built for Python {_dotted(python)} on Intel Macs. {_use_python(_NEWEST_ON_INTEL_MACS)}"
    if system == "linux" and processor not in _OLDEST_GLIBC:
        return f"Qt is not built for this processor ({processor})."
    if system == "linux" and release < _OLDEST_GLIBC[processor]:
        needed, found = _dotted(_OLDEST_GLIBC[processor]), _dotted(release) or "none"
        return f"Qt needs a Linux with glibc {needed} or later; this has {found}."
    return None


def _use_python(newest: tuple[int, int]) -> str:
    return f"Delete .venv, and run this with Python 3.11 to {_dotted(newest)}."


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
