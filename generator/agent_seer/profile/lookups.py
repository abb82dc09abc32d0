"""Values that one tool finds and another takes, though they are no record's id: a postcode."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace

from agent_seer.jsondata import JsonObject, child
from agent_seer.model.behaviour import GUESSED, KIND, VALUE, Identity
from agent_seer.model.profile import Fact
from agent_seer.profile.concepts import Clues
from agent_seer.profile.envelopes import object_of
from agent_seer.profile.headings import Heading
from agent_seer.profile.parameters import Parameters
from agent_seer.profile.records import Records
from agent_seer.profile.results import Given
from agent_seer.profile.usage import Usage
from agent_seer.schema import Node


def with_lookups(
    usage: Usage,
    heading: Heading,
    found: Records,
    told: Container[str],
    held: Iterable[str],
    reader: Parameters,
) -> Records:
    """`told` are the concepts of what the call is given, which it doesn't look up.

    `held` are those that its record may hold.
    """
    behaviour, outputs = found.behaviour, usage.tool.outputs
    if behaviour.effect != "read":
        return found
    sorts = (
        _declared(outputs, reader)
        if outputs
        else _fields([*_spoken_of(usage, heading, reader), *sorted(held)])
    )
    taken = {it.at for it in behaviour.provides}
    fields = {at: kind for at, kind in sorts if kind not in told and at not in taken}
    if fields and not outputs:
        if behaviour.responses or not behaviour.assumed_returns:
            return found
        sought = {at[1:]: {"type": "string", KIND: kind} for at, kind in fields.items()}
        assumed = behaviour.assumed_returns
        if behaviour.action == "list" and "items" in assumed.get("properties", ()):
            rows = assumed["properties"]["items"]
            rows = {**rows, "items": _having(rows["items"], sought)}
            assumed = {**assumed, "properties": {**assumed["properties"], "items": rows}}
            places = ((f"/items/*{at}", kind) for at, kind in fields.items())
            fields = {at: kind for at, kind in places if at not in taken}
        else:
            assumed = _having(assumed, sought)
        behaviour = replace(behaviour, assumed_returns=assumed)
    why = "only the sort of value says that this one is meant"
    extra = [
        Given.of(at, Fact(Identity(kind, VALUE), "guessed", why), own=False)
        for at, kind in fields.items()
    ]
    behaviour = replace(behaviour, provides=(*behaviour.provides, *(it.field for it in extra)))
    return found._replace(behaviour=behaviour, given=[*found.given, *extra])


def _having(record: JsonObject, fields: JsonObject) -> JsonObject:
    """A neutral value was only there for want of these."""
    known = record.get("properties", {})
    kept = {name: it for name, it in known.items() if not (GUESSED in it and "properties" in it)}
    return object_of({it: kept[it] for it in record["required"] if it in kept} | fields, kept)


def _declared(result: Node, reader: Parameters, at: str = "") -> Iterator[tuple[str, str]]:
    """In the result, and in the records that it lists."""
    for name, node in result.properties.items():
        is_list = node.type == "array"
        place, inner = child(at, name) + "/*" * is_list, node.items if is_list else node
        if is_list and not at:
            yield from _declared(inner, reader, place)
        if (kind := reader.field(name, inner, "", None, "en").kind).found:
            yield place, kind.name


def sought_by(found: Mapping[Usage, Records], reader: Parameters) -> dict[str | None, set[str]]:
    """For each entity, the concepts that searches for its records go by, and so they may hold."""
    concepts: dict[str | None, set[str]] = defaultdict(set)
    for usage, it in found.items():
        entities = {field.entity for field in it.behaviour.provides if "*" in field.at}
        for field in usage.parameters.values() if entities else ():
            kind = reader.field(field.name, field.node, "", None, "en").kind
            for entity in entities if kind.found else ():
                concepts[entity].add(kind.name)
    return concepts


def _spoken_of(usage: Usage, heading: Heading, reader: Parameters) -> Iterator[str]:
    """The concept of the tool's object, and one that its first sentence speaks of."""
    sentence = reader.lexicon.first_sentence(usage.description)
    for clues in (Clues(" ".join(heading.noun), "string"), Clues("", "string", "", sentence)):
        if (fact := reader.concepts.of(clues)) and fact.value.found:
            yield fact.value.name


def _fields(concepts: list[str]) -> Iterator[tuple[str, str]]:
    return ((child("", it.replace(" ", "_")), it) for it in concepts)
