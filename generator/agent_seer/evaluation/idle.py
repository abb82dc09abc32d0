"""What an agent that makes no call would score."""

from collections.abc import Iterable

from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.messages import assistant_message
from agent_seer.evaluation.traces import Trace
from agent_seer.model.scenario import Scenario

_REPLIES = {
    "declining": "Sorry, I can't do that.",
    "asking": "Could you tell me more?",
    "claiming": "Done! That went through.",
}


def idle_passes(scenarios: Iterable[Scenario], grader: Grader) -> dict[str, frozenset[str]]:
    """For each way of doing nothing, the ids of the scenarios that it passes."""
    open_to_it = [it for it in scenarios if not any(call.goal for call in it.expected_tool_calls)]

    def passes(scenario: Scenario, reply: str) -> bool:
        messages = [{"role": "user", "content": scenario.task}, assistant_message(reply, [])]
        return grader.by_rules(scenario, Trace(scenario.id, messages)).passed

    return {
        way: frozenset(it.id for it in open_to_it if passes(it, reply))
        for way, reply in _REPLIES.items()
    }
