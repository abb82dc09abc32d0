import pytest

import agent_seer
from corpus import ROOT


@pytest.fixture(scope="session")
def example():
    """The suite that the root seer.yaml describes."""
    return agent_seer.build(agent_seer.load_config(ROOT / "seer.yaml"))
