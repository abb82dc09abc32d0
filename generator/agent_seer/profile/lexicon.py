"""The words that the rules know, and texts as such words."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import TypeAlias, TypeVar

from agent_seer.config.rules import Rules
from agent_seer.model.behaviour import Action
from agent_seer.model.tool import Tool
from agent_seer.words import Words, split_name

Stems: TypeAlias = tuple[str, ...]
_T = TypeVar("_T")

_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)[.!?](?:\s+|$)|[。；\n]\s*")
_LINK = re.compile(
    r"\[([^\[\]]*)\]\([^()\s]*\)|\*\*|</?(?:p|b|i|em|strong|code|span|a)(?: [^<>]*)?>|&nbsp;"
)
#: No rule reads further into a description, so a long one costs no more.
_READ = 2000


def pattern_of(sources: Iterable[str]) -> re.Pattern[str]:
    """With ASCII word boundaries, since a word in Chinese text has no spaces around it."""
    return re.compile("|".join(f"(?:{it})" for it in sources) or "(?!)", re.I | re.ASCII)


@lru_cache(maxsize=256)
def plain(description: str) -> str:
    """Without its markup."""
    return _LINK.sub(
        lambda it: it[1] or "", re.sub(r"<br\s*/?>", "\n", description[:_READ])
    ).strip()


def sentences(description: str) -> list[str]:
    return [it for it in map(str.strip, _SENTENCE_END.split(plain(description))) if it]


def code_names(description: str) -> list[str]:
    """The words that are written as code is, and so could name a tool or a parameter."""
    return re.findall(r"[A-Za-z]\w*(?:[_.-]\w+|[a-z][A-Z]\w*)+", description[:1000], re.ASCII)


class Lexicon:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.inflection = Words(rules)
        verbs, known = rules.section("verbs"), rules.section("entities")
        self.verbs: dict[str, Action] = _by_word(verbs["actions"])
        self.noun_verbs: dict[str, Action] = _by_word(verbs["also_nouns"])
        self.attributes: dict[str, str] = _by_word(known["attributes"])
        self._lists = {
            name: frozenset(words)
            for name, words in (*verbs.items(), *known.items())
            if isinstance(words, list) and name != "alike"
        }
        cues = {name: [it] for name, it in known["patterns"].items()}
        self.cues = {n: pattern_of(it) for n, it in (cues | rules.section("spec_phrases")).items()}
        self._preambles = [re.compile(it, re.I) for it in rules.section("spec_phrases")["preamble"]]
        self._noise = pattern_of(rules.section("grammar")["en"]["tool_noise"])
        self._translate = _replacer({k: f" {v} " for k, v in known["terms"].items()}, "{}")
        self._join_verbs = _replacer(verbs["phrases"], r"\b(?:{})\b")
        self._standardise = _replacer(known["synonyms"], r"\b(?:{})\b")
        self.written = cache(self._written)
        self.nouns = cache(self._nouns)
        self.opening = cache(self._opening)
        self.says = cache(self._says)

    def __getitem__(self, name: str) -> frozenset[str]:
        """One of the lists of words in the `verbs` and `entities` rules."""
        return self._lists[name]

    def _says(self, cue: str, text: str) -> str:
        """The words of a text that match one of `spec_phrases`, or of `entities.patterns`."""
        found = self.cues[cue].search(text)
        return found[0] if found else ""

    def _written(self, text: str) -> Stems:
        """The words of a name or sentence, in English, as they are inflected there."""
        text = text if text.isascii() else self._translate(text)
        return tuple(self._join_verbs(" ".join(split_name(text))).split())

    def _nouns(self, text: str) -> Stems:
        """The words in the singular, each under its usual name."""
        singular = " ".join(map(self.inflection.singular, self.written(text)))
        return tuple(self._standardise(singular).split())

    def name_of(self, tool: Tool) -> Stems:
        """The words of a tool's name, without those that only tell how it was built."""
        words = self.written(tool.chosen_name)
        kept = tuple(self._noise.sub("", " ".join(words)).split())
        return kept if kept[1:] or not self.is_verb("".join(kept)) else words

    def _opening(self, description: str) -> tuple[str, ...]:
        """The first two sentences that say something of a tool itself. The first may be a title."""
        text = plain(description)
        for preamble in self._preambles:
            text = preamble.sub("", text, count=1)
        return tuple(sentences(text)[:2])

    def first_sentence(self, description: str) -> str:
        return "".join(self.opening(description)[:1])

    def is_verb(self, word: str) -> bool:
        return word in self.verbs or word in self.noun_verbs

    def is_many(self, written: Stems) -> bool:
        """Do the words end in a plural of records?"""
        last = self.inflection.singular(written[-1]) if written else ""
        is_plural = bool(last) and last != written[-1] and last not in self["masses"]
        return is_plural or last in self["collections"]

    def bare(self, words: Stems) -> Stems:
        """A noun phrase without its qualifiers, or a closing word such as "details"."""
        while words and (words[-1] in self["wholes"] or words[-1] in self["collections"]):
            words = words[:-1]
        while words and words[0] in self["qualifiers"]:
            words = words[1:]
        return words

    def before_preposition(self, words: Stems) -> Stems:
        ends = (i for i, word in enumerate(words) if word in self["prepositions"])
        return words[: next(ends, len(words))]

    def keyed(self, name: str) -> tuple[Stems, str]:
        """A parameter's name as a noun and an attribute: `parentIssueIds` is an issue's id."""
        words = self.nouns(name)
        if "or" in words[1:-1] and words[words.index("or") - 1] in self.attributes:
            words = words[: words.index("or")]  # An id or a name is an id.
        attribute = self.attributes.get(words[-1], "") if words else ""
        noun = words[:-1] if attribute else words
        while noun and noun[0] in self["qualifiers"]:
            noun = noun[1:]
        return noun, attribute

    def wraps(self, name: str) -> bool:
        """Is a field of this name only a wrapper, such as `items`?"""
        return self["wrappers"].issuperset(self.nouns(name))


def _by_word(groups: Mapping[_T, Sequence[str]]) -> dict[str, _T]:
    return {word: group for group, words in groups.items() for word in words}


def _replacer(table: Mapping[str, str], frame: str) -> Callable[[str], str]:
    longest_first = sorted(table, key=lambda old: (-len(old), old))
    pattern = re.compile(frame.format("|".join(map(re.escape, longest_first)) or "(?!)"))
    return lambda text: pattern.sub(lambda found: table[found[0]], text)
