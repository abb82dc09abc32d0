"""The set, and the traces, that a command works on."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from agent_seer.config.rules import Rules, load_rules
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError
from agent_seer.evaluation.results_folder import TRACES
from agent_seer.files.folder import read_suite, set_inputs
from agent_seer.files.sets import read_scenarios
from agent_seer.model.suite import Suite
from agent_seer.upkeep.origin import require_current


class Opened(NamedTuple):
    suite: Suite
    rules: Rules
    #: The files that it was read from.
    inputs: list[Path]
    #: What is made from it is for its owner alone.
    private: bool
    warnings: tuple[str, ...]


def open_set(config: Config, set_file: str | Path | None, *, allow_stale: bool) -> Opened:
    """Another set needs only the tools, which the specs give if nothing was generated."""
    rules = load_rules(config.rules)
    warnings: tuple[str, ...] = ()
    if set_file is None or (config.out / "tools.json").exists():
        suite = read_suite(config.out)
        warnings = () if allow_stale else require_current(suite, config, rules)
    else:
        from agent_seer.preparation import prepare

        prepared = prepare(config)
        suite = Suite(prepared.tools, graph=prepared.graph)
    if set_file is not None:
        suite = replace(suite, scenarios=read_scenarios(set_file))
    private = config.sensitive or bool(suite.origin and suite.origin.sensitive)
    return Opened(suite, rules, set_inputs(config.out, set_file), private, warnings)


def trace_files(paths: Iterable[str | Path]) -> list[Path]:
    """A results folder stands for its traces, and any other folder for its JSON files."""
    files: list[Path] = []
    given = list(map(Path, paths))
    shards = (re.fullmatch(r"shard-\d+-of-(\d+)", path.name) for path in given)
    if len(counts := sorted({it[1] for it in shards if it})) > 1:
        problem = f"these are shards of different runs, in {' and '.join(counts)} parts"
        raise SeerError(problem, mend="Name those of one run, and move the others away.")
    for path in given:
        if (path / TRACES).is_file():
            files.append(path / TRACES)
        elif path.is_dir():
            found = sorted(
                file for file in path.glob("[!.]*") if file.suffix in (".json", ".jsonl")
            )
            if not found:
                raise SeerError(
                    "this folder holds no traces", place=str(path), mend="Name the files."
                )
            files += found
        else:
            files.append(path)
    return list({file.resolve(): file for file in files}.values())
