"""A tool's covering rows, and the tuples that they stand for."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations

from agent_seer.arguments.calls import Calls, Wants
from agent_seer.arguments.constraints import Model, bits
from agent_seer.arguments.covering import Array, covering_array
from agent_seer.arguments.factors import (
    LARGEST_WHOLE_ENUM,
    SAMPLE_SIZE,
    label,
    sample,
    spoken_branches,
    values_of,
)
from agent_seer.arguments.layout import Layout
from agent_seer.arguments.places import Place
from agent_seer.arguments.sense import relations_at
from agent_seer.config.settings import ArgumentSettings
from agent_seer.jsondata import JsonObject, canonical, child, digest, parts
from agent_seer.model.coverage import Target
from agent_seer.model.recipe import Branch, Exactly, Present, Recipe
from agent_seer.schema import Node

#: The most rows that one parameter's details get for themselves.
DETAIL_ROWS = SAMPLE_SIZE
_DETAILS_TOGETHER = 3
# The most factors for each strength. Beyond these, one tool would get thousands of rows.
_WIDEST = {2: 64, 3: 24}
_WEAKEN = "Lower `arguments: {strength: ...}`, or `max_combined`, in seer.yaml."
_COMBINE = "Raise `arguments: {max_combined: ...}` in seer.yaml."


class Rows:
    """The covering array of the arguments, or of one branch of them.

    The first rows give no option that is a guess, and hold every tuple that such rows can.
    """

    def __init__(
        self, calls: Calls, base: Wants, layout: Layout, settings: ArgumentSettings
    ) -> None:
        self.calls, self.base, self.layout, self.settings = calls, base, layout, settings
        self._guessed = [it for it in calls.guesses(layout.node) if it in layout]
        self._model, self.first = self._limited()
        #: The options of a wide tool that are tried, but not combined.
        self.aside = self._beyond_the_cap()
        self.width = sum(len(it.levels) > 1 for it in layout.factors) - len(self.aside)
        self.strength = min(settings.strength, _strongest(self.width))
        self.array: Array | None
        self.rows: tuple[int, ...]
        self.array, self.rows = self._covered() if self.first else (None, ())
        self._varied = self.array.varied if self.array else 0
        factors = sum(bool(mask & self._varied) for mask in self._model.factors)
        self._size = min(self.strength, factors)
        self.tuples = dict(self._named_tuples(self.array)) if self.array else {}

    def _beyond_the_cap(self) -> list[str]:
        """Stated choices are combined first, and guesses last."""
        options = [
            it for it in self.layout.factors if it.optional and it.name not in self.calls.unused
        ]
        options.sort(key=lambda it: (it.name in self._guessed, not it.node.choices))
        return [it.name for it in options[self.settings.max_combined :]]

    def _covered(self) -> tuple[Array, tuple[int, ...]]:
        """The array of the options that are combined, and all the rows."""
        layout, model = self.layout, self._model
        aside = sum(layout.present(name) | layout.present(name, False) for name in self.aside)
        sure = replace(model, clauses=(*model.clauses, *self._without_guesses()))
        rows: tuple[int, ...] = ()
        for each in dict.fromkeys((sure, model)):
            first = (*rows, *(it for it in self.first if it not in rows))
            begun = tuple(filter(each.allows, first))
            array = covering_array(replace(each, hidden=each.hidden | aside), self.strength, begun)
            rows = covering_array(each, 1, array.rows).rows if aside else array.rows
        return array, rows

    def _without_guesses(self) -> Iterator[int]:
        """A clause for each option that is a guess, in each mode in which it is one."""
        layout, tool = self.layout, self.calls.tool
        every = layout.present(tool.switch) if tool.modes else 0
        for way in tool.ways:
            others = every & ~layout.exactly(tool.switch, way.mode) if tool.modes else 0
            guesses = self.calls.guesses(layout.node, way=way)
            yield from (
                others | layout.present(it, False)
                for it in guesses
                if it in layout and not way.needs(it)
            )

    def recipes(self, details: dict[str, deque[Wants]]) -> Iterator[Recipe]:
        """The rows. Each takes such details of its parameters as it has room for."""
        for row in self.rows:
            named = self.layout.wants(row)
            wants = self.base | {child("", name): want for name, want in named.items()}
            smallest = row in self.first
            if not smallest:
                self._add_details(wants, self.layout.model.given(row), details)
            found = self.calls.within(self.layout, "", wants) or wants
            yield named_recipe(self.calls, found, bare=smallest and not self.base)

    def targets(self) -> Iterator[Target]:
        name = self.calls.tool.name
        yield from (Target(id, "combinations", name) for id in self.tuples.values())
        for option in self.aside if self.settings.strength > 1 else ():
            reason = f"it is tried, but only {self.settings.max_combined} options are combined"
            yield Target(
                f"combination/{name}.{option}&*", "combinations", name, "", reason, _COMBINE
            )
        if _strongest(self.width) < self.settings.strength:
            reason = (
                f"{self.width} parameters are too many to combine them all at strength "
                f"{self.settings.strength}, and this one target stands for the rest"
            )
            yield Target(f"combination/{name}.*", "combinations", name, "", reason, _WEAKEN)

    def hits(self, arguments: JsonObject) -> Iterator[str]:
        if self.tuples and (not self.base or self.layout.node.accepts(arguments)):
            levels = bits(self.layout.row_of(arguments) & self._varied)
            yield from filter(None, map(self.tuples.get, combinations(levels, self._size)))

    def _limited(self) -> tuple[Model, tuple[int, ...]]:
        """The model without cursors and with `max_optional`, and each mode's smallest row."""
        layout, tool = self.layout, self.calls.tool
        spare = [layout.present(name, False) for name in self.calls.unused if name in layout]
        model = replace(layout.model, clauses=(*layout.model.clauses, *filter(None, spare)))
        modes = [layout.exactly(tool.switch, mode.mode) for mode in tool.modes]
        sure = replace(model, clauses=(*model.clauses, *self._without_guesses()))
        first, limits = [], []
        for mask, mode in zip(modes or [0], tool.modes or [None], strict=True):
            open_ = layout.within([mask] if mask else []) or 0
            row = sure.smallest(open_) or model.smallest(open_)
            if row is not None:
                needed = set(mode.required if mode else ())
                relations = (mode or tool).behaviour.relations
                needed |= {
                    it.names[0] for it in relations if it.is_need and not (it.at or it.names[1:])
                }
                needed -= set(layout.node.required)
                # A call that needs several optional parameters still has room for a pair more.
                room = min(2, self.settings.max_optional)
                least = model.given(row) + room * (model.given(row) > len(needed) + 1)
                most = max(self.settings.max_optional + len(needed), least)
                first.append(row)
                limits.append((mask or model.everything, most))
        if all(most >= model.absent.bit_count() for _, most in limits):
            return model, tuple(first)
        live = (sum(mask for mask, _ in limits),)
        return replace(model, clauses=model.clauses + live, limits=tuple(limits)), tuple(first)

    def _named_tuples(self, array: Array) -> Iterator[tuple[tuple[int, ...], str]]:
        if self._size < 2:
            return
        labels = [f"{factor.name}={label(level)}" for factor, level in self.layout.levels]
        held = (combinations(bits(row & array.varied), self._size) for row in array.rows)
        prefix = f"combination/{self.calls.tool.name}."
        for levels in sorted({*chain.from_iterable(held)}):
            yield levels, prefix + "&".join([labels[level] for level in levels])

    def _add_details(self, wants: Wants, given: int, details: dict[str, deque[Wants]]) -> None:
        for factor in self.layout.factors_in(parts(at)[0] for at in wants if at):
            at = child("", factor.name)
            want = wants.get(at, None if factor.optional else Present())
            for detail in details.get(at, ()) if want else ():
                fits = want in (Present(), detail.get(at)) and not self._is_guess(detail)
                extra = max(0, len(detail.keys() - {at}) - 1)
                if fits and given + extra <= self.settings.max_optional:
                    details[at].remove(detail)
                    wants |= detail
                    given += extra
                    break

    def _is_guess(self, detail: Wants) -> bool:
        """Such a detail gets a row of its own."""
        tool = self.calls.tool
        return any(tool.is_guess(at, node) for at in detail if (node := tool.inputs.at(at)))


