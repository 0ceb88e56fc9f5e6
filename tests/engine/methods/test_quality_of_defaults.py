"""The methods reach their targets on public sets with no settings but k."""

import pytest

from tests.benchmarks.method_cases import collected
from tests.engine.methods.support import default_quality


@pytest.mark.parametrize("entry", collected("QUALITY"), ids=lambda entry: f"{entry.method}-{entry.dataset}")
def test_defaults_reach_the_target(public_data, entry):
    assert default_quality(public_data, entry.method, entry.dataset, **entry.settings) >= entry.target
