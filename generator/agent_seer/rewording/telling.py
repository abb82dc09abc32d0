"""What the user is told of rewording: its cost beforehand, and its outcome."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from agent_seer.model.notice import SUSPECT, Notice
from agent_seer.model.scenario import Scenario
from agent_seer.rewording.checker import PASSED
from agent_seer.upkeep.text import counted

#: A checker that fails so many scenarios, and passes none, says nothing about any of them.
_TOO_MANY = 10


def estimate(rewrites: int, model: str, untried: Sequence[Scenario], checker: str) -> str:
    """The reference route takes a request for each call, and one for each reply."""
    runs = sum(len(it.expected_tool_calls) + len(it.messages) for it in untried)
    first = f"{counted(rewrites, 'request')} to {model} for rewrites, then " if rewrites else ""
    return (
        f"Rewording needs {first}about {counted(runs, 'request')} to {checker} to try "
        f"{counted(len(untried), 'scenario')}. One that it fails is tried again as it was written."
    )


def refusal(new: str | None, old: str | None, offline: bool) -> str:
    """Why the verdicts on the two wordings leave a rewrite out, or "" if it is kept."""
    if new is None:
        return "no verdict is cached" if offline else "the checker's run broke off"
    if new == PASSED:
        return ""
    return "the checker fails " + ("the rewrite" if old in (None, PASSED) else "both wordings")


def review_refusal(verdict: str | None) -> str:
    return f"the checker fails it: {verdict}" if verdict else "the checker has yet to try it"


def summary(outcomes: Counter[str]) -> Notice:
    """Counts, not a notice for each message: a weak model would fill the report with them."""
    commonest_first = sorted(outcomes.items(), key=lambda item: (-item[1], item[0]))
    reasons = "; ".join(f"{reason} ({count:,})" for reason, count in commonest_first if reason)
    return Notice(
        "rewording",
        f"{outcomes['']:,} of {outcomes.total():,} messages reworded",
        f"the others stay as written: {reasons}" if reasons else "no rewrite was refused",
    )


def suspects(
    new: Mapping[str, str | None], old: Mapping[str, str | None], settled: Container[str]
) -> list[Notice]:
    """The scenarios that fail in both wordings, and that no person has vouched for."""
    failed = {id: why for id, why in sorted(old.items()) if why and why != PASSED}
    if len(failed) >= _TOO_MANY and PASSED not in (*new.values(), *old.values()):
        mend = "See that its server passes `tools` on, or name another model in `reword.checker`."
        return [
            Notice("rewording", "the checker passes nothing", next(iter(failed.values())), mend)
        ]
    found = [Notice(SUSPECT, id, why) for id, why in failed.items() if id not in settled]
    mend = "`seer-gen review` adds these to the review file."
    return [*found[:-1], *(replace(it, mend=mend) for it in found[-1:])]
