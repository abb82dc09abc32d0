"""Schemas as MCP clients take them.

The TypeScript SDK reads an output schema as draft 7, and the Python SDK as 2020-12. Either refuses
a result that doesn't fit, so what they would read differently is loosened. Results are still built
for the whole schema.
"""

import re
from collections.abc import Iterator

from agent_seer.jsondata import Json, JsonObject
from agent_seer.schema.walk import subschemas, with_subschemas

_UNKNOWN_TO_DRAFT_7 = frozenset(
    [
        *("prefixItems", "minContains", "maxContains", "dependentRequired", "dependentSchemas"),
        *("unevaluatedItems", "unevaluatedProperties"),
    ]
)
#: These can refuse more values once another schema takes more.
_CONTRARY = frozenset(
    [
        "oneOf",
        "not",
        "if",
        "then",
        "else",
        "maxContains",
        "unevaluatedItems",
        "unevaluatedProperties",
    ]
)

_ESCAPE = r"\\(?:[tnvfr^$\\.*+?()\[\]{}|/]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4})"
_MEMBER = rf"(?:[^\\\[\]]|\\-|{_ESCAPE})"
_SET = rf"\[\^?+(?:{_MEMBER}-{_MEMBER}|(?:{_MEMBER}|\\[dDwWsS])(?!-[^\]]))++\]"
_ATOM = rf"(?:[^\\^$*+?(\[\]{{}}|]|\\[dDwWsS]|{_ESCAPE}|{_SET})"
_REPEAT = r"(?:[*+?]|\{[0-9]+(?:,[0-9]*)?\})\??"
#: What both Python and JavaScript's strict `u` mode compile. Any other may cost the whole listing.
_PLAIN_PATTERN = re.compile(rf"(?:[|^$]|\\[bB]|\((?:\?:)?|{_ATOM}(?:{_REPEAT})?)*+")


def with_object_properties(schema: JsonObject) -> JsonObject:
    """MCP wants an object for each property at the top, so `true` and `false` are spelled out."""
    spelled: JsonObject = {
        name: {} if inner is True else {"not": {}} if inner is False else inner
        for name, inner in schema.get("properties", {}).items()
    }
    return {**schema, "properties": spelled} if spelled else schema


def output_schema(schema: JsonObject) -> JsonObject:
    """One that takes every value that `schema` does, in either dialect."""
    if any(map(_is_read_differently, _schemas_in(schema))):
        schema = _all_loosened(schema)
    return with_object_properties(schema)


def _is_read_differently(schema: JsonObject) -> bool:
    return not _UNKNOWN_TO_DRAFT_7.isdisjoint(schema) or _loosened(schema) != schema


def _loosened(schema: JsonObject) -> JsonObject:
    kept = dict(schema)
    if "prefixItems" in kept and "items" in kept:  # Draft 7 holds every item to `items`.
        leading, rest = kept["prefixItems"], kept.pop("items")
        if rest is False:
            kept["maxItems"] = min(len(leading), kept.get("maxItems", len(leading)))
        else:
            kept["items"] = {"anyOf": [*leading, rest]}
    if kept.get("minContains") == 0:  # Draft 7 would want one all the same.
        kept.pop("contains", None)
    if kept.get("multipleOf", 1) % 1:  # In floating point, 0.3 is no multiple of 0.1.
        del kept["multipleOf"]
    if kept.get("enum") == []:  # It doesn't compile.
        del kept["enum"]
    if not _PLAIN_PATTERN.fullmatch(kept.get("pattern", "")):
        del kept["pattern"]
    if not all(map(_PLAIN_PATTERN.fullmatch, kept.get("patternProperties", ()))):
        del kept["patternProperties"]
        kept.pop("additionalProperties", None)
    return kept


def _without_contraries(schema: JsonObject) -> JsonObject:
    kept = {keyword: held for keyword, held in schema.items() if keyword not in _CONTRARY}
    return {"anyOf": schema["oneOf"], **kept} if "oneOf" in schema else kept


def _schemas_in(schema: Json) -> Iterator[JsonObject]:
    if isinstance(schema, dict):
        yield schema
        for inner in (*subschemas(schema), *schema.get("$defs", {}).values()):
            yield from _schemas_in(inner)


def _all_loosened(schema: Json) -> Json:
    if not isinstance(schema, dict):
        return schema
    copy = with_subschemas(schema, _all_loosened)
    if "$defs" in copy:
        copy["$defs"] = {name: _all_loosened(inner) for name, inner in copy["$defs"].items()}
    return _loosened(_without_contraries(copy))
