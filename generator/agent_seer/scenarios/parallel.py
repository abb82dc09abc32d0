"""`parallel`: independent calls, of two related tools or of one tool for two things."""

from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import child, find
from agent_seer.model.behaviour import Behaviour
from agent_seer.model.graph import Related
from agent_seer.model.tool import Tool
from agent_seer.scenarios.draft import Context, Draft, pinned
from agent_seer.scenarios.skeleton import Plan, Skeleton, Unbuildable


def plans(context: Context) -> Iterator[Plan]:
    wanted = {path.id for path in context.graph.paths if not path.left_out}
    for pair in context.graph.related:
        if pair.id in wanted:
            id = f"parallel/{pair.id}"
            yield Plan(id, partial(_related, context, id, pair), pair.id)
    batches = [
        tool
        for tool in context.tools.values()
        if any(habit.kind == "many" for habit in tool.behaviour.habits) or _lists_by_ids(tool)
    ]
    for tool in context.tools.values():
        is_batched = any(_takes_several(context, it, tool) for it in batches)
        if not is_batched and (varied := _subject_of(context, tool)):
            id = f"parallel/{tool.name}+{tool.name}"
            yield Plan(id, partial(_twice, context, id, tool, varied), id)


def _lists_by_ids(tool: Tool) -> bool:
    behaviour = tool.behaviour
    own = (at for at, it in behaviour.identifiers.items() if it == (behaviour.entity, "id"))
    return behaviour.action == "list" and any(at.endswith(("s", "/*")) for at in own)


def _takes_several(context: Context, batch: Tool, tool: Tool) -> bool:
    """Might two calls of the tool as rightly be one call of the batch?"""
    ours, theirs, stems = tool.behaviour, batch.behaviour, context.slots.words.stems
    is_alike = ours.action == theirs.action or (ours.action, theirs.action) == ("get", "list")
    if not is_alike or ours.entity != theirs.entity:
        return False
    return bool({*stems(tool.chosen_name)} & {*stems(batch.name)} - {*stems(ours.entity or "")})


def _subject_of(context: Context, tool: Tool) -> str:
    """The parameter that says what a lookup or a deletion is about, if there is just one."""
    behaviour = tool.behaviour
    # A read that gives no result is a question of yes or no, which is asked of one thing.
    is_check = behaviour.action == "get" and tool.operation and not tool.returns
    # A tool that only says it changes nothing, as `select_tab` may, is no lookup.
    is_check = is_check or behaviour.evidence == "readOnlyHint"
    if tool.modes or is_check or behaviour.action not in ("get", "delete"):
        return ""
    required = [child("", name) for name in tool.inputs.required if name in tool.inputs.properties]
    slots = {at: context.slot(tool, None, at) for at in required if at not in behaviour.scope}
    subjects = [
        at
        for at, slot in slots.items()
        if (slot.concept.bare or (slot.identity and slot.identity.entity == behaviour.entity))
        and not slot.is_held
        and slot.role not in ("owner", "repository")
        and slot.node.type != "array"
    ]
    # What is asked of two files at once is not some one place within them.
    is_whole = len(slots) == 1 or behaviour.key in subjects
    if len(subjects) != 1 or any(it.node.type == "object" for it in slots.values()):
        return ""
    return subjects[0] if is_whole or not slots[subjects[0]].identity else ""


def _overlap(first: Behaviour, second: Behaviour, pair: Related) -> bool:
    """Are both about the same thing, as two ways to list one directory are?"""
    subjects = {it.entity for ours, _ in pair.shared if (it := first.identifiers.get(ours))}
    lists_it = first.action == second.action == "list" and subjects & {first.entity, second.entity}
    return first.entity == second.entity or bool(lists_it)


def _is_the_record(tool: Tool, pair: Related) -> bool:
    key = tool.behaviour.key
    return tool.behaviour.action == "get" and any(key in places for places in pair.shared)


def _related(context: Context, id: str, pair: Related, key: str) -> Skeleton:
    first, second = (context.tools[name] for name in pair.tools)
    shared_places = list(pair.shared)
    if _is_the_record(second, pair) and not _is_the_record(first, pair):
        first, second = second, first  # The record comes before what is asked about it.
        shared_places = [(theirs, ours) for ours, theirs in pair.shared]
    if _overlap(first.behaviour, second.behaviour, pair):
        raise Unbuildable("one of the two calls would answer both questions")
    context.check_plain(first)
    context.check_plain(second)
    draft = Draft(context, key, first)
    arguments = draft.fill(first, context.recipe(first, None, [ours for ours, _ in shared_places]))
    draft.call(first, arguments)
    shared = {theirs: value for ours, theirs in shared_places for _, value in find(arguments, ours)}
    # Two questions about one thing are about one period too.
    for name in filter(arguments.__contains__, second.inputs.required):
        slot = context.slot(second, None, child("", name))
        if slot.moment_form and slot.node.accepts(arguments[name]):
            shared[child("", name)] = arguments[name]
    if not all(context.slot(second, None, at).node.accepts(it) for at, it in shared.items()):
        raise Unbuildable(f"{second.name} doesn't accept the value that {first.name} is given")
    recipe = pinned(context.recipe(second, None, list(shared)), shared)
    draft.call(second, draft.fill(second, recipe))
    return draft.skeleton(id, "parallel")


def _twice(context: Context, id: str, tool: Tool, varied: str, key: str) -> Skeleton:
    context.check_plain(tool)
    draft = Draft(context, key, tool)
    recipe = context.recipe(tool)
    first = draft.fill(tool, recipe)
    draft.call(tool, first)
    same = {child("", name): value for name, value in first.items() if child("", name) != varied}
    second = draft.fill(tool, pinned(recipe, same), share=False)
    if first == second:
        raise Unbuildable(f"{varied} has only one believable value")
    draft.call(tool, second, voice="together")
    return draft.skeleton(id, "parallel")
