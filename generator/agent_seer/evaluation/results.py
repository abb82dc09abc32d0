"""Everything that is known of a run, and its file form."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import fsum

from agent_seer.evaluation.baseline import Change
from agent_seer.evaluation.causes import causes, confusions
from agent_seer.evaluation.metrics import (
    DIGITS,
    Figure,
    Graded,
    figures,
    pass_k,
    share_among,
    successes,
)
from agent_seer.evaluation.selection import values_of
from agent_seer.jsondata import JsonObject
from agent_seer.model.forms import FORMAT, without_empty
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool

FACETS = ("kind", "difficulty", "tool")


@dataclass(frozen=True, repr=False)
class Results:
    """The manual's "From Python" lists what is public."""

    #: Of the sure scenarios, which every figure is about.
    rows: Sequence[Graded]
    tools: Mapping[str, Tool]
    coverage: Figure
    #: For each way of doing nothing, the ids of the scenarios that it passes.
    idle: Mapping[str, frozenset[str]]
    warnings: tuple[str, ...] = ()
    change: Change | None = None
    #: The sure scenarios that were selected, and have no trace.
    untraced: Sequence[Scenario] = ()
    doubtful_rows: Sequence[Graded] = ()
    #: The ids of the doubtful scenarios that weren't asked for.
    passed_over: Sequence[str] = ()

    def __repr__(self) -> str:
        return f"Results({self.metrics})"

    @cached_property
    def figures(self) -> dict[str, Figure]:
        return {**figures(self.rows, self.untraced), "coverage": self.coverage}

    @property
    def metrics(self) -> dict[str, float | None]:
        return {name: figure.value for name, figure in self.figures.items()}

    @cached_property
    def pass_k(self) -> dict[int, float]:
        return pass_k(self.rows)

    @cached_property
    def scenarios(self) -> list[JsonObject]:
        """An entry for each trace of a sure scenario."""
        return list(map(_entry, self.rows))

    @cached_property
    def doubtful(self) -> list[JsonObject]:
        """An entry for each trace of a doubtful scenario."""
        return list(map(_entry, self.doubtful_rows))

    @property
    def missing(self) -> list[str]:
        return [scenario.id for scenario in self.untraced]

    @property
    def regressions(self) -> list[str]:
        """The scenarios that passed in the baseline, and don't now."""
        return self.change.broken if self.change else []

    def meets(self, threshold: float) -> bool:
        """Is task success, before it is rounded, at least this? Never without a sure scenario."""
        shares = successes(self.rows, self.untraced)
        return bool(shares) and round(fsum(shares) - threshold * len(shares), 9) >= 0

    def to_json(self) -> JsonObject:
        return {**self.summary, "scenarios": self.scenarios, "doubtful": self.doubtful}

    @cached_property
    def summary(self) -> JsonObject:
        gaps = Counter(gap for row in self.rows for gap in row.verdict.not_checked)
        return {
            "format": FORMAT,
            "metrics": self.metrics,
            "figures": {name: _figure_json(figure) for name, figure in self.figures.items()},
            "statuses": _statuses(self.rows),
            "missing": self.missing,
            "doubtful_statuses": _statuses(self.doubtful_rows),
            "passed_over": list(self.passed_over),
            **self._by_doing_nothing(self.rows, self.untraced),
            "pass_k": {str(k): round(chance, DIGITS) for k, chance in self.pass_k.items()},
            "tokens": {
                key: sum(row.trace.tokens.get(key, 0) for row in (*self.rows, *self.doubtful_rows))
                for key in ("input", "output")
            },
            "by": {facet: self._groups(facet) for facet in FACETS},
            "reasons": _reasons(self.rows),
            "causes": [
                {
                    "text": c.text,
                    "sort": c.feature.sort,
                    "failed": c.failed,
                    "total": c.total,
                    "scenarios": list(c.scenarios),
                }
                for c in causes(self.rows, self.tools)
            ],
            "confusions": [
                {"needed": needed, "called": called, "count": count}
                for needed, called, count in confusions(self.rows)
            ],
            "not_checked": dict(sorted(gaps.items())),
            "warnings": list(self.warnings),
            "baseline": self.change._asdict() if self.change else None,
        }

    def _by_doing_nothing(self, rows: Sequence[Graded], missing: Sequence[Scenario]) -> JsonObject:
        return {f"by_{way}": share_among(ids, rows, missing) for way, ids in self.idle.items()}

    def _groups(self, facet: str) -> JsonObject:
        groups: dict[str, tuple[list[Graded], list[Scenario]]] = defaultdict(lambda: ([], []))
        for row in self.rows:
            for value in values_of(facet, row.scenario):
                groups[value][0].append(row)
        for scenario in self.untraced:
            for value in values_of(facet, scenario):
                groups[value][1].append(scenario)
        return {
            value: {
                **{name: _figure_json(figure) for name, figure in figures(*group).items()},
                **self._by_doing_nothing(*group),
            }
            for value, group in sorted(groups.items())
        }


def _entry(row: Graded) -> JsonObject:
    scenario, trace, verdict = row
    return {
        "id": trace.id,
        **without_empty(repeat=trace.repeat or None),
        "status": verdict.status,
        "reasons": [reason.text for reason in verdict.reasons],
        "codes": [reason.code for reason in verdict.reasons],
        **without_empty(
            unneeded_questions=verdict.unneeded_questions or None,
            doubts=[doubt._asdict() for doubt in scenario.doubts],
        ),
    }


def _statuses(rows: Sequence[Graded]) -> JsonObject:
    counts = Counter(row.verdict.status for row in rows)
    return {status: counts[status] for status in ("passed", "failed", "error")}


def _reasons(rows: Sequence[Graded]) -> JsonObject:
    """For each code, the failed traces that have it; the commonest first."""
    failed = (row.verdict for row in rows if row.verdict.status == "failed")
    counts = Counter(code for it in failed for code in {reason.code for reason in it.reasons})
    return dict(sorted(counts.items(), key=lambda it: (-it[1], it[0])))


def _figure_json(figure: Figure) -> JsonObject:
    return {**figure._asdict(), "interval": figure.interval and list(figure.interval)}
