"""Finds where an action phrase speaks of a parameter, so that its value can stand there."""

import re
from functools import cache
from typing import NamedTuple

from agent_seer.wording.grammar import Grammar


class Mention(NamedTuple):
    """In "close an existing parent issue", all but the verb; its noun is "parent issue"."""

    start: int
    end: int
    noun: str
    #: False where the words only qualify another noun, as "issue" does in "the issue comments".
    is_whole: bool
    #: The word before it and the word after it.
    before: str
    after: str


class Mentions:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self.find = cache(self._find)
        self._pattern = cache(self._compile)

    def _compile(self, noun: str) -> re.Pattern[str]:
        forms = dict.fromkeys((self._grammar.words.plural(noun), noun))
        alternatives = "|".join(re.escape(form).replace(r"\ ", "[ -]") for form in forms)
        return re.compile(
            self._grammar.source("mention").replace("NOUN", f"(?:{alternatives})"), re.I
        )

    def _find(self, phrase: str, nouns: tuple[str, ...]) -> Mention | None:
        """The first whole mention of any of the nouns, or else the first that only qualifies."""
        plain = phrase.lower().replace("-", " ")
        present = (noun for noun in nouns if noun[: max(len(noun) - 1, 1)].lower() in plain)
        found = [
            self._mention(phrase, match)
            for noun in present
            for match in self._pattern(noun).finditer(phrase)
            if match.start() or not self._grammar.verbs
        ]
        return next((it for it in found if it.is_whole), next(iter(found), None))

    def _mention(self, phrase: str, match: re.Match[str]) -> Mention:
        grammar = self._grammar
        ending = grammar.pattern("mention_ends").match(phrase, match.end())
        before = "".join(phrase[: match.start()].split()[-1:])
        if ending is None:
            return Mention(match.start("noun"), match.end("noun"), match["noun"], False, before, "")
        qualifiers = (match.groupdict().get("qualifiers") or "").rpartition(" or ")[2].split()
        kept = [w for w in qualifiers if w.islower() and not grammar.pattern("vague").fullmatch(w)]
        noun = " ".join([*kept, grammar.words.singular(match["noun"].lower())])
        after = "".join(phrase[ending.end() :].split()[:1])
        return Mention(match.start(), ending.end(), noun, True, before, after)
