"""Rewrites a schema that extends others, before the converter reads its parts."""

from contextlib import suppress
from dataclasses import dataclass, replace

from agent_seer.jsondata import Json, JsonObject
from agent_seer.specs.combinators import is_closed
from agent_seer.specs.discriminators import UNIONS, Discriminators, Subtype
from agent_seer.specs.keywords import BESIDE_REF
from agent_seer.specs.references import Scope, Unusable


@dataclass(frozen=True)
class Inlined:
    """A part that is read in a scope, or in a way, of its own."""

    schema: JsonObject
    scope: Scope
    opened: bool = False
    is_base: bool = False


@dataclass(frozen=True)
class Together:
    """An `allOf` of parts from different places."""

    parts: tuple[Json, ...]


def discriminated(
    known: Discriminators,
    schema: JsonObject,
    raw: JsonObject,
    scope: Scope,
    problems: list[str],
    is_base: bool,
) -> JsonObject:
    """With the tags of a subtype, or of a union's branches; a base as one of its subtypes."""
    if is_base:
        unions = UNIONS if "discriminator" in raw else ()
        return _extending({key: schema[key] for key in schema if key not in unions}, scope)
    if subtypes := known.subtypes(raw, scope, problems):
        base = Inlined(raw, scope, is_base=True)
        options = [_option(it, tags, base) for it, tags in subtypes]
        return {**{key: schema[key] for key in schema if key in BESIDE_REF}, "anyOf": options}
    is_head = known.has_one(raw, scope)
    for union in (it for it in UNIONS if it in schema and is_head):
        tagged = ((it, known.branch_tags(raw, it, scope, problems)) for it in schema[union])
        options = [{"allOf": [it, tags]} if tags else it for it, tags in tagged]
        schema = {**schema, union: options}
    own = known.own_tags(raw, scope)
    is_bare_head = is_head and schema.keys().isdisjoint(UNIONS)
    return _extending(schema, scope, *own) if own or is_bare_head else schema


def _extending(schema: JsonObject, scope: Scope, *tags: JsonObject) -> JsonObject:
    """The schema with the parts of its `allOf` read as bases, and with these tags."""
    kept = dict(schema)
    referred = [{"$ref": kept.pop("$ref")}] if tags and "$ref" in kept else []
    bases = (
        it if isinstance(it, Inlined) else Inlined(it, scope.entering(it), is_base=True)
        for it in (*referred, *kept.get("allOf", ()))
    )
    return {**kept, "allOf": parts} if (parts := [*bases, *tags]) else kept


def _option(subtype: Subtype, tags: JsonObject | None, base: Inlined) -> Json:
    """A subtype that doesn't extend its base gets the base's fields and its tags here."""
    referred = Inlined({"$ref": subtype.reference}, subtype.scope)
    if tags is None:
        return referred
    return Together((base, tags) if subtype.schema is base.schema else (referred, base, tags))


def opened_up(schema: JsonObject, scope: Scope) -> JsonObject:
    """The schema, and the parts of its `allOf`, allowing properties that they don't declare."""

    def marked(part: Json) -> Json:
        if isinstance(part, Inlined):
            return replace(part, opened=True)
        return Inlined(part, scope.entering(part), opened=True)

    kept = {**schema, "allOf": [*map(marked, schema["allOf"])]} if "allOf" in schema else {**schema}
    if is_closed(kept):
        del kept["additionalProperties"]
    return kept


def without_heirs(part: Json, heir: JsonObject, scope: Scope) -> Json:
    """A base that is `oneOf` its heirs, as with a discriminator, would lead back here for ever."""
    with suppress(Unusable):
        base, inside = scope.follow(part)
        for union in UNIONS:
            options = base.get(union) if base is not part else None
            if isinstance(options, list) and any(inside.follow(it)[0] is heir for it in options):
                return Inlined(
                    {key: base[key] for key in base if key != union}, inside, is_base=True
                )
    return part
