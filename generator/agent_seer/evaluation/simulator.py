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
from agent_seer.evaluation.showing import refusal, shown
from agent_seer.evaluation.twins import Use
from agent_seer.evaluation.validity import complaint, without_idle_nulls
from agent_seer.evaluation.vocabulary import Vocabulary, built_in_vocabulary
from agent_seer.jsondata import Json, parts
from agent_seer.materials import materials_for
from agent_seer.model.scenario import Call, Scenario
from agent_seer.model.tool import Tool
from agent_seer.secrecy import redacted
from agent_seer.world.invocation import Refused
from agent_seer.world.materials import Materials
from agent_seer.world.world import World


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
        self.tools = tools
        self._offered = tools if offered is None else offered
        self._hidden = scenario.hidden_tools
        self._route = Route(scenario, tools, vocabulary or built_in_vocabulary())
        scenario = self._route.scenario
        self._world = World(
            tools,
            scenario.state,
            key=scenario.id,
            language=scenario.language,
            materials=built_in_materials(scenario.now),
        )
        self.records = self._world.records
        self._made: set[int] = set()
        #: The step that each write was, or None for one that is off the route.
        self._writes: list[int | None] = []
        for call in scenario.calls:
            self._world.expect(call.tool, call.arguments)
        # What a request names exists, even where the set lists no state.
        for call in () if scenario.state else scenario.calls:
            taken = {parts(at)[0] for at in taken_values(call)}
            named = {key: value for key, value in call.arguments.items() if key not in taken}
            self._world.mention(call.tool, named)

    def call(self, name: str, arguments: Json) -> Outcome:
        if name not in self._offered or name in self._hidden:
            known = (other for other in self._offered if other not in self._hidden)
            return Outcome.failure(f"There is no tool {name!r}. {suggest(name, known)}".strip())
        tool = self.tools[name]
        arguments = without_idle_nulls(arguments, tool.inputs)
        if problem := complaint(arguments, tool.inputs):
            return Outcome.failure(f"Invalid arguments: {problem}")
        use = Use(tool, arguments)
        index, is_exact = self._reference(use)
        if index is not None and (error := self._route.calls[index].error):
            return Outcome.failure(error.message)
        try:
            result = self._result(use, index, is_exact)
        except Refused as error:
            return Outcome.failure(refusal(redacted(str(error)), tool, arguments))
        self._writes += [index] * (use.behaviour.effect != "read")
        return Outcome(shown(result, tool))

    def _result(self, use: Use, index: int | None, is_exact: bool) -> Json:
        """A step gets the result that the set records, as long as that is still true."""
        tool, arguments = use
        reference = None if index is None else self._route.calls[index]
        recorded = reference.result if reference and self._is_reached(index or 0, use) else None
        if reference and reference.tool != tool.name and tool.outputs:
            recorded = recorded if tool.outputs.accepts(recorded) else None
        if tool.fake or recorded is None or reference is None:
            if tool.is_faked and not tool.fake:
                raise Refused("503: the function that stands in for this tool is not loaded")
            return self._world.call(tool.name, arguments)
        if use.behaviour.effect != "read":
            # The agent's values are as good as the reference's, if in another case or form.
            own = reference.arguments if reference.tool == tool.name else {}
            self._world.replay(tool.name, arguments | own, recorded)
            return recorded
        self._world.replay(reference.tool, reference.arguments, recorded)
        is_current = {*self._writes} <= {*range(index or 0)}
        if is_current and (is_exact or tool.is_faked):
            return recorded
        result = self._world.call(tool.name, arguments)
        return recorded if is_current and self._is_as_good(use, result, reference) else result

    def _is_as_good(self, use: Use, result: Json, reference: Call) -> bool:
        """Does a read that differs from the reference's still give the same records?"""
        listed = listed_records(self._route.use(reference), reference.result)
        if use.behaviour.action != "list" or not listed:
            return True
        # A request that gives no size, even for page 2, is for any size that holds its records.
        names = {at[1:] for at in use.behaviour.places_of("limit", "page size")}
        sizes = {k: v for k, v in use.arguments.items() if k in names - {*reference.arguments}}
        if sizes and use.arguments == reference.arguments | sizes:
            return all(isinstance(it, int) and it >= len({*listed}) for it in sizes.values())
        return listed_records(use, result) == listed

    def _is_reached(self, index: int, use: Use) -> bool:
        """A read's recorded result shows the writes that come before it on the route."""
        earlier = enumerate(self._route.calls[:index])
        needed = {n for n, it in earlier if not (it.error or self._route.is_read(it))}
        return use.behaviour.effect != "read" or needed <= {*self._writes}

    def _reference(self, use: Use) -> tuple[int | None, bool]:
        """The step of the reference route that this call is, and whether it adds nothing to it."""
        calls = self._route.calls
        found = {index: self._route.differences(call, use) for index, call in enumerate(calls)}
        same = [index for index in found if _is_step(calls[index], found[index])]
        # A tool that is down is down whatever it is asked.
        down = [index for index in found if calls[index].error and found[index] is not None]
        for index in same or down:
            if index not in self._made:
                self._made.add(index)
                return index, not found[index]
        for index in reversed(same or down):
            if is_permanent(calls[index]) or (
                use.behaviour.effect == "read" and not calls[index].error
            ):
                return index, not found[index]
        return None, False


def _is_step(call: Call, differences: list[Difference] | None) -> bool:
    """A lookup that searches with other words, or filters less, still finds the record."""
    if call.goal or differences is None:
        return has_all_asked(differences)
    return all(d.kind != "wrong" or call.match.get(d.at) == "keywords" for d in differences)
