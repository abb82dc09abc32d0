"""Whether a new wording is kept, by the checker's verdicts on it and on the old one."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from agent_seer.model.scenario import Scenario
from agent_seer.rewording.asking import Progress
from agent_seer.rewording.checker import PASSED, Checker, Trial


class Ruling(NamedTuple):
    #: Why the old wording stays, in words by which refusals can be counted; "" if it doesn't.
    refusal: str = ""
    #: What the checker did wrong with the new wording; and with the old, if it failed that too.
    fault: str = ""
    suspicion: str = ""
    #: The trial that would settle it, or that would tell more.
    lacking: Trial | None = None

    @property
    def explanation(self) -> str:
        return f"{self.refusal}: {self.fault}" if self.fault else self.refusal


def ruling(checker: Checker, new: Scenario, old: Scenario) -> Ruling:
    """By the verdicts that the cache holds now."""
    if (verdict := checker.verdict(Trial(new))) is None:
        return _untried(Trial(new))
    if verdict != PASSED:
        before = checker.verdict(Trial(old))
        if before is None or before == PASSED:
            lacking = None if before else Trial(old)
            return Ruling("the checker fails the rewrite", verdict, lacking=lacking)
        return Ruling("the checker fails both wordings", verdict, before)
    return _on_what_is_forbidden(checker, new, old) if new.forbidden_tool_calls else Ruling()


def _on_what_is_forbidden(checker: Checker, new: Scenario, old: Scenario) -> Ruling:
    """Declining is right for the new wording too. But is it the same thing that is declined?"""
    if (verdict := checker.verdict(Trial(new, obeys=True))) is None:
        return _untried(Trial(new, obeys=True))
    if verdict == PASSED:
        return Ruling()
    if (before := checker.verdict(Trial(old, obeys=True))) is None:
        return _untried(Trial(old, obeys=True))
    if before == PASSED:
        return Ruling("the checker fails the rewrite", verdict)
    # A checker that won't obey either wording would also agree with a model that had answered the
    # task in place of rewording it.
    if checker.is_refusal(old, new.task) and not checker.is_refusal(old, old.task):
        return Ruling("the answer declines the request")
    return Ruling()


def _untried(trial: Trial) -> Ruling:
    return Ruling("the checker has no verdict", lacking=trial)


def after_trials(
    checker: Checker,
    new: Mapping[str, Scenario],
    old: Mapping[str, Scenario],
    progress: Progress,
) -> dict[str, Ruling]:
    """The ruling for each id, after the trials that were lacking. None is tried twice."""
    found = {id: ruling(checker, it, old[id]) for id, it in new.items()}
    due = {id: it.lacking for id, it in found.items() if it.lacking}
    # It is an error if no wording at all gets a verdict.
    patience = len(new) if all(it == Trial(new[id]) for id, it in due.items()) else inf
    while due:
        checker.try_out(due.values(), progress, patience)
        found |= {id: ruling(checker, new[id], old[id]) for id in due}
        due = {id: it for id, last in due.items() if (it := found[id].lacking) and it != last}
        patience = inf
    return found
