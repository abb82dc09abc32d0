"""One language's `grammar` rules, compiled."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json
from agent_seer.words import Words, split_name

_NOTHING = "(?!)"


class _Rewrites:
    def __init__(self, rules: Iterable[tuple[str, str]], flags: int = 0) -> None:
        self._rules = [(re.compile(old, flags), new) for old, new in rules]

    def apply(self, text: str) -> str:
        for pattern, new in self._rules:
            text = pattern.sub(new, text)
        return text


class Grammar:
    """A language may leave out any rule. Tools' names are English whatever the language."""

    def __init__(self, rules: Rules, words: Words, language: str) -> None:
        self.language = language
        self.words = words
        self._rules: Mapping[str, Json] = rules.section("grammar").get(language, {})
        english = rules.section("grammar")["en"]
        self.name_verbs = frozenset(english["verbs"])
        self.name_prepositions = frozenset(english["prepositions"])
        self.relations = frozenset(english["relations"])
        self.prepositions = frozenset(self._rules.get("prepositions", ()))
        self._preposition = f"(?:(?:{'|'.join(sorted(self.prepositions)) or _NOTHING})(?!-))"
        self.abbreviations: Mapping[str, str] = english["abbreviations"]
        self._name_rewrites = _Rewrites(english["name_rewrites"].items())
        self.name_holders = re.compile("|".join(english["name_holders"]))
        zero_based = re.compile("|".join(english["zero_based"]), re.IGNORECASE)
        self.is_zero_based = cache(lambda text: zero_based.search(text) is not None)
        self.tool_noise = re.compile("|".join(english.get("tool_noise", ())))
        self.surest_verbs = frozenset(english.get("surest_verbs", ()))
        self.method_verbs: Mapping[str, str] = english.get("method_verbs", {})
        self.operators: Mapping[str, str] = english.get("operators", {})
        self.attributes = frozenset(english["attributes"])
        self.verbs = frozenset(self._rules.get("verbs", ()))
        self.glossary: Mapping[str, str] = self._rules.get("glossary", {})
        self.joiner: str = self._rules.get("joiner", " ")
        self.longest_phrase: int = self._rules.get("longest_phrase", 70)
        self._in_specs: Mapping[str, Json] = rules.section("spec_phrases")
        self.pattern = cache(self._compile)
        self.source = cache(self._source)
        self.table = cache(self._table)
        self.expanded = cache(self._expanded)
        self.roots = cache(self._roots)
        self._roots_of_word = cache(self._find_roots)
        self.translated = cache(self._translated)
        self.in_specs = cache(self._compile_in_specs)
        self._table_of_patterns = cache(self._compile_table)
        self.spec_says = cache(lambda name, text: self.in_specs(name).search(text) is not None)
        self.opens = cache(lambda name, text: self.pattern(name).match(text) is not None)
        self.finds = cache(lambda name, text: self.pattern(name).search(text) is not None)
        self.is_all = cache(lambda name, text: self.pattern(name).fullmatch(text) is not None)
        self.parts = cache(self._parts)
        self.rewritten = cache(self._rewritten)
        self._patterns = cache(
            lambda name: [re.compile(self._spelled_out(it)) for it in self.table(name).values()]
        )
        self.sort_by = cache(self._sort_by)
        self._links = re.compile(f" (?:{self.source('links')})(?= |$)")
        self.verb_pair = re.compile(rf"(\w+) (?:{self.source('conjunctions')}) (\w+)(?= )")
        self.aspects = self.roots(" ".join(self.table("aspects")))

    def tidied(self, phrase: str) -> str:
        """Mends a phrase after words have been taken out of it."""
        return self.rewritten(phrase, "tidying")

    def knows(self, word: str) -> bool:
        """Is it a word of the rules, or too short to be told from one?"""
        lists = (
            self.glossary,
            self.attributes,
            self.name_verbs,
            self.name_prepositions,
            self.relations,
        )
        return len(word) < 3 or not word.isalpha() or any(word in it for it in lists)

    def _table(self, name: str) -> Mapping[str, Json]:
        table: Mapping[str, Json] = self._rules.get(name, {})
        return table

    def link(self, purpose: str) -> str:
        """The small word that joins a value to a phrase, such as the "for" of a query."""
        return str(self.table("links_for").get(purpose, ""))

    def _parts(self, phrase: str) -> Sequence[str]:
        """A phrase's runs of words, with the link between each two: "add", "to", "a list"."""
        parts, start = [], 0
        for link in self._links.finditer(phrase):
            parts += [phrase[start : link.start()], link[0].strip()]
            start = link.end()
        return [*parts, phrase[start:]]

    def _source(self, name: str) -> str:
        """A rule that is a list of patterns, as one pattern's text."""
        return self._spelled_out("|".join(self._rules.get(name) or [_NOTHING]))

    def _spelled_out(self, pattern: str) -> str:
        return pattern.replace("PREPOSITION", self._preposition)

    def _compile(self, name: str) -> re.Pattern[str]:
        return re.compile(self.source(name), re.IGNORECASE)

    def _compile_in_specs(self, name: str) -> re.Pattern[str]:
        """A pattern for what specs say, in whatever language they say it."""
        return re.compile("|".join(self._in_specs[name]), re.IGNORECASE)

    def _compile_table(self, name: str) -> _Rewrites:
        table = self.table(name).items()
        return _Rewrites(((self._spelled_out(old), new) for old, new in table), re.IGNORECASE)

    def _rewritten(self, phrase: str, table: str = "rewrites", *, tidy: bool = True) -> str:
        phrase = self._table_of_patterns(table).apply(phrase)
        return " ".join(phrase.split()) if tidy else phrase

    def _sort_by(self, table: str, words: str) -> str:
        """The key of the first pattern in a table that fits all the words."""
        return next((key for key, _ in self.fitting(table, words)), "")

    def fitting(self, table: str, words: str) -> Iterator[tuple[str, re.Match[str]]]:
        """Each key of a table whose pattern fits all the words, with the match."""
        for place, pattern in enumerate(self._patterns(table)):
            if found := pattern.fullmatch(words):
                yield [*self.table(table)][place], found

    def _expanded(self, name: str) -> list[str]:
        """A name's words, with abbreviations written out."""
        words = " ".join(self.abbreviations.get(word, word) for word in split_name(name))
        return self._name_rewrites.apply(words).split()

    def _roots(self, text: str) -> frozenset[str]:
        """The words that carry a text's meaning, cut so that "archived" equals "archives"."""
        return frozenset().union(*map(self._roots_of_word, split_name(text)))

    def _find_roots(self, short: str) -> frozenset[str]:
        words = map(self.words.singular, self.abbreviations.get(short, short).split())
        return frozenset(
            self.pattern("endings").sub("", word)
            for word in words
            if not self.pattern("empty_words").fullmatch(word)
        )

    def _translated(self, english: str) -> str:
        """English words in this language, as far as its glossary knows them."""
        if english in self.glossary:
            return self.glossary[english]
        singular = self.words.singular
        # "SNS" is no plural.
        ones = ((word, singular(word) if word[3:] else word) for word in english.split())
        spoken = [self.glossary.get(word, self.glossary.get(one, word)) for word, one in ones]
        text = ""
        for word in filter(None, spoken):
            both_latin = text[-1:].isascii() and word[:1].isascii()
            text += (" " if both_latin else self.joiner) * bool(text) + word
        return text

    def imperative(self, text: str) -> str:
        """The text with its first word as a plain verb; nothing if that word is no verb."""
        if not self.verbs:
            return text
        if found := self.pattern("purposes").match(text):
            stem = found[found.lastindex or 0]
            verb = next((it for it in (stem, stem + "e", stem[:-1]) if it in self.verbs), "")
            return verb and verb + text[found.end() :]
        first, _, rest = text.partition(" ")
        word = first.lower()
        forms = (word, self.words.singular(word), word.removesuffix("s"), word.removesuffix("es"))
        verb = next((form for form in forms if form in self.verbs), "")
        takes_object = word.isalpha() and len(word) > 3 and self.pattern("after_verbs").match(rest)
        takes_object = takes_object or self.pattern("verb_shapes").fullmatch(word)
        if not verb and takes_object and not self.pattern("not_verbs").fullmatch(word):
            verb = forms[1]
        return f"{verb} {rest}".strip() if verb else ""
