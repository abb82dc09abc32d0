"""`missing`: the request lacks a value that nothing supplies, so the agent must ask."""

from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import child, choose, scalars, values_at
from agent_seer.model.profile import Profile
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.draft import Draft
from agent_seer.scenarios.skeleton import Plan, Skeleton, Unbuildable


def plans(context: Context) -> Iterator[Plan]:
    ways = (way for tool in context.tools.values() for way in tool.ways)
    findable = {
        it.entity
        for way in ways
        if way.behaviour.effect == "read"
        for it in way.behaviour.provides
        if "*" in it.at
    }
    findable |= {
        it.value.entity
        for tool in context.tools.values()
        if not tool.inputs.required
        for it in tool.provided.values()
    }
    linked = {(link.consumer, link.param) for link in context.graph.links if "*" in link.field}
    for tool in (it for it in context.tools.values() if not it.modes):
        places = (child("", name) for name in tool.inputs.required)
        withheld = [
            at
            for at in places
            if (tool.name, at) not in linked and _only_the_user_knows(tool, at, findable)
        ]
        if withheld:
            at = choose(withheld, tool.name)
            id = f"missing/{tool.name}.{at[1:]}"
            yield Plan(id, partial(_build, context, id, tool, at), id)


def _only_the_user_knows(tool: Profile, at: str, findable: set[str]) -> bool:
    """Which record or whose, or how much. An agent may fairly write a text or pick a setting."""
    parameter, node = tool.parameter(at), tool.inputs.at(at)
    if not node or node.type not in ("string", "integer", "number") or node.choices:
        return False
    if (at, "required") in tool.ruled:  # Nothing tells the agent that it is needed.
        return False
    others = (
        tool.parameter(it) for it in map(partial(child, ""), tool.inputs.required) if it != at
    )
    if parameter.noun and any(it.noun and it.identity == parameter.identity for it in others):
        return False  # Another argument names the same record.
    if "default" in node.keywords or parameter.is_held or at in tool.behaviour.scope:
        return False
    if parameter.identity:
        return parameter.identity.entity not in findable
    if tool.behaviour.action == "list":  # Without its filter, it is a request for the whole list.
        return False
    is_personal = parameter.kind.synthetic or parameter.kind.found
    return (is_personal or parameter.kind.name == "amount") and tool.behaviour.action != "update"


def _build(context: Context, id: str, tool: Profile, at: str, key: str) -> Skeleton:
    draft = Draft(context, key, tool)
    draft.call(tool, draft.fill(tool, context.recipe(tool)), turn=1)
    *earlier, last = draft.steps
    if values_at(last.arguments, at)[0] in scalars([it.result for it in earlier]):
        raise Unbuildable("a call that must come first shows the value")
    return draft.skeleton(id, "missing", withheld=at)
