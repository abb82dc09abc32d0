"""Fills in what each tool does, from its specification and the user's rules."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError
from agent_seer.graph.actions import effect_of, settle, subject_of, with_result
from agent_seer.graph.assumed import Assumptions, schema_of
from agent_seer.graph.envelopes import envelope_of, omits_results
from agent_seer.graph.forms import HabitWords
from agent_seer.graph.habits import find_habits
from agent_seer.graph.heading import READS, Heading, read_headings
from agent_seer.graph.identifiers import Identifiers, is_position
from agent_seer.graph.lexicon import Lexicon, parameter_names
from agent_seer.graph.results import Results, cursors
from agent_seer.graph.usage import Field, Usage
from agent_seer.graph.vocabulary import Vocabulary
from agent_seer.jsondata import JsonObject
from agent_seer.model.behaviour import Behaviour, Effect, Identity
from agent_seer.model.tool import Tool
from agent_seer.schema import Node
from agent_seer.words import split_name


def describe(tools: Mapping[str, Tool], rules: Rules) -> dict[str, Tool]:
    """The tools, with the `behaviour` of each and of each of its modes."""
    lexicon = Lexicon(rules, parameter_names(tools))
    ways = {
        name: [Usage(tool), *(Usage(tool, mode) for mode in tool.modes)]
        for name, tool in sorted(tools.items())
    }
    read = read_headings([usage for each in ways.values() for usage in each], lexicon)
    headings = {usage: _ruled_heading(it, usage, lexicon, rules) for usage, it in read.items()}
    vocabulary = Vocabulary(headings, lexicon)
    identifiers = Identifiers(headings, vocabulary)
    behaviours = {}
    for usage, heading in headings.items():
        named = _identified(usage, identifiers.of(usage, heading), lexicon, rules)
        behaviours[usage] = _ruled(settle(usage, heading, named, vocabulary), usage, rules)

    wanted = _wanted(behaviours, lexicon)
    results, assumptions = Results(wanted, vocabulary), Assumptions(behaviours, wanted, vocabulary)
    is_undocumented = omits_results(tools.values())
    for usage, heading in headings.items():
        behaviour, result = behaviours[usage], usage.tool.outputs
        assumed = _pasted(usage.tool, rules)
        may_be_unsaid = is_undocumented or (usage.method, behaviour.action) == ("GET", "list")
        envelope = envelope_of(usage.tool, lexicon, may_be_unsaid=may_be_unsaid)
        if assumed is None and envelope is not None:
            assumed, provides = assumptions.result(usage, heading, behaviour, envelope)
            result = Node(assumed) if assumed else None
        else:
            result = Node(assumed) if assumed else result
            subject = subject_of(usage, heading, vocabulary)
            provides = results.provides(result, subject) if result else ()
        paging = cursors(usage, result, lexicon)
        behaviour = replace(
            with_result(behaviour, provides, vocabulary), cursors=paging, assumed_returns=assumed
        )
        behaviours[usage] = _ruled(behaviour, usage, rules)
    for usage, habits in find_habits(behaviours, HabitWords(rules, lexicon)).items():
        behaviours[usage] = replace(behaviours[usage], habits=habits)
    return {
        name: _with_behaviours(tools[name], [behaviours[it] for it in ways[name]]) for name in tools
    }


def _ruled_heading(heading: Heading, usage: Usage, lexicon: Lexicon, rules: Rules) -> Heading:
    """A rule's action and entity replace the words of the name, so all else follows from them."""
    rule = rules.tool(usage.tool.name)
    if "entity" in rule:
        heading = replace(heading, words=lexicon.nouns(rule["entity"]))
    if "action" in rule:
        return replace(heading, action=rule["action"], evidence="a rule")
    if "effect" in rule and (rule["effect"] == "read") != (heading.action in READS):
        return replace(heading, action="get" if rule["effect"] == "read" else "act")
    return heading


def _ruled(behaviour: Behaviour, usage: Usage, rules: Rules) -> Behaviour:
    rule = rules.tool(usage.tool.name)
    if "action" in rule:
        action = rule["action"]
        behaviour = replace(behaviour, action=action, effect=effect_of(action, usage))
    if "entity" in rule and behaviour.entity != rule["entity"]:
        own = (at for at, it in behaviour.identifiers.items() if it.entity == rule["entity"])
        behaviour = replace(behaviour, entity=rule["entity"], key=next(own, None))
    if "effect" in rule:
        behaviour = replace(behaviour, effect=rule["effect"], evidence="a rule")
    return behaviour


def _identified(
    usage: Usage, found: Mapping[str, Identity], lexicon: Lexicon, rules: Rules
) -> dict[str, Identity]:
    """The identifiers that were found, corrected by `identifies` rules."""
    if "parameters" not in rules.tool(usage.tool.name):
        return dict(found)
    identifiers = {}
    for field in usage.fields:
        rule = rules.parameter(usage.tool.name, field.at).get("identifies")
        if rule:
            entity, _, attribute = rule.partition(".")
            identifiers[field.at] = Identity(" ".join(lexicon.nouns(entity)), attribute or "id")
        elif rule is None and field.at in found:
            identifiers[field.at] = found[field.at]
    return identifiers


def _wanted(behaviours: Mapping[Usage, Behaviour], lexicon: Lexicon) -> dict[str, dict[str, Field]]:
    """For each entity, the attributes that parameters take, best key first, with a taker."""
    order = {attribute: index for index, attribute in enumerate(lexicon.key_order)}
    takers = [
        (
            (field.at != behaviour.key, behaviour.effect != "read", order.get(it.attribute, 0)),
            it,
            field,
        )
        for usage, behaviour in behaviours.items()
        for field in usage.fields
        if (it := behaviour.identifiers.get(field.at))
        and not is_position(field, usage, lexicon)
        and not _is_spare(field, usage, behaviour)
    ]
    wanted: dict[str, dict[str, Field]] = defaultdict(dict)
    for _, identity, field in sorted(takers, key=lambda taker: taker[0]):
        wanted[identity.entity].setdefault(identity.attribute, field)
    return dict(wanted)


def _is_spare(field: Field, usage: Usage, behaviour: Behaviour) -> bool:
    """A result that showed both `issue_id` and `issue_key` would leave two right calls."""
    entity, attribute = behaviour.identifiers[field.at]
    if attribute == "id" or usage.requires(field.at):
        return False
    noun = split_name(field.name)[:-1]
    alike = (it for it in usage.fields if split_name(it.name)[:-1] == noun)
    return any(behaviour.identifiers.get(it.at) == (entity, "id") for it in alike)


def _pasted(tool: Tool, rules: Rules) -> JsonObject | None:
    rule = rules.tool(tool.name)
    if "response" not in rule:
        return None
    if tool.outputs and (errors := tool.outputs.errors(rule["response"])):
        raise SeerError(
            f"this response doesn't fit the output schema of {tool.name}: {errors[0].message}",
            place=rules.place("tools", tool.name, "response"),
            mend="Paste the structured result of a real call.",
        )
    return schema_of(rule["response"])


def _with_behaviours(tool: Tool, behaviours: list[Behaviour]) -> Tool:
    whole, *each = behaviours
    if each:
        actions = {behaviour.action for behaviour in each}
        whole = replace(
            whole,
            effect=max((behaviour.effect for behaviour in each), key=get_args(Effect).index),
            action=actions.pop() if len(actions) == 1 else None,
        )
    modes = tuple(replace(mode, behaviour=it) for mode, it in zip(tool.modes, each, strict=True))
    return replace(tool, behaviour=whole, modes=modes)
