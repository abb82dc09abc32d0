"""Checks the types in a record quickly: jsonschema would take seconds for a large set."""

import reprlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches

from agent_seer.errors import SeerError, suggest
from agent_seer.jsondata import Json, JsonObject
from agent_seer.schema.scalars import retyped

Anything = object
_SCALARS = {
    str: ("string", "text"),
    int: ("integer", "a whole number"),
    bool: ("boolean", "true or false"),
}


@dataclass(frozen=True)
class Named:
    """A mapping whose values all have one shape."""

    shape: object


@dataclass(frozen=True)
class Record:
    """A mapping with known keys. Others are ignored, as a later release may add some."""

    required: Mapping[str, object]
    optional: Mapping[str, object] = field(default_factory=dict)


def shaped(value: Json, shape: object, place: str, name: str) -> Json:
    """The value, retyped where need be. A shape may also be a type, choices or `[item's shape]`."""
    if type(value) is shape or shape is Anything:
        return value
    if isinstance(shape, tuple):
        if value in shape:
            return value
        problem = f"{name} can't be {reprlib.repr(value)}"
        raise SeerError(problem, place=place, mend=suggest(str(value), shape))
    if isinstance(shape, type):
        kind, wanted = _SCALARS[shape]
        if type(changed := retyped(value, [kind])) is shape:
            return changed
    elif isinstance(shape, list):
        wanted = "a list"
        if isinstance(value, list):
            return [shaped(item, shape[0], place, f"an item of {name}") for item in value]
    elif not isinstance(value, dict):
        wanted = "a mapping"
    elif isinstance(shape, Named):
        return {key: shaped(it, shape.shape, place, f"{name}.{key}") for key, it in value.items()}
    elif isinstance(shape, Record):
        return _record(value, shape, place, name)
    raise SeerError(f"{name} must be {wanted}, not {reprlib.repr(value)}", place=place)


def _record(value: JsonObject, shape: Record, place: str, name: str) -> JsonObject:
    record = {}
    for key, inner in shape.required.items():
        if key not in value:
            near = get_close_matches(key, value, n=1, cutoff=0.5)
            mend = f"Is {near[0]!r} meant as that?" if near else ""
            raise SeerError(f"{name} has no {key!r}", place=place, mend=mend)
        record[key] = shaped(value[key], inner, place, key)
    for key, held in value.items():
        if held is not None and key in shape.optional:
            record[key] = shaped(held, shape.optional[key], place, key)
    return record
