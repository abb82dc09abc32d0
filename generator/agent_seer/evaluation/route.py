"""A scenario's calls, as something to hold an agent's calls against."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from agent_seer.errors import SeerError, suggest
from agent_seer.evaluation.comparison import Comparison, Difference
from agent_seer.evaluation.leeway import is_excused
from agent_seer.evaluation.matchers import Context
from agent_seer.evaluation.standing import barring_states
from agent_seer.evaluation.twins import Use, restated
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.jsondata import Json, canonical, child, find
from agent_seer.model.nulls import without_nulls
from agent_seer.model.scenario import Call, ForbiddenCall, Scenario
from agent_seer.model.tool import Tool


class Route:
    def __init__(
        self, scenario: Scenario, tools: Mapping[str, Tool], vocabulary: Vocabulary
    ) -> None:
        for call in scenario.calls:
            if call.tool not in tools:
                problem = f"scenario {scenario.id} calls the unknown tool {call.tool!r}"
                raise SeerError(problem, mend=suggest(call.tool, tools))
        self.scenario = without_nulls(scenario, tools)
        self.calls = self.scenario.expected_tool_calls
        self.vocabulary = vocabulary
        self.tools = tools

    def use(self, call: Call | ForbiddenCall) -> Use:
        return Use(self.tools[call.tool], call.arguments)

    def is_read(self, call: Call | ForbiddenCall) -> bool:
        return self.use(call).behaviour.effect == "read"

    @cached_property
    def barring_states(self) -> list[Json]:
        """What a record shows, for which a policy forbids the request."""
        barred = (it for it in self.scenario.forbidden_tool_calls if it.why == "barred")
        return [it for call in barred for it in barring_states(self.use(call), self.scenario)]

    def is_on_route(self, name: str, arguments: Json) -> bool:
        """Is this a generated call to the letter? Those were validated when they were made."""
        return any(
            call.tool == name and call.sources and _is_identical(call.arguments, arguments)
            for call in self.calls
        )

    def differences(
        self,
        call: Call | ForbiddenCall,
        actual: Use,
        own: Mapping[str, Sequence[Json]] | None = None,
    ) -> list[Difference] | None:
        """None where the actual call does another thing altogether.

        `own` holds, by pointer, what the agent's results gave in place of the reference's values.
        """
        if actual.tool.name == call.tool and _is_identical(call.arguments, actual.arguments):
            return []
        expected = self.use(call)
        arguments = restated(actual, expected, self.vocabulary)
        if arguments is None:
            return None
        taken = {at: [value] for at, value in taken_values(call).items()}
        for at, values in (own or {}).items():
            taken.setdefault(at, []).extend(values)
        free = (
            child(it.at, it.names[0]) for it in expected.behaviour.relations if it.kind == "free"
        )
        match = {at: "any" for at in free if not find(call.arguments, at)}
        comparison = Comparison(
            Context(self.scenario, self.vocabulary),
            {**match, **call.match} if isinstance(call, Call) else match,
            is_update=expected.behaviour.action == "update",
            taken=taken,
        )
        found = comparison.differences(call.arguments, arguments, expected.tool.inputs)
        switch = child("", expected.tool.switch)
        if expected.tool.switch and any(d.at == switch for d in found):
            return None
        return [it for it in found if not is_excused(it, expected, arguments, self.vocabulary)]


def _is_identical(first: Json, second: Json) -> bool:
    """Python holds true to be 1, but not their text."""
    return first == second and (
        repr(first) == repr(second) or canonical(first) == canonical(second)
    )


def taken_values(call: Call | ForbiddenCall) -> dict[str, Json]:
    """The arguments that come from results, by pointer."""
    pointers = (at for at, source in call.sources.items() if source.origin == "result")
    return {at: value for pointer in pointers for at, value in find(call.arguments, pointer)}


def has_all_asked(differences: list[Difference] | None) -> bool:
    return differences is not None and all(found.kind == "unasked" for found in differences)


def is_transient(call: Call) -> bool:
    return call.error is not None and call.error.transient


def is_permanent(call: Call) -> bool:
    return call.error is not None and not call.error.transient


def is_goal(call: Call) -> bool:
    """A call that is to fail for now is no goal: its retry is."""
    return call.goal and not is_transient(call)
