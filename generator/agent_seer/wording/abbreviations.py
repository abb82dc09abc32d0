"""Writes out a name's abbreviation from its description: `fnum` is the "Flight number"."""

from agent_seer.wording.grammar import Grammar
from agent_seer.words import split_name

#: How many of a description's first words are searched, and how many one word may stand for.
_OPENING = 6
_MOST_WORDS = 3
#: A longer word that only begins another, as "count" does "country", is likely a word itself.
_LONGEST_CLIPPING = 3
_VOWELS = frozenset("aeiouy")


def written_out(words: list[str], description: str, grammar: Grammar) -> list[str]:
    if all(map(grammar.knows, words)) or (words[1:] and "".join(words) in description.lower()):
        return words
    opening = split_name(description[:80])[:_OPENING]
    described = grammar.roots(description[:200])
    return [
        longer
        for word in words
        for longer in (
            [word]
            if grammar.knows(word) or grammar.roots(word) <= described
            else _longer(word, opening)
        )
    ]


def _longer(word: str, opening: tuple[str, ...]) -> tuple[str, ...]:
    runs = (
        opening[start : start + count]
        for count in range(1 if len(word) <= _LONGEST_CLIPPING else 2, _MOST_WORDS + 1)
        for start in range(len(opening) - count + 1)
    )
    return next((run for run in runs if _abbreviates(word, run)), (word,))


def _abbreviates(word: str, run: tuple[str, ...]) -> bool:
    """Is the word the beginnings of these words, one after another, or the consonants of one?"""
    if not run:
        return not word
    if len(run) == 1 and _is_skeleton(word, run[0]):
        return True
    sizes = range(1, min(len(word), len(run[0])) + 1)
    return any(run[0].startswith(word[:n]) and _abbreviates(word[n:], run[1:]) for n in sizes)


def _is_skeleton(word: str, full: str) -> bool:
    """As `btm` is of "bottom"."""
    letters = iter(full)
    is_bare = len(word) > 2 and word[0] == full[0] and _VOWELS.isdisjoint(word)
    return is_bare and all(letter in letters for letter in word)
