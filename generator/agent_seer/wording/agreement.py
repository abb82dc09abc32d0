"""How far a phrase strays from its tool's name, as a cost. A word that nothing bears out is 1."""

from collections.abc import Iterable, Sequence

from agent_seer.model.tool import Tool
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.names import Name, echoes
from agent_seer.wording.paring import Clues
from agent_seer.wording.sentences import LONGEST_DESCRIPTION

#: A longer title is a sentence, and no better a witness than the description.
_LONGEST_TITLE = 7
_LONGEST_NAME = 5
_OPENING = 100
_LONGEST_COMPOUND = 2

_MOST_FOR_STRAY_WORDS = 3
_MOST_FOR_A_CLAUSE = 1
_UNSAID_NOUN = 3
_OTHER_VERB = 3
_FROM_NAME = 1.5
_NAME_LACKS_A_PART = 3
#: In favour of a phrase: it has a place for another record that the call must name.
_PLACE_FOR_A_RECORD = 1


class Agreement:
    def __init__(self, tool: Tool, name: Name, brands: Iterable[str], grammar: Grammar) -> None:
        self._tool = tool
        self._name = name
        self._grammar = grammar
        title = tool.title if len(tool.title.split()) <= _LONGEST_TITLE else ""
        self.clues = Clues(
            thing=grammar.parts(" ".join(("", *(name.rest or name.topic))))[0].rpartition(" ")[2],
            named=self._roots([name.verb, *name.topic, *name.rest, title]),
            given=self._roots(self._parameter_words()) - self._roots(brands),
        )
        self._described = self._roots([tool.title, tool.description[:LONGEST_DESCRIPTION]])
        self._narrowing = self._roots(
            filter(grammar.pattern("narrowing").fullmatch, name.rest[:-1])
        )
        self._required = self._roots(tool.inputs.required)
        #: An operation's summary was written for people, and its id for programs.
        self._has_summary = bool(tool.operation and tool.title) and not echoes(tool, name)

    def cost(self, phrase: str) -> float:
        """Of a phrase from the description or title."""
        grammar = self._grammar
        verb, *words = phrase.split()
        stray = self._roots(words) - self.clues.named - self.clues.given - grammar.aspects
        has_place = bool(self._roots(grammar.parts(phrase)[2::2]) & self._required)
        cost = min(len(stray), _MOST_FOR_STRAY_WORDS) - _PLACE_FOR_A_RECORD * has_place
        if grammar.pattern("has_clause").search(phrase) and verb == self._name.verb:
            return min(cost, _MOST_FOR_A_CLAUSE)
        if self._tool.behaviour.effect == "read" and verb == grammar.link("create"):
            return cost + _OTHER_VERB * 2  # It was copied from another tool.
        if self._has_summary or self._tool.behaviour.action == "login":
            return cost
        unsaid = self._unsaid(phrase)
        cost += _UNSAID_NOUN * (len(unsaid) + len(unsaid & self._narrowing))
        return cost + _OTHER_VERB * (not self._has_same_verb(phrase))

    def is_name_sound(self) -> bool:
        """Does it have a verb and an object, in few words?"""
        name = self._name
        words = name.rest or name.topic
        is_whole = bool(name.verb and self._object(words)) and len(words) <= _LONGEST_NAME
        return is_whole and len(self._unknown) <= 1

    @property
    def _unknown(self) -> frozenset[str]:
        """The name's nouns that neither the description nor a parameter uses."""
        return self._roots(self._name.rest or self._name.topic) - self._described - self.clues.given

    def cost_of_name(self) -> float:
        """A name may lack a verb or an object, or be made of words that no one else uses."""
        name = self._name
        words = name.rest or name.topic
        lacks: float = (not self._object(words)) + (len(words) > _LONGEST_NAME) + self._has_summary
        lacks += not self._grammar.prepositions.isdisjoint(words[-1:])
        if not name.verb:
            # Two nouns make a fair request for a read: `stock_quote`.
            lacks += 2 if self._tool.behaviour.effect != "read" else 0.5 if words[1:] else 1
        heaped = len(self._grammar.parts(" ".join(("", *words)))[0].split()[_LONGEST_COMPOUND:])
        cost = _FROM_NAME * (1 if name.rest else 2) + len(self._unknown) + heaped
        return cost + _NAME_LACKS_A_PART * lacks

    def _unsaid(self, phrase: str) -> frozenset[str]:
        """The name's words that the phrase lacks, where no parameter would bring them."""
        grammar = self._grammar
        wanted = self._roots(self._name.rest) - self.clues.given
        thing = self._object(self._name.rest)
        # `fork_repository` may "fork a project" if a project is what it is given.
        is_renamed = self._object(phrase.split()[1:]) & self._required
        if is_renamed and not thing & self._required and self._tool.behaviour.action != "list":
            wanted -= thing
        else:
            wanted |= thing
        said = self._roots([phrase, grammar.rewritten(phrase, "as_in_names")])
        # A word that the description lacks may be jargon, but "overdue" narrows what is asked for.
        return (wanted & (self._described | self._narrowing)) - said - grammar.aspects

    def _has_same_verb(self, phrase: str) -> bool:
        grammar, name = self._grammar, self._name
        verb, *words = phrase.split()
        return (
            not (name.verb and name.rest)
            or name.verb.upper() in grammar.method_verbs
            or grammar.roots(verb) <= grammar.roots(self._tool.chosen_name)
            or any({verb, name.verb} <= {*it} for it in grammar.table("alike_verbs"))
            # `tag_photo` may "add tags to a photo", and `read_query` may "run a query".
            or self._object(words) == grammar.roots(name.verb)
            or grammar.pattern("runs").match(phrase) is not None
        )

    def _object(self, words: Sequence[str]) -> frozenset[str]:
        """The root of the last word of the first noun phrase."""
        first = self._grammar.parts(" ".join(("", *words)))[0]
        return self._roots(first.split()[-1:])

    def _parameter_words(self) -> list[str]:
        grammar, properties = self._grammar, self._tool.inputs.properties
        entities = (it.entity for b in self._tool.behaviours for it in b.identifiers.values())
        inner = (key for node in properties.values() for key in node.items.properties)
        words = [word for key in (*properties, *inner, *entities) for word in grammar.expanded(key)]
        words += [noun for word in words for noun in grammar.table("stands_for").get(word, ())]
        # A bare `key` or `name` tells only in its description what it belongs to.
        is_bare = grammar.pattern("bare_names").fullmatch
        bare = [key for key in properties if is_bare(" ".join(grammar.expanded(key)))]
        words += [word for key in bare for word in properties[key].description.split()[:6]]
        # Where nothing tells, it belongs to what the tool's own description leaves open.
        if any(it in self._tool.inputs.required and not properties[it].description for it in bare):
            words += grammar.pattern("open_owner").findall(self._tool.description[:_OPENING])[:1]
        return words

    def _roots(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*map(self._grammar.roots, words))
