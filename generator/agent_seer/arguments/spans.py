"""Parameters that are the two ends of a range: a start and an end, a minimum and a maximum."""

import re
from functools import cache

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json
from agent_seer.schema import Node
from agent_seer.words import split_name


class Spans:
    def __init__(self, rules: Rules) -> None:
        self._ends: dict[str, list[str]] = rules.section("spans")
        self._partners = cache(self._find_partners)

    def pairs(self, node: Node, names: list[str]) -> list[tuple[str, str]]:
        """Each (low, high) among the names: stated by `x-ordered`, or alike but for one word."""
        pairs = [(low, high) for low, high in node.keywords.get("x-ordered", ())]
        by_words = {split_name(name): name for name in names}
        for words, low in by_words.items():
            if partners := self._partners(words):
                pairs += ((low, by_words[it]) for it in partners if it in by_words)
        # One arrives at a hotel first, and at an airport last: a spec lists the start first.
        order = [*node.properties, *names]
        return [(a, b) for a, b in pairs if (b, a) not in pairs or order.index(a) < order.index(b)]

    def _find_partners(self, words: tuple[str, ...]) -> list[tuple[str, ...]]:
        found = [
            (*words[:index], *split_name(other), *words[index + 1 :])
            for index, word in enumerate(words)
            for other in self._ends.get(word, ())
        ]
        for low, others in self._ends.items() if len(words) == 1 else ():
            if len(rest := words[0].removeprefix(low)) < len(words[0]) and rest:  # fromdate
                found += ((other + rest,) for other in others if other)
        return found

    def within(self, value: Json, low: Json, high: Json) -> bool:
        return _precedes(low, value) and _precedes(value, high)

    def beyond(self, low: Json, high: Json) -> list[Json]:
        """Values that keep the order, for when no usual one does."""
        if isinstance(low, str) and re.fullmatch(r"\d{4}-\d\d", low):
            return [low]  # A range may be one month long.
        if isinstance(low, str) and low.isdecimal():
            return [str(int(low) * 2)]
        if isinstance(low, int | float):
            return [max(low * 2, low + 5), low + 1, low]
        return [high // 2, high - 1, high] if isinstance(high, int | float) else []


def _precedes(first: Json, second: Json) -> bool:
    """True also where the two have no order: only numbers, dates and times do."""
    if isinstance(first, int | float) and isinstance(second, int | float):
        return first < second
    if isinstance(first, str) and isinstance(second, str) and first[:1].isdigit():
        if all(it.replace(".", "", 1).isdecimal() for it in (first, second)):
            return float(first) < float(second)
        return first < second or not {"-", ":"} & set(first[2:5])
    return True
