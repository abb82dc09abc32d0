"""Makes a plain phrase of a name's verb and nouns: "list the comments"."""

from collections.abc import Container, Sequence
from itertools import pairwise

from agent_seer.model.behaviour import Behaviour
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.names import Name
from agent_seer.wording.sentences import Sentences
from agent_seer.wording.templates import Templates


class Plain:
    def __init__(
        self, brands: Container[str], grammar: Grammar, sentences: Sentences, templates: Templates
    ) -> None:
        self._brands = brands
        self._grammar = grammar
        self._sentences = sentences
        self._templates = templates

    def phrase(self, name: Name, behaviour: Behaviour, manner: str) -> str:
        """A plain phrase. `manner` is what to say for an adverb such as "bulk"."""
        grammar = self._grammar
        table = grammar.table("adverbs")
        is_bulk = any(table.get(it) == table.get("bulk", "") for it in name.topic + name.rest)
        topic, rest = (self._in_order(it) for it in (name.topic, name.rest))
        rest = rest or list(name.rest if not topic else ())  # `create_batch` makes a batch.
        plain = [word for word in rest if word.title() not in self._brands]
        rest = plain if plain and plain[-1] not in grammar.name_prepositions else rest
        is_kind = grammar.pattern("search_kinds").fullmatch
        is_bare = all(map(grammar.pattern("picking").fullmatch, rest))
        # As in `password_generate_memorable`.
        is_trait = grammar.pattern("trait").fullmatch(" ".join(rest)) is not None
        is_bare = is_bare or (is_trait and topic[-1:] == [behaviour.entity])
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
        # What is posted to is read, if the tool says so.
        is_posted = verb == "post" or (name.is_route and verb == grammar.method_verbs.get("POST"))
        if is_posted and action in ("get", "list"):
            verb = ""
        if not verb:
            last, effect = " ".join(rest[-1:]), behaviour.effect
            # Nobody lists one thing, or runs many.
            if action == ("act" if grammar.words.is_plural(last) else "list"):
                action, effect = "get", "read"
            verb = self._templates.word("default verb", action=action, effect=effect, noun=last)
        if verb in ("get", "list") and self._asks_for_many(rest, behaviour):
            verb, rest = "list", [*rest[:-2], grammar.words.plural(rest[-2])]
        if not grammar.verbs:
            return grammar.translated(" ".join([verb, *rest]))
        phrase = grammar.rewritten(" ".join([verb, *rest]))
        phrase = self._sentences.with_articles(phrase, action, everywhere=True)
        return grammar.tidied(f"{phrase} {manner}".strip())

    def _asks_for_many(self, words: Sequence[str], behaviour: Behaviour) -> bool:
        """`get_order_list` asks for orders, but a mailing list is one thing."""
        *_, noun, last = "", "", *words
        is_noun = self._grammar.roots(noun) - self._grammar.aspects and not noun.endswith("ing")
        return last == "list" and bool(is_noun) and not (behaviour.entity or "").endswith(last)

    def _in_order(self, words: Sequence[str]) -> list[str]:
        """Without adverbs and repeats, and with `members_active` as "active members"."""
        grammar = self._grammar
        adverbs, one = grammar.table("adverbs"), grammar.words.singular
        kept = [
            word
            for word, after in pairwise([*words, ""])
            if word not in adverbs
            and one(word) != one(after)
            and not (word == "in" and after in adverbs)
        ]
        for length in (2, 1):
            *_, before = "", *kept[:-length]
            is_noun = before and before not in grammar.name_prepositions
            if is_noun and grammar.pattern("postposed").fullmatch(" ".join(kept[-length:])):
                return kept if "as" in kept else [*kept[-length:], *kept[:-length]]
        return kept
