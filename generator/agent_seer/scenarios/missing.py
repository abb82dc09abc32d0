"""`missing`: the request lacks a value that nothing supplies, so the agent must ask."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from agent_seer.arguments.slot import Slot
from agent_seer.jsondata import child, choose
from agent_seer.model.tool import Tool
from agent_seer.scenarios.draft import Context, Draft
from agent_seer.scenarios.skeleton import Plan, Skeleton
from agent_seer.words import split_name

#: An agent may fairly write these itself, or work them out.
_COMPOSABLE = (
    "message",
    "description",
    "reason",
    "content",
    "owner",
    "repository",
    "limit",
    "extra",
)
#: So many letters make "summary" and "summarize" one word.
_ROOT = 6
_SUBJECTS = ("name", "title", "query")


def plans(context: Context) -> Iterator[Plan]:
    linked = {(link.consumer, link.param) for link in context.graph.links}
    behaviours = (it for tool in context.tools.values() for it in tool.behaviours)
    provided = {it.entity for behaviour in behaviours for it in behaviour.provides}
    guessed = re.compile("|".join(context.slots.rules.section("spec_phrases")["never_asked"]))
    searching = context.slots.rules.section("habits")["searching"]
    # A request for a list that lacks its one value is a request for the whole list.
    whole = {
        (it.behaviour.action, it.behaviour.entity)
        for it in context.tools.values()
        if it.behaviour.action == "list" and it.behaviour.entity and not it.inputs.required
    }
    reads = _reads_by_noun(context)
    needing: dict[frozenset[str], list[Tool]] = defaultdict(list)
    for tool in context.tools.values():
        needing[frozenset(tool.inputs.required)].append(tool)
    for tool in context.tools.values():
        if tool.modes or (tool.behaviour.action, tool.behaviour.entity) in whole:
            continue
        required = (child("", it) for it in tool.inputs.required if it in tool.inputs.properties)
        slots = {at: context.slot(tool, None, at) for at in required}
        # The rest of an address can be worked out from its street and any other part.
        streets = {at: slot for at, slot in slots.items() if slot.role == "street"}
        withheld = [
            slot
            for at, slot in (streets or slots).items()
            if (tool.name, at) not in linked
            and at not in tool.behaviour.scope
            and _only_the_user_knows(slot, provided)
            and not guessed.search(" ".join(split_name(slot.name)))
            and _is_missed(slot, tool, searching)
            and not _has_obvious_value(slot, tool)
            and not _may_be_made_up(slot, tool, slots.values())
            and not _is_whole_without(context, tool, slot.name, needing)
            and not _may_be_read(slot, tool, reads)
        ]
        # What the call is about is more plainly missing than a detail of it.
        plainest = [it for it in withheld if it.identity or it.role in _SUBJECTS] or withheld
        if plainest:
            name = choose([slot.name for slot in plainest], tool.name)
            id = f"missing/{tool.name}.{name}"
            yield Plan(id, partial(_build, context, id, tool, name), id)


def _only_the_user_knows(slot: Slot, provided: set[str]) -> bool:
    node = slot.node
    return not (
        node.type not in ("string", "integer", "number")
        or node.choices
        or "default" in node.keywords
        or slot.is_held
        or slot.is_unknown
        or (slot.concept.vague and slot.role != "name")
        or slot.role in _COMPOSABLE
        or (slot.identity and slot.identity.entity in provided)
    )


def _reads_by_noun(context: Context) -> dict[str, list[Tool]]:
    reads = defaultdict(list)
    for tool in (it for it in context.tools.values() if it.behaviour.effect == "read"):
        for noun in {*context.slots.words.stems(tool.chosen_name), tool.behaviour.entity or ""}:
            reads[noun].append(tool)
    return reads


def _may_be_read(slot: Slot, tool: Tool, reads: Mapping[str, list[Tool]]) -> bool:
    """Could a read show the value: a record that it lists, or a field that is to stay as it is?"""
    behaviour, required = tool.behaviour, tool.inputs.required
    rest = {*required} - {slot.name}
    if not slot.identity:
        told = [it for it in rest if child("", it) not in behaviour.identifiers]
        return behaviour.action == "update" and bool(told or behaviour.key is None)
    named = (it for at, it in behaviour.identifiers.items() if at[1:] in rest)
    # The details of a record that the request names may hold those of its parts.
    nouns = (slot.identity.entity, *(it.entity for it in named if it != slot.identity))
    return any(
        rest.issuperset(it.inputs.required) and (noun == nouns[0] or it.behaviour.action == "get")
        for noun in nouns
        for it in reads.get(noun, ())
    )


def _is_missed(slot: Slot, tool: Tool, searching: Sequence[str]) -> bool:
    """A request for a list makes sense without its filter, so the agent might not ask."""
    if tool.behaviour.action != "list" or slot.identity:
        return True
    words = split_name(tool.chosen_name)
    return "by" not in words and (slot.role != "query" or any(it in words for it in searching))


def _may_be_made_up(slot: Slot, tool: Tool, required: Iterable[Slot]) -> bool:
    """An agent may pick a setting, name what it makes in passing, or title a text it is given."""
    if slot.identity or slot.is_opaque:
        return False
    if slot.node.type != "string":
        return slot.concept.generic
    if slot.role == "title":
        return any(it.role in ("message", "description", "content") for it in required)
    return slot.role == "name" and tool.behaviour.action == "act"


def _has_obvious_value(slot: Slot, tool: Tool) -> bool:
    """A read may be of now or of all time, and a record of what has happened is dated today."""
    if not slot.moment_form:
        return False
    if tool.behaviour.effect == "read":
        is_open = tool.behaviour.action == "list" and slot.is_past
        return is_open or (not slot.is_past and "end" not in split_name(slot.name))
    return slot.is_past


def _is_whole_without(
    context: Context, tool: Tool, name: str, needing: Mapping[frozenset[str], list[Tool]]
) -> bool:
    """Is the rest of the request a whole one for a tool of nearly the same name?"""
    ours, stems = tool.behaviour, context.slots.words.stems
    rest = frozenset(tool.inputs.required) - {name}
    roots = {word[:_ROOT] for word in stems(tool.chosen_name)} - {it[:_ROOT] for it in stems(name)}
    for other in needing.get(rest, ()):
        theirs = other.behaviour
        is_alike = theirs.action == ours.action or (
            theirs.effect == ours.effect == "read" and theirs.action != "list"
        )
        last = "".join(stems(other.name)[-1:])[:_ROOT]
        is_named = last in roots if ours.effect == "read" else theirs.entity == ours.entity
        # "Show the diff" is a request for `diff_staged` too.
        is_named |= ours.effect == "read" and {*stems(tool.chosen_name)} < {*stems(other.name)}
        if is_alike and ours.action != "act" and is_named:
            return True
    return False


def _build(context: Context, id: str, tool: Tool, name: str, key: str) -> Skeleton:
    context.check_plain(tool)
    draft = Draft(context, key, tool)
    draft.call(tool, draft.fill(tool, context.recipe(tool)), turn=1)
    return draft.skeleton(id, "missing", withheld=child("", name))
