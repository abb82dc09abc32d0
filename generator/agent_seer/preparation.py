"""Works out what there is to test."""

from collections.abc import Mapping
from dataclasses import dataclass

from agent_seer.arguments.slots import Slots
from agent_seer.arguments.space import Space, spaces
from agent_seer.config.rules import Rules, load_rules
from agent_seer.config.settings import Config
from agent_seer.coverage.measure import Meter
from agent_seer.graph.behaviour import describe
from agent_seer.graph.building import build_graph
from agent_seer.model.graph import Graph
from agent_seer.model.notice import Notice
from agent_seer.model.tool import Tool
from agent_seer.specs.loading import load_tools
from agent_seer.specs.prose import constrain
from agent_seer.words import Words


@dataclass(frozen=True)
class Prepared:
    """What follows from the specs and rules alone."""

    rules: Rules
    tools: Mapping[str, Tool]
    slots: Slots
    spaces: Mapping[str, Space]
    graph: Graph
    meter: Meter
    notices: tuple[Notice, ...]


def prepare(config: Config) -> Prepared:
    rules = load_rules(config.rules)
    published, notices = load_tools(config, rules)
    tools = describe(constrain(published, rules), rules)
    slots = Slots(rules, Words(rules), config.language, tools.values())
    arguments = spaces(tools, config.arguments, slots.is_guess)
    graph = build_graph(tools, rules, config.graph)
    meter = Meter(tools, arguments, graph)
    return Prepared(rules, tools, slots, arguments, graph, meter, tuple(notices))