def _strongest(width: int) -> int:
    return max((it for it, most in _WIDEST.items() if width <= most), default=1)


def named_recipe(calls: Calls, wants: Wants, *, bare: bool = False) -> Recipe:
    """A row, named by its tool, its mode and a hash of its levels."""
    tool = calls.tool
    mode = wants.get(child("", tool.switch)) if tool.modes else None
    levels = [] if bare else [digest({at: label(want) for at, want in wants.items()})]
    return Recipe(".".join([tool.name, *([label(mode)] if mode else []), *levels]), wants)


def subtype_rows(calls: Calls, places: Sequence[Place], rows: Sequence[Recipe]) -> list[Recipe]:
    """One for each branch that a tag names and no row holds. Each is another sort of request."""
    held = {pair for row in rows for pair in row.wants.items() if isinstance(pair[1], Branch)}
    found = []
    for place in places:
        is_due = place.at in place.via and (place.at, place.via[place.at]) not in held
        is_used = len(place.names) <= 2 and place.names[0] not in calls.unused
        if is_due and is_used and place.node.tags and not calls.tool.is_whole(place.at):
            wants = calls.smallest({child("", place.names[0]): Present(), **place.via})
            found += [named_recipe(calls, wants)] if wants else []
    return found


def details_of(calls: Calls, places: Sequence[Place]) -> dict[str, deque[Wants]]:
    """For each parameter, what is tried once and not combined with anything.

    That is a long enum's sample, the choices for an array's items, and an object's properties.
    """
    found: dict[str, deque[Wants]] = {}
    for place in places:
        if len(place.names) == 1 and place.names[0] not in calls.unused:
            via = {at: want for at, want in place.via.items() if at}
            queue = found.setdefault(child("", parts(place.at)[0]), deque())
            queue += (via | detail for detail in _details(calls, place))
    return found


