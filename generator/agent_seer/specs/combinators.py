"""Finds an `allOf` or a `oneOf` that, read strictly, refuses the very objects that it describes.

OpenAPI documents often have them, since code generators read the two as "extends" and "any of".
"""

from contextlib import suppress
from itertools import permutations
from typing import NamedTuple

from agent_seer.jsondata import Json, JsonObject, mapping
from agent_seer.specs.references import Scope, Unusable

_TELLING = ("type", "enum", "const", "pattern", "oneOf")
_MOST_BRANCHES = 100


def conjuncts(raw: Json, scope: Scope) -> list[tuple[JsonObject, Scope]]:
    """A schema, and the first few that its `$ref` and `allOf` lead to."""
    found = [(raw, scope)] if isinstance(raw, dict) else []
    for schema, inside in found:
        if len(found) > 32:
            break
        if isinstance(schema.get("$ref"), str):
            with suppress(Unusable):
                target, there = inside.lookup(schema["$ref"])
                found += [(target, there)] if isinstance(target, dict) else []
        if isinstance(schema.get("allOf"), list):
            found += [(part, inside) for part in schema["allOf"] if isinstance(part, dict)]
    return found


def is_closed(schema: JsonObject) -> bool:
    return schema.get("additionalProperties") is False


def bars_its_own(raw: JsonObject, scope: Scope) -> bool:
    """Does one part of an object forbid a property that another declares?"""
    parts = [part for part, _ in conjuncts(raw, scope)]
    names = {name for part in parts for name in _properties(part)}
    return any(is_closed(part) and _properties(part).keys() != names for part in parts)


def has_twins(raw: JsonObject, scope: Scope) -> bool:
    """Does the smallest object of one branch of a `oneOf` fit another, with no tag between them?"""
    branches = raw["oneOf"] if isinstance(raw["oneOf"], list) else []
    shapes = [_shape(branch, scope) for branch in branches[:_MOST_BRANCHES]]
    always = _shape(raw, scope).required
    return any(
        other.required <= one.required | always
        and (not other.closed or one.required <= other.tags.keys())
        and all(other.tags.get(name, tag) == tag for name, tag in one.tags.items())
        for one, other in permutations((it for it in shapes if it.tags), 2)
    )


class _Shape(NamedTuple):
    #: For each property, the keywords by which it could tell branches apart.
    tags: dict[str, JsonObject]
    required: set[str]
    closed: bool


def _shape(raw: Json, scope: Scope) -> _Shape:
    parts = conjuncts(raw, scope)
    tags = {
        name: {key: it[key] for it, _ in conjuncts(inner, inside) for key in _TELLING if key in it}
        for part, inside in parts
        for name, inner in _properties(part).items()
    }
    lists = (part["required"] for part, _ in parts if isinstance(part.get("required"), list))
    required = {str(name) for names in lists for name in names}
    return _Shape(tags, required, any(is_closed(part) for part, _ in parts))


def _properties(schema: JsonObject) -> JsonObject:
    return mapping(schema.get("properties"))
