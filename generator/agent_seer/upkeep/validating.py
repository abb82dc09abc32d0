"""Checking any set against the tools, whoever wrote it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import yaml

from agent_seer.errors import SeerError
from agent_seer.files.sets import read_entries
from agent_seer.files.writing import json_line, json_text, write_atomic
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


def validate_set(path: Path, tools: Mapping[str, Tool], passing: Path | None) -> Validation:
    """Checks each scenario, and copies those that pass to `passing`, with every key they have."""
    if passing and passing.resolve() in (path.resolve(), (path / "scenarios.jsonl").resolve()):
        problem = "writing here would lose the scenarios that fail"
        raise SeerError(problem, place=str(passing), mend="Name another file.")
    faulty, kept = [], []
    unchecked: Counter[str] = Counter()
    for place, record, scenario in read_entries(path):
        unchecked.update(not_checked(scenario))
        if found := faults(scenario, tools):
            faulty.append(Faulty(place, scenario.id, scenario.task, tuple(found)))
        else:
            kept.append(record)
    if passing:
        write_atomic(passing, _set_text(kept, passing.suffix.lower()))
    return Validation(len(kept) + len(faulty), tuple(faulty), dict(unchecked))


class _Dumper(yaml.SafeDumper):
    """Also quotes text that only YAML 1.2 reads as a number, such as `1e3` and `0o7`."""


_Dumper.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?[\d.]+[eE][-+]?\d+$|[-+]?\.\d+$|0o\d+$"), None
)


def _set_text(records: Sequence[Json], suffix: str) -> str:
    if suffix in (".jsonl", ".ndjson"):
        return "".join(map(json_line, records))
    if suffix in (".yaml", ".yml"):
        return yaml.dump(records, Dumper=_Dumper, allow_unicode=True, sort_keys=False)
    return json_text(records)
