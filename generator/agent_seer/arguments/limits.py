"""The declared limits of a place: the values that sit on them, and those just beyond."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from agent_seer.arguments.factors import holds
from agent_seer.jsondata import Json, canonical
from agent_seer.model.recipe import Exactly, Sized, Unlisted, Want
from agent_seer.schema import Node
from agent_seer.schema.unused import NULL_IF_UNUSED

_SIZES = {"string": ("minLength", "maxLength"), "array": ("minItems", "maxItems")}
_FINE_STEP = Fraction(1, 100)
_STEPS_TRIED = 32


class Limit(NamedTuple):
    keyword: str
    #: The keyword's value, as text.
    stated: str
    #: How ids end for the boundary and for the violation, as `=max` and `>max` do.
    on_name: str
    beyond_name: str
    on: Want | None
    beyond: Want | None

    def is_on(self, value: Json) -> bool:
        if isinstance(self.on, Sized):
            kind = str if self.keyword.endswith("Length") else list
            return isinstance(value, kind) and len(value) == self.on.size
        return self.on is not None and holds(self.on, value)


def limits(node: Node) -> Iterator[Limit]:
    if node.nullable and NULL_IF_UNUSED not in node.keywords:
        yield Limit("null", "", "=null", "", Exactly(None), None)
    if node.branches:
        return
    if node.choices:
        if len(node.choices) > 1 and node.type != "boolean":
            yield Limit("enum", canonical(node.choices), "", "!=listed", None, Unlisted())
    elif node.type in _SIZES:
        yield from _sizes(node, *_SIZES[node.type])
    elif node.type in ("integer", "number"):
        yield from _bounds(node)


def _sizes(node: Node, low: str, high: str) -> Iterator[Limit]:
    unit = "length" if node.type == "string" else "items"
    least, most = int(node.keywords.get(low, 0)), node.keywords.get(high)
    if least:
        on = None if least == most else Sized(least)
        yield Limit(low, str(least), f"=min_{unit}", f"<min_{unit}", on, Sized(least - 1))
    if most is not None:
        most = int(most)
        yield Limit(high, str(most), f"=max_{unit}", f">max_{unit}", Sized(most), Sized(most + 1))


def _bounds(node: Node) -> Iterator[Limit]:
    keywords = node.keywords
    step = Fraction(str(keywords.get("multipleOf", 0)))
    if node.type == "integer":
        step = Fraction(step.numerator or 1)
    ends = [
        limit
        for inward, names in (
            (1, ("minimum", "exclusiveMinimum")),
            (-1, ("maximum", "exclusiveMaximum")),
        )
        if (limit := _end(node, names, inward, step))
    ]
    yield from ends
    if keywords.get("multipleOf", 1) != 1:
        # Beside a bound, the bound's own value is a multiple already.
        start = next((e.on.value for e in ends if isinstance(e.on, Exactly)), _number(step))
        on = None if ends else _first_valid(node, step, step)
        nudge = max(1, step // 2) if step > 1 else step / 2
        off = (Fraction(str(start)) + shift for shift in (step + nudge, nudge, -nudge))
        beyond = _breaking(node, *off)
        yield Limit("multipleOf", str(step), "=step", "!=step", on, beyond)


def _end(node: Node, names: tuple[str, str], inward: int, step: Fraction) -> Limit | None:
    """The lower or upper end of a range: the tighter one, if there are two."""
    stated = [(Fraction(str(node.keywords[n])), n) for n in names if n in node.keywords]
    if not stated:
        return None
    bound, keyword = max(stated, key=lambda pair: (pair[0] * inward, pair[1] == names[1]))
    exclusive = keyword == names[1]
    if step:
        inside = (math.ceil if inward > 0 else math.floor)(bound / step) * step
        inside += step * inward if exclusive and inside == bound else 0
        outside = inside - step * inward
    else:
        # Many a `number` counts things. A share, which is at most 1, does not.
        coarse = bound.denominator == 1 and node.keywords.get("maximum", 2) > 1
        inside = bound + _FINE_STEP * inward if exclusive else bound
        outside = bound if exclusive else bound - inward * (1 if coarse else Fraction(1, 2))
    on = _first_valid(node, inside, (step or _FINE_STEP) * inward)
    end, sign = ("min", "<") if inward > 0 else ("max", ">")
    return Limit(keyword, str(bound), f"={end}", f"{sign}{end}", on, _breaking(node, outside))


def _first_valid(node: Node, start: Fraction, step: Fraction) -> Exactly | None:
    """A combinator may rule out the value on the bound. Then the nearest valid one is the edge."""
    values = (_number(start + step * count) for count in range(_STEPS_TRIED))
    return next((Exactly(value) for value in values if node.accepts(value)), None)


def _breaking(node: Node, *candidates: Fraction) -> Exactly | None:
    values = map(_number, candidates)
    return next((Exactly(value) for value in values if len(node.errors(value)) == 1), None)


def _number(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)