def _details(calls: Calls, place: Place) -> Iterator[Wants]:
    node, at = place.node, place.at
    values = values_of(node) if node.choices else ()
    parameter = calls.tool.parameter(at)
    if calls.tool.is_whole(at):
        for whole in filter(node.accepts, parameter.values[1:] and parameter.values):
            yield {at: Exactly(whole)}
    elif place.is_item and values:
        if parameter.origin.value == "rule":
            values = tuple(it for it in values if it in parameter.values)
        chosen = [Exactly(value) for value in sample(values, node)]
        array = calls.tool.inputs.at(at[:-2])
        size = 2 if array and array.keywords.get("maxItems", 2) > 1 else 1
        for start in range(0, len(chosen), size):
            yield {child(at[:-2], i): want for i, want in enumerate(chosen[start : start + size])}
    elif len(values) > LARGEST_WHOLE_ENUM and place.names[0] != calls.tool.switch:
        for value in _unnamed(calls, place, values):
            yield {at: Exactly(value)}
    elif node.properties and not node.branches:
        yield from _properties(calls, node, at)
    elif place.is_item and isinstance(branch := place.via.get(at), Branch):
        union = calls.tool.inputs.at(at)
        if not union or branch.index in spoken_branches(union):
            yield {}


def _unnamed(calls: Calls, place: Place, values: Sequence[object]) -> list[object]:
    """A sample of the values that have no level of their own."""
    layouts = [layout for _, layout in calls.tops if place.name in layout]
    idle = (it.names for it in relations_at(calls.tool, "") if it.kind == "idle")
    shunned = [value for name, *own in idle if name == place.name for value in own]
    unnamed = [v for v in values if not any(it.exactly(place.name, v) for it in layouts)]
    unnamed = [v for v in unnamed if canonical(v) not in shunned]
    return sample(unnamed, place.node)


def _properties(calls: Calls, node: Node, at: str) -> Iterator[Wants]:
    """Rows in which each property, and each of its few values, stands at least once.

    One that is an object in its turn, or whose value is only a guess, comes last and alone.
    """
    layout = calls.layout(node)
    model = layout.model
    if (smallest := model.smallest(model.everything)) is None:
        return
    inner = (it.name for it in layout.factors if it.node.properties or it.node.items.properties)
    aside = [
        name
        for name in dict.fromkeys((*inner, *calls.guesses(node, at)))
        if name in layout and layout.present(name, False) & smallest
    ]
    most = max(_DETAILS_TOGETHER, model.given(smallest) + 1)
    clauses = (*model.clauses, *(layout.present(name, False) for name in aside))
    model = replace(model, clauses=clauses, limits=((model.everything, most),))
    for row in covering_array(model, 1).rows or (smallest,):
        if wants := layout.wants(row):
            yield {child(at, name): want for name, want in wants.items()}
        elif not model.absent:
            yield {}
    for name in aside:
        yield {child(at, name): Present()}
