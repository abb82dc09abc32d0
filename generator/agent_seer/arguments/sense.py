"""A profile's modes and relations, as schemas that sensible calls keep to."""

import json
from collections.abc import Iterable, Iterator
from itertools import combinations

from agent_seer.jsondata import JsonObject, parts
from agent_seer.model.behaviour import Relation
from agent_seer.model.coverage import Gap
from agent_seer.model.profile import Profile
from agent_seer.schema import Node


def unused(tool: Profile) -> dict[str, Gap]:
    """The parameters that no covering row holds."""
    cursor = "a cursor comes from an earlier page, never from the user"
    mend = "Give the tool an output schema, or a `response` rule, with a next-page field."
    found = {_top(at): Gap(cursor, mend) for way in tool.ways for at in way.behaviour.cursors}
    found |= {name: Gap(reason) for name, reason in left_out(tool).items()}
    never = (it for it in relations_at(tool, "") if it.kind == "never")
    found |= {it.names[0]: shunned(it) for it in never}
    return {name: why for name, why in found.items() if name not in tool.inputs.required}


def shunned(never: Relation) -> Gap:
    """For a parameter that no request gives."""
    return Gap(never.why, "" if "a rule" in never.why else "Give it a `values` rule.")


def beyond_max_rows(tool: Profile) -> Gap:
    return Gap(f"its `max_rows` rule allows {tool.max_rows} rows", "Raise its `max_rows`.")


def relations_at(tool: Profile, at: str) -> list[Relation]:
    """Those of one object of the arguments, in any mode."""
    return [it for it in tool.behaviour.relations if it.at == at]


def kept_to(relations: Iterable[Relation]) -> Iterator[JsonObject]:
    for kind, names, *_ in relations:
        if kind in ("target", "content"):
            yield {"anyOf": [{"required": [name]} for name in names]}
        elif kind in ("apart", "twin"):
            yield from ({"not": {"required": pair}} for pair in combinations(names, 2))
        elif kind == "with":
            yield {"dependentRequired": {names[0]: names[1:]}}
        elif kind == "idle":
            yield {"properties": {names[0]: {"not": {"enum": [*map(json.loads, names[1:])]}}}}
        elif kind == "never":
            yield {"properties": {names[0]: False}}


def left_out(tool: Profile) -> dict[str, str]:
    return {_top(name): reason for name, reason in tool.left_out.items()}


def tool_sense(tool: Profile, node: Node) -> Iterator[JsonObject]:
    """Schemas for the arguments, the most important first."""
    for mode in tool.modes:
        barred = [name for name in node.properties if name not in (tool.switch, *mode.allowed)]
        then = {"required": mode.required, "properties": dict.fromkeys(barred, False)}
        yield _in_mode(mode, then)
    if not tool.modes:
        yield from kept_to(relations_at(tool, ""))
    for mode in tool.modes:
        yield from (_in_mode(mode, schema) for schema in kept_to(relations_at(mode, "")))


def _in_mode(mode: Profile, then: JsonObject) -> JsonObject:
    return {"if": {"properties": {mode.switch: {"const": mode.mode}}}, "then": then}


def _top(place: str) -> str:
    """The parameter that a name or a pointer stands for."""
    return parts(place)[0] if place.startswith("/") else place
