"""`seer-gen export`."""

from pathlib import Path

import click

from agent_seer.api.upkeep import export
from agent_seer.cli.options import config_options, doubtful_option, stale_option
from agent_seer.config.settings import Config
from agent_seer.exports.exporting import FORMATS
from agent_seer.reports.terminal import say


@click.command("export")
@config_options
@stale_option
@doubtful_option
@click.option("--format", "form", type=click.Choice(list(FORMATS)), required=True)
@click.option("--to", type=Path, metavar="DIR", required=True, help="The folder to write to.")
def command(config: Config, form: str, to: Path, doubtful: bool, allow_stale: bool) -> None:
    """Write the generated set in another tool's format."""
    say(export(config, format=form, to=to, doubtful=doubtful, allow_stale=allow_stale).summary)
