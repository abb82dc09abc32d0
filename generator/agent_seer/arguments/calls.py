"""The smallest sensible calls of a tool, on which every recipe is built."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import TypeAlias

from agent_seer.arguments.clauses import conditions
from agent_seer.arguments.factors import spoken_branches
from agent_seer.arguments.layout import Layout, sensible
from agent_seer.arguments.sense import kept_to, left_out, relations_at, tool_sense, unused
from agent_seer.jsondata import Json, JsonObject, child, is_within, parts
from agent_seer.model.profile import Profile
from agent_seer.model.recipe import Branch, Exactly, Present, Sized, Want
from agent_seer.schema import Node

Wants: TypeAlias = dict[str, Want]

_DEEPEST = 8
_BINDING = frozenset(("allOf", "anyOf", "oneOf", "not", "if", "dependentRequired", "x-sensible"))


class Calls:
    def __init__(self, tool: Profile) -> None:
        self.tool = tool
        self.unused = unused(tool)
        self.layout = cache(lambda node: self.new_layout(node, [node.schema]))
        self.guesses = cache(self._guesses)

    @cached_property
    def tops(self) -> tuple[tuple[Wants, Layout], ...]:
        """The arguments' layout or, if they are a union, each branch's with the want for it."""
        root = self.tool.inputs
        if not root.branches:
            return (({}, self.layout(root)),)
        return tuple(({"": Branch(i)}, self.layout(b)) for i, b in enumerate(root.branches))

    def _guesses(self, node: Node, at: str = "", way: Profile | None = None) -> list[str]:
        """The optional properties of an object that no call can give without a doubt."""
        optional = ((n, it) for n, it in node.properties.items() if n not in node.required)
        return [n for n, it in optional if (way or self.tool).is_guess(child(at, n), it)]

    def new_layout(
        self, node: Node, schemas: Sequence[Json], pinned: Mapping[str, Sequence[Json]] = {}
    ) -> Layout:
        """A layout that also makes sense, as far as the schemas leave room for that."""
        tool, sense = self.tool, sensible(node)
        if node is tool.inputs or node in tool.inputs.branches:
            barred = [name for name in left_out(tool) if name not in node.required]
            sense = [{"properties": dict.fromkeys(barred, False)}, *sense, *tool_sense(tool, node)]
            if tool.modes:
                pinned = {tool.switch: [mode.mode for mode in tool.modes], **pinned}
        sense += self._inner_relations.get(node, ())
        layout = Layout(node, [*schemas, *sense], pinned, first := self._preferred(node))
        while sense and layout.model.complete(layout.model.everything) is None:
            sense.pop()
            layout = Layout(node, [*schemas, *sense], pinned, first)
        return layout

    def _preferred(self, node: Node) -> set[str]:
        """The first of each choice of content in an object."""
        relations = (it for way in self.tool.ways for it in way.behaviour.relations)
        choices = (it for it in relations if it.kind == "content" and it.names[1:])
        return {it.names[0] for it in choices if self.tool.inputs.at(it.at) is node}

    @cached_property
    def _inner_relations(self) -> dict[Node, list[JsonObject]]:
        places = dict.fromkeys(
            relation.at for relation in self.tool.behaviour.relations if relation.at
        )
        nodes = ((self.tool.inputs.at(at), at) for at in places)
        return {node: list(kept_to(relations_at(self.tool, at))) for node, at in nodes if node}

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
        schema = self.tool.inputs.schema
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
        found: Wants | None = wants
        for factor in layout.factors_in(_names_below(at, wants)):
            if found is not None:
                found = self._inner(factor.node, child(at, factor.name), found, absent)
        return found

    def _inner(self, node: Node, at: str, wants: Wants, absent: tuple[str, ...]) -> Wants | None:
        if not (node.branches or node.properties or node.type == "array"):
            return wants
        want = wants.get(at)
        if isinstance(want, Exactly) or want == Sized(0) or at.count("/") > _DEEPEST:
            return wants
        if self.tool.is_whole(at):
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
        return not is_free or node in self._inner_relations

    @staticmethod
    def _mask(layout: Layout, name: str, want: Want | None) -> int:
        given = layout.present(name)
        if want is None or want == Present():
            return given
        levels = [*layout.levels_of(name)]
        if isinstance(want, Exactly) and (exact := layout.exactly(name, want.value)):
            return exact
        same = sum(1 << at for at, level in levels if level == want)
        free = sum(1 << at for at, level in levels if not isinstance(level, Exactly))
        return same or free or given


def _names_below(at: str, wants: Iterable[str]) -> dict[str, None]:
    """The keys just below a place on the way to any want, in order."""
    depth = at.count("/")
    return {parts(place)[depth]: None for place in wants if place != at and is_within(place, at)}
