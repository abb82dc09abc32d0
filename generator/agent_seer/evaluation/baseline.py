"""How a run compares with an earlier one."""

from collections.abc import Iterable, Mapping, Sequence
from math import comb
from pathlib import Path
from typing import NamedTuple

from agent_seer.errors import SeerError
from agent_seer.evaluation.metrics import Graded
from agent_seer.evaluation.results_folder import RESULTS
from agent_seer.files.limits import MAX_RECORDS_BYTES
from agent_seer.files.reading import read_data


class Change(NamedTuple):
    """Over the selected scenarios that are sure in both runs, and that the baseline graded.

    One passes if all its repeats do.
    """

    shared: int
    passed_before: int
    passed_now: int
    broken: list[str]
    mended: list[str]
    #: The chance of so lopsided a change if the agent were as good as before (McNemar's test).
    p_value: float
    #: Those that the baseline graded, and that have doubts now.
    now_doubtful: list[str]


def read_baseline(path: Path) -> dict[str, bool]:
    """Whether each sure scenario passed, from a results folder or its results.json."""
    file = path / RESULTS if path.is_dir() else path
    try:
        rows = read_data(file, limit=MAX_RECORDS_BYTES)["scenarios"]
        graded = {row["id"] for row in rows if row["status"] != "error"}
        return _outcomes((row["id"], row["status"]) for row in rows if row["id"] in graded)
    except (LookupError, TypeError):
        mend = "Give the results folder of an earlier run."
        raise SeerError("these are no results", place=str(file), mend=mend) from None


def _outcomes(statuses: Iterable[tuple[str, str]]) -> dict[str, bool]:
    passed: dict[str, bool] = {}
    for name, status in statuses:
        passed[name] = passed.get(name, True) and status == "passed"
    return passed


def change_since(
    before: Mapping[str, bool],
    rows: Sequence[Graded],
    missing: Iterable[str] = (),
    doubtful: Iterable[str] = (),
) -> Change:
    """An error, or a missing trace, is no pass."""
    now = _outcomes((row.scenario.id, row.verdict.status) for row in rows)
    now.update(dict.fromkeys(missing, False))
    shared = sorted(before.keys() & now.keys())
    broken = [name for name in shared if before[name] and not now[name]]
    mended = [name for name in shared if now[name] and not before[name]]
    changed, fewer = len(broken) + len(mended), min(len(broken), len(mended))
    chance = 2 * sum(comb(changed, count) for count in range(fewer + 1)) / 2**changed
    passed = [sum(run[name] for name in shared) for run in (before, now)]
    p_value, now_doubtful = round(min(1.0, chance), 4), sorted(before.keys() & doubtful)
    return Change(len(shared), passed[0], passed[1], broken, mended, p_value, now_doubtful)
