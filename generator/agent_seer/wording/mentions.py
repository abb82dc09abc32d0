"""Finds where an action phrase speaks of a parameter, so that its value can stand there."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from agent_seer.wording.grammar import Grammar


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


class Mentions:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self.find = cache(self._find)
        self.all = cache(self._all)
        self._pattern = cache(self._compile)

    def _compile(self, noun: str) -> re.Pattern[str]:
        forms = dict.fromkeys((self._grammar.words.plural(noun), noun))
        alternatives = "|".join(re.escape(form).replace(r"\ ", "[ -]") for form in forms)
        pattern = self._grammar.source("mention").replace("NOUN", f"(?:{alternatives})")
        return re.compile(pattern, re.IGNORECASE)

    def _find(self, phrase: str, nouns: tuple[str, ...], plural: bool | None) -> Mention | None:
        """The best mention of any of the nouns: a whole one, and then one of the right number."""
        plain = re.sub("[-,:]", " ", phrase.lower())
        # A name may write as one word what the phrase writes as two.
        pairs = {a + b: f"{a} {b}" for a, b in pairwise(plain.split())}
        present = (it for noun in nouns if self._may_be_in(plain, it := pairs.get(noun, noun)))
        found = [
            self._mention(phrase, match)
            for noun in present
            for match in self._pattern(noun).finditer(phrase)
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
        ending = grammar.pattern("mention_ends").match(phrase, match.end())
        if ending is None:
            return Mention(match.start("noun"), match.end("noun"), match["noun"])
        before = phrase[: match.start()].split()
        written = match.groupdict().get("qualifiers") or ""
        qualifiers = [] if "or" in written.split() else written.split()
        kept = [w for w in qualifiers if w.islower() or w.lower() in grammar.glossary]
        kept = [w for w in kept if not grammar.pattern("vague").fullmatch(w)]
        noun = match["noun"].lower() if match["noun"].istitle() else match["noun"]
        prepositions = grammar.prepositions.intersection(before)
        return Mention(
            start=match.start(),
            end=ending.end(),
            noun=" ".join([*kept, grammar.words.singular(noun)]),
            words_start=match.start("noun") - len(written),
            is_whole=True,
            is_plural=grammar.words.is_plural(noun),
            is_indefinite=grammar.pattern("indefinite").match(match.group()) is not None,
            is_definite=grammar.pattern("definite").match(match.group()) is not None,
            is_object=bool(grammar.verbs)
            and (
                not prepositions
                or grammar.pattern("two_word_verbs").fullmatch(" ".join(before)) is not None
            ),
            preposition=before[-1] if before and before[-1] in grammar.prepositions else "",
            is_possessed=grammar.pattern("possessed").match(phrase, ending.end()) is not None,
            relation=next((word for word in qualifiers if word in grammar.relations), ""),
        )
