"""What the user is told of rewording: its cost beforehand, and its outcome."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from agent_seer.model.notice import SUSPECT, Notice
from agent_seer.rewording.checker import Trial
from agent_seer.rewording.rulings import Ruling
from agent_seer.upkeep.text import counted

#: A checker that fails so many scenarios, and passes none, says nothing about any of them.
_TOO_MANY = 10


def estimate(rewrites: int, model: str, trials: Sequence[Trial], checker: str) -> str:
    first = f"{counted(rewrites, 'request')} to {model} for rewrites, then " if rewrites else ""
    runs = counted(sum(map(_requests, trials)), "request")
    return (
        f"Rewording needs {first}about {runs} to {checker} to try "
        f"{counted(len(trials), 'scenario')}. One that it fails is tried again as it was written."
    )


def _requests(trial: Trial) -> int:
    """One for each call and each reply. What forbids a call is also tried obediently."""
    scenario = trial.scenario
    obeying = len(scenario.calls) + 1 if scenario.forbidden_tool_calls else 0
    ordinary = len(scenario.expected_tool_calls) + len(scenario.messages)
    return obeying if trial.obeys else ordinary + obeying


def summary(outcomes: Counter[str]) -> Notice:
    """Counts, not a notice for each message: a weak model would fill the report with them."""
    commonest_first = sorted(outcomes.items(), key=lambda item: (-item[1], item[0]))
    reasons = "; ".join(f"{reason} ({count:,})" for reason, count in commonest_first if reason)
    return Notice(
        "rewording",
        f"{outcomes['']:,} of {outcomes.total():,} messages reworded",
        f"the others stay as written: {reasons}" if reasons else "no rewrite was refused",
    )


def failures(errors: Mapping[str, str]) -> list[Notice]:
    return [Notice("rewording request failed", id, why) for id, why in sorted(errors.items())]


def suspects(rulings: Mapping[str, Ruling], settled: Container[str]) -> list[Notice]:
    """The scenarios that fail in both wordings, and that no person has vouched for."""
    failed = {id: it.suspicion for id, it in sorted(rulings.items()) if it.suspicion}
    if len(failed) == len(rulings) >= _TOO_MANY:
        mend = (
            "Name another model in `reword.checker`. Or see that its server passes `tools` on, and "
            'delete the lines with "by": "checker" from the cache.'
        )
        reason = next(iter(failed.values()))
        return [Notice("rewording", "the checker passes nothing", reason, mend)]
    found = [Notice(SUSPECT, id, why) for id, why in failed.items() if id not in settled]
    mend = "`seer-gen review` adds these to the review file."
    return [*found[:-1], *(replace(it, mend=mend) for it in found[-1:])]
