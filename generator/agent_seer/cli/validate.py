"""`seer-gen validate`."""

from pathlib import Path

import click

from agent_seer.api.upkeep import validate
from agent_seer.cli.options import config_options
from agent_seer.config.settings import Config
from agent_seer.reports.terminal import print_validation


@click.command("validate")
@click.argument("file", metavar="SET", type=Path)
@config_options
@click.option("--passing", type=Path, metavar="FILE", help="Copy the scenarios that pass here.")
def command(config: Config, file: Path, passing: Path | None) -> None:
    """Check any scenario set against the tools; exit 1 on a fault."""
    validation = validate(config, file, passing=passing)
    print_validation(validation)
    if validation.faulty:
        raise SystemExit(1)
