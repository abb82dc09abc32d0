"""`seer-gen review`."""

import click

from agent_seer.api.upkeep import review
from agent_seer.cli.options import config_options
from agent_seer.config.settings import Config
from agent_seer.reports.terminal import say
from agent_seer.upkeep.text import as_share


@click.command("review")
@config_options
@click.option("--share", type=as_share, metavar="SHARE", help="How much to sample, as 0.05 or 5%.")
def command(config: Config, share: float | None) -> None:
    """Add a stratified sample to the review file, for a person to accept or reject."""
    status = review(config, share=share)
    say(status.summary)
    if status.waiting:
        say("Write accept or reject after each `decision:`, then run seer-gen again.")
