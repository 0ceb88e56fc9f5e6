import json

import pytest

from kmeans_gui.cli import main


@pytest.fixture
def figures(capsys):
    """Runs the command, and returns its JSON, with what it said on standard error as `notices`."""

    def run(*arguments):
        status = main(["grades", *map(str, arguments), "--json"])
        said = capsys.readouterr()
        assert status == 0, said.err
        return json.loads(said.out) | {"notices": said.err}

    return run
