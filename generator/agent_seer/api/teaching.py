"""Telling Agent Seer about an API: the worksheet, and what it knows of one tool."""

import os
from pathlib import Path

from agent_seer.api.generation import build, build_whole
from agent_seer.config.loading import load_config
from agent_seer.config.rules import rule_files
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError, suggest
from agent_seer.preparation import prepare
from agent_seer.production import produce
from agent_seer.upkeep.explaining import explained
from agent_seer.upkeep.starter import (
    RULES_FILE,
    Started,
    first_worksheet,
    refresh_worksheet,
    write_starter,
)


def init(spec: str | Path, *, folder: str | Path = ".") -> Started:
    """Writes seer.yaml, a worksheet and their JSON Schemas. No file of the user's is replaced."""
    suite = build(load_config(tools=str(spec)), offline=True)
    tools = Path(spec if Path(spec).is_absolute() else os.path.relpath(spec, folder))
    return write_starter(Path(folder), tools.as_posix(), suite)


def refresh(config: Config) -> Started:
    """Renews the blanks in the rule file, for the doubts that are left. No other line changes."""
    if files := [*rule_files(config.rules)]:
        return refresh_worksheet(files, build_whole(config))
    return first_worksheet(config.folder / RULES_FILE, build_whole(config))


def explain(config: Config, tool: str) -> str:
    """What is known of a tool, as a rule file, with some of its tasks in comments."""
    prepared = prepare(config)
    if tool not in prepared.tools:
        reasons = [it.reason for it in prepared.notices if it.subject == tool]
        problem = f"{tool} is left out: {reasons[0]}" if reasons else f"there is no tool {tool!r}"
        raise SeerError(problem, mend="" if reasons else suggest(tool, prepared.tools))
    built = produce(config, prepared, mentioning=tool).scenarios
    own = [it for it in built if any(call.tool == tool for call in it.calls)]
    return explained(prepared.tools[tool], prepared.profiles[tool], prepared.rules, own)
