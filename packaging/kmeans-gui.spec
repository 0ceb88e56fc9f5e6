# PyInstaller's recipe for the bundle; packaging/bundle.py runs it.
import os
import py_compile
import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

sys.path.append(SPECPATH)
from notices import write_notices
from trimming import unused_modules, used_files, without_spare_linux_libraries

from kmeans_gui import __version__

HERE = Path(SPECPATH)
ROOT = HERE.parent
PACKAGE = ROOT / "kmeans_gui"
LOGO = ROOT / "resources" / "icons" / "kmeans-gui.svg"

if sys.platform == "win32":  # where conda's Python keeps its own libraries
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.base_prefix, "Library", "bin")), os.environ["PATH"]])


def icon_file():
    if sys.platform == "linux":
        return None
    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(LOGO)).render(painter)
    path = str(Path(workpath, "icon.ico" if sys.platform == "win32" else "icon.icns"))
    image.save(path)
    return path


def bytecode():
    """The package goes in as source, for numba's cache, and would otherwise be compiled at every start."""
    for source in PACKAGE.rglob("*.py"):
        name = source.relative_to(ROOT)
        target = name.parent / "__pycache__" / f"{name.stem}.{sys.implementation.cache_tag}.pyc"
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH  # copying changes the files' times
        compiled = py_compile.compile(source, Path(workpath, target), str(name), doraise=True, invalidation_mode=mode)
        yield str(target), str(compiled), "DATA"


analysis = Analysis(
    [str(PACKAGE / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / name), f"kmeans_gui/{name}") for name in ("resources", "docs")],
    # Methods and subcommands are imported by name, and the other two import from compiled code.
    hiddenimports=[name for package in ("kmeans_gui", "pyreadstat", "chardet") for name in collect_submodules(package)],
    excludes=unused_modules(PACKAGE),
    # python-docx finds its templates by a path through its own folders.
    module_collection_mode={"kmeans_gui": "py", "docx": "pyz+py"},
)
analysis.binaries, analysis.datas = used_files(analysis.binaries), [*used_files(analysis.datas), *bytecode()]
if sys.platform == "linux":
    analysis.binaries = without_spare_linux_libraries(analysis.binaries)
archive, icon = PYZ(analysis.pure), icon_file()


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


# Windows and macOS need one program for the window, which opens no console, and one for the subcommands.
programs = [program("kmeans-gui", console=sys.platform == "linux")]
if sys.platform != "linux":
    programs.insert(0, program("kmeans-gui-cli", console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="kmeans-gui", upx=False)

bundle = Path(DISTPATH, "kmeans-gui")
libraries = [source for _, source, _ in analysis.binaries]
write_notices(bundle / "licences", libraries)
if sys.platform == "linux":
    for file in (HERE / "kmeans-gui.desktop", HERE / "add-to-menu.sh", LOGO):
        shutil.copy(file, bundle)
elif sys.platform == "win32":
    shutil.copy(icon, bundle / "kmeans-gui.ico")
elif sys.platform == "darwin":
    notices = Tree(str(bundle / "licences"), prefix="licences")
    projects = {"CFBundleTypeName": "kmeans-gui project", "CFBundleTypeExtensions": ["kmeans"], "CFBundleTypeRole": "Editor"}
    about = {"CFBundleExecutable": "kmeans-gui", "LSBackgroundOnly": False, "CFBundleDocumentTypes": [projects]}
    BUNDLE(folder, notices, name="kmeans-gui.app", icon=icon, version=__version__, info_plist=about)
