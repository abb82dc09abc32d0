"""`seer-gen run`."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from agent_seer.api.evaluation import results_folder, run
from agent_seer.cli.options import config_options
from agent_seer.cli.results import conclude, results_options
from agent_seer.config.settings import Config
from agent_seer.model.scenario import DIFFICULTIES, KINDS

_SETTINGS = ("repeats", "concurrency", "distractors", "max_steps", "timeout")
_COUNT = click.IntRange(min=1)


def _shard(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d+)/(\d+)", text):
        return int(found[1]), int(found[2])
    raise ValueError("write it as 1/4")


@click.command("run")
@config_options
@results_options
@click.option(
    "--id", "ids", multiple=True, metavar="GLOB", help="Only these scenarios. Filters repeat."
)
@click.option(
    "--kind",
    "kinds",
    multiple=True,
    type=click.Choice(KINDS),
    metavar="KIND",
    help="Only this kind.",
)
@click.option(
    "--tool", "names", multiple=True, metavar="GLOB", help="Only scenarios for these tools."
)
@click.option("--difficulty", "difficulties", multiple=True, type=click.Choice(DIFFICULTIES))
@click.option("--budget", type=_COUNT, help="Only so many scenarios, those that cover most.")
@click.option("--shard", type=_shard, metavar="I/N", help="Only part I of N, for a CI matrix.")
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
@click.option("--fresh", is_flag=True, help="Start again, even if the last run was cut short.")
def command(
    config: Config,
    results: Path | None,
    names: tuple[str, ...],
    fail_under: float | None,
    **options: Any,
) -> None:
    """Run the configured agent in the simulator, and score it."""
    given = {key: value for key in _SETTINGS if (value := options.pop(key)) is not None}
    config = replace(config, run={**config.run, **given})
    folder = results_folder(config, results, options["shard"])
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Running", total=None)
        found = run(
            config,
            results=folder,
            tools=names,
            progress=lambda done, total: bar.update(task, completed=done, total=total),
            **options,
        )
    conclude(found, folder, fail_under)
