"""Parameters that are the two ends of a range: a start and an end, a minimum and a maximum."""

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json
from agent_seer.schema import Node
from agent_seer.words import split_name


class Spans:
    def __init__(self, rules: Rules) -> None:
        self._ends: dict[str, list[str]] = rules.section("spans")

    def pairs(self, node: Node, names: list[str]) -> list[tuple[str, str]]:
        """Each (low, high) among the names: stated by `x-ordered`, or alike but for one word."""
        pairs = [(low, high) for low, high in node.keywords.get("x-ordered", ())]
        by_words = {split_name(name): name for name in names}
        for words, low in by_words.items():
            for index, word in enumerate(words):
                for other in self._ends.get(word, ()):
                    partner = (*words[:index], *split_name(other), *words[index + 1 :])
                    if partner in by_words:
                        pairs.append((low, by_words[partner]))
        return pairs

    def within(self, value: Json, low: Json, high: Json) -> bool:
        return _precedes(low, value) and _precedes(value, high)

    def beyond(self, low: Json, high: Json) -> list[Json]:
        """Numbers that keep the order, for when no usual one does."""
        if isinstance(low, int | float):
            return [max(low * 2, low + 5), low + 1, low]
        return [high // 2, high - 1, high] if isinstance(high, int | float) else []


def _precedes(first: Json, second: Json) -> bool:
    """True also where the two have no order: only numbers, dates and times do."""
    if isinstance(first, int | float) and isinstance(second, int | float):
        return first < second
    if isinstance(first, str) and isinstance(second, str) and first[:2].isdigit():
        return first < second or not {"-", ":"} & set(first[2:5])
    return True
