"""A tool's action phrase, such as "add a comment to an issue", from its description or name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from agent_seer.model.behaviour import Behaviour
from agent_seer.model.tool import Mode, Tool
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.templates import Templates

_LONGEST_DESCRIPTION = 600


class Actions:
    def __init__(self, tools: Iterable[Tool], grammar: Grammar, templates: Templates) -> None:
        self._grammar = grammar
        self._templates = templates
        self.from_text = cache(self._from_text)
        self._phrases = self._told_apart(tools)

    def phrase(self, tool: Tool, mode: Mode | None) -> str:
        return self._phrases[tool.name, mode.value if mode else None]

    def _told_apart(self, tools: Iterable[Tool]) -> dict[tuple[str, str | None], str]:
        """Each tool's best phrase, or where alike tools would share it, the best that is its own."""
        phrases: dict[tuple[str, str | None], str] = {}
        alike: dict[tuple[object, ...], list[Tool]] = defaultdict(list)
        for tool in tools:
            for mode in tool.modes:
                phrases[tool.name, mode.value] = self._of_mode(tool, mode)
            best = phrases[tool.name, None] = next(self._candidates(tool))
            alike[best, *sorted(tool.inputs.required)].append(tool)
        for group in (group for group in alike.values() if len(group) > 1):
            options = {tool.name: list(self._candidates(tool)) for tool in group}
            users = defaultdict(set)
            for name, candidates in options.items():
                for phrase in candidates:
                    users[phrase].add(name)
            for name, candidates in options.items():
                phrases[name, None] = next(
                    (p for p in candidates if len(users[p]) == 1), candidates[0]
                )
        return phrases

    def _candidates(self, tool: Tool) -> Iterator[str]:
        """Best first. The name always gives one."""
        behaviour = tool.behaviour
        for text in (tool.description, tool.title):
            if phrase := self.from_text(text, behaviour.action):
                yield phrase
        if phrase := self.from_text(tool.description, behaviour.action, True):
            yield phrase
        yield self._from_name(self._grammar.expanded(tool.name), behaviour)

    def _of_mode(self, tool: Tool, mode: Mode) -> str:
        if phrase := self.from_text(mode.description, mode.behaviour.action):
            return phrase
        words = self._grammar.expanded(mode.value)
        entity = (tool.behaviour.entity or mode.behaviour.entity or "").split()
        verbs = self._grammar.name_verbs
        if words and words[0] in verbs and (len(words) == 1 or words[-1].endswith("ing")):
            words += entity
        elif words == ["new"]:
            words = ["open", "new", *entity]
        return self._from_name(words, mode.behaviour)

    def _from_text(self, text: str, action: str | None, whole: bool = False) -> str:
        """The first sentence that starts with a verb, without its API talk; or nothing."""
        grammar = self._grammar
        if grammar.words.language_of(text) != grammar.language:
            return ""
        text = re.sub(r"\[([^]]*)]\([^)]*\)", r"\1", text[:_LONGEST_DESCRIPTION]).replace("’", "'")
        for sentence in grammar.pattern("sentence_ends").split(
            grammar.pattern("skipped").sub("", text)
        )[:2]:
            sentence = grammar.pattern("openings").sub("", " ".join(sentence.split()))
            if (
                sentence.istitle()
                or sum(w[:1].isupper() for w in sentence.split()) > len(sentence.split()) * 0.7
            ):
                sentence = " ".join(
                    w if w[1:].lower() != w[1:] else w.lower() for w in sentence.split()
                )
            phrase = grammar.rewritten(grammar.imperative(sentence))
            if whole:
                phrase = phrase.replace(",", "")
            else:
                phrase = grammar.pattern("cuts").split(phrase)[0]
            phrase = phrase.strip(" .,;:")
            usable = phrase and not grammar.pattern("unspeakable").search(phrase)
            if usable and len(phrase) <= grammar.longest_phrase * (1.6 if whole else 1):
                return self._with_articles(phrase.split(), action) if grammar.verbs else phrase
            if phrase:
                break
        return ""

    def _from_name(self, words: list[str], behaviour: Behaviour) -> str:
        grammar = self._grammar
        entity = (behaviour.entity or "").split()
        verbs = [i for i, word in enumerate(words) if word in grammar.name_verbs]
        # In `issue_list_comments` the first word could be a verb, but the second is a surer one.
        sure = grammar.table("surest_verbs") or ()
        at = next((i for i in verbs if words[i] in sure), next(iter(verbs), None))
        if at is None or (words[at] in entity and behaviour.effect == "read"):
            verb = self._templates.word(
                "default verb", action=behaviour.action, effect=behaviour.effect
            )
            words = [verb, *(words[1:] if len(words) > 1 and words[0] not in entity else words)]
        elif at == len(words) - 1:
            words = [words[at], *(entity if at else [])]
        else:
            kept = [word for word in words[:at] if word in grammar.table("adverbs")]
            words = [*words[at:], *(grammar.table("adverbs")[word] for word in kept)]
        if not grammar.verbs:
            return grammar.translated(" ".join(words))
        phrase = grammar.rewritten(" ".join(words))
        return self._with_articles(phrase.split(), behaviour.action)

    def _with_articles(self, words: list[str], action: str | None) -> str:
        """Put an article before each noun phrase of a headline that lacks one."""
        grammar = self._grammar
        runs: list[list[str]] = [[]]
        for word in words[1:]:
            is_preposition = word in grammar.name_prepositions
            runs += [[word], []] if is_preposition else []
            runs[-1] += [] if is_preposition else [word]
        spoken = words[:1]
        for index, run in enumerate(runs):
            bare = run and not index % 2 and not grammar.pattern("determined").match(" ".join(run))
            if bare and not (index and runs[index - 1][0] in grammar.table("no_article_after")):
                head = run[-1]
                one = grammar.words.is_countable(head) and not grammar.words.is_plural(head)
                noun = " ".join(run)
                run = [
                    self._templates.word(
                        "article", noun=noun, one=one, action=action, first=not index
                    )
                ]
            spoken += run
        return " ".join(grammar.translated(word) for word in spoken)
