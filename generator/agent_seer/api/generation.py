"""Building a suite, writing it, and reading it back."""

from collections.abc import Callable, Iterable
from pathlib import Path

from agent_seer import pipeline
from agent_seer.config.settings import Config
from agent_seer.files.folder import read_suite, suite_files
from agent_seer.files.writing import replace_files
from agent_seer.model.suite import Suite
from agent_seer.reports.generation import render
from agent_seer.workers import together

#: The numbers of scenarios for which two processes make the files. For fewer it saves no time.
#: For more it costs too much memory, since the text is held whole instead of streamed.
_SIDE_BY_SIDE = range(300, 20_000)


def build(
    config: Config,
    *,
    reworder: Callable[[str], str] | None = None,
    progress: Callable[[str, int, int], None] | None = None,
    offline: bool = False,
) -> Suite:
    """The suite that a configuration describes. The output folder is not touched.

    `reworder` rewords one message, in place of the configured server. `progress` gets the
    stage's name, the steps done and the total. With `offline`, rewording uses only its cache.
    """
    return pipeline.build(config, reworder=reworder, progress=progress, offline=offline)


def generate(
    config: Config,
    *,
    reworder: Callable[[str], str] | None = None,
    progress: Callable[[str, int, int], None] | None = None,
) -> Suite:
    """Build the suite, and replace the files in the output folder with it: all of them or none."""
    suite = build(config, reworder=reworder, progress=progress)
    replace_files(config.out, output_files(suite, config.workers))
    return suite


def load_suite(folder: str | Path) -> Suite:
    """The suite in an output folder."""
    return read_suite(Path(folder))


def output_files(suite: Suite, workers: int | None = None) -> dict[str, Iterable[str]]:
    files = {**suite_files(suite), "report.html": map(render, [suite])}
    if (workers or 1) == 1 or len(suite.scenarios) not in _SIDE_BY_SIDE:
        return files
    # Two shares that take about as long.
    here, away = ("tools.json", "graph.json", "report.html"), ("coverage.json", "scenarios.jsonl")
    ours, theirs = together(
        lambda: {name: list(files[name]) for name in here},
        lambda: {name: list(files[name]) for name in away},
        workers=2,
    )
    return {**files, **ours, **theirs}
