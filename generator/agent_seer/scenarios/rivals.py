"""Tools that could do another's job, so that a task for that one has two right answers."""

import re
from collections import defaultdict
from collections.abc import Mapping

from agent_seer.jsondata import canonical
from agent_seer.model.tool import Tool
from agent_seer.words import Words, split_name

#: Tools with fewer parameters often have the same ones by chance.
_TELLING_PARAMETERS = 5


def stand_ins(
    tools: Mapping[str, Tool], words: Words, variants: frozenset[str], retired: re.Pattern[str]
) -> dict[str, set[str]]:
    """For each tool, those that are withheld in its scenarios."""
    plain = {name: frozenset(words.stems(name)) - variants for name in tools}
    versions = defaultdict(set)
    signatures, routes = defaultdict(set), defaultdict(set)
    jobs, names, copies = defaultdict(set), defaultdict(set), defaultdict(set)
    for name, tool in tools.items():
        for behaviour in tool.behaviours:
            jobs[behaviour.action, behaviour.entity].add(name)
        names[words.stems(name)].add(name)
        copies[tool.description].add(name)
        versions[plain[name]].add(name)
        signatures[_signature(tool)].add(name)
        routes[_route(tool)].add(name)
    found = {}
    for name, tool in tools.items():
        behaviour, rivals = tool.behaviour, set()
        job = jobs[behaviour.action, behaviour.entity]
        # A batch can be done one record at a time, and a list of one id by the tool for one.
        if any(habit.kind == "many" for habit in behaviour.habits):
            rivals |= job
        if any(at.endswith("/*") for at in behaviour.identifiers):
            rivals |= {it for it in names[words.stems(name)] if _takes_one(tools[it], tool)}
        if tool.annotations.get("deprecated") or retired.search(tool.description):
            successors = job | (tools.keys() & re.findall(r"[\w-]+", tool.description))
            rivals |= {it for it in successors if _takes_the_same(tools[it], tool)}
        rivals |= {it for it in copies[tool.description] & job if _is_copy(tools[it], tool, words)}
        if tool.operation and tool.description:
            rivals |= routes[_route(tool)]
        if len(tool.inputs.properties) >= _TELLING_PARAMETERS:
            alike = signatures[_signature(tool)]
            rivals |= {it for it in alike if _describe_each_other(tools[it], tool, words)}
        # No request says whether it wants `search_notes` or `search_notes_advanced`.
        others = (it for it in versions[plain[name]] & job if it not in names[words.stems(name)])
        rivals |= {it for it in others if _is_variant(tools[it], tool, variants)}
        if rivals - {name}:
            found[name] = rivals - {name}
    return found


def narrow_lists(tools: Mapping[str, Tool], words: Words) -> set[str]:
    """Those with a word more than another list of their records, as `list_public_rooms` has."""
    lists = defaultdict(list)
    for name, tool in tools.items():
        if tool.behaviour.action == "list":
            job = (tool.behaviour.entity, frozenset(tool.inputs.required))
            lists[job].append((name, frozenset(words.stems(name))))
    return {
        name
        for each in lists.values()
        for name, own in each
        if any(other < own for _, other in each)
    }


def _signature(tool: Tool) -> tuple[str | None, frozenset[str]]:
    return tool.behaviour.action, frozenset(tool.inputs.properties)


def _route(tool: Tool) -> tuple[str, str]:
    """The same for one operation that answers to several HTTP methods."""
    return tool.operation.partition(" ")[2], tool.description


def _describe_each_other(one: Tool, other: Tool, words: Words) -> bool:
    """Does the opening of each one's description hold every word of the other's name?"""
    return all(
        {*words.stems(named.name)} <= {*words.stems(described.description.partition(". ")[0])}
        for named, described in ((one, other), (other, one))
    )


def _takes_one(other: Tool, tool: Tool) -> bool:
    return other.behaviour.effect == tool.behaviour.effect and bool(other.inputs.required)


def _takes_the_same(other: Tool, tool: Tool) -> bool:
    return {*other.inputs.required} <= tool.inputs.properties.keys()


def _is_variant(other: Tool, tool: Tool, variants: frozenset[str]) -> bool:
    is_varied = not variants.isdisjoint((*split_name(other.name), *split_name(tool.chosen_name)))
    return is_varied and _takes_the_same(other, tool)


def _is_copy(other: Tool, tool: Tool, words: Words) -> bool:
    """Some servers offer each tool twice, with and without their own name before it."""
    short, long = sorted((words.stems(it.name) for it in (tool, other)), key=len)
    is_alias = bool(tool.description) and other is not tool and long[1:] == short
    return is_alias and canonical(other.published) == canonical(tool.published)
