"""Reads a tool's name as a verb and its nouns, and makes a plain phrase of them."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from agent_seer.model.behaviour import Behaviour
from agent_seer.model.tool import Mode, Tool
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.sentences import LONGEST_DESCRIPTION, Sentences
from agent_seer.wording.templates import Templates
from agent_seer.words import split_name

_FEWEST_IN_A_NAMESPACE = 3
_OPENING = 60
_SHORTEST_PAIR = 7


class Name(NamedTuple):
    """`issue_list_comments` has the topic "issue", the verb "list" and the rest "comments"."""

    verb: str
    rest: tuple[str, ...]
    topic: tuple[str, ...] = ()
    #: It spells out an HTTP method and a path, so nobody chose its words to be read.
    is_route: bool = False


def echoes(tool: Tool, name: Name) -> bool:
    """Is the title just the name, in words that can't be said in that order: "Email Verify"?"""
    is_command = name.verb and not name.topic
    return not is_command and split_name(tool.title) == split_name(tool.name)


def namespaces(tools: Sequence[Tool], grammar: Grammar) -> frozenset[str]:
    """A word that opens most names tells nothing about any one tool."""
    firsts = Counter(word for tool in tools for word in grammar.expanded(tool.name)[:1])
    enough = max(_FEWEST_IN_A_NAMESPACE, len(tools) * 0.6)
    # A verb is one too where another verb follows it: `track_list_parcels`.
    names = (grammar.expanded(tool.name) for tool in tools)
    led = Counter(it[0] for it in names if grammar.surest_verbs.intersection(it[1:2]))
    return frozenset(
        word
        for word, count in firsts.items()
        if count >= enough and (word not in grammar.name_verbs or led[word] * 2 > count)
    )


