"""Gives a phrase's words the capitals that the spec's own sentences give them."""

import re
from collections import Counter
from collections.abc import Sequence

from agent_seer.model.tool import Tool
from agent_seer.wording.grammar import Grammar
from agent_seer.words import split_name

_OPENING = 200
#: Only after a word in lower case: a sentence's or a headline's capitals tell nothing.
_IN_A_SENTENCE = re.compile(r"(?<=[a-z] )\(?([A-Za-z]{3,})(?=[ .,)]|$)")
#: How often a word must be seen to pass for a product's name.
_OFTEN = 3


class Spellings:
    def __init__(self, tools: Sequence[Tool], grammar: Grammar) -> None:
        # Another language's glossary has capitals of its own.
        texts = [tool.description[:_OPENING] for tool in tools if grammar.verbs]
        seen = Counter(_IN_A_SENTENCE.findall(" \n".join(texts)))
        self._singular = singular = grammar.words.singular
        self._plain = {singular(word) for word in seen if word.islower()}
        nouns = {(tool.behaviour.entity or "").rpartition(" ")[2] for tool in tools}
        nouns.update(word for tool in tools for word in split_name(tool.chosen_name)[-1:])
        nouns.update(word for tool in tools if tool.operation for word in split_name(tool.title))
        nouns = {*map(singular, nouns), *grammar.name_verbs}
        self._odd: dict[str, str] = {}
        self._split: dict[str, str] = {}
        for word in sorted(it for it in seen if not it.islower()):
            parts, is_often = split_name(word), seen[word] >= _OFTEN
            is_product = is_often and singular(parts[-1]) not in nouns
            if is_product or not (word.istitle() or word.lower() in grammar.name_verbs):
                self._odd[word.lower()] = word
            if is_often and parts[1:] and self._plain.isdisjoint(map(singular, parts[-1:])):
                self._split[" ".join(parts)] = word

    def mended(self, phrase: str) -> str:
        """As in "LDAP" for "ldap", "competitor" for "Competitor" and "PayPoint" for "pay point"."""
        for parts, word in self._split.items():
            phrase = f"{phrase} ".replace(f" {parts} ", f" {word} ").rstrip()
        return " ".join(map(self._spelled, phrase.split(" ")))

    def initials(self, words: str) -> str:
        """The same for a parameter's words, of which only initials change."""
        pairs = ((word, self._spelled(word)) for word in words.split(" "))
        return " ".join(spelled if spelled.isupper() else word for word, spelled in pairs)

    def _spelled(self, word: str) -> str:
        if self._singular(word.lower()) in self._plain:
            return word.lower() if word.istitle() else word
        return self._odd.get(word, word)
