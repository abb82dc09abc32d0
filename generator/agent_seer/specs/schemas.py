"""Turns the schemas of a document into self-contained JSON Schema 2020-12."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from itertools import count
from urllib.parse import unquote

from agent_seer.jsondata import Json, JsonObject, listed, mapping
from agent_seer.schema.patterns import pattern_fault
from agent_seer.schema.walk import DEFINITIONS, HOLDERS, references, with_subschemas
from agent_seer.specs.combinators import bars_its_own, conjuncts, has_twins, is_closed
from agent_seer.specs.discriminators import Discriminators
from agent_seer.specs.inheritance import Inlined, Together, discriminated, opened_up, without_heirs
from agent_seer.specs.keywords import ANNOTATIONS, BESIDE_REF, is_true, modern_keywords
from agent_seer.specs.references import Scope, Unusable

MAX_DEFINITIONS = 5_000
#: Marks a place whose constraints can't be read, and holds the reason.
UNREAD = "$comment"
_NO_NAME = HOLDERS | {"schema", "content", "application~1json"}


@dataclass
class _Definition:
    """What a reference names. `key` is its name, with a number if another has that too."""

    name: str
    key: str
    raw: Json
    scope: Scope
    #: It is part of an object with other properties than its own, so it must allow those.
    opened: bool
    #: A subtype extends it, so it stands for its own fields, and for no subtype.
    is_base: bool
    schema: Json = None
    uses: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


class Converter:
    """Converts each definition once, so that the tools of a document share the objects."""

    def __init__(
        self, top: Scope, *, root: Json = None, hidden: str = "", lenient: bool = False
    ) -> None:
        """`root` is what `#` will mean. Properties marked with the keyword `hidden` are dropped.

        With `lenient`, combinators that would refuse what they describe are read as they are meant.
        """
        self._discriminators = Discriminators(top)
        self._root = root
        self._hidden = hidden
        self._lenient = lenient
        self._by_identity: dict[tuple[int, bool, bool], _Definition] = {}
        self._by_key: dict[str, _Definition] = {}

    def convert(
        self,
        raw: Json,
        scope: Scope,
        problems: list[str],
        opened: bool = False,
        is_base: bool = False,
    ) -> Json:
        """A schema whose references `definition` and `bundle` can follow."""
        if not isinstance(raw, dict):
            return raw if isinstance(raw, bool) else {}
        schema = modern_keywords(raw, problems.append)
        if "$ref" in schema and scope.is_old:
            schema = _reference_alone(schema, problems)
            raw = {key: raw[key] for key in raw if key in schema or key == "$dynamicRef"}
        if "allOf" in schema:
            schema["allOf"] = [without_heirs(part, raw, scope) for part in schema["allOf"]]
        if self._lenient and "oneOf" in schema and "anyOf" not in schema and has_twins(raw, scope):
            schema["anyOf"] = schema.pop("oneOf")
        hidden = set(self._hidden_in(raw, scope)) if self._hidden else set()
        schema = _without(schema, hidden)
        schema = discriminated(self._discriminators, schema, raw, scope, problems, is_base)
        if opened := opened or (self._lenient and "allOf" in schema and bars_its_own(raw, scope)):
            schema = opened_up(schema, scope)
        schema = with_subschemas(schema, lambda inner: self._inner(inner, scope, problems))
        try:
            if "$ref" in schema:
                scope.check_static(raw)
                schema["$ref"] = self._refer(schema["$ref"], scope, opened, is_base)
            _check_patterns(schema)
        except Unusable as error:
            problems.append(str(error))
            kept = {key: schema[key] for key in schema if key in ANNOTATIONS or key == "type"}
            schema = {**kept, UNREAD: str(error)}
        return _with_null(schema) if schema.pop("nullable", False) else schema

    def definition(self, reference: str) -> Json:
        return self._converted(reference.removeprefix(DEFINITIONS)).schema

    def bundle(self, schema: JsonObject, problems: list[str]) -> JsonObject:
        """The schema with the definitions that it reaches, named as if no others existed."""
        keys = _used_by(schema)
        names: dict[str, str] = {}
        taken: set[str] = set()
        for key in keys:
            if key not in names:
                definition = self._converted(key)
                names[key] = free_name(definition.name, taken)
                taken.add(names[key])
                keys += definition.uses
                problems += definition.problems
                if len(names) > MAX_DEFINITIONS:
                    raise Unusable(f"it refers to more than {MAX_DEFINITIONS:,} definitions")
        definitions = {
            names[key]: self._by_key[key].schema for key in sorted(names, key=names.__getitem__)
        }
        if any(key != name for key, name in names.items()):
            schema = _renamed(schema, names)
            definitions = {name: _renamed(it, names) for name, it in definitions.items()}
        return {**schema, "$defs": definitions} if definitions else schema

    def _inner(self, raw: Json, scope: Scope, problems: list[str]) -> Json:
        if isinstance(raw, Together):
            return {"allOf": [self._inner(it, scope, problems) for it in raw.parts]}
        if isinstance(raw, Inlined):
            return self.convert(raw.schema, raw.scope, problems, raw.opened, raw.is_base)
        return self.convert(raw, scope.entering(raw), problems)

    def _refer(self, reference: str, scope: Scope, opened: bool, is_base: bool) -> str:
        target, inside = scope.lookup(reference)
        if not isinstance(target, dict | bool):
            raise Unusable(f"the reference {reference[:200]} names no schema")
        is_base = is_base and any("discriminator" in it for it, _ in conjuncts(target, inside))
        if target is self._root and not is_base:
            return "#"
        opened = opened and any(is_closed(part) for part, _ in conjuncts(target, inside))
        identity = (id(target), opened, is_base)
        if isinstance(target, bool) or identity not in self._by_identity:
            name = _name_in(reference)
            key = f"{name} {len(self._by_key)}" if name in self._by_key else name
            definition = _Definition(name, key, target, inside, opened, is_base)
            self._by_identity[identity] = self._by_key[key] = definition
        return DEFINITIONS + self._by_identity[identity].key

    def _converted(self, key: str) -> _Definition:
        definition = self._by_key[key]
        if definition.schema is None:
            definition.schema = self.convert(
                definition.raw,
                definition.scope,
                definition.problems,
                definition.opened,
                definition.is_base,
            )
            definition.uses = _used_by(definition.schema)
        return definition

    def _hidden_in(self, raw: JsonObject, scope: Scope) -> Iterator[str]:
        """The hidden properties of an object, with those that it inherits."""
        if "properties" in raw or "required" in raw or "allOf" in raw:
            for part, inside in conjuncts(raw, scope):
                for name, inner in mapping(part.get("properties")).items():
                    if any(is_true(it.get(self._hidden)) for it, _ in conjuncts(inner, inside)):
                        yield name


def _reference_alone(schema: JsonObject, problems: list[str]) -> JsonObject:
    """Generators often leave a `type` beside a reference, so that one goes without a word."""
    kept = {key: schema[key] for key in schema if key in BESIDE_REF or key == "$ref"}
    if ignored := sorted(schema.keys() - kept.keys() - {"type"}):
        problems.append(f"this version ignores {', '.join(ignored)} beside $ref; use allOf")
    return kept


def _without(schema: Json, hidden: set[str]) -> Json:
    if not hidden or not isinstance(schema, dict):
        return schema
    kept = dict(schema)
    if isinstance(kept.get("properties"), dict):
        kept["properties"] = {k: it for k, it in kept["properties"].items() if k not in hidden}
    if isinstance(kept.get("required"), list):
        kept["required"] = [name for name in kept["required"] if str(name) not in hidden]
    if isinstance(kept.get("allOf"), list):
        kept["allOf"] = [_without(part, hidden) for part in kept["allOf"]]
    return kept


def _check_patterns(schema: JsonObject) -> None:
    for pattern in (schema.get("pattern"), *schema.get("patternProperties", ())):
        if pattern and (fault := pattern_fault(pattern)):
            raise Unusable(fault)


def _with_null(schema: JsonObject) -> JsonObject:
    if "type" in schema:
        return {**schema, "type": list(dict.fromkeys([*listed(schema["type"]), "null"]))}
    notes = {key: value for key, value in schema.items() if key in ANNOTATIONS}
    shape = {key: value for key, value in schema.items() if key not in ANNOTATIONS}
    return {**notes, "anyOf": [shape, {"type": "null"}]} if shape else notes


def _name_in(reference: str) -> str:
    """The name of a reference's target: the last key that is no keyword, or the file's."""
    file, _, pointer = unquote(reference).partition("#")
    keys = pointer.split("/")
    if len(keys) < 2 or keys[-2] not in ("$defs", "definitions", "schemas"):
        keys = [key for key in keys if key not in _NO_NAME and not key.isdigit()]
    name = "".join(keys[-1:]) or file.rpartition("/")[2].partition(".")[0]
    return re.sub(r"~[01]|[^\w.-]", "_", name) or "value"


def free_name(name: str, taken: Container[str]) -> str:
    """The name, with a number if it is taken."""
    if name not in taken:
        return name
    return next(free for number in count(2) if (free := f"{name}_{number}") not in taken)


def _used_by(schema: Json) -> list[str]:
    return [it.removeprefix(DEFINITIONS) for it in dict.fromkeys(references(schema)) if it != "#"]


def _renamed(schema: Json, names: dict[str, str]) -> Json:
    if not isinstance(schema, dict):
        return schema
    copy = with_subschemas(schema, lambda inner: _renamed(inner, names))
    if copy.get("$ref", "#") != "#":
        copy["$ref"] = DEFINITIONS + names[copy["$ref"].removeprefix(DEFINITIONS)]
    return copy
