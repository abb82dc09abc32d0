"""The fields that a description says a result has: "..., including name, price and stock"."""

import re
from collections.abc import Callable, Iterator

from agent_seer.profile.lexicon import Lexicon, plain, sentences
from agent_seer.words import split_name

_MOST_WORDS, _MOST_CHARACTERS = 3, 6
_RETURNS = re.compile(r"^[ \t#*]*(?:returns?|返回值?)[*:： \t]*\n((?:[ \t*•-].*\n?)+)", re.I | re.M)
_ARGUMENTS = re.compile(r"^\s*(?:args|arguments|parameters|examples?|参数)\s*[:：]", re.I | re.M)
#: A name in capitals is that of a type.
_ENTRY = re.compile(r"""^\W*([^\WA-Z]\w*)["'`*]*( ?[(（][^()\n]*[)）])? ?[:：](.*)""", re.M)
_BETWEEN = re.compile(r",? (?:and/or|and|or) |, ?|[、，/]|以?及|和|与")
_AFTER = re.compile(
    r"\s(?:of|for|from|in|to|by|that|which|if|when|as|about|with)\s|[(（)）:：]|等|\betc\b"
)
_FILLERS = frozenset(("its", "their", "every", "each", "more", "other"))


def described_fields(
    description: str, lexicon: Lexicon, is_known: Callable[[str], object]
) -> Iterator[tuple[str, str]]:
    """Each with its own words: from the entries under "Returns:", or else from lists of nouns."""
    text = plain(description)
    section = found[1] if (found := _RETURNS.search(text)) else ""
    if (entries := _ENTRY.findall(section))[1:]:
        yield from ((name, f"{type} {words}".strip()) for name, type, words in entries)
        return
    for sentence in sentences(f"{_ARGUMENTS.split(text)[0]}\n{section}"):
        sure, unsure = (
            [
                [*_names(sentence[it.end() :], lexicon)]
                for it in lexicon.cues[cue].finditer(sentence)
            ]
            for cue in ("gives", "may_give")
        )
        lists = (it for it in (*sure, *(it for it in unsure if any(map(is_known, it)))) if it[1:])
        yield from ((name, "") for name in next(lists, ()))


def _names(text: str, lexicon: Lexicon) -> Iterator[str]:
    text = lexicon.cues["gives"].split(_AFTER.split(text.strip())[0])[-1]
    for item in _BETWEEN.split(text.strip()):
        words = lexicon.bare(tuple(it for it in split_name(item) if it not in _FILLERS))
        is_short = item.isascii() or len("".join(words)) <= _MOST_CHARACTERS
        if 0 < len(words) <= _MOST_WORDS and is_short and words[0] not in lexicon.verbs:
            yield "_".join(words)
