"""What the `grading` rules know about words."""

import re
from functools import cache

from agent_seer.config.rules import Rules, load_rules
from agent_seer.jsondata import JsonObject
from agent_seer.words import Words


class Vocabulary:
    def __init__(self, rules: Rules, grading: JsonObject | None = None) -> None:
        section = grading or rules.section("grading")
        self.words = Words(rules)
        self.plain_name_words = frozenset(section.get("plain_name_words", ()))
        self.stop_words = frozenset(section.get("stop_words", ()))
        self._asking = [re.compile(known, re.IGNORECASE) for known in section.get("asking", ())]
        self._midnight = [re.compile(it, re.IGNORECASE) for it in section.get("midnight", ())]
        self._months: list[list[str]] = list(section.get("months", {}).values())

    def is_question(self, reply: str) -> bool:
        return any(pattern.search(reply) for pattern in self._asking)

    def says_midnight(self, text: str) -> bool:
        return any(pattern.search(text) for pattern in self._midnight)

    def names_of_month(self, month: int) -> list[str]:
        return [names[month - 1].casefold() for names in self._months]


@cache
def built_in_vocabulary() -> Vocabulary:
    return Vocabulary(load_rules())
