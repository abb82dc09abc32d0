"""What a tool's `examples`, `choices` and `max_rows` make of its rows."""

from collections.abc import Iterator, Sequence

from agent_seer.arguments.calls import Calls
from agent_seer.arguments.factors import label
from agent_seer.arguments.rows import named_recipe
from agent_seer.jsondata import child
from agent_seer.model.profile import Profile
from agent_seer.model.recipe import Exactly, Present, Recipe, Want


def example_rows(tool: Profile) -> Iterator[Recipe]:
    for whole in tool.examples:
        example = tool.of(whole.arguments).examples[tool.examples.index(whole)]
        wants: dict[str, Want] = {child("", name): Present() for name in example.others}
        wants |= {child("", name): Exactly(it) for name, it in example.arguments.items()}
        yield Recipe(f"{tool.name}.{example.name}", wants, example=example)


def choice_rows(calls: Calls) -> Iterator[Recipe]:
    """Where only a rule says that a parameter has choices, no covering row tries them."""
    for name, node in calls.tool.inputs.properties.items():
        parameter = calls.tool.parameter(at := child("", name))
        is_ruled = parameter.choices.basis == "stated" and parameter.values[1:] and not node.choices
        for value in parameter.values if is_ruled and node.type != "boolean" else ():
            if node.accepts(value) and (wants := calls.smallest({at: Exactly(value)})):
                yield named_recipe(calls, wants)


def within_cap(rows: Sequence[Recipe], tool: Profile) -> Sequence[Recipe]:
    """The smallest call, then the sure rows that try the most new parameters and values."""
    if tool.max_rows is None or len(rows) <= tool.max_rows:
        return rows
    kept, waiting = [rows[0]], [*rows[1:]]
    tried = _tried(rows[0])

    def worth(row: Recipe) -> tuple[bool, int]:
        nodes = ((at, tool.inputs.at(at)) for at in row.wants if at)
        new = _tried(row) - tried
        return bool(new) and not any(tool.is_guess(at, it) for at, it in nodes if it), len(new)

    while len(kept) < tool.max_rows:
        kept.append(max(waiting, key=worth))
        waiting.remove(kept[-1])
        tried |= _tried(kept[-1])
    return kept


def _tried(row: Recipe) -> set[tuple[str, str]]:
    return {(at, it) for at, want in row.wants.items() for it in ("", label(want))}
