"""The phrases that a tool's description and title offer."""

import re
from collections import Counter
from collections.abc import Sequence

from agent_seer.model.tool import Mode, Tool
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.names import Name, echoes, namespaces
from agent_seer.wording.sentences import LONGEST_DESCRIPTION, Sentences
from agent_seer.words import split_name

_SHARED_BY = 4
_BRAND = re.compile(r" ([A-Z][a-z]\w+)(?= [a-z]{3,})")
_LONG_BRAND = re.compile(
    r" ([A-Z][a-z]\w+) [A-Z][a-z]\w+(?= (?!in |to |for |with |from |and )[a-z]{3,})"
)
_CLASS = re.compile("(?:[A-Z][a-z]+)+(?<!.Script)")
_CODE = re.compile(r"(?<= )(`\w+`|[a-z]+(?:_[a-z]+)+\b|(?:[A-Z][a-z]{2,}){3,}\b)(?: object\b)?")
_HYPHENATED = re.compile(r"([A-Z][a-z]+)(?:-[A-Z][a-z]+)+$", re.MULTILINE)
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
        is_caption = echoes(tool, name) or self._is_a_noun(tool, after_title)
        texts = [after_title] if is_caption else [description, tool.title, after_title]
        # A description that lists what a choice can do would, once cut, name only the first.
        lists = any(map(grammar.in_specs("chooses_action").fullmatch, tool.inputs.required))
        found: dict[str, int] = {}
        named = " ".join((*name.topic, *name.rest))
        own = " ".join(grammar.pattern("api_talk").findall(named))
        for text in texts[1:2] if lists and not tool.modes else dict.fromkeys(texts):
            plain = self._in_words(text, named, is_list=tool.behaviour.action == "list")
            chosen = self._with_choices_made(plain, tool, name)
            phrase = self._sentences.command(chosen, tool.behaviour.action, whole, own)
            if phrase and not (name.rest and phrase in grammar.surest_verbs):
                found.setdefault(self._unbranded(phrase, tool, name), texts.index(text))
        # A name with no verb, which its description doesn't supply, is of something to look at.
        is_noun = bool(grammar.verbs) and not (found or name.verb or lists or tool.operation)
        opening = grammar.pattern("sentence_ends").split(description, 1)[0] if is_noun else ""
        if heading := self._heading(tool, opening, whole):
            found.setdefault(self._unbranded(heading, tool, name), len(texts))
        return found

    def of_mode(self, tool: Tool, name: Name, mode: Mode) -> str:
        command, action = self._sentences.short_command, mode.behaviour.action
        phrase = command(mode.description, action)
        # A read may be described only by what it shows: "open interest".
        if not phrase and action in ("get", "list"):
            caption = self._grammar.pattern("mode_captions").match(mode.description)
            phrase = command(f"get {caption[0]}", "get") if caption else ""
        return phrase and self._unbranded(phrase, tool, name)

    def _is_a_noun(self, tool: Tool, text: str) -> bool:
        """The title "Rent Estimate" is no command where the text "returns a rent estimate"."""
        verb = self._grammar.imperative(tool.title).partition(" ")[0]
        if tool.behaviour.effect != "read" or not verb or verb in self._grammar.surest_verbs:
            return False
        first = self._grammar.pattern("sentence_ends").split(text, 1)[0].lower()
        before, title, _ = first.partition(f" {tool.title.lower()}")
        return bool(title) and any(
            self._grammar.pattern("determiners").fullmatch(f"{it} ") for it in before.split()[-2:]
        )

    def _heading(self, tool: Tool, opening: str, whole: bool) -> str:
        """A read's title or opening may only name what it gives: "Seat maps"."""
        grammar, command, action = self._grammar, self._sentences.command, tool.behaviour.action
        opening = grammar.pattern("cuts").split(grammar.pattern("skipped").sub("", opening), 1)[0]
        is_read = action in ("get", "list")
        text = (tool.title if is_read else "") or opening
        action = action if is_read else "get"
        if not text or command(text, action, True):
            return ""
        # Its first word may be a verb that the rules don't know.
        thing = grammar.parts(text)[0].rpartition(" ")[2]
        if text is opening and (
            grammar.imperative(text) or not tool.name.lower().endswith(thing.lower())
        ):
            return ""
        is_heading = grammar.pattern("headings").fullmatch(text)
        heading = " ".join(it.lower() if it.istitle() else it for it in text.split())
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

    def _in_words(self, text: str, named: str, *, is_list: bool) -> str:
        """`tax_rule` and `TaxRule` are a tax rule, in a tool that is named for one."""
        roots = self._grammar.roots

        def spaced(found: re.Match[str]) -> str:
            words = split_name(found[1]) or ("",)
            is_named = roots(found[1]) and roots(found[1]) <= roots(named) and words[-1] != "id"
            # A list is of "`Crate` objects", which would leave one crate.
            is_one = is_list and not self._grammar.words.is_plural(words[-1])
            return " ".join(words) if is_named and not is_one else found[0]

        if not self._grammar.verbs:
            return text
        if (title := _HYPHENATED.match(text)) and title[1].lower() in self._grammar.name_verbs:
            text = title[0].replace("-", " ") + text[title.end() :]
        return _CODE.sub(spaced, text)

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

        def qualifier(pair: re.Match[str]) -> str:
            """Of "a stock or bond order", `place_stock_order` keeps one and `place_order` none."""
            one, other, noun = (bool(grammar.roots(it) & named) for it in pair.groups())
            return pair[0] if not noun or (other and not one) else pair[1] * one

        text = _SLASHED.sub(either, grammar.pattern("openings").sub("", text))
        text = grammar.pattern("either_qualifier").sub(qualifier, text)
        pair = grammar.verb_pair.match(text)
        if pair and all(map(grammar.imperative, pair.groups())):
            can_choose = grammar.roots(pair[0]) & named or grammar.pattern("one_act").match(pair[0])
            # The aim of "find and replace" is the second.
            is_both = " and " in pair[0] and grammar.roots(pair[0]) <= named
            verb = pair[2] if is_both else chosen(pair)
            text = verb + text[pair.end() :] if can_choose else text
        if any(map(grammar.pattern("names_a_user").fullmatch, tool.inputs.required)):
            text = grammar.rewritten(text, "another_user", tidy=False)
        return text
