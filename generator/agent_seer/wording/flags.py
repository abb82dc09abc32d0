"""Says what a boolean does: "include the archived ones", "make it private", "do a dry run"."""

from functools import cache
from typing import NamedTuple

from agent_seer.arguments.slot import Slot
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.terms import Term

_LONGEST = 64
_LONGEST_OVER_A_NAME = 40


class Flag(NamedTuple):
    #: Which phrase in phrases.yaml says it, and the words that go into that phrase.
    sort: str
    words: str
    #: The words for false, where "don't" won't do.
    opposite: str = ""


class Flags:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self.of = cache(self._of)
        self.beside = cache(self._beside)

    def _of(self, slot: Slot, term: Term, of_record: bool) -> Flag:
        """By a name that says it all, else by the description, else by what the name hints at.

        `of_record` says that the call makes, changes or picks records, which a flag may describe.
        """
        name = term.words
        if self._grammar.pattern("rights").search(term.holder) and name.split()[0] != "can":
            return Flag("right", self._grammar.translated(name.removeprefix("allow ")))
        trait = self._by_name("trait_flags", name)
        hinted = trait or self._by_name("terse_flags", name) or self._by_verb(name)
        described = self._by_description(slot.description, name)
        if described and hinted and " " in name and self._strays(described, name):
            described = None
        return (
            self._by_name("flags", name)
            or (trait if of_record else None)
            or described
            or hinted
            or Flag("option", term.label)
        )

    def as_feature(self, slot: Slot, term: Term) -> Flag | None:
        """A filter that is described by a bare noun asks for the records that have one."""
        grammar, description = self._grammar, slot.description.rstrip(". ")
        is_noun = grammar.is_all("features", description) and not grammar.imperative(description)
        return Flag("has", term.label) if is_noun else None

    def _beside(self, flag: Flag, phrase: str) -> Flag:
        """After "take a photo", "take a photo of the whole room" needs only its end."""
        grammar = self._grammar
        deed, *rest = grammar.parts(flag.words)
        things = (it.partition(" ")[2] for it in (deed, grammar.parts(phrase)[0]))
        own, theirs = (grammar.roots(it) - grammar.aspects for it in things)
        if flag.sort != "does" or not (rest and own and own == theirs):
            return flag
        end = flag.words.removeprefix(deed).strip()
        if rest[0] == grammar.link("part"):
            return Flag("part", end.partition(" ")[2])
        return flag

    def _strays(self, described: Flag, name: str) -> bool:
        """Is it long, or silent on what the name is about?"""
        roots = self._grammar.roots
        is_silent = roots(name.partition(" ")[2]).isdisjoint(roots(described.words))
        return bool(self._grammar.verbs) and (
            is_silent or len(described.words) > _LONGEST_OVER_A_NAME
        )

    def _by_name(self, table: str, name: str) -> Flag | None:
        for sort, found in self._grammar.fitting(table, name):
            words = found.groupdict().get("words") or name
            return Flag(sort, self._grammar.translated(words))
        return None

    def _by_verb(self, name: str) -> Flag | None:
        grammar = self._grammar
        words = grammar.rewritten(name, "flag_names")
        first, _, rest = words.partition(" ")
        if first in grammar.table("flag_verbs"):
            return Flag("does", grammar.translated(words) if rest else f"{first} it")
        return None

    def _by_description(self, description: str, name: str) -> Flag | None:
        grammar = self._grammar
        if grammar.words.language_of(description) != grammar.language:
            return None
        text = grammar.rewritten(" ".join(description[:300].split()), "flag_descriptions")
        own = grammar.roots(name)
        text = " ".join(
            it.lower() if it.istitle() and grammar.roots(it) & own else it for it in text.split()
        )
        if not text or len(text) > _LONGEST or grammar.pattern("unfit_for_flags").search(text):
            return None
        if limiting := grammar.pattern("flag_limits").fullmatch(text):
            return Flag("only", limiting["words"])
        if statement := grammar.pattern("flag_statements").fullmatch(text):
            subject, verb, rest = statement.group("subject", "verb", "rest")
            # A capital within a sentence shows a name.
            if not (subject.istitle() and " " not in subject and f" {subject} " in description):
                subject = subject[0].lower() + subject[1:] if subject[1:].islower() else subject
                subject = grammar.rewritten(subject, "flag_subjects")
            forms = grammar.table("flag_modals").get(verb.lower(), (verb, f"{verb} not"))
            return Flag("states", *(f"{subject} {form} {rest}" for form in forms))
        if not grammar.verbs:
            return Flag("does", text) if grammar.pattern("whether").match(description) else None
        first, _, rest = text.partition(" ")
        word, verbs = first.lower(), grammar.table("flag_verbs")
        forms = (word, word.removesuffix("s"), word.removesuffix("es"))
        verb = next((it for it in forms if it in verbs or it in grammar.verbs), "")
        if not (verb and rest):
            return None
        is_terse = rest.count(" ") < 2
        return Flag(
            "does",
            grammar.rewritten(f"{verb} {rest}", "flag_names") if is_terse else f"{verb} {rest}",
        )
