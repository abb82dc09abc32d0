"""Reads a tool's name as a verb and its nouns."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from agent_seer.model.behaviour import Behaviour
from agent_seer.model.routes import steps
from agent_seer.model.tool import Tool
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.sentences import LONGEST_DESCRIPTION, Sentences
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
    return not is_command and split_name(tool.title) == split_name(tool.chosen_name)


def namespaces(tools: Sequence[Tool], grammar: Grammar) -> frozenset[str]:
    """A word that opens most names tells nothing about any one tool."""
    firsts = Counter(word for tool in tools for word in grammar.expanded(tool.chosen_name)[:1])
    enough = max(_FEWEST_IN_A_NAMESPACE, len(tools) * 0.6)
    # A verb is one too where another verb follows it: `track_list_parcels`.
    names = (grammar.expanded(tool.chosen_name) for tool in tools)
    led = Counter(it[0] for it in names if grammar.surest_verbs.intersection(it[1:2]))
    return frozenset(
        word
        for word, count in firsts.items()
        if count >= enough and (word not in grammar.name_verbs or led[word] * 2 > count)
    )


class Names:
    def __init__(self, tools: Sequence[Tool], grammar: Grammar, sentences: Sentences) -> None:
        self._grammar = grammar
        self._sentences = sentences
        self._namespaces = namespaces(tools, grammar)
        self._firsts = Counter(word for it in tools for word in grammar.expanded(it.name)[:1])
        self._nouns = frozenset(grammar.table("also_nouns"))
        self._only_verbs = grammar.name_verbs - self._nouns

    def of(self, tool: Tool) -> Name:
        grammar = self._grammar
        words = grammar.expanded(tool.chosen_name)
        method, path = tool.operation.partition(" ")[0], steps(tool.operation)
        fixed = [grammar.expanded(step) for step in path if "{" not in step]
        is_route = words[:1] == [method.lower()] and all({*part} <= {*words} for part in fixed)
        if is_route and any(fixed):
            words = self._route_words(method, fixed, is_one="{" in path[-1] or method == "POST")
        elif len(words) > 1 and words[0] in self._namespaces:
            words = words[1:]
        # A generator may end every name with its method: `convert_html_post`.
        is_tagged = words[-1:] == [method.lower()] and fixed[-1:] != [words[-1:]]
        if is_tagged and grammar.name_verbs.intersection(words[:-1]) - self._nouns:
            words = words[:-1]
        words = [part for word in words for part in self._parted(word, tool)]
        quiet = grammar.tool_noise.sub("", " ".join(words)).split()
        # In `delete_endpoint`, what is noise elsewhere is the object.
        has_object = any(grammar.roots(it) and it not in grammar.name_verbs for it in quiet)
        entity = tool.behaviour.entity
        is_object = entity in words and entity not in quiet and not has_object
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

    def is_prefix(self, word: str) -> bool:
        """Does the word open several names, if not most?"""
        return self._firsts[word] >= _FEWEST_IN_A_NAMESPACE

    def _parted(self, word: str, tool: Tool) -> Sequence[str]:
        """`testcase` as two words, if the description has them and no parameter runs them on."""
        if len(word) < _SHORTEST_PAIR or word in self._grammar.name_verbs:
            return [word]
        text = tool.description[:LONGEST_DESCRIPTION].removeprefix(tool.name).lower()
        if word in text or any(word in it.lower() for it in tool.inputs.properties):
            return [word]
        pairs = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
        return next((pair for pair in pairs if " ".join(pair) in text), [word])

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
        owner = [] if {*owner} <= {*last.split()} and others else owner  # /search/poiSearch
        if others and others[-1] == method.lower() == "get":
            return [others[-1], first, *others[:-1]]  # /track.lyrics.get
        if others and first in self._only_verbs:
            return [first, *others]
        is_collection = grammar.words.is_plural(last.rpartition(" ")[2])
        last = grammar.words.singular(last) if is_one else last
        *others, final = last.split() or [""]
        is_verb = final in (self._only_verbs if others else grammar.name_verbs)
        if method != "GET" and is_verb and not is_collection and (others or owner):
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
