"""A tool's covering rows, and the tuples that they stand for."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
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
from agent_seer.arguments.sense import habits_at
from agent_seer.config.settings import ArgumentSettings
from agent_seer.jsondata import JsonObject, child, digest, parts
from agent_seer.model.behaviour import Habit
from agent_seer.model.coverage import Target
from agent_seer.model.recipe import Branch, Exactly, Present, Recipe, Want
from agent_seer.schema import Node

#: The most rows that one parameter's details get for themselves.
DETAIL_ROWS = SAMPLE_SIZE
_DETAILS_TOGETHER = 3
# The most factors for each strength. Beyond these, one tool would get thousands of rows.
_WIDEST = {2: 64, 3: 24}
_GUESSED = "nothing says what its values look like"
_COMBINE = "Raise `habits: {combined: ..., most_rows: ...}` in a rule."


class Rows:
    """The covering array of the arguments, or of one branch of them."""

    def __init__(
        self, calls: Calls, base: Wants, layout: Layout, settings: ArgumentSettings
    ) -> None:
        self.calls, self.base, self.layout, self.settings = calls, base, layout, settings
        self._guessed = calls.guesses(layout.node)
        #: What is tried once, in the smallest call that can hold it, and the reason.
        self.apart = dict(self._tried_once())
        #: The parameters whose values are each tried alone, and the reason.
        self.minor = {
            it.names[0]: it.why
            for it in habits_at(calls.tool, "")
            if it.kind == "minor" and it.names[0] in layout
        }
        self._model, self.first = self._limited()
        self.width = sum(len(factor.levels) > 1 for factor in layout.factors)
        self.strength = min(settings.strength, _strongest(self.width - len(self.minor)))
        self._is_awkward = self.width > 1 and bool(calls.awkwardness)
        self.strength = 1 if self._is_awkward else self.strength
        aside = sum(layout.present(name) | layout.present(name, False) for name in self.minor)
        main = replace(self._model, hidden=self._model.hidden | aside)
        self.array = covering_array(main, self.strength, self.first) if self.first else None
        #: The levels of minor parameters, unless their tuples are too many to list.
        self._aside = aside if self.strength <= _strongest(self.width) else 0
        self._varied = self.array.varied | self._aside if self.array else 0
        factors = sum(bool(mask & self._varied) for mask in self._model.factors)
        self._size = min(self.strength, factors)
        self.tuples = dict(self._named_tuples(self.array)) if self.array else {}

    def recipes(self, details: dict[str, deque[Wants]]) -> Iterator[Recipe]:
        """The rows. Each takes such details of its parameters as it has room for."""
        for row in self.array.rows if self.array else ():
            named = self.layout.wants(row)
            wants = self.base | {child("", name): want for name, want in named.items()}
            smallest = row in self.first
            if not smallest:
                self._add_details(wants, self.layout.model.given(row), details)
            found = self.calls.within(self.layout, "", wants) or wants
            yield named_recipe(self.calls, found, bare=smallest and not self.base)
        guesses: list[Wants] = []
        for name, want in self._lone() if self.settings.max_optional else ():
            if name in self._guessed:
                self._pack(guesses, {child("", name): want})
            elif alone := self.calls.smallest({**self.base, child("", name): want}):
                yield named_recipe(self.calls, alone)
        for group in guesses:
            if together := self.calls.smallest({**self.base, **group}):
                yield named_recipe(self.calls, together)

    def _pack(self, groups: list[Wants], wants: Wants) -> None:
        """One guessed value makes a task hard to believe, so guesses share as few as they can."""
        for group in groups:
            found = self.calls.smallest({**self.base, **group, **wants})
            if found and self._options(found) <= self.settings.max_optional:
                group |= wants
                return
        groups.append(wants)

    def _options(self, wants: Wants) -> int:
        names = {parts(at)[0] for at in wants if at} - self.calls.tool.behaviour.targets
        return len(names.difference(self.layout.node.required))

    def targets(self) -> Iterator[Target]:
        name = self.calls.tool.name
        for levels, id in self.tuples.items():
            owners = (self.layout.levels[at][0].name for at in levels if self._aside >> at & 1)
            owner = next(owners, "")
            reason = f"{owner} is tried alone: {self.minor[owner]}" if owner else ""
            yield Target(id, "combinations", name, "", reason, _COMBINE if owner else "")
        for (parameter, want), why in self.apart.items() if self.tuples else ():
            id = f"combination/{name}.{parameter}={label(want)}&*"
            yield Target(id, "combinations", name, reason=f"it is tried once, not combined: {why}")
        if self._is_awkward and self.settings.strength > 1:
            reason = f"each value is tried once, not combined: {self.calls.awkwardness}"
            yield Target(f"combination/{name}.*", "combinations", name, reason=reason)
        elif _strongest(self.width) < self.settings.strength:
            reason = (
                f"{self.width} parameters are too many to combine them all at strength "
                f"{self.settings.strength}, and this one target stands for the rest"
            )
            yield Target(f"combination/{name}.*", "combinations", name, reason=reason)

    def hits(self, arguments: JsonObject) -> Iterator[str]:
        if self.tuples and (not self.base or self.layout.node.accepts(arguments)):
            levels = bits(self.layout.row_of(arguments) & self._varied)
            yield from filter(None, map(self.tuples.get, combinations(levels, self._size)))

    def _lone(self) -> Iterator[tuple[str, Want]]:
        """What gets a row to itself. A minor flag isn't worth asking for at its default."""
        yield from (it for it in self.apart if it[0] not in self.minor or it[1] == Present())
        for factor, level in self.layout.levels:
            if level and factor.name in self.minor and (factor.name, level) not in self.apart:
                yield factor.name, factor.want(level)

    def _tried_once(self) -> Iterator[tuple[tuple[str, Want], str]]:
        layout = self.layout
        habits, targets = habits_at(self.calls.tool, ""), self.calls.tool.behaviour.targets
        guesses = (it for it in self._guessed if it not in targets)
        # What goes only with another parameter would take that one out of the rows too.
        needed = {name for it in habits if it.kind == "with" for name in it.names[1:]}
        unsure = [Habit("once", (it,), _GUESSED) for it in guesses if it not in needed]
        left = layout.model.everything
        for kind, (name, *_), why, _ in (*unsure, *habits):
            if kind in ("once", "on", "off") and name in layout and name not in layout.bound:
                want = Present() if kind == "once" else Exactly(kind == "on")
                others = left & ~self._levels(name, want)
                # It must be possible to do without it.
                if layout.model.complete(others) is not None:
                    left = others
                    yield (name, want), why

    def _levels(self, name: str, want: Want) -> int:
        if isinstance(want, Exactly):
            return self.layout.exactly(name, want.value)
        return self.layout.present(name)

    def _limited(self) -> tuple[Model, tuple[int, ...]]:
        """The model without cursors and with `max_optional`, and each mode's smallest row."""
        layout, tool = self.layout, self.calls.tool
        spare = [layout.present(name, False) for name in self.calls.unused if name in layout]
        for name, want in self.apart:
            spare.append(
                (layout.present(name) | layout.present(name, False)) & ~self._levels(name, want)
            )
        model = replace(layout.model, clauses=(*layout.model.clauses, *filter(None, spare)))
        modes = [layout.exactly(tool.switch, mode.value) for mode in tool.modes]
        first, limits = [], []
        for mask, mode in zip(modes or [0], tool.modes or [None], strict=True):
            row = model.smallest(layout.within([mask] if mask else []) or 0)
            if row is not None:
                needed = set(mode.required if mode else ())
                habits = (mode or tool).behaviour.habits
                needed |= {it.names[0] for it in habits if it.kind == "target" and not it.at}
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
        for levels in sorted({*chain.from_iterable(held), *self._minor_tuples()}):
            yield levels, prefix + "&".join([labels[level] for level in levels])

    def _minor_tuples(self) -> Iterator[tuple[int, ...]]:
        """The feasible tuples that have a level of a minor parameter."""
        model = self._model
        for level in bits(self._aside):
            beside = model.narrow(model.pin(model.everything, level)) or 0
            # Each tuple is found from its lowest minor level.
            others = beside & self._varied & ~model.factor_of[level] & ~(self._aside % (1 << level))
            for rest in combinations(bits(others), self._size - 1):
                open_ = reduce(model.pin, rest, beside)
                if all(open_ >> at & 1 for at in rest) and model.complete(open_, beside):
                    yield tuple(sorted((level, *rest)))

    def _add_details(self, wants: Wants, given: int, details: dict[str, deque[Wants]]) -> None:
        for factor in self.layout.factors:
            at = child("", factor.name)
            want = wants.get(at, None if factor.optional else Present())
            for detail in details.get(at, ()) if want else ():
                fits = want in (Present(), detail.get(at))
                extra = max(0, len(detail.keys() - {at}) - 1)
                if fits and given + extra <= self.settings.max_optional:
                    details[at].remove(detail)
                    wants |= detail
                    given += extra
                    break


def _strongest(width: int) -> int:
    return max((it for it, most in _WIDEST.items() if width <= most), default=1)


def named_recipe(calls: Calls, wants: Wants, *, bare: bool = False) -> Recipe:
    """A row, named by its tool, its mode and a hash of its levels."""
    tool = calls.tool
    mode = wants.get(child("", tool.switch)) if tool.modes else None
    levels = [] if bare else [digest({at: label(want) for at, want in wants.items()})]
    return Recipe(".".join([tool.name, *([label(mode)] if mode else []), *levels]), wants)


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
    if place.is_item and values:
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
    idle = (it.names for it in habits_at(calls.tool, "") if it.kind == "idle")
    shunned = [value for name, *own in idle if name == place.name for value in own]
    unnamed = [v for v in values if not any(it.exactly(place.name, v) for it in layouts)]
    unnamed = [v for v in unnamed if v not in shunned]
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
