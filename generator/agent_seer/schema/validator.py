"""Validation by jsonschema-rs, with patterns left to `matches`.

Its own engine refuses patterns that specs have (`[\\w-.]`, `\\Z`, large repeats within repeats),
reads `\\b` as Unicode, and says no when it reaches its limit on backtracking.

It compiles every definition that a schema can reach, which in a large API is nearly all of them,
for each schema. So a definition stands in as a stub until a value reaches it. An answer counts only
if no stub took part in it.
"""

import json
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import NamedTuple, TypeVar
from urllib.parse import quote

import jsonschema_rs

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, JsonObject, canonical, child, keys_in, values_at
from agent_seer.schema.breaches import Breach, breaches
from agent_seer.schema.patterns import matches
from agent_seer.schema.walk import DEFINITIONS, HOLDERS, IN_PLACE, references, with_subschemas

_T = TypeVar("_T")
#: The names in a value that some `patternProperties` matches.
_Names = tuple[str, ...]
_STUB = "stub"
_Library = jsonschema_rs.Draft202012Validator
#: The keywords that decide whether a value is valid.
_DECIDING = HOLDERS | {
    *("$ref", "type", "enum", "const", "pattern", "required", "dependentRequired", "uniqueItems"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "minItems", "maxItems", "minContains", "maxContains"),
    *("minProperties", "maxProperties"),
}


class _Compiled(NamedTuple):
    validator: _Library
    #: Its keys are the references of the stubs that values have reached.
    reached: JsonObject


class Validator:
    """For a schema inside the self-contained `root`. It never fetches a reference."""

    def __init__(self, schema: Json, root: Json) -> None:
        self._schema, self._root = schema, root
        self._extent = _Extent(schema, root, frozenset())

    def accepts(self, value: Json) -> bool:
        return self._ask(value, _Library.is_valid, False)

    def errors(self, value: Json) -> list[Breach]:
        def question(compiled: _Library, asked: Json) -> list[Breach]:
            return breaches(compiled.iter_errors(asked), asked, self._schema, self._root)

        return self._ask(value, question, [Breach("the value is nested too deeply", (), "")])

    def _ask(self, value: Json, question: Callable[[_Library, Json], _T], otherwise: _T) -> _T:
        while True:
            extent = self._extent
            reached: JsonObject = {}
            try:
                validator, reached = extent.compiled_for(value) if extent.patterns else extent.plain
                answer = question(validator, value)
            except UnicodeError:  # Half of a surrogate pair, as where an emoji was cut in two.
                mended = json.loads(canonical(value).encode(errors="replace"))
                return otherwise if mended == value else self._ask(mended, question, otherwise)
            except (ValueError, RecursionError):
                answer = otherwise
            if not reached:
                return answer
            self._extent = extent.widened(reached)


class _Extent:
    """A schema with the definitions of the `followed` references, and stubs for the others."""

    def __init__(self, schema: Json, root: Json, followed: frozenset[str]) -> None:
        self._schema, self._root, self._followed = schema, root, followed
        #: Those of every `patternProperties` in it.
        self.patterns: set[str] = set()
        #: The references of each union. A stub passes, and so hides the branches after it.
        self._unions: list[list[str]] = []
        self.plain = self._compiled(())

    def widened(self, reached: Iterable[str]) -> "_Extent":
        more = {*reached}
        beside = (it for union in self._unions if not more.isdisjoint(union) for it in union)
        return _Extent(self._schema, self._root, self._followed.union(more, beside))

    def compiled_for(self, value: Json) -> _Compiled:
        found = {it for it in keys_in(value) if any(matches(p, it) for p in self.patterns)}
        return self._compiled(tuple(sorted(found))) if found else self.plain

    def _compiled(self, names: _Names) -> _Compiled:
        met: list[str] = []
        top = self._prepared(self._schema, names, met)
        # What applies in the place of a schema is reached whenever that is.
        followed, defined = {*self._followed, *references(self._schema, IN_PLACE)}, {}
        for reference in met:
            if reference in followed and reference not in defined:
                target = self._target(reference)
                followed.update(references(target, IN_PLACE))
                defined[reference] = self._prepared(target, names, met)
        stubs = {it: {_STUB: it} for it in met if it not in defined}
        named = {it.removeprefix(DEFINITIONS): own for it, own in (defined | stubs).items()}
        text = canonical({**top, "$defs": named} if named else top)
        compiled = _compiled(text)
        if '"unevaluated' in text:  # That reads what a definition declares without asking it.
            compiled.reached.update(stubs)
        return compiled

    def _target(self, reference: str) -> Json:
        for target in values_at(self._root, reference[1:]) if reference[:1] == "#" else ():
            return target
        raise SeerError(f"a schema can't be used: the reference {reference[:200]} names nothing")

    def _prepared(self, schema: Json, names: _Names, met: list[str]) -> Json:
        """Those of the names that `patternProperties` match are written out as `properties`."""
        if not isinstance(schema, dict):
            return schema
        kept = {keyword: held for keyword, held in schema.items() if keyword in _DECIDING}
        if "anyOf" in kept or "oneOf" in kept:
            self._unions.append(references(kept, IN_PLACE))
        if not HOLDERS.isdisjoint(kept):
            kept = with_subschemas(kept, lambda inner: self._prepared(inner, names, met))
        if "$ref" in kept:
            met.append(kept["$ref"])
            kept["$ref"] = _to_its_definition(kept["$ref"])
        for pattern, inner in kept.pop("patternProperties", {}).items():
            self.patterns.add(pattern)
            declared = kept.setdefault("properties", {})
            for name in (it for it in names if matches(pattern, it)):
                declared[name] = {"allOf": [declared.get(name, True), inner]}
        return kept


@lru_cache(maxsize=4096)
def _to_its_definition(reference: str) -> str:
    """An extent holds whatever a reference names as a definition, even the root."""
    return "#" + quote(child("/$defs", reference.removeprefix(DEFINITIONS)), safe="/$")


class _Pattern:
    def __init__(self, parent: JsonObject, pattern: str, path: list[str | int]) -> None:
        self._pattern = pattern

    def validate(self, value: Json) -> None:
        if isinstance(value, str) and not matches(self._pattern, value):
            raise ValueError(f"{value!r} does not match {self._pattern!r}")


@lru_cache(maxsize=4096)
def _compiled(text: str) -> _Compiled:
    """A spec repeats few schemas many times."""
    reached: JsonObject = {}

    # It passes any value, and runs no Python code, in which the library would swallow a Ctrl-C.
    def stub(parent: JsonObject, reference: str, path: list[str | int]) -> SimpleNamespace:
        return SimpleNamespace(validate=partial(reached.__setitem__, reference))

    keywords: JsonObject = {"pattern": _Pattern, _STUB: stub}
    try:
        schema = json.loads(text)
        return _Compiled(
            _Library(schema, validate_formats=False, keywords=keywords, offline=True), reached
        )
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        problem = getattr(error, "message", error)
        raise SeerError(f"a schema can't be used: {problem}") from None
