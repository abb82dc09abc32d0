"""A tool's action phrase, such as "add a comment to an issue".

The description, the title and the name each offer one. The phrase that strays least from the
name's verb and nouns is used, so a plain phrase from the name beats a pasted fragment.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from agent_seer.jsondata import choose
from agent_seer.model.behaviour import Behaviour
from agent_seer.model.tool import Mode, Tool
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.names import Name, Names
from agent_seer.wording.paring import Clues, pared
from agent_seer.wording.sentences import LONGEST_DESCRIPTION, Sentences
from agent_seer.wording.templates import Templates

_LARGEST_FAMILY = 30
_SHARED_BY = 4
_BRAND = re.compile(r" [A-Z][a-z]\w+(?= [a-z]{3,})")
#: A longer title is a sentence, and no better a witness than the description.
_LONGEST_TITLE = 7
_LONGEST_NAME = 5

# What counts against a phrase. A word that nothing bears out costs 1.
_MOST_FOR_STRAY_WORDS = 3
_UNSAID_NOUN = 2
_OTHER_VERB = 3
_FROM_TITLE = 1
_FROM_DETAILS = 2
_FROM_NAME = 1.5
_NAME_LACKS_A_PART = 3
#: In favour of a phrase: it has a place for another record that the call must name.
_PLACE_FOR_A_RECORD = 1


class Actions:
    def __init__(self, tools: Iterable[Tool], grammar: Grammar, templates: Templates) -> None:
        self._grammar = grammar
        self._templates = templates
        self._sentences = Sentences(grammar, templates)
        self.from_text = self._sentences.command
        self._tools = {tool.name: tool for tool in tools}
        self._names = Names([*self._tools.values()], grammar)
        best = (self.from_text(it.description, it.behaviour.action) for it in self._tools.values())
        counts = Counter(word for phrase in best for word in {*_BRAND.findall(phrase)})
        #: A product's name, which its own users don't keep saying.
        self._brands = {word for word, count in counts.items() if count >= _SHARED_BY}
        self.name_roots = cache(self._name_roots)
        self._manners = self._find_manners()
        self._candidates = cache(self._ranked)
        self._phrases = self._told_apart()

    def varied(self, tool: Tool, mode: Mode | None, key: str) -> str:
        """The phrase, and for a read one of the ways to say its verb."""
        phrase = self._phrases[tool.name, mode.value if mode else None]
        if (mode or tool).behaviour.effect == "read":
            for verb, others in self._grammar.table("synonyms").items():
                if phrase.startswith(verb + self._grammar.joiner):
                    return str(choose(others, key + "/verb")) + phrase.removeprefix(verb)
        return phrase

    def _name_roots(self, tool_name: str) -> frozenset[str]:
        """The roots of the name's nouns."""
        name = self._names.of(self._tools[tool_name])
        return self._grammar.roots(" ".join(name.topic + name.rest))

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
        """Each tool's best phrase that couldn't as well be asking for a tool like it."""
        roots = self._grammar.roots
        phrases: dict[tuple[str, str | None], str] = {}
        alike: dict[tuple[object, ...], list[str]] = defaultdict(list)
        for name, tool in self._tools.items():
            for mode in tool.modes:
                phrases[name, mode.value] = self._of_mode(tool, mode)
            best = phrases[name, None] = self._candidates(name)[0]
            required = sorted(tool.inputs.required)
            alike[best, *required].append(name)
            alike[tool.behaviour.entity, tool.behaviour.action, *required].append(name)
        said = {name: roots(phrases[name, None]) for name in self._tools}
        for group in (group for group in alike.values() if 1 < len(group) <= _LARGEST_FAMILY):
            for name in group:
                others = [other for other in group if other != name]
                rest = " ".join(self._names.of(self._tools[name]).rest)
                unsaid = roots(rest).difference(said[name], *map(roots, others))
                if any(
                    said[name] == said[it] or (said[name] < said[it] and unsaid) for it in others
                ):
                    distinct = (
                        phrase
                        for phrase in self._candidates(name)
                        if not any(roots(phrase) <= said[it] for it in others)
                    )
                    phrases[name, None] = next(distinct, phrases[name, None])
        return phrases

    def _ranked(self, tool_name: str) -> list[str]:
        """Best first. The name always gives one."""
        grammar, tool = self._grammar, self._tools[tool_name]
        name = self._names.of(tool)
        plain = self._from_name(name, tool.behaviour, self.manner(tool))
        written = self._written(tool, name, whole=False)
        wordy = [*self._written(tool, name, whole=True)][:1]
        if not grammar.verbs:
            return [*written, *wordy, plain]
        clues = self._clues(tool, name)
        known = grammar.roots(f"{tool.title} {tool.description[:LONGEST_DESCRIPTION]}")
        costs: dict[str, float] = {}
        for phrase, cost in written.items():
            short = grammar.tidied(pared(phrase, clues, grammar))
            costs.setdefault(short, cost + self._cost(short, tool, name, clues, known))
        if not (name.is_route and costs):
            cost = self._cost_of_name(name, tool, known | clues.given)
            costs[plain] = min(cost, costs.get(plain, cost))
        return [*sorted(costs, key=costs.__getitem__), *written, *wordy]

    def _written(self, tool: Tool, name: Name, *, whole: bool) -> dict[str, float]:
        """The phrases of the description, the title and what follows it, each with its handicap."""
        grammar = self._grammar
        description = tool.description[:LONGEST_DESCRIPTION].removeprefix(f"{tool.name} ")
        after_title = description.removeprefix(tool.title).lstrip(". \n")
        texts = [(description, 0), (tool.title, _FROM_TITLE), (after_title, _FROM_DETAILS)]
        # A description that lists what a choice can do would, once cut, name only the first.
        lists = any(map(grammar.in_specs("chooses_action").fullmatch, tool.inputs.required))
        found: dict[str, float] = {}
        for text, cost in texts[1:2] if lists and not tool.modes else texts:
            chosen = self._with_choices_made(text, tool, name)
            if phrase := self.from_text(chosen, tool.behaviour.action, whole):
                found.setdefault(self._unbranded(phrase, tool, name), cost)
        return found

    def _unbranded(self, phrase: str, tool: Tool, name: Name) -> str:
        """Drop the product's name. The capital of "Finds Pets" doesn't make one."""
        grammar = self._grammar
        nouns = {*(tool.behaviour.entity or "").split()}
        phrase = " ".join(
            word.lower() if word.istitle() and grammar.words.stems(word)[0] in nouns else word
            for word in phrase.split()
        )
        named = grammar.roots(" ".join(name.rest))
        short = grammar.pattern("in_a_product").sub(
            lambda it: it[0] if grammar.roots(it[0]) & named else "", phrase
        )
        short = _BRAND.sub(lambda it: "" if it[0] in self._brands else it[0], short)
        if not grammar.verbs:
            return short
        return grammar.tidied(short if short == phrase else grammar.rewritten(short))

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

        text = re.sub(r"(?<![\w/.])([A-Za-z][a-z]{2,})/([A-Za-z][a-z]{2,})(?=[ .]|$)", either, text)
        pair = grammar.verb_pair.match(text := grammar.pattern("openings").sub("", text))
        is_verbs = pair and all(map(grammar.imperative, pair.groups()))
        if pair and is_verbs and (grammar.roots(pair[0]) & named or self._is_one_act(pair[0])):
            text = chosen(pair) + text[pair.end() :]
        if any(map(grammar.pattern("names_a_user").fullmatch, tool.inputs.required)):
            text = grammar.rewritten(text, "another_user", tidy=False)
        return text

    def _is_one_act(self, verbs: str) -> bool:
        return self._grammar.pattern("one_act").fullmatch(verbs) is not None

    def _clues(self, tool: Tool, name: Name) -> Clues:
        grammar = self._grammar
        title = tool.title if len(tool.title.split()) <= _LONGEST_TITLE else ""
        entities = (it.entity for b in tool.behaviours for it in b.identifiers.values())
        inner = (key for it in tool.inputs.properties.values() for key in it.items.properties)
        keys = (*tool.inputs.properties, *inner, *entities)
        given = [word for key in keys for word in grammar.expanded(key)]
        given += [noun for word in given for noun in grammar.table("stands_for").get(word, ())]
        # A bare `key` or `name` tells only in its description what it belongs to.
        given += [
            word
            for key, node in tool.inputs.properties.items()
            if grammar.attributes.issuperset(grammar.expanded(key))
            for word in node.description.split()[:6]
        ]
        brands = grammar.roots(" ".join(self._brands))
        named = grammar.roots(" ".join([name.verb, *name.topic, *name.rest, title]))
        return Clues(named, grammar.roots(" ".join(given)) - brands)

    def _cost(
        self, phrase: str, tool: Tool, name: Name, clues: Clues, known: frozenset[str]
    ) -> float:
        """How far a written phrase strays from the name. `known` are the description's roots."""
        grammar = self._grammar
        verb, _, rest = phrase.partition(" ")
        stray = grammar.roots(rest) - clues.named - clues.given - grammar.aspects
        places = grammar.roots(" ".join(grammar.links.split(phrase)[2::2]))
        needed = grammar.roots(" ".join(tool.inputs.required))
        cost = min(len(stray), _MOST_FOR_STRAY_WORDS) - _PLACE_FOR_A_RECORD * bool(places & needed)
        if grammar.pattern("has_clause").search(phrase) and verb == name.verb:
            return min(cost, _FROM_TITLE)
        if (tool.operation and tool.title) or tool.behaviour.action == "login":
            return cost
        wanted = grammar.roots(" ".join(name.rest)) - clues.given
        # `fork_repository` may "fork a project" if a project is what it is given.
        thing = grammar.roots(self._object(name.rest))
        its_thing = grammar.roots(self._object(tuple(rest.split())))
        is_given = bool(its_thing & needed) and tool.behaviour.action != "list"
        wanted = wanted - thing if is_given and not thing & needed else wanted | thing
        said = grammar.roots(grammar.rewritten(phrase, "as_in_names")) | grammar.roots(phrase)
        unsaid = (wanted & known) - said - grammar.aspects
        is_alike = any({verb, name.verb} <= {*it} for it in grammar.table("alike_verbs"))
        in_name = grammar.roots(verb) <= grammar.roots(tool.name)
        # `tag_photo` may "add tags to a photo".
        in_name = in_name or its_thing == grammar.roots(name.verb)
        agrees = not (name.verb and name.rest) or is_alike or in_name
        agrees = agrees or grammar.pattern("runs").match(phrase) is not None
        return cost + _UNSAID_NOUN * len(unsaid) + _OTHER_VERB * (not agrees)

    def _object(self, words: tuple[str, ...]) -> str:
        """The last word of the first noun phrase."""
        return self._grammar.links.split(" ".join(("", *words)))[0].rpartition(" ")[2]

    def _cost_of_name(self, name: Name, tool: Tool, known: frozenset[str]) -> float:
        """A name may lack a verb or an object, or be made of words that no one else uses."""
        words = name.rest or name.topic
        unknown = self._grammar.roots(" ".join(words)) - known
        lacks: float = (not self._object(words)) + (len(words) > _LONGEST_NAME)
        # Two nouns make a fair request for a read: `stock_quote`.
        is_fair = len(words) > 1 and tool.behaviour.effect == "read"
        lacks += 0 if name.verb else 0.5 if is_fair else 1 + (tool.behaviour.effect != "read")
        # An operation's summary was written for people, and its id for programs.
        lacks += bool(tool.operation and tool.title)
        return _FROM_NAME * (1 if name.rest else 2) + len(unknown) + _NAME_LACKS_A_PART * lacks

    def _of_mode(self, tool: Tool, mode: Mode) -> str:
        if phrase := self.from_text(mode.description, mode.behaviour.action):
            return phrase
        words = self._grammar.expanded(mode.value)
        verbs, adverbs = self._grammar.name_verbs, self._grammar.table("adverbs")
        name = self._names.of(tool)
        things = list(name.rest) if name.verb and not name.topic else []
        things = things or (tool.behaviour.entity or "").split() or [*name.topic, *name.rest]
        if words == ["new"]:
            words = ["open", "new", *things]
        elif words == ["list"]:
            words = ["list", self._grammar.words.plural(" ".join(things))]
        elif len(words) == 2 and verbs & {*words} and adverbs.keys() & words:
            words = [*words, *things]
        elif len(words) == 1 and words[0] in verbs:
            # A short word that ends in "s" is more often an abbreviation than a plural.
            singular = self._grammar.words.singular
            words = [*words, *things[:-1], *(singular(w) if w[3:] else w for w in things[-1:])]
        manner = next((adverbs[word] for word in words if word in adverbs), "")
        return self._from_name(self._names.read(words, mode.behaviour), mode.behaviour, manner)

    def _from_name(self, name: Name, behaviour: Behaviour, manner: str) -> str:
        grammar = self._grammar
        table = grammar.table("adverbs")
        topic, rest = ([word for word in it if word not in table] for it in (name.topic, name.rest))
        rest = [word for word in rest if f" {word.title()}" not in self._brands] or rest
        is_bare = all(map(grammar.pattern("picking").fullmatch, rest))
        takes_topic = is_bare or rest[0] in grammar.name_prepositions
        if topic and takes_topic and behaviour.action not in ("login", "logout"):
            entity = (behaviour.entity or "").split()
            thing = " ".join(entity if entity and len(topic) > 2 else topic)
            is_many = behaviour.action == "list" or "all" in rest
            inflect = grammar.words.plural if is_many else grammar.words.singular
            noun = inflect(thing).split()
            rest = [*rest, *noun] if is_bare else [*noun, *rest]
        verb = name.verb or self._templates.word(
            "default verb", action=behaviour.action, effect=behaviour.effect
        )
        if not grammar.verbs:
            return grammar.translated(" ".join([verb, *rest]))
        phrase = grammar.rewritten(" ".join([verb, *rest]))
        phrase = self._sentences.with_articles(phrase, behaviour.action, everywhere=True)
        return grammar.tidied(f"{phrase} {manner}")
