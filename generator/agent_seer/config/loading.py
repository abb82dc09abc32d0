"""Reads seer.yaml."""

import json
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

from agent_seer.config.layers import without_nulls
from agent_seer.config.schemas.settings import Settings
from agent_seer.config.settings import (
    DEFAULT_NOW,
    ArgumentSettings,
    Config,
    GraphSettings,
    ReviewSettings,
)
from agent_seer.errors import SeerError
from agent_seer.files.checking import checked
from agent_seer.files.reading import place_of, read_data
from agent_seer.files.slips import Keys
from agent_seer.jsondata import JsonObject, listed
from agent_seer.model.scenario import KINDS

DEFAULT_FILE = Path("seer.yaml")
_AS_WRITTEN = (
    "seed",
    "language",
    "budget",
    "mix",
    "sensitive",
    "workers",
    "reword",
    "agent",
    "run",
)
_YEARS = range(1980, 3000)


def load_config(path: str | Path | None = None, **overrides: Any) -> Config:
    """The settings in a file, with keyword arguments in place of its keys.

    With neither `path` nor `tools`, the file is ./seer.yaml. Paths in the file are relative to
    it, and paths in keyword arguments to the working folder. An argument of None is not given.
    """
    given = without_nulls(json.loads(json.dumps(overrides, default=_as_json)))
    if path is None and "tools" not in given:
        if not DEFAULT_FILE.exists():
            mend = "Name a specification with --tools, or write one with `seer-gen init SPEC`."
            raise SeerError("there is no seer.yaml here", mend=mend)
        path = DEFAULT_FILE
    return _Reader(None if path is None else Path(path), given).config()


def _as_json(value: object) -> str:
    if isinstance(value, Path | date):
        return str(value)
    raise SeerError(f"a setting can't be of type {type(value).__name__}")


class _Reader:
    def __init__(self, file: Path | None, given: JsonObject) -> None:
        self.file = file
        self.folder = file.parent if file else Path()
        self.given = given
        written = without_nulls(read_data(file)) if file else None
        if isinstance(written, dict | None):
            written = {**(written or {}), **given}
        self.data: JsonObject = checked(written, Settings, self.place)

    def place(self, keys: Keys) -> str:
        if self.file is None or (keys and keys[0] in self.given):
            return ""
        return place_of(self.file, keys)

    def config(self) -> Config:
        data = self.data
        review = data.get("review", {})
        return Config(
            tools=tuple(listed(data["tools"])),
            folder=self.folder,
            tools_folder=Path() if "tools" in self.given else None,
            rules=tuple(self._existing("rules", name) for name in listed(data.get("rules", []))),
            templates=self._optional("templates"),
            out=self._path("out", data.get("out", Config.out)),
            now=self._now(),
            kinds=tuple(kind for kind in KINDS if kind in data.get("kinds", KINDS)),
            arguments=ArgumentSettings(**data.get("arguments", {})),
            graph=GraphSettings(**data.get("graph", {})),
            checks=tuple(listed(data.get("checks", []))),
            top_up=self._optional("top_up"),
            review=ReviewSettings(
                self._path("review", review.get("file", ReviewSettings.file)),
                review.get("share", ReviewSettings.share),
            ),
            **{key: data[key] for key in _AS_WRITTEN if key in data},
        )

    def _path(self, key: str, name: str | Path) -> Path:
        return Path(name) if key in self.given else self.folder / name

    def _existing(self, key: str, name: str) -> Path:
        path = self._path(key, name)
        with suppress(OSError):
            if path.exists():
                return path
        problem = f"{key} names {str(path)!r}, which doesn't exist"
        raise SeerError(problem, place=self.place([key]), mend="Paths are relative to this file.")

    def _optional(self, key: str) -> Path | None:
        return self._existing(key, self.data[key]) if key in self.data else None

    def _now(self) -> datetime:
        if "now" not in self.data:
            return DEFAULT_NOW
        now = _moment(self.data["now"].strip())
        if now is None or now.year not in _YEARS:
            problem = f"now must be a date or time from {_YEARS[0]} to {_YEARS[-1]}"
            mend = f"Write it as {DEFAULT_NOW.isoformat()}."
            raise SeerError(problem, place=self.place(["now"]), mend=mend)
        return now if now.tzinfo else now.replace(tzinfo=UTC)


def _moment(text: str) -> datetime | None:
    """A date, which gets the default time of day; an ISO 8601 time; or a YAML timestamp."""
    with suppress(ValueError):
        return datetime.combine(date.fromisoformat(text), DEFAULT_NOW.time())
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    import yaml  # Slow to import.

    with suppress(ValueError, AttributeError):
        node = yaml.ScalarNode("tag:yaml.org,2002:timestamp", text)
        moment = yaml.constructor.SafeConstructor().construct_yaml_timestamp(node)
        return moment if isinstance(moment, datetime) else None
    return None
