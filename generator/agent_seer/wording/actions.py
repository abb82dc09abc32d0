"""A tool's action phrase, such as "add a comment to an issue".

The description, the title and the name each offer one. The phrase that strays least from the
name's verb and nouns is used, so a plain phrase from the name beats a pasted fragment.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, partial

from agent_seer.jsondata import choose
from agent_seer.model.tool import Mode, Tool
from agent_seer.wording.agreement import Agreement
from agent_seer.wording.descriptions import Descriptions
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.modes import Modes
from agent_seer.wording.names import Names
from agent_seer.wording.paring import pared
from agent_seer.wording.plain import Plain
from agent_seer.wording.sentences import Sentences
from agent_seer.wording.spellings import Spellings
from agent_seer.wording.templates import Templates

_LARGEST_FAMILY = 30
_LONGER_IF_NEEDED = 1.25


class Actions:
    def __init__(self, tools: Iterable[Tool], grammar: Grammar, templates: Templates) -> None:
        tools = list(tools)
        sentences = Sentences(grammar, templates)
        self.name_roots = cache(self._name_roots)
        self._grammar = grammar
        self._tools = {tool.name: tool for tool in tools}
        self._descriptions = Descriptions(tools, grammar, sentences)
        names = Names(tools, grammar, sentences)
        self._plain = Plain(self._descriptions.brands, grammar, sentences, templates)
        self._modes = Modes(names, self._plain, grammar)
        self._name_of = {tool.name: names.of(tool) for tool in tools}
        self._named: dict[tuple[str | None, frozenset[str]], list[str]] = defaultdict(list)
        for tool in tools:
            self._named[tool.behaviour.action, self.name_roots(tool.name)].append(tool.name)
        self._manners = self._find_manners()
        self.spellings = Spellings(tools, grammar)
        spelled = self.spellings.mended
        self._phrases = {
            (name, mode): spelled(sentences.with_records(phrase, self._tools[name]))
            for (name, mode), phrase in self._told_apart().items()
        }

    def phrase(self, tool: Tool, mode: Mode | None) -> str:
        return self._phrases[tool.name, mode.value if mode else None]

    def varied(self, tool: Tool, mode: Mode | None, key: str) -> str:
        """The phrase, and for a read one of the ways to say its verb."""
        phrase = self.phrase(tool, mode)
        if (mode or tool).behaviour.effect == "read":
            for verb, others in self._grammar.table("synonyms").items():
                if phrase.startswith(verb + self._grammar.joiner):
                    return str(choose(others, key + "/verb")) + phrase.removeprefix(verb)
        return phrase

    def _name_roots(self, tool_name: str) -> frozenset[str]:
        """The roots of the name's nouns."""
        name = self._name_of[tool_name]
        return self._grammar.roots(" ".join(name.topic + name.rest))

    def object_of(self, tool: Tool) -> str:
        """The noun that the phrase's verb acts on, in the singular."""
        first, *rest = self._grammar.parts(self._phrases[tool.name, None])
        if rest and self._grammar.is_all("two_word_verbs", f"{first} {rest[0]}"):
            first = rest[1]
        return self._grammar.words.singular(first.rpartition(" ")[2])

    def is_mine(self, tool: Tool) -> bool:
        """Does the tool show the user's own record?"""
        return (
            self._grammar.pattern("own_record").fullmatch(self._phrases[tool.name, None])
            is not None
        )

    def manner(self, tool: Tool) -> str:
        """What sets a tool off from its plain twin: "in bulk"."""
        return self._manners.get(tool.name, "")

    def _find_manners(self) -> dict[str, str]:
        grammar = self._grammar
        adverbs = grammar.table("adverbs")
        names = {grammar.roots(name) for name in self._tools}
        deeds = Counter((it.behaviour.entity, it.behaviour.action) for it in self._tools.values())
        return {
            name: adverbs[word]
            for name, tool in self._tools.items()
            for word in grammar.expanded(name)
            if word in adverbs
            and (
                grammar.roots(name) - grammar.roots(word) in names
                or deeds[tool.behaviour.entity, tool.behaviour.action] > 1
            )
        }

    def _told_apart(self) -> dict[tuple[str, str | None], str]:
        """Each tool's best phrase that couldn't as well be asking for a tool like it.

        Where only a garbled one would do, the best stays, and `Lookalikes` withholds the others.
        """
        roots = self._grammar.roots
        phrases: dict[tuple[str, str | None], str] = {}
        alike: dict[tuple[object, ...], list[str]] = defaultdict(list)
        for name, tool in self._tools.items():
            for mode in tool.modes:
                phrases[name, mode.value] = self._of_mode(tool, mode)
            best = phrases[name, None] = next(self._candidates(tool))
            required = sorted(tool.inputs.required)
            alike[best, *required].append(name)
            alike[tool.behaviour.entity, tool.behaviour.action, *required].append(name)
        said = {name: roots(phrases[name, None]) for name in self._tools}
        for group in (group for group in alike.values() if 1 < len(group) <= _LARGEST_FAMILY):
            for name in group:
                others = [other for other in group if not self._are_one(name, other)]
                rest = " ".join(self._name_of[name].rest)
                unsaid = roots(rest).difference(said[name], *map(roots, others))
                if any(
                    said[name] == said[it] or (said[name] < said[it] and unsaid) for it in others
                ):
                    distinct = (
                        phrase
                        for phrase in self._candidates(self._tools[name], sound=True)
                        if not any(roots(phrase) <= said[it] for it in others)
                    )
                    phrases[name, None] = next(distinct, phrases[name, None])
        return phrases

    def _candidates(self, tool: Tool, *, sound: bool = False) -> Iterator[str]:
        """Best first, and then the longer ones that may set it apart. The name always gives one.

        With `sound`, a name that doesn't read as a request gives none.
        """
        grammar, name = self._grammar, self._name_of[tool.name]
        plain = partial(self._plain.phrase, name, tool.behaviour, self.manner(tool))
        written = self._descriptions.phrases(tool, name)
        if grammar.verbs:
            if written and all(self._names_another(it, tool) for it in written):
                written |= self._descriptions.phrases(tool, name, whole=True)
            agreement = Agreement(tool, name, self._descriptions.brands, grammar)
            short = (
                (grammar.tidied(pared(it, agreement.clues, grammar)), rank)
                for it, rank in written.items()
            )
            costs = [
                (rank + agreement.cost(it), it)
                for it, rank in short
                if self._fits(it) and not self._names_another(it, tool)
            ]
            is_usable = not sound or agreement.is_name_sound()
            if is_usable and not (name.is_route and costs):
                costs.append((agreement.cost_of_name(), ""))
            yield from (it or plain() for _, it in sorted(costs, key=lambda it: it[0]))
        yield from filter(self._fits, written)
        whole = [*self._descriptions.phrases(tool, name, whole=True)][:1]
        yield from (it for it in whole if len(it) <= grammar.longest_phrase * _LONGER_IF_NEEDED)
        # A route of one noun reads well enough, and may be all that tells its tool from the rest.
        if not grammar.verbs or (name.is_route and len(name.rest) == 1):
            yield plain()

    def _names_another(self, phrase: str, tool: Tool) -> bool:
        """Does the phrase spell out the name of another tool that does the same?"""
        verb, _, rest = phrase.partition(" ")
        alike = (group for group in self._grammar.table("alike_verbs") if verb in group)
        verbs = {"", verb}.union(*alike)
        named = self._named.get((tool.behaviour.action, self._grammar.roots(rest)), ())
        owners = [it for it in named if self._name_of[it].verb in verbs or it == tool.name]
        is_rivalled = owners and self.name_roots(tool.name)
        return bool(is_rivalled) and not any(self._are_one(tool.name, it) for it in owners)

    def _are_one(self, name: str, other: str) -> bool:
        """A tool and its alias are one to whoever asks: they are described and named alike."""
        tools, (fewer, more) = self._tools, sorted(map(self.name_roots, (name, other)), key=len)
        one, another = (tools[it].description.removeprefix(tools[it].title) for it in (name, other))
        return name == other or (bool(one) and one == another and fewer <= more)

    def _fits(self, phrase: str) -> bool:
        return len(phrase) <= self._grammar.longest_phrase

    def _of_mode(self, tool: Tool, mode: Mode) -> str:
        name = self._name_of[tool.name]
        written = self._descriptions.of_mode(tool, name, mode)
        return written or self._modes.phrase(tool, name, mode)
