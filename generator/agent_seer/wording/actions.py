"""A tool's action phrase, such as "add a comment to an issue", from its description or name."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby

from agent_seer.jsondata import choose
from agent_seer.model.behaviour import Behaviour
from agent_seer.model.tool import Mode, Tool
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.templates import Templates

_LONGEST_DESCRIPTION = 600
_LARGEST_FAMILY = 30
_SHARED_BY = 4
_BRAND = re.compile(r" [A-Z][a-z]\w+(?= [a-z]{4,})")


class Actions:
    def __init__(self, tools: Iterable[Tool], grammar: Grammar, templates: Templates) -> None:
        self._grammar = grammar
        self._templates = templates
        self.from_text = cache(self._from_text)
        tools = list(tools)
        best = (self.from_text(tool.description, tool.behaviour.action) for tool in tools)
        counts = Counter(word for phrase in best for word in {*_BRAND.findall(phrase)})
        #: A product's name, which its own users don't keep saying.
        self._brands = {word for word, count in counts.items() if count >= _SHARED_BY}
        self._phrases = self._told_apart(tools)

    def varied(self, tool: Tool, mode: Mode | None, key: str) -> str:
        """The phrase, and for a read one of the ways to say its verb."""
        phrase = self._phrases[tool.name, mode.value if mode else None]
        if (mode or tool).behaviour.effect == "read":
            for verb, others in self._grammar.table("synonyms").items():
                if phrase.startswith(verb + self._grammar.joiner):
                    return str(choose(others, key + "/verb")) + phrase.removeprefix(verb)
        return phrase

    def _told_apart(self, tools: Iterable[Tool]) -> dict[tuple[str, str | None], str]:
        """Each tool's best phrase that couldn't as well be asking for a tool like it."""
        phrases: dict[tuple[str, str | None], str] = {}
        alike: dict[tuple[object, ...], list[Tool]] = defaultdict(list)
        for tool in tools:
            for mode in tool.modes:
                phrases[tool.name, mode.value] = self._of_mode(tool, mode)
            best = phrases[tool.name, None] = next(self._candidates(tool))
            required = sorted(tool.inputs.required)
            alike[best, *required].append(tool)
            alike[tool.behaviour.entity, tool.behaviour.action, *required].append(tool)
        best_words = {
            name: self._telling(it) for (name, mode), it in phrases.items() if mode is None
        }
        for group in (group for group in alike.values() if 1 < len(group) <= _LARGEST_FAMILY):
            for tool in group:
                others = [best_words[other.name] for other in group if other is not tool]
                distinct = (
                    it
                    for it in self._candidates(tool)
                    if not any(self._telling(it) <= words for words in others)
                )
                mine = best_words[tool.name]
                theirs = {
                    word
                    for other in group
                    if other is not tool
                    for word in self._grammar.expanded(other.name)
                }
                unsaid = self._telling(tool.name) - mine - theirs - self._grammar.name_verbs
                if any(mine == words or (mine < words and unsaid) for words in others):
                    phrases[tool.name, None] = next(distinct, phrases[tool.name, None])
        return phrases

    def _telling(self, phrase: str) -> frozenset[str]:
        """The words of a phrase that carry its meaning."""
        grammar = self._grammar
        words = grammar.words.stems(phrase)
        return (
            frozenset(it for it in words if not grammar.pattern("vague").fullmatch(it))
            - grammar.prepositions
        )

    def _candidates(self, tool: Tool) -> Iterator[str]:
        """Best first. The name always gives one."""
        named = (tool.behaviour.entity or "").split()
        texts = [(tool.description, False), (tool.title, False), (tool.description, True)]
        # A description that lists what a choice can do would, once cut, name only the first.
        lists = any(
            self._grammar.in_specs("chooses_action").fullmatch(it) for it in tool.inputs.required
        )
        for text, whole in texts[1:2] if lists and not tool.modes else texts:
            if phrase := self.from_text(text, tool.behaviour.action, whole):
                phrase = self._trimmed(phrase, tool)
                # "Finds Pets" speaks of pets, but "GitHub issues" of GitHub.
                yield " ".join(
                    word.lower()
                    if word.istitle() and self._grammar.words.stems(word)[0] in named
                    else word
                    for word in phrase.split()
                )
        yield self._from_name(self._grammar.expanded(tool.name), tool.behaviour)

    def _trimmed(self, phrase: str, tool: Tool) -> str:
        """Drop asides such as "in the account" that neither the name nor a parameter speaks of."""
        grammar = self._grammar
        texts = [
            tool.name,
            *tool.inputs.properties,
            *(it.entity for b in tool.behaviours for it in b.identifiers.values()),
        ]
        texts += [" ".join(it.description.split()[:4]) for it in tool.inputs.properties.values()]
        known = {grammar.words.singular(word) for text in texts for word in grammar.expanded(text)}
        known |= {noun for word in known for noun in grammar.table("stands_for").get(word, ())}

        def kept(aside: re.Match[str]) -> str:
            head = grammar.words.stems(aside["words"])[-1:]
            is_brand = aside["words"].istitle() and " " not in aside["words"]
            is_object = " " not in phrase[: aside.start()]
            return aside.group() if is_object or (known.intersection(head) and not is_brand) else ""

        phrase = grammar.pattern("asides").sub(kept, phrase)
        return grammar.tidied(_BRAND.sub(lambda it: "" if it[0] in self._brands else it[0], phrase))

    def _of_mode(self, tool: Tool, mode: Mode) -> str:
        if phrase := self.from_text(mode.description, mode.behaviour.action):
            return phrase
        words = self._grammar.expanded(mode.value)
        verbs = self._grammar.name_verbs
        named = self._grammar.expanded(tool.name)
        things = [word for word in named[named[0] in verbs :] if word not in ("read", "write")]
        things = things if named[0] in verbs else (tool.behaviour.entity or "").split() or things
        if words == ["new"]:
            words = ["open", "new", *things]
        elif words == ["list"]:
            words = ["list", self._grammar.words.plural(" ".join(things))]
        elif len(words) == 1 and words[0] in verbs:
            words = [*words, *things]
        return self._from_name(words, mode.behaviour)

    def _from_text(self, text: str, action: str | None, whole: bool = False) -> str:
        """The first sentence that starts with a verb, without its API talk; or nothing."""
        grammar = self._grammar
        if grammar.words.language_of(text) != grammar.language:
            return ""
        text = re.sub(r"\[([^]]*)]\([^)]*\)", r"\1", text[:_LONGEST_DESCRIPTION]).replace("’", "'")
        sentences = grammar.pattern("sentence_ends").split(grammar.pattern("skipped").sub("", text))
        # A later sentence tells of some detail, unless it opens as "Use this tool to" does.
        later = [it for it in sentences[1:2] if grammar.pattern("openings").match(it.strip())]
        commands = (self._command(sentence, action) for sentence in sentences[:1] + later)
        command, is_headline = next((found for found in commands if found[0]), ("", False))
        if not grammar.verbs:
            command = grammar.rewritten(command)
        command = command.replace(",", "") if whole else grammar.pattern("cuts").split(command)[0]
        phrase = grammar.rewritten(command).strip(" .,;:")
        too_long = len(phrase) > grammar.longest_phrase * (1.6 if whole else 1)
        if not phrase or too_long or grammar.pattern("unspeakable").search(phrase):
            return ""
        return (
            self._with_articles(phrase, action, everywhere=is_headline) if grammar.verbs else phrase
        )

    def _command(self, sentence: str, action: str | None) -> tuple[str, bool]:
        """The sentence as a command, if it can be one, and whether it was in Title Case."""
        grammar = self._grammar
        sentence = grammar.pattern("openings").sub("", " ".join(sentence.split()))
        words = sentence.split()
        is_headline = len(words) > 1 and all(
            w[0].isupper() or len(w) < 4 or w in grammar.prepositions for w in words
        )
        if is_headline:
            sentence = " ".join(word.lower() if word[1:].islower() else word for word in words)
        if action in ("get", "list") and grammar.pattern("noun_openings").match(sentence):
            return f"{action} {sentence[0].lower()}{sentence[1:]}", False
        return grammar.imperative(sentence), is_headline

    def _from_name(self, words: list[str], behaviour: Behaviour) -> str:
        grammar = self._grammar
        entity = (behaviour.entity or "").split()
        if behaviour.action == "list" and entity:
            entity[-1] = grammar.words.plural(entity[-1])
        adverbs = [
            grammar.table("adverbs")[word] for word in words if word in grammar.table("adverbs")
        ]
        words = [word for word in words if word not in grammar.table("adverbs")] or words
        verbs = [i for i, word in enumerate(words) if word in grammar.name_verbs]
        verbs.sort(key=lambda i: words[i] in entity)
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
            words = words[at:]
        if not grammar.verbs:
            return grammar.translated(" ".join(words))
        phrase = grammar.rewritten(" ".join([*words, *adverbs]))
        return self._with_articles(phrase, behaviour.action, everywhere=True)

    def _with_articles(self, phrase: str, action: str | None, *, everywhere: bool) -> str:
        """Give the verb's object an article if it lacks one; in a headline, the other nouns too."""
        grammar = self._grammar
        verb, *words = phrase.split()
        spoken = [verb]
        for is_link, group in groupby(words, grammar.prepositions.__contains__):
            run, first = " ".join(group), len(spoken) == 1
            wanted = first or (everywhere and spoken[-1] not in grammar.table("no_article_after"))
            if wanted and not is_link and not grammar.pattern("determined").match(run):
                noun = re.sub(r" \w+ly$", "", run)
                one = grammar.words.is_countable(noun) and not grammar.words.is_plural(noun)
                run = self._templates.word("article", noun=run, one=one, action=action, first=first)
            spoken += run.split()
        return " ".join(map(grammar.translated, spoken))
