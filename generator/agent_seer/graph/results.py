"""Which fields of a declared result name records, and which holds the next page's cursor."""

from collections.abc import Iterator, Mapping

from agent_seer.graph.identifiers import TOKEN, described
from agent_seer.graph.lexicon import Lexicon
from agent_seer.graph.usage import Field, Usage, is_scalar, shape
from agent_seer.graph.vocabulary import Vocabulary, split_attribute
from agent_seer.jsondata import child
from agent_seer.model.behaviour import Identity, Provided
from agent_seer.schema import Node

_DEEPEST = 5
#: A result's record, and those that it points to. Any further away is incidental.
_NESTED_RECORDS = 2


class Results:
    def __init__(self, wanted: Mapping[str, Mapping[str, Field]], vocabulary: Vocabulary) -> None:
        """`wanted` has, for each entity, the attributes that parameters take, best key first."""
        self._wanted = wanted
        self._vocabulary = vocabulary
        self._lexicon = vocabulary.lexicon

    def provides(self, result: Node, subject: str) -> tuple[Provided, ...]:
        return tuple(self._walk(Field("", "", result, result.description), subject, 0))

    def _walk(self, place: Field, entity: str, records: int) -> Iterator[Provided]:
        """`entity` is what a record here would be, unless its own schema's name says otherwise."""
        node = shape(place.node)
        if place.at.count("/") > _DEEPEST:
            return
        if node.type == "array":
            items = place._replace(at=f"{place.at}/*", node=node.items)
            yield from self._walk(items, entity, records)
        elif node.properties:
            yield from self._object(place._replace(node=node), entity, records)
        elif place.at and is_scalar(node) and (named := self._reference(place, entity, records)):
            yield Provided(place.at, *named, own=False)

    def _object(self, place: Field, entity: str, records: int) -> Iterator[Provided]:
        entity = self._entity_of(place.node, entity)
        fields = [
            Field(child(place.at, name), name, node, node.description)
            for name, node in place.node.properties.items()
        ]
        own = {field.at: it for field in fields if (it := self._own_attribute(field, entity))}
        yield from (Provided(at, entity, attribute, own=True) for at, attribute in own.items())
        records += bool(own)
        if records >= _NESTED_RECORDS:
            return
        for field in fields:
            if field.at not in own:
                wraps = not own and self._lexicon.wraps(field.name)
                inner = (
                    entity if wraps else self._vocabulary.entity(self._lexicon.nouns(field.name))
                )
                yield from self._walk(field, inner, records)

    def _entity_of(self, node: Node, expected: str) -> str:
        named = self._vocabulary.known(self._lexicon.nouns(node.reference))
        return expected if not named or expected.endswith(f" {named}") else named

    def _own_attribute(self, field: Field, entity: str) -> str | None:
        lexicon = self._lexicon
        words = lexicon.nouns(field.name)
        if not entity or not words or not is_scalar(shape(field.node)):
            return None
        if " ".join(words) in self._wanted.get(entity, ()):
            return " ".join(words)
        noun, attribute = split_attribute(field.name, lexicon)
        if len(words) == 1 and words[0] in lexicon.attributes:
            noun = () if attribute in self._wanted.get(entity, ()) else noun
        elif lexicon.is_qualifier(words[0]):
            return None
        if noun and entity != " ".join(noun) and not entity.endswith(f" {' '.join(noun)}"):
            return None
        return attribute if attribute == "id" or attribute in self._wanted.get(entity, ()) else None

    def _reference(self, field: Field, entity: str, records: int) -> Identity | None:
        """The record that a value points to: `pet_id`, `groups`, or "a list of stock symbols"."""
        lexicon, vocabulary = self._lexicon, self._vocabulary
        if lexicon.patterns["token"].search(field.name):
            return TOKEN
        noun, attribute = split_attribute(field.name, lexicon)
        if noun and attribute:
            target = vocabulary.known(noun)
            if target and attribute in self._wanted.get(target, ()):
                return Identity(target, attribute)
            return None
        if attribute or lexicon.plain.intersection(noun[-1:]):
            return None
        said = described(field.description, self._wanted, vocabulary, opening=3)
        if said and said.attribute in self._wanted.get(said.entity, ()):
            counts = said.attribute == "number" and not field.is_item
            return None if counts else said
        return self._by_noun(field, entity, records)

    def _by_noun(self, field: Field, entity: str, records: int) -> Identity | None:
        """A string that is called after an entity holds the attribute that tools take."""
        # An envelope's `object` or `resource` says what sort of thing it holds.
        is_sort = self._lexicon.sorts.issuperset(self._lexicon.nouns(field.name))
        if not field.is_item and (field.node.type != "string" or is_sort):
            return None
        noun = self._lexicon.bare(self._lexicon.nouns(field.name))
        if records and len(noun) > len(entity.split()):
            return None
        taken = self._wanted.get(entity, {})
        fits = [name for name, taker in taken.items() if taker.node.type == field.node.type]
        return Identity(entity, "name" if "name" in fits else fits[0]) if fits else None


def cursor_parameters(usage: Usage, lexicon: Lexicon) -> list[Field]:
    # Beside a count that is called `first`, an `after` needs no description to be one.
    count = usage.parameters.get("first")
    hint = " cursor" * bool(count and count.type in ("integer", "number"))
    return [
        field
        for field in usage.fields
        if field.node.type == "string"
        and lexicon.patterns["cursor"].search(f"{field.name}{hint} {field.description}")
    ]


def cursors(usage: Usage, result: Node | None, lexicon: Lexicon) -> dict[str, str]:
    """Each cursor parameter, and the result field that holds its next value."""
    fields = cursor_parameters(usage, lexicon)
    if not fields:
        return {}
    places = _strings(result, "") if result else ()
    following = next(filter(lexicon.patterns["next_page"].search, places), "")
    backwards = lexicon.patterns["backwards"]
    return {field.at: "" if backwards.search(field.name) else following for field in fields}


def _strings(node: Node, at: str) -> Iterator[str]:
    for name, inner in shape(node).properties.items():
        if inner.type == "string":
            yield child(at, name)
        elif at.count("/") < 2:
            yield from _strings(inner, child(at, name))
