"""The ways in which one property of an object can vary."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agent_seer.jsondata import Json, canonical, stable_hash
from agent_seer.model.recipe import Branch, Exactly, Present, Want
from agent_seer.schema import Node

LARGEST_WHOLE_ENUM = 8
SAMPLE_SIZE = 4
_WRITTEN_OUT = ("object", "array", "boolean")


@dataclass(frozen=True, eq=False)
class Factor:
    name: str
    node: Node
    #: None leaves the property out, and comes first.
    levels: tuple[Want | None, ...]

    @property
    def optional(self) -> bool:
        return self.levels[0] is None

    def want(self, level: Want) -> Want:
        """Beside choices that have levels of their own, "present" must be one of the others."""
        if isinstance(level, Present) and any(isinstance(it, Exactly) for it in self.levels):
            others = (Exactly(value) for value in values_of(self.node))
            return next((other for other in others if other not in self.levels), level)
        return level

    def levels_of(self, value: Json) -> Iterator[int]:
        """The levels that a given value stands on. Branches of `anyOf` may overlap."""
        for index, level in enumerate(self.levels):
            if isinstance(level, Branch):
                if self.node.branches[level.index].accepts(value):
                    yield index
            elif isinstance(level, Present) or (level and holds(level, value)):
                yield index
                return


def factor(name: str, node: Node, *, required: bool, named: Sequence[Json] = ()) -> Factor:
    """`named` are the values that conditions speak of, so each needs a level of its own."""
    values = values_of(node)
    levels: list[Want]
    if 0 < len(values) <= LARGEST_WHOLE_ENUM:
        levels = [Exactly(value) for value in values]
    else:
        distinct = {canonical(value): value for value in named if node.accepts(value)}
        levels = [Exactly(value) for value in distinct.values()]
        if node.branches:
            levels += map(Branch, spoken_branches(node)[:LARGEST_WHOLE_ENUM])
        elif not values or len(values) > len(levels):
            levels.append(Present())
    return Factor(name, node, tuple(levels) if required else (None, *levels))


def spoken_branches(node: Node) -> list[int]:
    """A union's branches, but for a plain string that is only another's value written as text."""
    types = [branch.type for branch in node.branches]
    are_listed = any(it.type == "array" and it.items.choices for it in node.branches)

    def is_text_of_another(index: int) -> bool:
        before = {*types[:index]}
        return are_listed or not before.isdisjoint(_WRITTEN_OUT)

    return [
        index
        for index, branch in enumerate(node.branches)
        if branch.keywords != {"type": ["string"]} or not is_text_of_another(index)
    ]


def values_of(node: Node) -> tuple[Json, ...]:
    """Every value but null that the place can take, if they can be listed."""
    if node.choices:
        # Only a schema with keywords beside its choices can reject one of them.
        plain = node.keywords.keys() <= {"enum", "type", "default", "title"}
        typed = node.type == "string" and all(isinstance(value, str) for value in node.choices)
        return node.choices if plain and typed else tuple(filter(node.accepts, node.choices))
    return (True, False) if node.type == "boolean" else ()


def sample(values: Sequence[Json], node: Node) -> list[Json]:
    """All of a few values, or some of many, examples first. A new value displaces at most one."""
    if len(values) <= LARGEST_WHOLE_ENUM:
        return list(values)
    examples = node.keywords.get("examples", ())
    ranked = sorted(values, key=lambda it: (it not in examples, stable_hash(canonical(it))))
    return ranked[:SAMPLE_SIZE]


def holds(want: Want, value: Json) -> bool:
    """Is this the exact value wanted? Python's `True == 1` doesn't count."""
    return (
        isinstance(want, Exactly)
        and want.value == value
        and isinstance(want.value, bool) == isinstance(value, bool)
    )


def label(level: Want | None) -> str:
    """A level as it is written in a target's id."""
    if isinstance(level, Exactly):
        return level.value if isinstance(level.value, str) else canonical(level.value)
    if isinstance(level, Branch):
        return f"<branch {level.index + 1}>"
    return "<absent>" if level is None else "<present>"
