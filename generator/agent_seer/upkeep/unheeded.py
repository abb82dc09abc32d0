"""The rules of a user's that had no effect on the set."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from agent_seer.config.names import matching
from agent_seer.config.rules import Rules, in_language
from agent_seer.config.written import Keys
from agent_seer.jsondata import JsonObject, dotted
from agent_seer.model.coverage import Coverage
from agent_seer.model.graph import Graph
from agent_seer.model.notice import NO_EFFECT, Notice
from agent_seer.model.profile import Profile
from agent_seer.model.scenario import Scenario
from agent_seer.schema import Node
from agent_seer.upkeep.places import filled_places
from agent_seer.upkeep.text import brief
from agent_seer.validation.sources import mentions
from agent_seer.world.records import plain

_Idle = Iterator[tuple[Keys, str]]
#: These have their effect though no scenario gives the parameter.
_OF_THE_TOOL = {"exclude", "required", "ignore_prose", "duty", "field", "schema", "doubt"}
_DEEPEST = 5


@dataclass(frozen=True)
class Outcome:
    """All that was built from the rules, before any scenario is cut."""

    rules: Rules
    tools: Mapping[str, Profile]
    graph: Graph
    scenarios: Sequence[Scenario]
    coverage: Coverage
    #: The keys of the phrases that were used.
    phrases: Collection[Keys]

    @cached_property
    def texts(self) -> dict[tuple[str, str], list[str]]:
        """For each tool, and each parameter of it, what the agent reads in its scenarios."""
        found = defaultdict(list)
        for scenario in self.scenarios:
            text = "\n".join((*scenario.messages, scenario.env)).casefold()
            for call in scenario.calls:
                for name in {"", *map(dotted, filled_places(call.arguments))}:
                    found[call.tool, name].append(text)
        return found

    @cached_property
    def ids(self) -> set[str]:
        return {it.id for it in self.scenarios}

    @cached_property
    def picked_by_place(self) -> set[str]:
        """The tools of whose lists a task takes "the first"."""
        doubts = (it for scenario in self.scenarios for it in scenario.doubts)
        return {it.about for it in doubts if "known_by:" in it.mend}

    @cached_property
    def reasons(self) -> dict[str, str]:
        return {it.id: it.reason for it in self.coverage.targets if it.reason}


def unheeded(outcome: Outcome) -> Iterator[Notice]:
    for check in (_tools, _concepts, _links, _tasks, _policies):
        for keys, why in check(outcome):
            yield Notice(NO_EFFECT, ".".join(map(str, keys)), why)


def _tools(outcome: Outcome) -> _Idle:
    for key, entry in outcome.rules.section("tools").items():
        tools = [outcome.tools[it] for it in matching(key, outcome.tools)]
        yield from _entry(outcome, ("tools", key), entry, tools) if tools else ()
        for mode, inner in entry.get("modes", {}).items() if tools else ():
            ways = [it.in_mode(mode) for it in tools]
            yield from _entry(outcome, ("tools", key, "modes", mode), inner, ways)


def _entry(outcome: Outcome, keys: Keys, entry: JsonObject, tools: Sequence[Profile]) -> _Idle:
    if "phrase" in entry and (*keys, "phrase") not in outcome.phrases:
        why = "it prints a value that no request gives, or another phrase takes its place"
        yield (*keys, "phrase"), _other_language(entry, tools) or why
    if "known_by" in entry and any(it.name in outcome.picked_by_place for it in tools):
        yield (*keys, "known_by"), "listed records share its value, or it is the id to look up"
    for index in range(len(entry.get("examples", ()))):
        if not any(
            f"single/{it.name}.{it.examples[index].name}" in outcome.ids
            for it in tools
            if it.examples[index:]
        ):
            yield (*keys, "examples", index + 1), "it gave no scenario"
    for name, rule in entry.get("parameters", {}).items():
        own = (*keys, "parameters", name)
        if any(outcome.texts.get((it.name, name)) for it in tools):
            yield from (((*own, key), why) for key, why in _parameter(outcome, own, rule, tools))
        elif rule.keys() - _OF_THE_TOOL:
            reasons = (outcome.reasons.get(f"parameter/{it.name}.{name}") for it in tools)
            yield own, f"no scenario gives it: {next(filter(None, reasons), 'it is in no row')}"


def _other_language(rule: JsonObject, tools: Sequence[Profile]) -> str:
    is_written = any(in_language(rule["phrase"], it.language) for it in tools)
    return "" if is_written else f"the tasks are in {tools[0].language!r}, and it isn't"


def _parameter(
    outcome: Outcome, keys: Keys, rule: JsonObject, tools: Sequence[Profile]
) -> Iterator[tuple[str, str]]:
    name = str(keys[-1])
    places = [(it, at) for it in tools for at in it.parameters if dotted(at) == name]
    facts = [way.parameter(at) for it, at in places for way in it.ways]
    nodes = [node for it, at in places if (node := it.inputs.at(at))]
    for value in rule.get("values", ()):
        if nodes and not any(it.accepts(value) for it in nodes):
            yield "values", f"its schema refuses {brief(value)}"
    for key in ("form", "kind"):
        if key in rule and all(it.choices for it in nodes if it.type != "array"):
            yield key, "its schema lists the values; narrow them with `values`"
    if rule.get("identifies") and not any(it.identity for it in facts):
        yield "identifies", "only a free text or number can name a record"
    if "phrase" in rule and (*keys, "phrase") not in outcome.phrases:
        why = "it doesn't print {{ value }} or tell the values apart, or the tool's phrase says it"
        yield "phrase", _other_language(rule, tools) or why
    texts = (text for it in tools for text in outcome.texts.get((it.name, name), ()))
    labels = {it.label.value.casefold() for it in facts}
    if "label" in rule and not any(mentions(text, label) for text in texts for label in labels):
        yield "label", "no task uses it, since a phrase says the value"
    if "field" in rule and plain(rule["field"]) not in _fields(outcome, tools):
        yield "field", f"no result has a field {rule['field']!r}; a `response` can show it"


def _fields(outcome: Outcome, tools: Sequence[Profile]) -> set[str]:
    entities = {way.behaviour.entity for it in tools for way in it.ways}
    ways = (way for it in outcome.tools.values() for way in it.ways)
    results = (it.result for it in ways if it.result and it.behaviour.entity in entities)
    return {plain(name) for it in results for name in _names(it, 0)}


def _names(node: Node, depth: int) -> Iterator[str]:
    yield from node.properties
    below = (*node.properties.values(), *node.branches, *[node.items] * (node.type == "array"))
    yield from (it for inner in below if depth < _DEEPEST for it in _names(inner, depth + 1))


def _concepts(outcome: Outcome) -> _Idle:
    concepts = outcome.rules.section("values")
    own = [it for it in concepts if not outcome.rules.is_built_in("values", it)]
    ways = (way for it in outcome.tools.values() for way in it.ways) if own else ()
    used = {it.kind.name for way in ways for own in way.parameters.values() for it in own.values()}
    used |= {it.get("like") for it in concepts.values()}
    for name in (it for it in own if it not in used):
        yield ("values", name), "no parameter is of this concept; check its `names` and `types`"


def _links(outcome: Outcome) -> _Idle:
    for index in outcome.graph.idle_bans:
        yield ("forbid_links", index + 1), "there is no such link"


def _tasks(outcome: Outcome) -> _Idle:
    built = {it.id.partition("/")[2] for it in outcome.scenarios}
    for name, workflow in outcome.rules.section("workflows").items():
        ids = (f"path/{name}", f"path/{name}.met", f"path/{name}.unmet")
        if built.isdisjoint(it[5:] for it in ids):
            yield (
                ("workflows", name),
                next(filter(None, map(outcome.reasons.get, ids)), "not built"),
            )
        elif "phrase" in workflow and ("workflows", name, "phrase") not in outcome.phrases:
            yield ("workflows", name, "phrase"), "it prints a value that no step gives"


def _policies(outcome: Outcome) -> _Idle:
    """One that applies in no scenario tests nothing."""
    for tool in outcome.tools.values():
        for policy in tool.policies:
            if (id := policy.target(tool.name, "applies")) not in outcome.ids:
                yield ("policies", policy.name, tool.name), outcome.reasons.get(id, "not built")
