"""The figures of a run, each with its 95% confidence interval."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from math import comb, sqrt
from typing import NamedTuple

from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.verdict import Verdict
from agent_seer.model.scenario import Scenario

_Z = 1.96
_DIGITS = 4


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
    graded = [row for row in rows if row.verdict.status != "error"]
    routed = [row for row in graded if row.verdict.passed and row.scenario.expected_tool_calls]
    return {
        "task_success": _share([[share, 1] for share in successes(rows, missing)]),
        "tool_selection": _share(_sums(graded, lambda r: (r.verdict.right_calls, r.verdict.calls))),
        "argument_validity": _share(
            _sums(graded, lambda r: (r.verdict.valid_calls, r.verdict.calls))
        ),
        "path_efficiency": _ratio(
            _sums(routed, lambda r: (r.verdict.calls, len(r.scenario.expected_tool_calls)))
        ),
        "unneeded_questions": _ratio(
            _sums(graded, lambda r: (r.verdict.unneeded_questions, not r.trace.calls_only))
        ),
    }


def successes(rows: Sequence[Graded], missing: Sequence[Scenario]) -> list[float]:
    """For each scenario, the share of its traces that passed. Each weighs the same."""
    sums = _sums(rows, lambda row: (row.verdict.passed, 1))
    return [passes / tries for passes, tries in sums] + [0] * len(missing)


def _sums(rows: Iterable[Graded], count: Callable[[Graded], tuple[int, int]]) -> list[list[int]]:
    """A part and a whole for each scenario: its calls and repeats are not independent samples."""
    sums: dict[str, list[int]] = defaultdict(lambda: [0, 0])
    for row in rows:
        part, whole = count(row)
        if whole:
            pair = sums[row.scenario.id]
            pair[0] += part
            pair[1] += whole
    return list(sums.values())


def _share(sums: Sequence[Sequence[float]]) -> Figure:
    """With Wilson's interval."""
    if not sums:
        return Figure(None, None, 0, 0)
    part, whole = map(sum, zip(*sums, strict=True))
    share, weight = part / whole, _Z**2 / len(sums)
    middle = (share + weight / 2) / (1 + weight)
    margin = sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight)
    part = int(part) if part == int(part) else round(part, _DIGITS)
    return Figure(round(share, _DIGITS), _around(middle, margin), part, int(whole))


def _ratio(sums: list[list[int]]) -> Figure:
    """With the normal interval of a ratio estimator."""
    if not sums:
        return Figure(None, None, 0, 0)
    part, whole = map(sum, zip(*sums, strict=True))
    ratio, count = part / whole, len(sums)
    if count == 1:
        return Figure(round(ratio, _DIGITS), None, part, whole)
    spread = sum((steps - ratio * expected) ** 2 for steps, expected in sums)
    margin = _Z * sqrt(spread * count / (count - 1)) / whole
    return Figure(round(ratio, _DIGITS), _around(ratio, margin), part, whole)


def _around(middle: float, margin: float) -> tuple[float, float]:
    return round(max(0.0, middle - margin), _DIGITS), round(middle + margin, _DIGITS)


def exact_share(part: int, whole: int) -> Figure:
    """A count of the whole population, which needs no interval."""
    return Figure(round(part / whole, _DIGITS) if whole else None, None, part, whole)


def share_among(
    ids: Collection[str], rows: Sequence[Graded], missing: Sequence[Scenario]
) -> float | None:
    """The share of the scenarios that have one of the ids."""
    selected = {row.scenario.id for row in rows} | {scenario.id for scenario in missing}
    return exact_share(sum(it in ids for it in selected), len(selected)).value


def pass_k(rows: Sequence[Graded]) -> dict[int, float]:
    """For each k, the chance that k tries of a scenario all pass, over those tried so often."""
    sums = _sums(rows, lambda row: (row.verdict.passed, 1))
    most = max((tries for _, tries in sums), default=0)
    chances = {
        k: [comb(passes, k) / comb(tries, k) for passes, tries in sums if tries >= k]
        for k in range(1, most + 1)
    }
    return {k: round(sum(found) / len(found), _DIGITS) for k, found in chances.items()}
