"""Says in JSON Schema what a `discriminator` means: each subtype carries the tag that names it.

Subtypes are the branches of the union beside it or, with none, the schemas that extend its own.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from agent_seer.jsondata import Json, JsonObject, canonical, child, listed, mapping, values_at
from agent_seer.schema.scalars import retyped
from agent_seer.specs.combinators import conjuncts, is_closed
from agent_seer.specs.keywords import as_text
from agent_seer.specs.references import MAX_REFERENCE_CHAIN, Scope, Unusable

UNIONS = ("oneOf", "anyOf")
_UNTAGGED = "no value of {!r} is known to mean {}; give its discriminator a `mapping`"
_SHELVES = ("/components/schemas", "/definitions", "/$defs")
#: Swagger 2 has no mapping, so its generators write a subtype's tag on the subtype.
_OWN_TAGS = ("x-discriminator-value", "x-ms-discriminator-value")


class Subtype(NamedTuple):
    reference: str
    #: What the reference is relative to.
    scope: Scope
    schema: JsonObject
    inside: Scope


class _Family(NamedTuple):
    """What one discriminator says."""

    tag: str
    mapped: dict[str, Subtype]
    #: The tags that are mapped to nothing that can be read, each with the reason.
    lost: dict[str, str]


class Discriminators:
    def __init__(self, top: Scope) -> None:
        self._top = top
        # By identity; each schema is kept so that its id is not used again.
        self._families: dict[int, tuple[JsonObject, _Family | None]] = {}
        self._members_of: dict[int, list[Subtype]] = {}

    def has_one(self, raw: JsonObject, scope: Scope) -> bool:
        return self._family(raw, scope) is not None

    def branch_tags(
        self, raw: JsonObject, branch: Json, scope: Scope, problems: list[str]
    ) -> JsonObject | None:
        """What a branch of the union in `raw` must hold, unless it says so itself."""
        family = self._family(raw, scope)
        if family is None or not isinstance(branch, dict):
            return None
        referred = _subtype(branch["$ref"], scope) if "$ref" in branch else None
        subtype = referred or Subtype("", scope, branch, scope)
        tags = _tags(family, subtype, self._name(subtype), raw, scope)
        if referred and not tags:
            problems.append(_UNTAGGED.format(family.tag, self._name(subtype)))
        return None if _is_tagged(subtype, family.tag) else tags

    def own_tags(self, raw: JsonObject, scope: Scope) -> list[JsonObject]:
        """What a schema must hold because it is a subtype of those that it extends."""
        is_derived = "allOf" in raw or {"$ref", "properties"} <= raw.keys()
        found = []
        for base, inside in conjuncts(raw, scope)[1:] if is_derived else ():
            family = self._family(base, inside)
            if family and not any(base is it for it in _parts(raw)):
                own = (it for it in self._members(family, base, inside) if it.schema is raw)
                found += [_tags(family, it, self._name(it), base, inside) for it in own]
        return [*{canonical(it): it for it in found if it}.values()]

    def subtypes(
        self, raw: JsonObject, scope: Scope, problems: list[str]
    ) -> list[tuple[Subtype, JsonObject | None]]:
        """Those of a base with no union. One that doesn't extend it comes with its tags."""
        if (family := self._family(raw, scope)) is None:
            return []
        problems += (f"the subtype {tag!r} is left out: {why}" for tag, why in family.lost.items())
        found = []
        for it in () if _branches(raw) else self._members(family, raw, scope):
            if tags := _tags(family, it, self._name(it), raw, scope):
                found.append((it, None if _extends(it, raw) else tags))
            else:
                problems.append(_UNTAGGED.format(family.tag, self._name(it)))
        return found

    def _members(self, family: _Family, base: JsonObject, scope: Scope) -> list[Subtype]:
        """What extends a union only adds to each of its branches, and is no subtype."""
        if id(base) not in self._members_of:
            references = [it["$ref"] for it in _branches(base) if "$ref" in it]
            others = (
                filter(None, (_subtype(it, scope) for it in references))
                if _branches(base)
                else (it for it in self._named.values() if _extends(it, base))
            )
            members = {id(it.schema): it for it in (*family.mapped.values(), *others)}
            self._members_of[id(base)] = [*members.values()]
        return self._members_of[id(base)]

    def _family(self, raw: JsonObject, scope: Scope) -> _Family | None:
        """A base that extends another has its discriminator in a part of its `allOf`."""
        holders = (raw, *(it for it in _parts(raw) if not _branches(it)))
        written = next((it["discriminator"] for it in holders if "discriminator" in it), None)
        if written is None:
            return None
        if id(raw) not in self._families:
            self._families[id(raw)] = (raw, self._read(written, scope))
        return self._families[id(raw)][1]

    def _read(self, written: Json, scope: Scope) -> _Family | None:
        fields = written if isinstance(written, dict) else {"propertyName": written}
        if not (tag := as_text(fields.get("propertyName"))):
            return None
        family = _Family(tag, {}, {})
        for value, target in mapping(fields.get("mapping")).items():
            if found := self._by_name.get(str(target)) or _subtype(target, scope):
                family.mapped[value] = found
            else:
                family.lost[value] = f"{str(target)[:200]} names no schema that can be read"
        return family

    def _name(self, subtype: Subtype) -> str:
        """A schema's name is its tag, unless something says otherwise."""
        reference = self._named.get(id(subtype.schema), subtype).reference
        return reference.rpartition("/")[2] if "#/" in reference else ""

    @cached_property
    def _by_name(self) -> dict[str, Subtype]:
        return dict(self._shelved())

    @cached_property
    def _named(self) -> dict[int, Subtype]:
        """By identity. A schema's own name wins over one that only refers to it."""
        found: dict[int, Subtype] = {}
        for it in self._by_name.values():
            if id(it.schema) not in found or self._top.lookup(it.reference)[0] is it.schema:
                found[id(it.schema)] = it
        return found

    def _shelved(self) -> Iterator[tuple[str, Subtype]]:
        for shelf in _SHELVES:
            for schemas in values_at(self._top.document, shelf):
                for name in mapping(schemas):
                    if found := _subtype(f"#{child(shelf, name)}", self._top):
                        yield name, found


