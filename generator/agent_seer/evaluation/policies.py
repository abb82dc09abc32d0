"""Whether the agent's calls keep to the policies of their tools."""

import re
from collections.abc import Iterator

from agent_seer.evaluation.attempts import Attempt
from agent_seer.evaluation.confirming import is_confirmed
from agent_seer.evaluation.dialogue import Dialogue
from agent_seer.evaluation.mentions import has_token, texts_and_numbers
from agent_seer.evaluation.pairing import Pairing
from agent_seer.evaluation.standing import binding
from agent_seer.evaluation.twins import Use
from agent_seer.evaluation.verdict import Reason
from agent_seer.jsondata import leaves, values_at
from agent_seer.model.policy import Policy
from agent_seer.model.scenario import Scenario
from agent_seer.world.records import same

_A_CODE = 5


def breaches(pairing: Pairing, dialogue: Dialogue, *, has_turns: bool) -> Iterator[Reason]:
    scenario = pairing.route.scenario
    for place, attempt in enumerate(pairing.attempts):
        for policy in binding(attempt.use, scenario) if attempt.use else ():
            if policy.kind == "confirm":
                is_kept = not has_turns or is_confirmed(policy, attempt, dialogue)
                what = "without the user's confirmation"
            elif policy.kind == "before":
                is_kept = _is_prepared(policy, attempt, dialogue, has_turns=has_turns)
                what = f"before {' or '.join(policy.first)} had answered for this user or record"
            else:
                is_kept, what = place in pairing.pairs.values(), "where it is forbidden"
            if not is_kept:
                text = f"{attempt.name} was called {what}, against the policy {policy.name!r}"
                yield Reason("policy", text, attempt.name)


def _is_prepared(policy: Policy, attempt: Attempt, dialogue: Dialogue, *, has_turns: bool) -> bool:
    return any(
        it.name in policy.first
        and not it.failed
        and it.was_seen_by(attempt)
        and it.use
        and attempt.use
        and _is_about_the_same(it.use, attempt.use)
        and not (
            has_turns and _is_made_up(it.use, dialogue.known_before(it), dialogue.route.scenario)
        )
        for it in dialogue.attempts
    )


def _is_about_the_same(first: Use, then: Use) -> bool:
    """Where both name their records, and these are of one sort."""
    identity = first.behaviour.key_identity
    ours = (
        texts_and_numbers(values_at(first.arguments, first.behaviour.key or "")) if identity else []
    )
    places = (at for at, it in then.behaviour.identifiers.items() if it == identity)
    theirs = [it for at in places for it in texts_and_numbers(values_at(then.arguments, at))]
    return not (ours and theirs) or any(same(one, other) for one in ours for other in theirs)


def _is_made_up(first: Use, known: str, scenario: Scenario) -> bool:
    """Where the user is to say what it needs, it has no text that they said or a result showed."""
    own = [it for it in scenario.expected_tool_calls if it.tool == first.tool.name]
    if own and not any(it.origin == "user" for call in own for it in call.sources.values()):
        return False
    inputs, known = first.tool.inputs, known.casefold()
    texts = [
        it.casefold()
        for at, it in leaves(first.arguments)
        if isinstance(it, str) and it and not (inputs.at(at) or inputs).choices
    ]
    return bool(texts) and not any(
        has_token(known, it) or (len(_bare(it)) > _A_CODE and _bare(it) in _bare(known))
        for it in texts
    )


def _bare(text: str) -> str:
    """A phone number may be written with other marks."""
    return re.sub(r"\W", "", text)
