"""The rule that holds for one place in the arguments, checked against its schema."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress

from agent_seer.config.rules import Rules, in_language
from agent_seer.errors import SeerError, suggest
from agent_seer.jsondata import Json, JsonObject, canonical, child, dotted
from agent_seer.model.behaviour import Behaviour, Identity
from agent_seer.profile.usage import Field, Usage
from agent_seer.schema import Node


class ParameterRules:
    def __init__(self, rules: Rules, behaviours: Mapping[Usage, Behaviour]) -> None:
        self._rules = rules
        #: The ids of one sort look alike in every tool.
        self._forms: dict[Identity | None, Json] = {
            identity: form
            for usage, behaviour in reversed([*behaviours.items()])
            for at, identity in behaviour.identifiers.items()
            if (form := rules.parameter(usage.tool.name, at).get("form"))
        }

    def of(self, usage: Usage, behaviour: Behaviour, field: Field) -> JsonObject:
        rule = dict(self._rules.parameter(usage.tool.name, field.at, usage.mode_name))
        if "choices" in rule and not (
            field.node.choices or field.node.type in ("boolean", "array")
        ):
            rule.setdefault("values", [it for it, _ in _choices(rule, field.node)])
        self._check(usage, field, rule)
        # A request is for one of the records that the user gave.
        given = [it.get(field.name) for it in behaviour.responses[1:] and behaviour.responses]
        if given and field.at == child("", field.name) and all(map(field.node.accepts, given)):
            rule = rule if "form" in rule else {"values": given, **rule}
        form = self._forms.get(behaviour.identifiers.get(field.at))
        return (
            {"form": form, **rule} if form and rule.keys().isdisjoint(("values", "kind")) else rule
        )

    def _check(self, usage: Usage, field: Field, rule: JsonObject) -> None:
        """A rule that can't be used would otherwise be passed over in silence."""
        rules, tool, name = self._rules, usage.tool, dotted(field.at)

        def refuse(key: str, problem: str, mend: str) -> None:
            keys = rules.keys(tool.name, usage.mode_name, "parameters", name, key)
            raise SeerError(problem, place=rules.place(*keys), mend=mend)

        if "kind" in rule and rule["kind"] not in rules.section("values"):
            mend = suggest(rule["kind"], rules.section("values"))
            refuse("kind", f"there is no concept {rule['kind']!r}", mend)
        node = tool.inputs.at(field.at.removesuffix("/*")) if rule else None
        nodes = [node, node.items] if node and node.type == "array" else [node] if node else []
        for key in rule.get("choices", ()) if nodes else ():
            if not any(it.accepts(_typed(key, it)) for it in nodes):
                mend = suggest(key, map(str, nodes[-1].choices))
                refuse("choices", f"{tool.name}.{name} is never {key!r}", mend)
        values = rule.get("values", ())
        if nodes and values and not any(it.accepts(value) for it in nodes for value in values):
            why = nodes[-1].errors(values[0])[0].message
            mend = "Give values that fit its schema; put digits that are text in quotes."
            refuse("values", f"{tool.name}.{name} accepts none of these values: {why}", mend)


def words_of_choices(rule: Mapping[str, Json], node: Node, language: str) -> dict[str, str]:
    """By each value's JSON text."""
    said = ((canonical(it), in_language(words, language)) for it, words in _choices(rule, node))
    return {key: words for key, words in said if words}


def _choices(rule: Mapping[str, Json], node: Node) -> Iterator[tuple[Json, Json]]:
    return ((_typed(key, node), words) for key, words in rule.get("choices", {}).items())


def _typed(key: str, node: Node) -> Json:
    """A mapping's keys are always text."""
    with suppress(ValueError):
        return key if node.accepts(key) else json.loads(key)
    return key
