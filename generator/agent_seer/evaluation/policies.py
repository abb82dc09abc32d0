"""Whether the agent's calls keep to the policies of their tools."""

import re
from collections.abc import Iterator

from agent_seer.evaluation.attempts import Attempt
from agent_seer.evaluation.confirming import is_confirmed
from agent_seer.evaluation.dialogue import Dialogue
from agent_seer.evaluation.mentions import has_token, scalars
from agent_seer.evaluation.pairing import Pairing
from agent_seer.evaluation.standing import binding
from agent_seer.evaluation.twins import Use
from agent_seer.evaluation.verdict import Reason
from agent_seer.jsondata import leaves, values_at
from agent_seer.model.policy import Policy
from agent_seer.world.records import same

_A_CODE = 5


def breaches(pairing: Pairing, dialogue: Dialogue, *, has_turns: bool) -> Iterator[Reason]:
    scenario = pairing.route.scenario
    for place, attempt in enumerate(pairing.attempts):
        for policy in binding(attempt.use, scenario) if attempt.use else ():
            what = ""
            if (
                policy.kind == "confirm"
                and has_turns
                and not is_confirmed(policy, attempt, dialogue)
            ):
                what = "without the user's confirmation"
            elif policy.kind == "before" and not any(
                not (has_turns and _is_made_up(it, pairing, dialogue))
                for it in _firsts(policy, attempt, pairing)
            ):
                what = f"before {' or '.join(policy.first)} had answered for this user or record"
            elif policy.kind == "forbid" and place not in pairing.pairs.values():
                what = "where it is forbidden"
            if what:
                text = f"{attempt.name} was called {what}, against the policy {policy.name!r}"
                yield Reason("policy", text, attempt.name)


def _firsts(policy: Policy, attempt: Attempt, pairing: Pairing) -> Iterator[Attempt]:
    return (
        it
        for it in pairing.attempts
        if it.name in policy.first
        and not it.failed
        and it.was_seen_by(attempt)
        and it.use
        and attempt.use
        and _is_about_the_same(it.use, attempt.use)
    )


def _is_about_the_same(first: Use, then: Use) -> bool:
    """Where both name their records, and these are of one sort."""
    identity = first.behaviour.identifiers.get(first.behaviour.key or "")
    ours = scalars(values_at(first.arguments, first.behaviour.key or "")) if identity else []
    places = (at for at, it in then.behaviour.identifiers.items() if it == identity)
    theirs = [it for at in places for it in scalars(values_at(then.arguments, at))]
    return not (ours and theirs) or any(same(one, other) for one in ours for other in theirs)


def _is_made_up(first: Attempt, pairing: Pairing, dialogue: Dialogue) -> bool:
    """Where the user is to say what it needs, it has no text that they said or a result showed."""
    scenario = pairing.route.scenario
    own = [it for it in scenario.expected_tool_calls if it.tool == first.name]
    if own and not any(it.origin == "user" for call in own for it in call.sources.values()):
        return False
    inputs = first.use.tool.inputs if first.use else None
    given = leaves(first.use.arguments if first.use else {})
    texts = [
        it.casefold()
        for at, it in given
        if isinstance(it, str) and it and not (inputs and (inputs.at(at) or inputs).choices)
    ]
    known = dialogue.known_before(first).casefold()
    return bool(texts) and not any(
        has_token(known, it) or (len(_bare(it)) > _A_CODE and _bare(it) in _bare(known))
        for it in texts
    )


def _bare(text: str) -> str:
    """A phone number may be written with other marks."""
    return re.sub(r"\W", "", text)
