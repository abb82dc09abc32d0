"""Reads the specs and rules, and works out what there is to test."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from agent_seer.arguments.covering import known_arrays
from agent_seer.arguments.space import Space, spaces
from agent_seer.config.rules import Rules, load_rules
from agent_seer.config.settings import Config
from agent_seer.coverage.measure import Meter
from agent_seer.model.graph import Graph
from agent_seer.model.notice import Notice
from agent_seer.model.tool import Tool
from agent_seer.words import Words
from agent_seer.workers import Ahead, ahead, spread

if TYPE_CHECKING:
    from agent_seer.arguments.slots import Slots

_BATCHES = 24
#: For fewer, a fork costs more than it saves.
_TOOLS_FOR_A_WORKER = 20


@dataclass(frozen=True)
class Prepared:
    """What follows from the specs and rules alone."""

    rules: Rules
    tools: Mapping[str, Tool]
    spaces: Mapping[str, Space]
    graph: Graph
    meter: Meter
    notices: tuple[Notice, ...]


class _Read(NamedTuple):
    tools: Mapping[str, Tool]
    notices: tuple[Notice, ...]


@dataclass
class Analysis:
    """One that may be under way in another process. Each part is waited for when it is needed."""

    config: Config
    rules: Rules
    inferred: Ahead[Any]

    @cached_property
    def _read(self) -> _Read:
        return _Read(*next(self.inferred))

    @property
    def tools(self) -> Mapping[str, Tool]:
        return self._read.tools

    @cached_property
    def words(self) -> Words:
        return Words(self.rules)

    @cached_property
    def slots(self) -> "Slots":
        from agent_seer.arguments.slots import Slots  # Slow to import.

        return Slots(self.rules, self.words, self.config.language, self.tools.values())

    @cached_property
    def spaces(self) -> Mapping[str, Space]:
        return spaces(self.tools, self.config.arguments, self.slots.is_guess)

    @contextmanager
    def covering(self) -> Iterator[None]:
        """Forks find the rows and targets of the spaces during the block."""
        names = [*self.spaces]
        size = len(names) // _BATCHES + 1
        batches = [names[start : start + size] for start in range(0, len(names), size)]
        workers = min(self.config.workers or 1, len(names) // _TOOLS_FOR_A_WORKER, 2)
        with spread(self._covered, batches, workers) as results:
            yield
            for covered, arrays in results:
                known_arrays.update(arrays)
                for name, (rows, targets) in covered.items():
                    self.spaces[name].rows, self.spaces[name].targets = rows, targets

    def _covered(self, names: list[str]) -> tuple[dict[str, Any], list[Any]]:
        """Each tool's rows and targets, and the covering arrays that were found on the way."""
        before = len(known_arrays)
        covered = {name: (self.spaces[name].rows, self.spaces[name].targets) for name in names}
        return covered, [*islice(known_arrays.items(), before, None)]

    def finished(self) -> Prepared:
        tools, arguments = self.tools, self.spaces
        graph: Graph = next(self.inferred)
        meter = Meter(tools, arguments, graph)
        return Prepared(self.rules, tools, arguments, graph, meter, self._read.notices)


def prepare(config: Config) -> Prepared:
    with analysing(config) as analysis:
        return analysis.finished()


@contextmanager
def analysing(config: Config) -> Iterator[Analysis]:
    rules = load_rules(config.rules)
    read = cache(partial(_published, config, rules))
    if not _are_files(config):
        read()  # In this process, and once: it may run a server or a module, or empty a pipe.
    with ahead(partial(_infer, config, rules, read), workers=config.workers or 1) as inferred:
        yield Analysis(config, rules, inferred)


def _are_files(config: Config) -> bool:
    names = (it.get("file") if isinstance(it, dict) else it for it in config.tools)
    folder = config.tools_folder or config.folder
    return all(name and os.path.isfile(folder / name) for name in names)  # noqa: PTH113


def _published(config: Config, rules: Rules) -> _Read:
    from agent_seer.specs.loading import load_tools

    tools, notices = load_tools(config, rules)
    return _Read(tools, tuple(notices))


def _infer(config: Config, rules: Rules, read: Callable[[], _Read]) -> Iterator[Any]:
    """The tools with their constraints and behaviour, and then their graph."""
    # Only the process that does this needs to import them.
    from agent_seer.graph.behaviour import describe
    from agent_seer.specs.prose import constrain

    published, notices = read()
    tools = describe(constrain(published, rules), rules)
    yield tools, notices

    from agent_seer.graph.building import build_graph

    yield build_graph(tools, rules, config.graph)
