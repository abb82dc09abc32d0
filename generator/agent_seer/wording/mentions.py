"""Finds where an action phrase speaks of a parameter, so that its value can stand there."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from agent_seer.wording.grammar import Grammar

#: Letters that no phrase has. They stand in for a noun, so that one pattern serves for all nouns.
_FIRST_LETTER, _OTHER_LETTER = "\u01c2", "\u01c1"


class Mention(NamedTuple):
    """In "close an open parent issue", all but the verb; its noun is "open parent issue"."""

    start: int
    end: int
    noun: str
    #: Where its words begin, after any determiner.
    words_start: int = 0
    #: False where the words only qualify another noun, as "issue" does in "the issue comments".
    is_whole: bool = False
    is_plural: bool = False
    is_indefinite: bool = False
    is_definite: bool = False
    #: It is the verb's direct object; otherwise a preposition may stand before it.
    is_object: bool = False
    preposition: str = ""
    #: It belongs to something else: "the title of ...".
    is_possessed: bool = False
    #: A qualifier that makes it another record than the one given, such as "parent".
    relation: str = ""


@lru_cache(maxsize=256)
def _plain(phrase: str) -> tuple[str, dict[str, str]]:
    """With its pairs of words, since a name may write as one word what a phrase writes as two."""
    plain = re.sub("[-,:]", " ", phrase.lower())
    return plain, {a + b: f"{a} {b}" for a, b in pairwise(plain.split())}


class Mentions:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self.find = cache(self._find)
        self.all = cache(self._all)
        self._forms = cache(self._compile)
        self._pattern = re.compile(
            grammar.source("mention").replace("NOUN", f"{_FIRST_LETTER}{_OTHER_LETTER}*+"),
            re.IGNORECASE,
        )

    def _compile(self, noun: str) -> re.Pattern[str]:
        forms = dict.fromkeys((self._grammar.words.plural(noun), noun))
        alternatives = "|".join(re.escape(form).replace(r"\ ", "[ -]") for form in forms)
        whole = rf"(?<![\w-])(?:{alternatives})(?![\w-])"
        return re.compile(whole if self._grammar.joiner else alternatives, re.IGNORECASE)

    def _matches(self, phrase: str, noun: str) -> Iterator[re.Match[str]]:
        """Only their places hold for the phrase, and not their text."""
        masked = self._forms(noun).sub(
            lambda it: _FIRST_LETTER.ljust(len(it[0]), _OTHER_LETTER), phrase
        )
        return self._pattern.finditer(masked)

    def _find(self, phrase: str, nouns: tuple[str, ...], plural: bool | None) -> Mention | None:
        """The best mention of any of the nouns: a whole one, and then one of the right number."""
        plain, pairs = _plain(phrase)
        present = (it for noun in nouns if self._may_be_in(plain, it := pairs.get(noun, noun)))
        found = [
            self._mention(phrase, match)
            for noun in present
            for match in self._matches(phrase, noun)
            if match.start() or not self._grammar.verbs
        ]
        ranked = sorted(
            found,
            key=lambda it: (not it.is_whole, plural not in (None, it.is_plural), bool(it.relation)),
        )
        return next(iter(ranked), None)

    def _may_be_in(self, plain: str, noun: str) -> bool:
        """A cheap test that spares most nouns the compiling of their pattern."""
        forms = (noun.lower(), self._grammar.words.plural(noun).lower())
        if self._grammar.joiner:
            return any(f" {form} " in f"{plain} " for form in forms)
        return any(form in plain for form in forms)

    def _all(self, phrase: str) -> list[Mention]:
        """The noun phrases that have an article, whatever their noun."""
        matches = self._grammar.pattern("noun_phrase").finditer(phrase)
        return [self._mention(phrase, match) for match in matches]

    def _mention(self, phrase: str, match: re.Match[str]) -> Mention:
        grammar = self._grammar
        whole, noun = phrase[slice(*match.span())], phrase[slice(*match.span("noun"))]
        ending = grammar.pattern("mention_ends").match(phrase, match.end())
        if ending is None:
            return Mention(match.start("noun"), match.end("noun"), noun)
        before = phrase[: match.start()].split()
        written = (
            phrase[slice(*match.span("qualifiers"))] if "qualifiers" in match.re.groupindex else ""
        )
        qualifiers = [] if "or" in written.split() else written.split()
        kept = [w for w in qualifiers if w.islower() or w.lower() in grammar.glossary]
        kept = [w for w in kept if not grammar.pattern("vague").fullmatch(w)]
        noun = noun.lower() if noun.istitle() else noun
        prepositions = grammar.prepositions.intersection(before)
        return Mention(
            start=match.start(),
            end=ending.end(),
            noun=" ".join([*kept, grammar.words.singular(noun)]),
            words_start=match.start("noun") - len(written),
            is_whole=True,
            is_plural=grammar.words.is_plural(noun),
            is_indefinite=grammar.pattern("indefinite").match(whole) is not None,
            is_definite=grammar.pattern("definite").match(whole) is not None,
            is_object=bool(grammar.verbs)
            and (
                not prepositions
                or grammar.pattern("two_word_verbs").fullmatch(" ".join(before)) is not None
            ),
            preposition=before[-1] if before and before[-1] in grammar.prepositions else "",
            is_possessed=grammar.pattern("possessed").match(phrase, ending.end()) is not None,
            relation=next((word for word in qualifiers if word in grammar.relations), ""),
        )
