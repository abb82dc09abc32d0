"""Which parent a record is under, as each tool sees it.

An issue's comments and a review's comments are both comments, but an id from one is of no use
with the other. The parents that tools address an entity under are its *homes*.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import groupby

from agent_seer.graph.identifiers import TOKEN
from agent_seer.graph.lexicon import Lexicon, mentions
from agent_seer.graph.usage import Usage
from agent_seer.model.behaviour import Identity


class Lineage:
    def __init__(self, usages: Sequence[Usage], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._entities = {
            it.entity for usage in usages for it in usage.behaviour.identifiers.values()
        }
        self.context = cache(self._context)
        self.parent = cache(self._parent)
        self._homes: dict[Identity, set[str]] = defaultdict(set)
        for usage in usages:
            for at, identity in usage.behaviour.identifiers.items():
                if (parent := self.parent(usage, at)) is not None:
                    self._homes[identity].add(parent)
        keyed: dict[str, list[set[str]]] = defaultdict(list)
        beside: dict[str, list[frozenset[str]]] = defaultdict(list)
        for usage in usages:
            behaviour, order = usage.behaviour, list(usage.needs)
            if behaviour.key in order and behaviour.action in ("get", "update", "delete"):
                before = {usage.needs[at] for at in order[: order.index(behaviour.key)]}
                keyed[usage.needs[behaviour.key]].append(before - {usage.needs[behaviour.key]})
                beside[usage.needs[behaviour.key]].append(usage.needed)
        self._holders = {entity: set.intersection(*each) for entity, each in keyed.items()}
        # Some tools put a record's id first. What can be addressed without it then holds it.
        always = {entity: frozenset.intersection(*each) for entity, each in beside.items()}
        for entity, others in always.items():
            if beside[entity][1:]:
                self._holders[entity] |= {it for it in others if entity not in always.get(it, ())}

    def holders(self, entity: str) -> set[str]:
        """The entities that a record is never addressed without, as an issue's project."""
        return self._holders.get(entity, set())

    def home(self, usage: Usage, identity: Identity) -> str:
        """The nearest of the entity's homes that a call is within, or "" if it is in none."""
        homes = self._homes.get(identity, ())
        within = (it for it in reversed(self.context(usage)) if it != identity.entity)
        return next((entity for entity in within if entity in homes), "")

    def agree(self, producer: Usage, consumer: Usage, at: str) -> bool:
        """Can a record that the producer gives be one that the consumer's parameter means?"""
        behaviour, scopes = consumer.behaviour, self._lexicon.scopes
        identity = behaviour.identifiers[at]
        homes = self._homes.get(identity, set())
        given, taken = self.home(producer, identity), self.home(consumer, identity)
        if behaviour.action == "create" and taken == behaviour.entity and "" not in homes:
            return False  # What is being made holds nothing yet.
        if not taken:
            return True
        if self.parent(consumer, at) == taken and taken not in scopes:
            # A list that can be narrowed to that parent is asked for within it.
            narrows = any(it.entity == taken for it in producer.behaviour.identifiers.values())
            return given == taken or (not given and narrows and producer.behaviour.action == "list")
        if "" in homes:
            return True
        # A pull request's runs are not a workflow's, though both are in a repository.
        is_elsewhere = producer.needs and given in scopes and not homes <= scopes
        return given in (taken, "") and not is_elsewhere

    def _context(self, usage: Usage) -> tuple[str, ...]:
        """The entities that a call is within, outermost first."""
        behaviour = usage.behaviour
        if usage.segments:
            return (*self._along(usage, usage.segments), *filter(None, [behaviour.entity]))
        scope = [behaviour.identifiers[at].entity for at in behaviour.scope]
        return (*scope, *usage.needs.values(), *self._named(usage))

    def _parent(self, usage: Usage, at: str) -> str | None:
        """What a parameter's record is addressed under: "" for nothing, None if it only refers."""
        behaviour = usage.behaviour
        entity = behaviour.identifiers[at].entity
        if at == behaviour.key and behaviour.action in ("add", "remove"):
            return None
        if usage.segments:
            if (slot := f"{{{at[1:]}}}") not in usage.segments:
                return None
            before = self._along(usage, usage.segments[: usage.segments.index(slot)])
        elif "*" in at and at != behaviour.key:
            return None
        elif (named := self._named_with(usage, entity)) or at == behaviour.key:
            before = [behaviour.identifiers[it].entity for it in behaviour.scope]
            if at == behaviour.key and behaviour.action != "act":
                order = list(behaviour.identifiers)
                before += [it for k, it in usage.needs.items() if order.index(k) < order.index(at)]
            before += named
        else:
            return None
        return next((it for it in reversed(before) if it not in (entity, TOKEN.entity)), "")

    def _along(self, usage: Usage, segments: Sequence[str]) -> list[str]:
        identifiers, entities = usage.behaviour.identifiers, []
        for segment in segments:
            if "{" not in segment:
                entities += self._mentioned(segment)
            elif identity := identifiers.get(f"/{segment.strip('{}')}"):
                entities.append(identity.entity)
        return entities

    def _named(self, usage: Usage) -> list[str]:
        return self._mentioned(usage.full_name)

    def _named_with(self, usage: Usage, entity: str) -> list[str]:
        """The entities of a name up to this one, from the last preposition before it."""
        words = self._lexicon.nouns(usage.full_name)
        for _, phrase in groupby(words, key=self._lexicon.prepositions.__contains__):
            named = [name for name, _ in mentions(tuple(phrase), self._entities)]
            if entity in named:
                return named[: named.index(entity) + 1]
        return []

    def _mentioned(self, text: str) -> list[str]:
        return [entity for entity, _ in mentions(self._lexicon.nouns(text), self._entities)]
