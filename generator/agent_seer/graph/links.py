"""Infers which result fields feed which parameters, and ranks them by how natural the task is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from agent_seer.graph.assumed import tools_named
from agent_seer.graph.identifiers import TOKEN, is_position
from agent_seer.graph.lexicon import Lexicon
from agent_seer.graph.lineage import Lineage
from agent_seer.graph.usage import Field, Usage, shape
from agent_seer.graph.vocabulary import split_attribute
from agent_seer.jsondata import is_within, name_at, parent
from agent_seer.model.behaviour import Identity, Provided
from agent_seer.model.graph import Link
from agent_seer.schema.flatten import NULLABLE
from agent_seer.words import split_name

#: How many of an entity's best offers are weighed for one parameter. It keeps the work linear.
_WEIGHED = 24
#: How many fields below a result's record a foreign key may be. A nested record may be one more.
_REACH = 2


class Tier(IntEnum):
    """How a producer comes to have the value, most natural first."""

    RULED = -2
    DECLARED = -1
    NAMED = 0
    FOUND = 1
    CREATED = 2
    HELD = 3
    POINTED_TO = 4


class Offer(NamedTuple):
    usage: Usage
    field: Provided
    tier: Tier
    is_text: bool


class Candidate(NamedTuple):
    link: Link
    producer: Usage
    consumer: Usage
    tier: Tier
    #: Orders the candidates of one parameter: lower is better.
    rank: tuple[int, ...]


def inferred_links(
    usages: Sequence[Usage], lineage: Lineage, lexicon: Lexicon
) -> Iterator[Candidate]:
    # Offers are shelved by what they name, and again under each entity and tool that they are in.
    shelves: dict[tuple[Identity, str], list[Offer]] = defaultdict(list)
    offers = (offer for usage in usages for offer in _offers(usage, lexicon))
    for offer in sorted(offers, key=lambda offer: (offer.tier, len(offer.usage.needs))):
        named = Identity(offer.field.entity, offer.field.attribute)
        for shelf in dict.fromkeys(("", offer.usage.tool.name, *lineage.context(offer.usage))):
            shelves[named, shelf].append(offer)

    for usage in usages:
        for field, identity in _linkable(usage, lexicon):
            near = dict.fromkeys(
                offer
                for shelf in dict.fromkeys((*lineage.context(usage), ""))
                for offer in shelves.get((identity, shelf), ())[:_WEIGHED]
            )
            said = [
                offer._replace(tier=Tier.NAMED)
                for name in tools_named(field.description)
                for offer in shelves.get((identity, name), ())
            ]
            for offer in (*said, *near):
                if _fits(offer, usage, field, lineage, lexicon):
                    yield _candidate(offer, usage, field, lineage, lexicon)


def _linkable(usage: Usage, lexicon: Lexicon) -> Iterator[tuple[Field, Identity]]:
    """The identifiers, but for the names of scopes, and optional ones deep in an object."""
    for field in usage.fields:
        if identity := usage.behaviour.identifiers.get(field.at):
            is_known = identity.entity in lexicon.scopes and identity.attribute not in ("id", "arn")
            is_buried = field.at.replace("/*", "").count("/") > 2 and not usage.requires(field.at)
            if not is_known and not is_buried and not is_position(field, usage, lexicon):
                yield field, identity


def _offers(usage: Usage, lexicon: Lexicon) -> Iterator[Offer]:
    behaviour = usage.behaviour
    result = usage.tool.result_shape(behaviour)
    if result is None or behaviour.action in ("delete", "remove", "logout"):
        return
    records = {parent(it.at) for it in behaviour.provides if it.own}
    nodes = {it: node for it in behaviour.provides if (node := result.at(it.at))}
    echoes = [field for field in nodes if _is_echo(usage, field, lexicon)]
    # A result that says whose record this is, a user's or else a role's, leaves the other empty.
    either = {parent(it.at) for it in echoes if not it.own and nodes[it].keywords.get(NULLABLE)}
    for field, node in nodes.items():
        is_empty = parent(field.at) in either and not field.own and node.keywords.get(NULLABLE)
        if (tier := _tier(usage, field, records)) and field not in echoes and not is_empty:
            yield Offer(usage, field, tier, shape(node).type not in ("integer", "number"))


def _tier(usage: Usage, field: Provided, records: set[str]) -> Tier | None:
    behaviour = usage.behaviour
    if (field.entity, field.attribute) == TOKEN:
        return Tier.FOUND if behaviour.action == "login" else None
    around = sorted(at for at in records if is_within(field.at, at))
    is_main = len(around) == field.own
    if around and field.at[len(around[0]) :].replace("/*", "").count("/") > _REACH + field.own:
        return None
    is_subject = field.entity == behaviour.entity
    if behaviour.effect != "read":
        # A write's result otherwise repeats what the caller had at hand.
        acts = behaviour.action == "act" and not is_subject and usage.method not in ("PUT", "PATCH")
        makes = behaviour.action == "create" or acts
        is_new = is_subject or not parent(field.at)
        return Tier.CREATED if makes and is_new and is_main and "*" not in field.at else None
    if is_main and is_subject:
        return Tier.FOUND
    if behaviour.action != "list":
        return Tier.HELD
    # A list of something else may still be made of these records, as a mixed search's is.
    is_item = is_main and (field.own or field.at.endswith("/*"))
    has_subject = any(it.own and it.entity == behaviour.entity for it in behaviour.provides)
    return Tier.HELD if is_item and not has_subject else Tier.POINTED_TO


def _is_echo(usage: Usage, field: Provided, lexicon: Lexicon) -> bool:
    """Does the field only repeat what the caller gave?"""
    behaviour = usage.behaviour
    if behaviour.action == "create" and field.own:
        # What is made under an id that the caller gives has that id, unless it is a copy.
        is_copy = not lexicon.deriving.isdisjoint(lexicon.nouns(usage.full_name))
        own = (field.entity, field.attribute)
        named = [at for at, it in behaviour.identifiers.items() if it == own and usage.requires(at)]
        if not is_copy and any(lexicon.nouns(at) == tuple(" ".join(own).split()) for at in named):
            return True
        # An optional `id` is the server's to give, but a new record's name is the caller's.
        sent = (it for it in usage.fields if field.attribute != "id" or usage.requires(it.at))
        is_sent = any(
            it.at not in behaviour.identifiers and _is_called(it, field, lexicon) for it in sent
        )
        return is_sent or field.attribute in ("name", "path")
    given = [
        at
        for at, identity in behaviour.identifiers.items()
        if identity == (field.entity, field.attribute)
        and (usage.requires(at) or behaviour.effect != "read")
    ]
    is_another = "*" in field.at and field.own and not any("*" in at for at in given)
    return bool(given) and not is_another


def _is_called(parameter: Field, field: Provided, lexicon: Lexicon) -> bool:
    if parameter.name in (name_at(field.at), field.attribute):
        return True
    noun, attribute = split_attribute(parameter.name, lexicon)
    is_plain = not parameter.holder and len(lexicon.nouns(parameter.name)) == len(noun) + 1
    return is_plain and attribute == field.attribute and " ".join(noun) in ("", field.entity)


def _fits(offer: Offer, consumer: Usage, field: Field, lineage: Lineage, lexicon: Lexicon) -> bool:
    producer = offer.usage
    if producer.tool is consumer.tool:
        return False
    if offer.is_text and field.node.type in ("integer", "number"):
        return False
    if offer.tier == Tier.NAMED:
        return True
    entity = offer.field.entity
    theirs, ours = (usage.needed - {entity} for usage in (producer, consumer))
    # What is taken out of one collection was not found in another.
    takes_out = consumer.behaviour.action == "remove" and field.at == consumer.behaviour.key
    if takes_out and theirs and ours and not theirs & ours:
        return False
    # A replacement doesn't come from the record that it is for.
    if lexicon.nouns(field.name)[0] == "new" and theirs & ours:
        return False
    return lineage.agree(producer, consumer, field.at)


def _candidate(
    offer: Offer, consumer: Usage, field: Field, lineage: Lineage, lexicon: Lexicon
) -> Candidate:
    producer, entity = offer.usage, offer.field.entity
    link = Link(
        producer.tool.name,
        offer.field.at,
        consumer.tool.name,
        field.at,
        _why(offer, lexicon),
        producer_mode=producer.mode_name,
        consumer_mode=consumer.mode_name,
    )
    picks = consumer.behaviour.action != "add" and field.at == consumer.behaviour.key
    is_at_hand = picks and same_collection(producer, consumer)
    tier = min(offer.tier, Tier.FOUND) if is_at_hand else offer.tier
    ours = consumer.needed - {entity}
    detours = sum(it not in ours for it in producer.needed)
    name, said = (
        lexicon.nouns(producer.full_name),
        lexicon.nouns(lexicon.sentence(consumer.description)),
    )
    rank = (
        tier + bool(detours) + 2 * lexicon.is_retired(producer.tool),
        not is_at_hand,
        not consumer.requires(field.at),
        # `assignees` come from `list_assignees`, and messages from `list_messages` before pins.
        name[-1] not in lexicon.nouns(field.name),
        name[-1] != entity.split()[-1],
        detours,
        tier,
        producer.behaviour.action != "list",
        len({*lineage.context(producer)} ^ {*lineage.context(consumer)}),
        lexicon.is_verb(name[0]) or name[:1] != lexicon.nouns(consumer.full_name)[:1],
        len(name),
        # Of two fields, the one that the consumer speaks of: `inline_policies`, not `attached`.
        sum(word not in said for word in lexicon.nouns(offer.field.at)),
    )
    return Candidate(link, producer, consumer, tier, rank)


def same_collection(producer: Usage, consumer: Usage) -> bool:
    """Does the producer read the very collection that the consumer adds to or takes from?"""
    if producer.behaviour.effect != "read":
        return False
    if producer.segments:
        return producer.segments in (consumer.segments, consumer.segments[:-1])
    if producer.behaviour.entity != consumer.behaviour.entity and not producer.needs:
        return producer.behaviour.entity in split_name(consumer.tool.chosen_name)
    containers = consumer.needed - {consumer.behaviour.entity}
    return not containers.isdisjoint(producer.needed)


def _why(offer: Offer, lexicon: Lexicon) -> str:
    behaviour, entity = offer.usage.behaviour, offer.field.entity
    many = "*" in offer.field.at
    records = lexicon.inflection.plural(entity) if many else f"the {entity}"
    why = {
        Tier.NAMED: "the parameter's description names this tool",
        Tier.FOUND: f"{'lists' if many else 'gives'} {records}",
        Tier.CREATED: f"creates {records}",
    }.get(offer.tier, f"its result names {records}")
    return f"{why}; result shape assumed" if behaviour.assumed_returns else why
