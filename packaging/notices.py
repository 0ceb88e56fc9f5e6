"""Collect the licence notices of everything that goes into the bundle."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_QT = """Qt and Qt for Python (PySide6, shiboken6) are used, unmodified, under the GNU Lesser General Public License,
version 3. They are separate shared libraries in this bundle, which you may replace with your own builds. Their source
is at https://code.qt.io, and the notices of the code that Qt includes at https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def dependencies(name: str, extras: set[str], found: dict[str, Distribution]) -> dict[str, Distribution]:
    for requirement in map(Requirement, distribution(name).requires or []):
        if requirement.marker is None or any(requirement.marker.evaluate({"extra": e}) for e in {"", *extras}):
            package = distribution(requirement.name)
            if package.name not in found:
                found[package.name] = package
                dependencies(package.name, requirement.extras, found)
    return found


def write_notices(folder: Path, libraries: list[str]) -> None:
    """`libraries` are the paths of the shared libraries that were bundled."""
    folder.mkdir(parents=True, exist_ok=True)
    index = ["kmeans-gui includes the following. Each one's notices are in the file or folder of its name.", ""]
    packages = dependencies("kmeans-gui", set(), {"PyInstaller": distribution("pyinstaller")})  # for its launcher
    for name, package in sorted(packages.items()):
        about = package.metadata
        licence = about.get("License-Expression") or (about.get("License") or "see its notices").splitlines()[0]
        index.append(f"{name} {package.version}: {licence}")
        for file in package.files or []:
            if file.parts[0].endswith(".dist-info") and _NOTICE.search(str(file)):
                target = folder.joinpath(name, *file.parts[1:])
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(str(file.locate()), target)
    index.append(f"Python {sys.version.split()[0]}: PSF-2.0")
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in Path(home).glob("LICENSE*.txt"):
            shutil.copyfile(file, folder / "Python.txt")
    for name, notices in _conda_packages(libraries):
        index.append(f"{name}: a library that came with Python")
        shutil.copytree(notices, folder / name, dirs_exist_ok=True)
    for name in _debian_packages(libraries):
        index.append(f"{name}: a system library")
        shutil.copyfile(f"/usr/share/doc/{name}/copyright", folder / f"{name}.txt")
    shutil.copytree(Path(__file__).parent / "licences", folder / "Qt", dirs_exist_ok=True)
    (folder / "README.txt").write_text("\n".join([*index, "", _QT]), encoding="utf-8")


def _conda_packages(libraries: list[str]) -> Iterator[tuple[str, Path]]:
    """python.org's licence file covers the libraries that its Python uses; conda keeps them apart."""
    home, bundled = Path(sys.base_prefix), set(map(Path, libraries))
    for record in sorted(home.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        notices = Path(package["extracted_package_dir"], "info", "licenses")
        if package["name"] != "python" and notices.is_dir() and bundled & {home / file for file in package["files"]}:
            yield package["name"], notices


def _debian_packages(libraries: list[str]) -> list[str]:
    names = [f"*/{Path(path).name}" for path in libraries if path.startswith(("/lib", "/usr/lib"))]
    if not names or not shutil.which("dpkg-query"):
        return []
    owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True).stdout
    packages = {line.split(":")[0] for line in owners.splitlines()}
    return sorted(name for name in packages if Path(f"/usr/share/doc/{name}/copyright").exists())
