"""Constraints that descriptions and rules state, added to each tool's `parameters`."""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json, child
from agent_seer.model.tool import Tool
from agent_seer.profile.prose.conditions import equals, has, when
from agent_seer.profile.prose.corrections import (
    apply_constraints,
    apply_required,
    apply_schemas,
    names_bound,
    ruled_names,
    schema_fault,
    withdraw_contradicted,
)
from agent_seer.profile.prose.docstrings import with_described_parameters
from agent_seer.profile.prose.draft import Draft, Owner
from agent_seer.profile.prose.keywords import stated_keywords
from agent_seer.profile.prose.mode_rules import ruled_modes, ruled_switch
from agent_seer.profile.prose.modes import Modes, find_switch
from agent_seer.profile.prose.needs import loose_needs
from agent_seer.profile.prose.patterns import Patterns
from agent_seer.profile.prose.relations import Relation, Relations, without_implied
from agent_seer.profile.prose.selection import Selection

__all__ = ["constrain", "names_bound", "schema_fault"]

_MANY_CHOICES = 20
_CHOOSING = frozenset(("enum", "$ref", "allOf"))


def constrain(tools: Mapping[str, Tool], rules: Rules) -> dict[str, Tool]:
    patterns = Patterns(rules)
    return {name: _constrained(tool, rules, patterns) for name, tool in tools.items()}


def _constrained(tool: Tool, rules: Rules, patterns: Patterns) -> Tool:
    draft = Draft(with_described_parameters(tool), ruled_names(rules.tool(tool.name)))
    texts = [_texts(draft, owner, tool.name, rules) for owner in draft.owners]
    declared = draft.view(draft.schema)
    switch = find_switch(patterns, tool.name, declared)
    actions = set(declared.properties[switch].choices) if switch else set()
    for owner, said in zip(draft.owners, texts, strict=True):
        _add_keywords(draft, owner, said, patterns, actions)
    apply_schemas(draft, tool.name, rules)
    apply_required(draft, tool.name, rules)
    modes = None
    for owner, said in zip(draft.owners, texts, strict=True):
        root = draft.view(owner.schema)
        is_top = owner.schema is draft.schema
        found_switch = find_switch(patterns, tool.name, root) if is_top else ""
        if is_top and (switch := ruled_switch(found_switch, root, tool.name, rules)):
            modes = Modes(patterns, tool.name, root, switch, said)
            _add_modes(draft, owner, modes)
        relations = Relations(patterns, root.properties, said)
        own_modes = modes if is_top else None
        own_switch = own_modes.switch if own_modes else ""
        selection = Selection(patterns, root, said, tool.name, own_switch)
        found = [*relations.found(), *selection.found()]
        read = {name for it in found for name in (it.name, *it.wants)}
        found += () if own_modes else loose_needs(patterns, root, said, read)
        for relation in without_implied(found):
            _add_relation(draft, owner, relation, own_modes)
        for pair, evidence in relations.orderings():
            draft.order(owner, pair, evidence)
    withdraw_contradicted(draft, tool.name, rules)
    apply_constraints(draft, tool.name, rules)
    return replace(
        tool,
        parameters=draft.schema,
        inferred=(*tool.inferred, *dict.fromkeys(draft.inferred)),
        switch=modes.switch if modes else "",
        modes=ruled_modes(modes.modes() if modes else (), draft, tool.name, rules),
    )


def _texts(draft: Draft, owner: Owner, tool: str, rules: Rules) -> dict[str, str]:
    """The descriptions that may be read, by property; the object's own is under ""."""
    texts = {"": owner.description}
    for name, schema in owner.schema["properties"].items():
        if not rules.parameter(tool, child(owner.at, name)).get("ignore_prose"):
            texts[name] = draft.view(schema).description
    return texts


def _add_keywords(
    draft: Draft, owner: Owner, texts: Mapping[str, str], patterns: Patterns, modes: set[Json]
) -> None:
    """What is said to be required beside the name of a mode is required only in that one."""
    properties = owner.schema["properties"]
    for name, schema in properties.items():
        _add_commonplace(draft, schema, patterns)
        if not texts.get(name):
            continue
        at = child(owner.at, name)
        for keyword, value, evidence in list(stated_keywords(patterns, name, draft.view(schema))):
            # "Defaults to 'owner'" speaks of another parameter.
            if keyword == "default" and isinstance(value, str) and value in properties:
                continue
            # So does "one of these must be given: team_id, user_id".
            if keyword in ("enum", "examples") and _lists_parameters(value, properties):
                continue
            if keyword == "oneOf" and keyword in schema:
                schema["anyOf"] = schema["oneOf"]
            if keyword == "oneOf":
                schema.pop("enum", None)  # Or an unlisted value would break two constraints.
            schema[keyword] = value
            draft.note(at, keyword, evidence)
            if keyword == "const":
                _require(draft, owner, name, evidence)
        for match in patterns.matches("always_required", texts[name]):
            if "default" not in schema and modes.isdisjoint(re.findall(r"[\w-]+", texts[name])):
                _require(draft, owner, name, match.string)


def _add_commonplace(draft: Draft, schema: Json, patterns: Patterns) -> None:
    """Of many choices, such as all currencies, those that everyone knows are the examples."""
    if isinstance(schema, dict) and "examples" not in schema and schema.keys() & _CHOOSING:
        choices = draft.view(schema).choices
        known = patterns.rules["commonplace"] if len(choices) > _MANY_CHOICES else ()
        if usual := [it for it in choices if isinstance(it, str) and it.lower() in known]:
            schema["examples"] = usual


def _require(draft: Draft, owner: Owner, name: str, evidence: str) -> None:
    if name not in owner.schema.get("required", ()):
        owner.schema["required"] = [*owner.schema.get("required", ()), name]
        draft.note(child(owner.at, name), "required", evidence)


def _lists_parameters(values: Sequence[Json], properties: Container[str]) -> bool:
    named = [it for it in values if isinstance(it, str) and it in properties and not it.isalpha()]
    return 2 * len(named) > len(values) > 1


def _add_modes(draft: Draft, owner: Owner, modes: Modes) -> None:
    """Only what the text states binds. What is guessed stays in each mode's own lists."""
    for name, use in modes.uses.items():
        if needing := [value for value in use.required if value in use.required_by]:
            schema = when(equals(modes.switch, *needing), has(name))
            draft.add(owner, name, schema, use.required_by[needing[0]])
        if use.only_by and use.allowed:
            draft.add(owner, name, when(has(name), equals(modes.switch, *use.allowed)), use.only_by)


def _add_relation(draft: Draft, owner: Owner, relation: Relation, modes: Modes | None) -> None:
    name, schema, evidence, binding, wants = relation
    required = set(owner.schema.get("required", ()))
    if "not" in schema and required.intersection(schema["not"]["required"]):
        binding = False  # it would bar a declared parameter for good
    if not binding and name in required and schema.keys() & {"if", "not", "required"}:
        return  # what is always given goes with anything
    if modes and "if" in schema and (meant := modes.named_in(evidence)):
        schema = when(equals(modes.switch, *meant), schema)
    elif modes and wants:
        uses = [modes.uses[each].allowed for each in wants if each in modes.uses]
        taking = [value for value in modes.values if all(value in allowed for allowed in uses)]
        if not (meant := modes.named_in(evidence) or taking):
            return
        schema, binding = when(equals(modes.switch, *meant), schema), False
    draft.add(owner, name, schema, evidence, under="allOf" if binding else "x-sensible")
