"""The text of an output folder's files. The worker that builds a scenario can make its part."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from agent_seer.files.folder import suite_files
from agent_seer.files.writing import json_line
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite
from agent_seer.reports.generation import entry, pieces


class Written(NamedTuple):
    """A scenario, with its text in `scenarios.jsonl` and in `report.html`."""

    scenario: Scenario
    line: str
    entry: str


def written(scenario: Scenario) -> Written:
    data = scenario.to_json()
    return Written(scenario, json_line(data), entry(data))


def output_files(suite: Suite, known: Mapping[str, Written]) -> dict[str, Iterable[str]]:
    """Each file in pieces that are made as they are read. `known` is by id."""

    def made(scenario: Scenario) -> Written | None:
        """A review or rewording may have replaced the scenario since."""
        found = known.get(scenario.id)
        return found if found and found.scenario is scenario else None

    def lines() -> Iterator[str]:
        for scenario in suite.scenarios:
            yield it.line if (it := made(scenario)) else json_line(scenario.to_json())

    entries = (it.entry if (it := made(s)) else entry(s.to_json()) for s in suite.scenarios)
    return {**suite_files(suite), "scenarios.jsonl": lines(), "report.html": pieces(suite, entries)}
