"""What seer.yaml says. docs/reference/configuration.md describes each key."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from agent_seer.jsondata import Json
from agent_seer.model.scenario import KINDS, Kind

DEFAULT_NOW = datetime.fromisoformat("2026-03-02T10:00:00+08:00")


@dataclass(frozen=True)
class ArgumentSettings:
    strength: int = 2
    max_optional: int = 4
    #: Also test a shared schema's limits, and null, everywhere that they stand.
    repeats: bool = False
    #: Also test limits that no one would type.
    extremes: bool = False
    #: The most optional parameters of one tool that are combined with each other.
    max_combined: int = 16


@dataclass(frozen=True)
class GraphSettings:
    max_length: int = 3
    producers_per_parameter: int = 3
    #: The most sequences, the most fan-ins and the most related pairs that end at one tool.
    paths_per_tool: int = 2


@dataclass(frozen=True)
class ReviewSettings:
    file: Path = Path("seer-review.yaml")
    share: float = 0.05


@dataclass(frozen=True)
class Config:
    """Made by `load_config`, which resolves every path against `folder`."""

    #: Each entry as written: a file, folder or glob, or a mapping.
    tools: tuple[Json, ...]
    folder: Path = Path()
    #: What `tools` is relative to, where that is not `folder`.
    tools_folder: Path | None = None
    rules: tuple[Path, ...] = ()
    templates: Path | None = None
    out: Path = Path("seer-out")
    seed: int = 0
    now: datetime = DEFAULT_NOW
    language: str = "auto"
    kinds: tuple[Kind, ...] = KINDS
    arguments: ArgumentSettings = field(default_factory=ArgumentSettings)
    graph: GraphSettings = field(default_factory=GraphSettings)
    budget: int | None = None
    #: Weights, under `kinds` and `difficulty`, for what a budget keeps.
    mix: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    #: Include the tools that rules mark as sensitive.
    sensitive: bool = False
    #: An existing set: only what it lacks is generated.
    top_up: Path | None = None
    workers: int = 1
    review: ReviewSettings = field(default_factory=ReviewSettings)
    reword: Mapping[str, Json] = field(default_factory=dict)
    agent: Mapping[str, Json] = field(default_factory=dict)
    run: Mapping[str, Json] = field(default_factory=dict)
    #: The user's own checks on a trace, each as `module:function`.
    checks: tuple[str, ...] = ()
