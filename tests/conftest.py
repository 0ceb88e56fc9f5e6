import os
import shutil
import tempfile
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def windows_fonts():
    """There the offscreen platform finds none by itself, and would pass over a .ttc, which Chinese fonts are."""
    folder = Path(tempfile.gettempdir(), "kmeans-gui-test-fonts")
    folder.mkdir(exist_ok=True)
    for pattern in ("arial.ttf", "arialbd.ttf", "msyh.ttc", "LiberationSans-*.ttf", "NotoSansCJK-Regular.ttc"):
        for font in Path(os.environ["WINDIR"], "Fonts").glob(pattern):
            if not (copy := folder / f"{font.stem}.ttf").exists():
                shutil.copyfile(font, copy)
    return str(folder)


if os.name == "nt":
    os.environ.setdefault("QT_QPA_FONTDIR", windows_fonts())


@pytest.fixture(scope="session")
def public_data():
    """The folder of public data sets, which are not part of this repository."""
    folder = os.environ.get("KMEANS_GUI_TEST_DATA")
    if not folder:
        pytest.skip("set KMEANS_GUI_TEST_DATA to the folder of public data sets")
    return Path(folder)
