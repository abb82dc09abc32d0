"""`seer-gen score`."""

import gc
from pathlib import Path

import click

from agent_seer.api.evaluation import results_folder, score
from agent_seer.cli.options import config_options
from agent_seer.cli.results import conclude, results_options
from agent_seer.config.settings import Config


@click.command("score")
@click.argument("traces", nargs=-1, required=True, type=Path)
@config_options
@results_options
def command(
    config: Config,
    traces: tuple[Path, ...],
    results: Path | None,
    fail_under: float | None,
    **options: Path | None,
) -> None:
    """Score recorded traces.

    TRACES are files, or folders of them: OpenAI Chat or Responses, Anthropic, or OpenTelemetry.
    """
    gc.set_threshold(30_000_000)  # Every trace lives until the report is written.
    folder = results_folder(config, results)
    conclude(score(config, traces, results=folder, **options), folder, fail_under)
