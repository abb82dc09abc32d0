"""Turns a recipe into arguments whose values agree with each other."""

import json
from collections.abc import Container, Iterable, Iterator, Mapping
from copy import deepcopy
from itertools import chain, islice

from agent_seer.arguments import mappings
from agent_seer.arguments.slot import Slot
from agent_seer.arguments.solver import Solved, solve
from agent_seer.arguments.spans import Spans
from agent_seer.arguments.values import Values, rotated
from agent_seer.jsondata import Json, JsonObject, child, choose, parent, parts
from agent_seer.model.behaviour import Behaviour
from agent_seer.model.recipe import Branch, Exactly, Present, Recipe, Sized, Unlisted, Want
from agent_seer.model.tool import Tool
from agent_seer.schema import Node

_DEEPEST = 12
_MOST_VALUES = 2000
_TRIES = 24
_BARE_IDS = ("id", "uuid", "guid")
_PLAIN = frozenset(
    {"type", "properties", "required", "additionalProperties", "description", "title"}
    | {"$defs", "$schema", "x-ordered"}
)


class Unfillable(Exception):
    """No believable value fits. The message says where."""


class Filler:
    def __init__(self, values: Values) -> None:
        self.values = values
        self.spans = Spans(values.slots.rules)

    def fill(self, tool: Tool, recipe: Recipe, key: str, avoid: Iterable[Json] = ()) -> JsonObject:
        """Arguments for the recipe. Free text in them differs from the values to avoid."""
        switch = recipe.wants.get(child("", tool.switch))
        behaviour = tool.behaviour_in(switch.value if isinstance(switch, Exactly) else None)
        arguments: JsonObject = _Filling(self, tool, behaviour, recipe, key, avoid).value(
            tool.inputs, ""
        )
        return arguments


