"""Which fields of a result name records, label them, show their state or hold the next cursor."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from agent_seer.jsondata import child, parent
from agent_seer.model.behaviour import GUESSED, Identity, Provided
from agent_seer.model.profile import Fact, State
from agent_seer.profile.identities import TOKEN, Entities
from agent_seer.profile.lexicon import Lexicon
from agent_seer.profile.usage import Field, Usage, below, shape
from agent_seer.schema import Node
from agent_seer.schema.flatten import NULLABLE

#: For each entity, the attributes that parameters take, each with one such parameter.
Wanted = Mapping[str, Mapping[str, Field]]

_DEEPEST = 5


class Given(NamedTuple):
    """A field that names a record, and how that is known."""

    field: Provided
    fact: Fact[Identity]

    @classmethod
    def of(cls, at: str, fact: Fact[Identity], *, own: bool) -> "Given":
        return cls(Provided(at, *fact.value, own=own), fact)


class Declared:
    def __init__(self, wanted: Wanted, entities: Entities) -> None:
        self._wanted, self._entities, self._lexicon = wanted, entities, entities.lexicon

    def given(self, result: Node, subject: str) -> list[Given]:
        return list(self._walk(Field("", "", result, result.description), subject, 0))

    def _walk(self, place: Field, entity: str, records: int) -> Iterator[Given]:
        """`entity` is what a record here would be, unless its own schema's name says otherwise."""
        place = place._replace(node=shape(place.node))
        if place.at.count("/") > _DEEPEST:
            return
        if place.node.type == "array":
            yield from self._walk(below(place)[0], entity, records)
        elif place.node.properties:
            yield from self._object(place, entity, records)
        elif place.at and place.is_scalar and (fact := self._reference(place, entity)):
            yield Given.of(place.at, fact, own=False)

    def _object(self, place: Field, entity: str, records: int) -> Iterator[Given]:
        lexicon, entities = self._lexicon, self._entities
        named = entities.known(lexicon.bare(lexicon.nouns(place.node.reference)))
        entity = named if named in self._wanted and not entity.endswith(f" {named}") else entity
        fields = [
            Field(child(place.at, name), name, shape(node), node.description)
            for name, node in place.node.properties.items()
        ]
        own = {field.at: it for field in fields if (it := self._own_attribute(field, entity))}
        for at, attribute in own.items():
            fact = Fact(Identity(entity, attribute), "inferred", "a key of the declared record")
            yield Given.of(at, fact, own=True)
        # A record two steps from the result's own is incidental.
        for field in fields if records + bool(own) < 2 else ():
            if field.at not in own:
                noun = lexicon.bare(lexicon.nouns(field.name))
                wraps = not own and lexicon.wraps(field.name)
                inner = entity if wraps else entities.known(noun) or " ".join(noun)
                yield from self._walk(field, inner, records + bool(own))

    def _own_attribute(self, field: Field, entity: str) -> str:
        words = self._lexicon.nouns(field.name)
        noun, attribute = self._lexicon.keyed(field.name)
        is_own = len(noun) == len(words) - 1 and f" {entity}".endswith(
            f" {' '.join(noun)}".rstrip()
        )
        is_key = attribute == "id" or attribute in self._wanted.get(entity, ())
        return attribute if entity and field.is_scalar and is_own and is_key else ""

    def _reference(self, field: Field, entity: str) -> Fact[Identity] | None:
        """The record that a value points to: `pet_id`, `groups`, or "a list of stock symbols"."""
        lexicon, wanted = self._lexicon, self._wanted
        if lexicon.says("token", field.name):
            return Fact(TOKEN, "inferred", "a token", field.name)
        noun, attribute = lexicon.keyed(field.name)
        target = next(
            (it for it in (" ".join(noun), self._entities.known(noun)) if it in wanted), ""
        )
        if target and attribute in wanted[target] and field.node.keywords.get(NULLABLE):
            return Fact(Identity(target, attribute), "guessed", f"{field.name} may well be null")
        if target and attribute in wanted[target]:
            return Fact(Identity(target, attribute), "inferred", "a foreign key", field.name)
        said = self._entities.described(field.description)
        if not attribute and said and said.attribute in wanted.get(said.entity, ()):
            return Fact(said, "inferred", "its description", field.description)
        # An `order` may be a way to sort, but a list of `orders` is none.
        is_plain = lexicon["plain"].intersection(noun[-1:]) and not (
            field.is_item and "id" in wanted.get(entity, ())
        )
        if attribute or field.node.type != "string" or is_plain:
            return None
        keys = [name for name, it in wanted.get(entity, {}).items() if it.node.type == "string"]
        why = f"nothing says that {field.name} holds what names a {entity}"
        key = "name" if "name" in keys else "".join(keys[:1])
        return Fact(Identity(entity, key), "guessed", why) if key else None


def label_of(result: Node, record: str, key: str, lexicon: Lexicon) -> str:
    """The field, other than its key, by which people know the record at a pointer."""
    node = result.at(record)
    fields = {
        "".join(lexicon.written(name)): name
        for name, it in (shape(node).properties.items() if node else ())
        if it.type == "string" and not it.choices and child(record, name) != key
        if GUESSED not in it.keywords
    }
    known = (it.replace("_", "") for it in lexicon.rules.section("fields")["labels"])
    return next((fields[it] for it in known if it in fields), "")


def state_of(result: Node, lexicon: Lexicon) -> State | None:
    known = lexicon.rules.section("fields")
    for name, node in result.properties.items():
        states = {str(it).lower(): it for it in node.choices}
        open_ = [states[it] for it in known["open_states"] if it in states]
        others = [it for it in node.choices if it not in open_]
        if name.lower() in known["states"] and open_ and others:
            return State(child("", name), open_[0], others[-1])
    return None


def cursors(usage: Usage, result: Node | None, lexicon: Lexicon) -> dict[str, str]:
    """Each cursor parameter, and the result field that holds its next value."""
    places = _strings(result, "") if result else ()
    following = next((it for it in places if lexicon.says("next_page", it)), "")
    return {
        field.at: "" if lexicon.says("backwards", field.name) else following
        for field in usage.fields
        if field.node.type == "string"
        and not parent(field.at)
        and lexicon.says("cursor", f"{field.name} {field.description[:200]}")
    }


def _strings(node: Node, at: str) -> Iterator[str]:
    for name, inner in shape(node).properties.items():
        if inner.type == "string":
            yield child(at, name)
        elif at.count("/") < 2:
            yield from _strings(inner, child(at, name))
