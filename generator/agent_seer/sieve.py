"""Spares the compiling and the running of patterns that a text can't match.

Rules hold many hundreds of patterns, and most need a word that few texts have.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache

_TOKEN = re.compile(
    r"""(?P<text>(?:[^\\\[(){|^$.*+?](?![*+?{]))+)
    |(?P<open>\((?:\?(?:[-aisum]*:|P<\w+>|<?[=!]|>)|(?!\?)))
    |(?P<times>(?:[*+?]|\{\d*,?\d*\})[?+]?)
    |(?P<unknown>\(|\\N)
    |\[\^?\]?(?:\\.|[^\]\\])*\]|\\(?:x..|u.{4}|U.{8}|\d+|.)|.""",
    re.VERBOSE | re.DOTALL,
)
_ANY_TEXT: tuple[str, ...] = ("",)


class Sieve:
    """Patterns by their index. Each is compiled when a text first has a word that it needs.

    `re.VERBOSE` can't be among the flags.
    """

    def __init__(self, sources: Iterable[str], flags: int = 0) -> None:
        patterns = list(sources)
        self.pattern = cache(lambda index: re.compile(patterns[index], flags))
        self._needing: dict[str, list[int]] = {}
        for index, pattern in enumerate(patterns):
            for word in needed_words(pattern):
                self._needing.setdefault(word, []).append(index)

    def passed(self, text: str) -> list[int]:
        """The indexes, in order, of the patterns that may match somewhere in the text."""
        lower = _folded(text)
        words = [word for word in self._needing if word in lower]
        return sorted({index for word in words for index in self._needing[word]}) if words else []

    def patterns_for(self, text: str) -> list[re.Pattern[str]]:
        return [*map(self.pattern, self.passed(text))]


class Rewrites:
    """Patterns with their replacements. Each works on what those before it have made."""

    def __init__(self, rules: Iterable[tuple[str, str]], flags: int = 0) -> None:
        self._rules = list(rules)
        self._sieve = Sieve((old for old, _ in self._rules), flags)

    def apply(self, text: str, first: int = 0) -> str:
        for index in self._sieve.passed(text):
            if index >= first and (pattern := self._sieve.pattern(index)).search(text):
                # The new text may have words that the old one lacked.
                return self.apply(pattern.sub(self._rules[index][1], text), index + 1)
        return text


def may_match(pattern: str, text: str) -> bool:
    """False only if the pattern matches nowhere in the text, even with case ignored."""
    return any(map(_folded(text).__contains__, needed_words(pattern)))


def _folded(text: str) -> str:
    """Where case is ignored, `re` takes these letters for ASCII ones, and `lower` doesn't."""
    if not text.isascii():
        text = text.replace("İ", "i").replace("ı", "i").replace("ſ", "s")
    return text.lower()


@cache
def needed_words(pattern: str) -> tuple[str, ...]:
    """In lower case, pieces of text of which any that the pattern matches has at least one."""
    try:
        return _of_group(_TOKEN.finditer(pattern))
    except (ValueError, RecursionError):
        return _ANY_TEXT


def _of_group(tokens: Iterator[re.Match[str]]) -> tuple[str, ...]:
    """Reads up to the group's end. Each alternative gives the words of its most telling part."""
    alternatives = [[_ANY_TEXT]]
    for token in tokens:
        kind, text, parts = token.lastgroup, token[0], alternatives[-1]
        if kind == "text":
            parts.append((text.lower(),) if text.isascii() or _is_caseless(text) else _ANY_TEXT)
        elif kind == "open":
            inner = _of_group(tokens)
            parts.append(_ANY_TEXT if text.endswith("!") else inner)
        elif kind == "times":
            parts[-1] = parts[-1] if text.startswith(("+", "{1")) else _ANY_TEXT
        elif kind == "unknown":
            raise ValueError(text)
        elif text == ")":
            break
        elif text == "|":
            alternatives.append([_ANY_TEXT])
        else:
            parts.append(_ANY_TEXT)
    words = {word: None for parts in alternatives for word in max(parts, key=_rarity)}
    return _ANY_TEXT if "" in words else tuple(words)


def _is_caseless(text: str) -> bool:
    return text.lower() == text.upper()


def _rarity(words: tuple[str, ...]) -> float:
    return min(map(len, words)) - len(words) / 8 if words[0] else -1000
