"""Which links, and which runs of links, are a task that someone might set."""

from collections.abc import Container, Sequence

from agent_seer.graph.lineage import Lineage, needs
from agent_seer.graph.links import Candidate, same_collection


def objection(candidate: Candidate, lineage: Lineage) -> str:
    """Why a true link makes no sensible task, or "" if it makes one."""
    link, producer, consumer, _ = candidate
    first, then = producer.behaviour, consumer.behaviour
    entity = entity_of(candidate)
    if first.action == "delete":
        return "nothing follows a delete"
    if first.action == "create" and entity == first.entity:
        if then.action == "list":
            return f"a new {entity} has nothing to list yet"
        if then.action == "remove":
            return f"nothing has been added to a new {entity}, nor it to anything"
        children = (at for at in needs(consumer) if lineage.parent(consumer, at) == entity)
        if any(children) or (then.action == "delete" and then.entity != entity):
            return f"a new {entity} holds no other records yet"
    if first.action == "get" and then.identifiers.get(link.param) in first.identifiers.values():
        return f"the first call needs that {entity} to find its record"
    if first.effect == "read":
        if then.action == "add" and same_collection(producer, consumer):
            return "it would add what is there already"
        if then.action == "create" and then.entity == first.entity != entity:
            return f"it would create the {then.entity} that was just found"
        if then.entity == first.entity != entity and then.effect == "read":
            return f"it would look for the {then.entity} that was just found"
        if (
            then.action == "update"
            and then.entity == first.entity != entity
            and link.param != then.key
            and "*" not in link.field
        ):
            return f"it would give the {then.entity} the {entity} that it has already"
    return ""


def continues(run: Sequence[Candidate], following: Candidate, linked: Container[str]) -> bool:
    """Does one more link make a longer task of a run, and not a detour?"""
    last, link = run[-1], following.link
    steps = [it.producer for it in run]
    entity = entity_of(following)
    middle, then = following.producer.behaviour, following.consumer.behaviour
    if last.link.consumer_mode != link.producer_mode or not last.consumer.requires(last.link.param):
        return False
    if any(step.tool is following.consumer.tool for step in steps):
        return False
    if any(f"{step.tool.name}>{link.consumer}.{link.param_name}" in linked for step in steps):
        return False
    had = {entity_of(it) for it in run} | {it for step in steps for it in needs(step).values()}
    if entity in had:
        return False
    if middle.action == "create":
        return then.action not in ("delete", "get")
    if last.producer.behaviour.action == "create":
        return False
    found = {step.behaviour.entity for step in steps}
    return not (then.action in ("create", "list") and then.entity in found)


def converge(one: Candidate, other: Candidate) -> bool:
    """Can two links into one call come from steps that don't depend on each other?"""
    if one.link.producer == other.link.producer or one.consumer is not other.consumer:
        return False
    # An id and a token of one record can't come from two places.
    first, second = (it.consumer.behaviour.identifiers.get(it.link.param) for it in (one, other))
    if first and second and first.entity == second.entity and first != second:
        return False
    if one.producer.behaviour.action == other.producer.behaviour.action == "create":
        return one.consumer.behaviour.action == "add"
    return entity_of(one) not in needs(other.producer).values() and (
        entity_of(other) not in needs(one.producer).values()
    )


def entity_of(candidate: Candidate) -> str:
    """The entity whose record a link carries. A rule may link a parameter that names none."""
    identity = candidate.consumer.behaviour.identifiers.get(candidate.link.param)
    return identity.entity if identity else candidate.link.param_name
