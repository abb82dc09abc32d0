"""The tools of one scenario, answered from its state. No real tool is ever touched."""

from collections.abc import Collection, Mapping
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from agent_seer.config.rules import load_rules
from agent_seer.config.settings import DEFAULT_NOW
from agent_seer.errors import suggest
from agent_seer.evaluation.comparison import Difference
from agent_seer.evaluation.provenance import listed_records
from agent_seer.evaluation.route import Route, has_all_asked, is_permanent, taken_values
from agent_seer.evaluation.twins import Use
from agent_seer.evaluation.validity import complaint, without_idle_nulls
from agent_seer.evaluation.vocabulary import Vocabulary, built_in_vocabulary
from agent_seer.jsondata import Json, parts
from agent_seer.materials import materials_for
from agent_seer.model.scenario import Call, Scenario
from agent_seer.model.tool import Tool
from agent_seer.world.world import Materials, UnknownRecord, World


@lru_cache(maxsize=1)
def built_in_materials(now: str) -> Materials:
    """A stored set is run without the rules that it was made with."""
    return materials_for(load_rules(), datetime.fromisoformat(now) if now else DEFAULT_NOW)


class Outcome(NamedTuple):
    """What the agent gets back. For a failure, that is `{"error": message}`."""

    result: Json
    failed: bool = False

    @classmethod
    def failure(cls, message: str) -> "Outcome":
        return cls({"error": message}, True)


class Simulator:
    """One run's own state. `offered` narrows the tools further than the scenario does."""

    def __init__(
        self,
        tools: Mapping[str, Tool],
        scenario: Scenario,
        *,
        offered: Collection[str] | None = None,
        vocabulary: Vocabulary | None = None,
    ) -> None:
        self._tools = tools
        self._offered = tools if offered is None else offered
        self._hidden = scenario.hidden_tools
        self._route = Route(scenario, tools, vocabulary or built_in_vocabulary())
        self._world = World(
            tools,
            scenario.state,
            key=scenario.id,
            language=scenario.language,
            materials=built_in_materials(scenario.now),
        )
        self.records = self._world.records
        #: The steps that were made, each with the writes to its entity until then.
        self._made: dict[int, int] = {}
        # What a request names exists, even where the set lists no state.
        for call in () if scenario.state else scenario.calls:
            taken = {parts(at)[0] for at in taken_values(call)}
            named = {key: value for key, value in call.arguments.items() if key not in taken}
            self._world.mention(call.tool, named)

    def call(self, name: str, arguments: Json) -> Outcome:
        if name not in self._offered or name in self._hidden:
            known = (other for other in self._offered if other not in self._hidden)
            return Outcome.failure(f"There is no tool {name!r}. {suggest(name, known)}".strip())
        tool = self._tools[name]
        arguments = without_idle_nulls(arguments, tool.inputs)
        if problem := complaint(arguments, tool.inputs):
            return Outcome.failure(f"Invalid arguments: {problem}")
        use = Use(tool, arguments)
        reference, is_exact = self._reference(use)
        if reference and reference.error:
            return Outcome.failure(reference.error.message)
        try:
            return Outcome(self._result(use, reference, is_exact))
        except UnknownRecord as error:
            return Outcome.failure(str(error))

    def _result(self, use: Use, reference: Call | None, is_exact: bool) -> Json:
        tool, arguments = use
        if reference is None or reference.result is None:
            return self._world.call(tool.name, arguments)
        fits = (
            reference.tool == tool.name
            or not tool.outputs
            or tool.outputs.accepts(reference.result)
        )
        is_same = fits and (is_exact or not self._narrows(use, reference))
        return self._world.call(tool.name, arguments, reference.result if is_same else None)

    def _narrows(self, use: Use, reference: Call) -> bool:
        """Does a filter or a limit that nobody asked for leave records out of a list?"""
        if use.behaviour.action != "list" or use.behaviour.effect != "read":
            return False
        # The whole comes first, since showing a list can add records to the world.
        whole, narrowed = (
            len(listed_records(call, self._world.call(call.tool.name, call.arguments)))
            for call in (self._route.use(reference), use)
        )
        return narrowed < whole

    def _reference(self, use: Use) -> tuple[Call | None, bool]:
        """The step of the reference route that this call is, and whether it adds nothing to it."""
        calls = self._route.calls
        found = {index: self._route.differences(call, use) for index, call in enumerate(calls)}
        same = [index for index in found if _is_step(calls[index], found[index])]
        # A tool that is down is down whatever it is asked.
        down = [index for index in found if calls[index].error and found[index] is not None]
        writes = self._world.writes[use.behaviour.entity]
        for index in same or down:
            if index not in self._made:
                self._made[index] = writes
                return calls[index], not found[index]
        for index in reversed(same or down):
            call = calls[index]
            # An agent that checks its work has to see it.
            is_current = use.behaviour.effect == "read" and self._made[index] == writes
            if is_permanent(call) or (is_current and not call.error):
                return call, not found[index]
        return None, False


def _is_step(call: Call, differences: list[Difference] | None) -> bool:
    """A lookup that searches with other words, or filters less, still finds the record."""
    if call.goal or differences is None:
        return has_all_asked(differences)
    return all(d.kind != "wrong" or call.match.get(d.at) == "keywords" for d in differences)
