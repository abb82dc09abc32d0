"""The smallest sensible calls of a tool, on which every recipe is built."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import TypeAlias

from agent_seer.arguments.clauses import conditions
from agent_seer.arguments.factors import spoken_branches
from agent_seer.arguments.layout import Layout, sensible
from agent_seer.arguments.sense import habits_at, kept_to, left_out, tool_sense, unused
from agent_seer.jsondata import Json, JsonObject, child, is_within, name_at, parts
from agent_seer.model.behaviour import Behaviour
from agent_seer.model.recipe import Branch, Exactly, Present, Sized, Want
from agent_seer.model.tool import Tool
from agent_seer.schema import Node

Wants: TypeAlias = dict[str, Want]
#: Would the argument at a pointer get only a guessed value?
Guessing: TypeAlias = Callable[[Tool, Behaviour, str, Node], bool]

_DEEPEST = 8
#: The habits that give a parameter its value from the others.
_DERIVED = ("mask", "same")
#: A request with more values than this is a form, however it is worded.
_MOST_VALUES = 8
_BINDING = frozenset(("allOf", "anyOf", "oneOf", "not", "if", "dependentRequired", "x-sensible"))


class Calls:
    def __init__(self, tool: Tool, is_guess: Guessing | None = None) -> None:
        self.tool = tool
        self._is_guess = is_guess
        self.unused = unused(tool)
        self._layouts: dict[Node, Layout] = {}

    @cached_property
    def tops(self) -> tuple[tuple[Wants, Layout], ...]:
        """The arguments' layout or, if they are a union, each branch's with the want for it."""
        root = self.tool.inputs
        if not root.branches:
            return (({}, self.layout(root)),)
        return tuple(({"": Branch(i)}, self.layout(b)) for i, b in enumerate(root.branches))

    def guesses(self, node: Node, at: str = "") -> list[str]:
        """The optional properties of an object whose values would only be guessed."""
        tool, is_guess = self.tool, self._is_guess
        return [
            name
            for name, inner in (node.properties.items() if is_guess else ())
            if name not in node.required
            and not (inner.choices or inner.type == "boolean")
            and is_guess
            and is_guess(tool, tool.behaviour, child(at, name), inner)
        ]

    @cached_property
    def awkwardness(self) -> str:
        """Why every request to the tool is hard to believe, if it is."""
        tool, is_guess = self.tool, self._is_guess
        needed = list(islice(_required_values(tool.inputs, ""), _MOST_VALUES + 1))
        if len(needed) > _MOST_VALUES:
            return f"{tool.name} needs too many values for a short request"
        derived = {child(it.at, it.names[0]) for it in tool.behaviour.habits if it.kind in _DERIVED}
        for at, node in (it for it in needed if it[0] not in derived):
            # Any number is as good as another, until a limit says otherwise.
            is_number = node.type in ("integer", "number")
            if at and is_guess and not is_number and is_guess(tool, tool.behaviour, at, node):
                return f"nothing says what the {name_at(at)} of {tool.name} looks like"
        return ""

    def layout(self, node: Node) -> Layout:
        if node not in self._layouts:
            self._layouts[node] = self.new_layout(node, [node.schema])
        return self._layouts[node]

    def new_layout(
        self, node: Node, schemas: Sequence[Json], pinned: Mapping[str, Sequence[Json]] = {}
    ) -> Layout:
        """A layout that also makes sense, as far as the schemas leave room for that."""
        tool, sense = self.tool, sensible(node)
        if node is tool.inputs or node in tool.inputs.branches:
            barred = [name for name in left_out(tool) if name not in node.required]
            sense = [{"properties": dict.fromkeys(barred, False)}, *sense, *tool_sense(tool, node)]
            if tool.modes:
                pinned = {tool.switch: [mode.value for mode in tool.modes], **pinned}
        sense += self._inner_habits.get(node, ())
        layout = Layout(node, [*schemas, *sense], pinned, first := self._preferred(node))
        while sense and layout.model.complete(layout.model.everything) is None:
            sense.pop()
            layout = Layout(node, [*schemas, *sense], pinned, first)
        return layout

    def _preferred(self, node: Node) -> set[str]:
        """The first of each choice of content in an object."""
        habits = (it for behaviour in self.tool.behaviours for it in behaviour.habits)
        choices = (it for it in habits if it.kind == "content" and it.names[1:])
        return {it.names[0] for it in choices if self.tool.inputs.at(it.at) is node}

    @cached_property
    def _inner_habits(self) -> dict[Node, list[JsonObject]]:
        places = dict.fromkeys(habit.at for habit in self.tool.behaviour.habits if habit.at)
        nodes = ((self.tool.inputs.at(at), at) for at in places)
        return {node: list(kept_to(habits_at(self.tool, at))) for node, at in nodes if node}

    def smallest(self, wants: Mapping[str, Want], absent: Iterable[str] = ()) -> Wants | None:
        """The wants, with whatever else a valid and sensible call needs beside them."""
        for base, layout in self.tops:
            if all(wants.get(at, want) == want for at, want in base.items()):
                found = self.completed(layout, "", {**base, **wants}, tuple(absent))
                if found is not None:
                    return found
        return None

    def holding(self, wants: Wants) -> Wants | None:
        """The smallest call with an edge's wants. A condition may turn on its exact value."""
        root = self.tool.inputs
        (at, want), *more = wants.items()
        name = parts(at)[0] if at else ""
        if (
            not more
            and isinstance(want, Exactly)
            and name in self._conditioned
            and at.count("/") == 1
        ):
            layout = self.new_layout(root, [root.schema], {name: [want.value]})
            return self.completed(layout, "", wants)
        return self.smallest(wants)

    @cached_property
    def _conditioned(self) -> frozenset[str]:
        """The parameters whose values some condition speaks of."""
        schema = self.tool.parameters
        found = (part.get("properties", {}) for part in conditions(schema, schema))
        return frozenset(name for part in found for name, inner in part.items() if inner)

    def completed(
        self, layout: Layout, at: str, wants: Wants, absent: tuple[str, ...] = ()
    ) -> Wants | None:
        """The same for the object at one place, and for the objects within it."""
        asked = _names_below(at, wants)
        if not all(name in layout for name in asked):
            return None
        masks = [self._mask(layout, name, wants.get(child(at, name))) for name in asked]
        names = [factor.name for factor in layout.factors] if absent else []
        masks += [layout.present(name, False) for name in names if child(at, name) in absent]
        if (open_ := layout.within(masks)) is None:
            return None
        # A cursor is only ever there because it was asked for.
        spare = [name for name in self.unused if not at and name in layout and name not in asked]
        masks += [layout.present(name, False) for name in spare]
        plain = layout.within(masks) or open_
        if (row := layout.model.smallest(plain)) is None:
            return None
        if added := layout.loose_wants(row).keys() - asked.keys():
            # Where any of several will do, one with a known value is taken.
            guesses = [
                it for it in self.guesses(layout.node, at) if it in layout and it not in asked
            ]
            known = layout.within([*masks, *(layout.present(it, False) for it in guesses)])
            if known and not added.isdisjoint(guesses):
                row = layout.model.smallest(known) or row
        found = dict(wants)
        for name, want in layout.loose_wants(row).items():
            place = child(at, name)
            if found.get(place) == Present() or (name not in asked):
                found[place] = want
        return self.within(layout, at, found, absent)

    def within(
        self, layout: Layout, at: str, wants: Wants, absent: tuple[str, ...] = ()
    ) -> Wants | None:
        """The wants, with what the objects in the given properties need."""
        asked = _names_below(at, wants)
        found: Wants | None = wants
        for factor in layout.factors:
            if found is not None and (factor.name in asked or not factor.optional):
                found = self._inner(factor.node, child(at, factor.name), found, absent)
        return found

    def _inner(self, node: Node, at: str, wants: Wants, absent: tuple[str, ...]) -> Wants | None:
        if not (node.branches or node.properties or node.type == "array"):
            return wants
        want = wants.get(at)
        if isinstance(want, Exactly) or want == Sized(0) or at.count("/") > _DEEPEST:
            return wants
        if node.branches:
            asked = _names_below(at, wants)
            spoken = spoken_branches(node)
            fitting = (i for i in spoken if all(map(node.branches[i].below, asked)))
            if not isinstance(want, Branch):
                is_free = not asked and len(spoken) == len(node.branches)
                if is_free or (index := next(fitting, None)) is None:
                    return wants
                want = Branch(index)
            branch = node.branches[want.index]
            wants = {**wants, at: want}
            return wants if branch.branches else self._shaped(branch, at, wants, absent)
        return self._shaped(node, at, wants, absent)

    def _shaped(self, node: Node, at: str, wants: Wants, absent: tuple[str, ...]) -> Wants | None:
        if node.type == "array":
            return self._inner(node.items, child(at, 0), wants, absent)
        if node.properties and (_names_below(at, wants) or self._is_bound(node)):
            return self.completed(self.layout(node), at, wants, absent)
        return wants

    def _is_bound(self, node: Node) -> bool:
        """Might the required properties alone not be enough?"""
        own = node.schema.keys() if isinstance(node.schema, dict) else ()
        is_free = _BINDING.isdisjoint(own) and _BINDING.isdisjoint(node.keywords)
        return not is_free or node in self._inner_habits

    @staticmethod
    def _mask(layout: Layout, name: str, want: Want | None) -> int:
        given = layout.present(name)
        if want is None or want == Present():
            return given
        levels = [(at, level) for at, (f, level) in enumerate(layout.levels) if f.name == name]
        if isinstance(want, Exactly) and (exact := layout.exactly(name, want.value)):
            return exact
        same = sum(1 << at for at, level in levels if level == want)
        free = sum(1 << at for at, level in levels if level and not isinstance(level, Exactly))
        return same or free or given


def _required_values(node: Node, at: str) -> Iterator[tuple[str, Node]]:
    """The places of the values that every call gives."""
    inner, below = (node.items, f"{at}/*") if node.type == "array" else (node, at)
    names = [it for it in inner.required if it in inner.properties]
    if not names or at.count("/") > _DEEPEST:
        yield at, node
        return
    for name in names:
        yield from _required_values(inner.properties[name], child(below, name))


def _names_below(at: str, wants: Iterable[str]) -> dict[str, None]:
    """The keys just below a place on the way to any want, in order."""
    depth = at.count("/")
    return {parts(place)[depth]: None for place in wants if place != at and is_within(place, at)}
