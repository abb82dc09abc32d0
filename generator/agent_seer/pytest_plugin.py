"""`pytest seer.yaml`: one test for each scenario.

pytest loads this wherever the package is installed, so it imports nothing more until it is used.
"""

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("agent-seer", "Agent Seer, where a seer.yaml is named")
    group.addoption(
        "--seer-doubtful",
        action="store_true",
        help="also run the scenarios with doubts, which can't fail the session",
    )
    group.addoption(
        "--seer-allow-stale",
        action="store_true",
        help="use a set whose specs or rules have changed",
    )
    group.addoption("--seer-model", metavar="NAME", help="ask the agent's server for this model")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Only a file that is named: a run costs money, which a bare `pytest` shouldn't spend."""
    is_config = "seer" in file_path.stem and file_path.suffix in (".yaml", ".yml")
    if not (is_config and _is_named(file_path, parent.config)):
        return None
    from agent_seer.api.testing import SetFile

    return SetFile.from_parent(parent, path=file_path)


def _is_named(file: Path, config: pytest.Config) -> bool:
    """pytest's own record leaves out a file whose folder is named too."""
    start = config.invocation_params.dir
    return any((start / it.partition("::")[0]).resolve() == file.resolve() for it in config.args)
