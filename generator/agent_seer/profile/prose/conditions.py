"""Constraints between the properties of one object, written as JSON Schema."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from agent_seer.jsondata import Json, JsonObject
from agent_seer.schema import Node


def has(*names: str) -> JsonObject:
    return {"required": list(names)}


def equals(name: str, *values: Json) -> JsonObject:
    allowed = {"const": values[0]} if len(values) == 1 else {"enum": list(values)}
    return {"properties": {name: allowed}, "required": [name]}


def given(name: str, properties: Mapping[str, Node]) -> JsonObject:
    """A flag counts as given only when it is on."""
    return equals(name, True) if properties[name].type == "boolean" else has(name)


def both(first: JsonObject, second: JsonObject) -> JsonObject:
    """Written the same whichever comes first, so that it is added once."""
    both = has(*sorted([*first["required"], *second["required"]]))
    values = {**first.get("properties", {}), **second.get("properties", {})}
    return {"properties": values, **both} if values else both


def apart(names: Sequence[str], properties: Mapping[str, Node]) -> Iterator[JsonObject]:
    for first, second in combinations(names, 2):
        yield {"not": both(given(first, properties), given(second, properties))}


def when(condition: JsonObject, then: JsonObject) -> JsonObject:
    return {"if": condition, "then": then}


def any_of(groups: Sequence[list[str]]) -> JsonObject:
    return {"anyOf": [has(*group) for group in sorted(groups)]}


def one_of(groups: Sequence[list[str]]) -> JsonObject:
    return {"oneOf": [has(*group) for group in sorted(groups)]}
