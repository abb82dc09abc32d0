"""The phrases that a tool's description and title offer."""

import re
from collections import Counter
from collections.abc import Sequence

from agent_seer.model.tool import Tool
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.names import Name, namespaces
from agent_seer.wording.sentences import LONGEST_DESCRIPTION, Sentences
from agent_seer.words import split_name

_SHARED_BY = 4
_BRAND = re.compile(r" ([A-Z][a-z]\w+)(?= [a-z]{3,})")
_LONG_BRAND = re.compile(
    r" ([A-Z][a-z]\w+) [A-Z][a-z]\w+(?= (?!in |to |for |with |from |and )[a-z]{3,})"
)
_CLASS = re.compile("(?:[A-Z][a-z]+)+(?<!.Script)")
_SLASHED = re.compile(r"(?<![\w/.])([A-Za-z][a-z]{2,})/([A-Za-z][a-z]{2,})(?=[ .]|$)")


class Descriptions:
    def __init__(self, tools: Sequence[Tool], grammar: Grammar, sentences: Sentences) -> None:
        self._grammar = grammar
        # Only before another noun: "list the acme channels", but "open the browser".
        words = "|".join(map(re.escape, sorted(namespaces(tools, grammar)))) or "(?!)"
        links = "|".join(sorted(grammar.prepositions)) or "(?!)"
        self._namespace = re.compile(rf" (?:{words})(?= (?!(?:{links}|and|or) )[a-z]{{3}})")
        self._sentences = sentences
        best = (
            sentences.command(it.description[:LONGEST_DESCRIPTION], it.behaviour.action, False)
            for it in tools
        )
        counts = Counter(
            word
            for phrase in best
            for word in {*_BRAND.findall(phrase), *_LONG_BRAND.findall(phrase)}
        )
        #: A product's name, which its own users don't keep saying.
        self.brands = frozenset(word for word, count in counts.items() if count >= _SHARED_BY)

    def phrases(self, tool: Tool, name: Name, *, whole: bool = False) -> dict[str, int]:
        """Each with its rank: the description, the title, what follows it, the title as a noun."""
        grammar = self._grammar
        description = tool.description[:LONGEST_DESCRIPTION].removeprefix(f"{tool.name} ")
        after_title = description.removeprefix(tool.title).lstrip(". \n")
        texts = [description, tool.title, after_title]
        # A description that lists what a choice can do would, once cut, name only the first.
        lists = any(map(grammar.in_specs("chooses_action").fullmatch, tool.inputs.required))
        found: dict[str, int] = {}
        for text in [tool.title] if lists and not tool.modes else dict.fromkeys(texts):
            chosen = self._with_choices_made(text, tool, name)
            if phrase := self._sentences.command(chosen, tool.behaviour.action, whole):
                found.setdefault(self._unbranded(phrase, tool, name), texts.index(text))
        if heading := self._heading(tool, whole):
            found.setdefault(self._unbranded(heading, tool, name), len(texts))
        return found

    def _heading(self, tool: Tool, whole: bool) -> str:
        """The title of a read may only name what it gives: "Seat maps"."""
        command, action = self._sentences.command, tool.behaviour.action
        if action not in ("get", "list") or command(tool.title, action, True):
            return ""
        is_heading = self._grammar.pattern("headings").fullmatch(tool.title)
        heading = " ".join(it.lower() if it.istitle() else it for it in tool.title.split())
        return command(f"{action} {heading}", action, whole) if is_heading else ""

    def _unbranded(self, phrase: str, tool: Tool, name: Name) -> str:
        """Drop the product's name. The capital of "Finds Pets" doesn't make one."""
        grammar, written = self._grammar, phrase
        entities = (it.entity for it in tool.behaviour.identifiers.values())
        nouns = {
            stem for it in (*entities, *tool.inputs.properties) for stem in grammar.words.stems(it)
        }
        nouns -= {brand.lower() for brand in self.brands}
        nouns.update((tool.behaviour.entity or "").split())
        phrase = _LONG_BRAND.sub(lambda it: "" if it[1] in self.brands else it[0], phrase)
        phrase = self._namespace.sub("", phrase)
        phrase = " ".join(
            " ".join(split_name(word))
            if _CLASS.fullmatch(word) and grammar.words.stems(word)[-1] in nouns
            else word
            for word in phrase.split()
        )
        named = grammar.roots(" ".join(name.rest))
        short = grammar.pattern("in_a_product").sub(
            lambda it: it[0] if grammar.roots(it[0]) & named else "", phrase
        )
        brands = {it for it in self.brands if not grammar.roots(it) <= named}
        short = _BRAND.sub(lambda it: "" if it[1] in brands else it[0], short)
        if not grammar.verbs:
            return short
        if short != written:
            short = self._sentences.with_articles(
                grammar.rewritten(short), tool.behaviour.action, everywhere=False
            )
        return grammar.tidied(short)

    def _with_choices_made(self, text: str, tool: Tool, name: Name) -> str:
        """Of "create or update" and of "changes/diffs", keep the word that the name has."""
        grammar = self._grammar
        named = grammar.roots(" ".join([name.verb, *name.rest]))

        def chosen(pair: re.Match[str]) -> str:
            one, other = pair.groups()
            is_second = grammar.roots(other) & named and not grammar.roots(one) & named
            return other if is_second else one

        def either(pair: re.Match[str]) -> str:
            return chosen(pair) if not pair.start() or grammar.roots(pair[0]) & named else pair[0]

        text = _SLASHED.sub(either, grammar.pattern("openings").sub("", text))
        # "a stock or bond order" is "a stock order" for `place_stock_order`.
        text = grammar.pattern("either_qualifier").sub(
            lambda it: it[1] if grammar.roots(f"{it[1]} {it[2]}") <= named else it[0], text
        )
        pair = grammar.verb_pair.match(text)
        if pair and all(map(grammar.imperative, pair.groups())):
            can_choose = grammar.roots(pair[0]) & named or grammar.pattern("one_act").match(pair[0])
            text = chosen(pair) + text[pair.end() :] if can_choose else text
        if any(map(grammar.pattern("names_a_user").fullmatch, tool.inputs.required)):
            text = grammar.rewritten(text, "another_user", tidy=False)
        return text
