"""Where a schema holds other schemas."""

from collections.abc import Callable, Iterator

from agent_seer.jsondata import Json, JsonObject

HOLD_ONE = frozenset(
    [
        "items",
        "contains",
        "additionalProperties",
        "propertyNames",
        "unevaluatedItems",
        "unevaluatedProperties",
        "not",
        "if",
        "then",
        "else",
    ]
)
HOLD_LIST = frozenset(("allOf", "anyOf", "oneOf", "prefixItems"))
HOLD_NAMED = frozenset(("properties", "patternProperties", "dependentSchemas"))
HOLDERS = HOLD_ONE | HOLD_LIST | HOLD_NAMED
#: The keywords whose schemas apply to the value itself, and not to a part of it.
IN_PLACE = frozenset(("allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas"))
DEFINITIONS = "#/$defs/"


def subschemas(schema: Json, keywords: frozenset[str] = HOLDERS) -> Iterator[Json]:
    """The schemas one step inside a well-formed one. Definitions are not among them."""
    if isinstance(schema, dict):
        for keyword, held in schema.items():
            if keyword in keywords:
                if keyword in HOLD_ONE:
                    yield held
                else:
                    yield from held if keyword in HOLD_LIST else held.values()


def with_subschemas(schema: JsonObject, change: Callable[[Json], Json]) -> JsonObject:
    """A copy in which each schema one step inside is changed."""
    copy = dict(schema)
    for keyword, held in schema.items():
        if keyword in HOLD_ONE:
            copy[keyword] = change(held)
        elif keyword in HOLD_LIST:
            copy[keyword] = [change(inner) for inner in held]
        elif keyword in HOLD_NAMED:
            copy[keyword] = {name: change(inner) for name, inner in held.items()}
    return copy


def everywhere(schema: JsonObject, change: Callable[[JsonObject], JsonObject]) -> JsonObject:
    """A copy in which every schema is changed, from the inside out, and the definitions too."""

    def changed(inner: Json) -> Json:
        return everywhere(inner, change) if isinstance(inner, dict) else inner

    copy = with_subschemas(schema, changed)
    if "$defs" in copy:
        copy["$defs"] = {name: changed(it) for name, it in copy["$defs"].items()}
    return change(copy)


def target_of(reference: str, root: JsonObject) -> Json:
    """What a reference names in a self-contained schema."""
    return root if reference == "#" else root["$defs"][reference.removeprefix(DEFINITIONS)]


def references(schema: Json, keywords: frozenset[str] = HOLDERS) -> list[str]:
    """Each `$ref` in a schema, from the top down. Those in its definitions are not among them."""
    found = []
    if isinstance(schema, dict):
        found += [schema["$ref"]] if "$ref" in schema else []
        if not keywords.isdisjoint(schema):
            for inner in subschemas(schema, keywords):
                found += references(inner, keywords)
    return found
