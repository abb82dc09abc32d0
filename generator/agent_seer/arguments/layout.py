"""One object's properties as factors, with the clauses that bind them."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from operator import itemgetter

from agent_seer.arguments.clauses import Compiler, conditions, conjuncts
from agent_seer.arguments.constraints import Model, bits
from agent_seer.arguments.factors import Factor, factor, holds
from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.recipe import Exactly, Present, Want
from agent_seer.schema import Node

_LAST = ("boolean", "array", "object")


class Layout:
    """`schemas` must all hold for the object. `pinned` properties take only the values given.

    Where any one of several properties will do, those in `first` are preferred.
    """

    def __init__(
        self,
        node: Node,
        schemas: Sequence[Json],
        pinned: Mapping[str, Sequence[Json]],
        first: Container[str] = (),
    ) -> None:
        self.node = node
        self.factors = tuple(_factors(node, schemas, pinned, first))
        self.levels = tuple((each, level) for each in self.factors for level in each.levels)
        starts = accumulate((len(each.levels) for each in self.factors), initial=0)
        self._placed = {f.name: (f, start) for f, start in zip(self.factors, starts, strict=False)}
        self._required = [it.name for it in self.factors if not it.optional]
        compiler = Compiler(self.factors, node.root)
        clauses = dict.fromkeys(clause for schema in schemas for clause in compiler.holds(schema))
        self.present = compiler.present
        always = Model(tuple(compiler.sizes)).factors
        self.model = Model(
            tuple(compiler.sizes),
            tuple(c for c in clauses if not any(c & mask == mask for mask in always)),
            absent=sum(1 << at for at, (_, level) in enumerate(self.levels) if level is None),
            hidden=sum(always[len(self.factors) :]),
        )

    def __contains__(self, name: str) -> bool:
        return name in self._placed

    def factors_in(self, names: Iterable[str]) -> list[Factor]:
        """Those of an object with these optional properties, in order."""
        placed = (self._placed[name] for name in {*self._required, *names} if name in self)
        return [each for each, _ in sorted(placed, key=itemgetter(1))]

    def levels_of(self, name: str) -> Iterator[tuple[int, Want]]:
        """Those that give a property, each after its position."""
        each, start = self._placed[name]
        return ((at, level) for at, level in enumerate(each.levels, start) if level)

    def exactly(self, name: str, value: Json) -> int:
        """The level that stands for a value, as a mask."""
        return sum(1 << at for at, level in self.levels_of(name) if holds(level, value))

    def within(self, masks: Iterable[int]) -> int | None:
        """The levels left open when each mask confines its factor; None if one leaves nothing."""
        open_ = self.model.everything
        for mask in masks:
            if not (kept := mask & open_):
                return None
            open_ = open_ & ~self.model.factor_of[kept.bit_length() - 1] | kept
        return open_

    def row_of(self, value: JsonObject) -> int:
        """The levels that an object stands on."""
        row = self.model.absent
        for name in value.keys() & self._placed.keys():
            each, start = self._placed[name]
            row &= ~(1 << start)
            row |= sum(1 << start + index for index in each.levels_of(value[name]))
        return row

    def wants(self, row: int) -> dict[str, Want]:
        """What a row asks for, by name, apart from required properties that have no choice."""
        chosen = (self.levels[at] for at in bits(row & ~(self.model.hidden | self.model.absent)))
        return {it.name: it.want(level) for it, level in chosen if level and len(it.levels) > 1}

    def loose_wants(self, row: int) -> dict[str, Want]:
        """The same, with any value allowed wherever no clause cares which it is."""
        return {
            name: want if name in self.bound else Present()
            for name, want in self.wants(row).items()
            if name in self.bound or self._placed[name][0].optional
        }

    @cached_property
    def bound(self) -> frozenset[str]:
        """The properties of which some clause cares what value they have."""
        given = {name: self.present(name) for name in self._placed}
        return frozenset(
            name
            for name, mask in given.items()
            if any(clause & mask not in (0, mask) for clause in self.model.clauses)
        )


def _factors(
    node: Node, schemas: Sequence[Json], pinned: Mapping[str, Sequence[Json]], first: Container[str]
) -> Iterator[Factor]:
    root = node.root
    properties = dict(node.properties)
    named: dict[str, list[Json]] = {}
    for condition in (c for schema in schemas for c in conditions(schema, root.schema)):
        for name, schema in condition.get("properties", {}).items():
            inner = Node(schema, root)
            named.setdefault(name, []).extend(inner.choices)
    for name in node.required:
        properties.setdefault(name, node.additional)
    # Where any one of several will do, the first is taken, and a plain value says the most.
    order = sorted(properties.items(), key=lambda it: (it[0] not in first, it[1].type in _LAST))
    for name, inner in order:
        if name in pinned:
            yield Factor(name, inner, tuple(map(Exactly, pinned[name])))
        elif inner.keywords.get("enum") != []:
            yield factor(name, inner, required=name in node.required, named=named.get(name, ()))


def sensible(node: Node) -> list[Json]:
    """What requests keep to although the tool would accept more: `x-sensible`."""
    parts = conjuncts(node.schema, node.root.schema)
    return [schema for part in parts for schema in part.get("x-sensible", ())]
