"""The files that `seer-gen init` writes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from agent_seer.config.schemas import config_schema, rules_schema
from agent_seer.files.ownership import marked, require_replaceable
from agent_seer.files.writing import json_text, write_atomic
from agent_seer.jsondata import Json, leaves
from agent_seer.model.suite import Suite
from agent_seer.upkeep.lint_checks import NEEDS_VALUES
from agent_seer.upkeep.text import brief, comment, counted, dotted, yaml_literal

_MOST_PARAMETERS = 20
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
_VALUES_NEEDED = """\
# The specification gives no real values for these parameters, so those shown are made up.
# The most used come first. Uncomment `tools:` and an entry, and write real values.
"""
_NONE_NEEDED = """\
# Every parameter has a source of values. To use your own, write:
"""
_BLANK_ENTRY = "#   <tool>: {parameters: {<parameter>: {values: [<one>, <another>]}}}\n"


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
    entries = "".join(f"{line}\n" for line in _entries(suite))
    return (
        f"{_RULES}{_VALUES_NEEDED if entries else _NONE_NEEDED}# tools:\n{entries or _BLANK_ENTRY}"
    )


def _entries(suite: Suite) -> Iterator[str]:
    uses, guesses = _guesses(suite)
    by_tool = defaultdict(list)
    for (tool, parameter), count in uses.most_common(_MOST_PARAMETERS):
        by_tool[tool].append((parameter, count))
    for tool, parameters in by_tool.items():
        yield comment(f"  {yaml_literal(tool)}:")
        yield comment("    parameters:")
        for parameter, count in parameters:
            at, value = guesses[tool, parameter]
            node = suite.tools[tool].inputs.at(at)
            about = f"; {brief(node.description)}" if node and node.description else ""
            yield comment(f"      # used {counted(count, 'time')}{about}")
            yield comment(f"      {yaml_literal(parameter)}: {{values: {yaml_literal([value])}}}")


def _guesses(
    suite: Suite,
) -> tuple[Counter[tuple[str, str]], Mapping[tuple[str, str], tuple[str, Json]]]:
    """For each tool and parameter that needs values: how often it is used, and one use."""
    needy = {it.subject for it in suite.coverage.notices if it.topic == NEEDS_VALUES}
    uses: Counter[tuple[str, str]] = Counter()
    guesses = {}
    for scenario in suite.scenarios:
        for call in scenario.expected_tool_calls:
            for at, value in leaves(call.arguments):
                if f"{call.tool}.{dotted(at)}" in needy:
                    uses[call.tool, dotted(at)] += 1
                    guesses[call.tool, dotted(at)] = (at, value)
    return uses, guesses
