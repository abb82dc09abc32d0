"""How a run compares with an earlier one."""

from collections.abc import Iterable, Mapping
from math import comb
from pathlib import Path
from typing import NamedTuple, get_args

from agent_seer.errors import SeerError
from agent_seer.evaluation.metrics import DIGITS
from agent_seer.evaluation.results_folder import RESULTS
from agent_seer.evaluation.verdict import Status
from agent_seer.files.limits import MAX_RECORDS_BYTES
from agent_seer.files.reading import read_data
from agent_seer.jsondata import JsonObject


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


class Stored(NamedTuple):
    """The verdicts of an earlier run on its sure scenarios."""

    #: For each trace: `id`, `repeat`, `status` and `reasons`.
    entries: list[JsonObject]
    missing: list[str]

    @property
    def outcomes(self) -> dict[str, bool]:
        return outcomes(((it["id"], it["status"]) for it in self.entries), self.missing)

    @property
    def graded(self) -> dict[str, bool]:
        """The outcomes of those that have a verdict."""
        known = {it["id"] for it in self.entries if it["status"] != "error"}
        return {name: passed for name, passed in self.outcomes.items() if name in known}


def read_results(path: Path) -> Stored:
    """From a results folder or its results.json."""
    file = path / RESULTS if path.is_dir() else path
    try:
        data = read_data(file, limit=MAX_RECORDS_BYTES)
        entries = [
            {
                "id": str(it["id"]),
                "status": it["status"],
                "repeat": int(it.get("repeat", 0)),
                "reasons": list(map(str, it.get("reasons", ()))),
            }
            for it in data["scenarios"]
        ]
        missing = list(map(str, data.get("missing", ())))
    except (LookupError, TypeError, ValueError):
        mend = "Give the results folder of an earlier run."
        raise SeerError("these are no results", place=str(file), mend=mend) from None
    for it in entries:
        if it["status"] not in get_args(Status):
            problem = f"{it['id']!r} has the unknown status {it['status']!r}"
            raise SeerError(problem, place=str(file), mend="Score its traces again.")
    return Stored(entries, missing)


def outcomes(statuses: Iterable[tuple[str, str]], missing: Iterable[str]) -> dict[str, bool]:
    """Whether each scenario passed. An error, or a missing trace, is no pass."""
    passed = dict.fromkeys(missing, False)
    for name, status in statuses:
        passed[name] = passed.get(name, True) and status == "passed"
    return passed


def change_since(
    before: Mapping[str, bool], now: Mapping[str, bool], doubtful: Iterable[str] = ()
) -> Change:
    shared = sorted(before.keys() & now.keys())
    broken = [name for name in shared if before[name] and not now[name]]
    mended = [name for name in shared if now[name] and not before[name]]
    changed, fewer = len(broken) + len(mended), min(len(broken), len(mended))
    chance = 2 * sum(comb(changed, count) for count in range(fewer + 1)) / 2**changed
    passed = [sum(run[name] for name in shared) for run in (before, now)]
    p_value, now_doubtful = round(min(1.0, chance), DIGITS), sorted(before.keys() & doubtful)
    return Change(len(shared), passed[0], passed[1], broken, mended, p_value, now_doubtful)
