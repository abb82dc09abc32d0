"""What a value breaks of its schema, and where."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from operator import itemgetter

import jsonschema_rs
from jsonschema_rs import ValidationErrorKind as Kind

from agent_seer.jsondata import Json, listed
from agent_seer.schema.walk import target_of

_NO_BRANCH = "{value!r} is not valid under any of the given schemas"
#: Agents are told these, and stored results hold them, so they don't follow the library's wording.
_MESSAGES: dict[type, str] = {
    Kind.Required: "{property!r} is a required property",
    Kind.Enum: "{value!r} is not one of {options!r}",
    Kind.Constant: "{expected_value!r} was expected",
    Kind.Minimum: "{value!r} is less than the minimum of {limit}",
    Kind.Maximum: "{value!r} is greater than the maximum of {limit}",
    Kind.ExclusiveMinimum: "{value!r} is less than or equal to the minimum of {limit}",
    Kind.ExclusiveMaximum: "{value!r} is greater than or equal to the maximum of {limit}",
    Kind.MultipleOf: "{value!r} is not a multiple of {multiple_of}",
    **dict.fromkeys((Kind.MinLength, Kind.MinItems), "{value!r} is too short"),
    **dict.fromkeys((Kind.MaxLength, Kind.MaxItems), "{value!r} is too long"),
    Kind.UniqueItems: "{value!r} has non-unique elements",
    Kind.AnyOf: _NO_BRANCH,
    Kind.OneOfNotValid: _NO_BRANCH,
}


@dataclass(frozen=True)
class Breach:
    message: str
    #: The keys from the top of the value.
    path: tuple[str | int, ...]
    #: The keyword that is broken.
    validator: str
    #: Where no branch of a union fits, what each says.
    context: tuple[tuple[Breach, ...], ...] = ()

    @property
    def json_path(self) -> str:
        steps = (f".{it}" if str(it).isidentifier() else f"[{it!r}]" for it in self.path)
        return f"${''.join(steps)}"

    @property
    def cause(self) -> Breach:
        """In a union, the breach of the branch that comes nearest, if one does."""
        fitting = sorted((it for it in self.context if not self._is_other_type(it)), key=_distance)
        is_tie = len(fitting) > 1 and _distance(fitting[0]) == _distance(fitting[1])
        return self if is_tie or not fitting else fitting[0][0].cause

    def _is_other_type(self, branch: tuple[Breach, ...]) -> bool:
        return any(it.validator == "type" and it.path == self.path for it in branch)


def _distance(branch: tuple[Breach, ...]) -> tuple[bool, int, int]:
    """Is it for another value of a tag, how early does it object, and to how much?"""
    is_other_tag = any(it.validator == "const" for it in branch)
    return is_other_tag, -max(len(it.path) for it in branch), len(branch)


def breaches(
    errors: Iterable[jsonschema_rs.ValidationError], value: Json, schema: Json, root: Json
) -> list[Breach]:
    """In the order of the schema's keywords."""
    found = []
    for error in errors:
        places, held = _followed(error.evaluation_path, schema, root)
        kind, (path, judged) = error.kind, _reached(error.instance_path, value)
        if isinstance(kind, Kind.PropertyNames):
            error = kind.error
            kind, judged = error.kind, error.instance
        message = _message(kind, judged, held) or error.message
        is_dependent = isinstance(kind, Kind.Required) and isinstance(held, dict)
        branches = kind.context if isinstance(kind, Kind.AnyOf | Kind.OneOfNotValid) else ()
        context = tuple(tuple(breaches(it, value, schema, root)) for it in branches)
        keyword = "dependentRequired" if is_dependent else kind.name
        found.append((places, Breach(message, path, keyword, context)))
    return [breach for _, breach in sorted(found, key=itemgetter(0))]


def _reached(steps: list[str | int], value: Json) -> tuple[tuple[str | int, ...], Json]:
    """Older versions of the library give a key of digits as a number."""
    path = []
    for step in steps:
        if isinstance(value, dict) and isinstance(step, int):
            step = next(it for it in value if it.removeprefix("+").isdecimal() and int(it) == step)
        path.append(step)
        value = value[step]
    return tuple(path), value


def _followed(steps: list[str | int], schema: Json, root: Json) -> tuple[list[int], Json]:
    """The position of each step in the schema as it was written, and what the last one holds."""
    places: list[int] = []
    try:
        for step in steps:
            key = str(step) if isinstance(schema, dict) else int(step)
            places.append(list(schema).index(key) if isinstance(key, str) else key)
            schema = target_of(schema[key], root) if key == "$ref" else schema[key]
    except (LookupError, TypeError, ValueError, AttributeError):  # As under `patternProperties`.
        return places, None
    return places, schema


def _message(kind: Kind, value: Json, held: Json) -> str:
    if isinstance(kind, Kind.Type):
        types = listed(held) if isinstance(held, str | list) else kind.types
        return f"{value!r} is not of type {', '.join(map(repr, types))}"
    if isinstance(kind, Kind.Not):
        return f"{value!r} should not be valid under {held or kind.schema!r}"
    if isinstance(kind, Kind.OneOfMultipleValid) and isinstance(held, list):
        fitting = [it for it, errors in zip(held, kind.context, strict=True) if not errors]
        return f"{value!r} is valid under each of {', '.join(map(repr, fitting))}"
    template = _MESSAGES.get(type(kind))
    return template.format_map({**kind.as_dict(), "value": value}) if template else ""