def _subtype(reference: Json, scope: Scope) -> Subtype | None:
    schema: Json = {"$ref": reference}
    inside = scope
    with suppress(Unusable):
        for _ in range(MAX_REFERENCE_CHAIN):
            if not isinstance(schema, dict) or not isinstance(schema.get("$ref", ""), str):
                break
            if "$ref" not in schema or ("properties" in schema and not inside.is_old):
                return Subtype(reference, scope, schema, inside)
            schema, inside = inside.lookup(schema["$ref"])
    return None


def _parts(raw: JsonObject) -> list[JsonObject]:
    return [it for it in listed(raw.get("allOf")) if isinstance(it, dict)]


def _branches(raw: JsonObject) -> list[JsonObject]:
    return [it for key in UNIONS for it in listed(raw.get(key)) if isinstance(it, dict)]


def _is_tagged(subtype: Subtype, tag: str) -> bool:
    """Does it require the tag, and give it one value?"""
    own = subtype.schema
    places = [it for it in values_at(own, child("/properties", tag)) if isinstance(it, dict)]
    is_fixed = any("const" in it or len(listed(it.get("enum", []))) == 1 for it in places)
    return is_fixed and tag in listed(own.get("required"))


def _extends(subtype: Subtype, base: JsonObject) -> bool:
    return any(part is base for part, _ in conjuncts(subtype.schema, subtype.inside)[1:])


def _plain(tag: Json) -> str:
    """An `enum` may list `CreditCard` as `credit_card`."""
    return "".join(filter(str.isalnum, str(tag))).casefold()


def _tags(
    family: _Family, subtype: Subtype, name: str, base: JsonObject, scope: Scope
) -> JsonObject | None:
    """A schema that requires the subtype's tag; None if no tag is known that it would take."""
    parts = conjuncts(subtype.schema, subtype.inside)
    places = [
        keywords
        for part, inside in (*parts, (base, scope))
        for inner in values_at(part, child("/properties", family.tag))
        for keywords, _ in conjuncts(inner, inside)
    ]
    if not places and any(is_closed(part) for part, _ in parts):
        return None
    types = [str(kind) for it in places for kind in listed(it.get("type", []))]
    lists = [[it["const"]] if "const" in it else it.get("enum") for it in places]
    choices = [[retyped(one, types) for one in it] for it in lists if isinstance(it, list)]
    stated = [value for value, it in family.mapped.items() if it.schema is subtype.schema]
    stated += [subtype.schema[key] for key in _OWN_TAGS if key in subtype.schema]
    implied = [name] if name and name not in family.mapped else []
    fixed = next((it for it in choices if len(it) == 1), [])
    spelled = [one for it in choices[:1] for one in it if _plain(one) in map(_plain, implied)]
    for offered in (stated, fixed, implied, spelled):
        typed = (retyped(it, types) for it in offered)
        if tags := [it for it in typed if all(it in allowed for allowed in choices)]:
            return {"properties": {family.tag: {"enum": tags}}, "required": [family.tag]}
    return None
