"""The files that `seer-gen init` writes."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from agent_seer.config.schemas import config_schema, rules_schema
from agent_seer.errors import SeerError
from agent_seer.files.ownership import marked, require_replaceable
from agent_seer.files.writing import json_text, write_atomic
from agent_seer.files.yaml_text import yaml_literal
from agent_seer.model.suite import Suite
from agent_seer.upkeep.blanks import blanks
from agent_seer.upkeep.worksheet import with_worksheet

RULES_FILE = "seer-rules.yaml"
_CONFIG = """\
# yaml-language-server: $schema=.seer/config.schema.json
# Only `tools` is required. Paths are relative to this file.
tools: {tools}
rules: seer-rules.yaml
out: seer-out

# seed: 0                            # another seed draws other values
# now: 2026-03-02T10:00:00+08:00     # the scenarios' clock, never the wall clock
# language: auto                     # or en, zh; auto follows each tool's description
# kinds: [single, boundary, chain]   # default: all
# budget: 300                        # keeps the scenarios that cover the most; default: all
# arguments: {{strength: 2, max_optional: 4}}
# graph: {{max_length: 3, producers_per_parameter: 3}}
# review: {{file: seer-review.yaml, share: 0.05}}

# For `seer-gen run`: an OpenAI-compatible endpoint, or {{python: "app.agent:run"}}.
# agent: {{url: "http://127.0.0.1:8080/v1", model: my-model}}
"""
_RULES = """\
# yaml-language-server: $schema=.seer/rules.schema.json
# Your rules are laid over the built-in ones. `seer-gen explain TOOL` shows what is known of a tool.

"""


@dataclass(frozen=True)
class Started:
    written: tuple[Path, ...]
    #: Files that were there already, and were left as they are.
    kept: tuple[Path, ...]
    #: A rule file that seer.yaml has yet to name.
    unnamed: Path | None = None


def write_starter(folder: Path, tools: str, suite: Suite) -> Started:
    """The schemas are ours, and are renewed. The other two files are the user's once they exist."""
    theirs = {
        folder / "seer.yaml": _CONFIG.format(tools=yaml_literal(tools)),
        folder / RULES_FILE: with_worksheet(_RULES, *blanks(suite), folder / RULES_FILE),
    }
    kept = tuple(path for path in theirs if path.exists() or path.is_symlink())
    ours = {
        folder / ".seer" / "config.schema.json": json_text(config_schema()),
        folder / ".seer" / "rules.schema.json": json_text(rules_schema()),
    }
    require_replaceable(
        dict.fromkeys(ours, marked(r'"title":\s*"(seer.yaml|Agent Seer rules)"')), (), ""
    )
    files = {**{path: text for path, text in theirs.items() if path not in kept}, **ours}
    for path, text in files.items():
        write_atomic(path, text)
    return Started(tuple(files), kept)


def refresh_worksheet(files: Sequence[Path], suite: Suite) -> Started:
    """In seer-rules.yaml, or else in the last of the rule files."""
    file = next((it for it in files if it.name == RULES_FILE), files[-1])
    text = file.read_bytes().decode()
    write_atomic(file, with_worksheet(text, *blanks(suite), file))
    return Started((file,), ())


def first_worksheet(file: Path, suite: Suite) -> Started:
    """For a configuration that names no rule file. That is the user's, so it isn't changed."""
    if os.path.lexists(file):
        mend = f"Add `rules: {file.name}` to seer.yaml."
        raise SeerError("no `rules` name this file", place=str(file), mend=mend)
    write_atomic(file, with_worksheet("", *blanks(suite), file))
    return Started((file,), (), file)
