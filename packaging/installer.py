"""Pack the Windows bundle into dist/kmeans-gui-VERSION-setup.exe: python packaging/installer.py [BUNDLE]

It needs NSIS, which runs on any system.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ROOT


def removals(bundle: Path) -> str:
    """Each file by its name, and folders only when empty, so that uninstalling never takes a user's own files."""
    lines = []
    for path in sorted(bundle.rglob("*"), reverse=True):
        name = "\\".join(path.relative_to(bundle).parts).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def main(bundle: Path) -> int:
    if not (bundle / "kmeans-gui.exe").exists():
        sys.exit(f"There is no Windows bundle in {bundle}. On Windows, run: python packaging/bundle.py")
    makensis = shutil.which("makensis") or shutil.which(
        "makensis", path=os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
    )
    if makensis is None:
        sys.exit("NSIS is missing. On Windows: winget install NSIS.NSIS. On Debian: sudo apt-get install nsis")
    version = re.findall(r'__version__ = "(.+)"', (ROOT / "kmeans_gui" / "__init__.py").read_text("utf-8"))[0]
    output = bundle.parent / f"kmeans-gui-{version}-setup.exe"
    with tempfile.TemporaryDirectory() as scratch:
        listing = Path(scratch, "removals.nsh")
        listing.write_text(removals(bundle), "utf-8")
        values = {"VERSION": version, "BUNDLE": bundle, "OUTPUT": output, "REMOVALS": listing}
        options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={value}" for name, value in values.items())]
        status = subprocess.call([makensis, *options, ROOT / "packaging" / "installer.nsi"])
    if status == 0:
        print(f"{output}: {output.stat().st_size / 1e6:.0f} MB")
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1] if sys.argv[1:] else ROOT / "dist" / "kmeans-gui").resolve()))
