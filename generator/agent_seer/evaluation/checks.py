"""The user's own checks: functions that take a scenario and a trace, and give a verdict."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from agent_seer.errors import SeerError
from agent_seer.evaluation.loop import run_to_end
from agent_seer.evaluation.offering import Names
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.verdict import Reason, Verdict
from agent_seer.jsondata import JsonObject
from agent_seer.model.scenario import Scenario
from agent_seer.secrecy import live_secrets, without
from agent_seer.specs.python_modules import first_line, imported

_FORM = "(passed, reason)"


class Check(NamedTuple):
    name: str
    function: Callable[..., object]


def load_checks(references: Iterable[str], folder: Path) -> list[Check]:
    checks = []
    for reference in references:
        function = imported(reference, folder, place="checks")
        if not (callable(function) and _takes_two(function)):
            mend = f"Name a function that takes (scenario, trace) and returns {_FORM}."
            raise SeerError(f"{reference} can't be called as a check", place="checks", mend=mend)
        checks.append(Check(reference.rpartition(":")[2], function))
    return checks


def _takes_two(function: Callable[..., object]) -> bool:
    try:
        inspect.signature(function).bind({}, {})
    except (TypeError, ValueError):
        return False
    return True


def checked(
    verdict: Verdict, checks: Sequence[Check], scenario: Scenario, trace: Trace, names: Names
) -> Verdict:
    """A check can only take a pass away. One that breaks says nothing of the agent."""
    if trace.error or not checks:
        return verdict
    given = (scenario.to_json(), _as_json(trace, names))
    found = [reason for check in checks if (reason := _objection(check, *deepcopy(given)))]
    reasons = (*verdict.reasons, *sorted(found, key=lambda it: it.code == "error"))
    if not reasons:
        return verdict
    return replace(
        verdict, status="error" if reasons[0].code == "error" else "failed", reasons=reasons
    )


def _as_json(trace: Trace, names: Names) -> JsonObject:
    return {
        "id": trace.id,
        "repeat": trace.repeat,
        "messages": trace.messages,
        "calls": [{**step.to_json(), "tool": names.real(step.tool)} for step in trace.calls],
        "replies": [reply for turn in trace.turns for reply in turn.replies],
    }


def _objection(check: Check, scenario: JsonObject, trace: JsonObject) -> Reason | None:
    try:
        given = check.function(scenario, trace)
        if inspect.isawaitable(given):
            given = run_to_end(_awaited(given))
    except (Exception, SystemExit) as error:
        problem = f"{type(error).__name__}: {first_line(error)}"
        return Reason("error", f"the check {check.name} raised {problem}")
    match given:
        case True | (True, _):
            return None
        case False | (False, None | ""):
            return Reason("check", f"the check {check.name} failed")
        case (False, str(text)):
            return Reason("check", f"{check.name}: {without(live_secrets(), text)}")
    return Reason("error", f"the check {check.name} returned {type(given).__name__}, not {_FORM}")


async def _awaited(result: Awaitable[object]) -> object:
    return await result
