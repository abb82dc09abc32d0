"""A scenario's calls with and without the nulls that a strict tool wants for unused options.

A set holds each call as it is sent. Building, measuring and grading go by what it means.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from agent_seer.jsondata import Json, find, leaves
from agent_seer.model.scenario import Call, ForbiddenCall, Scenario, Source
from agent_seer.model.tool import Tool
from agent_seer.schema import Node
from agent_seer.schema.unused import as_meant, as_sent

_Call = TypeVar("_Call", Call, ForbiddenCall)


def with_nulls(scenario: Scenario, tools: Mapping[str, Tool]) -> Scenario:
    return _changed(scenario, tools, as_sent)


def without_nulls(scenario: Scenario, tools: Mapping[str, Tool]) -> Scenario:
    return _changed(scenario, tools, as_meant)


def _changed(
    scenario: Scenario, tools: Mapping[str, Tool], change: Callable[[Json, Node], Json]
) -> Scenario:
    strict = {it.tool for it in scenario.calls if it.tool in tools and tools[it.tool].is_strict}
    if not strict:
        return scenario

    def changed(call: _Call) -> _Call:
        if call.tool not in strict:
            return call
        arguments = change(call.arguments, tools[call.tool].inputs)
        kept = {at: it for at, it in call.sources.items() if find(arguments, at)}
        added = {at: Source("spec") for at, _ in leaves(arguments) if not find(call.arguments, at)}
        return replace(call, arguments=arguments, sources=kept | added)

    return replace(
        scenario,
        expected_tool_calls=tuple(map(changed, scenario.expected_tool_calls)),
        forbidden_tool_calls=tuple(map(changed, scenario.forbidden_tool_calls)),
    )
