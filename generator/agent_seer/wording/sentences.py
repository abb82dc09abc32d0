"""Turns the opening of a description into a command, and gives bare nouns their articles."""

import html
import re
from functools import cache
from itertools import groupby

from agent_seer.model.tool import Tool
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.templates import Templates

LONGEST_DESCRIPTION = 600
_OPENING = 100
#: A command may be this many times as long as a phrase.
_BEFORE_PARING = 1.6


class Sentences:
    def __init__(self, grammar: Grammar, templates: Templates) -> None:
        self._grammar = grammar
        self._templates = templates
        self.command = cache(self._command)
        self._with_article = cache(self._add_article)

    def short_command(self, text: str, action: str | None) -> str:
        """The command, if it is short enough to be said as it is."""
        command = self.command(text, action, False)
        return command if len(command) <= self._grammar.longest_phrase else ""

    def opening_verb(self, tool: Tool) -> str:
        """The verb that opens a description, where what follows shows it to be one."""
        grammar = self._grammar
        text = grammar.pattern("skipped").sub("", tool.description[:_OPENING])
        verb, _, rest = self._imperative(text, None)[0].partition(" ")
        first = text.partition(" ")[0].lower()
        if tool.behaviour.effect != "read" and first in grammar.table("also_nouns"):
            return first
        return verb if grammar.pattern("after_verbs").match(rest) else ""

    def _command(self, text: str, action: str | None, whole: bool, own: str = "") -> str:
        """The first sentence that starts with a verb, without its API talk; or nothing.

        `own` holds the words that aren't API talk here, as the tool is about such things.
        """
        grammar = self._grammar
        if grammar.words.language_of(text) != grammar.language:
            return ""
        text = re.sub(r"\[([^]]*)]\([^)]*\)", r"\1", text[:LONGEST_DESCRIPTION])
        text = html.unescape(text).replace("’", "'")
        sentences = grammar.pattern("sentence_ends").split(grammar.pattern("skipped").sub("", text))
        if not grammar.verbs:
            return next(filter(None, (self._clause(it, action, whole) for it in sentences[:2])), "")
        # A later sentence tells of some detail, unless it opens as "Use this tool to" does,
        # or follows a label such as "Read-only".
        is_label = " " not in sentences[0].strip()
        opens = grammar.pattern("openings").match
        later = [it for it in sentences[1:2] if is_label or opens(it.strip())]
        commands = (self._imperative(sentence, action) for sentence in sentences[:1] + later)
        command, is_headline = next((found for found in commands if found[0]), ("", False))
        if whole:
            command = command.partition(",")[0]
        elif grammar.pattern("enumerations").match(command):
            return ""
        else:
            command = grammar.pattern("cuts").split(command)[0]
        phrase = grammar.rewritten(command).strip(" .,;:")
        phrase = self._sayable_start(phrase, own)
        return phrase and self.with_articles(phrase, action, everywhere=is_headline)

    def _sayable_start(self, phrase: str, own: str) -> str:
        """All of it, or as much as can be said, if that is a request by itself."""
        grammar = self._grammar
        if not phrase or self._can_be_said(phrase, own):
            return phrase
        parts = grammar.parts(phrase)
        for end in range(len(parts) - 2, 0, -2):
            start = " ".join(it.strip() for it in parts[:end])
            is_aside = parts[end] in grammar.prepositions and parts[end + 1].strip()
            is_whole = not grammar.finds("unfinished", f"{start} | {parts[end]}")
            if is_aside and is_whole and self._can_be_said(start, own):
                return start
        return ""

    def _clause(self, sentence: str, action: str | None, whole: bool) -> str:
        """For a language with no list of verbs: the first clause that commands, or a heading."""
        grammar = self._grammar
        opening = grammar.pattern("openings")
        clauses = [
            grammar.rewritten(opening.sub("", clause.strip()))
            for clause in grammar.pattern("clause_ends").split(opening.sub("", sentence.strip()))
        ]
        if not whole:
            clauses = [grammar.pattern("cuts").split(it)[0] for it in clauses]
        is_command = grammar.pattern("commands").match
        clauses[:1] = [
            it if is_command(it) else grammar.rewritten(it, "heading_rewrites")
            for it in clauses[:1]
        ]
        own = (it for it in clauses if grammar.words.language_of(it) == grammar.language)
        sayable = [*filter(self._can_be_said, own)]
        if command := next(filter(is_command, sayable), ""):
            return command
        if not sayable or sayable[0] != clauses[0]:
            return ""
        is_read = action in ("get", "list") and grammar.table("commands")
        return grammar.translated("get") + clauses[0] if is_read else clauses[0]

    def _can_be_said(self, phrase: str, own: str = "") -> bool:
        grammar = self._grammar
        talk = grammar.pattern("api_talk").findall(phrase)
        if not all(grammar.roots(it) <= grammar.roots(own) for it in talk):
            return False
        too_long = len(phrase) > grammar.longest_phrase * _BEFORE_PARING
        return not (too_long or grammar.pattern("unspeakable").search(phrase))

    def _imperative(self, sentence: str, action: str | None) -> tuple[str, bool]:
        """The sentence as a command, if it can be one, and whether it was in Title Case."""
        grammar = self._grammar
        sentence = grammar.pattern("openings").sub("", " ".join(sentence.split()))
        words = sentence.split()
        sentence = grammar.rewritten(sentence, "respellings")
        is_headline = len(words) > 1 and all(
            w[0].isupper() or len(w) < 4 or w in grammar.prepositions for w in words
        )
        if is_headline:
            sentence = " ".join(it.lower() if it.istitle() else it for it in sentence.split())
        # Capitals for emphasis: "ALL keys".
        sentence = grammar.pattern("shouted").sub(lambda it: it[0].lower(), sentence)
        if action in ("get", "list") and grammar.pattern("noun_openings").match(sentence):
            return f"{action} {sentence[0].lower()}{sentence[1:]}", False
        return grammar.imperative(sentence), is_headline

    def with_articles(self, phrase: str, action: str | None, *, everywhere: bool) -> str:
        """Give the verb's object an article if it lacks one; in a headline, the other nouns too."""
        grammar = self._grammar
        verb, *words = phrase.split()
        if grammar.pattern("on_the_only_one").match(phrase):
            action = "update"
        elif verb == grammar.link("create") or (action == "get" and grammar.opens("makes", phrase)):
            action = "create"
        spoken = [verb]
        for is_link, group in groupby(words, grammar.prepositions.__contains__):
            run, said = " ".join(group), " ".join(spoken)
            is_particle = (
                grammar.pattern("two_word_verbs").fullmatch(said)
                and grammar.link("query") not in spoken
            )
            first = len(spoken) == 1 or bool(is_particle)
            wanted = first or (everywhere and spoken[-1] not in grammar.table("no_article_after"))
            if wanted and not is_link and not grammar.pattern("determined").match(run):
                run = self._with_article(run, action, first)
            spoken += run.split()
        return " ".join(map(grammar.translated, spoken))

    def with_records(self, phrase: str, tool: Tool) -> str:
        """In "add cards to list", the list is one that a parameter names."""
        grammar = self._grammar
        entities = {it.entity.rpartition(" ")[2] for it in tool.behaviour.identifiers.values()}

        def opening(bare: re.Match[str]) -> str:
            noun, is_verb = bare[2].rpartition(" ")[2], bare[2].partition(" ")[0] in grammar.verbs
            is_purpose = (
                is_verb and noun != bare[2] and bare[1].strip() in grammar.table("infinitive_marks")
            )
            if noun not in entities or is_purpose or not grammar.words.is_countable(noun):
                return bare[0]
            return f"{bare[1]} {self._with_article(bare[2], None, False).split()[0]} "

        return grammar.pattern("bare_nouns").sub(opening, phrase)

    def _add_article(self, run: str, action: str | None, first: bool) -> str:
        words = self._grammar.words
        noun = self._grammar.pattern("after_nouns").sub("", run)
        one = words.is_countable(noun) and not words.is_plural(noun)
        return self._templates.word("article", noun=run, one=one, action=action, first=first)
