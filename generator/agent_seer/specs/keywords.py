"""One schema's own keywords, from any dialect and however carelessly written, as 2020-12."""

from collections.abc import Callable, Iterator

from agent_seer.jsondata import Json, JsonObject, canonical, listed
from agent_seer.schema.scalars import as_boolean, as_number, retyped
from agent_seer.schema.walk import HOLD_LIST, HOLD_NAMED, HOLD_ONE

_TYPE_NAMES = {
    "string": "string str text char file",
    "integer": "integer int long short int32 int64",
    "number": "number float double decimal",
    "boolean": "boolean bool",
    "array": "array list tuple set arraylist",
    "object": "object dict map hashmap",
    "null": "null none",
}
TYPES = {alias: name for name, aliases in _TYPE_NAMES.items() for alias in aliases.split()}
_ANY_TYPE = ("any", "type_unspecified")
# Gemini's SDK writes keywords in snake case.
_RENAMED = {
    "any_of": "anyOf",
    "additional_properties": "additionalProperties",
    "x-nullable": "nullable",
    "x-example": "example",
    "$dynamicRef": "$ref",
    "$recursiveRef": "$ref",
    **{
        f"{end}_{what.lower()}": f"{end}{what}"
        for end in ("min", "max")
        for what in ("Items", "Length", "Properties")
    },
}
ANNOTATIONS = frozenset(
    ["title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly"]
)
#: What counts beside `$ref` in any version. These refuse no value, and authors mean them.
BESIDE_REF = ANNOTATIONS | {"nullable"}


def as_text(value: Json) -> str | None:
    return str(value) if type(value) in (str, int, float) else None


def is_true(value: Json) -> bool:
    return as_boolean(value) is True


def _count(value: Json) -> int | None:
    number = as_number(value)
    return int(number) if number is not None and number >= 0 and number % 1 == 0 else None


def _step(value: Json) -> float | None:
    number = as_number(value)
    return number if number is not None and number > 0 else None


def _names(value: Json) -> list[str] | None:
    spellings = [value] if isinstance(value, str) else value
    if not isinstance(spellings, list):
        return None
    return list(dict.fromkeys(name for name in map(as_text, spellings) if name is not None))


def _dependents(value: Json) -> JsonObject | None:
    if not isinstance(value, dict):
        return None
    return {name: _names(others) or [] for name, others in value.items()}


def _schema(value: Json) -> Json:
    if isinstance(value, str) and as_boolean(value) is None:
        # `city: string` is how people abbreviate a property.
        return {"type": value} if value.lower() in TYPES else None
    return value if isinstance(value, dict) else as_boolean(value)


def _schema_or_anything(value: Json) -> Json:
    return {} if (schema := _schema(value)) is None else schema


def _schemas(value: Json) -> list[Json] | None:
    return list(map(_schema_or_anything, value)) if isinstance(value, list) and value else None


def _named_schemas(value: Json) -> JsonObject | None:
    if not isinstance(value, dict):
        return {} if value == [] else None  # PHP writes an empty mapping so.
    return {name: _schema_or_anything(inner) for name, inner in value.items()}


def _list(value: Json) -> list[Json] | None:
    return value if isinstance(value, list) else None


def _read_as(read: Callable[[Json], Json], keywords: str) -> dict[str, Callable[[Json], Json]]:
    return dict.fromkeys(keywords.split(), read)


#: Each gives the well-formed value, or None.
_READERS: dict[str, Callable[[Json], Json]] = {
    **_read_as(as_text, "$ref title description format pattern contentEncoding contentMediaType"),
    **_read_as(as_number, "minimum maximum exclusiveMinimum exclusiveMaximum"),
    **_read_as(_count, "minLength maxLength minItems maxItems minProperties maxProperties"),
    **_read_as(_count, "minContains maxContains"),
    **_read_as(as_boolean, "uniqueItems deprecated readOnly writeOnly nullable"),
    **_read_as(_list, "enum examples"),
    **dict.fromkeys(HOLD_ONE, _schema),
    **dict.fromkeys(HOLD_LIST, _schemas),
    **dict.fromkeys(HOLD_NAMED, _named_schemas),
    "multipleOf": _step,
    "required": _names,
    "dependentRequired": _dependents,
}


def modern_keywords(raw: JsonObject, report: Callable[[str], None]) -> JsonObject:
    """The known keywords, well formed. Inner schemas, `$ref` and `nullable` are still to do."""
    schema: JsonObject = {}
    for keyword, written in _modern_forms({_RENAMED.get(k, k): v for k, v in raw.items()}):
        if keyword in ("default", "const"):
            schema[keyword] = written
        elif keyword == "type":
            schema.update(_type(written, report))
        elif keyword in _READERS and written is not None:
            if (value := _READERS[keyword](written)) is not None:
                schema[keyword] = value
            elif keyword not in ANNOTATIONS:
                report(f"{keyword} can't be {canonical(written)[:40]}, and is ignored")
    _gather_required(schema)
    _retype_values(schema)
    return schema


def _modern_forms(raw: JsonObject) -> Iterator[tuple[str, Json]]:
    is_tuple = isinstance(raw.get("items"), list) and bool(raw["items"])
    for keyword, value in raw.items():
        if keyword == "example" and not isinstance(raw.get("examples"), list):
            yield "examples", [value]
        elif keyword == "ref" and str(value).startswith("#/defs/"):  # Gemini's spelling
            yield "$ref", value
        elif keyword in ("items", "additionalItems") and is_tuple:
            yield "prefixItems" if keyword == "items" else "items", value
        elif keyword == "dependencies" and isinstance(value, dict):
            names = {key: it for key, it in value.items() if isinstance(it, list)}
            yield "dependentRequired", names or None
            yield "dependentSchemas", {k: it for k, it in value.items() if k not in names} or None
        elif keyword in ("minimum", "maximum"):
            exclusive = f"exclusive{keyword.title()}"
            yield exclusive if is_true(raw.get(exclusive)) else keyword, value
        elif keyword in ("exclusiveMinimum", "exclusiveMaximum", "required"):
            # As flags, these are read with the bound, and with the object around.
            yield keyword, value if as_boolean(value) is None else None
        else:
            yield keyword, value


def _type(written: Json, report: Callable[[str], None]) -> JsonObject:
    spellings = listed(written)
    names = [str(name).strip().lower() for name in spellings]
    if written is None or not names or any(name in _ANY_TYPE for name in names):
        return {}
    if unknown := [name for name in names if name not in TYPES]:
        report(f"the type {unknown[0][:40]!r} is unknown, and is ignored")
        return {}
    types = list(dict.fromkeys(TYPES[name] for name in names))
    upload = {"format": "binary"} if "file" in names else {}
    return {"type": types if isinstance(written, list) else types[0], **upload}


def _gather_required(schema: JsonObject) -> None:
    """`required: true` on a property is the old way, and a common slip."""
    properties = schema.get("properties", {}).items()
    marked = [name for name, it in properties if type(it) is dict and is_true(it.get("required"))]
    if marked:
        schema["required"] = _names([*schema.get("required", ()), *marked])


def _retype_values(schema: JsonObject) -> None:
    types = listed(schema.get("type", []))
    for keyword in schema.keys() & ("default", "const"):
        schema[keyword] = retyped(schema[keyword], types)
    for keyword in schema.keys() & ("enum", "examples"):
        values = [retyped(value, types) for value in schema[keyword]]
        schema[keyword] = list({canonical(value): value for value in values}.values())
