"""Reads the specs and rules, and works out what there is to test."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from agent_seer.arguments.space import Space, spaces
from agent_seer.config.rules import Rules, load_rules
from agent_seer.config.settings import Config
from agent_seer.coverage.measure import Meter
from agent_seer.model.graph import Graph
from agent_seer.model.notice import Notice
from agent_seer.model.tool import Tool
from agent_seer.specs.loading import load_tools
from agent_seer.workers import Ahead, ahead


@dataclass(frozen=True)
class Prepared:
    """What follows from the specs and rules alone."""

    rules: Rules
    tools: Mapping[str, Tool]
    spaces: Mapping[str, Space]
    graph: Graph
    meter: Meter
    notices: tuple[Notice, ...]


@dataclass
class Analysis:
    """One that may be under way in another process. Each part is waited for when it is needed."""

    config: Config
    rules: Rules
    notices: tuple[Notice, ...]
    inferred: Ahead[Any]

    @cached_property
    def tools(self) -> Mapping[str, Tool]:
        return dict(next(self.inferred))

    def finished(self) -> Prepared:
        tools = self.tools
        arguments = spaces(tools, self.config.arguments)
        self.inferred.meanwhile(space.rows for space in arguments.values())
        graph: Graph = next(self.inferred)
        meter = Meter(tools, arguments, graph)
        return Prepared(self.rules, tools, arguments, graph, meter, self.notices)


def prepare(config: Config) -> Prepared:
    with analysing(config) as analysis:
        return analysis.finished()


@contextmanager
def analysing(config: Config) -> Iterator[Analysis]:
    """Sources are read in this process, and once: reading one may run a server or a module."""
    rules = load_rules(config.rules)
    published, notices = load_tools(config, rules)
    with ahead(partial(_infer, config, rules, published), workers=config.workers or 1) as inferred:
        yield Analysis(config, rules, tuple(notices), inferred)


def _infer(config: Config, rules: Rules, published: Mapping[str, Tool]) -> Iterator[Any]:
    """The tools with their constraints and behaviour, and then their graph."""
    # Only the process that does this needs to import them.
    from agent_seer.graph.behaviour import describe
    from agent_seer.specs.prose import constrain

    tools = describe(constrain(published, rules), rules)
    yield tools

    from agent_seer.graph.building import build_graph

    yield build_graph(tools, rules, config.graph)
