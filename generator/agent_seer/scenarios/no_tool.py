"""`no_tool`: nothing offered fits, because the request is off topic or its tool is hidden."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import child
from agent_seer.model.tool import Tool
from agent_seer.scenarios.draft import Context, Draft
from agent_seer.scenarios.skeleton import Plan, Skeleton
from agent_seer.words import split_name

#: For each action that can be hidden, the actions of a sibling that might stand in for it.
_STAND_INS = {
    "list": ("list", "get", "compute", None),
    "get": ("list", "get", "compute", None),
    "create": ("create", "add", "act", "update", None),
    "update": ("update", "act", "add", "remove", "create", None),
    "delete": ("delete", "remove", "act", None),
    "add": ("add", "create", "update", "act", None),
    "remove": ("remove", "delete", "update", "act", None),
    "act": ("act", "update", "add", "remove", None),
}
#: How much of a read's description is searched for what else it shows.
_DESCRIBED = 200


def plans(context: Context) -> Iterator[Plan]:
    yield from _hidden(context)
    yield from _off_topic(context)


def _hidden(context: Context) -> Iterator[Plan]:
    touching = _by_noun(context)
    doers, readers = (_named_so(context, key) for key in ("does_anything", "reads_anything"))
    # A plain `delete` may take away a record of any sort.
    for_anything: dict[str | None, set[str]] = defaultdict(set)
    for name, tool in context.tools.items():
        if tool.behaviour.effect != "read" and tool.inputs.required and not split_name(name)[1:]:
            for_anything[tool.behaviour.action].add(name)
    shown = {it.behaviour.entity for it in context.tools.values() if it.behaviour.action == "get"}
    batches = frozenset(context.slots.rules.section("habits")["batches"])
    queries = frozenset(context.slots.rules.section("habits")["queries"])
    searches = {
        name
        for name, it in context.tools.items()
        if it.behaviour.effect == "read" and not queries.isdisjoint(it.inputs.required)
    }
    for tool in () if doers else context.tools.values():
        action, entity = tool.behaviour.action, tool.behaviour.entity
        if tool.modes or not entity or action not in _STAND_INS:
            continue
        # A record's details may hold its parts, and a batch can be done step by step.
        holders = {it.entity for it in tool.behaviour.identifiers.values()} - {entity}
        if tool.behaviour.effect == "read" and (readers or holders & shown):
            continue
        # What one search finds, another may.
        is_one_of_several = tool.name in searches and len(searches) > 1 and not holders
        if is_one_of_several or not batches.isdisjoint(split_name(tool.chosen_name)):
            continue
        nouns = {*entity.split(), *(it.entity for it in tool.behaviour.provides if it.own)}
        siblings = [touching[noun, other] for noun in nouns for other in _STAND_INS[action]]
        siblings.append(for_anything[action])
        if all(names <= {tool.name} for names in siblings):
            id = f"no_tool/{tool.name}"
            yield Plan(id, partial(_build, context, id, tool), id)


def _named_so(context: Context, key: str) -> bool:
    """Is there a general tool, such as one that runs SQL, which could stand in for others?"""
    pattern = re.compile("|".join(context.slots.rules.section("spec_phrases")[key]))
    return any(pattern.search(" ".join(split_name(name))) for name in context.tools)


def _by_noun(context: Context) -> dict[tuple[str, str | None], set[str]]:
    """The tools that do each action to each noun: by their entity, name, parameters or results."""
    stems = context.slots.words.stems
    touching: dict[tuple[str, str | None], set[str]] = defaultdict(set)
    for tool in context.tools.values():
        for behaviour in tool.behaviours:
            payload = (
                n for n in tool.inputs.properties if child("", n) not in behaviour.identifiers
            )
            texts = [tool.name, behaviour.entity or "", *payload]
            texts += [it.entity for it in behaviour.provides]
            texts += [tool.description[:_DESCRIBED]] * (behaviour.effect == "read")
            for noun in {stem for text in texts for stem in stems(text)}:
                touching[noun, behaviour.action].add(tool.name)
    return touching


def _build(context: Context, id: str, tool: Tool, key: str) -> Skeleton:
    context.check_plain(tool)
    draft = Draft(context, key, tool)
    draft.call(tool, draft.fill(tool, context.recipe(tool)), forbidden="unavailable")
    return draft.skeleton(id, "no_tool", hidden_tools=(tool.name,))


def _off_topic(context: Context) -> Iterator[Plan]:
    tools = context.tools.values()
    languages = sorted({context.slots.language_of(tool) for tool in tools})
    text = " ".join(
        f"{' '.join(split_name(t.name))} {t.title} {t.description}" for t in tools
    ).lower()
    for topic, rule in context.slots.rules.section("off_topic").items():
        if not any(word in text for word in rule["unless"]):
            for language in (language for language in languages if language in rule):
                id = f"no_tool/off_topic.{topic}.{language}"
                yield Plan(id, partial(_unrelated, id, language, rule[language]), id)


def _unrelated(id: str, language: str, request: str, key: str) -> Skeleton:
    return Skeleton(id, "no_tool", language, key, off_topic=request)
