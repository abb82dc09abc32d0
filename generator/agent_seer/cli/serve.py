"""`seer-gen serve`."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from agent_seer.api.evaluation import serve
from agent_seer.cli.options import config_options, stale_option
from agent_seer.cli.results import set_option
from agent_seer.config.settings import Config
from agent_seer.files.terminal import printable


@click.command("serve")
@config_options
@set_option
@stale_option
@click.option(
    "--scenario", required=True, metavar="ID", help="The scenario whose state the tools have."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="Serve HTTP on loopback, not stdio; 0 is any port.",
)
@click.option(
    "--trace", type=Path, metavar="FILE", help="Where to record. [default: in seer-results/served]"
)
def command(config: Config, scenario: str, **options: Any) -> None:
    """Offer the simulated tools over MCP, and record the calls."""
    with suppress(KeyboardInterrupt):
        serve(config, scenario, ready=_announce, **options)


def _announce(text: str) -> None:
    click.echo(printable(text), err=True)  # Standard output belongs to the protocol.
