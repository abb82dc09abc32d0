"""Which result fields feed which parameters, ranked by how natural the task is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from agent_seer.jsondata import is_within, parent, parts
from agent_seer.model.behaviour import Identity, Provided
from agent_seer.model.graph import Link
from agent_seer.model.profile import Profile

#: How many of an entity's best offers are weighed for one parameter. It keeps the work linear.
_WEIGHED = 24


class Tier(IntEnum):
    """How a producer comes to have the value, most natural first."""

    RULED = -2
    DECLARED = -1
    NAMED = 0
    FOUND = 1
    CREATED = 2
    POINTED_TO = 3


class Offer(NamedTuple):
    producer: Profile
    field: Provided
    tier: Tier


class Candidate(NamedTuple):
    link: Link
    producer: Profile
    consumer: Profile
    tier: Tier
    #: Orders the candidates of one parameter: lower is better.
    rank: tuple[int, ...]


def needed(profile: Profile) -> set[str]:
    """The entities of which a call must name a record, apart from where it works."""
    behaviour = profile.behaviour
    named = behaviour.identifiers.items()
    return {
        it.entity for at, it in named if at not in behaviour.scope and profile.needs(parts(at)[0])
    }


def inferred_links(ways: Sequence[Profile]) -> Iterator[Candidate]:
    needs = {way: needed(way) for way in ways}
    # Offers are shelved by what they name, and again under each entity and tool that they are in.
    shelves: dict[tuple[Identity, str], list[Offer]] = defaultdict(list)
    offers = (offer for way in ways for offer in _offers(way))
    for offer in sorted(offers, key=lambda it: (it.tier, len(needs[it.producer]))):
        named = offer.field.identity
        for shelf in {"", offer.producer.name, *needs[offer.producer]}:
            shelves[named, shelf].append(offer)
    for way in ways:
        for at, taken in way.takes.items():
            if at in way.behaviour.scope and taken.value.attribute == "name":
                continue  # People know the names of the places where they work.
            said = way.sources.get(at, ())
            shelved = (
                shelves.get((taken.value, it), ()) for it in (*said, *sorted(needs[way]), "")
            )
            for offer in dict.fromkeys(it for shelf in shelved for it in shelf[:_WEIGHED]):
                tier = Tier.NAMED if offer.producer.name in said else offer.tier
                theirs, ours = (needs[it] - {offer.field.entity} for it in (offer.producer, way))
                if _fits(offer._replace(tier=tier), way, at, theirs, ours):
                    yield _candidate(offer._replace(tier=tier), way, at, len(theirs - ours))


def _offers(way: Profile) -> Iterator[Offer]:
    behaviour = way.behaviour
    records = {parent(it.at) for it in behaviour.provides if it.own}
    given = {it for at, it in behaviour.identifiers.items() if way.needs(parts(at)[0])}
    for field in behaviour.provides if behaviour.action not in ("delete", "remove") else ():
        is_main = sum(is_within(field.at, at) for at in records) == field.own
        is_listed = "*" in field.at and behaviour.action == "list" and is_main
        if field.identity in given and not is_listed:
            continue  # It only repeats what the caller gave.
        if behaviour.effect == "read":
            is_found = is_main and (field.own or field.entity == behaviour.entity)
            yield Offer(way, field, Tier.FOUND if is_found else Tier.POINTED_TO)
        elif behaviour.action == "login":
            yield Offer(way, field, Tier.FOUND)
        elif is_main and "*" not in field.at and field.attribute not in ("name", "path"):
            is_new = behaviour.action == "create" and (field.own or not parent(field.at))
            if is_new or (behaviour.action == "act" and behaviour.key not in behaviour.identifiers):
                yield Offer(way, field, Tier.CREATED)


def _fits(offer: Offer, consumer: Profile, at: str, theirs: set[str], ours: set[str]) -> bool:
    giving = offer.producer.result.at(offer.field.at) if offer.producer.result else None
    taking = consumer.inputs.at(at)
    if offer.producer.name == consumer.name or not (giving and taking):
        return False
    if giving.type == "string" and taking.type in ("integer", "number"):
        return False
    # A role's policies are not a user's.
    is_elsewhere = theirs and ours and not theirs & ours and offer.field.own
    is_elsewhere = is_elsewhere and at == consumer.behaviour.key
    return offer.tier == Tier.NAMED or not is_elsewhere


def _candidate(offer: Offer, consumer: Profile, at: str, detours: int) -> Candidate:
    producer, field = offer.producer, offer.field
    facts = (producer.provided[field.at], consumer.takes[at])
    guess = "" if offer.tier == Tier.NAMED else next((it.rule for it in facts if it.is_guess), "")
    is_special = field.own and field.entity == producer.behaviour.entity and " " in producer.sort
    if (
        is_special
        and producer.sort != field.entity
        and producer.sort not in consumer.sort
        and offer.tier > Tier.NAMED
    ):
        guess = guess or f"a {producer.sort} may not be what {consumer.name} takes"
    is_part = at == consumer.behaviour.key and consumer.sort.endswith(f" {field.entity}")
    if (
        is_part
        and consumer.sort != producer.sort
        and consumer.behaviour.action in ("get", "update", "delete")
        and offer.tier > Tier.NAMED
        and len(needed(consumer)) > 1
    ):
        guess = guess or f"not every {field.entity} may be a {consumer.sort}"
    why = {
        Tier.NAMED: "the parameter's description names this tool",
        Tier.FOUND: f"{'lists' if '*' in field.at else 'gives'} the {field.entity}",
        Tier.CREATED: f"creates the {field.entity}",
    }.get(offer.tier, f"its result names the {field.entity}")
    why += "; result shape assumed" if producer.behaviour.assumed_returns else ""
    link = Link(
        producer.name, field.at, consumer.name, at, why, False, producer.mode, consumer.mode, guess
    )
    is_old, is_narrow = (it in producer.traits for it in ("deprecated", "narrow"))
    is_beside = producer.behaviour.entity != field.entity
    rank = (bool(guess), offer.tier + bool(detours) + 2 * is_old, is_beside, detours, is_narrow)
    return Candidate(link, producer, consumer, offer.tier, rank)
