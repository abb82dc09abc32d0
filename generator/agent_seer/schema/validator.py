"""The validator of record: jsonschema, with decimal multiples and ECMA-262 patterns."""

from collections.abc import Iterator
from fractions import Fraction

import regex
from jsonschema import Draft202012Validator, ValidationError
from jsonschema.protocols import Validator
from jsonschema.validators import extend
from referencing import Registry

from agent_seer.jsondata import Json


def _multiple_of(validator: Validator, step: Json, value: Json, _: Json) -> Iterator[Exception]:
    if validator.is_type(value, "number") and Fraction(str(value)) % Fraction(str(step)):
        yield ValidationError(f"{value!r} is not a multiple of {step}")


def _pattern(validator: Validator, pattern: str, value: Json, _: Json) -> Iterator[Exception]:
    if validator.is_type(value, "string") and not regex.search(pattern, value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


_Validator = extend(Draft202012Validator, {"multipleOf": _multiple_of, "pattern": _pattern})  # type: ignore[no-untyped-call]


def compile_schema(schema: Json) -> Validator:
    """A validator to keep and reuse. Its registry is empty, so it never fetches a reference."""
    validator: Validator = _Validator(schema, registry=Registry())
    return validator
