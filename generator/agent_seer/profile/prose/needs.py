"""Sentences that say a parameter is needed, in words that no pattern reads exactly."""

import re
from collections.abc import Container, Iterator, Mapping

from agent_seer.profile.prose.conditions import any_of, given, when
from agent_seer.profile.prose.patterns import Patterns
from agent_seer.profile.prose.relations import Relation
from agent_seer.schema import Node
from agent_seer.words import split_name

#: In a longer sentence, a name that is one plain word may be only that word.
_SHORT = 6


def loose_needs(
    patterns: Patterns, owner: Node, texts: Mapping[str, str], read: Container[str]
) -> Iterator[Relation]:
    """Nothing found here binds. `read` has the parameters of which a relation is known already."""
    properties = owner.properties
    for name, text in texts.items():
        if name in read or name in owner.required or name not in properties:
            continue
        for match in patterns.matches("needed", text)[:1]:
            sentence = match.string
            others = _named(sentence, [it for it in properties if it != name])
            if not others or not {*owner.required}.isdisjoint(others):
                continue
            if patterns.says("needed_instead", sentence):
                names = (name, *others)
                yield Relation(name, any_of([[it] for it in names]), sentence, False, names)
            elif not others[1:] and not properties[others[0]].choices:
                # Whichever needs the other, a call with both or neither is right.
                for one, other in ((name, *others), (*others, name)):
                    schema = when(given(one, properties), given(other, properties))
                    yield Relation(one, schema, sentence, False)


def _named(sentence: str, names: list[str]) -> list[str]:
    """The names that a sentence speaks of, however it spells them."""
    words = split_name(sentence)
    spaced, found = f" {' '.join(words)} ", []
    for name in sorted(names, key=len, reverse=True):
        own = split_name(name)
        is_plain = not own[1:] and len(words) > _SHORT
        if is_plain and not re.search(rf"""['"`]{re.escape(name)}['"`]""", sentence):
            continue
        if own and (phrase := f" {' '.join(own)} ") in spaced:
            spaced = spaced.replace(phrase, " - ")
            found.append(name)
    return found
