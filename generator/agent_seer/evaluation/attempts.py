"""An agent's calls, each with its tool, its validity and its outcome."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from agent_seer.evaluation.mentions import shown_text
from agent_seer.evaluation.offering import Names
from agent_seer.evaluation.route import Route
from agent_seer.evaluation.simulator import Simulator
from agent_seer.evaluation.traces import Step, Trace
from agent_seer.evaluation.twins import Use
from agent_seer.evaluation.validity import complaint, without_idle_nulls
from agent_seer.jsondata import Json
from agent_seer.model.tool import Tool
from agent_seer.schema import Node


@dataclass(frozen=True)
class Attempt:
    step: Step
    name: str
    #: None for a tool that doesn't exist. Malformed arguments stand here as none.
    use: Use | None
    #: Why the tool would refuse the arguments.
    complaint: str
    #: By the schema that the agent was shown.
    is_valid: bool
    failed: bool

    @property
    def is_read(self) -> bool:
        return self.use is not None and self.use.behaviour.effect == "read"

    @property
    def heeded(self) -> list[Json]:
        """The values of those arguments that the tool has a parameter for."""
        tool, arguments = self.use or (None, {})
        return [value for key, value in arguments.items() if tool and tool.inputs.below(key)]

    @cached_property
    def shown(self) -> str:
        if self.failed:
            return ""
        # Reading YAML drops what follows a `#`, which the agent did see.
        return "\n".join(filter(None, (shown_text(self.step.result), self.step.printed)))

    def was_seen_by(self, later: "Attempt") -> bool:
        return (self.step.turn, self.step.batch) < (later.step.turn, later.step.batch)


class Attempts:
    """Reads the attempts out of traces, with each schema compiled once."""

    def __init__(self, tools: Mapping[str, Tool]) -> None:
        self._tools = tools
        self.names = Names(tools)
        self._published: dict[str, Node] = {}

    def of(self, trace: Trace, route: Route) -> list[Attempt]:
        steps = trace.calls
        if not all(step.answered for step in steps):
            steps = self._replayed(steps, route)
        faults = [call.error.message for call in route.calls if call.error and call.error.message]
        return [self._attempt(step, route, faults) for step in steps]

    def _replayed(self, steps: tuple[Step, ...], route: Route) -> tuple[Step, ...]:
        """The simulator stands in for the results that weren't recorded."""
        simulator = Simulator(self._tools, route.scenario, vocabulary=route.vocabulary)
        outcomes = [simulator.call(self.names.real(s.tool), s.arguments) for s in steps]
        return tuple(
            step if step.answered else step._replace(result=result, failed=failed)
            for step, (result, failed) in zip(steps, outcomes, strict=True)
        )

    def _attempt(self, step: Step, route: Route, faults: list[str]) -> Attempt:
        name = self.names.real(step.tool)
        failed = step.failed or any(fault in shown_text(step.result) for fault in faults)
        if name not in self._tools:
            return Attempt(step, name, None, "", False, failed)
        tool = self._tools[name]
        if not tool.is_strict and route.is_on_route(name, step.arguments):
            return Attempt(step, name, Use(tool, step.arguments), "", True, failed)
        arguments = without_idle_nulls(step.arguments, tool.inputs)
        problem = complaint(arguments, tool.inputs)
        if not isinstance(arguments, dict):
            return Attempt(step, name, Use(tool, {}), problem, False, True)
        # Strict tools apart, `parameters` only adds to the published schema, which then needs no
        # second look.
        is_plain = not (problem or tool.is_strict) and arguments == step.arguments
        is_valid = is_plain or self._schema(tool).accepts(step.arguments)
        return Attempt(step, name, Use(tool, arguments), problem, is_valid, failed)

    def _schema(self, tool: Tool) -> Node:
        if tool.name not in self._published:
            self._published[tool.name] = Node(tool.published)
        return self._published[tool.name]
