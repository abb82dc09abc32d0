"""Targets, and the scenarios that cover them."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypeAlias, get_args

from agent_seer.jsondata import JsonObject
from agent_seer.model.forms import FORMAT
from agent_seer.model.notice import Notice

Measure: TypeAlias = Literal[
    "tools",
    "parameters",
    "values",
    "boundaries",
    "violations",
    "combinations",
    "links",
    "paths",
    "policies",
]
MEASURES: tuple[Measure, ...] = get_args(Measure)


class Gap(NamedTuple):
    """Why no scenario covers a target."""

    reason: str
    #: The rule or the setting that would cover it. With none, it is left out on purpose.
    mend: str = ""


class Target(NamedTuple):
    """Something that a set should exercise. Once measured, it has a scenario or a reason."""

    id: str
    measure: Measure
    #: For a link or a path, its last tool.
    tool: str
    scenario: str = ""
    reason: str = ""
    mend: str = ""
    #: Where only doubtful scenarios cover it: a doubt of `scenario`, which `mend` would settle.
    doubt: str = ""
    #: It is left out on purpose, so there is no `mend`.
    deliberate: bool = False

    @property
    def is_sure(self) -> bool:
        return bool(self.scenario) and not self.doubt

    def to_json(self) -> JsonObject:
        return {key: value for key, value in self._asdict().items() if value}


@dataclass(frozen=True)
class Coverage:
    targets: tuple[Target, ...] = ()
    #: Every link in the graph; the `links` measure counts the chosen ones.
    accepted_links: int = 0
    notices: tuple[Notice, ...] = ()

    @cached_property
    def summary(self) -> dict[str, dict[str, int]]:
        total = Counter(target.measure for target in self.targets)
        covered = Counter(target.measure for target in self.targets if target.scenario)
        sure = Counter(target.measure for target in self.targets if target.is_sure)
        rows: dict[str, dict[str, int]] = {
            name: {"sure": sure[name], "covered": covered[name], "total": total[name]}
            for name in MEASURES
            if total[name] or name != "policies"
        }
        rows["links"]["accepted"] = self.accepted_links
        return rows

    def to_json(self) -> JsonObject:
        return {
            "format": FORMAT,
            "summary": self.summary,
            "notices": [notice.to_json() for notice in self.notices],
            "targets": [target.to_json() for target in self.targets],
        }

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        return cls(
            tuple(Target(**target) for target in data["targets"]),
            data["summary"]["links"].get("accepted", 0),
            tuple(Notice(**notice) for notice in data.get("notices", ())),
        )