class Names:
    def __init__(
        self, tools: Sequence[Tool], brands: Container[str], grammar: Grammar, templates: Templates
    ) -> None:
        self._brands = brands
        self._grammar = grammar
        self._templates = templates
        self._sentences = Sentences(grammar, templates)
        self._namespaces = namespaces(tools, grammar)
        self._firsts = Counter(word for it in tools for word in grammar.expanded(it.name)[:1])
        self._nouns = frozenset(grammar.table("also_nouns"))
        self._only_verbs = grammar.name_verbs - self._nouns

    def of(self, tool: Tool) -> Name:
        grammar = self._grammar
        words = grammar.expanded(tool.name)
        method, _, path = tool.operation.partition(" ")
        fixed = [grammar.expanded(part) for part in path.split("/") if "{" not in part]
        is_route = words[:1] == [method.lower()] and all({*part} <= {*words} for part in fixed)
        if is_route and any(fixed):
            words = self._route_words(method, fixed, is_one=path.endswith("}") or method == "POST")
        elif len(words) > 1 and words[0] in self._namespaces:
            words = words[1:]
        words = [part for word in words for part in self._parted(word, tool)]
        quiet = grammar.tool_noise.sub("", " ".join(words)).split()
        # In `delete_endpoint`, what is noise elsewhere is the object.
        has_object = any(grammar.roots(it) and it not in grammar.name_verbs for it in quiet)
        entity = tool.behaviour.entity
        is_object = entity in words and not has_object
        is_object = is_object and f"{entity}" in (tool.description[:_OPENING].lower() or words)
        words = words if is_object else quiet or words
        is_led = words and words[0] in (self._only_verbs if is_route else grammar.surest_verbs)
        opening = words[0] if is_led else self._sentences.opening_verb(tool)
        name = self.read(words, tool.behaviour, opening)._replace(is_route=is_route)
        if self._shows_a_noun(tool, name, words):
            name = Name("", tuple(words), is_route=is_route)
        # The value of such a parameter will take this verb's place.
        required = map(grammar.words.singular, tool.inputs.required)
        has_deed = any(map(grammar.in_specs("chooses_action").fullmatch, required))
        if has_deed and not (name.verb or tool.modes) and tool.behaviour.effect != "read":
            return name._replace(verb=grammar.link("any deed"))
        return name

    def _parted(self, word: str, tool: Tool) -> Sequence[str]:
        """`testcase` as two words, if the description has them and no parameter runs them on."""
        if len(word) < _SHORTEST_PAIR or word in self._grammar.name_verbs:
            return [word]
        text = tool.description[:LONGEST_DESCRIPTION].removeprefix(tool.name).lower()
        if word in text or any(word in it.lower() for it in tool.inputs.properties):
            return [word]
        pairs = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
        return next((pair for pair in pairs if " ".join(pair) in text), [word])

    def of_mode(self, tool: Tool, name: Name, mode: Mode) -> str:
        """A mode's own words, with the tool's nouns where they leave the object unsaid."""
        grammar, adverbs = self._grammar, self._grammar.table("adverbs")
        words, things = grammar.expanded(mode.value), self._things(tool, name)
        own, behaviour = self._read_mode(words, name, mode.behaviour), mode.behaviour
        manner = next(filter(None, map(adverbs.get, words)), "")
        said = [it for it in own.topic + own.rest if it not in adverbs]
        before = list(takewhile(grammar.pattern("mode_qualifiers").fullmatch, said))
        after = said[len(before) :]
        is_open = not after or after[0] in grammar.name_prepositions or after == ["once"]
        if own.verb and is_open and things:
            *start, last = things
            is_bulk = manner or not adverbs.keys().isdisjoint(name.topic)
            if own.verb == "list" or is_bulk or "all" in before:
                last = grammar.words.plural(last)
            elif last[3:]:  # A short word that ends in "s" is more often an abbreviation.
                last = grammar.words.singular(last)
            own = Name(own.verb, (*before, *start, last, *after))
        elif things and grammar.pattern("parts").fullmatch(" ".join(said)):
            thing = grammar.words.singular(" ".join(things))
            behaviour = behaviour if own.verb else Behaviour("read", "get")
            if behaviour.action in ("get", "update") and not grammar.roots(thing) & grammar.roots(
                said[0]
            ):
                own = Name(own.verb or "get", (*said, "of", "a", thing))
        return self.phrase(own, behaviour, manner)

    def _read_mode(self, words: list[str], tool: Name, behaviour: Behaviour) -> Name:
        grammar = self._grammar
        own = self.read(["open", "new"] if words == ["new"] else words, behaviour)
        if tool.verb in ("get", "list", "search") and own.verb == "create":
            return Name("get", tuple(words))  # It tells what it takes to create one.
        if own.verb or len(words) != 1 or behaviour.effect == "read":
            return own
        patterns = map(grammar.pattern, ("parts", "mode_qualifiers"))
        is_noun = grammar.words.is_plural(words[0]) or any(it.match(words[0]) for it in patterns)
        return own if is_noun else Name(words[0], ())

    def _things(self, tool: Tool, name: Name) -> list[str]:
        """What a tool with modes works on. `private_keys` says more than its entity, the key."""
        grammar, entity = self._grammar, tool.behaviour.entity
        nouns = list(name.rest or name.topic)
        if nouns[1:] and self._firsts[nouns[0]] >= _FEWEST_IN_A_NAMESPACE:
            del nouns[0]
        is_named = name.verb and not name.topic
        if not entity or (nouns and (is_named or grammar.tool_noise.fullmatch(f" {entity}"))):
            return nouns
        spelled = grammar.roots(f"{entity} {grammar.words.plural(entity)}")
        return nouns if grammar.roots(" ".join(nouns[-1:])) & spelled else entity.split()

    def _shows_a_noun(self, tool: Tool, name: Name, words: list[str]) -> bool:
        """The title "List monitor checks" shows that `monitor_checks` has no verb."""
        is_read = tool.behaviour.action in ("get", "list")
        is_doubtful = is_read or (bool(name.topic) and name.verb not in self._grammar.surest_verbs)
        opening = tool.title or tool.description[:_OPENING].partition(".")[0] * is_doubtful
        first, *others = opening.lower().split() or [""]
        first = self._grammar.words.singular(first)
        return first in self._grammar.name_verbs and first not in words and name.verb in others

    def _route_words(self, method: str, fixed: list[list[str]], *, is_one: bool) -> list[str]:
        """The last two fixed parts of a path, after the verb that the method stands for."""
        grammar = self._grammar
        parts = [grammar.tool_noise.sub("", " ".join(part)).strip() for part in fixed]
        *_, outer, last = "", "", *filter(None, parts)
        owner = grammar.words.singular(outer).split()
        first, *others = last.split() or [""]
        if others and first in self._only_verbs:
            return [first, *others]
        last = grammar.words.singular(last) if is_one else last
        *others, final = last.split() or [""]
        is_verb = final in (self._only_verbs if others else grammar.name_verbs)
        if method != "GET" and is_verb and (others or owner):
            return [final, *(others or owner)]
        return [grammar.method_verbs.get(method, method.lower()), *owner, *last.split()]

    def read(self, words: Sequence[str], behaviour: Behaviour, opening: str = "") -> Name:
        """`opening` is the verb that the description opens with."""
        grammar = self._grammar
        if "-".join(words[:2]) in grammar.name_verbs:
            words = ["-".join(words[:2]), *words[2:]]
        entity = (behaviour.entity or "").split()
        is_read = behaviour.action in ("get", "list")
        known = self._only_verbs if is_read else grammar.name_verbs
        alike = {opening}.union(*(it for it in grammar.table("alike_verbs") if opening in it))
        verbs = [
            i
            for i, word in enumerate(words)
            if word in known or word == opening or (i == 0 and word in alike)
        ]
        if words[1:] and words[0].upper() in grammar.method_verbs:
            verbs.append(0)
        # In `email_verify` the first word could be a verb, but the last can be nothing else.
        is_last = bool(words) and words[-1] in self._only_verbs and words[0] in self._nouns
        is_last = is_last and words[0] != opening
        verbs.sort(key=lambda i: (words[i] != opening and words[i] in entity, -i if is_last else i))
        # In `issue_list_comments` the first word could be a verb, but the second is a surer one.
        sure = [i for i in verbs if words[i] in grammar.surest_verbs]
        # In `archive_project_update` and `start_search` the surer one is the noun.
        if sure == [len(words) - 1] and 0 in verbs:
            is_noun = words[0] == opening or self._is_noun(words[-1], behaviour)
            sure = [0] if is_noun else sure
        at = next(iter(sure or verbs), None)
        is_doubtful = behaviour.effect == "read" and not sure
        if at is None or (is_doubtful and words[at] in entity and words[at] != opening):
            return Name("", tuple(words))
        return Name(words[at], tuple(words[at + 1 :]), tuple(words[:at]))

    @staticmethod
    def _is_noun(word: str, behaviour: Behaviour) -> bool:
        return any(it.entity.endswith(word) for it in behaviour.identifiers.values())

    def _in_order(self, words: Sequence[str]) -> list[str]:
        """Without adverbs and repeats, and with `members_active` as "active members"."""
        grammar = self._grammar
        adverbs = grammar.table("adverbs")
        kept = [
            word
            for word, after in pairwise([*words, ""])
            if word not in adverbs and word != after and not (word == "in" and after in adverbs)
        ]
        for length in (2, 1):
            *_, before = "", *kept[:-length]
            is_noun = before and before not in grammar.name_prepositions
            if is_noun and grammar.pattern("postposed").fullmatch(" ".join(kept[-length:])):
                return kept if "as" in kept else [*kept[-length:], *kept[:-length]]
        return kept

    def phrase(self, name: Name, behaviour: Behaviour, manner: str) -> str:
        """A plain phrase. `manner` is what to say for an adverb such as "bulk"."""
        grammar = self._grammar
        table = grammar.table("adverbs")
        is_bulk = any(table.get(it) == table.get("bulk", "") for it in name.topic + name.rest)
        topic, rest = (self._in_order(it) for it in (name.topic, name.rest))
        plain = [word for word in rest if word.title() not in self._brands]
        rest = plain if plain and plain[-1] not in grammar.name_prepositions else rest
        is_kind = grammar.pattern("search_kinds").fullmatch
        is_bare = all(map(grammar.pattern("picking").fullmatch, rest))
        takes_topic = is_bare or rest[0] in grammar.name_prepositions
        if name.verb == "search" and not rest and topic and is_kind(topic[0]):
            name, rest = name._replace(verb="run"), ["a", *topic, "search"]
        elif topic and takes_topic and behaviour.action not in ("login", "logout"):
            entity = (behaviour.entity or "").split()
            thing = " ".join(entity if entity and len(topic) > 2 else topic)
            is_given = any(it.entity == thing for it in behaviour.identifiers.values())
            is_many = (
                (behaviour.action == "list" and not (is_given and name.verb == "search"))
                or "all" in rest
                or is_bulk
            )
            inflect = grammar.words.plural if is_many else grammar.words.singular
            noun = inflect(thing).split()
            rest = [*rest, *noun] if is_bare else [*noun, *rest]
        verb, action = name.verb, behaviour.action
        if not verb:
            last, effect = " ".join(rest[-1:]), behaviour.effect
            # Nobody lists one thing, or runs many.
            if action == ("act" if grammar.words.is_plural(last) else "list"):
                action, effect = "get", "read"
            verb = self._templates.word("default verb", action=action, effect=effect, noun=last)
        is_a_list = (behaviour.entity or "").endswith("list")
        if verb == "get" and rest[1:] and rest[-1] == "list" and not is_a_list:
            verb, rest = "list", [*rest[:-2], grammar.words.plural(rest[-2])]
        if not grammar.verbs:
            return grammar.translated(" ".join([verb, *rest]))
        phrase = grammar.rewritten(" ".join([verb, *rest]))
        phrase = self._sentences.with_articles(phrase, action, everywhere=True)
        return grammar.tidied(f"{phrase} {manner}".strip())
