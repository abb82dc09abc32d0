"""Merges what references and combinators say about one place into one set of keywords."""

from agent_seer.jsondata import Json, JsonObject, parts, values_at

# Keys that no schema can hold, because they aren't JSON Schema keywords or extensions.
NULLABLE = " nullable"
BRANCHES = " branches"
ENUM_TITLES = " titles"
REFERENCE = " reference"

_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_SHAPING = frozenset(("type", "enum", "items", BRANCHES))
_UNIONS = ("anyOf", "oneOf")
_MERGED = frozenset(("$ref", "$defs", "allOf", *_UNIONS))


def flatten(schema: Json, root: Json, following: tuple[str, ...] = ()) -> JsonObject:
    """The keywords of a schema, with `type` always a list and `const` written as `enum`."""
    if not isinstance(schema, dict):
        return {} if schema else {"enum": []}
    flat = _own_keywords(schema)
    reference = schema.get("$ref")
    if isinstance(reference, str) and reference not in following:
        following = (*following, reference)
        for target in values_at(root, reference[1:]):
            flat = _merge(flat, flatten(target, root, following))
        flat[REFERENCE] = "".join(parts(reference)[-1:])
    for part in schema.get("allOf", ()):
        flat = _merge(flat, flatten(part, root, following))
    for keyword in _UNIONS:
        if keyword in schema:
            flat = _merge_union(flat, schema, keyword, root, following)
    return flat


def _own_keywords(schema: JsonObject) -> JsonObject:
    flat = dict(schema)
    for keyword in _MERGED.intersection(schema):
        del flat[keyword]
    if isinstance(flat.get("type"), str):
        flat["type"] = [flat["type"]]
    if "const" in flat:
        flat["enum"] = [flat["const"]]
    if flat.get("not") in (True, {}):
        flat["enum"] = []
    if "null" in flat.get("type", ()) or None in flat.get("enum", ()):
        flat[NULLABLE] = True
    return flat


def _merge_union(
    flat: JsonObject, schema: JsonObject, keyword: str, root: Json, following: tuple[str, ...]
) -> JsonObject:
    options = [(raw, flatten(raw, root, following)) for raw in schema[keyword]]
    shapes = [(raw, option) for raw, option in options if not _is_null(option)]
    if len(shapes) < len(options):
        flat = {**flat, NULLABLE: True}
    if len(shapes) == 1:
        return _merge(flat, shapes[0][1])
    if shapes and all("enum" in option for _, option in shapes):
        named = [(v, option.get("title", "")) for _, option in shapes for v in option["enum"]]
        return _merge(flat, {"enum": [value for value, _ in named], ENUM_TITLES: named})
    # A union that only says which of the declared properties go together is a constraint.
    declared = flat.get("properties", {}).keys()
    if any(
        option.keys() & _SHAPING or option.get("properties", {}).keys() - declared
        for _, option in shapes
    ):
        shared = {key: value for key, value in schema.items() if key not in (keyword, "$defs")}
        if not following or all(_leads_on(raw, following) for raw, _ in shapes):
            # What counts as evaluated depends on the branch, so this keyword must stand above it.
            outer = {key: shared.pop(key) for key in ("unevaluatedProperties",) if key in shared}
            return {**flat, BRANCHES: [{"allOf": [raw, shared], **outer} for raw, _ in shapes]}
    return flat


def _leads_on(branch: Json, following: tuple[str, ...]) -> bool:
    """False for a branch that is the union itself, which would never end."""
    return not isinstance(branch, dict) or branch.get("$ref") not in following


def _is_null(option: JsonObject) -> bool:
    return option.get("type") == ["null"] or option.get("enum") in ([None], [])


def _merge(first: JsonObject, second: JsonObject) -> JsonObject:
    """Both sets of keywords. Where they can't be combined, the first one's stands."""
    merged = {**second, **first}
    for key in first.keys() & second.keys():
        ours, theirs = first[key], second[key]
        if key in _LOWER:
            merged[key] = max(ours, theirs)
        elif key in _UPPER:
            merged[key] = min(ours, theirs)
        elif key == "enum":
            merged[key] = [value for value in ours if value in theirs]
        elif key == "type":
            merged[key] = _common_types(ours, theirs)
        elif key == "required":
            merged[key] = list(dict.fromkeys([*ours, *theirs]))
        elif key == "items":
            merged[key] = {"allOf": [ours, theirs]}
        elif key == "properties":
            both = {name: {"allOf": [ours[name], theirs[name]]} for name in ours if name in theirs}
            merged[key] = {**ours, **theirs, **both}
    return merged


def _common_types(ours: list[str], theirs: list[str]) -> list[str]:
    common = [name for name in ours if name in theirs]
    numeric = {"integer", "number"}
    return common or (["integer"] if numeric & {*ours} and numeric & {*theirs} else ours)
