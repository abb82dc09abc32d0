"""Reads a tool's name as a verb and its nouns, and makes a plain phrase of them."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from agent_seer.model.behaviour import Behaviour
from agent_seer.model.tool import Tool
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.sentences import Sentences
from agent_seer.wording.templates import Templates

_FEWEST_IN_A_NAMESPACE = 3
_OPENING = 60


class Name(NamedTuple):
    """`issue_list_comments` has the topic "issue", the verb "list" and the rest "comments"."""

    verb: str
    rest: tuple[str, ...]
    topic: tuple[str, ...] = ()
    #: It spells out an HTTP method and a path, so nobody chose its words to be read.
    is_route: bool = False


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
        quiet = grammar.tool_noise.sub("", " ".join(words)).split()
        # In `delete_endpoint`, what is noise elsewhere is the object.
        has_object = any(grammar.roots(it) and it not in grammar.name_verbs for it in quiet)
        is_object = tool.behaviour.entity in words and not has_object
        words = words if is_object else quiet or words
        name = self.read(words, tool.behaviour)._replace(is_route=is_route)
        if self._shows_a_noun(tool, name.verb, words):
            return Name("", tuple(words), is_route=is_route)
        return name

    def _shows_a_noun(self, tool: Tool, verb: str, words: list[str]) -> bool:
        """The title "List monitor checks" shows that `monitor_checks` has no verb."""
        is_read = tool.behaviour.action in ("get", "list")
        opening = tool.title or tool.description[:_OPENING].partition(".")[0] * is_read
        first, *others = opening.lower().split() or [""]
        return first in self._grammar.name_verbs and first not in words and verb in others

    def _route_words(self, method: str, fixed: list[list[str]], *, is_one: bool) -> list[str]:
        """The last two fixed parts of a path, after the verb that the method stands for."""
        grammar = self._grammar
        parts = [grammar.tool_noise.sub("", " ".join(part)).strip() for part in fixed]
        *_, outer, last = "", "", *filter(None, parts)
        owner = grammar.words.singular(outer).split()
        last = grammar.words.singular(last) if is_one else last
        if method != "GET" and last in grammar.name_verbs and owner:
            return [last, *owner]
        return [grammar.method_verbs.get(method, method.lower()), *owner, *last.split()]

    def read(self, words: Sequence[str], behaviour: Behaviour) -> Name:
        grammar = self._grammar
        entity = (behaviour.entity or "").split()
        verbs = [i for i, word in enumerate(words) if word in grammar.name_verbs]
        verbs.sort(key=lambda i: words[i] in entity)
        # In `issue_list_comments` the first word could be a verb, but the second is a surer one.
        sure = [i for i in verbs if words[i] in grammar.surest_verbs]
        # In `archive_project_update` and `watch_list` the surer one is the noun.
        if sure == [len(words) - 1] and 0 in verbs and self._is_noun(words[-1], behaviour):
            sure = [0]
        at = next(iter(sure or verbs), None)
        if at is None or (words[at] in entity and behaviour.effect == "read" and not sure):
            return Name("", tuple(words))
        return Name(words[at], tuple(words[at + 1 :]), tuple(words[:at]))

    @staticmethod
    def _is_noun(word: str, behaviour: Behaviour) -> bool:
        return any(it.entity.endswith(word) for it in behaviour.identifiers.values())

    def phrase(self, name: Name, behaviour: Behaviour, manner: str) -> str:
        """A plain phrase. `manner` is what to say for an adverb such as "bulk"."""
        grammar = self._grammar
        table = grammar.table("adverbs")
        topic, rest = ([word for word in it if word not in table] for it in (name.topic, name.rest))
        rest = [word for word in rest if word.title() not in self._brands] or rest
        is_bare = all(map(grammar.pattern("picking").fullmatch, rest))
        takes_topic = is_bare or rest[0] in grammar.name_prepositions
        if topic and takes_topic and behaviour.action not in ("login", "logout"):
            entity = (behaviour.entity or "").split()
            thing = " ".join(entity if entity and len(topic) > 2 else topic)
            is_given = any(it.entity == thing for it in behaviour.identifiers.values())
            is_many = (
                behaviour.action == "list" and not (is_given and name.verb == "search")
            ) or "all" in rest
            inflect = grammar.words.plural if is_many else grammar.words.singular
            noun = inflect(thing).split()
            rest = [*rest, *noun] if is_bare else [*noun, *rest]
        verb = name.verb or self._templates.word(
            "default verb",
            action=behaviour.action,
            effect=behaviour.effect,
            noun=" ".join(rest[-1:]),
        )
        if not grammar.verbs:
            return grammar.translated(" ".join([verb, *rest]))
        phrase = grammar.rewritten(" ".join([verb, *rest]))
        phrase = self._sentences.with_articles(phrase, behaviour.action, everywhere=True)
        return grammar.tidied(f"{phrase} {manner}")
