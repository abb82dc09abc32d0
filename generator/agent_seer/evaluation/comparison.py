"""How the arguments that an agent sent differ from those that a scenario expects."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from agent_seer.evaluation.assignment import assign
from agent_seer.evaluation.matchers import MATCHERS, Context, same_scalar
from agent_seer.evaluation.values import parse_json
from agent_seer.jsondata import Json, JsonObject, child, starred
from agent_seer.schema import Node


class Difference(NamedTuple):
    kind: Literal["wrong", "dropped", "unasked"]
    at: str
    expected: Json = None
    actual: Json = None


@dataclass(frozen=True)
class Comparison:
    context: Context
    match: Mapping[str, str]
    #: The call sets fields, so that false or an empty value is not the same as none.
    is_update: bool = False
    #: For each value that comes from a result, the values that are right.
    taken: Mapping[str, Sequence[Json]] = field(default_factory=dict)

    def differences(self, expected: JsonObject, actual: JsonObject, node: Node) -> list[Difference]:
        return list(self._values(expected, actual, node, "", "exact"))

    def _values(
        self, expected: Json, actual: Json, node: Node | None, at: str, inherited: str
    ) -> Iterator[Difference]:
        if any(is_carried(value, actual) for value in self.taken.get(at, ())):
            return
        own = self._matcher(at)
        matcher = own or inherited
        if matcher == "any":
            return
        wanted, given = _opened(expected, actual, node, is_set=own == "set")
        if isinstance(wanted, dict) and isinstance(given, dict):
            yield from self._objects(wanted, given, node, at, matcher)
        elif isinstance(wanted, list) and isinstance(given, list) and len(wanted) == len(given):
            if matcher != "set":
                for index, (first, second) in enumerate(zip(wanted, given, strict=True)):
                    yield from self._values(
                        first, second, _below(node, "*"), f"{at}/{index}", matcher
                    )
            elif not self._is_same_set(wanted, given, _below(node, "*"), at):
                yield Difference("wrong", at, expected, actual)
        elif not self._is_same_scalar(wanted, given, node, matcher):
            yield Difference("wrong", at, expected, actual)

    def _matcher(self, at: str) -> str | None:
        return (self.match.get(at) or self.match.get(starred(at))) if self.match else None

    def _is_same_scalar(self, wanted: Json, given: Json, node: Node | None, matcher: str) -> bool:
        if same_scalar(wanted, given) or (node and node.is_untyped and is_carried(wanted, given)):
            return True
        return MATCHERS.get(matcher, MATCHERS["exact"])(
            wanted, given, self.context._replace(node=node)
        )

    def _is_same_set(
        self, wanted: list[Json], given: list[Json], node: Node | None, at: str
    ) -> bool:
        def is_same(index: int, item: Json) -> bool:
            return not any(self._values(wanted[index], item, node, f"{at}/{index}", "set"))

        if all(is_same(index, item) for index, item in enumerate(given)):
            return True
        options = {
            index: [place for place, item in enumerate(given) if is_same(index, item)]
            for index in range(len(wanted))
        }
        return len(assign(options)) == len(wanted)

    def _objects(
        self, wanted: JsonObject, given: JsonObject, node: Node | None, at: str, matcher: str
    ) -> Iterator[Difference]:
        if node and node.branches:
            node = node.branch_for(wanted)
        for key, value in wanted.items():
            below, pointer = _below(node, key), child(at, key)
            if key in given and (given[key] is not None or value is None):
                yield from self._values(value, given[key], below, pointer, matcher)
            elif not self._is_as_if_omitted(value, below):
                yield Difference("dropped", pointer, value)
        for key, value in given.items():
            if key in wanted or value is None:
                continue
            pointer = child(at, key)
            is_free = self._matcher(pointer) == "any"
            is_blank = value in ("", [], {}) and not self.is_update
            if not (is_free or is_blank or self._is_as_if_omitted(value, _below(node, key))):
                yield Difference("unasked", pointer, actual=value)

    def _is_as_if_omitted(self, value: Json, node: Node | None) -> bool:
        if node is None:
            return False
        if node.keywords.get("default") is not None:
            return is_same_json(node.keywords["default"], value)
        if isinstance(value, dict) and value:
            return all(self._is_as_if_omitted(v, node.below(key)) for key, v in value.items())
        if value is None:
            return "default" in node.keywords
        return value is False and not self.is_update


def _below(node: Node | None, key: str) -> Node | None:
    return node.below(key) if node else None


def _opened(expected: Json, actual: Json, node: Node | None, *, is_set: bool) -> tuple[Json, Json]:
    """Both values, with the JSON or the list that a string holds taken out of it."""
    if not isinstance(expected, str) and not isinstance(actual, str):
        return expected, actual
    pair = [
        parse_json(v) if isinstance(v, str) and v.lstrip()[:1] in "[{" else v
        for v in (expected, actual)
    ]
    if all(isinstance(value, dict | list) for value in pair):
        return pair[0], pair[1]
    separator = node.keywords.get("x-separator") if node else None
    if is_set or separator:
        return _items(expected, separator or ","), _items(actual, separator or ",")
    return expected, actual


def _items(value: Json, separator: str) -> Json:
    return [item.strip() for item in value.split(separator)] if isinstance(value, str) else value


def is_same_json(first: Json, second: Json) -> bool:
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(
            is_same_json(v, second[k]) for k, v in first.items()
        )
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(is_same_json, first, second))
    return same_scalar(first, second)


def is_carried(value: Json, argument: Json) -> bool:
    """Is the argument this value from a result, perhaps as a string or an array of one?"""
    value, argument = (
        v[0] if isinstance(v, list) and len(v) == 1 else v for v in (value, argument)
    )
    if isinstance(value, str) != isinstance(argument, str):
        text, other = (value, argument) if isinstance(value, str) else (argument, value)
        return isinstance(other, int | float) and same_scalar(other, parse_json(text))
    return is_same_json(value, argument)
