"""Works out what there is to test."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from agent_seer.arguments.calls import Calls
from agent_seer.arguments.covering import known_arrays
from agent_seer.arguments.lexicon import Lexicon
from agent_seer.arguments.slots import Slots
from agent_seer.arguments.space import Space, spaces
from agent_seer.config.rules import Rules, load_rules
from agent_seer.config.settings import Config
from agent_seer.coverage.measure import Meter
from agent_seer.inference import Preview, inferring
from agent_seer.model.graph import Graph
from agent_seer.model.notice import Notice
from agent_seer.model.tool import Tool
from agent_seer.words import Words
from agent_seer.workers import Ahead, spread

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
    def preview(self) -> Preview:
        return list(next(self.inferred))

    @cached_property
    def _read(self) -> _Read:
        _ = self.preview  # It comes first.
        return _Read(*next(self.inferred))

    @property
    def tools(self) -> Mapping[str, Tool]:
        return self._read.tools

    @cached_property
    def words(self) -> Words:
        return Words(self.rules)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.rules, self.words)

    @cached_property
    def slots(self) -> Slots:
        return Slots(
            self.rules, self.words, self.config.language, self.tools.values(), self.lexicon
        )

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
        # Rows and scenarios both need these slots, and those that a fork makes are lost.
        for tool in self.tools.values():
            Calls(tool, self.slots.is_guess).guesses(tool.inputs)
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
    rules = load_rules(config.rules)
    with inferring(config, rules) as inferred:
        return Analysis(config, rules, inferred).finished()
