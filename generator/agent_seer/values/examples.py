"""Takes a call's values from one of its tool's examples, so that they stay together."""

from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

from agent_seer.jsondata import Json, child, scalars
from agent_seer.model.profile import Example, Profile
from agent_seer.model.recipe import Exactly, Present, Recipe
from agent_seer.values.drawing import rotated


class Vouched(NamedTuple):
    """What the user has said to be right in a call, by the names of its parameters."""

    values: frozenset[str] = frozenset()
    #: Those that go with the others.
    options: frozenset[str] = frozenset()
    #: The call has all that the tool needs.
    is_enough: bool = False
    #: Those that only other examples give.
    strays: frozenset[str] = frozenset()
    #: Those that a workflow fixes, and so its sentence was written for.
    fixed: frozenset[str] = frozenset()


def with_example(
    tool: Profile, recipe: Recipe, key: str, used: Container[Json]
) -> tuple[Recipe, Vouched]:
    names = {*recipe.names(tool.inputs.required)}
    fitting = [it for it in rotated(tool.examples, key) if _agrees(it, tool, recipe)]
    may_grow = recipe.may_grow and tool.suffices.basis != "stated"

    def worth(example: Example) -> tuple[int, int, int]:
        own = [it for name, it in example.arguments.items() if name in names]
        shared = names & {*example.arguments, *example.others}
        extra = len(example.arguments.keys() - names) * may_grow
        return len(shared), -extra, sum(it not in used for it in scalars(own))

    if not (example := recipe.example or max(fitting, key=worth, default=None)):
        return recipe, Vouched()
    wants = dict(recipe.wants)
    if may_grow and names <= {*example.arguments, *tool.inputs.required, tool.switch}:
        names |= {*example.arguments}
    for name, value in example.arguments.items():
        at, node = child("", name), tool.inputs.properties.get(name)
        is_open = wants.get(at) in (None, Present()) and not any(
            it.startswith(f"{at}/") for it in wants
        )
        # A second call in one task is for another record.
        is_spent = (
            node and tool.parameter(at).is_opaque and value in used and not tool.is_guess(at, node)
        )
        if name in names and is_open:
            is_drawn = is_spent or (
                tool.parameter(at).is_opaque and tool.parameter(at).origin.value == "rule"
            )
            wants[at] = Present() if is_drawn else Exactly(value)
    same = (
        name for name, it in example.arguments.items() if wants.get(child("", name)) == Exactly(it)
    )
    given = frozenset((*example.arguments, *example.others))
    own = frozenset(same)
    has_lent = any(
        recipe.wants.get(at) != it and not tool.parameter(at).is_opaque for at, it in wants.items()
    )
    others = {name for it in tool.examples for name in it.arguments} - {*tool.inputs.required}
    strays = frozenset(names & others - given if has_lent else ())
    return replace(recipe, wants=wants), Vouched(own, given, given <= names, strays)


def _agrees(example: Example, tool: Profile, recipe: Recipe) -> bool:
    """Another id, number or flag leaves the rest of an example right. Another choice may not."""
    for name, value in example.arguments.items():
        at = child("", name)
        want, node = recipe.wants.get(at), tool.inputs.at(at)
        is_free = tool.parameter(at).is_opaque or type(value) in (bool, int, float)
        if (
            isinstance(want, Exactly)
            and want.value != value
            and (not is_free or (node and node.choices))
        ):
            return False
    return True
