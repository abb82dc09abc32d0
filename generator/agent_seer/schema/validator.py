"""The validator of record: jsonschema, with decimal multiples and ECMA-262 patterns."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.protocols import Validator
from jsonschema.validators import extend
from referencing import Registry

from agent_seer.jsondata import Json, JsonObject
from agent_seer.schema.patterns import matches

_Errors = Iterator[ValidationError]


def _multiple_of(validator: Any, step: Json, value: Json, _: Json) -> _Errors:
    if validator.is_type(value, "number") and not _is_multiple(value, step):
        yield ValidationError(f"{value!r} is not a multiple of {step}")


def _is_multiple(value: float, step: float) -> bool:
    try:
        return not Fraction(str(value)) % Fraction(str(step))
    except ValueError:  # An agent can send NaN.
        return False


def _pattern(_: Any, pattern: str, value: Json, __: Json) -> _Errors:
    if isinstance(value, str) and not matches(pattern, value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


# jsonschema's own versions of the next three match names with Python's `re`.
def _pattern_properties(validator: Any, schemas: JsonObject, value: Json, _: Json) -> _Errors:
    for name in value if isinstance(value, dict) else ():
        for pattern, schema in schemas.items():
            if matches(pattern, name):
                yield from validator.descend(value[name], schema, path=name, schema_path=pattern)


def _additional(validator: Any, allowed: Json, value: Json, schema: JsonObject) -> _Errors:
    if isinstance(value, dict):
        names = [name for name in value if not _is_declared(name, schema)]
        yield from _check_others(validator, allowed, value, names)


def _unevaluated(validator: Any, allowed: Json, value: Json, schema: JsonObject) -> _Errors:
    if isinstance(value, dict):
        others = {key: held for key, held in schema.items() if key != "unevaluatedProperties"}
        seen = set(_evaluated(validator, value, others))
        yield from _check_others(validator, allowed, value, [n for n in value if n not in seen])


def _check_others(validator: Any, allowed: Json, value: JsonObject, names: list[str]) -> _Errors:
    if allowed is False and names:
        listed = f"{', '.join(map(repr, names))} {'was' if len(names) == 1 else 'were'}"
        yield ValidationError(f"Additional properties are not allowed ({listed} unexpected)")
    elif isinstance(allowed, dict):
        for name in names:
            yield from validator.descend(value[name], allowed, path=name)


def _is_declared(name: str, schema: JsonObject) -> bool:
    patterns = schema.get("patternProperties", ())
    return name in schema.get("properties", ()) or any(matches(it, name) for it in patterns)


def _evaluated(validator: Any, value: JsonObject, schema: Json) -> Iterator[str]:
    """The names that a schema, or one that applies in its place, has a say about."""
    if not isinstance(schema, dict):
        return
    takes_all = "additionalProperties" in schema or "unevaluatedProperties" in schema
    yield from (name for name in value if takes_all or _is_declared(name, schema))
    applied = [*schema.get("allOf", ())]
    applied += [it for name, it in schema.get("dependentSchemas", {}).items() if name in value]
    options = [*schema.get("anyOf", ()), *schema.get("oneOf", ())]
    applied += [it for it in options if validator.evolve(schema=it).is_valid(value)]
    if "$ref" in schema:
        applied.append(validator._resolver.lookup(schema["$ref"]).contents)
    if "if" in schema:
        holds = validator.evolve(schema=schema["if"]).is_valid(value)
        applied += [schema["if"], schema.get("then")] if holds else [schema.get("else")]
    for inner in applied:
        yield from _evaluated(validator, value, inner)


_Validator = extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {
        "additionalProperties": _additional,
        "multipleOf": _multiple_of,
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "unevaluatedProperties": _unevaluated,
    },
)


def compile_schema(schema: Json) -> Validator:
    """A validator to keep and reuse. Its registry is empty, so it never fetches a reference."""
    if isinstance(schema, dict) and "$schema" in schema:
        # On reaching `$schema` by a reference, jsonschema would change to its stock validator.
        schema = {key: value for key, value in schema.items() if key != "$schema"}
    validator: Validator = _Validator(schema, registry=Registry())
    return validator
