import os
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # where the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))


@pytest.fixture(scope="session")
def public_data():
    """The folder of public data sets, which are not part of this repository."""
    folder = os.environ.get("KMEANS_GUI_TEST_DATA")
    if not folder:
        pytest.skip("set KMEANS_GUI_TEST_DATA to the folder of public data sets")
    return Path(folder)
