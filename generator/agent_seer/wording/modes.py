"""The phrase of a mode that has no description: "delete" of `ssh_keys` deletes an SSH key."""

from itertools import takewhile

from agent_seer.model.behaviour import Behaviour
from agent_seer.model.tool import Mode, Tool
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.names import Name, Names
from agent_seer.wording.plain import Plain


class Modes:
    def __init__(self, names: Names, plain: Plain, grammar: Grammar) -> None:
        self._names = names
        self._plain = plain
        self._grammar = grammar

    def phrase(self, tool: Tool, name: Name, mode: Mode) -> str:
        """A mode's own words, with the tool's nouns where they leave the object unsaid."""
        grammar, adverbs = self._grammar, self._grammar.table("adverbs")
        words, things = grammar.expanded(mode.value), self._things(tool, name)
        own, behaviour = self._read(words, name, mode.behaviour), mode.behaviour
        manner = next(filter(None, map(adverbs.get, words)), "")
        said = [it for it in own.topic + own.rest if it not in adverbs]
        before = list(takewhile(grammar.pattern("mode_qualifiers").fullmatch, said))
        after = said[len(before) :]
        is_open = not after or after[0] in grammar.name_prepositions or after == ["once"]
        if own.verb and is_open and things:
            *start, last = things
            is_bulk = manner or not adverbs.keys().isdisjoint(name.topic)
            if behaviour.action == "list" or is_bulk or "all" in before:
                last = grammar.words.plural(last)
            elif last[3:]:  # A short word that ends in "s" is more often an abbreviation.
                last = grammar.words.singular(last)
            own = Name(own.verb, (*before, *start, last, *after))
        elif things and grammar.pattern("parts").fullmatch(" ".join(said)):
            thing = grammar.words.singular(" ".join(things))
            behaviour = behaviour if own.verb else Behaviour("read", "get")
            is_itself = grammar.roots(thing) & grammar.roots(said[0])
            if behaviour.action in ("get", "update") and not is_itself:
                own = Name(own.verb or "get", (*said, "of", "a", thing))
        return self._plain.phrase(own, behaviour, manner)

    def _read(self, words: list[str], tool: Name, behaviour: Behaviour) -> Name:
        grammar = self._grammar
        own = self._names.read(["open", "new"] if words == ["new"] else words, behaviour)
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
        if nouns[1:] and self._names.is_prefix(nouns[0]):
            del nouns[0]
        is_named = name.verb and not name.topic
        if not entity or (nouns and (is_named or grammar.tool_noise.fullmatch(f" {entity}"))):
            return nouns
        spelled = grammar.roots(f"{entity} {grammar.words.plural(entity)}")
        return nouns if grammar.roots(" ".join(nouns[-1:])) & spelled else entity.split()
