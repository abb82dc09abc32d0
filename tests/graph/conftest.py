import pytest

from agent_seer.config.rules import load_rules
from agent_seer.config.settings import GraphSettings
from agent_seer.graph.behaviour import describe
from agent_seer.graph.building import build_graph


@pytest.fixture
def study(tmp_path):
    """Gives the described tools and their graph, under any rules given as YAML."""

    def run(*tools, rules="", **settings):
        file = tmp_path / "rules.yaml"
        file.write_text(rules, encoding="utf-8")
        loaded = load_rules([file] if rules else [])
        described = describe({tool.name: tool for tool in tools}, loaded)
        return described, build_graph(described, loaded, GraphSettings(**settings))

    return run
