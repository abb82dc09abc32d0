"""Checks a user's file against its JSON Schema, and says where it is wrong and how to mend it."""

from __future__ import annotations

import re
import reprlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import jsonschema_rs

from agent_seer.errors import SeerError, suggest
from agent_seer.jsondata import Json, JsonObject, scalars
from agent_seer.schema.scalars import retyped
from agent_seer.secrecy import redacted

if TYPE_CHECKING:
    from jsonschema import ValidationError

Keys = Sequence[str | int]

_TYPE_WORDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "null",
}


def checked(
    data: Json, schema: JsonObject, place: Callable[[Keys], str], *, earlier: Json = None
) -> JsonObject:
    """The data, with scalars retyped where the schema asks (`"5"`, `no`); or the first fault.

    A key that the schema requires may stand in `earlier`, which the data will be laid over.
    """
    from jsonschema import Draft202012Validator, FormatChecker
    from jsonschema.validators import extend

    formats = FormatChecker(())
    formats.checks("regex", (re.error, OverflowError, RecursionError))(_is_regex)
    # 5.0 is an integer to JSON Schema, but not to `range`.
    types = Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, it: type(it) is int)
    validator = extend(Draft202012Validator, type_checker=types)(schema, format_checker=formats)  # type: ignore[no-untyped-call]
    errors = list(validator.iter_errors(data))
    if errors:
        _retype(data, errors)
        errors = [e for e in validator.iter_errors(data) if not _is_supplied(e, earlier)]
    if errors:
        keys, problem, mend = _explain(_most_telling(errors))
        raise SeerError(problem, place=place(keys), mend=mend)
    return dict(data)


def is_plainly_valid(data: Json, schema: JsonObject) -> bool:
    """A quick yes, which spares importing jsonschema. For a schema that asks for no regex."""
    # `checked` takes 5.0 for no integer, and jsonschema-rs would.
    if any(isinstance(it, float) for it in scalars([data])):
        return False
    try:
        return jsonschema_rs.is_valid(schema, data)
    except ValueError:  # Not JSON, as with half of a surrogate pair.
        return False


def without_nulls(data: Json) -> Json:
    """A copy without the keys that were left empty."""
    if isinstance(data, dict):
        return {key: without_nulls(value) for key, value in data.items() if value is not None}
    return data


def _is_regex(value: object) -> bool:
    return not isinstance(value, str) or bool(re.compile(value))


def _with_causes(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    for error in errors:
        yield error
        yield from _with_causes(error.context or ())


def _retype(data: Json, errors: Iterable[ValidationError]) -> None:
    for error in _with_causes(errors):
        if error.validator == "type" and error.absolute_path:
            *outer, last = error.absolute_path
            value = retyped(error.instance, _types(error))
            # 1.10 read as a number can't be turned back into its text.
            is_lossy = isinstance(error.instance, float) and isinstance(value, str)
            if value is not error.instance and not is_lossy:
                _at(data, outer)[last] = value


def _at(data: Json, keys: Iterable[str | int]) -> Json:
    for key in keys:
        data = data[key]
    return data


def _is_supplied(error: ValidationError, earlier: Json) -> bool:
    if error.validator != "required" or any(isinstance(k, int) for k in error.absolute_path):
        return False
    try:
        return all(key in _at(earlier, error.absolute_path) for key in _missing(error))
    except (LookupError, TypeError):
        return False


def _most_telling(errors: Sequence[ValidationError]) -> ValidationError:
    """An unknown key explains a missing one; in a union, the branch of the value's type tells."""
    error = min(errors, key=lambda error: error.validator != "additionalProperties")
    causes = error.context or []
    wrong_type = {c.schema_path[0] for c in causes if c.validator == "type" and not c.path}
    telling = [cause for cause in causes if cause.schema_path[0] not in wrong_type]
    if telling and any(cause.validator != "required" for cause in telling):
        return _most_telling(telling)
    return error


def _types(error: ValidationError) -> list[str]:
    named: Json = error.validator_value
    return [named] if isinstance(named, str) else list(named)


def _missing(error: ValidationError) -> list[str]:
    required: Json = error.validator_value
    instance: Json = error.instance
    return [key for key in required if key not in instance]


def _explain(error: ValidationError) -> tuple[Keys, str, str]:
    keys = list(error.absolute_path)
    name = ".".join(key for key in keys if isinstance(key, str)) or "the file"
    schema: Json = error.schema
    value: Json = error.instance
    shown = reprlib.repr(redacted(value) if isinstance(value, str) else value)
    causes = [error, *(error.context or ())]
    if error.validator == "additionalProperties":
        known = schema.get("properties", {})
        unknown = next(key for key in value if key not in known)
        within = f" in {name}" if keys else ""
        return [*keys, unknown], f"unknown key {unknown!r}{within}", suggest(unknown, known)
    if error.validator == "enum":
        return keys, f"{name} can't be {shown}", suggest(str(value), map(str, schema["enum"]))
    if error.validator == "format":
        at = [*keys, value] if "propertyNames" in error.absolute_schema_path else keys
        return at, f"{value!r} in {name} is no regular expression: {error.cause}", ""
    if lacking := [key for c in causes if c.validator == "required" for key in _missing(c)]:
        joined = (" or " if error.context else " and ").join(map(repr, dict.fromkeys(lacking)))
        return keys, f"{name} needs {joined}", ""
    if types := [kind for c in causes if c.validator == "type" for kind in _types(c)]:
        wanted = " or ".join(_TYPE_WORDS[kind] for kind in dict.fromkeys(types))
        return keys, f"{name} must be {wanted}, not {shown}", ""
    if error.validator == "oneOf":
        return keys, f"{name} has keys that exclude each other", schema.get("description", "")
    return keys, f"{name}: {error.message[:200]}", schema.get("description", "")
