import pytest

import agent_seer
from agent_seer.config.rules import load_rules
from agent_seer.config.settings import GraphSettings
from agent_seer.graph.building import build_graph
from corpus import ROOT
from sketches import profiles_of


@pytest.fixture(scope="session")
def example():
    """The suite that the root seer.yaml describes."""
    return agent_seer.build(agent_seer.load_config(ROOT / "seer.yaml"))


@pytest.fixture
def study(tmp_path):
    """Gives the tools' profiles and their graph, under any rules given as YAML."""

    def run(*tools, rules="", **settings):
        file = tmp_path / "rules.yaml"
        file.write_text(rules, encoding="utf-8")
        loaded = load_rules([file] if rules else [])
        profiles = profiles_of(*tools, rules=loaded)
        return profiles, build_graph(profiles, loaded, GraphSettings(**settings))

    return run
