"""Works out what there is to test."""

from collections.abc import Mapping
from dataclasses import dataclass

from agent_seer.arguments.space import Space, spaces
from agent_seer.config.rules import Rules, with_rules
from agent_seer.config.settings import Config
from agent_seer.coverage.measure import Meter
from agent_seer.graph.building import build_graph
from agent_seer.model.graph import Graph
from agent_seer.model.notice import Notice
from agent_seer.model.profile import Profile
from agent_seer.model.tool import Tool
from agent_seer.profile.prose import constrain
from agent_seer.profile.reading import read_profiles
from agent_seer.profile.stored import described
from agent_seer.specs.loading import Read, load_tools, read_sources
from agent_seer.wording.checking import check_phrases
from agent_seer.wording.render import Renderer


@dataclass(frozen=True)
class Prepared:
    """What follows from the specs and rules alone."""

    rules: Rules
    tools: Mapping[str, Tool]
    profiles: Mapping[str, Profile]
    spaces: Mapping[str, Space]
    graph: Graph
    meter: Meter
    notices: tuple[Notice, ...]


def prepare(config: Config) -> Prepared:
    reads: list[Read] = []

    def prepared(rules: Rules) -> Prepared:
        reads[:] = reads or read_sources(config, rules)
        return _prepared(config, rules, reads)

    return with_rules(config.rules, prepared)


def _prepared(config: Config, rules: Rules, reads: list[Read]) -> Prepared:
    published, notices = load_tools(config, rules, reads)
    constrained = constrain(published, rules)
    profiles = read_profiles(constrained, rules, config.language)
    tools = {name: described(tool, profiles[name], rules) for name, tool in constrained.items()}
    arguments = spaces(profiles, config.arguments)
    graph = build_graph(profiles, rules, config.graph)
    check_phrases(profiles, rules, Renderer(rules, config.templates, config.now, profiles))
    meter = Meter(tools, arguments, graph)
    return Prepared(rules, tools, profiles, arguments, graph, meter, tuple(notices))
