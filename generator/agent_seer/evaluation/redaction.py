"""Takes secrets out of a trace, before it is graded or written."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from agent_seer.evaluation.known import Known
from agent_seer.evaluation.traces import Trace
from agent_seer.jsondata import canonical
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool
from agent_seer.secrecy import redacted, without


def without_secrets(
    trace: Trace, scenario: Scenario, tools: Mapping[str, Tool], secrets: Sequence[str]
) -> Trace:
    """An agent may pass its key to a tool, or reply with an exception's text.

    A password may also be an ordinary word. One that the set holds is needed for grading.
    """
    if trace.error:
        trace = replace(trace, error=redacted(trace.error))
    said = canonical(trace.messages) if secrets else ""
    if found := [secret for secret in secrets if canonical(secret)[1:-1] in said]:
        called = map(Known(tools).tool, (step.tool for step in trace.calls))
        own = canonical([scenario.to_json(), *(it.to_json() for it in called if it)]).casefold()
        found = [secret for secret in found if secret.casefold() not in own]
        return replace(trace, messages=without(found, trace.messages))
    return trace
