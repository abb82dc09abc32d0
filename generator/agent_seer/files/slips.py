"""pydantic's errors in a user's words: where a file is wrong, and how to mend it."""

import reprlib
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from pydantic import ValidationError

from agent_seer.errors import suggest
from agent_seer.jsondata import Json, JsonObject
from agent_seer.secrecy import redacted

Keys = Sequence[str | int]

#: For each of pydantic's errors of type, the JSON type and the words for it.
_TYPES = {
    "dict_type": ("object", "a mapping"),
    "list_type": ("array", "a list"),
    "string_type": ("string", "text"),
    "int_type": ("integer", "a whole number"),
    "float_type": ("number", "a number"),
    "bool_type": ("boolean", "true or false"),
}
_BOUNDS = {
    "greater_than": "{name} must be greater than {gt:.15g}, not {shown}",
    "greater_than_equal": "{name}: {shown} is less than the minimum of {ge:.15g}",
    "less_than_equal": "{name}: {shown} is greater than the maximum of {le:.15g}",
    "too_short": "{name} must hold at least {min_length}, not {actual_length}",
    "too_long": "{name} must hold at most {max_length}, not {actual_length}",
}


class BadValue(ValueError):
    """For a validator to raise. `problem` follows the name of what it was given: "is empty"."""

    def __init__(self, problem: str, mend: str = "", *, key: str | None = None) -> None:
        self.problem = problem
        self.mend = mend
        #: In a mapping, the key whose line is shown.
        self.key = key


class Slip(NamedTuple):
    kind: str
    keys: Keys
    value: Json
    #: Where a key is at fault, that key. `keys` then lead to its mapping.
    key: str | None
    details: dict[str, Any]

    @property
    def wanted(self) -> str:
        """The JSON type that the value should have had, if that is what is wrong."""
        return _TYPES[self.kind][0] if self.kind in _TYPES else ""


def slips_of(error: ValidationError, data: Json) -> list[Slip]:
    slips = []
    for found in error.errors(include_url=False):
        kind, steps, key = found["type"], found["loc"], None
        if kind in ("missing", "extra_forbidden"):
            steps, key = steps[:-1], str(steps[-1])
        elif steps[-1:] == ("[key]",):
            steps, key = steps[:-2], str(steps[-2])
            kind = "extra_forbidden" if kind == "literal_error" else kind
        keys, value = [], data
        for step in steps:
            # The other steps name the branch of a union.
            if value is not found["input"] and _has(value, step):
                keys.append(step)
                value = value[step]
        slips.append(Slip(kind, keys, value, key, found.get("ctx", {})))
    return slips


def _has(value: Json, step: str | int) -> bool:
    return step in value if isinstance(value, dict) else type(value) is list and type(step) is int


def explained(slips: Sequence[Slip], schema: JsonObject, whole: str) -> tuple[Keys, str, str]:
    """The keys that lead to the most telling slip, its problem and its mend."""
    slip = _most_telling(slips)
    alike = [it for it in slips if it.keys == slip.keys]
    name = ".".join(key for key in slip.keys if isinstance(key, str)) or whole
    at = slip.keys if slip.key is None else [*slip.keys, slip.key]
    shown = _shown(slip.value if slip.key is None else slip.key)
    schemas = list(_schemas_at(schema, slip.keys, schema))
    known = [key for it in schemas for key in _known_keys(it)]
    if slip.kind == "extra_forbidden":
        within = f" in {name}" if slip.keys else ""
        return at, f"unknown key {shown}{within}", suggest(str(slip.key), known)
    bad = slip.details.get("error")
    if isinstance(bad, BadValue) and (slip.key or (slip.value and isinstance(slip.value, str))):
        return at, f"{shown} in {name} {bad.problem}", bad.mend
    if slip.keys and isinstance(slip.keys[-1], int):
        name = f"an item of {name}"
    if slip.kind == "missing":
        lacking = " and ".join(repr(it.key) for it in alike if it.kind == "missing")
        near = get_close_matches(str(slip.key), slip.value.keys() - known, n=1, cutoff=0.5)
        mend = f"Is {near[0]!r} meant as that?" if near else ""
        return slip.keys, f"{name} needs {lacking}", mend
    if isinstance(bad, BadValue):
        at = at if bad.key is None else [*at, bad.key]
        return at, f"{name} {bad.problem}", bad.mend
    if slip.wanted:
        words = (
            _TYPES[it.kind][1] if it.wanted else it.details["expected"].lower() for it in alike
        )
        return at, f"{name} must be {' or '.join(dict.fromkeys(words))}, not {shown}", ""
    if slip.kind in _BOUNDS:
        return at, _BOUNDS[slip.kind].format(name=name, shown=shown, **slip.details), ""
    choices = [str(choice) for it in schemas for choice in it.get("enum", ())]
    return at, f"{name} can't be {shown}", suggest(str(slip.value), choices)


def _most_telling(slips: Sequence[Slip]) -> Slip:
    """An unknown key explains a missing one; in a union, the branch of the value's type tells."""
    slip = next((it for it in slips if it.kind == "extra_forbidden"), slips[0])
    for other in slips:
        if slip.wanted and other.keys[: len(slip.keys)] == slip.keys:
            is_other_type = other.wanted or other.kind == "literal_error"
            slip = slip if is_other_type and other.keys == slip.keys else other
    return slip


def _shown(value: Json) -> str:
    """Never what a list or a mapping holds, which may be a secret."""
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    if not isinstance(value, str):
        return "null" if value is None else reprlib.repr(value)
    text = redacted(value[:1000])
    return repr(text if len(text) <= 80 else f"{text[:77]}...")


def _schemas_at(schema: Json, keys: Keys, root: JsonObject) -> Iterator[JsonObject]:
    """The parts of the shape's JSON Schema that describe one value."""
    if not isinstance(schema, dict):
        return
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    for branch in schema.get("anyOf", ()):
        yield from _schemas_at(branch, keys, root)
    if keys:
        others = schema.get("items" if isinstance(keys[0], int) else "additionalProperties")
        yield from _schemas_at(schema.get("properties", {}).get(keys[0], others), keys[1:], root)
    else:
        yield schema


def _known_keys(schema: JsonObject) -> list[str]:
    return [*schema.get("properties", ()), *schema.get("propertyNames", {}).get("enum", ())]
