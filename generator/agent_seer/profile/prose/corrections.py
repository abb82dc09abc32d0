"""The user's own word on a tool's parameters: `schema` and `constraints` in the rules."""

from collections.abc import Iterator, Mapping
from functools import partial

from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError, suggest
from agent_seer.jsondata import Json, JsonObject, child, listed
from agent_seer.profile.prose.conditions import any_of, apart, equals, given, has, one_of, when
from agent_seer.profile.prose.draft import Draft, Owner
from agent_seer.schema import Node


def apply_schemas(draft: Draft, tool: str, rules: Rules) -> None:
    """A rule's keywords replace the parameter's own of the same name."""
    for owner in draft.owners if rules.tool(tool).get("parameters") else ():
        properties = owner.schema["properties"]
        for name, schema in properties.items():
            at = child(owner.at, name)
            keywords = rules.parameter(tool, at).get("schema", {})
            if keywords:
                _check_schema(keywords, rules, tool, name)
                properties[name] = {**(schema if isinstance(schema, dict) else {}), **keywords}
            draft.inferred = [
                it for it in draft.inferred if it.at != at or it.keyword not in keywords
            ]
            for keyword in keywords:
                draft.note(at, keyword, "stated in a rule", by_rule=True)


def _check_schema(keywords: JsonObject, rules: Rules, tool: str, name: str) -> None:
    from jsonschema import Draft202012Validator, SchemaError

    try:
        Draft202012Validator.check_schema(keywords)
    except SchemaError as error:
        raise SeerError(
            f"the schema for {tool}.{name} is no JSON Schema: {error.message}",
            place=rules.place("tools", tool, "parameters", name, "schema", *error.path),
        ) from error


def apply_constraints(draft: Draft, tool: str, rules: Rules) -> None:
    top = Owner("", draft.schema, "")
    for index, rule in enumerate(rules.tool(tool).get("constraints", ())):
        properties = draft.view(draft.schema).properties
        _check(rule, properties, tool, partial(rules.place, "tools", tool, "constraints", index))
        for low, high in zip(rule.get("ordered", ()), rule.get("ordered", ())[1:], strict=False):
            draft.order(top, [low, high], "stated in a rule", by_rule=True)
        for name, schema in _constraints(rule, properties):
            draft.add(top, name, schema, "stated in a rule", by_rule=True)


def _constraints(
    rule: Mapping[str, Json], properties: Mapping[str, Node]
) -> Iterator[tuple[str, JsonObject]]:
    if names := rule.get("exactly_one_of"):
        yield names[0], one_of([[name] for name in names])
    if names := rule.get("at_least_one_of"):
        yield names[0], any_of([[name] for name in names])
    for schema in apart(rule.get("excludes", ()), properties):
        yield schema["not"]["required"][0], schema
    for name, needs in rule.get("requires", {}).items():
        yield name, when(given(name, properties), has(*listed(needs)))
    for name, other, values in _conditions(rule, "only_when"):
        yield name, when(has(name), equals(other, *values))
    for name, other, values in _conditions(rule, "required_when"):
        yield name, when(equals(other, *values), has(name))


def _conditions(rule: Mapping[str, Json], key: str) -> Iterator[tuple[str, str, list[Json]]]:
    for name, condition in rule.get(key, {}).items():
        yield from ((name, other, listed(values)) for other, values in condition.items())


def _check(
    rule: Mapping[str, Json], properties: Mapping[str, Node], tool: str, place: partial[str]
) -> None:
    conditions = [*_conditions(rule, "only_when"), *_conditions(rule, "required_when")]
    names = [name for written in rule.values() for name in written]
    names += [name for needs in rule.get("requires", {}).values() for name in listed(needs)]
    for name in (*names, *(other for _, other, _ in conditions)):
        if name not in properties:
            problem = f"{tool} has no parameter {name!r}"
            raise SeerError(problem, place=place(), mend=suggest(name, properties))
    for _, other, values in conditions:
        for value in values:
            if not properties[other].accepts(value):
                mend = suggest(str(value), map(str, properties[other].choices))
                raise SeerError(f"{tool}.{other} is never {value!r}", place=place(), mend=mend)
