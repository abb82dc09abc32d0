"""Why a link, though it is real, makes no task that anyone would set."""

from collections.abc import Callable

from agent_seer.graph.links import Candidate, Tier, needed
from agent_seer.jsondata import parts


def objection(candidate: Candidate) -> str:
    """The first that holds. Against a link from a rule there is none."""
    rules = () if candidate.tier == Tier.RULED else _OBJECTIONS.items()
    return next((why for why, holds in rules if holds(candidate)), "")


def _is_an_option(it: Candidate) -> bool:
    name = parts(it.link.param)[0]
    is_needed = it.consumer.needs(name) or name in it.consumer.behaviour.targets
    return not is_needed and it.tier > Tier.FOUND


def _is_buried(it: Candidate) -> bool:
    return it.link.param.replace("/*", "").count("/") > 2


def _reads_what_a_new_record_lacks(it: Candidate) -> bool:
    theirs = it.consumer.behaviour
    is_whole = theirs.action == "get" and any(field.own for field in theirs.provides)
    return (
        it.tier == Tier.CREATED
        and theirs.effect == "read"
        and not (is_whole and theirs.key == it.link.param)
    )


def _presumes_a_past(it: Candidate) -> bool:
    theirs = it.consumer.behaviour
    has_parts = theirs.action in ("update", "delete") and theirs.key != it.link.param
    return it.tier == Tier.CREATED and (
        "revives" in it.consumer.traits or theirs.action == "remove" or has_parts
    )


def _changes_a_bystander(it: Candidate) -> bool:
    theirs = it.consumer.behaviour
    return it.tier == Tier.POINTED_TO and theirs.effect != "read" and theirs.key == it.link.param


def _adds_what_is_there(it: Candidate) -> bool:
    holders = needed(it.producer) & needed(it.consumer)
    is_there = bool(holders) or "narrow" in it.producer.traits
    return it.consumer.behaviour.action == "add" and it.tier == Tier.FOUND and is_there


def _needs_its_holder(it: Candidate) -> bool:
    """An issue of mine, from any project, and then an issue of the project that the user names."""
    ours, theirs = it.producer.behaviour, it.consumer.behaviour
    places = (
        at for at in theirs.identifiers if at != it.link.param and it.consumer.needs(parts(at)[0])
    )
    order = [*theirs.identifiers]
    holders = {
        theirs.identifiers[at].entity
        for at in places
        if at in theirs.scope
        or (
            it.link.param == theirs.key
            and theirs.action not in ("add", "remove")
            and order.index(at) < order.index(it.link.param)
        )
        if not it.consumer.parameter(at).is_held
    }
    return not holders <= {named.entity for named in ours.identifiers.values()}


def _gives_it_all_already(it: Candidate) -> bool:
    is_got = it.producer.behaviour.action == it.consumer.behaviour.action == "get"
    return (
        is_got
        and it.producer.behaviour.entity == it.consumer.behaviour.entity
        and it.tier == Tier.FOUND
    )


_OBJECTIONS: dict[str, Callable[[Candidate], bool]] = {
    "its producer is deprecated": lambda it: "deprecated" in it.producer.traits,
    "the parameter is optional, and no plain list feeds it": _is_an_option,
    "the parameter lies deep in the arguments": _is_buried,
    "a new record has nothing to show yet": _reads_what_a_new_record_lacks,
    "a new record can't undergo it": _presumes_a_past,
    "no one changes a record that another only points to": _changes_a_bystander,
    "it would add what is there already": _adds_what_is_there,
    "the lookup is outside the records that the request names": _needs_its_holder,
    "the first call gives all that the second would": _gives_it_all_already,
}
