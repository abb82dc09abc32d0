"""What policies ask of every scenario that calls their tools."""

from collections.abc import Container, Iterator, Sequence
from itertools import product

from agent_seer.jsondata import Json, JsonObject, child, scalars, values_at
from agent_seer.model.policy import Policy
from agent_seer.model.profile import Profile
from agent_seer.scenarios.skeleton import Contradicted, Step
from agent_seer.world.records import Record, Records, same


def acted_on(
    policy: Policy, tool: Profile, arguments: JsonObject, records: Records
) -> list[Record]:
    if not (identity := tool.behaviour.identifiers.get(policy.record)):
        return []
    return [records.ensure(identity, it) for it in scalars(values_at(arguments, policy.record))]


def applies(policy: Policy, tool: Profile, arguments: JsonObject, records: Records) -> bool:
    fitting = (policy.fits_state(it.get) for it in acted_on(policy, tool, arguments, records))
    return policy.fits_arguments(arguments, tool.inputs) and (not policy.state or any(fitting))


def is_about_the_same(step: Step, tool: Profile, arguments: JsonObject) -> bool:
    """Where both calls name a record of one sort, it is one record."""
    return all(
        scalars(values_at(arguments, ours)) == scalars(values_at(step.arguments, theirs))
        for ours, identity in tool.behaviour.identifiers.items()
        for theirs, other in step.tool.behaviour.identifiers.items()
        if identity == other and values_at(arguments, ours) and values_at(step.arguments, theirs)
    )


def shared_with(first: Profile, tool: Profile, arguments: JsonObject) -> Iterator[tuple[str, str]]:
    """For each parameter that the first call needs, the argument of the later that it repeats."""
    for at in (child("", it) for it in first.inputs.properties if first.needs(it)):
        identity = first.parameter(at).identity
        for ours in (child("", it) for it in arguments):
            is_same = tool.parameter(ours).identity == identity and (identity or ours == at)
            node = first.inputs.at(at)
            if is_same and node and all(map(node.accepts, values_at(arguments, ours))):
                yield at, ours
                break


def person_in(
    first: Profile, calls: Sequence[tuple[Profile, JsonObject]], records: Records
) -> Record | None:
    """The one whom the calls name, or whom a result has shown, if the lookup finds such people."""
    entity = first.behaviour.entity if "finds a person" in first.traits else None
    for tool, arguments in calls:
        for at, identity in tool.behaviour.identifiers.items():
            for value in scalars(values_at(arguments, at)) if identity.entity == entity else ():
                return records.ensure(identity, value)
    return next((it for it in records.of(entity or "") if not it.is_new), None)


def known_of(person: Record, first: Profile, wanted: Container[str]) -> dict[str, Json]:
    """The lookup's arguments that the person has already."""
    fields = (
        (at, it.field)
        for at, it in first.behaviour.duties.items()
        if first.needs(at[1:]) or at in wanted
    )
    return {at: person.get(field) for at, field in fields if field in person}


def describe(person: Record, first: Profile, arguments: JsonObject) -> None:
    """So that the lookup finds them."""
    for at, duty in first.behaviour.duties.items():
        for value in values_at(arguments, at) if duty.field else ():
            person.note(duty.field, value)


def hand_to(lookup: Step, tool: Profile, arguments: JsonObject, records: Records) -> None:
    """A user who has said who they are asks about their own records."""
    found, own = lookup.tool.behaviour, tool.behaviour
    key = next((it for it in found.provides if it.own and it.entity == found.entity), None)
    identity = own.key_identity
    if not (key and identity and "finds a person" in lookup.tool.traits):
        return
    # Anyone may read a product, so only a result that names a person shows that it is someone's.
    is_owned = own.effect != "read" or any(it.identity == key.identity for it in own.provides)
    named = scalars(values_at(arguments, own.key or ""))
    for who, value in product(values_at(lookup.result, key.at)[:1], named):
        if identity == key.identity and not same(value, who):
            raise Contradicted(f"the user has said that they are another {key.entity}")
        if identity.entity != key.entity and is_owned:
            records.ensure(identity, value).note(f"{key.entity}_{key.attribute}", who)
