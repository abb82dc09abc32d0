"""`seer-gen score`."""

import gc
from pathlib import Path
from typing import Any

import click

from agent_seer.api.evaluation import results_folder, score
from agent_seer.cli.options import config_options
from agent_seer.cli.results import conclude, gates_from, results_options
from agent_seer.config.settings import Config
from agent_seer.reports.terminal import say


@click.command("score")
@click.argument("traces", nargs=-1, required=True, type=Path)
@config_options
@results_options
def command(
    config: Config,
    traces: tuple[Path, ...],
    results: Path | None,
    names: tuple[str, ...],
    **options: Any,
) -> None:
    """Score recorded traces. A selected sure scenario without one counts as not passed.

    TRACES are files of messages or of OpenTelemetry spans, or folders of them.
    """
    gates = gates_from(options)
    gc.set_threshold(30_000_000)  # Every trace lives until the report is written.
    folder = results_folder(config, results, options["shard"])
    found = score(config, traces, results=folder, tools=names, moved=say, **options)
    conclude(found, folder, gates)
