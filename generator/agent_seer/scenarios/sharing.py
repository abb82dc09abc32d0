"""The values that a call has in common with the earlier ones of its task."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from agent_seer.jsondata import Json, child, find, is_within
from agent_seer.model.profile import Profile
from agent_seer.model.recipe import Exactly, Recipe
from agent_seer.scenarios.skeleton import Step, Taken


def shared(steps: Sequence[Step], tool: Profile, recipe: Recipe) -> Iterable[tuple[str, Json]]:
    """One task keeps to one record of each sort, and to what every call must be told."""
    fixed = [want.value for want in recipe.wants.values() if isinstance(want, Exactly)]
    for name in recipe.names(tool.inputs.required) if steps else ():
        at, node = child("", name), tool.inputs.properties.get(name)
        if node and not any(
            is_within(it, at) and isinstance(w, Exactly) for it, w in recipe.wants.items()
        ):
            earlier = (
                it for it in _earlier(steps, tool, at) if node.accepts(it) and it not in fixed
            )
            for value in [*earlier][:1]:
                fixed += [value] if tool.parameter(at).identity else []
                yield at, value


def _earlier(steps: Sequence[Step], tool: Profile, at: str) -> Iterable[Json]:
    ours = tool.parameter(at)
    for step in reversed(steps):
        for name, value in step.arguments.items():
            theirs = step.tool.parameter(child("", name))
            is_setting = child("", name) == at and theirs.likeness == ours.likeness
            is_setting &= tool.needs(name) and not ours.kind.match and not ours.identity
            is_setting &= ours.is_held or ours.is_opaque or tool.behaviour.action != "update"
            if (
                is_setting
                or (ours.is_held and child("", name) == at)
                or (ours.identity and ours.identity == theirs.identity)
            ):
                yield value


def repeated(steps: Sequence[Step], step: Step) -> dict[str, Taken]:
    """Shared values that only a result has shown, so that the user can't state them."""
    return {
        at: replace(taken, is_repeated=True)
        for other in (*steps, step)
        for theirs, taken in other.taken.items()
        for place in step.tool.takes
        for at, value in find(step.arguments, place)
        if find(other.arguments, theirs)[0][1] == value
    }
