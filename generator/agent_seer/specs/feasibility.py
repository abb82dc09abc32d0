"""Finds the schemas that no value can satisfy, or only after more work than is reasonable."""

import math
from collections.abc import Iterator
from fractions import Fraction

from agent_seer.jsondata import Json, JsonObject
from agent_seer.schema import Node
from agent_seer.schema.walk import IN_PLACE, subschemas, target_of
from agent_seer.specs.references import Unusable
from agent_seer.specs.schemas import UNREAD

#: The schemas that apply to one value, counted through `$ref` and combinators; and how deep.
MAX_COMBINED = 5_000
MAX_COMBINED_DEPTH = 32
#: The parts of the smallest valid value, how deep they lie, and the length of its longest text.
MAX_SMALLEST_PARTS = 1_000
MAX_SMALLEST_DEPTH = 16
MAX_SMALLEST_TEXT = 10_000

_BINDING = frozenset(("allOf", "then", "else"))
_SIZES = {"string": "Length", "array": "Items", "object": "Properties"}
_SAMPLES = {"string": "", "array": [], "object": {}, "integer": 0, "number": 0, "boolean": True}


class Expansion:
    """Bounds the work of validating one value. It remembers the definitions that tools share."""

    def __init__(self) -> None:
        # By identity; each schema is kept so that its id is not used again.
        self._measured: dict[int, tuple[Json, int, int]] = {}
        self._passed: dict[int, Json] = {}

    def check(self, root: JsonObject) -> None:
        for schema in (root, *root.get("$defs", {}).values()):
            if id(schema) not in self._passed:
                self._check_each(schema, root)
        self._passed.update((id(schema), schema) for schema in root.get("$defs", {}).values())

    def _check_each(self, schema: Json, root: JsonObject) -> None:
        self._measure(schema, root, 0)
        for inner in subschemas(schema):
            self._check_each(inner, root)

    def _measure(self, schema: Json, root: JsonObject, above: int) -> tuple[int, int]:
        """How many schemas apply in this one's place, and how deep they go."""
        if not isinstance(schema, dict) or not ("$ref" in schema or schema.keys() & IN_PLACE):
            return 1, 0
        if id(schema) not in self._measured and above <= MAX_COMBINED_DEPTH:
            inner = [*subschemas(schema, IN_PLACE)]
            inner += [target_of(schema["$ref"], root)] if "$ref" in schema else []
            below = [self._measure(it, root, above + 1) for it in inner]
            count, depth = sum(it[0] for it in below), max((it[1] for it in below), default=0)
            self._measured[id(schema)] = (schema, count + 1, depth + 1)
        _, count, depth = self._measured.get(id(schema), (schema, 1, 1))
        if above + depth > MAX_COMBINED_DEPTH:
            raise Unusable(f"references form a circle, or lead on over {MAX_COMBINED_DEPTH} times")
        if count > MAX_COMBINED:
            raise Unusable(f"references expand to more than {MAX_COMBINED:,} schemas for one value")
        return count, depth


def obstacle(node: Node, *, unread_is_free: bool = False) -> str:
    """Why no value can be made for a place, where its keywords show it; otherwise nothing."""
    return _Search(unread_is_free).obstacle(node, (), 1)


class _Search:
    def __init__(self, unread_is_free: bool) -> None:
        self.unread_is_free = unread_is_free
        self.parts = 0

    def obstacle(self, node: Node, around: tuple[str, ...], copies: int) -> str:
        self.parts += copies * _width(node.schema)
        if self.parts > MAX_SMALLEST_PARTS:
            return f"its smallest value has more than {MAX_SMALLEST_PARTS:,} parts"
        if len(around) > MAX_SMALLEST_DEPTH:
            return f"its smallest value is nested more than {MAX_SMALLEST_DEPTH} deep"
        if UNREAD in node.keywords:
            return "" if self.unread_is_free else str(node.keywords[UNREAD])
        if around and node.nullable:
            return ""
        if node.reference and around.count(node.reference) > 1:
            return f"{node.reference} requires itself without end"
        if why := _contradiction(node):
            return "" if node.nullable else why
        if node.branches:
            return self._in_every_branch(node, around, copies)
        for inner, times in self._required_parts(node):
            if why := self.obstacle(inner, (*around, node.reference), copies * times):
                return why
        return ""

    def _in_every_branch(self, node: Node, around: tuple[str, ...], copies: int) -> str:
        # The branches with the fewest required parts are the likeliest to end.
        for branch in sorted(node.branches, key=lambda branch: len(branch.required)):
            if not (why := self.obstacle(branch, (*around, ""), copies)):
                break
        return why

    def _required_parts(self, node: Node) -> Iterator[tuple[Node, int]]:
        if _types(node) == ["object"]:
            for name in node.required:
                if name in node.properties:
                    yield node.properties[name], 1
        elif _types(node) == ["array"]:
            least = node.keywords.get("minItems", 0) - len(node.keywords.get("prefixItems", ()))
            if least > 0:
                yield node.items, least


