"""Turns a recipe into arguments whose values agree with each other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from itertools import islice
from typing import NamedTuple

from agent_seer.arguments.solver import Solved, solve
from agent_seer.files.yaml_text import yaml_key, yaml_literal
from agent_seer.jsondata import Json, JsonObject, canonical, child, choose, parent, parts
from agent_seer.model.behaviour import Identity
from agent_seer.model.profile import Parameter, Profile
from agent_seer.model.recipe import Branch, Exactly, Present, Recipe, Sized, Unlisted, Want
from agent_seer.schema import Node
from agent_seer.schema.scalars import retyped
from agent_seer.values.drawing import Values, rotated
from agent_seer.values.examples import Vouched, with_example

_DEEPEST = 12
_MOST_VALUES = 2000
_TRIES = 24
_Range = tuple[Json, Json]


class Unfillable(Exception):
    """No valid value was found. The message says where."""

    def __init__(self, problem: str, mend: str = "") -> None:
        super().__init__(problem)
        self.mend = mend


class Filled(NamedTuple):
    arguments: JsonObject
    #: The places for which their origin gave nothing that fits.
    makeshift: tuple[str, ...]
    vouched: Vouched


def fill(
    values: Values,
    tool: Profile,
    recipe: Recipe,
    key: str,
    avoid: Iterable[Json] = (),
    named: Mapping[Identity, Json] = {},
) -> Filled:
    """Arguments for the recipe. Where they can, their values differ from those to avoid.

    A parameter that plainly names a record of some sort gets the one that is `named` already.
    """
    switch = recipe.wants.get(child("", tool.switch))
    way = tool.in_mode(switch.value) if isinstance(switch, Exactly) else tool
    avoid = [*avoid]
    recipe, vouched = with_example(way, recipe, key, avoid) if way.examples else (recipe, Vouched())
    filling = _Filling(values, way, recipe, key, avoid)
    pinned = ((way.parameter(at), it) for at, it in recipe.wants.items() if "/0" not in at)
    filling.named = {
        **named,
        **{
            p.identity: it.value
            for p, it in pinned
            if p.identity and p.noun and isinstance(it, Exactly)
        },
    }
    return Filled(filling.value(tool.inputs, ""), tuple(filling.makeshift), vouched)


class _Filling:
    """One call's arguments, while they are being drawn."""

    def __init__(
        self, values: Values, tool: Profile, recipe: Recipe, key: str, avoid: Iterable[Json]
    ) -> None:
        self._values, self._tool, self._key = values, tool, key
        self._wants: Mapping[str, Want] = recipe.wants
        self._broken = recipe.violates is not None
        self._used = [*avoid, *(w.value for w in recipe.wants.values() if isinstance(w, Exactly))]
        self._budget = _MOST_VALUES
        self.makeshift: list[str] = []
        self.named: dict[Identity, Json] = {}
        #: The items of each list so far.
        self._items: dict[str, list[Json]] = defaultdict(list)

    def value(self, node: Node, at: str, between: _Range = (None, None)) -> Json:
        want = self._wants.get(at)
        if isinstance(want, Exactly):
            return deepcopy(want.value) if isinstance(want.value, dict | list) else want.value
        self._budget -= 1
        if at.count("/") > _DEEPEST or self._budget < 0:
            raise Unfillable(f"{at} needs a value that is too deep or too large")
        if not (at or node.branches or node.choices) and node.type == "object":
            return self._with(node, at, list(dict.fromkeys([*node.required, *self._below(at)])))
        parameter = self._tool.parameter(at, node)
        if at and not (self._below(at) or isinstance(want, Sized)):
            pool = parameter.values or parameter.kind.pool(parameter.language)
            if whole := [it for it in pool if isinstance(it, dict | list) and node.accepts(it)]:
                fresh = [it for it in whole if it not in self._items[parent(at)]]
                value = choose(fresh if at[-1].isdigit() and fresh else whole, self._key + at)
                self._items[parent(at)].append(value)
                return deepcopy(value)
        elif self._below(at) and node.type == "object" and self._tool.is_whole(at):
            # A link leads into it, and the rest is as the rule has it.
            base = choose([*filter(node.accepts, parameter.values)], self._key + at)
            return deepcopy(base) | self._with(node, at, self._below(at))
        if node.branches and not (isinstance(want, Unlisted) and node.choices):
            return self._of_union(node, at, want, between)
        if node.choices or node.type not in ("object", "array"):
            return self._scalar(parameter, node, at, want, between)
        return self._object(node, at) if node.type == "object" else self._array(node, at, want)

    def _below(self, at: str) -> list[str]:
        """The keys directly under a place that the recipe speaks of."""
        return [parts(p[len(at) :])[0] for p in self._wants if p.startswith(at + "/")]

    def _scalar(
        self, parameter: Parameter, node: Node, at: str, want: Want | None, between: _Range
    ) -> Json:
        if isinstance(want, Unlisted):
            if not parameter.unlisted:
                beside = [str(it) for it in node.choices[:2]]
                family = f"{{beside: {yaml_literal(beside)}, offer: [...]}}"
                raise Unfillable(
                    "no other choice is known that a person might ask for",
                    f"Name one: `unlisted: {{{yaml_key(' or '.join(beside))}: {family}}}`",
                )
            return choose(parameter.unlisted, self._key + at)
        is_one = parameter.noun and not any(it.isdigit() for it in parts(at))
        identity = parameter.identity if is_one and want in (None, Present()) else None
        # A path may take as a number the id that a body takes as text.
        named = retyped(self.named.get(identity), [node.type or ""]) if identity else None
        if identity in self.named and node.accepts(named):
            return named
        value = self._drawn(parameter, node, at, want, between)
        self.named |= {identity: value} if identity else {}
        return value

    def _drawn(
        self, parameter: Parameter, node: Node, at: str, want: Want | None, between: _Range
    ) -> Json:
        """A value that is new to the task, or else to its list."""
        beside, repeats = self._items[parent(at)] if at[-1:].isdigit() else [], []
        for tier, offers in enumerate(self._offers(parameter, node, self._key + at, want, between)):
            fitting: list[Json] = []
            for value in (it for it in islice(offers, _TRIES) if _is_between(it, *between)):
                repeats.append(value)
                if value not in beside:
                    fitting.append(value)
                    if value not in self._used or node.type == "boolean":
                        fitting = [value]
                        break
            # A list that needn't be so long is cut short, and not filled with makeshift values.
            if fitting or (repeats and not isinstance(self._wants.get(parent(at)), Sized)):
                self.makeshift += [at] * (tier > 1)
                self._used.append(value := [*fitting, *repeats][0])
                beside.append(value)
                return value
        if repeats:
            return repeats[0]
        raise Unfillable(f"no value was found that fits {at}")

    def _offers(
        self, parameter: Parameter, node: Node, key: str, want: Want | None, between: _Range
    ) -> Iterator[Iterator[Json]]:
        """Its own values, others that only keep a range in order, and makeshift ones."""
        values = self._values
        if isinstance(want, Sized):
            for make in (values.sized, None, values.makeshift_sized):
                texts = make(parameter, node, want.size, key) if make else ()
                yield (it for it in texts if len(node.errors(it)) <= self._broken)
            return
        yield values.own(parameter, node, key, between[0])
        low, high = between
        above = [low + 1, low * 2] if type(low) in (int, float) else []
        below = [high // 2, high - 1] if type(high) in (int, float) else []
        yield filter(node.accepts, above or below)
        yield values.makeshift(parameter, node, key)

    def _of_union(self, node: Node, at: str, want: Want | None, between: _Range) -> Json:
        below, parameter = self._below(at), self._tool.parameter(at, node)
        ruled = [*filter(node.accepts, parameter.values)] * (parameter.origin.value == "rule")
        if ruled and not below:  # Only the shapes that they have.
            fitting = [it for it in node.branches if any(map(it.accepts, ruled))]
            wanted = node.branches[want.index] if isinstance(want, Branch) else None
            branches = sorted(fitting, key=lambda it: it is not wanted)
        elif isinstance(want, Branch):
            branches = [node.branches[want.index]]
            self._wants = {p: w for p, w in self._wants.items() if p != at}
        else:
            fitting = [b for b in node.branches if all(b.below(key) for key in below)]
            branches = sorted(fitting, key=lambda it: bool(at) and self._tool.is_guess(at, it))
        for branch in branches:
            try:
                value = self.value(branch, at, between)
            except Unfillable:
                continue
            if (self._broken and (below or want)) or node.accepts(value):
                return value
            # The constant that tells a branch from the others may be optional.
            tags = {k: it.choices[0] for k, it in branch.properties.items() if len(it.choices) == 1}
            if isinstance(value, dict) and node.accepts(tags | value):
                return tags | value
        both = {"allOf": [*(branch.schema for branch in branches[:1]), node.schema]}
        return self._solved(Node(both, node.root), at, None)

    def _array(self, node: Node, at: str, want: Want | None) -> Json:
        keywords, items = node.keywords, node.items
        wanted = [int(key) + 1 for key in self._below(at) if key.isdigit()]
        is_plain = items.type != "object" and not items.branches
        least = (
            want.size
            if isinstance(want, Sized)
            else max(*wanted, 1, int(keywords.get("minItems", 0)))
        )
        # All plain lists have one length, since two may have to pair up item by item.
        is_free = is_plain and not (
            wanted or any(isinstance(it, Sized) for it in self._wants.values())
        )
        count = (
            least
            if isinstance(want, Sized)
            else int(min(max(least, 2 * is_free), keywords.get("maxItems", 10**6)))
        )
        leading = [Node(schema, node.root) for schema in keywords.get("prefixItems", ())]
        nodes = [*leading, *[items] * min(count - len(leading), _MOST_VALUES)]
        try:
            value = [self.value(item, f"{at}/{index}") for index, item in enumerate(nodes)]
        except Unfillable:
            if want or wanted:
                raise
            return self._solved(node, at, None)
        distinct = [*{canonical(it): it for it in value}.values()]
        if not leading and len(distinct) >= least:
            value = distinct
        elif not leading:
            self.makeshift.append(at)  # No one fills a list by naming the same things again.
        return value if self._broken or node.accepts(value) else self._solved(node, at, None)

    def _object(self, node: Node, at: str) -> Json:
        names = list(dict.fromkeys([*node.required, *self._below(at)]))
        if not node.properties and not names:
            pool = self._values.concept("any mapping").pool(self._tool.language)
            if fitting := [*filter(node.accepts, rotated(pool, self._key + at))]:
                return deepcopy(fitting[0])
            typed = node.additional.type or node.additional.branches
            value = {"name": self.value(node.additional, child(at, "name"))} if typed else None
            return value if value and node.accepts(value) else self._solved(node, at, None)
        for extra in self._extras(node, at, names):
            try:
                value = self._with(node, at, names + extra)
            except Unfillable:
                if self._below(at):
                    raise
                continue
            if (self._broken and self._below(at)) or node.accepts(value):
                return value
        return self._solved(node, at, None)

    def _extras(self, node: Node, at: str, names: list[str]) -> Iterator[list[str]]:
        """An object that the user mentions holds something, and some need more than `required`."""
        yield from [[]] if names else ()
        spare = [name for name in node.properties if name not in names]
        spare.sort(key=lambda it: self._tool.is_guess(child(at, it), node.properties[it]))
        yield from (*([name] for name in spare[:4]), spare[:4], [])

    def _with(self, node: Node, at: str, names: list[str]) -> JsonObject:
        wants = ((name, self._wants.get(child(at, name))) for name in names)
        drawn = {name: want.value for name, want in wants if isinstance(want, Exactly)}
        starts = {name: self._tool.parameter(child(at, name)).after for name in names}
        for name in sorted(
            (it for it in names if it not in drawn), key=lambda it: bool(starts[it])
        ):
            high = next((drawn.get(end) for end, start in starts.items() if start == name), None)
            place = node.properties.get(name) or Node(node.additional.schema, node.root)
            drawn[name] = self.value(place, child(at, name), (drawn.get(starts[name]), high))
        value = {name: drawn[name] for name in node.properties if name in drawn} | drawn
        if at or self._broken or node.accepts(value):
            return value
        # A value that was drawn freely may be one that makes another parameter needed.
        for name, place in node.properties.items():
            needs = (it.message for it in node.errors(value) if not it.path)
            if f"{name!r} is a required property" in needs:
                value[name] = self.value(place, child(at, name))
        if node.accepts(value):
            return value
        # Keep every value that isn't at fault, and let the solver mend the rest.
        faulty = {str(error.path[0]) for error in node.errors(value) if error.path}
        kept = {n: it for n, it in value.items() if n not in faulty or n in self._below(at)}
        solved: JsonObject = self._solved(node, at, kept)
        return solved

    def _solved(self, node: Node, at: str, fixed: JsonObject | None) -> Json:
        # A schema that only implies its type would let the solver answer with any other.
        if node.type in ("object", "array") and "type" not in node.keywords:
            node = Node({"allOf": [node.schema], "type": node.type}, node.root)
        outcome = solve(node, fixed=fixed)
        if not isinstance(outcome, Solved):
            raise Unfillable(f"{at or 'the arguments'}: {outcome.reason}")
        is_whole = at or not isinstance(outcome.value, dict)
        self.makeshift += (
            [at] if is_whole else [child(at, it) for it in outcome.value if it not in (fixed or {})]
        )
        return outcome.value


def _is_between(value: Json, low: Json, high: Json) -> bool:
    return _precedes(low, value) and _precedes(value, high)


def _precedes(first: Json, second: Json) -> bool:
    """True also where the two have no order. Moments are drawn in order."""
    are_numbers = all(type(it) in (int, float) for it in (first, second))
    return bool(first < second) if are_numbers else True
