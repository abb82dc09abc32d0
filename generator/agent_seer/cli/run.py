"""`seer-gen run`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from agent_seer.api.evaluation import results_folder
from agent_seer.api.running import estimate, run
from agent_seer.cli.options import config_options
from agent_seer.cli.results import conclude, gates_from, results_options
from agent_seer.config.settings import Config
from agent_seer.evaluation.cost import Estimate
from agent_seer.reports.terminal import say
from agent_seer.upkeep.text import counted

_SETTINGS = ("repeats", "concurrency", "distractors", "max_steps", "timeout", "max_tokens")
_COUNT = click.IntRange(min=1)


@click.command("run")
@config_options
@results_options
@click.option("--repeats", type=_COUNT, help="Run each scenario so often, for pass^k.")
@click.option("--concurrency", type=_COUNT, help="Scenarios at once. [default: 4]")
@click.option(
    "--distractors", type=click.IntRange(min=0), help="Offer the needed tools and so many others."
)
@click.option("--max-steps", type=_COUNT, help="The most calls in a scenario. [default: 20]")
@click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    help="Seconds for a scenario. [default: 300]",
)
@click.option("--model", metavar="NAME", help="Ask the agent's server for this model.")
@click.option("--dry-run", is_flag=True, help="Only estimate the requests and the tokens.")
@click.option("--max-tokens", type=_COUNT, help="Stop at about so many, to resume later.")
@click.option("--resume", is_flag=True, help="Run only what the last run lacks a verdict for.")
@click.option("--fresh", is_flag=True, help="Start again, though the last run was cut short.")
def command(
    config: Config,
    results: Path | None,
    names: tuple[str, ...],
    dry_run: bool,
    **options: Any,
) -> None:
    """Run the configured agent in the simulator, and score it."""
    gates = gates_from(options)
    given = {key: value for key in _SETTINGS if (value := options.pop(key)) is not None}
    config = replace(config, run={**config.run, **given})
    folder = results_folder(config, results, options["shard"])
    if dry_run:
        del options["baseline"], options["fresh"]
        _announce(config, estimate(config, results=folder, tools=names, **options))
        return
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Running", total=None)
        try:
            found = run(
                config,
                results=folder,
                tools=names,
                moved=say,
                starting=partial(_announce, config),
                progress=lambda done, total: bar.update(task, completed=done, total=total),
                **options,
            )
        except KeyboardInterrupt:
            click.echo("\nThe finished traces are kept: add --resume to go on.", err=True)
            raise
    conclude(found, folder, gates)


def _announce(config: Config, expected: Estimate) -> None:
    conversations, requests, read, written = expected
    say(
        f"Estimate: {counted(conversations, 'conversation')}, about "
        f"{counted(requests, 'request')}, {read:,} input tokens and {written:,} output tokens."
    )
    own = "" if "url" in config.agent else "The agent's own prompt comes on top. "
    say(f"{own}Detours and reasoning take more.", "dim")
