"""Brings an object's properties to the top of its schema, from behind `$ref` and combinators."""

from collections.abc import Callable, Iterator

from agent_seer.jsondata import Json, JsonObject, canonical
from agent_seer.schema.walk import DEFINITIONS
from agent_seer.specs.keywords import ANNOTATIONS
from agent_seer.specs.references import Unusable
from agent_seer.specs.schemas import UNREAD

MAX_FOLDED = 256
#: Keywords that mean something only together.
_CONDITION = frozenset(("if", "then", "else"))
_FIRST_STANDS = ANNOTATIONS | {"type", "additionalProperties", "unevaluatedProperties"}

Definition = Callable[[str], Json]


def folded(schema: Json, definition: Definition) -> JsonObject:
    """The schema with the parts of `$ref` and `allOf` merged into it, as far as they can be."""
    top: JsonObject = {}
    pending = [schema]
    for _ in range(MAX_FOLDED):
        if not pending:
            return top
        part = pending.pop(0)
        if part is False:
            raise Unusable("its schema allows nothing")
        own = {} if part is True else dict(part)
        if (reference := own.pop("$ref", "")).startswith(DEFINITIONS):
            pending.append(definition(reference))
        inner = own.pop("allOf", [])
        pending += [it for it in inner if _has_shape(it)]
        _merge_into(top, own, [it for it in inner if not _has_shape(it)])
    raise Unusable(f"its schema is made of more than {MAX_FOLDED} parts, or includes itself")


def _has_shape(part: Json) -> bool:
    shaping = ("$ref", "allOf", "properties", "required", "type", UNREAD)
    return not isinstance(part, dict) or any(keyword in part for keyword in shaping)


def _merge_into(top: JsonObject, part: JsonObject, constraints: list[Json]) -> None:
    has_condition = bool(top.keys() & _CONDITION)
    apart: JsonObject = {}
    for keyword, value in part.items():
        if keyword in _CONDITION and has_condition:
            apart[keyword] = value
        elif keyword not in top:
            top[keyword] = value
        elif keyword == "required":
            top[keyword] = list(dict.fromkeys([*top[keyword], *value]))
        elif keyword == "properties":
            ours = top[keyword]
            both = {n: {"allOf": [ours[n], it]} for n, it in value.items() if ours.get(n, it) != it}
            top[keyword] = {**ours, **value, **both}
        elif keyword not in _FIRST_STANDS and top[keyword] != value:
            apart[keyword] = value
    if constraints or apart:
        top["allOf"] = [*top.get("allOf", ()), *constraints, *filter(None, [apart])]


def with_branch_properties(top: JsonObject, definition: Definition) -> JsonObject:
    """Declares at the top what only branches declare, so that their union is a mere constraint."""
    declared = top.get("properties", {})
    shapes: dict[str, dict[str, Json]] = {}
    unions: JsonObject = {}
    for union in ("oneOf", "anyOf"):
        if union in top:
            options = [folded(it, definition) for it in top[union] if it is not False]
            unions[union] = [_untyped(it) for it in options if is_object(it)]
            if not unions[union]:
                raise Unusable("its arguments are not an object")
            for option in unions[union]:
                for name, inner in option.get("properties", {}).items():
                    shapes.setdefault(name, {})[canonical(inner)] = inner
    hoisted = {name: _any_of([*it.values()]) for name, it in shapes.items() if name not in declared}
    own = [it for options in unions.values() for it in _own_fields(options, hoisted)]
    return {**top, **unions, "properties": {**declared, **hoisted}} | (
        {"x-sensible": own} if own else {}
    )


def _own_fields(options: list[JsonObject], hoisted: JsonObject) -> Iterator[JsonObject]:
    """Where a tag tells the branches apart, a call gives no field of another branch."""
    fields = [it.get("properties", {}) for it in options]
    for tag in fields[0]:
        values = [_constants(it.get(tag)) for it in fields]
        every = [canonical(one) for it in values for one in it]
        if all(values) and len({*every}) == len(every):
            for name in (name for name in hoisted if not all(name in it for it in fields)):
                allowed = [
                    one for it, own in zip(values, fields, strict=True) if name in own for one in it
                ]
                then = {"properties": {tag: {"enum": allowed}}}
                yield from [{"if": {"required": [name]}, "then": then}] if allowed else ()
            return


def _constants(schema: Json) -> list[Json]:
    """The fewest that it, or a part of its `allOf`, lists."""
    if not isinstance(schema, dict):
        return []
    own = [schema["const"]] if "const" in schema else schema.get("enum", [])
    return min(filter(None, (own, *map(_constants, schema.get("allOf", ())))), key=len, default=[])


def is_object(schema: JsonObject) -> bool:
    """May the value be an object?"""
    return "object" in schema.get("type", "object")


def _untyped(option: JsonObject) -> JsonObject:
    return {keyword: value for keyword, value in option.items() if keyword != "type"}


def _any_of(shapes: list[Json]) -> Json:
    return shapes[0] if len(shapes) == 1 else {"anyOf": shapes}