class _Filling:
    """One call's arguments, while they are being drawn."""

    def __init__(
        self,
        filler: Filler,
        tool: Tool,
        behaviour: Behaviour,
        recipe: Recipe,
        key: str,
        avoid: Iterable[Json],
    ) -> None:
        self._values = filler.values
        self._spans = filler.spans
        self._tool = tool
        self._behaviour = behaviour
        self._wants: Mapping[str, Want] = recipe.wants
        self._broken = recipe.violates is not None
        self._key = key
        self._key_name = (behaviour.key or "").removeprefix("/")
        self._used = [*avoid, *(w.value for w in recipe.wants.values() if isinstance(w, Exactly))]
        #: The items of each list so far. Where a value must be repeated, these are the last to be.
        self._items: dict[str, list[Json]] = {}
        self._budget = _MOST_VALUES

    def value(self, node: Node, at: str, span: tuple[Json, Json] = (None, None)) -> Json:
        """A value for one place. `span` holds the values that it must lie between."""
        want = self._wants.get(at)
        if isinstance(want, Exactly):
            return want.value
        self._budget -= 1
        if at.count("/") > _DEEPEST or self._budget < 0:
            raise Unfillable(f"{at} needs a value that is too deep or too large")
        if not (at or node.branches or node.choices) and node.type == "object":
            return self._with(node, at, list(dict.fromkeys([*node.required, *self._below(at)])))
        slot = self._values.slots.parameter(self._tool, self._behaviour, at, node)
        if "values" in slot.rule and at and not self._below(at):
            given = (it for it in slot.rule["values"] if isinstance(it, dict | list))
            if whole := list(filter(node.accepts, given)):
                return choose(whole, self._key + at)
        if node.branches and not (isinstance(want, Unlisted) and node.choices):
            return self._of_union(node, at, want, span)
        if slot.concept.name == "record" and not (node.type or want):
            return self._mapping(slot, at)
        if node.choices or node.type not in ("object", "array"):
            return self._scalar(slot, at, want, span)
        return self._object(slot, at) if node.type == "object" else self._array(slot, at, want)

    def _below(self, at: str) -> list[str]:
        """The keys directly under a place that the recipe speaks of."""
        return [parts(p[len(at) :])[0] for p in self._wants if p.startswith(at + "/")]

    def _scalar(self, slot: Slot, at: str, want: Want | None, span: tuple[Json, Json]) -> Json:
        key = self._key + at
        offers: Iterator[Json]
        if isinstance(want, Unlisted):
            offers = self._values.unlisted(slot, key)
        elif isinstance(want, Sized):
            sized = self._values.sized(slot, want.size, key)
            offers = (v for v in sized if len(slot.node.errors(v)) <= self._broken)
        else:
            offers = self._values.asked(slot, key, after=span[0])
            if slot.is_several and slot.node.keywords.get("x-separator") == ",":
                offers = chain(self._two_in_one(slot, key), offers)
        passed_over = []
        beside = self._items.setdefault(parent(at), []) if at[-1:].isdigit() else []
        for value in islice(offers, _TRIES):
            if self._spans.within(value, *span) and not self._repeats(slot, value, at):
                self._used.append(value)
                beside.append(value)
                return value
            passed_over.append(value)
        passed_over.sort(key=beside.__contains__)
        fallbacks = [*self._spans.beyond(*span), *passed_over]
        for value in fallbacks:
            if want or slot.node.accepts(value):
                beside.append(value)
                return value
        if isinstance(want, Unlisted):
            raise Unfillable("no other choice is known that a person might ask for; see `unlisted`")
        raise Unfillable(f"no believable value fits {at}")

    def _two_in_one(self, slot: Slot, key: str) -> Iterator[str]:
        both = ",".join(dict.fromkeys(map(str, islice(self._values.asked(slot, key), 2))))
        if both.count(",") == 1 and slot.node.accepts(both):
            yield both

    def _repeats(self, slot: Slot, value: Json, at: str) -> bool:
        """An origin is unlike its destination, and a list's items are unlike each other."""
        distinct = slot.identity or slot.concept.bare or at[-1:].isdigit()
        free_text = isinstance(value, str) and not slot.node.choices
        options = slot.node.choices or slot.concept.pool(slot.language)
        has_others = len(options) != 1 or slot.is_opaque
        return bool(distinct or free_text) and has_others and value in self._used

    def _of_union(self, node: Node, at: str, want: Want | None, span: tuple[Json, Json]) -> Json:
        below = self._below(at)
        if isinstance(want, Branch):
            branches = [node.branches[want.index]]
            self._wants = {p: w for p, w in self._wants.items() if p != at}
        else:
            fitting = [b for b in node.branches if all(b.below(key) for key in below)]
            branches = sorted(fitting, key=lambda branch: self._remoteness(branch, at))
        for branch in branches:
            try:
                value = self._serialised(node, branch, at) or self.value(branch, at, span)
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

    def _remoteness(self, branch: Node, at: str) -> tuple[bool, ...]:
        """Plain values come first, unless nothing says what they would be."""
        if branch.type in ("object", "array", None):
            return False, True, not (branch.properties or branch.type == "array")
        slot = self._values.slots.parameter(self._tool, self._behaviour, at, branch)
        return self._is_stand_in(slot), False, "format" in branch.keywords

    def _serialised(self, node: Node, branch: Node, at: str) -> str:
        """Text that nothing explains, offered in place of an object, is that object as JSON."""
        shaped = next((it for it in node.branches if it.properties), None)
        if not shaped or branch.type != "string" or at in self._wants:
            return ""
        if not self._is_stand_in(
            self._values.slots.parameter(self._tool, self._behaviour, at, branch)
        ):
            return ""
        text = json.dumps(self.value(shaped, at), ensure_ascii=False)
        return text if branch.accepts(text) else ""

    @staticmethod
    def _is_stand_in(slot: Slot) -> bool:
        is_bare = slot.node.type == "string" and not (slot.node.choices or slot.examples)
        return is_bare and (not slot.concept.name or slot.concept.vague) and not slot.rule

    def _array(self, slot: Slot, at: str, want: Want | None) -> Json:
        node = slot.node
        if not (isinstance(want, Sized) or self._below(at)):
            # Some lists are one value, such as a colour's three parts.
            for whole in rotated(slot.concept.pool(slot.language), self._key + at):
                if isinstance(whole, list) and node.accepts(whole):
                    return deepcopy(whole)
        keywords = node.keywords
        items = node.items
        if isinstance(want, Sized):
            count = want.size
        else:
            many = items.type != "object" and not items.branches and len(items.choices) != 1
            # An example stands alone rather than beside a guess.
            many = many and not self._has_one_value(items, at)
            # One length for all, since two lists may have to pair up item by item.
            alone = not any(isinstance(it, Sized) for it in self._wants.values())
            usual = choose((1, 2, 2), self._key) if many and alone else 1
            usual = 2 if many and slot.is_several else usual
            if wanted := [int(key) + 1 for key in self._below(at) if key.isdigit()]:
                usual = max(wanted)
            count = int(min(max(usual, keywords.get("minItems", 0)), keywords.get("maxItems", 99)))
        leading = [Node(schema, node.root) for schema in keywords.get("prefixItems", ())]
        nodes = [*leading, *[items] * min(count - len(leading), _MOST_VALUES)]
        try:
            value = [self.value(item, f"{at}/{index}") for index, item in enumerate(nodes)]
        except Unfillable:
            if want or self._below(at):
                raise
            return self._solved(node, at, None)
        return value if self._broken or node.accepts(value) else self._solved(node, at, None)

    def _has_one_value(self, items: Node, at: str) -> bool:
        slot = self._values.slots.parameter(self._tool, self._behaviour, f"{at}/0", items)
        is_word = slot.concept.is_guess or slot.concept.is_term
        is_text = items.type == "string" and not items.choices and "values" not in slot.rule
        values = slot.examples or slot.concept.pool(slot.language)
        is_lone = len(values) == 1 and is_word and "{" not in str(values[0])
        return is_text and (is_lone or slot.is_unknown)

    def _object(self, slot: Slot, at: str) -> Json:
        node = slot.node
        names = list(dict.fromkeys([*node.required, *self._below(at)]))
        if not node.properties and not names:
            return self._mapping(slot, at)
        spare = [name for name in node.properties if name not in names]
        # An object that the user mentions holds something, and some need more than `required`.
        spare.sort(key=lambda name: self._awkwardness(node.properties[name], child(at, name)))
        extras: list[list[str]] = [[], *([name] for name in spare[:4]), spare[:4], []]
        is_unasked = self._behaviour.effect == "read" and parts(at)[0] in self._tool.inputs.required
        for extra in extras[0 if names or (is_unasked and at.count("/") == 1) else 1 :]:
            try:
                value = self._with(node, at, names + extra)
            except Unfillable:
                if self._below(at):
                    raise
                continue
            if (self._broken and self._below(at)) or node.accepts(value):
                return value
        return self._solved(node, at, None)

    def _awkwardness(self, node: Node, at: str) -> tuple[bool, ...]:
        slot = self._values.slots.parameter(self._tool, self._behaviour, at, node)
        nested = node.type in ("object", "array", None)
        return nested, slot.is_opaque, slot.role != "name", slot.is_unknown

    def _with(self, node: Node, at: str, names: list[str]) -> JsonObject:
        drawn: JsonObject = {
            name: want.value
            for name in names
            if isinstance(want := self._wants.get(child(at, name)), Exactly)
        }
        pairs = self._spans.pairs(node, names)
        ends = {high for _, high in pairs}
        later = {name for name in names if name in ends or twin_of(name, names)}
        later |= {name for name in names if name.lower() in _BARE_IDS and name != self._key_name}
        following = self._following(node, at, names)
        for name in sorted(names, key=lambda name: (name in following, name in later)):
            if name in following and name not in drawn:
                offers = self._values.beside(following[name], drawn, self._key + child(at, name))
                for offer in islice(offers, 1):
                    drawn[name] = offer
            if name not in drawn and not at and self._restates_key(node, name, drawn):
                drawn[name] = drawn[self._key_name]
            elif name.startswith("body_") and (twin := twin_of(name, drawn)):
                drawn[name] = _restated(drawn[twin], node.properties[name])
            elif name not in drawn:
                low = next((drawn.get(a) for a, b in pairs if b == name), None)
                high = next((drawn.get(b) for a, b in pairs if a == name), None)
                place = node.properties.get(name) or Node(node.additional.schema, node.root)
                drawn[name] = self.value(place, child(at, name), (low, high))
        value = {name: drawn[name] for name in node.properties if name in drawn} | drawn
        if at or self._broken or not _has_joint_rules(node) or node.accepts(value):
            return value
        # Keep every value that isn't at fault, and let the solver mend the rest.
        faulty = {str(error.path[0]) for error in node.errors(value) if error.path}
        faulty -= set(self._below(at))
        solved: JsonObject = self._solved(node, at, {n: value[n] for n in value if n not in faulty})
        return solved

    def _restates_key(self, node: Node, name: str, drawn: JsonObject) -> bool:
        """The `id` in the body of an update is that of the record which it updates."""
        key = self._key_name
        is_update = self._behaviour.action == "update" and key.lower().endswith(_BARE_IDS)
        if not (is_update and name.lower() in _BARE_IDS and key in drawn):
            return False
        is_free = isinstance(self._wants.get(child("", name)), Present | None)
        return is_free and name in node.properties and node.properties[name].accepts(drawn[key])

    def _following(self, node: Node, at: str, names: list[str]) -> dict[str, Slot]:
        """The properties whose values depend on the others."""
        found = {}
        for name in names if len(names) > 1 else ():
            place, inner = child(at, name), node.properties.get(name)
            if inner and isinstance(self._wants.get(place), Present | None):
                slot = self._values.slots.parameter(self._tool, self._behaviour, place, inner)
                if slot.concept.follows:
                    found[name] = slot
        return found

    def _mapping(self, slot: Slot, at: str) -> Json:
        node = slot.node
        # A key that is a parameter too would read as a second value for that parameter.
        taken = () if slot.examples else self._tool.inputs.properties
        for value in mappings.offers(self._values, slot, self._key + at):
            if value.keys().isdisjoint(taken) and node.accepts(value):
                return value
        if node.additional.type or node.additional.branches:
            name = next(iter(self._values.slots.lexicon.get("any mapping").pool(slot.language)[0]))
            if node.accepts(value := {name: self.value(node.additional, child(at, name))}):
                return value
        return self._solved(node, at, None)

    def _solved(self, node: Node, at: str, fixed: JsonObject | None) -> Json:
        # A schema that only implies its type would let the solver answer with any other.
        if node.type in ("object", "array") and "type" not in node.keywords:
            node = Node({"allOf": [node.schema], "type": node.type}, node.root)
        outcome = solve(node, fixed=fixed)
        if not isinstance(outcome, Solved):
            raise Unfillable(f"{at or 'the arguments'}: {outcome.reason}")
        return outcome.value


def twin_of(name: str, names: Container[str]) -> str:
    """The path or query parameter that a body field repeats, if it is among the names.

    A bare `id` is known for one only by its value, so only where the names come with values.
    """
    if name.lower() in _BARE_IDS and isinstance(names, dict) and name in names:
        earlier = [*names][: [*names].index(name)]
        ids = (it for it in names if it.lower().endswith(_BARE_IDS))
        others = (it for it in ids if it in earlier or it.lower() not in _BARE_IDS)
        return next((it for it in others if names[it] == names[name] and "body_" not in it), "")
    if not name.startswith("body_"):
        return ""
    twin = name.removeprefix("body_")
    return twin if twin in names and twin.lower().endswith(("id", "ids")) else ""


def _restated(value: Json, node: Node) -> Json:
    return str(value).split(",") if node.type == "array" and not isinstance(value, list) else value


def _has_joint_rules(node: Node) -> bool:
    """Could the object be invalid though each of its values is valid?"""
    return not _PLAIN.issuperset(node.schema)
