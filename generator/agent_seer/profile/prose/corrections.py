"""The user's own word on a tool's parameters, which wins over what its prose seems to say."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import partial
from typing import TYPE_CHECKING

from agent_seer.config.names import names_towards
from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError, suggest
from agent_seer.jsondata import (
    Json,
    JsonObject,
    child,
    dotted,
    listed,
    mapping,
    name_at,
    parent,
    values_at,
)
from agent_seer.profile.prose.conditions import any_of, apart, equals, given, has, one_of, when
from agent_seer.profile.prose.draft import Draft, Owner
from agent_seer.schema import Node

if TYPE_CHECKING:
    from jsonschema import SchemaError

_BY_RULE = "stated in a rule"


def ruled_names(rule: Mapping[str, Json]) -> list[str]:
    """The dotted names whose schemas a tool's rule changes."""
    own = (n for n, it in rule.get("parameters", {}).items() if {"schema", "required"} & it.keys())
    bound = (name for it in rule.get("constraints", ()) for name in names_bound(it))
    return [*own, *rule.get("required", ()), *bound]


def names_bound(constraint: Mapping[str, Json]) -> list[str]:
    names = [name for written in constraint.values() for name in written]
    names += [name for needs in constraint.get("requires", {}).values() for name in listed(needs)]
    return [*names, *(other for _, other, _ in _all_conditions(constraint))]


def apply_schemas(draft: Draft, tool: str, rules: Rules) -> None:
    """A rule's keywords replace the parameter's own of the same name. Outer objects come first."""
    entries = rules.tool(tool).get("parameters", {})
    for ruled in sorted((n for n, it in entries.items() if it.get("schema")), key=len):
        keywords = entries[ruled]["schema"]
        if error := _metaschema_error(keywords):
            raise SeerError(
                f"the schema for {tool}.{ruled} is no JSON Schema: {error.message}",
                place=rules.place("tools", tool, "parameters", ruled, "schema", *error.path),
            )
        for owner, name in draft.holders(ruled):
            at, properties = child(owner.at, name), owner.schema["properties"]
            properties[name] = mapping(properties[name]) | deepcopy(keywords)
            draft.inferred = [
                it for it in draft.inferred if it.at != at or it.keyword not in keywords
            ]
            for place, keyword in _keywords_in(keywords, at):
                draft.note(place, keyword, _BY_RULE, by_rule=True)


def _keywords_in(schema: Json, at: str) -> Iterator[tuple[str, str]]:
    for keyword, value in mapping(schema).items():
        yield at, keyword
        if keyword == "items":
            yield from _keywords_in(value, child(at, "*"))
        for name, inner in value.items() if keyword == "properties" else ():
            yield from _keywords_in(inner, child(at, name))
        for part in value if keyword in ("allOf", "anyOf", "oneOf") else ():
            yield from _keywords_in(part, at)


def apply_required(draft: Draft, tool: str, rules: Rules) -> None:
    rule = rules.tool(tool)
    own = {n: it["required"] for n, it in rule.get("parameters", {}).items() if "required" in it}
    for ruled, is_required in (dict.fromkeys(rule.get("required", ()), True) | own).items():
        for owner, name in draft.holders(ruled):
            at, required = child(owner.at, name), owner.schema.get("required", [])
            read = [it for it in draft.inferred if (it.at, it.keyword) == (at, "required")]
            if is_required and name not in draft.view(owner.schema).required:
                owner.schema["required"] = [*required, name]
                draft.note(at, "required", _BY_RULE, by_rule=True)
            elif read and not is_required:
                owner.schema["required"] = [it for it in required if it != name]
                draft.inferred.remove(read[0])
            elif name in required and not is_required:
                raise SeerError(
                    f"the schema of {tool} requires {ruled}",
                    place=rules.place("tools", tool, "parameters", ruled, "required"),
                    mend="A call without it would be refused, so correct the schema.",
                )


def withdraw_contradicted(draft: Draft, tool: str, rules: Rules) -> None:
    """What was read from prose goes, if the user's own values or examples break it."""
    calls = [it["arguments"] for it in rules.tool(tool).get("examples", ()) if not it.get("with")]
    every = [it["arguments"] for it in rules.tool(tool).get("examples", ())]
    for read in [it for it in draft.inferred if not it.by_rule]:
        ruled = rules.parameter(tool, read.at).get("values", ())
        values = [*ruled, *(it for call in every for it in values_at(call, read.at))]
        owners = (it for it in draft.owners if it.at == parent(read.at)) if values else ()
        for schema in (it.schema["properties"].get(name_at(read.at)) for it in owners):
            is_own = isinstance(schema, dict) and read.keyword in schema
            if is_own and not all(map(Node({read.keyword: schema[read.keyword]}).accepts, values)):
                del schema[read.keyword]
                draft.inferred = [it for it in draft.inferred if it != read]
    for owner, under, constraint, read in draft.added:
        objects = (it for call in calls for it in values_at(call, owner.at))
        if not all(map(Node(constraint).accepts, objects)):
            owner.schema[under] = [it for it in owner.schema[under] if it is not constraint]
            if not owner.schema[under]:
                del owner.schema[under]
            draft.inferred = [it for it in draft.inferred if it is not read]


