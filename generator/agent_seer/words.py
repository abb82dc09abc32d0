"""Splitting names into words, inflecting nouns, and telling a text's language."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json

#: Scripts that put no space between words.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(
    r"(?<![A-Z])[EO][A-Z][a-z]{2,}"  # OAuth, ETag
    r"|[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\da-zA-Z_]+"
)


@lru_cache(maxsize=65536)
def split_name(name: str) -> tuple[str, ...]:
    """The words of a name in lower case: `getPetIDs` and `get-pet_ids` give the same three."""
    return tuple(map(str.lower, _WORD.findall(name)))


class Words:
    """What the `nouns` and `languages` rules know."""

    def __init__(self, rules: Rules) -> None:
        nouns = rules.section("nouns")
        self._uncountable = frozenset(nouns["uncountable"])
        self._to_singular = _endings(nouns["singular"])
        self._to_plural = _endings(nouns["plural"])
        self._scripts: dict[str, re.Pattern[str]] = {
            language: re.compile(known["script"])
            for language, known in rules.section("languages").items()
            if "script" in known
        }
        self.singular = cache(self._singular)
        self.plural = cache(self._plural)
        self.stems = cache(self._stems)
        self.languages_in = cache(self._languages_in)

    def is_countable(self, noun: str) -> bool:
        return noun.rpartition(" ")[2].lower() not in self._uncountable

    def is_plural(self, noun: str) -> bool:
        return self.singular(noun) != noun

    def _stems(self, name: str) -> tuple[str, ...]:
        """The words of a name, each in the singular."""
        return tuple(map(self.singular, split_name(name)))

    def language_of(self, text: str) -> str:
        """The first language whose script outweighs the text's English words; otherwise English."""
        english = len(re.findall(r"[A-Za-z][A-Za-z\d_]+", text))
        for name, script in self._scripts.items():
            if sum(len(it[0]) for it in script.finditer(text)) > english:
                return name
        return "en"

    def _languages_in(self, text: str) -> tuple[str, ...]:
        """English is mixed into descriptions in every language."""
        return (*(name for name, script in self._scripts.items() if script.search(text)), "en")

    def _singular(self, noun: str) -> str:
        return self._inflect(noun, self._to_singular)

    def _plural(self, noun: str) -> str:
        return self._inflect(self.singular(noun), self._to_plural)

    def _inflect(self, noun: str, rules: list[tuple[re.Pattern[str], str]]) -> str:
        for ending, replacement in rules if self.is_countable(noun) else ():
            if ending.search(noun):
                return ending.sub(replacement, noun, count=1)
        return noun


def _endings(rules: Mapping[str, Json]) -> list[tuple[re.Pattern[str], str]]:
    """Later rules are tried first, so that a user's own win."""
    return [(re.compile(ending), replacement) for ending, replacement in rules.items()][::-1]


def with_article(words: list[str]) -> str:
    """With "a" or "an" to suit the word that now follows it."""
    if words[1:] and words[0] in ("a", "an"):
        is_vowel = re.match(r"[aeioAEIO]|u(?!s[ea]|ni)|[FHLMNRSX][A-Z]", words[1])
        return " ".join(["an" if is_vowel else "a", *words[1:]])
    return " ".join(words)
