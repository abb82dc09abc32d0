"""What a request keeps to, beyond its schema, so that it is worth making."""

from collections.abc import Iterator

from agent_seer.jsondata import JsonObject, child, parts
from agent_seer.model.behaviour import Behaviour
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
    return {name: why for name, why in found.items() if name not in tool.inputs.required}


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
    if len(scope) == 2:
        yield {"dependentRequired": {scope[0]: scope[1:], scope[1]: scope[:1]}}
    if not tool.modes:
        yield from ({"required": [name]} for name in _what_it_works_on(tool, node))
        yield from _does_something(tool, node, tool.behaviour, Mode("", "", (*node.properties,)))
    for mode in tool.modes:
        for schema in _does_something(tool, node, mode.behaviour, mode):
            yield _in_mode(tool, mode, schema)


def _twins(tool: Tool) -> Iterator[tuple[str, str]]:
    """A list that can be sent in the body or in the query is one list."""
    properties = tool.inputs.properties if tool.operation else {}
    for name, node in properties.items():
        other = name.removeprefix(_TWIN)
        if other != name and other in properties and node.type == "array":
            yield name, other


def _what_it_works_on(tool: Tool, node: Node) -> Iterator[str]:
    """Optional parameters without which the request would have no object."""
    behaviour, named = tool.behaviour, split_name(tool.name)
    for name, inner in node.properties.items():
        words = split_name(name)
        is_sought_by = behaviour.effect == "read" and named[-len(words) - 1 :] == ("by", *words)
        is_whole_body = name == "body" and inner.keywords.get("format") == "binary"
        if is_sought_by or is_whole_body:
            yield name
    # An order with no required field is still an order for something.
    others = [at for at, it in behaviour.identifiers.items() if it.entity != behaviour.entity]
    if behaviour.action == "create" and not node.required and len(others) == 1:
        yield _top(others[0])


def _does_something(
    tool: Tool, node: Node, behaviour: Behaviour, mode: Mode
) -> Iterator[JsonObject]:
    """An update names its record and a new value; a create says something about the new one."""
    required = {*node.required, *mode.required}
    scope = set(map(_top, behaviour.scope))
    naming = [_top(at) for at in behaviour.identifiers if _top(at) not in scope]
    naming = [name for name in dict.fromkeys(naming) if name in mode.allowed]
    # One optional id may stand for "mine" when it is left out. Several are ways to name a record.
    if behaviour.action in ("get", "delete") and len(naming) > 1 and required.isdisjoint(naming):
        yield {"anyOf": [{"required": [name]} for name in naming]}
    if behaviour.action not in ("create", "update", "add"):
        return
    key = _top(behaviour.key or "")
    if behaviour.action == "update" and key in mode.allowed and required.isdisjoint(naming):
        yield {"required": [key]}
    placing = {tool.switch, key, *scope, *unused(tool)}
    placing |= {name for name in required if child("", name) in behaviour.identifiers}
    fields = [
        name
        for name, inner in node.properties.items()
        if name in mode.allowed and name not in placing and len(inner.choices) != 1
    ]
    if fields and required.isdisjoint(fields):
        if behaviour.action == "update":
            yield {"anyOf": [{"required": [name]} for name in fields]}
        elif not any(
            behaviour.identifiers.get(child("", name), ("",))[0] == behaviour.entity
            for name in required
        ):
            texts = [name for name in fields if node.properties[name].type in ("string", "array")]
            if wanted := texts or ([] if required else fields):
                yield {"anyOf": [{"required": [name]} for name in wanted]}


def _in_mode(tool: Tool, mode: Mode, then: JsonObject) -> JsonObject:
    return {"if": {"properties": {tool.switch: {"const": mode.value}}}, "then": then}


def _top(place: str) -> str:
    """The parameter that a name or a pointer stands for."""
    return parts(place)[0] if place.startswith("/") else place
