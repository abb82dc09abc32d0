"""Options that several commands share."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

import agent_seer

_OPTIONS = (
    click.option("--config", metavar="FILE", help="The configuration.  [default: seer.yaml]"),
    click.option("--tools", metavar="SPEC", help="A specification file, folder or glob."),
    click.option("--out", metavar="DIR", help="The output folder.  [default: seer-out]"),
)
stale_option = click.option(
    "--allow-stale", is_flag=True, help="Use the set though its specs or rules have changed."
)
doubtful_option = click.option(
    "--doubtful", is_flag=True, help="Also take the scenarios with doubts, apart from the score."
)


def with_options(
    command: Callable[..., None], options: Sequence[Callable[[Any], Any]]
) -> Callable[..., None]:
    """The command with these options, in this order in its help."""
    for option in reversed(options):
        command = option(command)
    return command


def location_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --config, --tools and --out, and passes them on as they are."""
    return with_options(command, _OPTIONS)


def config_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --config, --tools and --out, and passes on the `config` that they describe."""

    @wraps(command)
    def configured(config: str | None, tools: str | None, out: str | None, **others: Any) -> None:
        # An output folder holds its own tools, so it needs no configuration.
        if out and not (config or tools or Path("seer.yaml").exists()):
            tools = str(Path(out) / "tools.json")
        command(config=agent_seer.load_config(config, tools=tools, out=out), **others)

    return location_options(configured)
