"""What PyInstaller would put in the bundle, although nothing uses it."""

import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import scipy
from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]  # its name in the bundle, its source and its kind

# What the libraries can use if it is there, as it is after the tests have been set up.
_OPTIONAL = ["tkinter", "readline", "pytest", "sklearn", "pandas", "matplotlib", "openpyxl", "pywt", "mypy"]
_OPTIONAL += ["setuptools", "pygments", "rich", "yaml", "sqlite3", "PySide6.QtNetwork", "PySide6.QtDBus"]
_SECOND_POLARS = "_polars_runtime_32"  # the compatible runtime, which polars prefers, runs on every processor
_PILLOW_FORMATS = ["PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingtk"]
_UNUSED_FILES = re.compile(
    r"""
    qgtk3 | virtualkeyboard | qpdf | qvnc | eglfs | qt6?quick | qt6?qml  # GTK, and Qt modules under other licences
    | omppool | tbbpool  # numba's own threads
    | opengl32sw | qdirect2d | tuiotouch | qt6network  # the plots are drawn without OpenGL
    | imageformats/(lib)?q(?!svg)
    | /translations/qt(?!base_zh)
    | ^icuuc  # a part of Windows 10
    """,
    re.VERBOSE | re.IGNORECASE,
)


def unused_modules(package: Path) -> list[str]:
    return [*_OPTIONAL, _SECOND_POLARS, *_PILLOW_FORMATS, *_unused_scipy(package)]


def _unused_scipy(package: Path) -> list[str]:
    """All its parts name one another, so see which are really loaded by those that the source imports."""
    source = "".join(path.read_text("utf-8") for path in package.rglob("*.py"))
    wanted = re.findall(r"^\s*((?:from scipy\S* )?import (?!\()\S+)", source, re.MULTILINE)
    script = [*(line.rstrip(",") for line in wanted if "scipy" in line), "import sys", "print(*sys.modules)"]
    loaded = subprocess.check_output([sys.executable, "-c", "\n".join(script)], text=True).split()
    parts = [part.name for part in pkgutil.iter_modules(scipy.__path__, "scipy.") if part.ispkg]
    return [part for part in parts if part not in loaded]


def used_files(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _UNUSED_FILES.search(Path(entry[0]).as_posix())]


def without_spare_linux_libraries(binaries: list[Entry]) -> list[Entry]:
    """Those of the system's that only the unused files needed."""
    system = {
        name for name, source, _ in binaries if source.startswith(("/lib", "/usr/lib")) and "python" not in source
    }
    own = [source for name, source, kind in binaries if name not in system and kind != "SYMLINK"]
    spare = system - {library for source in own for library, _ in get_imports(source)}
    return [entry for entry in binaries if entry[0] not in spare]
