"""Booleans and numbers that were written as text, and the other way round."""

import math
import re
from collections.abc import Collection

from agent_seer.jsondata import Json

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,300}")
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")


def as_boolean(value: Json) -> bool | None:
    if isinstance(value, str):
        return _BOOLEANS.get(value.strip().lower())
    return value if isinstance(value, bool) else None


def as_number(value: Json) -> int | float | None:
    if isinstance(value, str) and len(value) < 400:
        if _INTEGER.fullmatch(value.strip()):
            return int(value)
        value = float(value) if _NUMBER.fullmatch(value.strip()) else None
    if type(value) is int or (type(value) is float and math.isfinite(value)):
        return value
    return None


def retyped(value: Json, types: Collection[str]) -> Json:
    """The value as one of the types, where it plainly spells one; otherwise as it is."""
    numeric = "number" in types or "integer" in types
    if isinstance(value, str) and "string" not in types:
        if numeric and (number := as_number(value)) is not None:
            return number
        if "boolean" in types and (truth := as_boolean(value)) is not None:
            return truth
    elif isinstance(value, bool):
        if "string" in types and "boolean" not in types:
            return str(value).lower()
    elif isinstance(value, int | float) and "string" in types and not numeric:
        return str(value)
    if isinstance(value, float) and value.is_integer() and "integer" in types:
        return int(value)
    return value
