"""Turns what a schema says about which properties go together into clauses over their levels."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, combinations, islice
from typing import TypeAlias

from agent_seer.arguments.factors import Factor
from agent_seer.jsondata import Json, JsonObject, find
from agent_seer.model.recipe import Branch, Exactly, Want
from agent_seer.schema import Node

#: Masks of levels, of each of which a row must hold one. `[]` is true, and `[0]` false.
Clauses: TypeAlias = list[int]

_MOST_COUNTED = 2000
_SAYS_NOTHING = frozenset(("type", "description", "title", "default", "examples"))


def conjuncts(schema: Json, root: Json, following: tuple[str, ...] = ()) -> Iterator[JsonObject]:
    """The schemas that all apply at one place, through `$ref` and `allOf`."""
    if isinstance(schema, dict):
        yield schema
        for part in schema.get("allOf", ()):
            yield from conjuncts(part, root, following)
        if (reference := schema.get("$ref")) and reference not in following:
            for _, target in find(root, reference[1:]):
                yield from conjuncts(target, root, (*following, reference))


def conditions(schema: Json, root: Json, depth: int = 4) -> Iterator[JsonObject]:
    """The schemas that apply to an object only sometimes."""
    for part in conjuncts(schema, root) if depth else ():
        inner = [part[key] for key in ("if", "then", "else", "not") if key in part]
        inner += [*part.get("anyOf", ()), *part.get("oneOf", ())]
        for condition in (*inner, *part.get("dependentSchemas", {}).values()):
            yield from conjuncts(condition, root)
            yield from conditions(condition, root, depth - 1)


class Compiler:
    """Where a free value decides a keyword, the compiler hopes that a fitting one can be drawn."""

    def __init__(self, factors: Sequence[Factor], root: Node) -> None:
        self.root = root
        #: The sizes of the factors, then those of the selectors that long disjunctions need.
        self.sizes = [len(factor.levels) for factor in factors]
        starts = accumulate(self.sizes, initial=0)
        self._placed = {f.name: (f, start) for f, start in zip(factors, starts, strict=False)}
        self._following: list[str] = []
        self.present = cache(self._present)

    def holds(self, schema: Json, wanted: bool = True, hopeful: bool = True) -> Clauses:
        """Clauses for the schema to hold or, if not `wanted`, to fail."""
        if not isinstance(schema, dict):
            return [] if bool(schema) == wanted else [0]
        return self._join(list(self._keywords(schema, wanted, hopeful)), every=wanted)

    def _present(self, name: str, wanted: bool = True) -> int:
        """The levels that give a property or, if not `wanted`, leave it out."""
        factor, start = self._placed[name]
        levels = enumerate(factor.levels, start)
        return sum(1 << at for at, level in levels if (level is not None) == wanted)

    def _keywords(self, schema: JsonObject, wanted: bool, hopeful: bool) -> Iterator[Clauses]:
        for name in schema.get("required", ()):
            yield self._given(name, wanted)
        for name, inner in schema.get("properties", {}).items():
            yield self._fits(name, inner, wanted, hopeful)
        if schema.get("additionalProperties") is False and "patternProperties" not in schema:
            declared = schema.get("properties", {})
            yield from (self._given(n, not wanted) for n in self._placed if n not in declared)
        if "object" not in schema.get("type", "object"):
            yield self.holds(False, wanted)
        if "not" in schema:
            yield self.holds(schema["not"], not wanted, hopeful)
        if "anyOf" in schema:
            options = [self.holds(option, wanted, hopeful) for option in schema["anyOf"]]
            yield self._join(options, every=not wanted)
        if "if" in schema:
            yield self._conditional(schema, wanted, hopeful)
        yield from self._referred(schema.get("$ref"), wanted, hopeful)
        for part in (*schema.get("allOf", ()), *self._spelled_out(schema)):
            yield self.holds(part, wanted, hopeful)

    def _spelled_out(self, schema: JsonObject) -> Iterator[JsonObject]:
        """The remaining keywords, in terms of those above."""
        if options := schema.get("oneOf"):
            yield {"anyOf": options}
            yield from ({"not": {"allOf": list(pair)}} for pair in combinations(options, 2))
        for name, needs in schema.get("dependentRequired", {}).items():
            yield {"if": {"required": [name]}, "then": {"required": needs}}
        for name, then in schema.get("dependentSchemas", {}).items():
            yield {"if": {"required": [name]}, "then": then}
        if 0 < schema.get("minProperties", 0) <= len(self._placed):
            yield self._at_least(schema["minProperties"])
        if "maxProperties" in schema:
            yield {"not": self._at_least(schema["maxProperties"] + 1)}

    def _at_least(self, count: int) -> JsonObject:
        groups = islice(combinations(self._placed, count), _MOST_COUNTED)
        return {"anyOf": [{"required": group} for group in groups]}

    def _conditional(self, schema: JsonObject, wanted: bool, hopeful: bool) -> Clauses:
        # A condition on a free value may go either way, so both outcomes must be provided for.
        outcomes = []
        for key, met in (("then", True), ("else", False)):
            if key in schema:
                escape = self.holds(schema["if"], met != wanted, hopeful=False)
                outcome = self.holds(schema[key], wanted, hopeful)
                outcomes.append(self._join([escape, outcome], every=not wanted))
        return self._join(outcomes, every=wanted)

    def _referred(self, reference: str | None, wanted: bool, hopeful: bool) -> list[Clauses]:
        if not reference or reference in self._following:
            return []
        self._following.append(reference)
        found = [self.holds(t, wanted, hopeful) for _, t in find(self.root.schema, reference[1:])]
        self._following.pop()
        return found

    def _given(self, name: str, wanted: bool) -> Clauses:
        return [self.present(name, wanted)] if name in self._placed else self.holds(False, wanted)

    def _fits(self, name: str, schema: Json, wanted: bool, hopeful: bool) -> Clauses:
        if name not in self._placed or schema is self._placed[name][0].node.schema:
            return self.holds(True, wanted)
        factor, start = self._placed[name]
        node = Node(schema, self.root)
        verdicts = (_verdict(node, factor, level) for level in factor.levels)
        fitting = (hopeful if verdict is None else verdict == wanted for verdict in verdicts)
        return [sum(1 << at for at, fits in enumerate(fitting, start) if fits)]

    def _join(self, parts: Iterable[Clauses], *, every: bool) -> Clauses:
        if every:
            return [clause for part in parts for clause in part]
        possible = [part for part in parts if 0 not in part]
        if not all(possible):
            return []
        plain = 0
        for part in possible:
            plain |= part[0] if len(part) == 1 else 0
        compound = [part for part in possible if len(part) > 1]
        if len(compound) < 2:
            return [plain | clause for clause in (compound[0] if compound else [0])]
        # Multiplying out would grow exponentially. A selector says which part is to hold.
        start = sum(self.sizes)
        self.sizes.append(len(compound))
        selector = ((1 << len(compound)) - 1) << start
        return [
            plain | clause | selector ^ 1 << at
            for at, part in enumerate(compound, start)
            for clause in part
        ]


def _verdict(node: Node, factor: Factor, level: Want | None) -> bool | None:
    """Does a property on this level fit the schema? None if that depends on the value drawn."""
    if level is None:
        return True
    if isinstance(level, Exactly):
        return node.accepts(level.value)
    if "enum" in node.keywords:  # each value that a condition names has its own level
        return False
    own = factor.node.branches[level.index] if isinstance(level, Branch) else factor.node
    if node.keywords.keys() <= _SAYS_NOTHING and node.type in (None, own.type):
        return True
    return None
