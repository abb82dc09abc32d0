"""Scalars for a parameter, from where its profile says that they come."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from fractions import Fraction
from functools import lru_cache
from itertools import chain

from agent_seer.arguments.solver import Solved, solve
from agent_seer.jsondata import Json, JsonObject, parent, stable_hash
from agent_seer.model.profile import Concept, Parameter
from agent_seer.schema import Node
from agent_seer.values import moments, shapes

_REDRAWS = 3
_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_LONGEST_MADE = 1000


def rotated(options: Sequence[Json], key: str) -> list[Json]:
    """All the options, starting at the one that the key falls on."""
    start = stable_hash(key) % len(options) if len(options) > 1 else 0
    return [*options[start:], *options[:start]]


class Values:
    def __init__(self, concept: Callable[[str], Concept], now: datetime) -> None:
        self.concept, self.now = concept, now

    def draw(self, parameter: Parameter, node: Node, key: str) -> Iterator[Json]:
        """Valid values, whether they are believable or not."""
        return _any_of(self.own(parameter, node, key)) or self.makeshift(parameter, node, key)

    def own(self, parameter: Parameter, node: Node, key: str, after: Json = None) -> Iterator[Json]:
        """The valid ones among those of its origin. `after` starts a range that this ends."""
        return filter(node.accepts, self._offers(parameter, node, key, after))

    def _offers(self, parameter: Parameter, node: Node, key: str, after: Json) -> Iterator[Json]:
        origin, values = parameter.origin.value, rotated(parameter.values, key)
        if origin == "rule":
            yield from values
        elif origin == "form":
            keys = [f"{key}/{n}" for n in range(_REDRAWS)]
            yield from (_typed(shapes.expand(it, own), node) for own in keys for it in values)
        elif node.choices or node.type in ("boolean", "null"):
            yield from rotated(
                node.choices or ((True, False) if node.type == "boolean" else (None,)), key
            )
        elif origin == "clock":
            yield from moments.draw(parameter, node, self.now, key, after)
        elif origin == "examples" and parameter.is_opaque:
            # An id takes only the example's shape, so that it can't be guessed.
            keys = [f"{key}/{n}" for n in range(_REDRAWS)]
            yield from (_typed(shapes.like(str(it), own), node) for it in values for own in keys)
            yield from values
        elif origin == "default" and not isinstance(values[0], str):
            default = values[0]
            half = default // 2 if isinstance(default, int) else round(default / 2, 6)
            yield from (
                *filter(None, rotated([half, default * 2 if default >= 1 else half], key)),
                default,
            )
        elif origin in ("examples", "default"):
            yield from values
        else:
            yield from self._of_kind(parameter.kind, parameter, node, key)
            yield from self._solved(node, key) if origin == "pattern" else ()
            if node.type in ("integer", "number") and (parameter.kind.name or origin == "range"):
                yield from () if parameter.is_opaque else rotated(_spread(node.keywords), key)

    def _of_kind(self, kind: Concept, parameter: Parameter, node: Node, key: str) -> Iterator[Json]:
        entity = parameter.identity.entity if parameter.identity else ""
        pool = kind.pool(parameter.language)
        if kind.role == "id":  # Its shapes stand in order of preference.
            # A schema may allow only one length.
            pool = [*pool, f"{{hex:{int(min(node.keywords.get('minLength', 8), 999))}}}"]
            for shape in map(str, pool):
                for n in range(_REDRAWS if _takes(node, shape, entity) else 0):
                    yield _typed(shapes.expand(shape, f"{key}/{n}", entity), node)
            return
        # The fields of one object share a key, so that they describe one person or place.
        for value in rotated(pool, parent(key) if kind.aligned else key):
            yield _typed(
                shapes.expand(value, key, entity) if isinstance(value, str) else value, node
            )

    def makeshift(self, parameter: Parameter, node: Node, key: str) -> Iterator[Json]:
        """For when the origin gives nothing valid: general words and numbers, then the solver."""
        is_number = node.type in ("integer", "number")
        names = ("any number",) if is_number else ("any text", "slug", "id")
        general = (
            it for name in names for it in self._of_kind(self.concept(name), parameter, node, key)
        )
        spread = rotated(_spread(node.keywords), key) if is_number else ()
        return _any_of(filter(node.accepts, chain(general, spread))) or self._solved(node, key)

    def sized(self, parameter: Parameter, node: Node, length: int, key: str) -> Iterator[str]:
        """Its own texts, brought to a length by believable words. The schema may refuse it."""
        own = [it for it in self._offers(parameter, node, key, None) if isinstance(it, str)]
        is_words = parameter.kind.match == "text" and not parameter.kind.synthetic
        tails = self.concept("long text").pool(parameter.language) if is_words else []
        short = self.concept("short text").pool(parameter.language) if is_words else []
        return shapes.extended(length, [*own, *short], tails)

    def makeshift_sized(
        self, parameter: Parameter, node: Node, length: int, key: str
    ) -> Iterator[str]:
        texts = [str(it) for it in self._of_kind(self.concept("slug"), parameter, node, key)]
        yield from shapes.of_length(length, texts) if length else [""]
        exact = {"allOf": [node.schema, {"minLength": length, "maxLength": length}]}
        yield from self._solved(Node(exact, node.root), key) if length <= _LONGEST_MADE else ()

    def _solved(self, node: Node, key: str) -> Iterator[Json]:
        outcome = solve(node)
        if isinstance(outcome, Solved):
            if isinstance(outcome.value, str):
                # The solver gives the least instance, such as AAA-0000.
                dated = shapes.with_dates(outcome.value, self.now.date())
                yield from [dated] if dated != outcome.value and node.accepts(dated) else ()
                for redraw in (shapes.without_zeros, shapes.like):
                    alike = (redraw(outcome.value, f"{key}/{n}") for n in range(_REDRAWS))
                    yield from (it for it in alike if it != outcome.value and node.accepts(it))
            yield outcome.value


def _any_of(values: Iterator[Json]) -> Iterator[Json] | None:
    """The same values, of which only the first has been made. None if there are none."""
    return next((chain([first], values) for first in values), None)


@lru_cache(maxsize=4096)
def _takes(node: Node, shape: str, entity: str) -> bool:
    return node.accepts(_typed(shapes.expand(shape, "", entity), node))


def _typed(value: Json, node: Node) -> Json:
    """As text or a number, to suit the schema."""
    if node.type == "string" and isinstance(value, int | float):
        return str(value)
    if node.type in ("integer", "number") and isinstance(value, str) and _NUMBER.fullmatch(value):
        return float(value) if "." in value else int(value)
    return value


def _spread(keywords: JsonObject) -> list[Json]:
    low = keywords.get("minimum", keywords.get("exclusiveMinimum"))
    high = keywords.get("maximum", keywords.get("exclusiveMaximum"))
    if low is None:
        low = 0 if high is None or high > 0 else high - 10
    reach = max(abs(low) * 4, 20, keywords.get("multipleOf", 0) * 8)
    width = Fraction(str(reach if high is None else min(high - low, reach)))
    step = Fraction(str(keywords.get("multipleOf", 1 if width > 1 else 0.05)))
    points = (Fraction(str(low)) + width * quarter / 4 for quarter in (1, 2, 3))
    stepped = (math.ceil(point / step) * step for point in points)
    return [int(number) if number.denominator == 1 else float(number) for number in stepped]
