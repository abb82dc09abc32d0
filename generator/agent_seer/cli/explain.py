"""`seer-gen explain`."""

import click

from agent_seer.api.teaching import explain
from agent_seer.cli.options import config_options
from agent_seer.config.settings import Config


@click.command("explain")
@click.argument("tool")
@config_options
def command(config: Config, tool: str) -> None:
    """Print what is known of TOOL as a rule file, each fact with its basis, then sample tasks."""
    click.echo(explain(config, tool), nl=False)
