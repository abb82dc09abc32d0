"""What the set says of its tools and scenarios, where a recording alone is ambiguous."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from agent_seer.evaluation.matchers import normal_text
from agent_seer.evaluation.offering import Names
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool


class Known:
    def __init__(self, tools: Mapping[str, Tool], scenarios: Iterable[Scenario] = ()) -> None:
        self._tools = tools
        self._names = Names(tools)
        self.scenarios = {scenario.id: scenario for scenario in scenarios}

    def tool(self, called: str) -> Tool | None:
        return self._tools.get(self._names.real(called))

    def is_same_tool(self, called: str, other: str) -> bool:
        return self._names.real(called) == self._names.real(other)

    def is_task(self, text: str) -> bool:
        return normal_text(text) in self._tasks

    @cached_property
    def _tasks(self) -> set[str]:
        return {normal_text(scenario.task) for scenario in self.scenarios.values()}
