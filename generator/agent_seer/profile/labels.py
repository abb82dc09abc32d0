"""What a request calls a parameter, its choices and its record, and the part that it plays."""

import re
from collections.abc import Iterator

from agent_seer.config.rules import in_language
from agent_seer.jsondata import Json, canonical
from agent_seer.model.profile import Fact
from agent_seer.profile.lexicon import Lexicon, Stems, pattern_of
from agent_seer.profile.usage import Field
from agent_seer.schema import Node
from agent_seer.words import split_name

_LONGEST_LABEL = 12
_LONGEST_TITLE = 4


class Grammar:
    """One language's `grammar` rules."""

    def __init__(self, language: str, lexicon: Lexicon) -> None:
        self.language, self.lexicon = language, lexicon
        grammars = lexicon.rules.section("grammar")
        self.rules, self._english = grammars.get(language, {}), grammars["en"]
        self.patterns = {
            name: pattern_of(self.rules.get(name, ()))
            for name in ("clause_ends", "means", "fronted", "talk", "label_noise")
        }
        #: A script of its own, as Chinese has, is written without spaces.
        self.has_script = "script" in lexicon.rules.section("languages").get(language, {})
        roles = reversed(lexicon.rules.section("roles").items())
        self._roles = [(role, re.compile(it.get("names", ".*")), it) for role, it in roles]

    def is_own(self, text: str) -> bool:
        return self.lexicon.inflection.language_of(text) == self.language

    def spelled(self, words: Stems) -> str:
        """In English, with abbreviations written out."""
        short, spellings = self._english["abbreviations"], self._english["glossary"]
        return " ".join(spellings.get(it) or short.get(it, it) for it in words)

    def translated(self, words: Stems) -> str:
        """Nothing if the glossary lacks a word that would then stand out."""
        if self.language == "en":
            return self.spelled(words)
        glossary, singular = self.rules.get("glossary", {}), self.lexicon.inflection.singular
        own = [glossary.get(it) or glossary.get(singular(it)) for it in words]
        if self.has_script:
            return "".join(own) if all(own) else ""
        return " ".join(it or word for it, word in zip(own, words, strict=True))

    def said(self, words: Stems) -> str:
        return self.translated(words) or self.spelled(words)

    def label(self, field: Field, rule: Json, entity: str = "") -> Fact[str]:
        """`entity` is that of the record which it names, if any."""
        if ruled := in_language(rule, self.language):
            return Fact(ruled, "stated", "a rule")
        if self.has_script and self.is_own(field.description):
            opening = self.patterns["label_noise"].sub("", field.description.strip())
            clause = self.patterns["clause_ends"].split(self.lexicon.first_sentence(opening))[0]
            if 1 < len(clause) <= _LONGEST_LABEL and not self.patterns["talk"].search(clause):
                return Fact(clause, "inferred", "its description's first clause")
        words = split_name(field.name)
        words = (*entity.split(), *words) if words in (("id",), ("ids",)) else words
        words = words[1:] if words[1:] and words[0] == "is" else words
        if words[1:] and (bound := self._english["bounds"].get(words[-1])):
            words = (bound, *words[:-1])
        if not words or all(map(self.is_cryptic, words)):
            return Fact(self.said(words) or field.name, "guessed", "its name is no plain word")
        if not (self.translated(words) or entity):
            return Fact(
                self.said(words), "guessed", "no word is known for it in the task's language"
            )
        return Fact(self.said(words), "inferred", "its name")

    def is_cryptic(self, word: str) -> bool:
        known = (self._english[it] for it in ("abbreviations", "glossary", "short_words"))
        is_short = len(word) < 3
        return (
            word.isascii() and word.isalpha() and is_short and not any(word in it for it in known)
        )

    def role(self, field: Field, holds: str, action: str) -> Fact[str] | None:
        name = " ".join(split_name(field.name))
        for role, names, rule in self._roles:
            fits = holds in rule.get("holds", [holds]) and action in rule.get("in", [action])
            if fits and names.fullmatch(name):
                return Fact(role, "inferred", f"the role {role!r}", name)
        return None

    def choices(self, node: Node) -> dict[str, str]:
        """A code is said by its title, and `not_planned` as words."""
        said = dict(self._choices(node))
        every = {said.get(canonical(it), str(it)) for it in node.choices}
        return said if len(every) == len(node.choices) else {}

    def _choices(self, node: Node) -> Iterator[tuple[str, str]]:
        for choice in node.choices:
            title = node.title_of(choice)
            is_code = not re.search("[A-Za-z]{2}", str(choice)) or self.has_script
            is_short = len(title.split()) <= _LONGEST_TITLE and len(title) <= 30
            if title and is_code and is_short and self.is_own(title):
                is_name = title.isascii() and (title.isupper() or "_" in title)
                yield canonical(choice), " ".join(split_name(title)) if is_name else title
            elif isinstance(choice, str) and re.fullmatch(r"[a-z]+(_[a-z]+)+", choice):
                yield canonical(choice), choice if self.has_script else choice.replace("_", " ")
