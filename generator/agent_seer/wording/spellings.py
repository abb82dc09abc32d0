"""Gives a phrase's words the capitals that the spec's own sentences give them."""

import re
from collections.abc import Iterable

from agent_seer.model.tool import Tool
from agent_seer.wording.grammar import Grammar

_OPENING = 200
#: Only after a word in lower case: a sentence's or a headline's capitals tell nothing.
_IN_A_SENTENCE = re.compile(r"(?<=[a-z] )\(?([A-Za-z]{3,})(?=[ .,)]|$)")


class Spellings:
    def __init__(self, tools: Iterable[Tool], grammar: Grammar) -> None:
        # Another language's glossary has capitals of its own.
        texts = " \n".join(tool.description[:_OPENING] for tool in tools) if grammar.verbs else ""
        seen = set(_IN_A_SENTENCE.findall(texts))
        self._singular = grammar.words.singular
        self._plain = {self._singular(word) for word in seen if word.islower()}
        self._odd: dict[str, str] = {
            word.lower(): word
            for word in sorted(seen)
            if not (word.islower() or word.istitle() or word.lower() in grammar.name_verbs)
        }

    def mended(self, phrase: str) -> str:
        """As in "LDAP" for "ldap", and "competitor" for "Competitor"."""
        return " ".join(map(self._spelled, phrase.split(" ")))

    def _spelled(self, word: str) -> str:
        if self._singular(word.lower()) in self._plain:
            return word.lower() if word.istitle() else word
        return self._odd.get(word, word)
