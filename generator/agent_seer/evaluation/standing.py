"""Which policies apply to a call, by its arguments and the state of its record at the start."""

from collections.abc import Iterator
from functools import partial

from agent_seer.evaluation.mentions import texts_and_numbers
from agent_seer.evaluation.twins import Use
from agent_seer.jsondata import Json, JsonObject, values_at
from agent_seer.model.policy import Policy
from agent_seer.model.scenario import Scenario
from agent_seer.world.records import plain, same


def binding(use: Use, scenario: Scenario) -> Iterator[Policy]:
    for policy in use.tool.policies:
        states = (policy.fits_state(partial(_field, it)) for it in _records(policy, use, scenario))
        if policy.fits_arguments(use.arguments, use.tool.inputs) and (
            not policy.state or any(states)
        ):
            yield policy


def barring_states(use: Use, scenario: Scenario) -> list[Json]:
    """The values in its record for which a call is forbidden."""
    return [
        _field(record, criterion.at)
        for policy in binding(use, scenario)
        if policy.kind == "forbid"
        for record in _records(policy, use, scenario)
        for criterion in policy.state
    ]


def _records(policy: Policy, use: Use, scenario: Scenario) -> Iterator[JsonObject]:
    if identity := use.behaviour.identifiers.get(policy.record):
        for value in texts_and_numbers(values_at(use.arguments, policy.record)):
            own = scenario.state.get(identity.entity, ())
            yield from (it for it in own if same(_field(it, identity.attribute), value))


def _field(record: JsonObject, name: str) -> Json:
    return next((it for key, it in record.items() if plain(key) == plain(name)), None)
