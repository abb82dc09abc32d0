"""What a request keeps to, beyond its schema, so that it is worth making."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from agent_seer.jsondata import JsonObject, parts
from agent_seer.model.behaviour import Habit
from agent_seer.model.tool import Mode, Tool
from agent_seer.schema import Node
from agent_seer.words import split_name

_TWIN = "body_"


def unused(tool: Tool) -> dict[str, tuple[str, str]]:
    """The parameters that no covering row holds, each with the reason and a mend."""
    behaviours = (tool.behaviour, *(mode.behaviour for mode in tool.modes))
    cursor = "a cursor comes from an earlier page, never from the user"
    mend = "Give the tool an output schema, or a `response` rule, with a next-page field."
    found = {_top(at): (cursor, mend) for behaviour in behaviours for at in behaviour.cursors}
    twin = "the same list is required in the query, and is sent once"
    found |= {name: (twin, "") for name, other in _twins(tool) if other in tool.inputs.required}
    found |= {name: (reason, "") for name, reason in left_out(tool).items()}
    found |= {it.names[0]: (it.why, "") for it in habits_at(tool, "") if it.kind == "never"}
    return {name: why for name, why in found.items() if name not in tool.inputs.required}


def habits_at(tool: Tool, at: str) -> list[Habit]:
    """The habits of one object of the arguments, in any mode."""
    return [habit for habit in tool.behaviour.habits if habit.at == at]


def kept_to(habits: Iterable[Habit]) -> Iterator[JsonObject]:
    """The habits that bind every call, as schemas."""
    for kind, names, *_ in habits:
        if kind in ("target", "content"):
            yield {"anyOf": [{"required": [name]} for name in names]}
        elif kind in ("apart", "twin"):
            yield from ({"not": {"required": pair}} for pair in combinations(names, 2))
        elif kind == "with":
            yield {"dependentRequired": {names[0]: names[1:]}}
        elif kind == "opt_in":
            yield {"properties": {names[0]: {"const": True}}}
        elif kind == "idle":
            yield {"properties": {names[0]: {"not": {"enum": list(names[1:])}}}}
        elif kind == "never":
            yield {"properties": {names[0]: False}}


def left_out(tool: Tool) -> dict[str, str]:
    return {_top(name): reason for name, reason in tool.left_out.items()}


def tool_sense(tool: Tool, node: Node) -> Iterator[JsonObject]:
    """Schemas for the arguments, the most important first."""
    for mode in tool.modes:
        barred = [name for name in node.properties if name not in (tool.switch, *mode.allowed)]
        then = {"required": mode.required, "properties": dict.fromkeys(barred, False)}
        yield _in_mode(tool, mode, then)
    yield from ({"not": {"required": pair}} for pair in _twins(tool))
    # A repository's name means nothing without its owner's.
    scope = [name for name in map(_top, tool.behaviour.scope) if name not in node.required]
    if (
        len({tool.behaviour.identifiers.get(f"/{name}", ("",))[0] for name in scope})
        == 2
        == len(scope)
    ):
        yield {"dependentRequired": {scope[0]: scope[1:], scope[1]: scope[:1]}}
    if not tool.modes:
        yield from ({"required": [name]} for name in _what_it_works_on(tool, node))
        yield from kept_to(habits_at(tool, ""))
    for mode in tool.modes:
        yield from (_in_mode(tool, mode, schema) for schema in kept_to(mode.behaviour.habits))


def _twins(tool: Tool) -> Iterator[tuple[str, str]]:
    """A list or an option that can be sent in the body or in the query is sent once."""
    properties = tool.inputs.properties if tool.operation else {}
    for name, node in properties.items():
        other = name.removeprefix(_TWIN)
        is_option = {name, other}.isdisjoint(tool.inputs.required)
        if other != name and other in properties and (node.type == "array" or is_option):
            yield name, other


def _what_it_works_on(tool: Tool, node: Node) -> Iterator[str]:
    """Optional parameters without which the request would have no object."""
    behaviour, named = tool.behaviour, split_name(tool.chosen_name)
    keys = named[named.index("by") + 1 :] if "by" in named and "or" not in named else ()
    are_several = node.properties.keys() >= {*keys} - {"and"}
    for name, inner in node.properties.items():
        is_key = keys == split_name(name) or (are_several and name in keys)
        is_sought_by = behaviour.effect == "read" and is_key
        is_whole_body = name == "body" and inner.keywords.get("format") == "binary"
        is_whole_body &= not tool.operation.startswith(("GET ", "HEAD ", "DELETE "))
        if is_sought_by or is_whole_body:
            yield name


def _in_mode(tool: Tool, mode: Mode, then: JsonObject) -> JsonObject:
    return {"if": {"properties": {tool.switch: {"const": mode.value}}}, "then": then}


def _top(place: str) -> str:
    """The parameter that a name or a pointer stands for."""
    return parts(place)[0] if place.startswith("/") else place
