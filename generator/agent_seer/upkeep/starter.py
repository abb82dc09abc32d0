"""The files that `seer-gen init` writes."""

from dataclasses import dataclass
from pathlib import Path

from agent_seer.config.schemas import config_schema, rules_schema
from agent_seer.coverage.doubts import commonest
from agent_seer.files.ownership import marked, require_replaceable
from agent_seer.files.writing import json_text, write_atomic
from agent_seer.model.suite import Suite
from agent_seer.upkeep.mends import commented_rules
from agent_seer.upkeep.text import comment, yaml_literal

_MOST_DOUBTS = 20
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
# Your rules are laid over the built-in ones. `seer-gen lint` says which would help the most.

lint:
  ignore: []  # findings that you accept, as `check` or `check:tool.parameter`

"""
_DOUBTS = """\
# Scenarios that rest on a guess are in no score. These rules settle the commonest guesses, the
# most used first. Uncomment a rule with the keys that it stands under, and fill it in.
"""
_NO_DOUBTS = """\
# No scenario rests on a guess. To use values of your own, write:
# tools:
#   <tool>: {parameters: {<parameter>: {values: [<one>, <another>]}}}
"""


@dataclass(frozen=True)
class Started:
    written: tuple[Path, ...]
    #: Files that were there already, and were left as they are.
    kept: tuple[Path, ...]


def write_starter(folder: Path, tools: str, suite: Suite) -> Started:
    """The schemas are ours, and are renewed. The other two files are the user's once they exist."""
    theirs = {
        folder / "seer.yaml": _CONFIG.format(tools=yaml_literal(tools)),
        folder / "seer-rules.yaml": _rules(suite),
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


def _rules(suite: Suite) -> str:
    doubts = commonest(suite.scenarios)
    if not doubts:
        return _RULES + _NO_DOUBTS
    lines = list(commented_rules(doubts[:_MOST_DOUBTS]))
    if more := len(doubts[_MOST_DOUBTS:]):
        lines += ["", comment(f"`seer-gen lint --all` lists these and {more:,} more.")]
    return _RULES + _DOUBTS + "".join(f"{line}\n" for line in lines)