def _width(schema: Json) -> int:
    """Where parts of an `allOf` declare one property, each has a say, and that multiplies."""
    return (
        sum(map(_width, schema["allOf"])) if isinstance(schema, dict) and "allOf" in schema else 1
    )


def _types(node: Node) -> list[str]:
    declared = node.keywords.get("type", [node.type] if node.type else [])
    return [name for name in declared if name != "null"]


def _contradiction(node: Node) -> str:
    keywords = node.keywords
    if keywords.get("not") in (True, {}):
        return "its schema allows no value"
    if "enum" in keywords:
        fits = any(map(node.accepts, keywords["enum"]))
        return "" if fits else "its schema allows none of its choices, or has none"
    if _has_clashing_types(node):
        return "its parts ask for different types"
    if keywords.get("uniqueItems") and keywords.get("minItems") and "prefixItems" not in keywords:
        choices = node.items.keywords.get("enum")
        if choices is not None and len(choices) < keywords["minItems"]:
            return "it needs more distinct items than there are choices"
    reasons = [_bounds_fault(keywords, name) for name in keywords.get("type", ()) if name != "null"]
    return reasons[0] if reasons and all(reasons) else ""


def _has_clashing_types(node: Node) -> bool:
    """`keywords` keeps one side of a clash, so only the validator can tell."""
    is_combined = isinstance(node.schema, dict) and (
        "allOf" in node.schema or {"$ref", "type"} <= node.schema.keys()
    )
    may_clash = is_combined and len(set(_declared_types(node.schema, node.root.schema))) > 1
    samples = [_SAMPLES[name] for name in _types(node)] if may_clash else []
    faults = ({error.validator for error in node.errors(sample)} for sample in samples)
    return bool(samples) and all("type" in found for found in faults)


def _declared_types(schema: Json, root: JsonObject) -> Iterator[str]:
    """Each `type` that may apply to the value itself, as text."""
    if isinstance(schema, dict):
        if "type" in schema:
            yield str(schema["type"])
        referred = [target_of(schema["$ref"], root)] if "$ref" in schema else []
        for part in (*referred, *subschemas(schema, _BINDING)):
            yield from _declared_types(part, root)


def _bounds_fault(keywords: JsonObject, kind: str) -> str:
    if kind in ("integer", "number"):
        return "" if _has_number(keywords, kind) else f"no {kind} lies within its bounds"
    if kind not in _SIZES:
        return ""
    low, high = f"min{_SIZES[kind]}", f"max{_SIZES[kind]}"
    if keywords.get(low, 0) > keywords.get(high, math.inf):
        return f"its {low} is above its {high}"
    limit = MAX_SMALLEST_TEXT if kind == "string" else MAX_SMALLEST_PARTS
    return f"its {low} is above {limit:,}, the limit" if keywords.get(low, 0) > limit else ""


def _has_number(keywords: JsonObject, kind: str) -> bool:
    def bounds(closed: str, opened: str) -> list[tuple[Fraction, bool]]:
        return [
            (Fraction(str(keywords[k])), k == opened) for k in (closed, opened) if k in keywords
        ]

    step = Fraction(str(keywords.get("multipleOf", int(kind == "integer"))))
    if kind == "integer":
        step = Fraction(step.numerator)
    for low, low_is_open in bounds("minimum", "exclusiveMinimum"):
        if step:
            low = step * (low // step + 1 if low_is_open else math.ceil(low / step))
        for high, high_is_open in bounds("maximum", "exclusiveMaximum"):
            if low > high or (low == high and (high_is_open or (low_is_open and not step))):
                return False
    return True
