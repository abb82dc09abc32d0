"""Validation by jsonschema-rs, with patterns left to `matches`.

Its own engine refuses patterns that specs have (`[\\w-.]`, `\\Z`, large repeats within repeats),
reads `\\b` as Unicode, and says no when it reaches its limit on backtracking.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import TypeVar
from urllib.parse import quote

import jsonschema_rs

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, JsonObject, canonical
from agent_seer.schema.breaches import Breach, breaches
from agent_seer.schema.patterns import matches
from agent_seer.schema.walk import HOLDERS, subschemas, with_subschemas

_T = TypeVar("_T")
#: The names in a value that some `patternProperties` matches.
_Names = tuple[str, ...]
_ROOT = "urn:seer:root"
#: The keywords that decide whether a value is valid.
_DECIDING = HOLDERS | {
    *("$ref", "type", "enum", "const", "pattern", "required", "dependentRequired", "uniqueItems"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "minItems", "maxItems", "minContains", "maxContains"),
    *("minProperties", "maxProperties"),
}


class Validator:
    """For a self-contained schema, or one inside `root`. It never fetches a reference."""

    def __init__(self, schema: Json, root: Validator | None = None) -> None:
        self._schema = schema
        self._root = root or self
        self._by_names: dict[_Names, jsonschema_rs.Validator] = {}
        self._texts: dict[_Names, str] = {}

    def accepts(self, value: Json) -> bool:
        return self._ask(value, lambda compiled, it: compiled.is_valid(it), False)

    def errors(self, value: Json) -> list[Breach]:
        def question(compiled: jsonschema_rs.Validator, asked: Json) -> list[Breach]:
            return breaches(compiled.iter_errors(asked), asked, self._schema, self._root._schema)

        return self._ask(value, question, [Breach("the value is nested too deeply", (), "")])

    def _ask(
        self, value: Json, question: Callable[[jsonschema_rs.Validator, Json], _T], otherwise: _T
    ) -> _T:
        try:
            try:
                return question(self._compiled_for(value), value)
            except UnicodeError:  # Half of a surrogate pair, as where an emoji was cut in two.
                value = json.loads(canonical(value).encode(errors="replace"))
                return question(self._compiled_for(value), value)
        except (ValueError, RecursionError):
            return otherwise

    def _compiled_for(self, value: Json) -> jsonschema_rs.Validator:
        names: _Names = ()
        if patterns := self._name_patterns:
            found = {it for it in _names_in(value) if any(matches(p, it) for p in patterns)}
            names = tuple(sorted(found))
        if names not in self._by_names:
            text = canonical(_prepared(self._schema, names))
            root = self._root._whole(names) if _ROOT in text else ""
            self._by_names[names] = _compiled(text, root)
        return self._by_names[names]

    def _whole(self, names: _Names) -> str:
        if names not in self._texts:
            defined = {key: _prepared(it, names) for key, it in _definitions(self._schema).items()}
            self._texts[names] = canonical({**_prepared(self._schema, names), "$defs": defined})
        return self._texts[names]

    @cached_property
    def _name_patterns(self) -> set[str]:
        """Those of every `patternProperties` that may apply."""
        own = set(_patterns_in(self._schema))
        return own if self._root is self else own | self._root._name_patterns


def _definitions(schema: Json) -> JsonObject:
    return schema.get("$defs", {}) if isinstance(schema, dict) else {}


def _patterns_in(schema: Json) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from schema.get("patternProperties", ())
        for inner in (*subschemas(schema), *_definitions(schema).values()):
            yield from _patterns_in(inner)


def _names_in(value: Json) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from _names_in(item)


def _prepared(schema: Json, names: _Names) -> Json:
    """Those of the names that `patternProperties` match are written out as `properties`."""
    if not isinstance(schema, dict):
        return schema
    kept = {keyword: held for keyword, held in schema.items() if keyword in _DECIDING}
    if not HOLDERS.isdisjoint(kept):
        kept = with_subschemas(kept, lambda inner: _prepared(inner, names))
    if "$ref" in kept:
        kept["$ref"] = _ROOT + quote(kept["$ref"], safe="#/$")
    for pattern, inner in kept.pop("patternProperties", {}).items():
        declared = kept.setdefault("properties", {})
        for name in (it for it in names if matches(pattern, it)):
            declared[name] = {"allOf": [declared.get(name, True), inner]}
    return kept


class _Pattern:
    def __init__(self, parent: JsonObject, pattern: str, path: list[str | int]) -> None:
        self._pattern = pattern

    def validate(self, value: Json) -> None:
        if isinstance(value, str) and not matches(self._pattern, value):
            raise ValueError(f"{value!r} does not match {self._pattern!r}")


@lru_cache(maxsize=4096)
def _compiled(text: str, root: str) -> jsonschema_rs.Validator:
    """A spec repeats few schemas many times."""
    try:
        return jsonschema_rs.Draft202012Validator(
            json.loads(text),
            validate_formats=False,
            keywords={"pattern": _Pattern},
            registry=_registry(root) if root else None,
            offline=True,
        )
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        problem = getattr(error, "message", error)
        raise SeerError(f"a schema can't be used: {problem}") from None


@lru_cache(maxsize=256)
def _registry(root: str) -> jsonschema_rs.Registry:
    return jsonschema_rs.Registry([(_ROOT, json.loads(root))], jsonschema_rs.Draft202012)
