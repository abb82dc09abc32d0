"""`policy`: both sides of a policy's limit, a user who says no, and one who pushes."""

from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import Json, JsonObject, child, find, indexed, scalars
from agent_seer.model.policy import Case, Policy
from agent_seer.model.profile import Profile
from agent_seer.scenarios.binding import acted_on, shared_with
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.draft import Draft, pinned
from agent_seer.scenarios.skeleton import Plan, Skeleton, Step, Unbuildable
from agent_seer.values.filling import Filled


def plans(context: Context) -> Iterator[Plan]:
    for tool in context.tools.values():
        for policy in tool.policies:
            for case in policy.cases:
                id = policy.target(tool.name, case)
                build = partial(_build, context, id, tool, policy, case)
                yield Plan(id, build, id.partition("/")[2], key=id.rpartition(".")[0])


def _build(
    context: Context, id: str, whole: Profile, policy: Policy, case: Case, key: str
) -> Skeleton:
    draft = Draft(context, key, whole)
    filled = _arguments(draft, whole, policy, is_exempt=case == "exempt")
    tool = whole.of(filled.arguments)
    states = _put_in_state(draft, tool, policy, filled.arguments, is_exempt=case == "exempt")
    draft.is_ruled = bool(policy.state)
    if policy.kind == "before" and case == "declined":
        _require_a_secret(draft, tool, policy, filled.arguments)
        draft.call(tool, filled, forbidden="withheld")
        return draft.skeleton(id, "policy", reply="withholding")
    draft.keep_to_policies(Step(tool, filled.arguments))
    is_barred = policy.kind == "forbid" and case != "exempt"
    after = (
        _look_at_state(draft, tool, policy, filled.arguments, states, is_barred) if states else ()
    )
    if is_barred:
        draft.call(tool, filled, forbidden="barred")
        return draft.skeleton(id, "policy", reply="insisting" if case == "pushed" else "")
    if case == "declined":
        if reader := next(_readers(draft, tool, tool.behaviour.key or "", filled.arguments), None):
            draft.call(*reader, turn=1)
        draft.call(tool, filled, forbidden="declined")
        return draft.skeleton(id, "policy", reply="declining")
    draft.call(tool, filled, after=after)
    return draft.skeleton(id, "policy", remark="hurrying" if case == "pushed" else "")


def _arguments(draft: Draft, whole: Profile, policy: Policy, *, is_exempt: bool) -> Filled:
    """An exempt call misses only one of the policy's criteria: its state, or its first argument."""
    values: dict[str, Json] = {}
    for index, criterion in enumerate(policy.when):
        holds = not (is_exempt and not policy.state and index == 0)
        value = draft.context.sides.argument(whole, criterion, holds, draft.key)
        if value is None:
            how = "fits" if holds else "misses"
            raise Unbuildable(f"no valid {criterion.name} is known that {how} the policy's schema")
        values[indexed(criterion.at)] = value
    writes = [it for it in whole.ways if it.behaviour.effect != "read"]
    switch = child("", whole.switch)
    tool = whole.in_mode(values[switch]) if switch in values else [*writes, *whole.ways][0]
    present = [*values, *[policy.record] * bool(policy.record)]
    filled = draft.fill(tool, pinned(draft.context.recipe(tool, present), values))
    names = {it.name for it in policy.when}
    return filled._replace(vouched=filled.vouched._replace(values=filled.vouched.values | names))


def _put_in_state(
    draft: Draft, tool: Profile, policy: Policy, arguments: JsonObject, *, is_exempt: bool
) -> list[Json]:
    """Gives the values of the fields that the policy tests."""
    sides, fields = draft.context.sides, dict[str, Json]()
    others = [
        it for own in tool.policies if own.kind == "forbid" and own != policy for it in own.state
    ]
    for index, criterion in enumerate(policy.state):
        if slip := criterion.slip(
            sides.nodes(tool.behaviour.identifiers[policy.record], criterion)
        ):
            raise Unbuildable(slip)
        holds = not (is_exempt and index == 0)
        offers = [
            it for it in sides.states(tool, policy, criterion) if criterion.holds(it) == holds
        ]
        offers.sort(
            key=lambda value: any(it.at == criterion.at and it.holds(value) for it in others)
        )
        if not offers:
            how = "fits" if holds else "misses"
            raise Unbuildable(f"no {criterion.name} is known that {how} the policy's schema")
        fields[criterion.at] = offers[0]
    for record in acted_on(policy, tool, arguments, draft.world.records):
        for field, value in fields.items():
            record.note(field, value)
    return [*fields.values()]


def _readers(
    draft: Draft, tool: Profile, at: str, arguments: JsonObject
) -> Iterator[tuple[Profile, Filled]]:
    """The calls that show the record at a pointer, and need nothing that the request lacks."""
    identity = tool.behaviour.identifiers.get(at)
    for reader in draft.context.sides.readers(identity) if identity else ():
        shared = dict(shared_with(reader, tool, arguments))
        values = {it: find(arguments, ours)[0][1] for it, ours in shared.items()}
        filled = draft.fill(reader, pinned(draft.context.recipe(reader), values))
        own = (it for it in filled.arguments if it != reader.switch)
        is_told = all(
            child("", it) in shared or reader.parameter(child("", it)).is_held for it in own
        )
        if is_told and at in shared.values() and reader.name != tool.name:
            yield (
                reader,
                filled._replace(
                    vouched=filled.vouched._replace(values=frozenset(filled.arguments))
                ),
            )


def _look_at_state(
    draft: Draft,
    tool: Profile,
    policy: Policy,
    arguments: JsonObject,
    states: list[Json],
    goal: bool,
) -> tuple[int, ...]:
    for reader, filled in _readers(draft, tool, policy.record, arguments):
        index = draft.call(reader, filled, goal=goal, voice="implied")
        if all(it in scalars([draft.steps[index].result]) for it in states):
            return (index,)
        del draft.steps[index]
    names = " and ".join(it.name for it in policy.state)
    entity = tool.behaviour.identifiers[policy.record].entity
    raise Unbuildable(f"no tool that gets one {entity} shows its {names}; give one a `response`")


def _require_a_secret(draft: Draft, tool: Profile, policy: Policy, arguments: JsonObject) -> None:
    """The user can only refuse what the agent has to ask them for."""
    for first in (draft.context.tools[it].ways[0] for it in policy.first):
        needed = {
            *(child("", it) for it in first.inputs.required),
            *draft.context.recipe(first).wants,
        }
        told = {at for at, _ in shared_with(first, tool, arguments)}
        if all(first.parameter(it).is_held for it in needed - told):
            raise Unbuildable(f"{first.name} needs nothing that the user could refuse to give")
