"""The `prose` rules, compiled when they are first needed."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from agent_seer.config.rules import Rules
from agent_seer.words import Words

#: ASCII word boundaries, since a name in Chinese text has no spaces around it.
_FLAGS = re.IGNORECASE | re.ASCII
_TERM = re.compile(r"\{([a-z_]+)\}")
_NOISE = re.compile(r"\*\*|\\(?=\.)|(?<=\])\([^()\s]*\)")
_BREAK = re.compile(r"<br\s*/?>")
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)(?<!\n\d\.)(?<!\n \d\.)\s+"
    r"|(?<=[。！？])|\n\s*(?=[-*•]\s|\d+\.\s|\n)"
)
QUOTES = "'\"`“”‘’「」"


class Patterns:
    def __init__(self, rules: Rules) -> None:
        self.rules: dict[str, Any] = rules.section("prose")
        self.words = Words(rules)
        self.compiled = cache(self._compile)
        self.sentences = cache(self._sentences)
        self.matches = cache(self._matches)
        self._of_kind = cache(self._patterns_of_kind)
        formats = (rf"(?<![a-z_-])(?:{it})(?![a-z_])" for it in self.rules["formats"])
        self.formats = dict(
            zip(map(self._compile, formats), self.rules["formats"].values(), strict=True)
        )

    def says(self, kind: str, text: str) -> bool:
        return bool(self.matches(kind, text))

    def named(self, key: str) -> re.Pattern[str]:
        """One of the patterns that all languages share."""
        return self.compiled(self.rules[key])

    def whole(self, kind: str, text: str) -> Iterator[re.Match[str]]:
        """Matches in a text that is not cut into sentences."""
        for pattern in self._of_kind(kind, self.words.languages_in(text)):
            yield from pattern.finditer(text)

    def _matches(self, kind: str, text: str) -> tuple[re.Match[str], ...]:
        """Each match in each sentence; `match.string` is the sentence."""
        patterns = self._of_kind(kind, self.words.languages_in(text))
        return tuple(
            found
            for sentence in self.sentences(text)
            for pattern in patterns
            for found in pattern.finditer(sentence)
        )

    def _patterns_of_kind(self, kind: str, languages: tuple[str, ...]) -> list[re.Pattern[str]]:
        known = self.rules["languages"]
        sources = (source for it in languages for source in known.get(it, {}).get(kind, ()))
        return [*map(self._compile, sources)]

    def _compile(self, pattern: str) -> re.Pattern[str]:
        return re.compile(self._spelled_out(pattern), _FLAGS)

    def _spelled_out(self, pattern: str) -> str:
        terms = self.rules["terms"]
        for _ in terms:  # terms use terms; one that uses itself must still end
            pattern, count = _TERM.subn(lambda found: terms.get(found[1], found[0]), pattern)
            if not count:
                break
        return pattern

    def _sentences(self, text: str) -> tuple[str, ...]:
        pieces = (" ".join(piece.split()) for piece in _SENTENCE_END.split(cleaned(text)))
        return tuple(piece.lstrip("-*• ") for piece in pieces if piece)


def cleaned(text: str) -> str:
    """The text without its markup."""
    return _BREAK.sub("\n", _NOISE.sub("", text))


def unquoted(text: str) -> str:
    return text.strip().strip(QUOTES)
