"""`missing`: the request lacks a value that nothing supplies, so the agent must ask."""

import re
from collections.abc import Iterator, Sequence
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


def _is_missed(slot: Slot, tool: Tool, searching: Sequence[str]) -> bool:
    """A request for a list makes sense without its filter, so the agent might not ask."""
    if tool.behaviour.action != "list" or slot.identity:
        return True
    words = split_name(tool.name)
    return "by" not in words and (slot.role != "query" or any(it in words for it in searching))


def _build(context: Context, id: str, tool: Tool, name: str, key: str) -> Skeleton:
    draft = Draft(context, key, tool)
    draft.call(tool, draft.fill(tool, context.recipe(tool)), turn=1)
    return draft.skeleton(id, "missing", withheld=child("", name))
