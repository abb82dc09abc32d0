"""Reads the specs and rules, and works out what there is to test."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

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


class Described(NamedTuple):
    rules: Rules
    tools: Mapping[str, Tool]
    notices: tuple[Notice, ...]


def prepare(config: Config) -> Prepared:
    return analyse(config, read_specs(config))


def read_specs(config: Config, meanwhile: Callable[[Rules], None] | None = None) -> Described:
    """`meanwhile` is done only if a second process can read the descriptions in that time."""
    rules = load_rules(config.rules)
    published, notices = load_tools(config, rules)
    if meanwhile and _workers(config, published) > 1:
        _, tools = together(
            lambda: meanwhile(rules), lambda: constrain(published, rules), workers=2
        )
    else:
        tools = constrain(published, rules)
    return Described(rules, describe(tools, rules), tuple(notices))


def analyse(
    config: Config, described: Described, meanwhile: Callable[[], object] = lambda: None
) -> Prepared:
    """`meanwhile` is done while a second process, if there is one, builds the graph."""
    rules, tools, notices = described

    def here() -> dict[str, Space]:
        meanwhile()
        return spaces(tools, config.arguments)

    arguments, graph = together(
        here,
        lambda: build_graph(tools, rules, config.graph),
        workers=_workers(config, tools),
    )
    return Prepared(rules, tools, arguments, graph, Meter(tools, arguments, graph), notices)


def _workers(config: Config, tools: Mapping[str, Tool]) -> int:
    return (config.workers or 1) if len(tools) >= _TOOLS_FOR_A_WORKER else 1
