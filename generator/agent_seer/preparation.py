"""Reads the specs and rules, and works out what there is to test."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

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
from agent_seer.workers import together

#: With fewer tools, a second process takes longer to start than it saves.
_TOOLS_FOR_A_WORKER = 40


@dataclass(frozen=True)
class Prepared:
    """What follows from the specs and rules alone."""

    rules: Rules
    tools: Mapping[str, Tool]
    spaces: Mapping[str, Space]
    graph: Graph
    meter: Meter
    notices: tuple[Notice, ...]


def prepare(config: Config, meanwhile: Callable[[Rules], None] | None = None) -> Prepared:
    """`meanwhile` is done only if a second process can read the descriptions in that time."""
    rules = load_rules(config.rules)
    published, notices = load_tools(config, rules)
    workers = (config.workers or 1) if len(published) >= _TOOLS_FOR_A_WORKER else 1
    if meanwhile and workers > 1:
        _, constrained = together(
            lambda: meanwhile(rules), lambda: constrain(published, rules), workers=workers
        )
    else:
        constrained = constrain(published, rules)
    tools = describe(constrained, rules)
    arguments, graph = together(
        lambda: spaces(tools, config.arguments),
        lambda: build_graph(tools, rules, config.graph),
        workers=workers,
    )
    return Prepared(rules, tools, arguments, graph, Meter(tools, arguments, graph), tuple(notices))
