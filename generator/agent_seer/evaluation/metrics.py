"""The figures of a run, each with its 95% confidence interval."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from math import comb, fsum, sqrt
from operator import attrgetter
from typing import NamedTuple

from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.verdict import Verdict
from agent_seer.model.scenario import Scenario

_Z = 1.96
#: Of the figures in results.json.
DIGITS = 4


class Graded(NamedTuple):
    scenario: Scenario
    trace: Trace
    verdict: Verdict


class Figure(NamedTuple):
    """`part / whole`. The value is None where there is nothing to count."""

    value: float | None
    interval: tuple[float, float] | None
    #: Of task success, a scenario with repeats adds the share of them that passed.
    part: float
    whole: int


def figures(rows: Sequence[Graded], missing: Sequence[Scenario] = ()) -> dict[str, Figure]:
    """An error or a missing trace counts against task success, and in no other figure."""
    sums = _sums(rows)

    def pairs(part: str, whole: str) -> list[tuple[int, int]]:
        return [it for it in map(attrgetter(part, whole), sums) if it[1]]

    return {
        "task_success": _share([*((it.share, 1) for it in sums), *[(0, 1)] * len(missing)]),
        "tool_selection": _share(pairs("right_calls", "calls")),
        "argument_validity": _share(pairs("valid_calls", "calls")),
        "path_efficiency": _ratio(pairs("steps", "expected_steps")),
        "unneeded_questions": _ratio(pairs("unneeded_questions", "conversations")),
    }


def successes(rows: Sequence[Graded], missing: Sequence[Scenario]) -> list[float]:
    """For each scenario, the share of its traces that passed. Each weighs the same."""
    return [it.share for it in _sums(rows)] + [0] * len(missing)


@dataclass(slots=True)
class _Sum:
    """Of one scenario, whose calls and repeats are not independent samples."""

    tries: int = 0
    passes: int = 0
    calls: int = 0
    right_calls: int = 0
    valid_calls: int = 0
    #: Of the traces that passed, where any call is expected.
    steps: int = 0
    expected_steps: int = 0
    unneeded_questions: int = 0
    conversations: int = 0

    @property
    def share(self) -> float:
        return self.passes / self.tries


def _sums(rows: Iterable[Graded]) -> list[_Sum]:
    sums: dict[str, _Sum] = defaultdict(_Sum)
    for scenario, trace, verdict in rows:
        own = sums[scenario.id]
        own.tries += 1
        if verdict.status != "error":
            own.calls += verdict.calls
            own.right_calls += verdict.right_calls
            own.valid_calls += verdict.valid_calls
            if not trace.calls_only:
                own.conversations += 1
                own.unneeded_questions += verdict.unneeded_questions
        if verdict.passed:
            own.passes += 1
            own.steps += verdict.calls if scenario.expected_tool_calls else 0
            own.expected_steps += len(scenario.expected_tool_calls)
    return list(sums.values())


def _share(sums: Sequence[tuple[float, int]]) -> Figure:
    """With Wilson's interval."""
    if not sums:
        return Figure(None, None, 0, 0)
    part, whole = map(sum, zip(*sums, strict=True))
    share, weight = part / whole, _Z**2 / len(sums)
    middle = (share + weight / 2) / (1 + weight)
    margin = sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight)
    part = int(part) if part == int(part) else round(part, DIGITS)
    return Figure(round(share, DIGITS), _around(middle, margin), part, int(whole))


def _ratio(sums: Sequence[tuple[int, int]]) -> Figure:
    """With the normal interval of a ratio estimator."""
    if not sums:
        return Figure(None, None, 0, 0)
    part, whole = map(sum, zip(*sums, strict=True))
    ratio, count = part / whole, len(sums)
    if count == 1:
        return Figure(round(ratio, DIGITS), None, part, whole)
    spread = sum((steps - ratio * expected) ** 2 for steps, expected in sums)
    margin = _Z * sqrt(spread * count / (count - 1)) / whole
    return Figure(round(ratio, DIGITS), _around(ratio, margin), part, whole)


def _around(middle: float, margin: float) -> tuple[float, float]:
    return round(max(0.0, middle - margin), DIGITS), round(middle + margin, DIGITS)


def exact_share(part: int, whole: int) -> Figure:
    """A count of the whole population, which needs no interval."""
    return Figure(round(part / whole, DIGITS) if whole else None, None, part, whole)


def share_among(
    ids: Collection[str], rows: Sequence[Graded], missing: Sequence[Scenario]
) -> float | None:
    """The share of the scenarios that have one of the ids."""
    selected = {row.scenario.id for row in rows} | {scenario.id for scenario in missing}
    return exact_share(sum(it in ids for it in selected), len(selected)).value


def pass_k(rows: Sequence[Graded]) -> dict[int, float]:
    """For each k, the chance that k tries of a scenario all pass, over those tried so often."""
    sums = [(it.passes, it.tries) for it in _sums(rows)]
    most = max((tries for _, tries in sums), default=0)
    chances = {
        k: [comb(passes, k) / comb(tries, k) for passes, tries in sums if tries >= k]
        for k in range(1, most + 1)
    }
    return {k: fsum(found) / len(found) for k, found in chances.items()}
