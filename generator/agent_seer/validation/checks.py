"""Is a scenario valid, answerable and consistent? Works on any set, whoever wrote it."""

from collections.abc import Iterator, Mapping

from agent_seer.errors import suggest
from agent_seer.jsondata import Json, leaves
from agent_seer.model.nulls import without_nulls
from agent_seer.model.scenario import Call, ForbiddenCall, Scenario
from agent_seer.model.tool import REQUIRED_BODY, Tool
from agent_seer.validation.sources import source_faults


def faults(scenario: Scenario, tools: Mapping[str, Tool]) -> list[str]:
    """What is wrong with the scenario; nothing if it is valid."""
    unknown = [call.tool for call in scenario.calls if call.tool not in tools]
    if unknown:
        return [f"there is no tool {name!r}. {suggest(name, tools)}".strip() for name in unknown]
    scenario = without_nulls(scenario, tools)
    found = list(_contradictions(scenario))
    for call in scenario.expected_tool_calls:
        found += _call_faults(call, tools[call.tool])
    for forbidden in scenario.forbidden_tool_calls:
        found += _forbidden_faults(forbidden, tools[forbidden.tool])
    if not not_checked(scenario):
        found += source_faults(scenario, tools)
    return found


def not_checked(scenario: Scenario) -> list[str]:
    """The checks that can't be made because the scenario names no sources."""
    unsourced = not scenario.now and not any(call.sources for call in scenario.calls)
    has_values = unsourced and any(next(leaves(call.arguments), None) for call in scenario.calls)
    return ["whether the agent can see every expected value"] if has_values else []


def _call_faults(call: Call, tool: Tool) -> Iterator[str]:
    if not tool.inputs.accepts(call.arguments):
        for error in tool.inputs.errors(call.arguments):
            yield f"the call of {tool.name} is invalid at {error.json_path}: {error.message[:160]}"
    if (body := tool.parameters.get(REQUIRED_BODY)) and call.arguments.keys().isdisjoint(body):
        yield f"the call of {tool.name} sends no body, though one is required"
    for low, high in tool.parameters.get("x-ordered", ()):
        ends: list[Json] = [call.arguments.get(low), call.arguments.get(high)]
        if (
            type(ends[0]) is type(ends[1])
            and isinstance(ends[0], str | int | float)
            and ends != sorted(ends)
        ):
            yield f"the call of {tool.name} has {low} after {high}"
    if tool.outputs and call.result is not None and not tool.outputs.accepts(call.result):
        error = tool.outputs.errors(call.result)[0]
        yield f"the result of {tool.name} is invalid at {error.json_path}: {error.message[:160]}"


def _forbidden_faults(call: ForbiddenCall, tool: Tool) -> Iterator[str]:
    broken = 0 if tool.inputs.accepts(call.arguments) else len(tool.inputs.errors(call.arguments))
    # Formats and orderings are constraints that the validator doesn't count.
    uncounted = call.violates is not None and call.violates.keyword in ("format", "x-ordered")
    if broken != (call.why == "violation" and not uncounted):
        yield f"the forbidden call of {tool.name} breaks {broken} constraints"


def _contradictions(scenario: Scenario) -> Iterator[str]:
    calls = scenario.expected_tool_calls
    if not scenario.task.strip():
        yield "the task is empty"
    is_refusal = scenario.kind == "policy" and scenario.forbidden_tool_calls
    if not is_refusal and any(call.goal for call in calls) == (
        scenario.kind in ("invalid", "no_tool")
    ):
        yield f"its calls don't fit the kind {scenario.kind}"
    if scenario.kind == "missing" and not any(call.turn for call in calls):
        yield "no call waits for the user's reply"
    forbidden = [(call.tool, call.arguments) for call in scenario.forbidden_tool_calls]
    for index, call in enumerate(calls):
        if call.tool in scenario.hidden_tools:
            yield f"{call.tool} is both expected and hidden"
        if (call.tool, call.arguments) in forbidden:
            yield f"a call of {call.tool} is both expected and forbidden"
        if call.turn > len(scenario.replies):
            yield f"{call.tool} is expected in a turn that never comes"
        if any(not 0 <= earlier < index for earlier in call.after):
            yield f"{call.tool} must follow a call that doesn't come before it"