def _metaschema_error(keywords: JsonObject) -> "SchemaError | None":
    from jsonschema import Draft202012Validator, SchemaError  # Slow to import.

    try:
        Draft202012Validator.check_schema(keywords)
    except SchemaError as error:
        return error
    return None


def schema_fault(keywords: JsonObject) -> str:
    """For a schema that is a test, in which a slip would let everything pass."""
    from jsonschema import Draft202012Validator

    if error := _metaschema_error(keywords):
        return f"is no JSON Schema: {error.message}"
    known = {*Draft202012Validator.VALIDATORS, "then", "else", "description", "title"}
    for keyword in sorted(keywords.keys() - known):
        return f"has the unknown keyword {keyword!r}"
    inner = keywords.get("not")
    return schema_fault(inner) if isinstance(inner, dict) else "" if keywords else "is empty"


def apply_constraints(draft: Draft, tool: str, rules: Rules) -> None:
    for index, written in enumerate(rules.tool(tool).get("constraints", ())):
        place = partial(rules.place, "tools", tool, "constraints", index)
        owner = _owner_of(written, draft, tool, place)
        rule, properties = _local(written, dotted(owner.at)), draft.view(owner.schema).properties
        _check(rule, properties, tool, place)
        for low, high in zip(rule.get("ordered", ()), rule.get("ordered", ())[1:], strict=False):
            draft.order(owner, [low, high], _BY_RULE, by_rule=True)
        for names, schema in _constraints(rule, properties):
            draft.add(owner, names[0], schema, _BY_RULE, by_rule=True)
            for name in names[1:]:
                draft.note(child(owner.at, name), next(iter(schema)), _BY_RULE, by_rule=True)


def _owner_of(rule: Mapping[str, Json], draft: Draft, tool: str, place: partial[str]) -> Owner:
    """The one object whose keys a constraint names."""
    names, top = names_bound(rule), Owner("", draft.schema, "")
    if draft.view(draft.schema).properties.keys() >= {*names}:
        return top
    held = {name: [owner for owner, _ in draft.holders(name)] for name in names}
    for name in (it for it in names if not held[it]):
        mend = suggest(name, names_towards(draft.view(draft.schema), name))
        raise SeerError(f"{tool} has no parameter {name!r}", place=place(), mend=mend)
    for owner in held[names[0]]:
        if all(any(it.schema is owner.schema for it in owners) for owners in held.values()):
            return owner
    raise SeerError(
        f"a constraint binds the keys of one object, and {' and '.join(held)} lie in several",
        place=place(),
        mend="Give whole calls under `examples`, or the object's `values` for each mode.",
    )


def _local(rule: Mapping[str, Json], outer: str) -> JsonObject:
    """The constraint, with the names that the object has for its keys."""

    def own(name: str) -> str:
        return name.removeprefix(f"{outer}.")

    def others(it: Json) -> Json:
        is_condition = isinstance(it, dict)
        return {own(n): v for n, v in it.items()} if is_condition else [*map(own, listed(it))]

    return {
        key: {own(n): others(v) for n, v in it.items()} if isinstance(it, dict) else others(it)
        for key, it in rule.items()
    }


def _constraints(
    rule: Mapping[str, Json], properties: Mapping[str, Node]
) -> Iterator[tuple[list[str], JsonObject]]:
    if names := rule.get("exactly_one_of"):
        yield names, one_of([[name] for name in names])
    if names := rule.get("at_least_one_of"):
        yield names, any_of([[name] for name in names])
    for schema in apart(rule.get("excludes", ()), properties):
        yield schema["not"]["required"], schema
    for name, needs in rule.get("requires", {}).items():
        yield [name], when(given(name, properties), has(*listed(needs)))
    for name, other, values in _conditions(rule, "only_when"):
        yield [name], when(has(name), equals(other, *values))
    for name, other, values in _conditions(rule, "required_when"):
        yield [name], when(equals(other, *values), has(name))


def _conditions(rule: Mapping[str, Json], key: str) -> Iterator[tuple[str, str, list[Json]]]:
    for name, condition in rule.get(key, {}).items():
        yield from ((name, other, listed(values)) for other, values in condition.items())


def _all_conditions(rule: Mapping[str, Json]) -> list[tuple[str, str, list[Json]]]:
    return [*_conditions(rule, "only_when"), *_conditions(rule, "required_when")]


def _check(
    rule: Mapping[str, Json], properties: Mapping[str, Node], tool: str, place: partial[str]
) -> None:
    for _, other, values in _all_conditions(rule):
        for value in values:
            if not properties[other].accepts(value):
                mend = suggest(str(value), map(str, properties[other].choices))
                raise SeerError(f"{tool}.{other} is never {value!r}", place=place(), mend=mend)
