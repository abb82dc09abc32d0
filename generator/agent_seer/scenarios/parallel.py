"""`parallel`: independent calls, of two related tools or of one tool for two things."""

from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import child, find
from agent_seer.model.graph import Related
from agent_seer.model.profile import Profile
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.draft import Draft, pinned
from agent_seer.scenarios.skeleton import Plan, Skeleton, Unbuildable


def plans(context: Context) -> Iterator[Plan]:
    wanted = {path.id for path in context.graph.paths if not path.left_out}
    for pair in context.graph.related:
        if pair.id in wanted:
            id = f"parallel/{pair.id}"
            yield Plan(id, partial(_related, context, id, pair), pair.id)
    for tool in context.tools.values():
        if varied := _subject_of(tool):
            id = f"parallel/{tool.name}+{tool.name}"
            yield Plan(id, partial(_twice, context, id, tool, varied), id)


def _subject_of(tool: Profile) -> str:
    """The parameter that says what a lookup or a deletion is about."""
    behaviour = tool.behaviour
    places = (child("", name) for name in tool.inputs.required)
    own = [at for at in places if at not in behaviour.scope and not tool.parameter(at).is_held]
    named = [at for at in own if at == behaviour.key or (not own[1:] and at in tool.takes)]
    return named[0] if named and behaviour.action in ("get", "delete") and not tool.modes else ""


def _related(context: Context, id: str, pair: Related, key: str) -> Skeleton:
    first, second = (context.tools[name] for name in pair.tools)
    draft = Draft(context, key, first)
    filled = draft.fill(first, context.recipe(first))
    draft.call(first, filled)
    shared = {theirs: it for ours, theirs in pair.shared for _, it in find(filled.arguments, ours)}
    if not all((node := second.inputs.at(at)) and node.accepts(it) for at, it in shared.items()):
        raise Unbuildable(f"{second.name} doesn't accept the value that {first.name} is given")
    draft.call(second, draft.fill(second, pinned(context.recipe(second), shared)))
    return draft.skeleton(id, "parallel")


def _twice(context: Context, id: str, tool: Profile, varied: str, key: str) -> Skeleton:
    draft = Draft(context, key, tool)
    recipe = context.recipe(tool)
    first = draft.fill(tool, recipe)
    draft.call(tool, first)
    same = {
        child("", name): it for name, it in first.arguments.items() if child("", name) != varied
    }
    second = draft.fill(tool, pinned(recipe, same), share=False)
    if first.arguments == second.arguments:
        raise Unbuildable(f"only one value is known for {varied[1:]}")
    draft.call(tool, second)
    return draft.skeleton(id, "parallel")
