"""Checking any set against the tools, whoever wrote it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from agent_seer.files.sets import read_entries
from agent_seer.jsondata import Json
from agent_seer.model.tool import Tool
from agent_seer.upkeep.text import counted
from agent_seer.validation.checks import faults, not_checked


class Faulty(NamedTuple):
    """A scenario that doesn't pass. `place` is its file and line."""

    place: str
    id: str
    task: str
    faults: tuple[str, ...]


@dataclass(frozen=True)
class Validation:
    total: int
    faulty: tuple[Faulty, ...]
    #: Each check that needs sources, and the number of scenarios that have none.
    not_checked: Mapping[str, int]

    @property
    def passed(self) -> int:
        return self.total - len(self.faulty)

    @property
    def summary(self) -> str:
        return f"{self.passed:,} of {counted(self.total, 'scenario')} valid."


def validate_set(path: Path, tools: Mapping[str, Tool]) -> tuple[Validation, list[Json]]:
    """Also gives the records that pass, with every key they have."""
    faulty, kept = [], []
    unchecked: Counter[str] = Counter()
    for place, record, scenario in read_entries(path):
        unchecked.update(not_checked(scenario))
        if found := faults(scenario, tools):
            faulty.append(Faulty(place, scenario.id, scenario.task, tuple(found)))
        else:
            kept.append(record)
    return Validation(len(kept) + len(faulty), tuple(faulty), dict(unchecked)), kept
