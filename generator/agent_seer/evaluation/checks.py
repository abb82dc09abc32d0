"""The user's own checks: functions that take a scenario and a trace, and give a verdict."""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from agent_seer.errors import SeerError
from agent_seer.evaluation.offering import Names
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.verdict import Reason, Verdict
from agent_seer.jsondata import JsonObject
from agent_seer.model.scenario import Scenario
from agent_seer.secrecy import redacted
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
            given = asyncio.run_coroutine_threadsafe(_awaited(given), _loop()).result()
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        problem = f"{type(error).__name__}: {first_line(error)}"
        return Reason("error", f"the check {check.name} raised {problem}")
    match given:
        case bool(passed):
            text = ""
        case (passed, reason) if not isinstance(passed, str):
            text = redacted(str(reason or ""))
        case _:
            kind = type(given).__name__
            return Reason("error", f"the check {check.name} returned {kind}, not {_FORM}")
    if passed:
        return None
    return Reason("check", f"{check.name}: {text}" if text else f"the check {check.name} failed")


async def _awaited(result: Awaitable[object]) -> object:
    try:
        return await result
    except SystemExit as error:  # It would end the loop.
        raise RuntimeError(f"it exited with {error.code}") from None


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """One for all checks, since a judge's client keeps its connections on the loop it first met."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
